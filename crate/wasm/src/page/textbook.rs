//! Watching a textbook method.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Int8Array;
use serde::Serialize;
use tsify::Tsify;
use turagapada::board::{Board, Cell};
use turagapada::job::Budget;
use turagapada::tour::Question;
use turagapada::tour::textbook::{self, Halt, MoveOrder, Replay};
use wasm_bindgen::prelude::*;

use super::Task;
use super::drawn_path::DrawnPath;
use super::game::Candidate;
use crate::error::JsResult;
use crate::question::TourOptions;
use crate::read::read;
use crate::write::{Js, Square, write};

/// The map runs the method from every square, so its work grows as the square of their number.
const MAX_MAP_SQUARES: u64 = 2_500;

/// A method after some steps. A step is a move, or the taking back of one.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MethodState {
    steps: u64,
    moves: u64,
    #[tsify(type = r#""going" | "found" | "stuck" | "unclosed" | "exhausted""#)]
    status: &'static str,
    /// What it is about to do, and why.
    narration: String,
    /// The next move first.
    candidates: Vec<Candidate>,
    route: Option<DrawnPath>,
    taken_back: Option<Square>,
}

/// A board, and options that make sense on it.
fn read_run(board: &JsValue, options: &JsValue) -> JsResult<(Board, TourOptions)> {
    let (board, options): (Board, TourOptions) = (read(board, "board")?, read(options, "options")?);
    options.question().require_sense(&board)?;
    Ok((board, options))
}

/// The run of this question. The page asks about one at a time, so the last is kept.
async fn replay(board: &Board, question: Question, budget: &Budget) -> JsResult<Rc<Replay>> {
    thread_local! {
        static LAST: RefCell<Option<(Board, Question, Rc<Replay>)>> = RefCell::default();
    }
    let is_same = |last: &&(Board, Question, _)| last.0 == *board && last.1 == question;
    if let Some(replay) =
        LAST.with_borrow(|last| last.as_ref().filter(is_same).map(|last| Rc::clone(&last.2)))
    {
        return Ok(replay);
    }
    let replay = Rc::new(Replay::new(question.rider(board, budget).await?));
    LAST.set(Some((board.clone(), question, Rc::clone(&replay))));
    Ok(replay)
}

/// The method after so many steps, or where it halted before.
#[wasm_bindgen(js_name = watch, unchecked_return_type = "Working<MethodState>")]
pub fn method_state(
    #[wasm_bindgen(unchecked_param_type = "PackedBoard")] board: JsValue,
    #[wasm_bindgen(unchecked_param_type = "TourOptions")] options: JsValue,
    steps: f64,
) -> JsResult<Task> {
    let (board, options) = read_run(&board, &options)?;
    Ok(Task::new(async move |budget| {
        let rider =
            replay(&board, options.question(), budget).await?.at(steps as u64, budget).await?;
        let status = match rider.halt() {
            None => "going",
            Some(Halt::Found) => "found",
            Some(Halt::Stuck) if rider.covers_board() && options.end.is_none() => "unclosed",
            Some(Halt::Stuck) => "stuck",
            Some(Halt::Exhausted) => "exhausted",
        };
        let candidate = |&cell: &Cell| Candidate {
            square: board.square(cell).into(),
            onward: rider.unvisited_from(cell).count(),
        };
        write(&MethodState {
            steps: rider.steps,
            moves: rider.moves,
            status,
            narration: rider.narrate(options.naming()),
            candidates: rider.candidates().iter().map(candidate).collect(),
            route: DrawnPath::listed(
                &board,
                rider.path(),
                turagapada::tour::check(&board, rider.path()) == Ok(true),
            ),
            taken_back: rider.taken_back.map(|cell| board.square(cell).into()),
        })
    }))
}

/// By cell: 0 where the method finds a tour from there, 1 where it fails, 2 where it is still going
/// after so many steps, and -1 for a hole.
#[wasm_bindgen(js_name = mapStarts, unchecked_return_type = "Working<Int8Array>")]
pub fn map_starts(
    #[wasm_bindgen(unchecked_param_type = "PackedBoard")] board: JsValue,
    #[wasm_bindgen(unchecked_param_type = "TourOptions")] options: JsValue,
    steps: f64,
) -> JsResult<Task> {
    let (board, options) = read_run(&board, &options)?;
    board.require_at_most(MAX_MAP_SQUARES, "A map of the starts")?;
    Ok(Task::new(async move |budget| {
        let mut rider = options.question().rider(&board, budget).await?;
        let halts = textbook::from_every_start(
            &board,
            &mut rider,
            options.question().ends,
            steps as u64,
            budget,
        )
        .await?;
        let mut map = vec![-1; board.area().size() as usize];
        for (square, halt) in board.squares().zip(halts) {
            map[board.cell(square) as usize] = halt.map_or(2, |halt| i8::from(halt != Halt::Found));
        }
        write(&Js::new(Int8Array::from(&map[..])))
    }))
}

/// A move order as pasted from a program. Throws unless it suits the board's leaper.
#[wasm_bindgen(js_name = readMoveOrder, unchecked_return_type = "MoveOrder")]
pub fn read_move_order(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "PackedBoard")] board: JsValue,
) -> JsResult {
    let order: MoveOrder = text.parse()?;
    order.require_of(read::<Board>(&board, "board")?.leaper())?;
    write(&order.0)
}
