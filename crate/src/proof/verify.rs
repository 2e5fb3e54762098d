//! The checker of reasons. It is slow and plain on purpose, and trusts nothing but the graph.

use super::{Argument, Reason};
use crate::graph::{Ends, SimpleGraph, UNREACHED, VertexId};
use crate::sorting::sort;

impl Reason<VertexId> {
    /// Whether this proves that the graph has no such tour. A search's word is no proof.
    pub fn holds(&self, graph: &SimpleGraph, ends: Ends<VertexId>) -> bool {
        verify(graph, ends, self)
    }
}

fn verify(graph: &SimpleGraph, ends: Ends<VertexId>, reason: &Reason<VertexId>) -> bool {
    let (points, order) = (&reason.points[..], graph.order());
    let mut distinct = points.to_vec();
    sort(&mut distinct);
    distinct.dedup();
    if distinct.len() < points.len()
        || points.iter().chain(reason.moves.as_flattened()).any(|&point| point.index() >= order)
    {
        return false;
    }
    let both_ends = ends.start.zip(ends.end);
    match (reason.argument, points) {
        (Argument::TooSmallToClose, _) => ends.closed && order < 3,
        (Argument::SameEnds, _) => order > 1 && both_ends.is_some_and(|(start, end)| start == end),
        (Argument::EndsApart, _) => {
            ends.closed
                && both_ends.is_some_and(|(start, end)| !graph.neighbours(start).contains(&end))
        }
        (Argument::Isolated, &[point]) => order > 1 && graph.degree(point) == 0,
        (Argument::Disconnected, &[a, b]) => graph.distances(a)[b] == UNREACHED,
        (Argument::ColourCounts { commoner, rarer }, _) => {
            Tally::of(graph, ends, &[]).counts == Some((commoner, rarer))
                && commoner > rarer + u64::from(!ends.closed)
        }
        (Argument::EndColours { commoner, rarer }, _) => {
            let tally = Tally::of(graph, ends, &[]);
            order > 1 && tally.counts == Some((commoner, rarer)) && tally.has_too_many_ends()
        }
        (Argument::DeadEnds, _) => {
            points.iter().all(|&point| graph.degree(point) == 1)
                && Tally::of(graph, ends, points).has_too_many_ends()
        }
        (Argument::Cut { .. } | Argument::FourWide, _) => {
            is_cut(graph, ends, &distinct, reason.argument)
        }
        (Argument::Crowded { needed, offered }, _) => {
            needed > offered && crowd(graph, ends, points) == Some((needed, offered))
        }
        (_, &[point]) => forced_moves_clash(graph, ends, &reason.moves, reason.argument, point),
        _ => false,
    }
}

/// What counting colours says of the ends of a tour.
struct Tally {
    /// Of the commoner and the rarer colour, if the graph is connected and has two colours.
    counts: Option<(u64, u64)>,
    /// By vertex: whether it has the rarer colour, or in a tie the second.
    is_rare: Vec<bool>,
    /// The vertices that must be ends.
    ends: Vec<VertexId>,
    /// How many ends a tour has of the commoner colour and of the rarer.
    allowed: [usize; 2],
}

impl Tally {
    fn of(graph: &SimpleGraph, asked: Ends<VertexId>, dead_ends: &[VertexId]) -> Self {
        let distances = graph.distances(VertexId::FIRST);
        let is_odd = |vertex: VertexId| distances[vertex] % 2 == 1;
        let alternates = |vertex: VertexId| {
            graph.neighbours(vertex).iter().all(|&other| is_odd(other) != is_odd(vertex))
        };
        let has_colours = !distances.contains(&UNREACHED) && graph.vertices().all(alternates);
        let odd = graph.vertices().filter(|&vertex| is_odd(vertex)).count() as u64;
        let even = graph.order() as u64 - odd;
        let mut ends: Vec<VertexId> =
            asked.given().filter(|_| !asked.closed).chain(dead_ends.iter().copied()).collect();
        sort(&mut ends);
        ends.dedup();
        Self {
            counts: has_colours.then_some((odd.max(even), odd.min(even))),
            is_rare: graph
                .vertices()
                .map(|vertex| has_colours && is_odd(vertex) == (odd <= even))
                .collect(),
            ends,
            allowed: match (asked.closed, has_colours && odd == even) {
                (true, _) => [0, 0],
                (false, true) => [1, 1],
                (false, false) => [2, 0],
            },
        }
    }

