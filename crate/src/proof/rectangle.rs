//! Which full rectangles have a knight's tour, and from where.
//!
//! Closed tours follow Schwenk's theorem (Mathematics Magazine 64, 1991). Whatever is not refuted
//! here is built by [`Construction`](crate::tour::Construction), so the two halves prove each other.

use super::Reason;
use crate::board::{Board, Square};

/// For a plain board.
pub fn has_closed_tour(board: &Board) -> bool {
    let (short, long) = sides(board);
    board.square_count().is_multiple_of(2) && (short >= 5 || (short == 3 && long >= 10))
}

/// Why a plain board has no such tour, or `None` if it has one.
pub fn refute(board: &Board, closed: bool, start: Option<Square>) -> Option<Reason> {
    // Places are given for the board lying on its long side.
    let turn =
        |square: Square| if board.rows() <= board.cols() { square } else { square.transposed() };
    let at = |row: u32, col: u32| turn(Square::new(row, col));
    let is_odd = board.square_count() % 2 == 1;
    let starts_on = |places: &[Square]| start.is_some_and(|start| places.contains(&start));
    let inner_start = start.filter(|&start| is_inner(board, start));
    let search = || Some(search(board, closed, start));
    match sides(board) {
        (1, 1) => closed.then_some(Reason::TooSmallToClose),
        (1, _) | (2, 2) => Some(Reason::Isolated(at(0, 0))),
        (2, _) => Some(Reason::Disconnected(at(0, 0), at(0, 1))),
        (3, 3) => Some(Reason::Isolated(at(1, 1))),
        _ if is_odd && closed => Some(Reason::OddBoard),
        _ if is_odd && start.is_some_and(|start| !start.is_even()) => start.map(Reason::LightStart),
        (3, 5) => Some(Reason::ShortLoop(vec![at(1, 0), at(0, 2), at(1, 4), at(2, 2)])),
        (4, 4) => {
            let removed = vec![at(1, 1), at(1, 2), at(2, 1), at(2, 2)];
            Some(Reason::Cut { removed, pieces: 6, closed })
        }
        (4, _) | (3, 4) if closed => Some(Reason::FourWide { inner_start: None }),
        (4, _) | (3, 4) => inner_start.map(|_| Reason::FourWide { inner_start }),
        (3, 6) if closed => {
            Some(Reason::Cut { removed: vec![at(0, 2), at(2, 2)], pieces: 3, closed })
        }
        (3, 6) => search(),
        (3, 7) if starts_on(&[at(1, 3)]) => search(),
        (3, 8) if closed || starts_on(&[at(1, 2), at(1, 5)]) => search(),
        _ => None,
    }
}

/// On a board with a side of 4, whether the square is on one of the two middle lines.
pub(super) fn is_inner(board: &Board, square: Square) -> bool {
    matches!(if board.rows() == 4 { square.row } else { square.col }, 1 | 2)
}

fn sides(board: &Board) -> (u32, u32) {
    (board.rows().min(board.cols()), board.rows().max(board.cols()))
}

/// The few tiny boards with no short argument are searched in full, to say how large that was.
fn search(board: &Board, closed: bool, start: Option<Square>) -> Reason {
    fn moves_beyond(board: &Board, square: Square, visited: u32) -> u64 {
        let visited = visited | 1 << board.cell(square);
        let onward = board.moves_from(square).filter(|&next| visited & 1 << board.cell(next) == 0);
        onward.map(|next| 1 + moves_beyond(board, next, visited)).sum()
    }
    let start = if closed { Some(Square::default()) } else { start };
    let starts = board.squares().filter(|&square| start.is_none_or(|start| start == square));
    Reason::Search { moves: starts.map(|square| moves_beyond(board, square, 0)).sum() }
}
