//! The graph that the search works on: its edges have numbers, and two vertices may share several.

use crate::graph::{Lists, VertexId};
use crate::job::{Budget, OutOfTime};
use crate::random::Random;

/// An edge's place in the list that a network was made from.
pub type Edge = u32;

pub struct Network {
    ends: Vec<[VertexId; 2]>,
    /// By vertex.
    incident: Lists<Edge>,
}

impl Network {
    /// No edge may join a vertex to itself. In a bipartite graph the search does half the work if
    /// all edges list the same side first. `random` orders each vertex's edges, and so steers it.
    pub async fn new(
        order: usize,
        ends: Vec<[VertexId; 2]>,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Self, OutOfTime> {
        let mut starts = vec![0u32; order + 1];
        for &vertex in ends.as_flattened() {
            starts[vertex] += 1;
        }
        (1..=order).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
        let mut incident = vec![0; 2 * ends.len()];
        for (edge, pair) in (0..).zip(&ends) {
            for &vertex in pair {
                starts[vertex] -= 1;
                incident[starts[vertex] as usize] = edge;
            }
            budget.spend(2).await?;
        }
        for span in starts.windows(2) {
            random.shuffle(&mut incident[span[0] as usize..span[1] as usize]);
            budget.spend(8).await?;
        }
        Ok(Self { ends, incident: Lists::from_parts(starts, incident) })
    }

    pub fn order(&self) -> usize {
        self.incident.count()
    }

    pub fn vertices(&self) -> impl Iterator<Item = VertexId> + use<> {
        VertexId::below(self.order())
    }

    pub fn edge_count(&self) -> usize {
        self.ends.len()
    }

    pub fn ends(&self, edge: Edge) -> [VertexId; 2] {
        self.ends[edge as usize]
    }

    pub fn edges_at(&self, vertex: VertexId) -> &[Edge] {
        self.incident.get(vertex.index())
    }

    pub fn other_end(&self, edge: Edge, vertex: VertexId) -> VertexId {
        let [a, b] = self.ends(edge);
        VertexId(a.0 ^ b.0 ^ vertex.0)
    }

    /// The edge between the images of this one's ends.
    pub fn image(&self, edge: Edge, images: &[VertexId]) -> Option<Edge> {
        let [a, b] = self.ends(edge).map(|end| images[end]);
        self.edges_between(a, b).next()
    }

    pub fn edges_between(&self, a: VertexId, b: VertexId) -> impl Iterator<Item = Edge> {
        // One of them may be joined to half the graph.
        let (near, far) =
            if self.edges_at(a).len() <= self.edges_at(b).len() { (a, b) } else { (b, a) };
        self.edges_at(near).iter().copied().filter(move |&edge| self.other_end(edge, near) == far)
    }
}
