//! Moves that any tour must make, followed until they contradict each other.
//!
//! A square with no more ways than it needs must use them all. A square that has all its moves is
//! then closed to its other neighbours, which may force more. The moves are found in waves, so the
//! contradiction is one of the earliest, and only the moves that it rests on are kept.

use super::{Argument, Parity, Reason};
use crate::graph::VertexId;
use crate::job::{Budget, OutOfTime};

struct Deduction<'a> {
    parity: &'a Parity<'a>,
    moves: Vec<[VertexId; 2]>,
    /// By vertex, the numbers of its forced moves.
    moves_at: Vec<Vec<usize>>,
    /// For the end of a chain of forced moves, its other end and its number of vertices.
    chains: Vec<(VertexId, usize)>,
}

pub async fn by_forced_moves(
    parity: &Parity<'_>,
    budget: &Budget,
) -> Result<Option<Reason<VertexId>>, OutOfTime> {
    let graph = parity.graph;
    let chains = graph.vertices().map(|vertex| (vertex, 1)).collect();
    let mut deduction =
        Deduction { parity, moves: Vec::new(), moves_at: vec![Vec::new(); graph.order()], chains };
    let mut wave: Vec<VertexId> =
        graph.vertices().filter(|&vertex| graph.degree(vertex) <= 2).collect();
    let mut forced: Vec<[VertexId; 2]> = Vec::new();
    if let Some((start, end)) =
        parity.ends.start.zip(parity.ends.end).filter(|_| parity.ends.closed)
    {
        forced.push([start, end]);
    }
    while !(wave.is_empty() && forced.is_empty()) {
        for vertex in wave.drain(..) {
            let is_way =
                |&&other: &&VertexId| deduction.blockers(vertex, other, usize::MAX).is_empty();
            let ways: Vec<VertexId> =
                graph.neighbours(vertex).iter().filter(is_way).copied().collect();
            if ways.len() < parity.least_edges(vertex) {
                return Ok(Some(deduction.reason(Argument::Cornered, vertex)));
            } else if ways.len() == parity.least_edges(vertex) {
                forced.extend(ways.into_iter().map(|way| [vertex, way]));
            }
            budget.spend(40).await?;
        }
        for pair in forced.drain(..) {
            if !deduction.moves_at[pair[0]]
                .iter()
                .any(|&number| deduction.moves[number].contains(&pair[1]))
            {
                if let Some(reason) = deduction.force(pair) {
                    return Ok(Some(reason));
                }
                wave.extend(pair.iter().flat_map(|&end| graph.neighbours(end)));
            }
        }
    }
    Ok(None)
}

impl Deduction<'_> {
    /// The moves numbered below `before` that close `other` to `vertex`; none if it is open.
    fn blockers(&self, vertex: VertexId, other: VertexId, before: usize) -> &[usize] {
        let earlier = self.moves_at[other].get(..self.parity.most_edges(other)).unwrap_or_default();
        let blocks = |&number: &usize| number < before && !self.moves[number].contains(&vertex);
        if earlier.iter().all(blocks) { earlier } else { &[] }
    }

    fn force(&mut self, pair: [VertexId; 2]) -> Option<Reason<VertexId>> {
        pair.iter().for_each(|&end| self.moves_at[end].push(self.moves.len()));
        self.moves.push(pair);
        if let Some(&full) =
            pair.iter().find(|&&end| self.moves_at[end].len() > self.parity.most_edges(end))
        {
            return Some(self.reason(Argument::Overfull, full));
        }
        let [(a, a_length), (b, b_length)] = pair.map(|end| self.chains[end]);
        let order = self.parity.graph.order();
        if a == pair[1] {
            return (a_length < order || !self.parity.ends.closed)
                .then(|| self.reason(Argument::ShortLoop, pair[0]));
        }
        (self.chains[a], self.chains[b]) = ((b, a_length + b_length), (a, a_length + b_length));
        let joins_ends = [a, b].iter().all(|end| self.parity.known_ends.contains(end));
        (joins_ends && a_length + b_length < order).then(|| self.reason(Argument::ShortPath, a))
    }

    fn blockers_of(&self, vertex: VertexId, before: usize) -> impl Iterator<Item = usize> {
        self.parity
            .graph
            .neighbours(vertex)
            .iter()
            .flat_map(move |&other| self.blockers(vertex, other, before))
            .copied()
    }

    fn reason(&self, argument: Argument, point: VertexId) -> Reason<VertexId> {
        let mut is_needed = vec![false; self.moves.len()];
        let mut pending: Vec<usize> = match argument {
            Argument::Cornered => self.blockers_of(point, usize::MAX).collect(),
            _ => self.moves_at[point].clone(),
        };
        while let Some(number) = pending.pop() {
            let is_new = !std::mem::replace(&mut is_needed[number], true);
            if is_new && matches!(argument, Argument::ShortLoop | Argument::ShortPath) {
                pending.extend(self.moves[number].iter().flat_map(|&end| &self.moves_at[end]));
            }
        }
        for number in (0..self.moves.len()).rev() {
            if is_needed[number] {
                self.blockers_of(self.moves[number][0], number)
                    .for_each(|cause| is_needed[cause] = true);
            }
        }
        let moves = self
            .moves
            .iter()
            .zip(is_needed)
            .filter(|entry| entry.1)
            .map(|entry| *entry.0)
            .collect();
        Reason { moves, ..argument.at([point]) }
    }
}
