//! Boards with both sides from 12 up: blocks strung along a Hilbert curve.
//!
//! The board is cut into two halves, and the tour goes along one and back along the other. A
//! *region* is entered at the left end of its first row and left at the right end. It splits into
//! two or three smaller regions, as in Hilbert's curve, until each is a block of 6 to 12 squares a
//! side. A region's steps are as many as its squares, so finding a step or a square is one descent.
//!
//! The knight changes colour at every move, so the colour of each step is known in advance. Where
//! two blocks meet at a corner there is a crossing for either colour, and the right one is taken.
//! Every cut leaves an even first part, so an odd region holds exactly one odd block, whose corners
//! have the colour of the region's own: the knight arrives there on the colour that it needs.

use super::block::Block;
use super::frame::Frame;
use super::leg::{Leg, Visitor};
use super::puzzle::{Finish, Puzzle, Spot};
use crate::board::Square;
use crate::random::Random;

/// The shortest side that can be cut in two.
pub const LEAST_SIDE: u32 = 12;
/// Long sides are cut at multiples of this, so that nearly every block is 8×8.
const GRAIN: u32 = 16;

/// The side through which a region is entered or left, always beside an end of its first row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gate {
    Top,
    Flank,
}

impl Gate {
    fn transposed(self) -> Self {
        if self == Self::Top { Self::Flank } else { Self::Top }
    }

    /// The place at this distance from the gate's side, and this far along it from the corner.
    fn place(self, (depth, along): (u32, u32)) -> (u32, u32) {
        if self == Self::Top { (depth, along) } else { (along, depth) }
    }
}

#[derive(Clone, Copy)]
struct Region {
    frame: Frame,
    entry: Gate,
    exit: Gate,
}

impl Region {
    fn is_block(&self) -> bool {
        self.frame.cols < LEAST_SIDE
    }

    /// Calls `each` with the two or three parts, in the order of the tour.
    fn split(self, seed: u64, mut each: impl FnMut(Self)) {
        let Self { frame, entry, exit } = self;
        let Frame { rows, cols, .. } = frame;
        let is_long = cols >= 2 * LEAST_SIDE && (rows < 2 * LEAST_SIDE || 2 * cols > 3 * rows);
        if rows < LEAST_SIDE || is_long {
            let (left, right) = frame.split_cols(cut(cols, seed));
            each(Self { frame: left, entry, exit: Gate::Flank });
            each(Self { frame: right, entry: Gate::Flank, exit });
        } else {
            let (near, far) = frame.split_rows(cut(rows, seed));
            let (left, right) = near.split_cols(cut(cols, seed));
            let (down, up) = (left.transposed(), right.mirrored().upside_down().transposed());
            each(Self { frame: down, entry: entry.transposed(), exit: Gate::Flank });
            each(Self { frame: far, entry: Gate::Top, exit: Gate::Top });
            each(Self { frame: up, entry: Gate::Flank, exit: exit.transposed() });
        }
    }
}

/// An even length near half of `side`. Seeds other than 0 move long cuts, which shows from afar.
fn cut(side: u32, seed: u64) -> u32 {
    if side < 2 * GRAIN {
        return (side + 1) / 4 * 2;
    }
    let grains = side / GRAIN;
    let leeway = if seed == 0 { 0 } else { grains / 8 };
    let shift = match leeway {
        0 => 0,
        _ => Random::new(seed ^ u64::from(side) << 32).below(2 * leeway as usize + 1) as u32,
    };
    (grains / 2 - leeway + shift) * GRAIN
}

pub struct Curve {
    halves: [Region; 2],
    seed: u64,
    /// On an odd board: where the open tour starts, and the steps before that block on the curve.
    opening: Option<(Square, u64)>,
    /// Whether blocks are left by their corners and entered next to them, or the other way round.
    leaves_by_corners: bool,
}

impl Curve {
    /// A closed tour, or with `open_from` an open one from that square of an odd board.
    pub fn new(board: Frame, seed: u64, open_from: Option<Square>) -> Self {
        // Equal halves make a tour with half-turn symmetry. Otherwise the first half is the odd one.
        let rows = if board.rows.is_multiple_of(2) { board.rows / 2 } else { (board.rows / 2) | 1 };
        let (upper, lower) = board.split_rows(rows);
        let half = |frame| Region { frame, entry: Gate::Top, exit: Gate::Top };
        let halves = [half(upper.upside_down()), half(lower.mirrored())];
        let mut curve = Self { halves, seed, opening: None, leaves_by_corners: true };
        if let Some(start) = open_from {
            let (region, offset) = curve.block_at(start);
            curve.opening = Some((start, offset));
            curve.leaves_by_corners = region.frame.place(start) != (0, region.frame.cols - 1);
        }
        curve
    }

    pub fn traverse(&self, visitor: &mut impl Visitor) {
        self.descend(self.halves[0], 0, visitor);
        self.descend(self.halves[1], self.halves[0].frame.size(), visitor);
    }

    fn descend(&self, region: Region, mut offset: u64, visitor: &mut impl Visitor) {
        let frame = region.frame;
        if !visitor.wants(offset..offset + frame.size(), frame.area()) {
            return;
        }
        if region.is_block() {
            let block = Block::solving(self.puzzle(region, offset), self.seed);
            return visitor.visit(&Leg {
                span: 0..block.len(),
                block: &block,
                frame,
                backwards: false,
                offset,
            });
        }
        region.split(self.seed, |part| {
            self.descend(part, offset, visitor);
            offset += part.frame.size();
        });
    }

    /// The block that holds a square, and the steps before it on the curve.
    fn block_at(&self, square: Square) -> (Region, u64) {
        let [first, second] = self.halves;
        let holds = |region: Region| region.frame.area().contains(square);
        let mut found = if holds(first) { (first, 0) } else { (second, first.frame.size()) };
        while !found.0.is_block() {
            let (region, mut offset) = found;
            region.split(self.seed, |part| {
                if holds(part) {
                    found = (part, offset);
                }
                offset += part.frame.size();
            });
        }
        found
    }

    fn puzzle(&self, Region { frame, entry, exit }: Region, offset: u64) -> Puzzle {
        let opening = self.opening.map_or(0, |(_, opening)| opening);
        // Only an odd board has an opening, so going once round it changes the parity.
        let is_odd_step = |offset: u64| ((offset ^ opening) % 2 == 1) ^ (offset < opening);
        let is_even = |offset: u64| self.halves[0].frame.origin.is_even() ^ is_odd_step(offset);
        let spot = |(row, col): (u32, u32)| (row * frame.cols + col) as Spot;
        // Each pair is a knight's move across the seam: (0,0) to (1,1), and (1,0) to (0,1).
        let (out, back_in) =
            if self.leaves_by_corners { ((0, 0), (1, 1)) } else { ((1, 1), (0, 0)) };

        let on_corner_colour = frame.origin.is_even() == is_even(offset);
        let from = match self.opening {
            Some((start, _)) if offset == opening => frame.place(start),
            _ => entry.place(if on_corner_colour { back_in } else { (0, 1) }),
        };
        let on_corner_colour =
            frame.mirrored().origin.is_even() == is_even(offset + frame.size() - 1);
        let (row, col) = exit.place(if on_corner_colour { out } else { (1, 0) });
        Puzzle::new(
            frame.rows,
            frame.cols,
            spot(from),
            Finish::At(spot((row, frame.cols - 1 - col))),
        )
    }
}
