//! The three ways in which people name squares.

use super::{Board, Square};
use crate::error::{Result, invalid};
use crate::message::quoted;

keyword_enum! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Naming {
        /// As in chess: files a…z, aa…, and ranks from 1 at the bottom.
        #[default]
        Algebraic = "algebraic",
        /// (row, col), from 0 at the top left.
        Coordinates = "coordinates",
        /// From 1, row by row.
        Numbers = "numbers",
    }
}

impl Naming {
    /// The way in which a name seems to be written.
    fn of(name: &str) -> Self {
        match name.trim() {
            name if name.contains(',') => Self::Coordinates,
            name if name.starts_with(|c: char| c.is_ascii_digit()) => Self::Numbers,
            _ => Self::Algebraic,
        }
    }

    /// The name of a square within the board's rectangle.
    pub fn name(self, board: &Board, Square { row, col }: Square) -> String {
        match self {
            Self::Algebraic => format!("{}{}", file_letters(col), board.rows - row),
            Self::Coordinates => format!("({row}, {col})"),
            Self::Numbers => {
                (u64::from(row) * u64::from(board.cols) + u64::from(col) + 1).to_string()
            }
        }
    }
}

/// Column 0 is "a", and column 26 is "aa".
pub fn file_letters(col: u32) -> String {
    let last = char::from(b'a' + (col % 26) as u8);
    let mut letters = if col < 26 { String::new() } else { file_letters(col / 26 - 1) };
    letters.push(last);
    letters
}

impl Board {
    /// Reads a square's name in any [`Naming`]. The square may be a hole.
    ///
    /// ```
    /// use turagapada::{Board, Square};
    ///
    /// let board = Board::new(8, 8)?;
    /// for name in ["a1", "(7, 0)", "57"] {
    ///     assert_eq!(board.square_named(name)?, Square::new(7, 0));
    /// }
    /// # Ok::<(), turagapada::Error>(())
    /// ```
    pub fn square_named(&self, name: &str) -> Result<Square> {
        self.read_name(name.trim()).filter(|&square| self.area().contains(square)).ok_or_else(
            || {
                let (bottom, right) = (self.rows - 1, self.cols - 1);
                let (naming, first, last) = match Naming::of(name) {
                    Naming::Algebraic => (Naming::Algebraic, (bottom, 0), (0, right)),
                    by_rows => (by_rows, (0, 0), (bottom, right)),
                };
                let [first, last] =
                    [first, last].map(|(row, col)| naming.name(self, Square::new(row, col)));
                invalid!(
                    "{} is no square of the {self} board, which runs from {first} to {last}.",
                    quoted(name)
                )
            },
        )
    }

    fn read_name(&self, name: &str) -> Option<Square> {
        if let Some((row, col)) = name.trim_matches(['(', ')', '[', ']']).split_once(',') {
            return Some(Square::new(row.trim().parse().ok()?, col.trim().parse().ok()?));
        }
        let (letters, digits) =
            name.split_at_checked(name.find(|c: char| !c.is_ascii_alphabetic())?)?;
        if !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return None;
        }
        if letters.is_empty() {
            let (cell, cols) = (digits.parse::<u64>().ok()?.checked_sub(1)?, u64::from(self.cols));
            return Some(Square::new((cell / cols).try_into().ok()?, (cell % cols) as u32));
        }
        let file = letters.bytes().try_fold(0u32, |file, letter| {
            file.checked_mul(26)?.checked_add(u32::from(letter.to_ascii_lowercase() - b'a') + 1)
        })?;
        Some(Square::new(self.rows.checked_sub(digits.parse().ok()?)?, file - 1))
    }
}
