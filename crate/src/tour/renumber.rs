//! The same closed tour, begun on another square.

use super::{Construction, Recipe};
use crate::board::{Board, Cell, Square};
use crate::error::Result;

/// Turns a closed tour round until it begins on `start`, if it visits that square.
pub fn renumber_from(board: &Board, closed_tour: &mut [Cell], start: Square) {
    let first = closed_tour.iter().position(|&cell| cell == board.cell(start));
    closed_tour.rotate_left(first.unwrap_or(0));
}

impl Construction {
    /// The recipe's tour. A closed one is renumbered from `start`; an open one keeps its own.
    pub fn renumbered(board: &Board, recipe: Recipe, start: Option<Square>) -> Result<Self> {
        let tour = Self::from_recipe(board, recipe)?;
        match start.filter(|_| tour.is_closed()) {
            Some(start) => Self::from_recipe(board, Recipe { start, ..recipe }),
            None => Ok(tour),
        }
    }
}
