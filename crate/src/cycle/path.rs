//! A path through every vertex, as a cycle through one or two more.

use super::{Edge, Network, Outcome, Problem, find};
use crate::graph::{Ends, Graph, Vertex};
use crate::job::{Budget, OutOfTime};
use crate::random::Random;

pub struct PathProblem<'a> {
    /// Connected, with at least three vertices.
    pub graph: &'a Graph,
    /// Its two-colouring, if it has one. The colours must allow the path.
    pub colours: Option<&'a [bool]>,
    /// A closed path's given ends must be neighbours.
    pub ends: Ends,
    pub most_positions: u64,
}

/// A path that is found runs from the start to the end, and only the graph's own vertices are named.
pub async fn find_path(
    problem: &PathProblem<'_>,
    random: &mut Random,
    budget: &Budget,
) -> Result<Outcome<Vec<Vertex>>, OutOfTime> {
    let PathProblem { graph, colours, ends, most_positions } = *problem;
    let order = graph.order() as Vertex;
    let is_first = |a: Vertex, b: Vertex| colours.map_or(a < b, |colours| !colours[a as usize]);
    let mut edges = Vec::with_capacity(graph.size() / 2 + graph.order());
    for a in graph.vertices() {
        edges.extend(graph.neighbours(a).iter().filter(|&&b| is_first(a, b)).map(|&b| [a, b]));
        budget.spend(8).await?;
    }
    let mut required = Vec::new();
    let added = match (ends.closed, ends.start.zip(ends.end)) {
        (false, _) => join_ends(problem, &mut edges, &mut required),
        (true, both) => {
            required.extend(both.map(<[_; 2]>::from));
            0
        }
    };
    let network = Network::new((order + added) as usize, edges, random, budget).await?;
    let required: Vec<Edge> =
        required.iter().filter_map(|&[a, b]| network.edges_between(a, b).next()).collect();
    let problem =
        Problem { network: &network, required: &required, accepts: &|_| true, most_positions };
    let mut outcome = find(&problem, random, budget).await?;
    if let Outcome::Starved(vertices) = &mut outcome {
        vertices.retain(|&vertex| vertex < order);
    }
    Ok(outcome.map(|cycle| {
        let mut path: Vec<Vertex> = cycle.into_iter().map(|(vertex, _)| vertex).collect();
        let added_at = path.iter().position(|&vertex| vertex >= order);
        path.rotate_left(added_at.unwrap_or(0));
        path.retain(|&vertex| vertex < order);
        oriented(path, ends)
    }))
}

/// Adds the vertices through which the path's end returns to its start, and says how many. Ends of
/// one colour take one, and ends of both take two, so that a bipartite graph stays bipartite.
fn join_ends(
    problem: &PathProblem,
    edges: &mut Vec<[Vertex; 2]>,
    required: &mut Vec<[Vertex; 2]>,
) -> Vertex {
    let PathProblem { graph, colours, ends, .. } = *problem;
    let order = graph.order() as Vertex;
    let colour = |vertex: Vertex| colours.is_some_and(|colours| colours[vertex as usize]);
    let marked = graph.vertices().filter(|&vertex| colour(vertex)).count();
    let end_colours = if 2 * marked == graph.order() {
        vec![false, true]
    } else {
        vec![2 * marked > graph.order()]
    };
    let ends_each = 2 / end_colours.len();
    for (added, &own) in (order..).zip(&end_colours) {
        let given: Vec<Vertex> = ends.given().filter(|&end| colour(end) == own).collect();
        let may_end = |vertex: &Vertex| {
            colour(*vertex) == own && (given.len() < ends_each || given.contains(vertex))
        };
        edges.extend(
            graph
                .vertices()
                .filter(may_end)
                .map(|end| if own { [added, end] } else { [end, added] }),
        );
        required.extend(given.iter().map(|&end| [end, added]));
    }
    if end_colours.len() == 2 {
        edges.push([order + 1, order]);
        required.push([order + 1, order]);
    }
    end_colours.len() as Vertex
}

/// Turns a cycle, or reverses a path, so that it has the given ends.
pub fn oriented<V: Copy + PartialEq>(mut path: Vec<V>, ends: Ends<V>) -> Vec<V> {
    let place = |path: &[V], end: Option<V>| path.iter().position(|&vertex| Some(vertex) == end);
    if ends.closed {
        let first =
            place(&path, ends.start).or_else(|| place(&path, ends.end).map(|last| last + 1));
        path.rotate_left(first.unwrap_or(0));
        if ends.end.is_some_and(|end| path.last() != Some(&end)) {
            path[1..].reverse();
        }
    } else if ends.start == path.last().copied() || ends.end == path.first().copied() {
        path.reverse();
    }
    path
}
