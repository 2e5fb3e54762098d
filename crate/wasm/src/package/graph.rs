//! The move graph: `degrees`, `edges`, `diameter` and `layout`.

use js_sys::{Float32Array, Uint32Array};
use serde::Serialize;
use tsify::Tsify;
use turagapada::Result;
use turagapada::board::{Board, MAX_STORED_SQUARES};
use turagapada::layout::{self, Dimensions, Mirroring};
use turagapada::{distance, job};
use wasm_bindgen::prelude::*;

use crate::error::JsResult;
use crate::read::{FromJs, expected, read, read_options};
use crate::time_limit::Effort;
use crate::write::{Diameter, Js, fill, write};

/// Its edges fill 200 MB.
const MAX_SQUARES_FOR_EDGES: u64 = 6_250_000;

/// The number of moves from each cell; 0 for a hole.
#[wasm_bindgen]
pub fn degrees(
    #[wasm_bindgen(unchecked_param_type = "BoardLike")] board: JsValue,
) -> JsResult<Vec<u8>> {
    let board: Board = read(&board, "The board")?;
    board.require_at_most(MAX_STORED_SQUARES, "A board whose degrees are listed")?;
    Ok(board.area().squares().map(|square| board.degree(square)).collect())
}

/// Each edge once, as two cells in a row.
#[wasm_bindgen(unchecked_return_type = "Cells")]
pub fn edges(
    #[wasm_bindgen(unchecked_param_type = "BoardLike")] board: JsValue,
) -> JsResult<Uint32Array> {
    const CHUNK: usize = 4096;
    let board: Board = read(&board, "The board")?;
    board.require_at_most(MAX_SQUARES_FOR_EDGES, "A board whose edges are listed")?;
    let array = Uint32Array::new_with_length(2 * board.move_count() as u32);
    let (mut chunk, mut written) = (Vec::with_capacity(CHUNK), 0);
    board.edges().for_each(|(from, to)| {
        if chunk.len() == CHUNK {
            fill(&array, written, &chunk);
            chunk.clear();
            written += CHUNK;
        }
        chunk.extend([board.cell(from), board.cell(to)]);
    });
    fill(&array, written, &chunk);
    Ok(array)
}

/// The longest finite distance, and two squares that far apart.
#[wasm_bindgen(unchecked_return_type = "Diameter")]
pub fn diameter(
    #[wasm_bindgen(unchecked_param_type = "BoardLike")] board: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Effort")] options: JsValue,
) -> JsResult {
    let (effort, board): (Effort, Board) = (read_options(&options)?, read(&board, "The board")?);
    write(&Diameter::from(effort.run(async |budget| distance::diameter(&board, budget).await)??))
}

record! {
    pub struct LayoutOptions {
        pub dimensions: Option<Dimensions>,
        pub seed: Option<u64>,
        /// true holds the drawing to a mirror symmetry of the board. "half-turn" makes it its own
        /// mirror image too, but puts opposite each other the squares that a half turn swaps.
        #[tsify(type = r#"boolean | "half-turn""#)]
        pub symmetric: Option<Mirroring>,
    }
}

impl FromJs for Mirroring {
    fn read(value: &JsValue, name: &str) -> Result<Self> {
        match value.as_bool() {
            Some(true) => Ok(Self::Held),
            Some(false) => Ok(Self::Free),
            None if *value == "half-turn" => Ok(Self::HalfTurn),
            None => Err(expected("true, false or “half-turn”", value, name)),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Layout {
    /// `dimensions` numbers for each cell, NaN for a hole. One move is about one unit long.
    #[tsify(type = "Float32Array")]
    positions: Js,
    /// The mean squared relative error of the drawn distances; sampled above 2,500 squares.
    stress: f64,
}

/// Kamada and Kawai's spring layout of the move graph.
#[wasm_bindgen(unchecked_return_type = "Layout")]
pub fn layout(
    #[wasm_bindgen(unchecked_param_type = "BoardLike")] board: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "LayoutOptions")] options: JsValue,
) -> JsResult {
    let (board, options): (Board, LayoutOptions) =
        (read(&board, "The board")?, read_options(&options)?);
    let options = layout::Options {
        dimensions: options.dimensions.unwrap_or_default(),
        seed: options.seed.unwrap_or(0),
        mirroring: options.symmetric.unwrap_or_default(),
    };
    let layout =
        job::finish(async |budget| layout::BoardLayout::new(&board, options, budget).await)?;
    write(&Layout {
        positions: Js::new(Float32Array::from(&layout.positions()[..])),
        stress: layout.stress,
    })
}
