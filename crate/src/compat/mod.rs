//! What version 0.1 made public and the crate no longer uses. Each item converts its arguments and
//! calls its successor, and is re-exported at its old path. Nothing else may use this module.

#![allow(deprecated)]

mod graphs;
mod layouts;
mod proofs;
mod verbs;

pub use graphs::*;
pub use layouts::*;
pub use proofs::*;
pub use verbs::*;

/// The old name of [`Keyword`](crate::Keyword). Rust cannot deprecate a re-export.
pub use crate::keyword::Keyword as Words;

use crate::graph::{Ends, Path, VertexId};

fn numbers(vertices: Path) -> Vec<Vertex> {
    vertices.into_iter().map(|vertex| vertex.0).collect()
}

fn ids(numbers: &[Vertex]) -> Path {
    numbers.iter().copied().map(VertexId).collect()
}

fn id_ends(ends: Ends) -> Ends<VertexId> {
    ends.map(VertexId)
}

#[deprecated = "use `viewport`"]
pub mod walk {
    pub use crate::viewport::{Field, PathView as Walk, SHADES, UNVISITED};
}

#[deprecated = "use `graph::famous`"]
pub mod dodecahedron {
    use crate::compat::Graph;

    pub fn graph() -> Graph {
        Graph::of(crate::graph::famous::dodecahedron())
    }
}
