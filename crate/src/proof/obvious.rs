//! The reasons that can be seen by counting: ends, degrees, pieces and colours.

use super::{Argument, Reason};
use crate::graph::{Colouring, Ends, Graph, Vertex};
use crate::job::{Budget, OutOfTime};

/// A connected graph that counting does not refute, and what that says of its tours' ends.
pub struct Survey<'a> {
    pub graph: &'a Graph,
    pub ends: Ends,
    pub colours: Option<Vec<bool>>,
    /// The vertices that an open tour must end on: those given, and those with one edge.
    pub known_ends: Vec<Vertex>,
    /// By colour, how many ends are still to be placed.
    pub free_ends: [usize; 2],
}

impl<'a> Survey<'a> {
    pub async fn of(
        graph: &'a Graph,
        ends: Ends,
        budget: &Budget,
    ) -> Result<Result<Self, Reason<Vertex>>, OutOfTime> {
        if let Some(reason) = by_ends(graph, ends) {
            return Ok(Err(reason));
        }
        let colours = match graph.colouring(budget).await? {
            Colouring::Connected(colours) => colours,
            Colouring::Disconnected(unreached) => {
                let isolated = graph.vertices().find(|&vertex| graph.degree(vertex) == 0);
                return Ok(Err(isolated
                    .map_or(Argument::Disconnected.at([0, unreached]), |alone| {
                        Argument::Isolated.at([alone])
                    })));
            }
        };
        let mut survey = Self { graph, ends, colours, known_ends: Vec::new(), free_ends: [0; 2] };
        Ok(survey.place_ends().map(|()| survey))
    }

    /// 0 or 1; always 0 in a graph with no two-colouring.
    pub fn colour(&self, vertex: Vertex) -> usize {
        self.colours.as_ref().map_or(0, |colours| usize::from(colours[vertex as usize]))
    }

    /// The fewest edges that a tour has at a vertex.
    pub fn least_edges(&self, vertex: Vertex) -> usize {
        if self.free_ends[self.colour(vertex)] > 0 { 1 } else { self.most_edges(vertex) }
    }

    pub fn most_edges(&self, vertex: Vertex) -> usize {
        if self.known_ends.contains(&vertex) { 1 } else { 2 }
    }

    fn place_ends(&mut self) -> Result<(), Reason<Vertex>> {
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
            for end in ends.given() {
                if !self.claim_end(end) {
                    let at_fault = ends.given().filter(|&given| commoner == rarer || given == end);
                    return Err(Argument::EndColours { commoner, rarer }.at(at_fault));
                }
            }
        }
        let is_dead_end = |&vertex: &Vertex| {
            graph.degree(vertex) == 1 && (ends.closed || ends.given().all(|end| end != vertex))
        };
        let dead_ends: Vec<Vertex> = graph.vertices().filter(is_dead_end).collect();
        if dead_ends.iter().all(|&vertex| self.claim_end(vertex)) {
            Ok(())
        } else {
            Err(Argument::DeadEnds.at(dead_ends))
        }
    }

    fn claim_end(&mut self, vertex: Vertex) -> bool {
        let colour = self.colour(vertex);
        self.known_ends.push(vertex);
        self.free_ends[colour].checked_sub(1).map(|left| self.free_ends[colour] = left).is_some()
    }
}

fn by_ends(graph: &Graph, ends: Ends) -> Option<Reason<Vertex>> {
    if ends.closed && graph.order() < 3 {
        return Some(Argument::TooSmallToClose.at([]));
    }
    let (start, end) = ends.start.zip(ends.end)?;
    if start == end {
        return (graph.order() > 1).then(|| Argument::SameEnds.at([start]));
    }
    (ends.closed && !graph.neighbours(start).contains(&end))
        .then(|| Argument::EndsApart.at([start, end]))
}
