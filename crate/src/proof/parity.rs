//! What counting shows at once, of ends, degrees, pieces and colours: a reason, or where the ends lie.

use super::{Argument, Reason};
use crate::graph::{Ends, SimpleGraph, TwoColouring, VertexId};
use crate::job::{Budget, OutOfTime};

/// A connected graph that counting does not refute, and what that says of its tours' ends.
pub struct Parity<'a> {
    pub graph: &'a SimpleGraph,
    pub ends: Ends<VertexId>,
    /// By vertex, if the graph has a two-colouring.
    pub colours: Option<Vec<bool>>,
    /// The vertices that an open tour must end on: those given, and those with one edge.
    pub known_ends: Vec<VertexId>,
    /// By colour, how many ends a tour has.
    pub ends_by_colour: [usize; 2],
    /// By colour, how many ends are still to be placed.
    pub free_ends: [usize; 2],
}

impl<'a> Parity<'a> {
    pub async fn of(
        graph: &'a SimpleGraph,
        ends: Ends<VertexId>,
        budget: &Budget,
    ) -> Result<Result<Self, Reason<VertexId>>, OutOfTime> {
        if let Some(reason) = by_ends(graph, ends) {
            return Ok(Err(reason));
        }
        let colours = match graph.colouring(budget).await? {
            TwoColouring::Connected(colours) => colours,
            TwoColouring::Disconnected(unreached) => {
                let isolated = graph.vertices().find(|&vertex| graph.degree(vertex) == 0);
                return Ok(Err(isolated
                    .map_or(Argument::Disconnected.at([VertexId::FIRST, unreached]), |alone| {
                        Argument::Isolated.at([alone])
                    })));
            }
        };
        let mut parity = Self {
            graph,
            ends,
            colours,
            known_ends: Vec::new(),
            ends_by_colour: [0; 2],
            free_ends: [0; 2],
        };
        Ok(parity.place_ends().map(|()| parity))
    }

    /// 0 or 1; always 0 in a graph with no two-colouring.
    pub fn colour(&self, vertex: VertexId) -> usize {
        self.colours.as_ref().map_or(0, |colours| usize::from(colours[vertex]))
    }

    /// The fewest edges that a tour has at a vertex.
    pub fn least_edges(&self, vertex: VertexId) -> usize {
        if self.free_ends[self.colour(vertex)] > 0 { 1 } else { self.most_edges(vertex) }
    }

    pub fn most_edges(&self, vertex: VertexId) -> usize {
        if self.known_ends.contains(&vertex) { 1 } else { 2 }
    }

    fn place_ends(&mut self) -> Result<(), Reason<VertexId>> {
        let Self { graph, ends, .. } = *self;
        let marked = graph.vertices().map(|vertex| self.colour(vertex) as u64).sum::<u64>();
        let counts = [graph.order() as u64 - marked, marked];
        let (commoner, rarer) = (counts[0].max(marked), counts[0].min(marked));
        if self.colours.is_some() && commoner - rarer > u64::from(!ends.closed) {
            return Err(Argument::ColourCounts { commoner, rarer }.at([]));
        }
        if !ends.closed {
            self.free_ends =
                counts.map(
                    |count| if commoner == rarer { 1 } else { 2 * usize::from(count == commoner) },
                );
            self.ends_by_colour = self.free_ends;
            for end in ends.given() {
                if !self.claim_end(end) {
                    let at_fault = ends.given().filter(|&given| commoner == rarer || given == end);
                    return Err(Argument::EndColours { commoner, rarer }.at(at_fault));
                }
            }
        }
        let is_dead_end = |&vertex: &VertexId| {
            graph.degree(vertex) == 1 && (ends.closed || ends.given().all(|end| end != vertex))
        };
        let dead_ends: Vec<VertexId> = graph.vertices().filter(is_dead_end).collect();
        if dead_ends.iter().all(|&vertex| self.claim_end(vertex)) {
            Ok(())
        } else {
            Err(Argument::DeadEnds.at(dead_ends))
        }
    }

    fn claim_end(&mut self, vertex: VertexId) -> bool {
        let colour = self.colour(vertex);
        self.known_ends.push(vertex);
        self.free_ends[colour].checked_sub(1).map(|left| self.free_ends[colour] = left).is_some()
    }
}

fn by_ends(graph: &SimpleGraph, ends: Ends<VertexId>) -> Option<Reason<VertexId>> {
    if ends.closed && graph.order() < 3 {
        return Some(Argument::TooSmallToClose.at([]));
    }
    let (start, end) = ends.start.zip(ends.end)?;
    if start == end {
        return (graph.order() > 1).then(|| Argument::SameEnds.at([start]));
    }
    (ends.closed && !graph.has_edge(start, end)).then(|| Argument::EndsApart.at([start, end]))
}
