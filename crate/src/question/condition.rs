//! What may be asked of a tour, besides its ends and its symmetry.

use super::{Instance, Source};
use crate::board::Square;
use crate::error::Result;

/// A condition on a tour. Only [`is_met_by`](Self::is_met_by) must be written, and then tours are
/// checked, found, listed and counted by trying them until they pass. [`constrain`](Self::constrain) makes that fast.
///
/// ```
/// use turagapada::graph::Ends;
/// use turagapada::question::Condition;
/// use turagapada::{Board, Question, Square, count, job};
///
/// struct CentreFirst;
///
/// impl Condition for CentreFirst {
///     fn is_met_by(&self, tour: &[Square], _closed: bool) -> bool {
///         tour[0] == Square::new(2, 2)
///     }
/// }
///
/// let board = Board::new(5, 5)?;
/// let question = Question::new(&board, Ends::FREE)?.with(CentreFirst)?;
/// assert_eq!(job::finish(async |budget| count::tours(&question, budget).await), Ok(64u8.into()));
/// # Ok::<(), turagapada::Error>(())
/// ```
pub trait Condition: Send + Sync {
    /// The definition, which every answer is checked against. The move from the last square to the
    /// first belongs to the tour only if it was asked to be `closed`.
    fn is_met_by(&self, tour: &[Square], closed: bool) -> bool;

    /// Refuses squares or moves that the board or the graph does not have.
    fn validate(&self, _source: Source) -> Result<()> {
        Ok(())
    }

    /// Requires and forbids moves, as far as the condition implies them.
    fn constrain(&self, _instance: &mut Instance) -> Enforced {
        Enforced::ByTesting
    }
}

/// How the searches keep to a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enforced {
    /// The moves that it requires and forbids say all of it.
    ByMoves,
    /// Each tour must be tested as well. Tours then differ if they are numbered differently.
    ByTesting,
}
