//! Lists to set beside Jelliss's: where Murray's rule fails, and the leapers of his (0,1) table.

use num_integer::Integer;

use super::{Window, murray_rule};
use crate::board::{Leaper, Offset};
use crate::error::Result;
use crate::job::Budget;

/// The offsets within `radius` to which Murray's rule gives the wrong number of moves.
pub async fn murray_exceptions(radius: u32, budget: &Budget) -> Result<Vec<Offset>> {
    let window = Window::new(&Leaper::KNIGHT, radius)?;
    let offsets = window.board.squares().map(|square| window.offset(square));
    let wrong = offsets
        .zip(window.distances(budget).await?)
        .filter(|&(offset, moves)| murray_rule(offset) != u64::from(moves));
    Ok(wrong.map(|(offset, _)| offset).collect())
}

/// The wazir, the fers, and every leaper up to this size that can reach the next square.
pub fn tabled_leapers(longest_jump: u32) -> Result<Vec<Leaper>> {
    (1..=longest_jump)
        .flat_map(|s| (0..=s).map(move |r| (r, s)))
        .filter(|&(r, s)| r.gcd(&s) == 1 && (s == 1 || (r + s).is_odd()))
        .map(|(r, s)| Leaper::new(r, s))
        .collect()
}
