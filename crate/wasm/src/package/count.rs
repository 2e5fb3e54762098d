//! `countTours`.

use serde::Serialize;
use tsify::Tsify;
use turagapada::board::{Board, Square};
use turagapada::count::{Census, Undecided};
use turagapada::graph::Ends;
use wasm_bindgen::prelude::*;

use crate::error::JsResult;
use crate::read::{read, read_options};
use crate::write::{Count, write};

record_with_effort! {
    pub struct CountOptions {
        /// true: only closed tours count.
        pub closed: Option<bool>,
        /// The walks that begin here count.
        pub start: Option<Square>,
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum CountResult {
    Counted {
        #[tsify(type = "bigint")]
        count: Count,
    },
    /// Neither an answer nor an error: the time limit or the memory ran out first.
    Undecided {
        #[tsify(type = r#""time" | "memory""#)]
        why: &'static str,
    },
}

/// Without `start`, a tour and its reverse count once, and a closed tour once whatever its first
/// square. Without `closed`, every path over all squares counts, closable or not.
#[wasm_bindgen(js_name = countTours, unchecked_return_type = "CountResult")]
pub fn count_tours(
    #[wasm_bindgen(unchecked_param_type = "BoardLike")] board: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CountOptions")] options: JsValue,
) -> JsResult {
    let (options, board): (CountOptions, Board) =
        (read_options(&options)?, read(&board, "The board")?);
    let ends = Ends { closed: options.closed == Some(true), start: options.start, end: None };
    board.require_ends(ends)?;
    write(&match options
        .run(async |budget| Census::plan(&board, ends, budget).await?.count(budget).await)?
    {
        Ok(count) => CountResult::Counted { count: Count::from(&count) },
        Err(Undecided::Time) => CountResult::Undecided { why: "time" },
        Err(Undecided::Memory) => CountResult::Undecided { why: "memory" },
    })
}
