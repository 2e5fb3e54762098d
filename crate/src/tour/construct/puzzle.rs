//! The small search that solves a building block.
//!
//! Depth-first in Warnsdorff's order, on a bitboard. A search that outlasts its allowance begins
//! again with a larger one, so whatever the seed it ends in a path if there is one. The
//! construction poses finitely many puzzles, and the tests solve every one of them.

use crate::board::{Jump, Leaper};
use crate::random::Random;

/// A square of a block: `row * cols + col`.
pub type Spot = u8;

/// A set of spots, so a block has at most 128.
type Spots = u128;

/// A knight's path over a small rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub rows: u8,
    pub cols: u8,
    pub from: Spot,
    pub finish: Finish,
    pub cover: Cover,
    /// Pairs of spots that must follow each other: between them the tour is in other blocks.
    pub detours: [Option<(Spot, Spot)>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    Anywhere,
    /// On this spot, having taken each detour from its first spot to its second.
    At(Spot),
    /// One move from the start.
    Closed,
    /// Closed, with the second half a half turn of the first.
    Symmetric,
}

/// The squares to visit. A board of four rows falls into two *lanes*: the outer squares of one
/// colour with the inner squares of the other. A tour must finish one lane before it begins the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cover {
    All,
    OneLane,
    LaneByLane,
}

impl Puzzle {
    pub fn new(rows: u32, cols: u32, from: Spot, finish: Finish) -> Self {
        let (rows, cols) = (rows as u8, cols as u8);
        Self { rows, cols, from, finish, cover: Cover::All, detours: [None; 4] }
    }

    pub fn size(&self) -> u8 {
        self.rows * self.cols
    }

    pub fn place(&self, spot: Spot) -> (i32, i32) {
        ((spot / self.cols).into(), (spot % self.cols).into())
    }

    fn lane(&self, spot: Spot) -> bool {
        let (row, col) = self.place(spot);
        (row < 2) == (col % 2 == 0)
    }

    fn spots(&self, wanted: impl Fn(Spot) -> bool) -> Spots {
        (0..self.size()).filter(|&spot| wanted(spot)).map(only).sum()
    }

    fn moves_from(&self, spot: Spot) -> Spots {
        let (row, col) = self.place(spot);
        let (rows, cols) = (i32::from(self.rows), i32::from(self.cols));
        let targets = Leaper::KNIGHT.jumps().iter().map(|jump| (row + jump.0, col + jump.1));
        targets
            .filter(|(row, col)| (0..rows).contains(row) && (0..cols).contains(col))
            .map(|(row, col)| only((row * cols + col) as Spot))
            .sum()
    }
}

fn only(spot: Spot) -> Spots {
    1 << spot
}

/// What the search needs to know of one spot.
#[derive(Clone, Copy)]
struct Site {
    place: (i32, i32),
    moves: Spots,
    /// The spots that a visit uses up: this one, and its opposite in a symmetric tour.
    takes: Spots,
    detour: Option<Spot>,
}

pub struct Solver {
    puzzle: Puzzle,
    sites: Vec<Site>,
    to_visit: Spots,
    to_visit_first: Spots,
    /// Reached only by coming back from a detour.
    barred: Spots,
    ends: Spots,
    random: Random,
    path: Vec<Spot>,
    allowance: usize,
    whim: usize,
}

impl Solver {
    pub fn new(puzzle: Puzzle, random: Random) -> Self {
        let opposite = |spot: Spot| puzzle.size() - 1 - spot;
        let symmetric = puzzle.finish == Finish::Symmetric;
        let mut sites: Vec<Site> = (0..puzzle.size())
            .map(|spot| Site {
                place: puzzle.place(spot),
                moves: puzzle.moves_from(spot),
                takes: only(spot) | if symmetric { only(opposite(spot)) } else { 0 },
                detour: None,
            })
            .collect();
        let mut barred = 0;
        for (out, back) in puzzle.detours.into_iter().flatten() {
            sites[usize::from(out)].detour = Some(back);
            sites[usize::from(back)].detour = Some(out);
            if matches!(puzzle.finish, Finish::At(_)) {
                barred |= only(back);
            }
        }
        let all = puzzle.spots(|_| true);
        let lane = puzzle.spots(|spot| puzzle.lane(spot) == puzzle.lane(puzzle.from));
        let (to_visit, to_visit_first) = match puzzle.cover {
            Cover::All => (all, 0),
            Cover::OneLane => (lane, 0),
            Cover::LaneByLane => (all, lane),
        };
        let ends = match puzzle.finish {
            Finish::Anywhere => all,
            Finish::At(spot) => only(spot),
            Finish::Closed => puzzle.moves_from(puzzle.from),
            Finish::Symmetric => puzzle.moves_from(opposite(puzzle.from)),
        };
        let path = Vec::new();
        Self {
            puzzle,
            sites,
            to_visit,
            to_visit_first,
            barred,
            ends,
            random,
            path,
            allowance: 0,
            whim: 0,
        }
    }

