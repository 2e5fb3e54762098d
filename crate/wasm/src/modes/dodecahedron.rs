//! Hamilton's game, by the same springs, rules and solver as the boards.

use serde::Serialize;
use tsify::Tsify;
use turagapada::board::Cell;
use turagapada::graph::{Ends, famous};
use turagapada::layout::{Dimensions, graph_positions};
use turagapada::{Question, job, tour};
use wasm_bindgen::prelude::*;

use crate::error::JsResult;
use crate::write::write;

#[derive(Serialize, Tsify)]
pub struct Solid {
    /// Three numbers for each corner.
    positions: Vec<f32>,
    neighbours: Vec<Vec<u32>>,
}

#[wasm_bindgen(js_name = dodecahedron, unchecked_return_type = "Solid")]
pub fn solid() -> JsResult {
    let graph = famous::dodecahedron();
    let positions =
        job::finish(async |budget| graph_positions(&graph, Dimensions::Three, budget).await)?;
    write(&Solid {
        positions,
        neighbours: graph
            .vertices()
            .map(|corner| graph.neighbours(corner).iter().map(|to| to.0).collect())
            .collect(),
    })
}

#[derive(Serialize, Tsify)]
pub struct Voyage {
    /// The path, as far as it keeps to the rules.
    path: Vec<u32>,
    /// The corners that it may go to next.
    onward: Vec<u32>,
    /// How much of it a round trip can keep, and such a trip.
    kept: usize,
    cycle: Vec<u32>,
}

#[wasm_bindgen(unchecked_return_type = "Voyage")]
pub fn voyage(corners: &[Cell]) -> JsResult {
    let graph = famous::dodecahedron();
    let question = Question::new(&graph, Ends::CLOSED)?;
    let (source, path) = (question.source(), tour::legal_part(question.source(), corners).to_vec());
    let onward = match path[..] {
        [] => graph.vertices().map(|corner| corner.0).collect(),
        _ => tour::next_moves(source, &path).iter().map(|next| source.cell(next.0)).collect(),
    };
    let tour::Completion { kept, tour } =
        job::finish(async |budget| tour::complete(&question, &path, budget).await)?;
    write(&Voyage { path, onward, kept, cycle: tour.unwrap_or_default() })
}
