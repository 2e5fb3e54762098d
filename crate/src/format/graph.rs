//! Writing the move graph as text.

use super::tour::joined;
use crate::board::{Board, MAX_GRAPH_SQUARES, Naming, Square};
use crate::error::Result;

/// Its text fills 34 MB.
const MAX_MATRIX_SQUARES: u64 = 4_096;

keyword_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum GraphFormat {
        /// A row and a column for each cell. A hole's are all 0.
        Matrix = "matrix",
        /// Each move once, as two chess names on a line.
        Edges = "edges",
        /// For Graphviz, with each square's place on the board.
        Dot = "dot",
    }
}

pub fn write_graph(board: &Board, format: GraphFormat) -> Result<String> {
    board.require_at_most(MAX_GRAPH_SQUARES, "A board whose graph is written as text")?;
    let name = |square| Naming::Algebraic.name(board, square);
    Ok(match format {
        GraphFormat::Matrix => {
            board.require_at_most(MAX_MATRIX_SQUARES, "A board whose matrix is written")?;
            joined(board.area().squares().map(|square| matrix_row(board, square)), "\n")
        }
        GraphFormat::Edges => {
            joined(board.edges().map(|(from, to)| format!("{} {}", name(from), name(to))), "\n")
        }
        GraphFormat::Dot => {
            let node = |square: Square| {
                format!(
                    "  {} [pos=\"{},{}\"];",
                    name(square),
                    square.col,
                    board.rows() - 1 - square.row
                )
            };
            let edges =
                board.edges().map(|(from, to)| format!("  {} -- {};", name(from), name(to)));
            format!("graph moves {{\n{}\n}}", joined(board.squares().map(node).chain(edges), "\n"))
        }
    })
}

fn matrix_row(board: &Board, from: Square) -> String {
    let mut row = vec!["0"; board.area().size() as usize];
    board
        .moves_from(from)
        .filter(|_| board.has(from))
        .for_each(|to| row[board.cell(to) as usize] = "1");
    row.join(" ")
}
