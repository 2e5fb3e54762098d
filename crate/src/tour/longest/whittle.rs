//! A long path as the tour of a smaller graph: each reason against a tour says what to leave out.

use crate::graph::{Ends, Graph, Subgraph, Vertex};
use crate::job::{Budget, OutOfTime};
use crate::proof::{Argument, Reason};
use crate::random::Random;
use crate::ranking::rank;
use crate::tour::search::{Verdict, settle};

const POSITIONS_PER_TRY: u64 = 30;

/// One random attempt at a path of more than `to_beat` vertices.
pub async fn whittle(
    graph: &Graph,
    colours: &[bool],
    ends: Ends,
    to_beat: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Vec<Vertex>>, OutOfTime> {
    let mut kept: Vec<Vertex> = graph.vertices().collect();
    while kept.len() > to_beat {
        let rest = graph.induced(kept);
        if ends.given().any(|end| rest.own(end).is_none()) {
            break;
        }
        let own_ends = ends.map(|end| rest.own(end).unwrap_or_default());
        budget.spend(2 * graph.size()).await?;
        let reason = match settle(&rest.graph, own_ends, POSITIONS_PER_TRY, random, budget).await? {
            Verdict::Path(path) => return Ok(Some(rest.in_whole(&path))),
            Verdict::Refuted(reason) => reason,
            Verdict::GaveUp => Argument::Search { positions: POSITIONS_PER_TRY }.at([]),
        };
        let mut is_kept = vec![true; rest.members.len()];
        let (mut suspects, count) = suspects(&rest, colours, own_ends, &reason);
        suspects.retain(|&suspect| own_ends.given().all(|end| end != suspect));
        if suspects.is_empty() {
            break;
        }
        // A square with few moves is the least missed.
        rank(&mut suspects, |suspect| 64 * rest.graph.degree(suspect) + random.below(160));
        suspects.iter().take(count.max(1)).for_each(|&suspect| is_kept[suspect as usize] = false);
        kept = rest
            .members
            .into_iter()
            .zip(is_kept)
            .filter(|entry| entry.1)
            .map(|entry| entry.0)
            .collect();
    }
    Ok(None)
}

/// The vertices whose loss might answer the reason, and how many of them must go.
fn suspects(
    rest: &Subgraph,
    colours: &[bool],
    ends: Ends,
    reason: &Reason<Vertex>,
) -> (Vec<Vertex>, usize) {
    let graph = &rest.graph;
    let colour = |vertex: Vertex| colours[rest.members[vertex as usize] as usize];
    match reason.argument {
        Argument::Isolated | Argument::Disconnected => {
            let mut pieces = graph.components();
            let worth = |piece: &Subgraph| {
                (ends.given().any(|end| piece.own(end).is_some()), piece.members.len())
            };
            pieces.swap_remove(
                (0..pieces.len()).max_by_key(|&index| worth(&pieces[index])).unwrap_or(0),
            );
            (pieces.into_iter().flat_map(|piece| piece.members).collect(), usize::MAX)
        }
        Argument::ColourCounts { commoner, rarer } | Argument::EndColours { commoner, rarer } => {
            let surplus = match reason.points.first() {
                Some(&end) => !colour(end),
                None => {
                    graph.vertices().filter(|&vertex| colour(vertex)).count() as u64 == commoner
                }
            };
            // Half at a time, since each loss changes what the next should be.
            (
                graph.vertices().filter(|&vertex| colour(vertex) == surplus).collect(),
                (commoner - rarer) as usize / 2,
            )
        }
        Argument::DeadEnds => (reason.points.clone(), reason.points.len().saturating_sub(2)),
        Argument::Search { .. } => (graph.vertices().collect(), 1),
        _ => (
            reason
                .moves
                .iter()
                .map(|forced| forced[0])
                .chain(reason.points.iter().copied())
                .collect(),
            1,
        ),
    }
}
