//! Boards: a rectangle, its holes, its surface, and the leaper that moves on it.

mod degrees;
mod knight_rectangle;
mod leaper;
mod moves;
mod naming;
mod offset;
mod placed_graph;
mod samples;
mod square;
mod surface;
mod symmetry;

use std::fmt;

use fixedbitset::FixedBitSet;

pub use knight_rectangle::KnightRectangle;
pub use leaper::{Leaper, MAX_LEAP};
pub use naming::{Naming, file_letters};
pub use offset::{MAX_OFFSET, Offset};
pub use placed_graph::{MAX_GRAPH_SQUARES, PlacedGraph};
pub use samples::Samples;
pub use square::{Area, Cell, Jump, Square};
pub use surface::Surface;
pub use symmetry::{Symmetry, Turn};

#[allow(deprecated)]
pub use crate::compat::MoveGraph;
use crate::error::{Result, invalid, limit};
use crate::message::figure;

/// The longest side, but for thin boards of at most [`MAX_STORED_SQUARES`].
pub const MAX_SIDE: u32 = 1_000_000;
/// The largest board for which something is written out square by square.
pub const MAX_STORED_SQUARES: u64 = 25_000_000;

/// A board with at least one square.
///
/// ```
/// use turagapada::{Board, Square};
///
/// let ring = Board::new(3, 3)?.with_holes([Square::new(1, 1)])?;
/// assert_eq!((ring.square_count(), ring.move_count()), (8, 8));
/// # Ok::<(), turagapada::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: u32,
    cols: u32,
    leaper: Leaper,
    surface: Surface,
    /// By cell; of length 0 on a full board, which may be far too large for a bit a square.
    holes: FixedBitSet,
    hole_count: u64,
}

impl Board {
    /// A full flat board, with a knight.
    pub fn new(rows: u32, cols: u32) -> Result<Self> {
        let board = Self {
            rows,
            cols,
            leaper: Leaper::KNIGHT,
            surface: Surface::Flat,
            holes: FixedBitSet::new(),
            hole_count: 0,
        };
        if rows == 0 || cols == 0 {
            return Err(invalid!("A board needs at least one row and one column, not {board}."));
        }
        if rows.max(cols) > MAX_SIDE && board.area().size() > MAX_STORED_SQUARES {
            return Err(limit!("{board} is too large: a side may be up to {}.", figure(MAX_SIDE)));
        }
        Ok(board)
    }

    pub fn with_leaper(self, leaper: Leaper) -> Self {
        Self { leaper, ..self }
    }

    /// Refuses any but a flat board that is too large to search, since no formula covers it.
    pub fn with_surface(self, surface: Surface) -> Result<Self> {
        if surface != Surface::Flat {
            self.require_at_most(MAX_GRAPH_SQUARES, "A board whose edges are joined")?;
        }
        Ok(Self { surface, ..self })
    }

    /// The same board with these squares taken out as well.
    pub fn with_holes(mut self, holes: impl IntoIterator<Item = Square>) -> Result<Self> {
        for hole in holes {
            if self.is_full() {
                self.require_at_most(MAX_GRAPH_SQUARES, "A board with holes")?;
                self.holes.grow(self.area().size() as usize);
            }
            self.require_inside(hole, "The hole")?;
            let was_a_hole = self.holes.put(self.cell(hole) as usize);
            self.hole_count += u64::from(!was_a_hole);
        }
        if self.square_count() == 0 {
            return Err(invalid!("Every square of this {self} board is a hole."));
        }
        Ok(self)
    }

    /// The squares within an area of the board, as a board of their own. A smaller area is flat.
    pub fn part(&self, area: Area) -> Result<Self> {
        if area == self.area() {
            return Ok(self.clone());
        }
        let within =
            |hole: Square| Square::new(hole.row - area.corner.row, hole.col - area.corner.col);
        let holes = self.holes().filter(|&hole| area.contains(hole)).map(within);
        Self::new(area.rows, area.cols)?.with_leaper(self.leaper).with_holes(holes)
    }

