//! Boards with a side under 12: one block, lengthened on either side.
//!
//! The *base* block holds the start. At each end that needs it, its path takes a detour through a
//! row of equal *extensions*: out through each, round in the last, and back through each. An
//! extension has an even number of squares, so a detour stands in for one move. On a board of four
//! rows each of the two lanes takes its own detours. A small board is a base alone.

use std::ops::Range;
use std::rc::Rc;

use super::block::Block;
use super::frame::Frame;
use super::leg::{Leg, Visitor};
use super::puzzle::{Cover, Finish, Puzzle, Spot};
use crate::board::Square;

/// The columns of an extension, and the fewest of a base that has extensions, by the board's rows.
fn widths(rows: u32) -> (u32, u32) {
    match rows {
        3 => (8, 13),
        4 => (8, 8),
        5 => (6, 8),
        _ => (6, 6),
    }
}

/// The same steps of the same block, in `repeats` neighbouring places.
#[derive(Clone)]
struct Run {
    block: Rc<Block>,
    span: Range<usize>,
    backwards: bool,
    /// All the places together.
    frame: Frame,
    repeats: u32,
    /// Whether the last place is visited first.
    homeward: bool,
}

impl Run {
    fn once(block: &Rc<Block>, span: Range<usize>, frame: Frame) -> Self {
        Self { block: Rc::clone(block), span, backwards: false, frame, repeats: 1, homeward: false }
    }

    fn reversed(self) -> Self {
        Self { backwards: !self.backwards, homeward: !self.homeward, ..self }
    }

    fn steps(&self, repeats: u32) -> u64 {
        self.span.len() as u64 * u64::from(repeats)
    }

    /// Halves the repeats again and again, so that one of them is found in logarithmic time.
    fn descend(&self, frame: Frame, repeats: u32, offset: u64, visitor: &mut impl Visitor) {
        if !visitor.wants(offset..offset + self.steps(repeats), frame.area()) {
            return;
        }
        if repeats == 1 {
            let (block, span) = (&self.block, self.span.clone());
            return visitor.visit(&Leg { block, frame, span, backwards: self.backwards, offset });
        }
        let (near, far) = frame.split_cols(frame.cols / repeats * (repeats / 2));
        let (near, far) = ((near, repeats / 2), (far, repeats - repeats / 2));
        let (first, second) = if self.homeward { (far, near) } else { (near, far) };
        self.descend(first.0, first.1, offset, visitor);
        self.descend(second.0, second.1, offset + self.steps(first.1), visitor);
    }
}

pub struct Strip {
    runs: Vec<Run>,
}

impl Strip {
    /// A closed tour, or with `open_from` an open one from that square.
    pub fn new(board: Frame, seed: u64, open_from: Option<Square>) -> Self {
        let (width, least_base) = widths(board.rows);
        let extensions = board.cols.saturating_sub(least_base) / width;
        let base_cols = board.cols - extensions * width;
        let on_the_left = match open_from {
            Some(start) => (board.place(start).1 / width).min(extensions),
            None => extensions / 2,
        };
        let (left, rest) = board.split_cols(on_the_left * width);
        let (base, right) = rest.split_cols(base_cols);

        // Each wing runs away from the base, from the squares of the base that are given with it.
        let mut wings = Vec::new();
        for (wing, col) in [(left.mirrored(), 0), (right, base_cols as i32 - 1)] {
            if wing.cols > 0 {
                wings.push((wing, (0, col), (1, col)));
                if board.rows == 4 {
                    wings.push((wing.upside_down(), (3, col), (2, col)));
                }
            }
        }
        let spot = |(row, col): (i32, i32)| (row * base_cols as i32 + col) as Spot;
        let mut puzzle = base_puzzle(base, seed, open_from, extensions == 0);
        for (detour, &(_, out, back)) in puzzle.detours.iter_mut().zip(&wings) {
            *detour = Some((spot(out), spot(back)));
        }

        let block = Block::solving(puzzle, seed);
        let (mut runs, mut leg_start) = (Vec::new(), 0);
        for step in 1..block.len() {
            let pair = (block.place(step - 1), block.place(step));
            for &(wing, out, back) in &wings {
                if pair == (out, back) || pair == (back, out) {
                    runs.push(Run::once(&block, leg_start..step, base));
                    leg_start = step;
                    let detour = detour(wing, seed).into_iter();
                    if pair.0 == out {
                        runs.extend(detour);
                    } else {
                        runs.extend(detour.rev().map(Run::reversed));
                    }
                }
            }
        }
        runs.push(Run::once(&block, leg_start..block.len(), base));
        Self { runs }
    }

    pub fn traverse(&self, visitor: &mut impl Visitor) {
        let mut offset = 0;
        for run in &self.runs {
            run.descend(run.frame, run.repeats, offset, visitor);
            offset += run.steps(run.repeats);
        }
    }
}

fn base_puzzle(base: Frame, seed: u64, open_from: Option<Square>, alone: bool) -> Puzzle {
    let Frame { rows, cols, .. } = base;
    let Some(start) = open_from else {
        // 6×6 has too few symmetric tours to give every seed its own.
        let symmetric = alone && rows % 2 == 0 && cols % 2 == 0 && (cols > 6 || seed == 0);
        let finish = if symmetric { Finish::Symmetric } else { Finish::Closed };
        return Puzzle::new(rows, cols, ((rows - 1) * cols) as Spot, finish);
    };
    let (row, col) = base.place(start);
    let cover = if rows == 4 { Cover::LaneByLane } else { Cover::All };
    Puzzle { cover, ..Puzzle::new(rows, cols, (row * cols + col) as Spot, Finish::Anywhere) }
}

/// The way through a wing, from beside row 0 of the base to beside row 1.
fn detour(wing: Frame, seed: u64) -> Vec<Run> {
    let width = widths(wing.rows).0;
    let spot = |row: u32, col: u32| (row * width + col) as Spot;
    let exit = if wing.rows == 3 { spot(2, 1) } else { spot(3, 0) };
    let cover = if wing.rows == 4 { Cover::OneLane } else { Cover::All };
    let mut puzzle =
        Puzzle { cover, ..Puzzle::new(wing.rows, width, spot(2, 0), Finish::At(exit)) };

    let (middle, last) = wing.split_cols(wing.cols - width);
    let block = Block::solving(puzzle, seed);
    let turn = Run::once(&block, 0..block.len(), last);
    if middle.cols == 0 {
        return vec![turn];
    }
    puzzle.detours[0] = Some((spot(0, width - 1), spot(1, width - 1)));
    let block = Block::solving(puzzle, seed);
    let outward =
        (0..block.len()).take_while(|&step| block.place(step) != (1, width as i32 - 1)).count();
    let run = |span, homeward| Run {
        repeats: middle.cols / width,
        homeward,
        ..Run::once(&block, span, middle)
    };
    vec![run(0..outward, false), turn, run(outward..block.len(), true)]
}
