//! The values of a link's settings, as JavaScript has them.

use turagapada::Result;
use turagapada::board::{Offset, Square};
use turagapada::format::link::View;
use turagapada::layout::Dimensions;
use turagapada::tour::textbook::MoveOrder;
use wasm_bindgen::prelude::*;

use crate::arguments::coordinate;
use crate::read::{FromJs, expected, tuple};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The square in the middle of a zoomed picture, and how many squares fit across it. */
export type View = [row: number, col: number, span: number];
export type Script = "iast" | "devanagari";
export type Writing = "sanskrit" | "harvard-kyoto" | "letters" | "words";
export type Beside = "next" | "matrix" | "facts";
export type Exhibit = "sectors" | "circuits" | "neighbours";
"#;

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

/// The inverse of [`FromJs`].
pub trait ToJs {
    fn to_js(&self) -> JsValue;
}

fn array(entries: &[JsValue]) -> JsValue {
    entries.iter().collect::<js_sys::Array>().into()
}

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::UNDEFINED, T::to_js)
    }
}

impl ToJs for bool {
    fn to_js(&self) -> JsValue {
        (*self).into()
    }
}

impl ToJs for u64 {
    fn to_js(&self) -> JsValue {
        (*self as f64).into()
    }
}

impl ToJs for String {
    fn to_js(&self) -> JsValue {
        self.into()
    }
}

impl ToJs for Dimensions {
    fn to_js(&self) -> JsValue {
        self.count().into()
    }
}

impl ToJs for View {
    fn to_js(&self) -> JsValue {
        array(&[self.centre.row.into(), self.centre.col.into(), self.span.into()])
    }
}

impl ToJs for Offset {
    fn to_js(&self) -> JsValue {
        array(&[(self.rows as f64).into(), (self.cols as f64).into()])
    }
}

impl ToJs for MoveOrder {
    fn to_js(&self) -> JsValue {
        array(&self.0.iter().map(|&jump| Offset::from(jump).to_js()).collect::<Vec<_>>())
    }
}
