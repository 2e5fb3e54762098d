//! The methods of the textbooks, one move at a time. They refute nothing first, and are here to be
//! watched. `docs/algorithms.md` gives their exact rules.

mod move_order;
mod narration;
mod replay;
mod run;

pub use move_order::MoveOrder;
pub use replay::Replay;
pub use run::{Halt, Run};

use crate::board::{Board, Square};
#[allow(deprecated)]
pub use crate::compat::Rider;
use crate::graph::Ends;
use crate::job::{Budget, OutOfTime};

keyword_enum! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Method {
        /// Not from a textbook: whatever settles the question soonest.
        #[default]
        Auto = "auto",
        Naive = "naive",
        Warnsdorff = "warnsdorff",
        Lookahead = "lookahead",
        Backtrack = "backtrack",
    }
}

impl Method {
    /// Whether it never takes a move back.
    pub fn is_greedy(self) -> bool {
        matches!(self, Self::Warnsdorff | Self::Lookahead)
    }
}

/// For each square in turn as the start, how the run halts; `None` if not within `most_steps`.
pub async fn from_every_start(
    board: &Board,
    run: &mut Run,
    ends: Ends<Square>,
    most_steps: u64,
    budget: &Budget,
) -> Result<Vec<Option<Halt>>, OutOfTime> {
    let mut halts = Vec::new();
    for start in board.squares() {
        run.begin(Ends { start: Some(start), ..ends });
        halts.push(run.advance(most_steps, budget).await?);
        budget.spend(board.square_count() as usize).await?;
    }
    Ok(halts)
}