    /// A solution, most likely another at each call; `None` if the whole search finds none.
    /// The greater `whim` is, the further the order of moves strays from Warnsdorff's.
    pub fn solve(&mut self, whim: usize) -> Option<Vec<Spot>> {
        self.whim = whim;
        let mut allowance = 2 * usize::from(self.puzzle.size());
        loop {
            self.allowance = allowance;
            if self.visit(self.puzzle.from, (0, 0), self.to_visit, self.ends) {
                break;
            }
            if self.allowance > 0 {
                return None;
            }
            allowance = allowance.saturating_add(1 + allowance / 16);
        }
        let mut path = std::mem::take(&mut self.path);
        if self.puzzle.finish == Finish::Symmetric {
            let second_half: Vec<Spot> =
                path.iter().map(|spot| self.puzzle.size() - 1 - spot).collect();
            path.extend(second_half);
        }
        Some(path)
    }

    fn site(&self, spot: Spot) -> &Site {
        &self.sites[usize::from(spot)]
    }

    /// Lands on `spot` by the jump `heading`, and tries to go on over `free` to one of `ends`.
    fn visit(&mut self, spot: Spot, heading: Jump, free: Spots, ends: Spots) -> bool {
        if self.allowance == 0 {
            return false;
        }
        self.allowance -= 1;
        self.path.push(spot);
        let free = free & !self.site(spot).takes;
        let finished = match self.site(spot).detour {
            _ if free == 0 => ends & only(spot) != 0,
            _ if free & ends == 0 => false,
            Some(back) if free & only(back) != 0 => self.visit(back, (0, 0), free, ends),
            _ => self.try_moves(spot, heading, free, ends),
        };
        if !finished {
            self.path.pop();
        }
        finished
    }

    fn try_moves(&mut self, spot: Spot, heading: Jump, free: Spots, ends: Spots) -> bool {
        let Site { place, moves, .. } = *self.site(spot);
        let mut choices = [(0, 0, (0, 0)); 8];
        let mut count = 0;
        // A neighbour with one way left is a dead end unless it is visited now.
        let mut cornered: Spots = 0;
        let mut untried = moves & free;
        while untried != 0 {
            let next = untried.trailing_zeros() as Spot;
            untried &= untried - 1;
            let site = *self.site(next);
            let ways = (site.moves & free).count_ones() + u32::from(site.detour.is_some());
            if ways == 0 && free != site.takes {
                return false;
            }
            if ways <= 1 {
                cornered |= only(next);
            }
            let jump = (site.place.0 - place.0, site.place.1 - place.1);
            let straightness = jump.0 * heading.0 + jump.1 * heading.1;
            let rank = 8 * ways as i32 - straightness + self.random.below(self.whim) as i32;
            choices[count] = (rank, next, jump);
            // Sorted as they come: there are eight at most.
            for later in (1..=count).rev() {
                if choices[later] < choices[later - 1] {
                    choices.swap(later, later - 1);
                }
            }
            count += 1;
        }
        let first = self.to_visit_first & free;
        let allowed = !self.barred & if first == 0 { free } else { first };
        choices[..count].iter().any(|&(_, next, jump)| {
            let passed_over = cornered & !self.site(next).takes;
            let ends = match passed_over {
                0 => ends,
                _ => {
                    let dead_end = self.site(passed_over.trailing_zeros() as Spot).takes;
                    if passed_over & !dead_end == 0 { ends & dead_end } else { 0 }
                }
            };
            allowed & only(next) != 0 && self.visit(next, jump, free, ends)
        })
    }
}
