//! "How many?": what the counts would cost, and then the counts, each as soon as it is known.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use serde::Serialize;
use tsify::Tsify;
use turagapada::board::{Board, Square, Symmetry};
use turagapada::count::{Census, Undecided};
use turagapada::graph::Ends;
use turagapada::job::Budget;
use wasm_bindgen::prelude::*;

use crate::error::JsResult;
use crate::page::Task;
use crate::question::PathOptions;
use crate::read::read;
use crate::write::{Count, write};

/// The map of starts is an extra, so it is left out if it would take longer.
const MOST_SECONDS_FOR_STARTS: f64 = 20.0;
const MOST_SQUARES_FOR_STARTS: u64 = 400;

/// One count. It is out of reach if it has no `seconds`.
#[derive(Default, Serialize, Tsify)]
pub struct Reckoning {
    closed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    bytes: f64,
    #[tsify(type = "bigint")]
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<Count>,
    /// Under the board's turns and reflections.
    #[tsify(type = "bigint")]
    #[serde(skip_serializing_if = "Option::is_none")]
    classes: Option<Count>,
}

#[derive(Default, Serialize, Tsify)]
pub struct Reckonings {
    /// In the order in which they are made. A question with no conditions has its closed tours too.
    counts: Vec<Reckoning>,
    /// By cell, the tours that begin there.
    #[tsify(type = "bigint[]")]
    starts: Vec<Count>,
}

/// Makes the counts that are expected to take at most `most_seconds`, and with `extras` their classes
/// and the map of starts.
#[wasm_bindgen(unchecked_return_type = "Working<Reckonings>")]
pub fn reckon(
    #[wasm_bindgen(unchecked_param_type = "PackedBoard")] board: JsValue,
    #[wasm_bindgen(unchecked_param_type = "PathOptions")] options: JsValue,
    most_seconds: f64,
    extras: bool,
) -> JsResult<Task> {
    let (board, ends) =
        (read::<Board>(&board, "board")?, read::<PathOptions>(&options, "options")?.ends());
    board.require_ends(ends)?;
    Ok(Task::drafting(async move |budget, draft| {
        let closed_too =
            (extras && ends == Ends::default()).then_some(Ends { closed: true, ..ends });
        let mut all = Reckonings::default();
        for ends in closed_too.into_iter().chain([ends]) {
            let census = Census::plan(&board, ends, budget).await.ok();
            let forecast = census.as_ref().map(|census| census.forecast);
            let last = all.counts.len();
            all.counts.push(Reckoning {
                closed: ends.closed,
                seconds: forecast.map(|forecast| forecast.seconds),
                bytes: forecast.map_or(0.0, |forecast| forecast.bytes),
                ..Reckoning::default()
            });
            let Some(census) = census.filter(|census| census.forecast.seconds <= most_seconds)
            else {
                continue;
            };
            budget.report(0, None);
            draft.set(write(&all).ok());
            let Ok(count) = census.count(budget).await else {
                all.counts[last].seconds = None;
                continue;
            };
            all.counts[last].count = Some(Count::from(&count));
            budget.report(0, None);
            draft.set(write(&all).ok());
            if !extras || count == BigUint::ZERO {
                continue;
            }
            if ends.given().next().is_none() {
                all.counts[last].classes =
                    census.classes(&count, budget).await?.as_ref().map(Count::from);
                draft.set(write(&all).ok());
            }
            let is_quick = census.forecast.seconds * board.square_count() as f64
                <= 4.0 * MOST_SECONDS_FOR_STARTS;
            if !ends.closed
                && ends.end.is_none()
                && is_quick
                && board.area().size() <= MOST_SQUARES_FOR_STARTS
            {
                all.starts = by_start(&board, budget)
                    .await
                    .unwrap_or_default()
                    .iter()
                    .map(Count::from)
                    .collect();
            }
        }
        write(&all)
    }))
}

/// By cell. Squares that a symmetry of the board swaps are counted once.
async fn by_start(board: &Board, budget: &Budget) -> Result<Vec<BigUint>, Undecided> {
    let symmetries: Vec<Symmetry> =
        Symmetry::ALL.into_iter().filter(|symmetry| symmetry.holds_on(board)).collect();
    let mut known: FxHashMap<Square, BigUint> = FxHashMap::default();
    for start in board.squares() {
        let count =
            match symmetries.iter().find_map(|symmetry| known.get(&symmetry.apply(board, start))) {
                Some(count) => count.clone(),
                None => {
                    Census::plan(board, Ends { start: Some(start), ..Ends::default() }, budget)
                        .await?
                        .count(budget)
                        .await?
                }
            };
        known.insert(start, count);
    }
    Ok(board.area().squares().map(|square| known.remove(&square).unwrap_or_default()).collect())
}
