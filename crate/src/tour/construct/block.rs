//! Building blocks: the most graceful of several solutions to a puzzle, remembered once found.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::puzzle::{Finish, Puzzle, Solver, Spot};
use crate::random::Random;

/// How many solutions a block is chosen from.
const CANDIDATES: u64 = 32;
/// A smaller block has so few graceful solutions that every seed would choose the same one.
const LEAST_SIZE_TO_BE_CHOOSY: u8 = 48;
/// At most about 1 MB.
const MOST_REMEMBERED: usize = 2048;

/// A solved puzzle: the row and the column of each step.
pub struct Block {
    pub rows: Vec<u8>,
    pub cols: Vec<u8>,
}

thread_local! {
    static SOLVED: RefCell<FxHashMap<(Puzzle, u64), Rc<Block>>> = RefCell::default();
}

impl Block {
    pub fn solving(puzzle: Puzzle, seed: u64) -> Rc<Self> {
        SOLVED.with_borrow_mut(|solved| {
            if let Some(block) = solved.get(&(puzzle, seed)) {
                return Rc::clone(block);
            }
            if solved.len() >= MOST_REMEMBERED {
                solved.clear();
            }
            let spots = choose(puzzle, seed);
            let (rows, cols) =
                spots.iter().map(|spot| (spot / puzzle.cols, spot % puzzle.cols)).unzip();
            let block = Rc::new(Self { rows, cols });
            solved.insert((puzzle, seed), Rc::clone(&block));
            block
        })
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn place(&self, step: usize) -> (i32, i32) {
        (self.rows[step].into(), self.cols[step].into())
    }
}

fn choose(puzzle: Puzzle, seed: u64) -> Vec<Spot> {
    // On a small block, neighbouring seeds take turns through one list of different solutions.
    let (stream, turn) = if puzzle.size() < LEAST_SIZE_TO_BE_CHOOSY {
        (seed / CANDIDATES, seed % CANDIDATES)
    } else {
        (seed, 0)
    };
    let mut solver = Solver::new(puzzle, Random::new(stream));
    let mut ranked: Vec<(i32, Vec<Spot>)> = Vec::new();
    for found in 0..CANDIDATES as usize {
        // Each solution that came up twice widens the search.
        let whim = 12 + 6 * (found - ranked.len());
        let mut path = solver.solve(whim).expect("the tests solve every puzzle that is posed");
        // A closed tour and its reverse are one drawing.
        if matches!(puzzle.finish, Finish::Closed | Finish::Symmetric) && path.last() < path.get(1)
        {
            path[1..].reverse();
        }
        let candidate = (clutter(&puzzle, &path), path);
        if let Err(place) = ranked.binary_search(&candidate) {
            ranked.insert(place, candidate);
        }
    }
    ranked.swap_remove(turn as usize % ranked.len()).1
}

/// Sharp turns clutter a drawing, and straight runs calm it.
fn clutter(puzzle: &Puzzle, path: &[Spot]) -> i32 {
    let sharpness = |turn: &[Spot]| {
        let [a, b, c] = [0, 1, 2].map(|index| puzzle.place(turn[index]));
        match (b.0 - a.0) * (c.0 - b.0) + (b.1 - a.1) * (c.1 - b.1) {
            5 => -2,
            1.. => -1,
            0 => 0,
            _ => 2,
        }
    };
    path.windows(3).map(sharpness).sum()
}
