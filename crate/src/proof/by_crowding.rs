//! Squares of one colour that need more moves than their neighbours can take (Hall's condition).

use super::{Argument, Parity, Reason};
use crate::graph::VertexId;
use crate::sorting::sort;

/// Counts up the moves of the vertices that a search for a 2-factor could not complete.
pub fn by_crowding(parity: &Parity, mut crowd: Vec<VertexId>) -> Option<Reason<VertexId>> {
    // The count holds only for vertices that are not each other's neighbours.
    parity.colours.as_ref()?;
    let colour = parity.colour(*crowd.first()?);
    sort(&mut crowd);
    let wanted: usize = crowd.iter().map(|&vertex| parity.most_edges(vertex)).sum();
    let needed = wanted.saturating_sub(parity.free_ends[colour]);
    let mut calls: Vec<VertexId> =
        crowd.iter().flat_map(|&vertex| parity.graph.neighbours(vertex)).copied().collect();
    sort(&mut calls);
    let offered =
        calls.chunk_by(|a, b| a == b).map(|same| same.len().min(parity.most_edges(same[0]))).sum();
    (needed > offered).then(|| Argument::Crowded { needed, offered }.at(crowd))
}
