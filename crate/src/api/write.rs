//! Writing results. Bulk data goes as typed arrays, and the rest through serde.

use js_sys::Uint32Array;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::board::{self, Cell};
use crate::tour::Construction;

pub fn write(result: &impl Serialize) -> Thrown {
    Ok(serde_wasm_bindgen::to_value(result)?)
}

/// Declares a result whose fields, after the first, are left out where they are absent.
macro_rules! sparse_result {
    ($name:ident { $(#[$meta:meta])* $first:ident: $first_kind:ty, $($(#[$field_meta:meta])* $field:ident: $kind:ty,)* }) => {
        #[derive(Serialize, Tsify)]
        #[serde(rename_all = "camelCase")]
        pub struct $name {
            $(#[$meta])* $first: $first_kind,
            $($(#[$field_meta])* #[serde(skip_serializing_if = "Option::is_none")] $field: Option<$kind>,)*
        }
    };
}

#[derive(Clone, Copy, Serialize)]
pub struct Square(u32, u32);

impl From<board::Square> for Square {
    fn from(square: board::Square) -> Self {
        Self(square.row, square.col)
    }
}

/// A value that is already JavaScript's, within a result.
pub struct Js(JsValue);

impl Js {
    pub fn new(value: impl Into<JsValue>) -> Self {
        Self(value.into())
    }
}

impl Serialize for Js {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&self.0, serializer)
    }
}

#[derive(Serialize)]
pub struct Cells(Js);

impl From<&[Cell]> for Cells {
    fn from(cells: &[Cell]) -> Self {
        Self(Js::new(Uint32Array::from(cells)))
    }
}

/// Straight into JavaScript's array: wasm memory never shrinks, so the tour is never held in it.
impl From<&Construction> for Cells {
    fn from(construction: &Construction) -> Self {
        let path = Uint32Array::new_with_length(construction.length() as u32);
        construction.write_cells(|step, cells| fill(&path, step, cells));
        Self(Js::new(path))
    }
}

pub fn fill(array: &Uint32Array, from: usize, cells: &[Cell]) {
    array.subarray(from as u32, (from + cells.len()) as u32).copy_from(cells);
}
