//! Choices that options and links name by a word.

use crate::message::quoted;

/// An enum whose values are each named by a word.
pub trait Keyword: Copy + PartialEq + 'static {
    /// Every value, with its word.
    const WORDS: &[(&str, Self)];

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|entry| entry.1 == self).map_or("", |entry| entry.0)
    }

    fn from_word(word: &str) -> Option<Self> {
        Self::WORDS.iter().find(|entry| entry.0 == word).map(|entry| entry.1)
    }

    /// "“a” or “b”", for a message.
    fn choices() -> String {
        Self::WORDS.iter().map(|entry| quoted(entry.0)).collect::<Vec<_>>().join(" or ")
    }
}

/// Declares an enum with the word for each of its values.
macro_rules! keyword_enum {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$own:meta])* $value:ident = $word:literal,)* }) => {
        $(#[$meta])*
        pub enum $name {
            $($(#[$own])* $value,)*
        }

        impl $crate::Keyword for $name {
            const WORDS: &[(&str, Self)] = &[$(($word, Self::$value)),*];
        }
    };
}
