//! Reading JavaScript values strictly: nothing is rounded, wrapped, coerced or ignored.

use js_sys::{Array, Function, Object, Reflect};
use turagapada::message::{figure, listed, quoted};
use turagapada::tour::MAX_SEED;
use turagapada::{Error, Result};
use wasm_bindgen::prelude::*;

use crate::error::{invalid, limit};

/// The longest that any function takes. A longer text is refused before it is copied.
const MAX_TEXT_LENGTH: u32 = turagapada::format::read::MAX_TEXT_CHARACTERS as u32;

pub trait FromJs: Sized {
    /// `name` says in a message which argument or field is at fault.
    fn read(value: &JsValue, name: &str) -> Result<Self>;
}

pub fn read<T: FromJs>(value: &JsValue, name: &str) -> Result<T> {
    T::read(value, name)
}

/// Options that may be left out altogether.
pub fn read_options<T: FromJs + Default>(value: &JsValue) -> Result<T> {
    Ok(read::<Option<T>>(value, "options")?.unwrap_or_default())
}

/// Declares a struct that is read from an object, refusing unknown keys, with its TypeScript type.
macro_rules! record {
    ($(#[$meta:meta])* pub struct $record:ident { $($(#[$field_meta:meta])* pub $field:ident: $kind:ty,)* }) => {
        #[derive(tsify::Tsify)]
        $(#[$meta])*
        #[serde(rename_all = "camelCase", default)]
        #[derive(Default)]
        pub struct $record {
            $($(#[$field_meta])* pub $field: $kind,)*
        }

        impl $crate::read::FromJs for $record {
            fn read(value: &wasm_bindgen::JsValue, name: &str) -> turagapada::Result<Self> {
                let mut record = Self::default();
                $crate::read::fill(value, name, &mut [$((stringify!($field), &mut record.$field)),*])?;
                Ok(record)
            }
        }
    };
}

/// A field of a [`record`]. Reading through this trait compiles once, not once for each field.
pub trait Slot {
    fn fill(&mut self, value: &JsValue, name: &str) -> Result<()>;
}

impl<T: FromJs> Slot for T {
    fn fill(&mut self, value: &JsValue, name: &str) -> Result<()> {
        *self = read(value, name)?;
        Ok(())
    }
}

/// Fills each slot from the object's field of that name, and refuses any other key.
pub fn fill(object: &JsValue, name: &str, slots: &mut [(&str, &mut dyn Slot)]) -> Result<()> {
    let fields = Fields::of(object, name, &slots.iter().map(|slot| slot.0).collect::<Vec<_>>())?;
    slots.iter_mut().try_for_each(|(field, slot)| fields.fill(field, *slot))
}

/// An object whose keys are all known.
pub struct Fields<'a>(&'a JsValue);

impl<'a> Fields<'a> {
    /// `known` are Rust's names for the fields; JavaScript's are the same in camel case.
    pub fn of(value: &'a JsValue, name: &str, known: &[&str]) -> Result<Self> {
        let known: Vec<String> = known.iter().map(|field| camel_case(field)).collect();
        if !is_record(value) {
            return Err(expected(&format!("an object with {}", listed(&known)), value, name));
        }
        for key in
            Object::keys(value.unchecked_ref::<Object>()).iter().filter_map(|key| key.as_string())
        {
            if !known.contains(&key) && !property(value, &key)?.is_undefined() {
                return Err(invalid!(
                    "{} is not a key of {name}. Its keys are {}.",
                    quoted(&key),
                    listed(&known)
                ));
            }
        }
        Ok(Self(value))
    }

    pub fn get<T: FromJs + Default>(&self, field: &str) -> Result<T> {
        let mut value = T::default();
        self.fill(field, &mut value)?;
        Ok(value)
    }

    fn fill(&self, field: &str, slot: &mut dyn Slot) -> Result<()> {
        let key = camel_case(field);
        slot.fill(&property(self.0, &key)?, &key)
    }
}

/// An object of keys and values, which an array, a map or a promise is not.
pub fn is_record(value: &JsValue) -> bool {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["Object", "prototype", "toString"], js_name = call)]
        fn class_of(value: &JsValue) -> String;
    }
    class_of(value) == "[object Object]"
}

