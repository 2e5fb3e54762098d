//! The one error type.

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
impl From<crate::job::OutOfTime> for Error {
    fn from(_: crate::job::OutOfTime) -> Self {
        Self::Limit("Time ran out.".into())
    }
}
