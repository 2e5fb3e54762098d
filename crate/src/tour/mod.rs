//! Finding and checking tours.

mod check;
mod construct;

pub use check::{Fault, FaultKind, Tour, check};
pub use construct::{Construction, MAX_SEED, Recipe};

use crate::board::{Board, Square};
use crate::error::Result;
use crate::job::Budget;
use crate::proof::{Reason, rectangle};

/// The tour that is wanted.
#[derive(Clone, Debug, Default)]
pub struct Question {
    /// If set, the last square must attack the first. Otherwise any tour will do.
    pub closed: bool,
    pub start: Option<Square>,
    pub seed: u64,
}

pub enum Answer {
    Constructed(Construction),
    Impossible(Reason),
}

/// A tour, or the reason why there is none.
pub async fn solve(board: &Board, question: &Question, _budget: &Budget) -> Result<Answer> {
    let Question { closed, start, seed } = *question;
    if let Some(start) = start {
        board.require_square(start, "The start")?;
    }
    match rectangle::refute(board, closed, start) {
        Some(reason) if board.is_plain() => Ok(Answer::Impossible(reason)),
        _ => Construction::new(board, seed, start.unwrap_or_default()).map(Answer::Constructed),
    }
}