pub fn property(object: &JsValue, key: &str) -> Result<JsValue> {
    Reflect::get(object, &key.into())
        .map_err(|_| invalid!("Reading {} threw an error.", quoted(key)))
}

pub fn camel_case(field: &str) -> String {
    let words = field.strip_prefix("r#").unwrap_or(field).split('_').enumerate();
    let letters = words.flat_map(|(index, word)| {
        let is_capital = move |place| index > 0 && place == 0;
        word.char_indices()
            .map(move |(place, c)| if is_capital(place) { c.to_ascii_uppercase() } else { c })
    });
    letters.collect()
}

/// "rows must be a whole number, not 2.5."
pub fn expected(what: &str, value: &JsValue, name: &str) -> Error {
    invalid!("{name} must be {what}, not {}.", describe(value))
}

fn describe(value: &JsValue) -> String {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = String)]
        fn stringify(value: &JsValue) -> String;
    }
    if let Some(text) = value.dyn_ref::<js_sys::JsString>() {
        format!("the text {}", quoted(&String::from(text.slice(0, 50))))
    } else if let Some(array) = value.dyn_ref::<Array>() {
        format!("an array of length {}", array.length())
    } else if value.is_object() {
        "this object".into()
    } else if value.is_function() || value.is_bigint() || value.is_symbol() {
        format!("a {}", stringify(&value.js_typeof()))
    } else {
        stringify(value)
    }
}

/// A whole number from 0 to `most`; anything larger is past a limit.
pub fn whole(value: &JsValue, name: &str, most: u64) -> Result<u64> {
    match value.as_f64() {
        Some(number) if number > most as f64 && number.is_finite() => {
            Err(limit!("{name} may be up to {}, not {}.", figure(most), describe(value)))
        }
        Some(number) if number >= 0.0 && number.fract() == 0.0 => Ok(number as u64),
        _ => Err(expected("a whole number, 0 or more", value, name)),
    }
}

/// A whole number from `-most` to `most`.
pub fn signed(value: &JsValue, name: &str, most: u64) -> Result<i64> {
    match value.as_f64().filter(|number| number.fract() == 0.0) {
        Some(number) if number.abs() <= most as f64 => Ok(number as i64),
        Some(_) => {
            Err(limit!("{name} may be up to {} either way, not {}.", figure(most), describe(value)))
        }
        None => Err(expected("a whole number", value, name)),
    }
}

/// The entries of an array of exactly this length.
pub fn tuple<const N: usize>(value: &JsValue, name: &str, shape: &str) -> Result<[JsValue; N]> {
    let array = value.dyn_ref::<Array>().filter(|array| array.length() as usize == N);
    let array = array.ok_or_else(|| expected(shape, value, name))?;
    Ok(std::array::from_fn(|index| array.get(index as u32)))
}

impl FromJs for u64 {
    fn read(value: &JsValue, name: &str) -> Result<Self> {
        whole(value, name, MAX_SEED)
    }
}

impl FromJs for bool {
    fn read(value: &JsValue, name: &str) -> Result<Self> {
        value.as_bool().ok_or_else(|| expected("true or false", value, name))
    }
}

impl FromJs for String {
    fn read(value: &JsValue, name: &str) -> Result<Self> {
        let text =
            value.dyn_ref::<js_sys::JsString>().ok_or_else(|| expected("text", value, name))?;
        if text.length() > MAX_TEXT_LENGTH {
            return Err(limit!("{name} may have up to {} characters.", figure(MAX_TEXT_LENGTH)));
        }
        Ok(text.into())
    }
}

impl FromJs for Function {
    fn read(value: &JsValue, name: &str) -> Result<Self> {
        value.dyn_ref().cloned().ok_or_else(|| expected("a function", value, name))
    }
}

/// A value whose meaning depends on another, and which is read later.
impl FromJs for JsValue {
    fn read(value: &JsValue, _: &str) -> Result<Self> {
        Ok(value.clone())
    }
}

impl<T: FromJs> FromJs for Option<T> {
    fn read(value: &JsValue, name: &str) -> Result<Self> {
        if value.is_undefined() { Ok(None) } else { T::read(value, name).map(Some) }
    }
}
