//! A fairly long path in linear time: the deepest branch of one depth-first search.

use crate::graph::{Ends, Path, SimpleGraph, VertexId};

/// Empty only if no path has these ends. An end is given only with a start.
pub fn deepest_branch(graph: &SimpleGraph, ends: Ends<VertexId>) -> Path {
    if let Some((start, end)) = ends.start.zip(ends.end) {
        if start == end {
            return if ends.closed { Vec::new() } else { vec![start] };
        } else if ends.closed && !graph.has_edge(start, end) {
            return Vec::new();
        }
    }
    let (mut depths, mut parents) =
        (vec![0usize; graph.order()], vec![VertexId::FIRST; graph.order()]);
    let mut onward: Vec<usize> = graph.vertices().map(|vertex| graph.degree(vertex)).collect();
    // The most vertices of a branch that would do, and its deepest one.
    let mut best = (0, VertexId::FIRST);
    for root in graph.vertices().filter(|&root| ends.start.is_none_or(|start| start == root)) {
        let mut next = Some((root, root)).filter(|_| depths[root] == 0);
        while let Some((parent, mut vertex)) = next {
            (depths[vertex], parents[vertex]) = (depths[parent] + 1, parent);
            graph.neighbours(vertex).iter().for_each(|&other| onward[other] -= 1);
            best = best.max((usable_length(graph, ends, &depths, vertex), vertex));
            next = loop {
                let is_free = |&&other: &&VertexId| depths[other] == 0 && ends.end != Some(other);
                // Warnsdorff's order, with dead ends last.
                match graph
                    .neighbours(vertex)
                    .iter()
                    .filter(is_free)
                    .min_by_key(|&&other| onward[other].wrapping_sub(1))
                {
                    Some(&child) => break Some((vertex, child)),
                    None if vertex == root => break None,
                    None => vertex = parents[vertex],
                }
            };
        }
    }
    let mut path: Path =
        std::iter::successors(Some(best.1), |&vertex| Some(parents[vertex])).take(best.0).collect();
    path.reverse();
    path.extend(ends.end.filter(|_| best.0 > 0));
    path
}

/// How much of the branch down to a vertex just entered makes a path with these ends, but for a given end.
fn usable_length(
    graph: &SimpleGraph,
    ends: Ends<VertexId>,
    depths: &[usize],
    vertex: VertexId,
) -> usize {
    let (depth, near) = (depths[vertex], graph.neighbours(vertex));
    match ends {
        Ends { end: Some(end), closed, .. } => {
            usize::from(near.contains(&end) && (!closed || depth > 1)) * depth
        }
        Ends { closed: false, .. } => depth,
        // Every neighbour already entered lies on the branch.
        Ends { start, .. } => {
            let above = near
                .iter()
                .filter(|&&other| depths[other] > 0 && start.is_none_or(|start| start == other));
            above
                .map(|&other| depth + 1 - depths[other])
                .filter(|&length| length > 2)
                .max()
                .unwrap_or(0)
        }
    }
}
