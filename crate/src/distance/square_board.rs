//! The distances on a full n×n board: what is computed, beside what the knight's formulas give.

use num_bigint::BigUint;

use super::{Diameter, Routes, corner_formula, diameter, square_diameter_formula};
use crate::board::{Board, Leaper, Square};
use crate::error::Result;
use crate::job::Budget;

pub struct SquareBoard {
    pub diameter: Diameter,
    /// The shortest routes between opposite corners, if there are any.
    pub corner_routes: Option<Routes>,
    /// The formulas are absent for other leapers, and on the smallest boards.
    pub diameter_by_formula: Option<u32>,
    pub corner_routes_by_formula: Option<BigUint>,
}

impl SquareBoard {
    pub async fn measure(side: u32, leaper: Leaper, budget: &Budget) -> Result<Self> {
        let board = Board::new(side, side)?.with_leaper(leaper);
        let far_corner = Square::new(side - 1, side - 1);
        let knights_side = leaper.is_knight().then_some(side);
        Ok(Self {
            diameter: diameter(&board, budget).await?,
            corner_routes: Routes::new(&board, Square::default(), far_corner, budget).await?,
            diameter_by_formula: knights_side.and_then(square_diameter_formula),
            corner_routes_by_formula: knights_side.and_then(corner_formula),
        })
    }
}
