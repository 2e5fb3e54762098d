//! The one error type.

use crate::job::{GaveUp, OutOfTime};

/// Why a request was refused. The message is fit to show to a person.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The request makes no sense.
    #[error("{0}")]
    Invalid(String),
    /// The request makes sense, but is past a stated limit.
    #[error("{0}")]
    Limit(String),
    /// A text can be read in more than one way.
    #[error("{0}")]
    Ambiguous(String),
    /// A copied link fails its checksum, or holds what no release writes.
    #[error("This link is damaged: it was cut short or altered. Ask for it again.")]
    DamagedLink,
    /// A link is whole, but holds something that only a later release can show.
    #[error("This link was made by a newer Turagapada. Reload the page, or update your copy.")]
    NewerLink,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// An [`Error::Invalid`] from a format string.
macro_rules! invalid {
    ($($text:tt)*) => { $crate::Error::Invalid(format!($($text)*)) };
}
/// An [`Error::Limit`] from a format string.
macro_rules! limit {
    ($($text:tt)*) => { $crate::Error::Limit(format!($($text)*)) };
}
/// An [`Error::Ambiguous`] from a format string.
macro_rules! ambiguous {
    ($($text:tt)*) => { $crate::Error::Ambiguous(format!($($text)*)) };
}
pub(crate) use {ambiguous, invalid, limit};

/// For work that has nothing to give unless it ends.
impl From<OutOfTime> for Error {
    fn from(_: OutOfTime) -> Self {
        Self::Limit("Time ran out.".into())
    }
}

impl From<GaveUp> for Error {
    fn from(cause: GaveUp) -> Self {
        let message = match cause {
            GaveUp::OutOfTime => return OutOfTime.into(),
            GaveUp::OutOfMemory => "This needs more memory than there is.",
            GaveUp::TooSlow => "This would take over a day.",
            GaveUp::TooLarge => "This board is too large to search.",
            GaveUp::FailedCheck => "The answer failed its own check. Please report this board.",
        };
        Self::Limit(message.into())
    }
}
