//! A board as JavaScript has it: its type, and how it is read and written.

use js_sys::{Array, Uint32Array};
use serde::Serialize;
use turagapada::Result;
use turagapada::board::{Board, Cell, Leaper, MAX_GRAPH_SQUARES, Square};
use turagapada::message::figure;
use wasm_bindgen::prelude::*;

use crate::arguments::side;
use crate::error::{JsResult, limit};
use crate::read::{Fields, FromJs, expected, is_record, read};
use crate::write::{self, Cells, Js, write};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Board { rows: number; cols: number; holes?: Square[]; leaper?: Leaper }
/** A board whose holes are cells, which is quicker to pass when there are many. */
export interface PackedBoard { rows: number; cols: number; holes: Cells; leaper?: Leaper }
/** A number n means the full n×n board. */
export type BoardLike = Board | PackedBoard | number;
"#;

impl FromJs for Board {
    fn read(value: &JsValue, name: &str) -> Result<Self> {
        if value.as_f64().is_some() {
            let side = side(value, "A board’s size")?;
            return Self::new(side, side);
        }
        if !is_record(value) {
            return Err(expected("a size such as 8, or an object with rows and cols", value, name));
        }
        let fields = Fields::of(value, "the board", &["rows", "cols", "holes", "leaper"])?;
        let board =
            Self::new(side(&fields.get("rows")?, "rows")?, side(&fields.get("cols")?, "cols")?)?;
        let holes = match fields.get::<Option<JsValue>>("holes")? {
            Some(holes) => read_holes(&board, &holes)?,
            None => Vec::new(),
        };
        board
            .with_leaper(fields.get::<Option<_>>("leaper")?.unwrap_or(Leaper::KNIGHT))
            .with_holes(holes)
    }
}

fn read_holes(board: &Board, holes: &JsValue) -> Result<Vec<Square>> {
    let require_few = |count: u32| match u64::from(count) {
        ..=MAX_GRAPH_SQUARES => Ok(()),
        _ => Err(limit!("A board may have up to {} holes.", figure(MAX_GRAPH_SQUARES))),
    };
    if let Some(cells) = holes.dyn_ref::<Uint32Array>() {
        require_few(cells.length())?;
        return Ok(cells.to_vec().into_iter().map(|cell| board.square(cell)).collect());
    }
    let squares =
        holes.dyn_ref::<Array>().ok_or_else(|| expected("an array of squares", holes, "holes"))?;
    require_few(squares.length())?;
    squares.iter().map(|hole| read(&hole, "Each hole")).collect()
}

#[derive(Serialize)]
pub struct WrittenBoard {
    rows: u32,
    cols: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    holes: Vec<write::Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaper: Option<(u32, u32)>,
}

impl From<&Board> for WrittenBoard {
    fn from(board: &Board) -> Self {
        let leaper = (*board.leaper() != Leaper::KNIGHT).then(|| board.leaper().sides());
        let holes = board.holes().map(Into::into).collect();
        Self { rows: board.rows(), cols: board.cols(), holes, leaper }
    }
}

/// As a `PackedBoard`.
pub fn packed(board: &Board) -> JsResult<Option<Js>> {
    #[derive(Serialize)]
    struct Packed {
        rows: u32,
        cols: u32,
        holes: Cells,
        leaper: Option<(u32, u32)>,
    }
    let holes: Vec<Cell> = board.holes().map(|hole| board.cell(hole)).collect();
    let leaper = (!board.leaper().is_knight()).then(|| board.leaper().sides());
    Ok(Some(Js::new(write(&Packed {
        rows: board.rows(),
        cols: board.cols(),
        holes: holes[..].into(),
        leaper,
    })?)))
}
