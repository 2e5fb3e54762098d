//! How long a path can be, given its dead ends and, where it must alternate them, its colours.

use crate::graph::{Ends, SimpleGraph, VertexId};

/// The greatest length up to `most` of a path over these counts of each colour, with ends of these
/// colours; 0 if there is none.
pub fn longest_by_colour(counts: [usize; 2], ends: Ends<bool>, most: usize) -> usize {
    let fits = |length: usize, first: bool| {
        let last = first ^ length.is_multiple_of(2);
        length.div_ceil(2) <= counts[usize::from(first)]
            && length / 2 <= counts[usize::from(!first)]
            && ends.start.is_none_or(|start| start == first)
            && ends.end.is_none_or(|end| end == last)
            && (!ends.closed || last != first)
    };
    let longest = most.min(2 * counts[0].min(counts[1]) + 1);
    (1..=longest).rev().find(|&length| fits(length, false) || fits(length, true)).unwrap_or(0)
}

/// At most `most`. Of the dead ends of one colour, only as many count as can be ends of the path.
pub fn longest_possible(
    graph: &SimpleGraph,
    colours: Option<&[bool]>,
    ends: Ends<VertexId>,
    most: usize,
) -> usize {
    let free_ends = if ends.closed { 0 } else { 2 - ends.given().count() };
    let colour_of = |vertex: VertexId| colours.is_some_and(|colours| colours[vertex]);
    let usable = [false, true].map(|colour| {
        let own = graph.vertices().filter(|&vertex| colour_of(vertex) == colour);
        let dead_ends = own
            .clone()
            .filter(|&vertex| graph.degree(vertex) == 1 && ends.given().all(|end| end != vertex));
        own.count() - dead_ends.count().saturating_sub(free_ends)
    });
    match colours {
        Some(_) => longest_by_colour(usable, ends.map(colour_of), most),
        None => most.min(usable[0]),
    }
}
