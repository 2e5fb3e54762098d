//! Layouts of graphs whose vertices are bare numbers.

use super::{Graph, MoveGraph, Vertex};
use crate::board::Board;
use crate::error::Result;
use crate::graph::VertexId;
use crate::job::{Budget, OutOfTime};
use crate::layout::{BoardLayout, Dimensions, GraphLayout, Guide, Options, Point, graph_positions};

#[deprecated = "use `layout::BoardLayout`"]
pub struct Layout {
    pub moves: MoveGraph,
    pub drawing: Drawing,
    pub stress: f64,
    dimensions: usize,
    cell_count: usize,
}

impl Layout {
    pub async fn new(board: &Board, options: Options, budget: &Budget) -> Result<Self> {
        let BoardLayout { moves, drawing, stress, dimensions, cell_count } =
            BoardLayout::new(board, options, budget).await?;
        let (moves, drawing) = (MoveGraph::of(moves), Drawing(drawing));
        Ok(Self { moves, drawing, stress, dimensions, cell_count })
    }

    pub fn positions(&self) -> Vec<f32> {
        self.drawing.0.by_cell(&self.moves.placed, self.cell_count, self.dimensions)
    }
}

#[deprecated = "use `layout::GraphLayout`"]
pub struct Drawing(GraphLayout);

impl Drawing {
    pub async fn new(
        graph: &Graph,
        guide: &Guide,
        dimensions: usize,
        seed: u64,
        budget: &Budget,
    ) -> Result<Self, OutOfTime> {
        GraphLayout::new(&graph.simple, guide, dimensions, seed, budget).await.map(Self)
    }

    pub fn point(&self, vertex: Vertex) -> Point {
        self.0.point(VertexId(vertex))
    }

    pub async fn stress(&self, budget: &Budget) -> Result<f64, OutOfTime> {
        self.0.stress(budget).await
    }

    pub fn pull(&mut self, vertex: Vertex, to: Point) {
        self.0.pull(VertexId(vertex), to);
    }
}

#[deprecated = "use `layout::graph_positions`"]
pub async fn positions_of(
    graph: &Graph,
    dimensions: Dimensions,
    budget: &Budget,
) -> Result<Vec<f32>> {
    graph_positions(&graph.simple, dimensions, budget).await
}
