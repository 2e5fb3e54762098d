//! Why a graph, or a board, has no tour.
//!
//! [`obvious`], [`forced`], [`cut`] and [`crowded`] find short reasons. [`verify`] checks them, and
//! shares no code with those four.

pub mod crowded;
pub mod cut;
pub mod forced;
pub mod obvious;
mod picture;
mod reason;
pub mod rectangle;
mod verify;
mod wording;

pub use picture::Group;
pub use reason::{Argument, Reason};
pub use verify::verify;
