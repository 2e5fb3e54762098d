//! Graphs whose vertices are bare numbers.

use super::{ids, numbers};
use crate::board::{Board, Cell, PlacedGraph, Square};
use crate::error::Result;
use crate::graph::{Ends, InducedGraph, Lists, SimpleGraph, TwoColouring, VertexId};
use crate::job::{Budget, OutOfTime};
use crate::question::Question;

#[deprecated = "use `graph::VertexId`"]
pub type Vertex = u32;

#[deprecated = "use `graph::SimpleGraph`"]
#[derive(Clone, Debug)]
pub struct Graph {
    pub(super) simple: SimpleGraph,
    /// The same again, since `neighbours` lends them as numbers.
    neighbours: Lists<Vertex>,
}

impl Graph {
    pub(super) fn of(simple: SimpleGraph) -> Self {
        let lists = simple.vertices().map(|vertex| simple.neighbours(vertex).iter().map(|to| to.0));
        Self { neighbours: Lists::new(lists), simple }
    }

    pub fn new(lists: impl IntoIterator<Item = impl IntoIterator<Item = Vertex>>) -> Self {
        Self::of(SimpleGraph::new(lists.into_iter().map(|list| list.into_iter().map(VertexId))))
    }

    pub fn order(&self) -> usize {
        self.simple.order()
    }

    pub fn size(&self) -> usize {
        self.simple.size()
    }

    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.order() as Vertex
    }

    pub fn neighbours(&self, vertex: Vertex) -> &[Vertex] {
        self.neighbours.get(vertex as usize)
    }

    pub fn distances(&self, source: Vertex) -> Vec<u32> {
        self.simple.distances(VertexId(source))
    }

    pub fn spread(&self, source: Vertex, distances: &mut [u32]) -> Vec<Vertex> {
        numbers(self.simple.spread(VertexId(source), distances))
    }

    pub fn degree(&self, vertex: Vertex) -> usize {
        self.neighbours(vertex).len()
    }

    pub async fn colouring(&self, budget: &Budget) -> Result<Colouring, OutOfTime> {
        Ok(match self.simple.colouring(budget).await? {
            TwoColouring::Disconnected(vertex) => Colouring::Disconnected(vertex.0),
            TwoColouring::Connected(colours) => Colouring::Connected(colours),
        })
    }

    pub fn induced(&self, members: Vec<Vertex>) -> Subgraph {
        Subgraph::of(self.simple.induced(ids(&members)))
    }

    pub fn second_neighbours(&self) -> Self {
        Self::of(self.simple.second_neighbours())
    }

    pub fn components(&self) -> Vec<Subgraph> {
        self.simple.components().into_iter().map(Subgraph::of).collect()
    }
}

#[deprecated = "use `graph::TwoColouring`"]
pub enum Colouring {
    Disconnected(Vertex),
    Connected(Option<Vec<bool>>),
}

#[deprecated = "use `graph::InducedGraph`"]
pub struct Subgraph {
    pub graph: Graph,
    pub members: Vec<Vertex>,
}

impl Subgraph {
    fn of(InducedGraph { graph, members }: InducedGraph) -> Self {
        Self { graph: Graph::of(graph), members: numbers(members) }
    }

    pub fn own(&self, vertex: Vertex) -> Option<Vertex> {
        self.members.binary_search(&vertex).ok().map(|number| number as Vertex)
    }

    pub fn in_whole(&self, vertices: &[Vertex]) -> Vec<Vertex> {
        vertices.iter().map(|&vertex| self.members[vertex as usize]).collect()
    }
}

#[deprecated = "use `board::PlacedGraph`"]
pub struct MoveGraph {
    pub graph: Graph,
    pub squares: Vec<Square>,
    pub(super) placed: PlacedGraph,
}

impl MoveGraph {
    pub(super) fn of(placed: PlacedGraph) -> Self {
        Self { graph: Graph::of(placed.graph.clone()), squares: placed.squares.clone(), placed }
    }

    pub async fn new(board: &Board, budget: &Budget) -> Result<Self, OutOfTime> {
        PlacedGraph::new(board, budget).await.map(Self::of)
    }

    pub fn untimed(board: &Board) -> Self {
        Self::of(PlacedGraph::untimed(board))
    }

    pub fn vertex(&self, square: Square) -> Vertex {
        self.placed.vertex(square).0
    }

    pub fn square(&self, vertex: Vertex) -> Square {
        self.placed.square(VertexId(vertex))
    }

    pub fn cells(&self, vertices: &[Vertex]) -> Vec<Cell> {
        self.placed.cells(&ids(vertices))
    }

    pub fn cell(&self, vertex: Vertex) -> Cell {
        self.placed.cell(VertexId(vertex))
    }
}

impl Board {
    #[deprecated = "use `Board::knight_rectangle`"]
    pub fn is_plain(&self) -> bool {
        self.knight_rectangle().is_some()
    }

    #[deprecated = "`Question::new` checks the ends"]
    pub fn require_ends(&self, ends: Ends<Square>) -> Result<()> {
        Question::new(self, ends).map(drop)
    }
}

#[deprecated = "use `Board::squares_by_degree`"]
pub fn degree_counts(board: &Board) -> [u64; 9] {
    let counts = board.squares_by_degree();
    std::array::from_fn(|degree| counts.get(degree).copied().unwrap_or(0))
}
