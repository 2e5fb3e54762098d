//! The tour question and its refusals, as the package and the page both put them.

use serde::Serialize;
use tsify::Tsify;
use turagapada::board::{self, Board, Cell, Naming};
use turagapada::graph::Ends;
use turagapada::proof;
use turagapada::tour::textbook::{Method, MoveOrder};
use turagapada::tour::{self, FaultKind, Question, Turn};

use crate::write::Square;

record_with_effort! {
    pub struct TourOptions {
        /// true: the last square must attack the first. Otherwise any tour will do.
        pub closed: Option<bool>,
        pub start: Option<board::Square>,
        pub end: Option<board::Square>,
        /// Another seed gives another tour, where there is one to give.
        pub seed: Option<u64>,
        /// A closed tour whose drawing this turn of the board leaves unchanged. Implies `closed`.
        pub symmetry: Option<Turn>,
        /// "auto" (default) is complete: given time, it ends in "found" or "impossible". The others
        /// are the textbook methods.
        pub method: Option<Method>,
        /// For the textbook methods: the order in which jumps are tried, and so ties are broken.
        pub move_order: Option<MoveOrder>,
        /// How a reason names squares. The default is "algebraic".
        pub names: Option<Naming>,
    }
}

impl TourOptions {
    pub fn question(&self) -> Question {
        Question {
            ends: Ends { closed: self.closed.unwrap_or(false), start: self.start, end: self.end },
            seed: self.seed.unwrap_or(0),
            symmetry: self.symmetry,
            method: self.method.unwrap_or_default(),
            move_order: self.move_order.clone(),
        }
    }

    pub fn naming(&self) -> Naming {
        self.names.unwrap_or_default()
    }
}

#[derive(Serialize, Tsify)]
pub struct Reason {
    /// "colour", "degree", "disconnected", "ends", "cut", "forced", "matching", "symmetry",
    /// "theorem", "search" or "verses".
    kind: &'static str,
    /// One or two sentences that convince a student.
    message: String,
    /// The squares to point at. For "cut": removing them leaves more pieces than a tour could join.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    squares: Vec<Square>,
    /// For "forced": the moves that any tour must make, in the order in which they follow.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    moves: Vec<[Square; 2]>,
}

impl Reason {
    pub fn in_words(kind: &'static str, message: String) -> Self {
        Self { kind, message, squares: Vec::new(), moves: Vec::new() }
    }

    pub fn new(reason: &proof::Reason, board: &Board, options: &TourOptions) -> Self {
        let proof::Reason { points, moves, .. } = reason.map(Square::from);
        let message = reason.explain(board, options.question().ends(), options.naming());
        Self { kind: reason.kind(), message, squares: points, moves }
    }
}

record_with_effort! {
    pub struct PathOptions {
        /// true: the last square must attack the first.
        pub closed: Option<bool>,
        pub start: Option<board::Square>,
        pub end: Option<board::Square>,
    }
}

impl PathOptions {
    pub fn ends(&self) -> Ends<board::Square> {
        Ends { closed: self.closed.unwrap_or(false), start: self.start, end: self.end }
    }
}

#[derive(Serialize, Tsify)]
pub struct Problem {
    #[tsify(type = r#""jump" | "revisit" | "off-board" | "incomplete""#)]
    kind: &'static str,
    /// Indexes the first entry at fault; for a path that stops short it is `path.length`.
    step: usize,
    message: String,
}

impl Problem {
    pub fn new(fault: tour::Fault, board: &Board, path: &[Cell], naming: Naming) -> Self {
        let kind = match fault.kind {
            FaultKind::Jump => "jump",
            FaultKind::Revisit => "revisit",
            FaultKind::OffBoard => "off-board",
            FaultKind::Incomplete => "incomplete",
        };
        Self { kind, step: fault.step, message: fault.explain(board, path, naming) }
    }
}
