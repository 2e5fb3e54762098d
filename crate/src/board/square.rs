//! Places on a board.

/// A square as one number: `row * cols + col`.
pub type Cell = u32;

/// A step of so many rows down and so many columns to the right.
pub type Jump = (i32, i32);

/// Counted from 0, with row 0 at the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: u32,
    pub col: u32,
}

impl Square {
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// A jump past the top or the left wraps round to a square that is on no board.
    pub fn after(self, (rows, cols): Jump) -> Self {
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }

    pub fn jump_to(self, other: Self) -> Jump {
        (other.row.wrapping_sub(self.row) as i32, other.col.wrapping_sub(self.col) as i32)
    }

    pub fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }

    /// Whether the square has the same chessboard colour as the top left corner.
    pub fn is_even(self) -> bool {
        (self.row ^ self.col) & 1 == 0
    }
}

/// A rectangle of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The top left square.
    pub corner: Square,
    pub rows: u32,
    pub cols: u32,
}

impl Area {
    /// The least area that holds both squares.
    pub fn spanning(a: Square, b: Square) -> Self {
        Self {
            corner: Square::new(a.row.min(b.row), a.col.min(b.col)),
            rows: a.row.abs_diff(b.row) + 1,
            cols: a.col.abs_diff(b.col) + 1,
        }
    }

    pub fn size(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    pub fn contains(self, square: Square) -> bool {
        square.row.wrapping_sub(self.corner.row) < self.rows
            && square.col.wrapping_sub(self.corner.col) < self.cols
    }

    pub fn overlaps(self, other: Self) -> bool {
        let (a, b) = (self.corner, other.corner);
        a.row < b.row + other.rows
            && b.row < a.row + self.rows
            && a.col < b.col + other.cols
            && b.col < a.col + self.cols
    }

    /// Row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let Square { row: top, col: left } = self.corner;
        (top..top + self.rows)
            .flat_map(move |row| (left..left + self.cols).map(move |col| Square::new(row, col)))
    }
}
