//! Finding and checking tours.

mod check;
mod construct;
pub mod facts;
mod finish;
mod game;
mod longest;
mod renumber;
mod reroute;
mod search;
mod solve;
mod symmetric;
pub mod textbook;

pub use check::{Fault, FaultKind, Tour, check};
pub use construct::{Construction, MAX_SEED, Recipe};
pub use finish::{Rescue, rescue, rescue_on_graph};
pub use game::{legal_moves, play};
pub use longest::{LongestPath, longest_path};
pub use renumber::renumber_from;
pub use search::hamiltonian_path;
pub use solve::{Answer, Question, solve};
pub use symmetric::Turn;
