//! Collecting pieces, with the best walk so far as a draft.

use serde::Serialize;
use tsify::Tsify;
use turagapada::board::{Board, Cell, Square};
use turagapada::collect::{Comparison, Errand};
use wasm_bindgen::prelude::*;

use super::points;
use crate::error::JsResult;
use crate::page::DrawnPath;
use crate::page::Task;
use crate::read::read;
use crate::write::{self, Js, write};

sparse_result! {
    CollectedWalk {
        optimal: bool,
        route: DrawnPath,
        /// The walk that always goes to the nearest piece.
        #[tsify(type = "Uint32Array")]
        nearest_first: Js,
        out_of_reach: write::Square,
    }
}

impl CollectedWalk {
    fn new(board: &Board, walks: Result<Comparison, Square>) -> Self {
        match walks {
            Ok(Comparison { shortest, optimal, nearest_first }) => Self {
                optimal,
                route: DrawnPath::over(board, &shortest),
                nearest_first: Some(points(nearest_first)),
                out_of_reach: None,
            },
            Err(target) => Self {
                optimal: true,
                route: None,
                nearest_first: None,
                out_of_reach: Some(target.into()),
            },
        }
    }
}

/// `given` is a walk from a link. It is kept unless it is faulty or a shorter one is found.
#[wasm_bindgen(js_name = takePieces, unchecked_return_type = "Working<CollectedWalk>")]
pub fn take_pieces(
    #[wasm_bindgen(unchecked_param_type = "PackedBoard")] board: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Square")] start: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Square[]")] targets: JsValue,
    returns: bool,
    #[wasm_bindgen(unchecked_optional_param_type = "Cells")] given: JsValue,
) -> JsResult<Task> {
    let (board, start): (Board, _) = (read(&board, "board")?, read(&start, "start")?);
    let (targets, given): (Vec<Square>, Option<Vec<Cell>>) =
        (read(&targets, "targets")?, read(&given, "given")?);
    Ok(Task::drafting(async move |budget, draft| {
        let errand = Errand { board: &board, start, targets: &targets, returns };
        let given: Vec<Square> = given.iter().flatten().map(|&cell| board.square(cell)).collect();
        let on_better = |better| draft.set(write(&CollectedWalk::new(&board, Ok(better))).ok());
        write(&CollectedWalk::new(
            &board,
            Comparison::new(&errand, &given, budget, on_better).await?,
        ))
    }))
}
