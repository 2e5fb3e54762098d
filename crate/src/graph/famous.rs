//! Graphs that have a name. They are data: every verb treats them as it does any other graph.

use super::{SimpleGraph, VertexId};

/// Corners 0 to 9 zigzag round the waist. Each has a spoke to one of 10 to 19, which form the top
/// and the bottom pentagon in turn.
#[rustfmt::skip]
const DODECAHEDRON: [[u8; 3]; 20] = [
    [1, 9, 10], [2, 0, 11], [3, 1, 12], [4, 2, 13], [5, 3, 14],
    [6, 4, 15], [7, 5, 16], [8, 6, 17], [9, 7, 18], [0, 8, 19],
    [12, 18, 0], [13, 19, 1], [14, 10, 2], [15, 11, 3], [16, 12, 4],
    [17, 13, 5], [18, 14, 6], [19, 15, 7], [10, 16, 8], [11, 17, 9],
];

/// The 20 corners and 30 edges of Hamilton's Icosian game.
pub fn dodecahedron() -> SimpleGraph {
    SimpleGraph::new(DODECAHEDRON.map(|corners| corners.map(|corner| VertexId(corner.into()))))
}
