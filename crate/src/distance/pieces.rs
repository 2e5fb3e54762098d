//! How a board falls into pieces that no move joins.

use crate::board::{Board, PlacedGraph};
use crate::error::Result;

/// The connected components of a board's graph.
pub struct Pieces {
    pub count: u64,
    pub largest: u64,
    /// By cell, where there are several pieces and the board was searched: its piece's number.
    pub numbers: Option<Vec<Option<u32>>>,
}

pub fn pieces(board: &Board) -> Result<Pieces> {
    if let Some(rectangle) =
        board.knight_rectangle().filter(|_| board.require_searchable().is_err())
    {
        let (short, long) = rectangle.sides();
        let (count, largest) = match short {
            1 => (long.into(), 1),
            2 => (4, long.div_ceil(2).into()),
            _ => (1, board.square_count()),
        };
        return Ok(Pieces { count, largest, numbers: None });
    }
    board.require_searchable()?;
    let moves = PlacedGraph::untimed(board);
    let components = moves.graph.components();
    let mut numbers = vec![None; board.area().size() as usize];
    for (number, component) in (0..).zip(&components) {
        for &member in &component.members {
            numbers[moves.cell(member) as usize] = Some(number);
        }
    }
    Ok(Pieces {
        count: components.len() as u64,
        largest: components.iter().map(|piece| piece.members.len() as u64).max().unwrap_or(0),
        numbers: (components.len() > 1).then_some(numbers),
    })
}
