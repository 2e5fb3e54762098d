//! `encodeLink` and `decodeLink`.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Thrown;
use super::arguments::coordinate;
use super::read::{FromJs, expected, read, tuple};
use super::write::{self, Cells, write};
use crate::board::{Board, Cell, Jump, Leaper, MAX_STORED_SQUARES, Naming, Square};
use crate::error::Result;
use crate::format::link::{Link, Settings, View};
use crate::tour::textbook::{Method, MoveOrder};
use crate::tour::{Construction, Recipe, Turn};
use crate::words::Words;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The square in the middle of a zoomed picture, and how many squares fit across it. */
export type View = [row: number, col: number, span: number];
/** All that a link holds. */
export interface LinkState extends Omit<LinkParts, "board"> { board: BoardLike }
"#;

record! {
    pub struct LinkParts {
        #[tsify(type = "BoardLike")]
        pub board: JsValue,
        /// Any sequence of squares: a tour, a game in progress, a walk with revisits, a faulty import.
        #[tsify(type = "ArrayLike<number>")]
        pub path: Option<Vec<Cell>>,
        /// Stands for the path, and is preferred once the moves would make the link long.
        pub recipe: Option<Recipe>,
        pub start: Option<Square>,
        pub end: Option<Square>,
        pub closed: Option<bool>,
        pub mode: Option<String>,
        pub seed: Option<u64>,
        pub names: Option<Naming>,
        /// How many of the path's squares are shown, if not all.
        pub step: Option<u64>,
        pub view: Option<View>,
        pub symmetry: Option<Turn>,
        pub method: Option<Method>,
        pub move_order: Option<MoveOrder>,
        /// How many steps a textbook method is run for, if not the usual number.
        pub horizon: Option<u64>,
        /// Whether the starts from which the method succeeds are shown.
        pub map: Option<bool>,
        /// A game without help.
        pub challenge: Option<bool>,
        /// Whether a game shows onward counts.
        pub counts: Option<bool>,
        /// Whether a game shows the graph.
        pub graph: Option<bool>,
    }
}

impl FromJs for View {
    fn read(value: &JsValue, name: &str) -> Result<Self> {
        let [row, col, span] =
            tuple(value, name, "[row, col, span]")?.map(|part| coordinate(&part, name));
        match span? {
            0 => Err(expected("at least one square across", value, name)),
            span => Ok(Self { centre: Square::new(row?, col?), span }),
        }
    }
}

/// What follows the "#" in a link to this state.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(
    #[wasm_bindgen(unchecked_param_type = "LinkState")] state: JsValue,
) -> Thrown<String> {
    let parts: LinkParts = read(&state, "the state")?;
    let LinkParts {
        closed,
        seed,
        names,
        step,
        view,
        symmetry,
        method,
        horizon,
        map,
        challenge,
        counts,
        graph,
        ..
    } = parts;
    let LinkParts { board, path, recipe, start, end, mode, move_order: order, .. } = parts;
    let settings = Settings {
        closed,
        mode,
        seed,
        names,
        step,
        view,
        symmetry,
        method,
        order,
        horizon,
        map,
        challenge,
        counts,
        graph,
    };
    Ok(Link { board: read(&board, "board")?, path, recipe, start, end, settings }.encode()?)
}

#[derive(Serialize)]
struct BoardParts {
    rows: u32,
    cols: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    holes: Vec<write::Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaper: Option<(u32, u32)>,
}

impl From<&Board> for BoardParts {
    fn from(board: &Board) -> Self {
        let leaper = (*board.leaper() != Leaper::KNIGHT).then(|| board.leaper().sides());
        Self {
            rows: board.rows(),
            cols: board.cols(),
            holes: board.holes().map(Into::into).collect(),
            leaper,
        }
    }
}

sparse_result! {
    DecodedLink {
        #[tsify(type = "Board")]
        board: BoardParts,
        path: Cells,
        recipe: String,
        start: write::Square,
        end: write::Square,
        closed: bool,
        mode: String,
        seed: u64,
        #[tsify(type = "Naming")]
        names: &'static str,
        step: u64,
        #[tsify(type = "View")]
        view: [u32; 3],
        #[tsify(type = "Turn")]
        symmetry: &'static str,
        #[tsify(type = "Method")]
        method: &'static str,
        #[tsify(type = "MoveOrder")]
        move_order: Vec<Jump>,
        horizon: u64,
        map: bool,
        challenge: bool,
        counts: bool,
        graph: bool,
    }
}

/// Takes a whole URL, or its fragment with or without the "#". A typed link gives its question and
/// no path. A recipe also gives its path, up to 25 million squares.
#[wasm_bindgen(js_name = decodeLink, unchecked_return_type = "DecodedLink")]
pub fn decode_link(#[wasm_bindgen(unchecked_param_type = "string")] link: JsValue) -> Thrown {
    let link = Link::decode(&read::<String>(&link, "The link")?)?;
    let mut decoded = DecodedLink::from(&link);
    if let Some(recipe) = link.recipe.filter(|_| link.board.area().size() <= MAX_STORED_SQUARES) {
        decoded.path = Some(Cells::from(&Construction::from_recipe(&link.board, recipe)?));
    }
    write(&decoded)
}

/// As `decodeLink`, but leaves a recipe's path unwritten.
#[wasm_bindgen(js_name = openLink, unchecked_return_type = "DecodedLink")]
pub fn open_link(link: &str) -> Thrown {
    write(&DecodedLink::from(&Link::decode(link)?))
}

impl From<&Link> for DecodedLink {
    fn from(link: &Link) -> Self {
        let Settings {
            closed,
            mode,
            seed,
            names,
            step,
            view,
            symmetry,
            method,
            order,
            horizon,
            map,
            challenge,
            counts,
            graph,
        } = link.settings.clone();
        Self {
            board: BoardParts::from(&link.board),
            path: link.path.as_deref().map(Cells::from),
            recipe: link.recipe.map(|recipe| recipe.to_string()),
            start: link.start.map(Into::into),
            end: link.end.map(Into::into),
            names: names.map(Words::word),
            view: view.map(|View { centre, span }| [centre.row, centre.col, span]),
            symmetry: symmetry.map(Words::word),
            method: method.map(Words::word),
            move_order: order.map(|order| order.0),
            horizon,
            map,
            challenge,
            counts,
            graph,
            closed,
            mode,
            seed,
            step,
        }
    }
}
