//! `tour`, `longestPath` and `checkTour`.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Thrown;
use super::read::{read, read_options};
use super::write::{Cells, Square, write};
use crate::board::{self, Board, Cell, MAX_STORED_SQUARES, Naming};
use crate::graph::Ends;
use crate::proof;
use crate::tour::textbook::{Method, MoveOrder};
use crate::tour::{self, Answer, FaultKind, Question, Turn};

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
#[serde(tag = "status", rename_all = "lowercase")]
pub enum TourResult {
    /// The start is not repeated.
    Found {
        path: Cells,
        closed: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        recipe: Option<String>,
    },
    /// Proven.
    Impossible { reason: Reason },
    /// A greedy method ran out of moves, or missed `closed` or `end`.
    Stuck { path: Cells },
    /// Neither an answer nor an error: the time limit came first.
    Undecided {
        #[tsify(type = r#""time" | "memory""#)]
        why: &'static str,
    },
}

#[derive(Serialize, Tsify)]
pub struct Reason {
    /// "colour", "degree", "disconnected", "ends", "cut", "forced", "matching", "symmetry",
    /// "theorem" or "search".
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
    pub fn new(reason: &proof::Reason, board: &Board, options: &TourOptions) -> Self {
        let proof::Reason { points, moves, .. } = reason.map(Square::from);
        let message = reason.explain(board, options.question().ends(), options.naming());
        Self { kind: reason.kind(), message, squares: points, moves }
    }
}

/// A tour, or the reason why there is none. A full board with a knight may have 25 million squares,
/// and any other a million.
#[wasm_bindgen(unchecked_return_type = "TourResult")]
pub fn tour(
    #[wasm_bindgen(unchecked_param_type = "BoardLike")] board: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TourOptions")] options: JsValue,
) -> Thrown {
    let (options, board): (TourOptions, Board) =
        (read_options(&options)?, read(&board, "The board")?);
    board.require_at_most(
        MAX_STORED_SQUARES,
        "lazyTour is for larger boards: a tour that is written out",
    )?;
    let question = options.question();
    write(&match options.run(async |budget| tour::solve(&board, &question, budget).await)?? {
        Answer::Constructed(tour) => TourResult::Found {
            path: Cells::from(&tour),
            closed: tour.is_closed(),
            recipe: Some(tour.recipe().to_string()),
        },
        Answer::Found(tour) => {
            TourResult::Found { path: tour.cells().into(), closed: tour.is_closed(), recipe: None }
        }
        Answer::Impossible(reason) => {
            TourResult::Impossible { reason: Reason::new(&reason, &board, &options) }
        }
        Answer::Stuck(path) => TourResult::Stuck { path: path[..].into() },
        Answer::OutOfTime => TourResult::Undecided { why: "time" },
    })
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
pub struct LongestPath {
    /// Empty where no path meets the options.
    path: Cells,
    /// Whether it is proven that none is longer.
    optimal: bool,
}

/// The longest path that the time limit allows to be found, on a board of up to a million squares.
#[wasm_bindgen(js_name = longestPath, unchecked_return_type = "LongestPath")]
pub fn longest_path(
    #[wasm_bindgen(unchecked_param_type = "BoardLike")] board: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PathOptions")] options: JsValue,
) -> Thrown {
    let (options, board): (PathOptions, Board) =
        (read_options(&options)?, read(&board, "The board")?);
    let longest =
        options.run(async |budget| tour::longest_path(&board, options.ends(), budget).await)??;
    write(&LongestPath { path: longest.cells[..].into(), optimal: longest.is_proven })
}

#[derive(Serialize, Tsify)]
pub struct Verdict {
    valid: bool,
    closed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<Problem>,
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

/// A faulty path is a verdict, not an error. A hole counts as off the board.
#[wasm_bindgen(js_name = checkTour, unchecked_return_type = "Verdict")]
pub fn check_tour(
    #[wasm_bindgen(unchecked_param_type = "BoardLike")] board: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] path: JsValue,
) -> Thrown {
    let (board, path): (Board, Vec<Cell>) = (read(&board, "The board")?, read(&path, "path")?);
    let verdict = tour::check(&board, &path);
    let problem = verdict.err().map(|fault| Problem::new(fault, &board, &path, Naming::default()));
    write(&Verdict { valid: verdict.is_ok(), closed: verdict == Ok(true), problem })
}