    fn with_all_dead_ends(graph: &SimpleGraph, asked: Ends<VertexId>) -> Self {
        let dead_ends: Vec<VertexId> =
            graph.vertices().filter(|&vertex| !asked.closed && graph.degree(vertex) == 1).collect();
        Self::of(graph, asked, &dead_ends)
    }

    /// How many more ends there can be of this vertex's colour.
    fn spare(&self, vertex: VertexId) -> isize {
        let is_rare = self.is_rare[vertex];
        let taken = self.ends.iter().filter(|&&end| self.is_rare[end] == is_rare).count();
        self.allowed[usize::from(is_rare)] as isize - taken as isize
    }

    fn has_too_many_ends(&self) -> bool {
        self.ends.len() > 2 || self.ends.iter().any(|&end| self.spare(end) < 0)
    }

    /// The fewest and the most moves that a tour has at a vertex.
    fn moves_at(&self, vertex: VertexId) -> (usize, usize) {
        match self.ends.contains(&vertex) {
            true => (1, 1),
            false => (if self.spare(vertex) > 0 { 1 } else { 2 }, 2),
        }
    }
}

/// Each vertex taken out of a tour breaks it once more, unless it is an end.
fn is_cut(
    graph: &SimpleGraph,
    ends: Ends<VertexId>,
    removed: &[VertexId],
    argument: Argument,
) -> bool {
    let rest = graph.induced(
        graph.vertices().filter(|vertex| removed.binary_search(vertex).is_err()).collect(),
    );
    let pieces = rest.graph.components().len();
    let breaks = removed
        .iter()
        .filter(|&&vertex| ends.closed || ![ends.start, ends.end].contains(&Some(vertex)))
        .count();
    let is_as_claimed = argument == Argument::FourWide || argument == Argument::Cut { pieces };
    !removed.is_empty() && is_as_claimed && pieces > breaks + usize::from(!ends.closed)
}

/// The moves that these vertices need, and the most that the others can make with them.
fn crowd(
    graph: &SimpleGraph,
    ends: Ends<VertexId>,
    members: &[VertexId],
) -> Option<(usize, usize)> {
    let tally = Tally::with_all_dead_ends(graph, ends);
    let first = *members.first()?;
    tally
        .counts
        .filter(|_| members.iter().all(|&member| tally.is_rare[member] == tally.is_rare[first]))?;
    let mut calls = vec![0; graph.order()];
    members
        .iter()
        .flat_map(|&member| graph.neighbours(member))
        .for_each(|&other| calls[other] += 1);
    let needed = members
        .iter()
        .map(|&member| tally.moves_at(member).1)
        .sum::<usize>()
        .checked_sub(tally.spare(first).max(0) as usize)?;
    Some((needed, graph.vertices().map(|other| tally.moves_at(other).1.min(calls[other])).sum()))
}

fn forced_moves_clash(
    graph: &SimpleGraph,
    ends: Ends<VertexId>,
    moves: &[[VertexId; 2]],
    argument: Argument,
    point: VertexId,
) -> bool {
    let tally = Tally::with_all_dead_ends(graph, ends);
    let mut partners: Vec<Vec<VertexId>> = vec![Vec::new(); graph.order()];
    let is_way = |partners: &[Vec<VertexId>], from: VertexId, to: VertexId| {
        partners[to].contains(&from) || partners[to].len() < tally.moves_at(to).1
    };
    for &[from, to] in moves {
        let other_ways = graph
            .neighbours(from)
            .iter()
            .filter(|&&other| other != to && is_way(&partners, from, other));
        let is_forced = other_ways.count() < tally.moves_at(from).0
            || (ends.closed && (ends.start, ends.end) == (Some(from), Some(to)));
        if !is_forced || !graph.neighbours(from).contains(&to) || partners[from].contains(&to) {
            return false;
        }
        partners[from].push(to);
        partners[to].push(from);
    }
    let distances = SimpleGraph::new(partners.clone()).distances(point);
    let chain: Vec<VertexId> =
        graph.vertices().filter(|&vertex| distances[vertex] != UNREACHED).collect();
    let is_complete =
        chain.iter().all(|&vertex| partners[vertex].len() >= tally.moves_at(vertex).1);
    match argument {
        Argument::Overfull => partners[point].len() > tally.moves_at(point).1,
        Argument::Cornered => {
            graph.neighbours(point).iter().filter(|&&other| is_way(&partners, point, other)).count()
                < tally.moves_at(point).0
        }
        Argument::ShortLoop if !ends.closed => {
            chain.iter().all(|&vertex| partners[vertex].len() >= 2)
        }
        Argument::ShortLoop | Argument::ShortPath => is_complete && chain.len() < graph.order(),
        _ => false,
    }
}
