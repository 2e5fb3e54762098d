//! Why a board has no tour.

mod reason;
pub mod rectangle;

pub use reason::Reason;
