//! Undirected graphs, whatever they come from.

/// A graph's vertices are numbered from 0.
pub type Vertex = u32;

/// The distance to a vertex that cannot be reached.
pub const UNREACHED: u32 = u32::MAX;

/// An undirected graph, stored as one list of neighbours after another.
#[derive(Clone, Debug)]
pub struct Graph {
    starts: Vec<u32>,
    neighbours: Vec<Vertex>,
}

impl Graph {
    /// From each vertex's neighbours in turn. An edge must be listed at both its ends.
    pub fn new(lists: impl IntoIterator<Item = impl IntoIterator<Item = Vertex>>) -> Self {
        let mut graph = Self { starts: vec![0], neighbours: Vec::new() };
        for list in lists {
            graph.neighbours.extend(list);
            graph.starts.push(graph.neighbours.len() as u32);
        }
        graph
    }

    /// The number of vertices.
    pub fn order(&self) -> usize {
        self.starts.len() - 1
    }

    /// The work of looking at every vertex and edge once.
    pub fn size(&self) -> usize {
        self.order() + self.neighbours.len()
    }

    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.order() as Vertex
    }

    pub fn neighbours(&self, vertex: Vertex) -> &[Vertex] {
        let vertex = vertex as usize;
        &self.neighbours[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }

    /// The fewest edges from `source` to each vertex, or [`UNREACHED`].
    pub fn distances(&self, source: Vertex) -> Vec<u32> {
        let mut distances = vec![UNREACHED; self.order()];
        self.spread(source, &mut distances);
        distances
    }

    /// Breadth-first search over the vertices still [`UNREACHED`]; returns them in the order met.
    pub fn spread(&self, source: Vertex, distances: &mut [u32]) -> Vec<Vertex> {
        let mut queue = vec![source];
        distances[source as usize] = 0;
        let mut next = 0;
        while let Some(&vertex) = queue.get(next) {
            next += 1;
            let onward = distances[vertex as usize] + 1;
            for &neighbour in self.neighbours(vertex) {
                if distances[neighbour as usize] == UNREACHED {
                    distances[neighbour as usize] = onward;
                    queue.push(neighbour);
                }
            }
        }
        queue
    }

    /// The graph that joins the vertices exactly two edges apart in this one.
    pub fn second_neighbours(&self) -> Self {
        let mut last_met_from = vec![Vertex::MAX; self.order()];
        Self::new(self.vertices().map(|vertex| {
            let near = self.neighbours(vertex);
            let mut is_new = |other: &Vertex| {
                std::mem::replace(&mut last_met_from[*other as usize], vertex) != vertex
            };
            near.iter().chain([&vertex]).for_each(|other| _ = is_new(other));
            near.iter()
                .flat_map(|&other| self.neighbours(other))
                .copied()
                .filter(is_new)
                .collect::<Vec<_>>()
        }))
    }

    /// The connected pieces, in order of their least vertices.
    pub fn components(&self) -> Vec<Component> {
        let mut distances = vec![UNREACHED; self.order()];
        let mut renumbered = vec![0; self.order()];
        let mut components = Vec::new();
        for first in self.vertices() {
            if distances[first as usize] != UNREACHED {
                continue;
            }
            let mut members = self.spread(first, &mut distances);
            members.sort_unstable();
            for (number, &member) in (0..).zip(&members) {
                renumbered[member as usize] = number;
            }
            let graph = Graph::new(members.iter().map(|&member| {
                self.neighbours(member).iter().map(|&neighbour| renumbered[neighbour as usize])
            }));
            components.push(Component { graph, members });
        }
        components
    }
}

/// One connected piece of a graph, as a graph of its own.
pub struct Component {
    pub graph: Graph,
    /// The whole graph's number for each of the piece's vertices, in rising order.
    pub members: Vec<Vertex>,
}
