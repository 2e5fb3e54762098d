//! How long a path can be, given that it alternates colours.

use crate::graph::{Ends, Graph};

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

/// The vertices of each colour, less the dead ends that cannot all be ends of the path.
pub fn usable(graph: &Graph, colours: &[bool], ends: Ends) -> [usize; 2] {
    let free_ends = if ends.closed { 0 } else { 2 - ends.given().count() };
    [false, true].map(|colour| {
        let own = graph.vertices().filter(|&vertex| colours[vertex as usize] == colour);
        let dead_ends = own
            .clone()
            .filter(|&vertex| graph.degree(vertex) == 1 && ends.given().all(|end| end != vertex));
        own.count() - dead_ends.count().saturating_sub(free_ends)
    })
}
