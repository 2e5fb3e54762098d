//! The pieces in which a construction hands out its tour.

use std::ops::Range;

use super::block::Block;
use super::frame::Frame;
use crate::board::{Area, Cell, Jump, Square};

/// Consecutive steps within one block.
pub struct Leg<'a> {
    pub block: &'a Block,
    pub frame: Frame,
    /// Which of the block's steps.
    pub span: Range<usize>,
    pub backwards: bool,
    /// How many steps of the tour come before it.
    pub offset: u64,
}

impl Leg<'_> {
    /// The squares with their steps in the tour.
    pub fn visits(&self) -> impl Iterator<Item = (u64, Square)> {
        (0..self.span.len()).map(|index| (self.offset + index as u64, self.square(index)))
    }

    pub fn square(&self, index: usize) -> Square {
        let step = if self.backwards { self.span.end - 1 - index } else { self.span.start + index };
        self.frame.square(self.block.place(step))
    }

    /// Writes the leg's cells on a board of `cols` columns, in a loop that compiles to vector code.
    pub fn write(&self, cols: u32, cells: &mut [Cell]) {
        let Frame { origin, down, right, .. } = self.frame;
        let stride = |jump: Jump| jump.0 * cols as i32 + jump.1;
        let (origin, down, right) = (origin.row * cols + origin.col, stride(down), stride(right));
        let places =
            self.block.rows[self.span.clone()].iter().zip(&self.block.cols[self.span.clone()]);
        for (cell, (&row, &col)) in cells.iter_mut().zip(places) {
            *cell = origin.wrapping_add_signed(i32::from(row) * down + i32::from(col) * right);
        }
        if self.backwards {
            cells.reverse();
        }
    }
}

/// Goes through a tour in order, looking only into the stretches that it wants.
pub trait Visitor {
    /// Whether to look into the stretch that takes these steps and stays within this area.
    fn wants(&mut self, steps: Range<u64>, area: Area) -> bool;

    fn visit(&mut self, leg: &Leg);
}

/// A visitor from its two functions.
impl<W: FnMut(Range<u64>, Area) -> bool, V: FnMut(&Leg)> Visitor for (W, V) {
    fn wants(&mut self, steps: Range<u64>, area: Area) -> bool {
        self.0(steps, area)
    }

    fn visit(&mut self, leg: &Leg) {
        self.1(leg)
    }
}
