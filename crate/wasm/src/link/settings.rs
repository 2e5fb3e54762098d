//! The values of a link's settings, as JavaScript has them.

use js_sys::{Object, Reflect};
use turagapada::Result;
use turagapada::board::{Offset, Square};
use turagapada::format::link::{ModeSettings, View};
use turagapada::layout::Dimensions;
use turagapada::tour::textbook::MoveOrder;
use wasm_bindgen::prelude::*;

use crate::arguments::coordinate;
use crate::read::{FromJs, expected, is_record, property, read, tuple};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The square in the middle of a zoomed picture, and how many squares fit across it. */
export type View = [row: number, col: number, span: number];
export type Script = "iast" | "devanagari";
export type Writing = "sanskrit" | "harvard-kyoto" | "letters" | "words";
export type Beside = "next" | "matrix" | "facts";
export type Exhibit = "sectors" | "circuits" | "neighbours";
/** Texts by key. A key is a mode's id, a dot and a name, such as "puzzles.level". */
export type ModeSettings = Record<string, string>;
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

impl FromJs for ModeSettings {
    fn read(value: &JsValue, name: &str) -> Result<Self> {
        let refusal = || expected("an object with keys such as “puzzles.level”", value, name);
        if !is_record(value) {
            return Err(refusal());
        }
        let mut settings = Self::default();
        let keys = Object::keys(value.unchecked_ref::<Object>());
        for key in keys.iter().filter_map(|key| key.as_string()) {
            if !settings.add(&key, &read::<String>(&property(value, &key)?, &key)?) {
                return Err(refusal());
            }
        }
        Ok(settings)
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

impl ToJs for ModeSettings {
    fn to_js(&self) -> JsValue {
        let object = Object::new();
        for (key, text) in self.entries() {
            // A new, plain object refuses no key.
            let _ = Reflect::set(&object, &key.into(), &text.into());
        }
        object.into()
    }
}
