//! Hamilton's game, by the same springs and the same solver as the boards.

use serde::Serialize;
use tsify::Tsify;
use turagapada::graph::{Ends, Vertex};
use turagapada::layout::{Dimensions, positions_of};
use turagapada::tour::rescue_on_graph;
use turagapada::{dodecahedron, job};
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
    let graph = dodecahedron::graph();
    let positions =
        job::finish(async |budget| positions_of(&graph, Dimensions::Three, budget).await)?;
    write(&Solid {
        positions,
        neighbours: graph.vertices().map(|corner| graph.neighbours(corner).to_vec()).collect(),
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
pub fn voyage(corners: &[Vertex]) -> JsResult {
    let (graph, mut path) = (dodecahedron::graph(), Vec::new());
    let mut onward: Vec<Vertex> = graph.vertices().collect();
    for &corner in corners {
        if !onward.contains(&corner) {
            break;
        }
        path.push(corner);
        onward =
            graph.neighbours(corner).iter().copied().filter(|next| !path.contains(next)).collect();
    }
    let closed = Ends { closed: true, ..Ends::default() };
    let rescue = job::finish(async |budget| rescue_on_graph(&graph, closed, &path, budget).await)?;
    write(&Voyage { path, onward, kept: rescue.kept, cycle: rescue.tour.unwrap_or_default() })
}
