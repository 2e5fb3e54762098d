//! The longest path on a board that has no tour.
//!
//! A depth-first [`dive`] gives a path at once. Then the solver is asked for a tour of fewer and
//! fewer squares ([`whittle`]), and on small boards every path is tried as well ([`exhaust`]). A
//! path is proven longest when it meets the bound that the colours set, or the trying ends.

mod bound;
mod dive;
mod exhaust;
mod whittle;

use self::bound::longest_by_colour;
use self::exhaust::Exhaustion;
use super::search::{Verdict, settle};
use crate::board::{Board, Cell, MoveGraph, Square};
use crate::error::Result;
use crate::graph::{Colouring, Ends, Graph, Subgraph, Vertex};
use crate::job::{Budget, OutOfTime};
use crate::random::Random;
use crate::ranking::rank;

/// Enough for nearly any board; a harder one is left to the other methods.
const POSITIONS_FOR_A_TOUR: u64 = 20_000;

pub struct LongestPath {
    /// Empty where no path has the ends asked for.
    pub cells: Vec<Cell>,
    pub is_proven: bool,
}

pub async fn longest_path(
    board: &Board,
    ends: Ends<Square>,
    budget: &Budget,
) -> Result<LongestPath> {
    board.require_searchable()?;
    board.require_ends(ends)?;
    // Even with no time at all, an empty path must mean that there is none.
    let moves = MoveGraph::untimed(board);
    let mut ends = ends.map(|square| moves.vertex(square));
    let is_reversed = ends.start.is_none() && ends.end.is_some();
    if is_reversed {
        (ends.start, ends.end) = (ends.end, None);
    }
    let mut best = dive::dive(&moves.graph, ends);
    let has_no_rival = best.is_empty() || (ends.start.is_some() && ends.start == ends.end);
    let is_proven =
        has_no_rival || improve(&moves.graph, ends, &mut best, budget).await == Ok(true);
    if is_reversed {
        best.reverse();
    }
    Ok(LongestPath { cells: moves.cells(&best), is_proven })
}

/// Whether `best` ends up proven longest.
async fn improve(
    graph: &Graph,
    ends: Ends,
    best: &mut Vec<Vertex>,
    budget: &Budget,
) -> Result<bool, OutOfTime> {
    budget.spend(graph.size()).await?;
    let mut pieces = graph.components();
    pieces.retain(|piece| ends.given().all(|end| piece.own(end).is_some()));
    let mut largest_first: Vec<u32> = (0..pieces.len() as u32).collect();
    rank(&mut largest_first, |piece| graph.order() - pieces[piece as usize].members.len());
    let mut is_proven = true;
    for piece in largest_first.into_iter().map(|piece| &pieces[piece as usize]) {
        if piece.members.len() > best.len() {
            is_proven &= improve_within(
                piece,
                ends.map(|end| piece.own(end).unwrap_or_default()),
                best,
                budget,
            )
            .await?;
        }
    }
    Ok(is_proven)
}

async fn improve_within(
    piece: &Subgraph,
    ends: Ends,
    best: &mut Vec<Vertex>,
    budget: &Budget,
) -> Result<bool, OutOfTime> {
    let (graph, mut random) = (&piece.graph, Random::new(0));
    let most = match settle(graph, ends, POSITIONS_FOR_A_TOUR, &mut random, budget).await? {
        Verdict::Path(tour) => {
            *best = piece.in_whole(&tour);
            return Ok(true);
        }
        Verdict::Refuted(_) => graph.order() - 1,
        Verdict::GaveUp => graph.order(),
    };
    let Colouring::Connected(Some(colours)) = graph.colouring(budget).await? else {
        return Ok(false);
    };
    let bound = longest_by_colour(
        bound::usable(graph, &colours, ends),
        ends.map(|end| colours[end as usize]),
        most,
    );
    let mut exhaustion = Exhaustion::new(graph, &colours, ends);
    while best.len() < bound {
        if let Some(longer) =
            whittle::whittle(graph, &colours, ends, best.len(), &mut random, budget).await?
        {
            *best = piece.in_whole(&longer);
        } else if let Some(exhaustion) = &mut exhaustion {
            let (longer, is_over) = exhaustion.go_on(best.len());
            if let Some(longer) = longer {
                *best = piece.in_whole(&longer);
            }
            if is_over {
                break;
            }
            budget.spend(exhaust::WORK_PER_TURN).await?;
        }
        budget.report(best.len() as u64, Some(bound as u64));
    }
    Ok(true)
}
