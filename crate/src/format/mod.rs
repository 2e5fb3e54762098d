//! Boards and tours as text.

pub mod link;
mod size;

pub use size::{read_leaper, read_side, read_size};
