//! What an export throws.

use turagapada::Error;
use turagapada::job::OutOfTime;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const ERROR_TYPE: &str = r#"
/** The only thing thrown, with a message that a person can act on. */
export interface TuragapadaError extends Error {
    code: "invalid" | "limit" | "ambiguous" | "damaged-link" | "newer-link";
}
"#;

/// What every export returns. Its error is thrown.
pub type JsResult<T = JsValue> = Result<T, Exception>;

/// A `TuragapadaError`, or whatever the caller's own callback threw.
pub struct Exception(JsValue);

impl From<Error> for Exception {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::Invalid(_) => "invalid",
            Error::Limit(_) => "limit",
            Error::Ambiguous(_) => "ambiguous",
            Error::DamagedLink => "damaged-link",
            Error::NewerLink => "newer-link",
        };
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("TuragapadaError");
        // Setting a property of a new error cannot fail.
        _ = js_sys::Reflect::set(&thrown, &"code".into(), &code.into());
        Self(thrown.into())
    }
}

/// Only a task with no time limit passes this on, so it is never thrown.
impl From<OutOfTime> for Exception {
    fn from(late: OutOfTime) -> Self {
        Error::from(late).into()
    }
}

impl From<JsValue> for Exception {
    fn from(thrown: JsValue) -> Self {
        Self(thrown)
    }
}

impl From<Exception> for JsValue {
    fn from(exception: Exception) -> Self {
        exception.0
    }
}

/// An [`Error::Invalid`] from a format string.
macro_rules! invalid {
    ($($text:tt)*) => { turagapada::Error::Invalid(format!($($text)*)) };
}
/// An [`Error::Limit`] from a format string.
macro_rules! limit {
    ($($text:tt)*) => { turagapada::Error::Limit(format!($($text)*)) };
}
pub(crate) use {invalid, limit};
