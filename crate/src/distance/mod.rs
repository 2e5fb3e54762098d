//! Fewest moves between the squares of a board.

mod census;
mod corners;
mod diameter;
mod eccentricity;
mod flood;
mod routes;
mod square_board;

pub use census::{Pieces, degree_counts, pieces};
pub use corners::{corner_formula, square_diameter_formula};
pub use diameter::{Diameter, diameter};
pub use flood::{Flood, distances};
pub use routes::Routes;
pub use square_board::SquareBoard;
