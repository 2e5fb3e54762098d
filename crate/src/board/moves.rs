//! The moves that a board allows, one by one and as a graph.

use super::{Board, Cell, Square};
use crate::error::Result;
use crate::graph::{Graph, Vertex};
use crate::job::{self, Budget, OutOfTime};

/// The largest board whose graph is ever built: any with holes, or searched with another leaper.
pub const MAX_GRAPH_SQUARES: u64 = 1_000_000;

impl Board {
    /// Refuses a board too large for its graph to be built.
    pub fn require_searchable(&self) -> Result<()> {
        self.require_at_most(MAX_GRAPH_SQUARES, "This needs a search, for which a board")
    }

    /// The squares one move away, in rising order.
    pub fn moves_from(&self, square: Square) -> impl Iterator<Item = Square> {
        self.leaper.jumps().iter().map(move |&jump| square.after(jump)).filter(|&to| self.has(to))
    }

    /// Whether the leaper jumps from one to the other, holes or not.
    pub fn is_move(&self, from: Square, to: Square) -> bool {
        self.leaper.jumps().contains(&from.jump_to(to))
    }

    /// The number of moves from a square; 0 for a hole.
    pub fn degree(&self, square: Square) -> u8 {
        if self.has(square) { self.moves_from(square).count() as u8 } else { 0 }
    }

    /// Each move once, from its earlier square.
    pub fn edges(&self) -> impl Iterator<Item = (Square, Square)> {
        self.squares().flat_map(|from| {
            self.moves_from(from).filter(move |&to| from < to).map(move |to| (from, to))
        })
    }

    /// The number of [`edges`](Self::edges); immediate on a full board of any size.
    pub fn move_count(&self) -> u64 {
        if !self.is_full() {
            return self.edges().count() as u64;
        }
        let room = |side: u32, jump: i32| u64::from(side.saturating_sub(jump.unsigned_abs()));
        let jumps = self.leaper.jumps().iter();
        jumps.map(|&(rows, cols)| room(self.rows, rows) * room(self.cols, cols)).sum::<u64>() / 2
    }
}

/// A board's squares as the vertices of a graph, numbered row by row, and its moves as the edges.
pub struct MoveGraph {
    pub graph: Graph,
    /// By vertex.
    pub squares: Vec<Square>,
    vertex_by_cell: Vec<Vertex>,
    cols: u32,
}

impl MoveGraph {
    /// For a board that [`require_searchable`](Board::require_searchable) allows.
    pub async fn new(board: &Board, budget: &Budget) -> Result<Self, OutOfTime> {
        let squares: Vec<Square> = board.squares().collect();
        let mut vertex_by_cell = vec![Vertex::MAX; board.area().size() as usize];
        for (vertex, &square) in (0..).zip(&squares) {
            vertex_by_cell[board.cell(square) as usize] = vertex;
        }
        let mut starts = Vec::with_capacity(squares.len() + 1);
        let mut neighbours = Vec::with_capacity(squares.len() * board.leaper.jumps().len());
        starts.push(0);
        for &square in &squares {
            for &jump in board.leaper.jumps() {
                let to = square.after(jump);
                if board.area().contains(to)
                    && vertex_by_cell[board.cell(to) as usize] != Vertex::MAX
                {
                    neighbours.push(vertex_by_cell[board.cell(to) as usize]);
                }
            }
            starts.push(neighbours.len() as u32);
            budget.spend(16).await?;
        }
        Ok(Self {
            graph: Graph::from_parts(starts, neighbours),
            squares,
            vertex_by_cell,
            cols: board.cols,
        })
    }

    /// The same at one go, for work that must give a true answer however short its time.
    pub fn untimed(board: &Board) -> Self {
        job::finish(async |budget| Self::new(board, budget).await).expect("there is no limit")
    }

    /// The vertex of a square that the board has.
    pub fn vertex(&self, square: Square) -> Vertex {
        self.vertex_by_cell[(square.row * self.cols + square.col) as usize]
    }

    pub fn square(&self, vertex: Vertex) -> Square {
        self.squares[vertex as usize]
    }

    pub fn cells(&self, vertices: &[Vertex]) -> Vec<Cell> {
        vertices.iter().map(|&vertex| self.cell(vertex)).collect()
    }

    pub fn cell(&self, vertex: Vertex) -> Cell {
        let Square { row, col } = self.square(vertex);
        row * self.cols + col
    }
}
