//! Fewest moves between squares.

mod diameter;
mod eccentricity;

pub use diameter::{Diameter, diameter};
