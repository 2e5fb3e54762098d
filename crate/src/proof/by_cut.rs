//! A few vertices whose removal leaves more pieces than a tour could join.
//!
//! Finding one is hard in general, so this tries the likely sets: one vertex, two, and the neighbours of vertices with few edges.

use super::{Argument, Reason};
use crate::graph::{Ends, SimpleGraph, VertexId};
use crate::job::{Budget, OutOfTime};
use crate::sorting::rank;

/// Trying pairs and neighbourhoods takes time in the square of the order.
const MOST_VERTICES_FOR_MORE_THAN_ONE: usize = 600;
const NEIGHBOURHOODS_TRIED: usize = 12;
/// How often a growing set may take two more vertices to cut off one.
const COSTLY_STEPS: usize = 3;

/// A set of more than one vertex is looked for only at the suspects.
pub async fn by_cut(
    graph: &SimpleGraph,
    ends: Ends<VertexId>,
    is_suspect: impl Fn(&VertexId) -> bool,
    budget: &Budget,
) -> Result<Option<Reason<VertexId>>, OutOfTime> {
    let mut beginnings = vec![Vec::new()];
    if graph.order() <= MOST_VERTICES_FOR_MORE_THAN_ONE {
        let mut suspects: Vec<VertexId> = graph.vertices().filter(is_suspect).collect();
        beginnings.extend(suspects.iter().map(|&vertex| vec![vertex]));
        rank(&mut suspects, |vertex| graph.degree(vertex));
        let sparse = suspects.iter().take(NEIGHBOURHOODS_TRIED);
        beginnings.extend(sparse.flat_map(|&first| neighbourhoods(graph, first)));
    }
    for mut removed in beginnings {
        let (pieces, extra_pieces) = pieces_without(graph, &removed, budget).await?;
        let is_spent = |vertex: &VertexId| !ends.closed && ends.given().any(|end| end == *vertex);
        let joinable =
            removed.iter().filter(|vertex| !is_spent(vertex)).count() + usize::from(!ends.closed);
        if pieces > joinable && !removed.is_empty() {
            return Ok(Some(Argument::Cut { pieces }.at(removed)));
        }
        let is_enough = |vertex: &VertexId| {
            pieces + extra_pieces[*vertex] > joinable + usize::from(!is_spent(vertex))
        };
        if let Some(last) =
            graph.vertices().filter(|&vertex| extra_pieces[vertex] > 0).find(is_enough)
        {
            removed.push(last);
            return Ok(Some(Argument::Cut { pieces: pieces + extra_pieces[last] }.at(removed)));
        }
    }
    Ok(None)
}

/// Growing sets that cut off `first`, and then whichever vertex is cheapest to cut off next.
fn neighbourhoods(graph: &SimpleGraph, first: VertexId) -> Vec<Vec<VertexId>> {
    let mut ways: Vec<usize> = graph.vertices().map(|vertex| graph.degree(vertex)).collect();
    let (mut is_removed, mut removed, mut sets) =
        (vec![false; graph.order()], Vec::new(), Vec::new());
    let mut next = Some(first);
    while let Some(vertex) = next.filter(|_| sets.len() <= COSTLY_STEPS) {
        for &neighbour in graph.neighbours(vertex) {
            if !std::mem::replace(&mut is_removed[neighbour], true) {
                removed.push(neighbour);
                graph.neighbours(neighbour).iter().for_each(|&other| ways[other] -= 1);
            }
        }
        let attached = graph.vertices().filter(|&other| !is_removed[other] && ways[other] > 0);
        next = attached.min_by_key(|&other| ways[other]);
        if next.is_none_or(|next| ways[next] > 1) {
            sets.push(removed.clone());
        }
    }
    sets
}

/// The pieces left without `removed`, and how many more each further vertex's removal would make.
async fn pieces_without(
    graph: &SimpleGraph,
    removed: &[VertexId],
    budget: &Budget,
) -> Result<(usize, Vec<usize>), OutOfTime> {
    const REMOVED: u32 = u32::MAX;
    let (mut numbers, mut extra_pieces) = (vec![0; graph.order()], vec![0; graph.order()]);
    removed.iter().for_each(|&vertex| numbers[vertex] = REMOVED);
    let (mut pieces, mut met) = (0, 0);
    for root in graph.vertices() {
        if numbers[root] != 0 {
            continue;
        }
        (pieces, met) = (pieces + 1, met + 1);
        numbers[root] = met;
        // Each vertex on the path, the lowest number that its subtree reaches, and its edges left.
        let mut path = vec![(root, met, graph.neighbours(root))];
        while let Some((_, lowest, untried)) = path.last_mut() {
            let reached = *lowest;
            match untried.split_off_first() {
                Some(&next) if numbers[next] == 0 => {
                    met += 1;
                    numbers[next] = met;
                    path.push((next, met, graph.neighbours(next)));
                    budget.spend(12).await?;
                }
                Some(&next) => *lowest = reached.min(numbers[next]),
                None => {
                    path.pop();
                    if let Some((parent, lowest, _)) = path.last_mut() {
                        extra_pieces[*parent] += usize::from(reached >= numbers[*parent]);
                        *lowest = reached.min(*lowest);
                    }
                }
            }
        }
        // The root has no part above it to count as a piece.
        extra_pieces[root] = extra_pieces[root].saturating_sub(1);
    }
    Ok((pieces, extra_pieces))
}
