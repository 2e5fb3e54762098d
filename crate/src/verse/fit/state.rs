//! The state of the search for a fit.

use super::Pair;
use crate::graph::{Path, VertexId};

/// A square that the path may take next, and how things would stand then.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub vertex: VertexId,
    pub step: usize,
    pub mismatches: usize,
    /// A square that can only be the last.
    pub last: Option<VertexId>,
}

/// The path so far, and what is left of the board and of the reading.
pub struct SearchState<'a> {
    pair: &'a Pair<'a>,
    pub path: Path,
    is_visited: Vec<bool>,
    /// By vertex, its unvisited neighbours.
    exits: Vec<u8>,
    surpluses: Vec<isize>,
    pub shortage: usize,
}

impl<'a> SearchState<'a> {
    pub fn new(pair: &'a Pair) -> Self {
        let graph = &pair.moves.graph;
        let exits = graph.vertices().map(|vertex| graph.degree(vertex) as u8).collect();
        Self {
            pair,
            path: Vec::new(),
            is_visited: vec![false; graph.order()],
            exits,
            surpluses: pair.surpluses(),
            shortage: pair.shortage(),
        }
    }

    pub fn go(&mut self, vertex: VertexId) {
        self.mark(vertex, -1);
        self.path.push(vertex);
    }

    pub fn back_to(&mut self, length: usize) {
        while self.path.len() > length
            && let Some(vertex) = self.path.pop()
        {
            self.mark(vertex, 1);
        }
    }

    /// Takes a vertex and the next step's syllable away, or with a `change` of 1 gives them back.
    fn mark(&mut self, vertex: VertexId, change: i8) {
        self.is_visited[vertex] = change < 0;
        for &near in self.pair.moves.graph.neighbours(vertex) {
            self.exits[near] = self.exits[near].wrapping_add_signed(change);
        }
        for (number, change) in
            [(self.pair.lying[vertex], change), (self.pair.wanted[self.path.len()], -change)]
        {
            self.shortage -= self.surpluses[number].max(0) as usize;
            self.surpluses[number] += isize::from(change);
            self.shortage += self.surpluses[number].max(0) as usize;
        }
    }

    /// Adds those of the `vertices` that are worth trying, the most promising last.
    pub fn offer(
        &self,
        vertices: &[VertexId],
        now: Candidate,
        prospects: &[Vec<u16>],
        allowance: usize,
        candidates: &mut Vec<Candidate>,
    ) {
        let unvisited = || vertices.iter().copied().filter(|&vertex| !self.is_visited[vertex]);
        let (first, last_step) = (candidates.len(), self.pair.wanted.len() - 1);
        for vertex in unvisited().filter(|&vertex| {
            now.mismatches + usize::from(prospects[now.step][vertex]) <= allowance
        }) {
            // A square that is passed by with one exit left can only be the last.
            let mut stranded = unvisited()
                .filter(|&other| now.step > 0 && other != vertex && self.exits[other] < 2);
            let last = now.last.or_else(|| stranded.next());
            let mismatches = now.mismatches + self.pair.cost(now.step, vertex);
            let can_end = |last: VertexId| {
                if last == vertex {
                    now.step == last_step
                } else {
                    mismatches + self.pair.cost(last_step, last) <= allowance
                }
            };
            if stranded.all(|other| Some(other) == last) && last.is_none_or(can_end) {
                candidates.push(Candidate { vertex, mismatches, last, ..now });
            }
        }
        let promise = |candidate: &Candidate| {
            (prospects[now.step][candidate.vertex], self.exits[candidate.vertex], candidate.vertex)
        };
        candidates[first..].sort_unstable_by_key(|candidate| std::cmp::Reverse(promise(candidate)));
    }
}
