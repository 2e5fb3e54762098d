//! Proofs that no tour exists, and their wording.

use crate::board::{Board, Naming, Square};
use crate::prose::{counted, figure, listed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// One square cannot make a closed tour.
    TooSmallToClose,
    /// This square has no move at all.
    Isolated(Square),
    /// No sequence of moves joins these two squares.
    Disconnected(Square, Square),
    /// A closed tour alternates colours, and an odd board has more dark squares than light.
    OddBoard,
    /// On an odd board a tour starts and ends on dark, and this start is light.
    LightStart(Square),
    /// Without these squares the board falls into more pieces than a tour could join.
    Cut { removed: Vec<Square>, pieces: u32, closed: bool },
    /// On a board four squares wide, a tour starts and ends on the two outer lines.
    FourWide { inner_start: Option<Square> },
    /// These squares' only moves make a loop that leaves the others out.
    ShortLoop(Vec<Square>),
    /// Every path was tried, in this many moves.
    Search { moves: u64 },
}

/// Longer lists are for pointing at, not for reading.
const MOST_SQUARES_NAMED: usize = 6;
/// The longest four-wide board whose cut is listed square by square.
const LONGEST_LISTED_CUT: u32 = 100_000;

impl Reason {
    /// One word for the sort of argument.
    pub fn kind(&self, board: &Board) -> &'static str {
        match self {
            Self::TooSmallToClose | Self::Isolated(_) => "degree",
            Self::Disconnected(..) => "disconnected",
            Self::OddBoard | Self::LightStart(_) => "colour",
            Self::FourWide { .. } if board.rows().max(board.cols()) > LONGEST_LISTED_CUT => {
                "theorem"
            }
            Self::Cut { .. } | Self::FourWide { .. } => "cut",
            Self::ShortLoop(_) => "forced",
            Self::Search { .. } => "search",
        }
    }

    /// The squares to point at.
    pub fn squares(&self, board: &Board) -> Vec<Square> {
        match self {
            Self::Isolated(square) | Self::LightStart(square) => vec![*square],
            Self::Disconnected(one, other) => vec![*one, *other],
            Self::Cut { removed: squares, .. } | Self::ShortLoop(squares) => squares.clone(),
            Self::FourWide { inner_start } if self.kind(board) == "cut" => {
                let colour = inner_start.is_none_or(Square::is_even);
                let inner = |square: &Square| super::rectangle::is_inner(board, *square);
                board.squares().filter(inner).filter(|square| square.is_even() == colour).collect()
            }
            _ => Vec::new(),
        }
    }

    /// One or two sentences that convince a student.
    pub fn explain(&self, board: &Board, naming: Naming) -> String {
        let name = |square: &Square| naming.name(board, *square);
        let names = |squares: &[Square]| match squares.len() {
            ..=MOST_SQUARES_NAMED => listed(&squares.iter().map(name).collect::<Vec<_>>()),
            count => format!("the {} marked squares", figure(count)),
        };
        let piece = board.leaper().name();
        let (dark, light) =
            (figure(board.square_count().div_ceil(2)), figure(board.square_count() / 2));
        match self {
            Self::TooSmallToClose => {
                format!(
                    "A closed tour ends one move from its start, and here the {piece} has no move."
                )
            }
            Self::Isolated(square) => {
                format!(
                    "The {piece} has no move to or from {}, so no path can include it.",
                    name(square)
                )
            }
            Self::Disconnected(one, other) => format!(
                "The board falls into separate pieces: no moves lead the {piece} from {} to {}.",
                name(one),
                name(other)
            ),
            Self::OddBoard => format!(
                "The {piece} changes colour at every move, so a closed tour has as many dark squares \
                 as light ones. This board has {dark} dark and {light} light."
            ),
            Self::LightStart(start) => format!(
                "The {piece} changes colour at every move, and the board has {dark} dark squares but \
                 only {light} light. So a tour must start and end on dark, and {} is light.",
                name(start)
            ),
            Self::Cut { removed, pieces, closed } => format!(
                "Take away {} and the rest falls into {pieces} pieces with no move between them. \
                 Taking {} out of a {} leaves at most {}.",
                names(removed),
                counted(removed.len(), "square"),
                if *closed { "closed tour" } else { "tour" },
                counted(removed.len() + usize::from(!closed), "piece"),
            ),
            Self::FourWide { inner_start } => {
                let lines = if board.rows() == 4 { "rows" } else { "columns" };
                let tour = match inner_start {
                    Some(start) => format!("a tour from the inner square {}", name(start)),
                    None => "a closed tour".into(),
                };
                format!(
                    "The two outer {lines} hold half the squares and lead only to the inner {lines}, so \
                     {tour} would be on an outer square at every second step. Every second step has \
                     the same colour, but the outer {lines} have both."
                )
            }
            Self::ShortLoop(squares) => format!(
                "A tour must start and end on dark, the commoner colour, so it passes through {} and \
                 {} by their only two moves. Those close a loop with {} and {}, leaving the rest out.",
                name(&squares[0]),
                name(&squares[2]),
                name(&squares[1]),
                name(&squares[3])
            ),
            Self::Search { moves } => format!(
                "A search tried every path that the {piece} can take, {} in all, and none is such a tour.",
                counted(*moves, "move")
            ),
        }
    }
}