    pub fn rows(&self) -> u32 {
        self.rows
    }

    pub fn cols(&self) -> u32 {
        self.cols
    }

    pub fn leaper(&self) -> &Leaper {
        &self.leaper
    }

    pub fn surface(&self) -> Surface {
        self.surface
    }

    #[inline(always)]
    pub fn is_flat(&self) -> bool {
        self.surface == Surface::Flat
    }

    /// The whole rectangle, holes included.
    pub fn area(&self) -> Area {
        Area { corner: Square::default(), rows: self.rows, cols: self.cols }
    }

    /// The least area that holds every square.
    pub fn bounds(&self) -> Area {
        let corner = |pick: fn(u32, u32) -> u32| {
            let each = |a: Square, b: Square| Square::new(pick(a.row, b.row), pick(a.col, b.col));
            self.squares().reduce(each).unwrap_or_default()
        };
        if self.is_full() {
            self.area()
        } else {
            Area::spanning(corner(u32::min), corner(u32::max))
        }
    }

    /// The squares that are not holes.
    pub fn square_count(&self) -> u64 {
        self.area().size() - self.hole_count
    }

    pub fn is_full(&self) -> bool {
        self.hole_count == 0
    }

    /// Whether the square is on the board and not a hole.
    pub fn has(&self, square: Square) -> bool {
        self.area().contains(square) && !self.is_hole(square)
    }

    /// For a square within the rectangle.
    #[inline]
    pub(crate) fn is_hole(&self, square: Square) -> bool {
        !self.is_full() && self.holes.contains(self.cell(square) as usize)
    }

    /// As in chess, the bottom left corner is dark.
    pub fn is_dark(&self, square: Square) -> bool {
        square.is_even() == (self.rows % 2 == 1)
    }

    /// Meaningful on boards whose cells fit 32 bits.
    pub fn cell(&self, square: Square) -> Cell {
        square.row.wrapping_mul(self.cols).wrapping_add(square.col)
    }

    pub fn square(&self, cell: Cell) -> Square {
        Square::new(cell / self.cols, cell % self.cols)
    }

    /// The squares that are not holes, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.area().squares().filter(|&square| self.has(square))
    }

    /// Row by row.
    pub fn holes(&self) -> impl Iterator<Item = Square> {
        self.holes.ones().map(|cell| self.square(cell as Cell))
    }

    /// Refuses a square that is off the board or a hole. `role` begins the message: "The start".
    pub fn require_square(&self, square: Square, role: &str) -> Result<Square> {
        self.require_inside(square, role)?;
        if !self.has(square) {
            return Err(invalid!("{role} [{}, {}] is a hole.", square.row, square.col));
        }
        Ok(square)
    }

    /// As [`require_square`](Self::require_square), for a person who names squares in this way.
    pub fn require_named(&self, square: Square, role: &str, naming: Naming) -> Result<()> {
        self.require_inside(square, role)?;
        if !self.has(square) {
            return Err(invalid!("{role} {} is a hole.", naming.name(self, square)));
        }
        Ok(())
    }

    /// Refuses a board of more than `most` squares, holes included. `what` begins the message.
    pub fn require_at_most(&self, most: u64, what: &str) -> Result<()> {
        if self.area().size() > most {
            let (most, size) = (figure(most), figure(self.area().size()));
            return Err(limit!("{what} may have up to {most} squares, and {self} has {size}."));
        }
        Ok(())
    }

    fn require_inside(&self, square: Square, role: &str) -> Result<()> {
        if !self.area().contains(square) {
            return Err(invalid!(
                "{role} [{}, {}] is off the {self} board, whose rows and columns count from 0.",
                square.row,
                square.col
            ));
        }
        Ok(())
    }
}

/// The size, rows first: "8×8".
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}×{}", self.rows, self.cols)
    }
}
