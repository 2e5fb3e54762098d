//! A connected graph's diameter from few breadth-first searches (Takes and Kosters, 2011).
//!
//! A search from `v` bounds every other vertex's eccentricity, its greatest distance to any vertex:
//! `ecc(v) − d(v,w) ≤ ecc(w) ≤ ecc(v) + d(v,w)`. A vertex whose upper bound is no more than the
//! longest distance seen needs no search of its own. Searches alternate between the likeliest ends
//! of a diameter, which raise that distance, and the likeliest centres, which lower the bounds.

use crate::graph::{SimpleGraph, VertexId};
use crate::job::Budget;

pub struct Span {
    pub edges: u32,
    pub from: VertexId,
    pub to: VertexId,
    /// False if time ran out first.
    pub is_exact: bool,
}

/// The longest distance, unless that is at most `to_beat`: then any distance.
pub async fn greatest(graph: &SimpleGraph, to_beat: u32, budget: &Budget) -> Span {
    let mut span = Span { edges: 0, from: VertexId::FIRST, to: VertexId::FIRST, is_exact: false };
    let mut bounds = vec![(0, graph.order() as u32 - 1); graph.order()];
    for searches in 0u64.. {
        let longest = span.edges.max(to_beat);
        let bound = |vertex: &VertexId| bounds[*vertex];
        let in_doubt = graph.vertices().filter(|vertex| bound(vertex).1 > longest);
        let source = if searches % 2 == 0 {
            in_doubt.max_by_key(|vertex| bound(vertex).1)
        } else {
            in_doubt.min_by_key(|vertex| bound(vertex).0)
        };
        let Some(source) = source else { break };

        let distances = graph.distances(source);
        let (eccentricity, farthest) = distances
            .iter()
            .copied()
            .zip(graph.vertices())
            .fold((0, VertexId::FIRST), std::cmp::max);
        if eccentricity > span.edges {
            span = Span { edges: eccentricity, from: source, to: farthest, is_exact: false };
        }
        for ((lower, upper), &distance) in bounds.iter_mut().zip(&distances) {
            *lower = (*lower).max(distance).max(eccentricity - distance);
            *upper = (*upper).min(eccentricity + distance);
        }
        budget.report(searches + 1, None);
        if budget.spend(graph.size()).await.is_err() {
            return span;
        }
    }
    Span { is_exact: true, ..span }
}
