//! Knight's tours, and the graphs of the knight and other leapers.
//!
//! Begin with a [`Board`], and ask [`tour::solve`], [`count::Census`] or [`distance::diameter`]. Long
//! work is `async` so that it can pause; [`job::finish`] runs it to its end.
//!
//! Each line depends only on those above it:
//!
//! - [`graph`], [`board`], [`job`]
//! - `cycle`, [`proof`]
//! - [`tour`], [`distance`], [`layout`], [`walk`]
//! - [`journey`], [`collect`], [`count`], [`verse`]
//! - [`history`], [`dodecahedron`]
//! - [`format`](mod@format)

#[macro_use]
mod words;

pub mod board;
pub mod collect;
pub mod count;
mod cycle;
pub mod distance;
pub mod dodecahedron;
mod error;
pub mod format;
pub mod graph;
pub mod history;
pub mod job;
pub mod journey;
pub mod layout;
pub mod proof;
#[doc(hidden)]
pub mod prose;
mod random;
mod ranking;
pub mod tour;
pub mod verse;
pub mod walk;

pub use board::{Board, Leaper, Square};
pub use error::{Error, Result};
pub use words::Words;
