//! Collecting pieces, with the best walk so far as a draft.

use serde::Serialize;
use tsify::Tsify;
use turagapada::board::{Board, Cell, Square};
use turagapada::collect::{self, Collection, Errand};
use wasm_bindgen::prelude::*;

use super::points;
use crate::error::JsResult;
use crate::page::Route;
use crate::page::Task;
use crate::read::read;
use crate::write::{self, Js, write};

sparse_result! {
    Haul {
        optimal: bool,
        route: Route,
        /// The walk that always goes to the nearest piece.
        #[tsify(type = "Uint32Array")]
        nearest_first: Js,
        out_of_reach: write::Square,
    }
}

/// `given` is a walk from a link. It is kept unless it is faulty or a shorter one is found.
#[wasm_bindgen(js_name = takePieces, unchecked_return_type = "Working<Haul>")]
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
        let nearest = match collect::nearest_first(&errand)? {
            Collection::Walk { path, .. } => path,
            Collection::OutOfReach(target) => {
                let out_of_reach = Some(target.into());
                return write(&Haul {
                    optimal: true,
                    route: None,
                    nearest_first: None,
                    out_of_reach,
                });
            }
        };
        let given: Vec<Square> = given.iter().flatten().map(|&cell| board.square(cell)).collect();
        let is_kept = errand.is_done_by(&given);
        let haul = |path: &[Square], optimal| {
            let path = if is_kept && given.len() <= path.len() { &given } else { path };
            let (route, nearest_first) = (Route::over(&board, path), Some(points(nearest.clone())));
            write(&Haul { optimal, route, nearest_first, out_of_reach: None })
        };
        match collect::collect(&errand, budget, |path| draft.set(haul(path, false).ok())).await? {
            Collection::Walk { path, optimal } => haul(&path, optimal),
            Collection::OutOfReach(_) => haul(&nearest, false),
        }
    }))
}
