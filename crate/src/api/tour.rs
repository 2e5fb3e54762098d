//! `tour` and `checkTour`.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Thrown;
use super::read::{read, read_options};
use super::write::{Cells, Square, write};
use crate::board::{self, Board, Cell, MAX_STORED_SQUARES, Naming};
use crate::proof;
use crate::tour::{self, Answer, FaultKind, Question};

record_with_effort! {
    pub struct TourOptions {
        /// true: the last square must attack the first. Otherwise any tour will do.
        pub closed: Option<bool>,
        pub start: Option<board::Square>,
        /// Another seed gives another tour, where there is one to give.
        pub seed: Option<u64>,
        /// How a reason names squares. The default is "algebraic".
        pub names: Option<Naming>,
    }
}

impl TourOptions {
    pub fn question(&self) -> Question {
        Question {
            closed: self.closed.unwrap_or(false),
            start: self.start,
            seed: self.seed.unwrap_or(0),
        }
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
}

#[derive(Serialize, Tsify)]
pub struct Reason {
    /// "colour", "degree", "disconnected", "cut", "forced", "theorem" or "search".
    kind: &'static str,
    /// One or two sentences that convince a student.
    message: String,
    /// The squares to point at. For "cut": removing them leaves more pieces than a tour could join.
    #[serde(skip_serializing_if = "Option::is_none")]
    squares: Option<Vec<Square>>,
}

impl Reason {
    pub fn new(reason: &proof::Reason, board: &Board, naming: Naming) -> Self {
        let squares: Vec<Square> = reason.squares(board).into_iter().map(Square::from).collect();
        let squares = Some(squares).filter(|squares| !squares.is_empty());
        Self { kind: reason.kind(board), message: reason.explain(board, naming), squares }
    }
}

/// A tour of a board of up to 25 million squares, or the reason why there is none.
#[wasm_bindgen(unchecked_return_type = "TourResult")]
pub fn tour(
    #[wasm_bindgen(unchecked_param_type = "BoardLike")] board: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TourOptions")] options: JsValue,
) -> Thrown {
    let (board, options): (Board, TourOptions) =
        (read(&board, "The board")?, read_options(&options)?);
    board.require_at_most(
        MAX_STORED_SQUARES,
        "lazyTour is for larger boards: a tour that is written out",
    )?;
    let question = options.question();
    write(&match options.run(async |budget| tour::solve(&board, &question, budget).await)?? {
        Answer::Constructed(construction) => TourResult::Found {
            path: Cells::from(&construction),
            closed: construction.is_closed(),
            recipe: Some(construction.recipe().to_string()),
        },
        Answer::Impossible(reason) => TourResult::Impossible {
            reason: Reason::new(&reason, &board, options.names.unwrap_or_default()),
        },
    })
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
