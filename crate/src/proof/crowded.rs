//! Squares of one colour that need more moves than their neighbours can take (Hall's condition).

use super::obvious::Survey;
use super::{Argument, Reason};
use crate::graph::Vertex;

/// Counts up the moves of the vertices that a search for a 2-factor could not complete.
pub fn refute(survey: &Survey, mut crowd: Vec<Vertex>) -> Option<Reason<Vertex>> {
    let colour = survey.colour(*crowd.first()?);
    crowd.sort_unstable();
    let wanted: usize = crowd.iter().map(|&vertex| survey.most_edges(vertex)).sum();
    let needed = wanted.saturating_sub(survey.free_ends[colour]);
    let mut calls: Vec<Vertex> =
        crowd.iter().flat_map(|&vertex| survey.graph.neighbours(vertex)).copied().collect();
    calls.sort_unstable();
    let offered =
        calls.chunk_by(|a, b| a == b).map(|same| same.len().min(survey.most_edges(same[0]))).sum();
    (needed > offered).then(|| Argument::Crowded { needed, offered }.at(crowd))
}
