//! Trying every path of a small graph, but for those that cannot beat the best.

use super::bound::longest_by_colour;
use crate::graph::{Ends, Path, SimpleGraph, VertexId};

type Set = u128;

const STEPS_PER_TURN: usize = 2_000;
pub const WORK_PER_TURN: usize = 100 * STEPS_PER_TURN;

pub struct Exhaustion {
    neighbours: Vec<Set>,
    /// The vertices whose colour is `true`, if the graph has two colours.
    marked: Option<Set>,
    ends: Ends<VertexId>,
    path: Path,
    /// For the empty path and each longer one, the vertices still to try next.
    untried: Vec<Set>,
    free: Set,
}

fn only(vertex: VertexId) -> Set {
    1 << vertex.0
}

fn set_of(vertices: impl IntoIterator<Item = VertexId>) -> Set {
    vertices.into_iter().fold(0, |set, vertex| set | only(vertex))
}

fn members(mut set: Set) -> impl Iterator<Item = VertexId> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| VertexId(set.trailing_zeros()));
        set &= set.wrapping_sub(1);
        member
    })
}

impl Exhaustion {
    /// `None` if the graph is too large for there to be any hope.
    pub fn new(
        graph: &SimpleGraph,
        colours: Option<&[bool]>,
        ends: Ends<VertexId>,
    ) -> Option<Self> {
        (graph.order() <= Set::BITS as usize).then(|| Self {
            neighbours: graph
                .vertices()
                .map(|vertex| set_of(graph.neighbours(vertex).iter().copied()))
                .collect(),
            marked: colours
                .map(|colours| set_of(graph.vertices().filter(|&vertex| colours[vertex]))),
            ends,
            path: Vec::new(),
            untried: vec![ends.start.map_or(set_of(graph.vertices()), only)],
            free: set_of(graph.vertices()),
        })
    }

    /// Takes one turn. Gives a path longer than `to_beat` if it met one, and whether all are tried.
    pub fn go_on(&mut self, mut to_beat: usize) -> (Option<Path>, bool) {
        let mut longer = None;
        for _ in 0..STEPS_PER_TURN {
            let Some(untried) = self.untried.last_mut() else { break };
            let Some(next) = members(*untried).next() else {
                self.untried.pop();
                // Every cycle through a first vertex has now been tried, so it need not come back.
                self.free |=
                    set_of(self.path.pop().filter(|_| !(self.ends.closed && self.path.is_empty())));
                continue;
            };
            *untried &= !only(next);
            self.path.push(next);
            self.free &= !only(next);
            let onward = self.neighbours[next];
            let closes = self.path.len() > 2 && onward & only(self.path[0]) != 0;
            if self.path.len() > to_beat
                && (closes || !self.ends.closed)
                && self.ends.end.is_none_or(|end| end == next)
            {
                (to_beat, longer) = (self.path.len(), Some(self.path.clone()));
            }
            let is_promising = self.path.len() - 1 + self.longest_from(next) > to_beat;
            self.untried.push(if is_promising { onward & self.free } else { 0 });
        }
        (longer, self.untried.is_empty())
    }

    /// A bound on the rest of the path, `head` included.
    fn longest_from(&self, head: VertexId) -> usize {
        let (mut reached, mut frontier) = (0, only(head));
        // The vertices that at least one, and at least two, of those reached lead to.
        let (mut once, mut twice): (Set, Set) = (0, 0);
        while frontier != 0 {
            reached |= frontier;
            for near in members(frontier).map(|vertex| self.neighbours[vertex]) {
                (twice, once) = (twice | once & near, once | near);
            }
            frontier = once & self.free & !reached;
        }
        let first = self.path[0];
        let lasts = reached
            & self.free
            & match self.ends {
                Ends { end: Some(end), .. } => only(end),
                Ends { closed: true, .. } => self.neighbours[first],
                _ => Set::MAX,
            };
        if lasts == 0 {
            return 0;
        }
        // Of the vertices with one way in, only the last of the path can be used.
        let passable = reached & twice | only(head);
        let count = |colour: Set| {
            (passable & colour).count_ones() as usize + usize::from(lasts & !passable & colour != 0)
        };
        let Some(marked) = self.marked else { return count(Set::MAX) };
        let colour = |vertex: VertexId| marked & only(vertex) != 0;
        let end = self.ends.end.map(colour).or(self.ends.closed.then(|| !colour(first)));
        let most = passable.count_ones() as usize + 1;
        longest_by_colour(
            [count(!marked), count(marked)],
            Ends { closed: false, start: Some(colour(head)), end },
            most,
        )
    }
}
