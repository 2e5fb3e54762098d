//! Laying a block on the board, turned or reflected.

use crate::board::{Area, Jump, Square};

/// A rectangle with rows and columns of its own, and where they lie on the board.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// Where its row 0, column 0 lies.
    pub origin: Square,
    /// The board's jump from one of its rows to the next.
    pub down: Jump,
    /// The board's jump from one of its columns to the next.
    pub right: Jump,
    pub rows: u32,
    pub cols: u32,
}

impl Frame {
    /// The whole board, with the long side along the frame's rows.
    pub fn lengthwise(rows: u32, cols: u32) -> Self {
        let upright = Self { origin: Square::default(), down: (1, 0), right: (0, 1), rows, cols };
        if rows <= cols { upright } else { upright.transposed() }
    }

    pub fn size(&self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    pub fn square(&self, (row, col): (i32, i32)) -> Square {
        let (down, right) = (self.down, self.right);
        self.origin.after((row * down.0 + col * right.0, row * down.1 + col * right.1))
    }

    /// The inverse of [`square`](Self::square).
    pub fn place(&self, square: Square) -> (u32, u32) {
        let (rows, cols) = self.origin.jump_to(square);
        let along = |axis: Jump| (rows * axis.0 + cols * axis.1) as u32;
        (along(self.down), along(self.right))
    }

    pub fn area(&self) -> Area {
        Area::spanning(self.origin, self.square((self.rows as i32 - 1, self.cols as i32 - 1)))
    }

    pub fn transposed(self) -> Self {
        Self { down: self.right, right: self.down, rows: self.cols, cols: self.rows, ..self }
    }

    /// The same squares, with the columns in reverse order.
    pub fn mirrored(self) -> Self {
        let origin = self.square((0, self.cols as i32 - 1));
        Self { origin, right: (-self.right.0, -self.right.1), ..self }
    }

    /// The same squares, with the rows in reverse order.
    pub fn upside_down(self) -> Self {
        self.transposed().mirrored().transposed()
    }

    /// The first `cols` columns, and the rest.
    pub fn split_cols(self, cols: u32) -> (Self, Self) {
        let rest = Self { origin: self.square((0, cols as i32)), cols: self.cols - cols, ..self };
        (Self { cols, ..self }, rest)
    }

    /// The first `rows` rows, and the rest.
    pub fn split_rows(self, rows: u32) -> (Self, Self) {
        let (first, rest) = self.transposed().split_cols(rows);
        (first.transposed(), rest.transposed())
    }
}
