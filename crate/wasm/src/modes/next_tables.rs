//! A tour as the logic puzzle's two functions.

use turagapada::board::{Board, Cell};
use turagapada::format::next_functions;
use turagapada::tour::check;
use wasm_bindgen::prelude::*;

use crate::error::JsResult;
use crate::read::read;
use crate::write::write;

/// nextR and nextF by cell, for a path within the board's rectangle.
#[wasm_bindgen(js_name = nextTables, unchecked_return_type = "(number | undefined)[][]")]
pub fn next_tables(
    #[wasm_bindgen(unchecked_param_type = "PackedBoard")] board: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Cells")] path: JsValue,
) -> JsResult {
    let (board, mut path): (Board, Vec<Cell>) = (read(&board, "board")?, read(&path, "path")?);
    path.retain(|&cell| board.area().contains(board.square(cell)));
    write(&next_functions(&board, &path, check(&board, &path) == Ok(true))?)
}
