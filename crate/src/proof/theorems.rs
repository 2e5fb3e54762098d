//! Which of the knight's rectangles have a tour, and from where, without building their graphs.
//!
//! Closed tours follow Schwenk's theorem (Mathematics Magazine 64, 1991). With at most one end
//! given, whatever is not refuted here is built by [`Construction`](crate::tour::Construction).

use super::{Argument, Reason};
use crate::board::{Board, KnightRectangle, Square};
use crate::graph::Ends;

/// The longest four-wide board whose cut is listed square by square.
const LONGEST_LISTED_CUT: u32 = 2_500;

impl KnightRectangle<'_> {
    pub fn has_closed_tour(self) -> bool {
        let (short, long) = self.sides();
        self.board().square_count().is_multiple_of(2) && (short >= 5 || (short == 3 && long >= 10))
    }

    /// Why it has no such tour. With both ends given, a thin board may have none all the same.
    pub fn refute(self, ends: Ends<Square>) -> Option<Reason> {
        let at = |row: u32, col: u32| self.lengthwise(row, col);
        let ends_on = |square: Square| ends.given().any(|end| end == square);
        let is_exception = match self.sides() {
            (1, 1) => return ends.closed.then(|| Argument::TooSmallToClose.at([])),
            (1, _) | (2, 2) => return Some(Argument::Isolated.at([at(0, 0)])),
            (2, _) => return Some(Argument::Disconnected.at([at(0, 0), at(0, 1)])),
            (3, 3) => return Some(Argument::Isolated.at([at(1, 1)])),
            (3, 5 | 6) | (4, 4) => true,
            (3, 7) => ends_on(at(1, 3)),
            (3, 8) => ends.closed || ends_on(at(1, 2)) || ends_on(at(1, 5)),
            _ => false,
        };
        self.by_ends(ends)
            .or_else(|| self.by_colour(ends))
            .or_else(|| is_exception.then(|| Argument::KnownException.at([])))
            .or_else(|| self.four_wide(ends))
    }

    fn by_ends(self, ends: Ends<Square>) -> Option<Reason> {
        match ends.start.zip(ends.end)? {
            (start, end) if start == end => Some(Argument::SameEnds.at([start])),
            (start, end) => (ends.closed && !self.board().is_move(start, end))
                .then(|| Argument::EndsApart.at([start, end])),
        }
    }

    fn by_colour(self, ends: Ends<Square>) -> Option<Reason> {
        let squares = self.board().square_count();
        let (commoner, rarer) = (squares.div_ceil(2), squares / 2);
        let at_fault: Vec<Square> = match (commoner > rarer, ends.start.zip(ends.end)) {
            (true, _) if ends.closed => {
                return Some(Argument::ColourCounts { commoner, rarer }.at([]));
            }
            (true, _) => ends.given().find(|end| !end.is_even()).into_iter().collect(),
            (false, Some((start, end))) if start.is_even() == end.is_even() => vec![start, end],
            (false, _) => Vec::new(),
        };
        (!at_fault.is_empty()).then(|| Argument::EndColours { commoner, rarer }.at(at_fault))
    }

    /// Without the inner squares of one colour, the outer squares of the other are all cut off.
    fn four_wide(self, ends: Ends<Square>) -> Option<Reason> {
        let board = self.board();
        let is_inner = |square: &Square| is_inner(board, *square);
        let colour = if ends.closed { true } else { ends.given().find(is_inner)?.is_even() };
        let listed = if self.sides().1 <= LONGEST_LISTED_CUT { usize::MAX } else { 0 };
        let cut = board
            .squares()
            .filter(|square| is_inner(square) && square.is_even() == colour)
            .take(listed);
        (board.rows() == 4 || board.cols() == 4).then(|| Argument::FourWide.at(cut))
    }
}

/// On a board with a side of 4, whether the square is on one of the two middle lines.
pub(super) fn is_inner(board: &Board, square: Square) -> bool {
    matches!(if board.rows() == 4 { square.row } else { square.col }, 1 | 2)
}
