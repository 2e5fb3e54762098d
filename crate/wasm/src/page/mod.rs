//! Exports for the page alone: answers cut to the size of a screen, and jobs that run in slices.

mod game;
mod graph;
mod patch;
mod route;
mod squares;
mod task;
mod textbook;
pub mod tints;
mod tour;

pub use route::{Route, Trail};
pub use task::Task;
