//! What the page shows for a tour question.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::patch::{Patch, Trail};
use crate::api::Thrown;
use crate::api::effort::Task;
use crate::api::read::read;
use crate::api::tour::{Problem, Reason, TourOptions};
use crate::api::write::{Cells, Square, write};
use crate::board::{Board, Cell, Naming};
use crate::format::link::MOST_SPELT_SQUARES;
use crate::tour::{self, Answer, Construction, Recipe};
use crate::walk::Walk;

sparse_result! {
    Finding {
        /// The board's squares and moves.
        counts: [u64; 2],
        /// Why there is no tour.
        reason: Reason,
        /// The tour, or the path that was given in place of one.
        route: Route,
        /// What keeps that path from being a tour.
        problem: Problem,
    }
}

/// A sequence of at least one square, ready to draw.
#[derive(Serialize, Tsify)]
pub struct Route {
    #[tsify(type = "Trail")]
    trail: WrittenTrail,
    length: u64,
    closed: bool,
    first: Square,
    last: Square,
    overview: Patch,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum WrittenTrail {
    Path(Cells),
    Recipe(String),
}

impl Route {
    /// As far as the cells stay within the board's rectangle.
    pub fn listed(board: &Board, cells: &[Cell], closed: bool) -> Option<Self> {
        let inside =
            cells.iter().take_while(|&&cell| u64::from(cell) < board.area().size()).count();
        let drawn = &cells[..inside];
        Some(Self {
            first: board.square(*drawn.first()?).into(),
            last: board.square(*drawn.last()?).into(),
            trail: WrittenTrail::Path(cells.into()),
            length: inside as u64,
            closed,
            overview: Patch::overview(board, &Walk::Listed(drawn)),
        })
    }

    fn constructed(board: &Board, tour: &Construction) -> Option<Self> {
        if tour.length() <= MOST_SPELT_SQUARES as u64 {
            return Self::listed(board, &tour.cells(), tour.is_closed());
        }
        Some(Self {
            trail: WrittenTrail::Recipe(tour.recipe().to_string()),
            length: tour.length(),
            closed: tour.is_closed(),
            first: tour.square_at(0).into(),
            last: tour.square_at(tour.length() - 1).into(),
            overview: Patch::overview(board, &Walk::Constructed(tour)),
        })
    }
}

impl Finding {
    fn new(board: &Board, route: Option<Route>) -> Self {
        Self {
            counts: [board.square_count(), board.move_count()],
            route,
            reason: None,
            problem: None,
        }
    }

    /// A trail as it is, but that a closed tour is renumbered from the start.
    fn of_trail(board: &Board, trail: Trail, options: &TourOptions) -> Thrown<Self> {
        if let Some(recipe) = trail.recipe {
            let mut tour = Construction::from_recipe(board, recipe)?;
            if let Some(start) = options.start.filter(|_| tour.is_closed()) {
                tour = Construction::from_recipe(board, Recipe { start, ..recipe })?;
            }
            return Ok(Self::new(board, Route::constructed(board, &tour)));
        }
        let mut cells = trail.path.unwrap_or_default();
        let verdict = tour::check(board, &cells);
        if let (Ok(true), Some(start)) = (verdict, options.start) {
            let first = cells.iter().position(|&cell| cell == board.cell(start));
            cells.rotate_left(first.unwrap_or(0));
        }
        let naming: Naming = options.names.unwrap_or_default();
        let problem = verdict.err().map(|fault| Problem::new(fault, board, &cells, naming));
        Ok(Self { problem, ..Self::new(board, Route::listed(board, &cells, verdict == Ok(true))) })
    }
}

/// Answers the question, unless a trail is given as its answer.
#[wasm_bindgen(unchecked_return_type = "Working<Finding>")]
pub fn find(
    #[wasm_bindgen(unchecked_param_type = "BoardLike")] board: JsValue,
    #[wasm_bindgen(unchecked_param_type = "TourOptions")] options: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Trail")] given: JsValue,
) -> Thrown<Task> {
    let (board, options): (Board, TourOptions) =
        (read(&board, "board")?, read(&options, "options")?);
    let given: Option<Trail> = read(&given, "given")?;
    Ok(Task::new(async move |budget| {
        if let Some(trail) = given {
            return write(&Finding::of_trail(&board, trail, &options)?);
        }
        write(&match tour::solve(&board, &options.question(), budget).await? {
            Answer::Constructed(tour) => Finding::new(&board, Route::constructed(&board, &tour)),
            Answer::Impossible(reason) => {
                let reason = Reason::new(&reason, &board, options.names.unwrap_or_default());
                Finding { reason: Some(reason), ..Finding::new(&board, None) }
            }
        })
    }))
}
