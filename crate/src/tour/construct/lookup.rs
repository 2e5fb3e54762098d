//! Reading a construction: one step, one square, a screenful, or all of it.
//!
//! The plan counts *offsets* in an order of its own; *steps* count from the start.

use std::cell::RefCell;
use std::ops::Range;

use super::Construction;
use super::leg::Leg;
use crate::board::{Area, Cell, Samples, Square};

/// Small enough to stay in the processor's first cache on its way to the caller's array.
const CHUNK: usize = 4096;

impl Construction {
    fn step_at(&self, offset: u64) -> u64 {
        offset.checked_sub(self.start_offset).unwrap_or(offset + self.length() - self.start_offset)
    }

    /// The square at a step below [`length`](Self::length).
    pub fn square_at(&self, step: u64) -> Square {
        let offset = (step + self.start_offset) % self.length();
        let mut found = Square::default();
        self.traverse(&mut (
            |offsets: Range<u64>, _| offsets.contains(&offset),
            |leg: &Leg| found = leg.square((offset - leg.offset) as usize),
        ));
        found
    }

    /// The step of a square on the board.
    pub fn step_of(&self, square: Square) -> u64 {
        let mut found = 0;
        self.visit_area(Area::spanning(square, square), |step, _| found = step);
        found
    }

    /// Calls `visit` with each square of the area and its step.
    pub fn visit_area(&self, area: Area, mut visit: impl FnMut(u64, Square)) {
        self.traverse(&mut (
            |_, stretch: Area| stretch.overlaps(area),
            |leg: &Leg| {
                for (offset, square) in leg.visits().filter(|&(_, square)| area.contains(square)) {
                    visit(self.step_at(offset), square);
                }
            },
        ));
    }

    /// The step of each sample. Where a stretch of at most `tolerance` steps fills a rectangle, its
    /// first step stands for all of it, which spares a picture the last levels of each descent.
    pub fn steps_in(&self, samples: Samples, tolerance: u64) -> Vec<f64> {
        let steps = RefCell::new(vec![0.0; samples.count()]);
        self.traverse(&mut (
            |offsets: Range<u64>, area: Area| {
                let mut within = samples.indices_within(area);
                if area.size() > tolerance || area.size() > offsets.end - offsets.start {
                    return within.next().is_some();
                }
                within.for_each(|index| {
                    steps.borrow_mut()[index] = self.step_at(offsets.start) as f64
                });
                false
            },
            |leg: &Leg| {
                for (offset, square) in leg.visits() {
                    if let Some(index) = samples.index_of(square) {
                        steps.borrow_mut()[index] = self.step_at(offset) as f64;
                    }
                }
            },
        ));
        steps.into_inner()
    }

    /// Hands `write` the whole tour, as runs of cells with the step at which each run begins.
    pub fn write_cells(&self, mut write: impl FnMut(usize, &[Cell])) {
        let mut flush = |offset: u64, cells: &[Cell]| {
            let before_start = self.start_offset.saturating_sub(offset).min(cells.len() as u64);
            let (tail, head) = cells.split_at(before_start as usize);
            for (offset, cells) in [(offset, tail), (offset + before_start, head)] {
                if !cells.is_empty() {
                    write(self.step_at(offset) as usize, cells);
                }
            }
        };
        let (mut chunk, mut filled) = ([0; CHUNK], 0);
        self.traverse(&mut (
            |_, _| true,
            |leg: &Leg| {
                if filled + leg.span.len() > CHUNK {
                    flush(leg.offset - filled as u64, &chunk[..filled]);
                    filled = 0;
                }
                leg.write(self.recipe.cols, &mut chunk[filled..filled + leg.span.len()]);
                filled += leg.span.len();
            },
        ));
        flush(self.length() - filled as u64, &chunk[..filled]);
    }

    /// The whole tour, for a board small enough to hold it.
    pub fn cells(&self) -> Vec<Cell> {
        let mut path = vec![0; self.length() as usize];
        self.write_cells(|step, cells| path[step..step + cells.len()].copy_from_slice(cells));
        path
    }
}
