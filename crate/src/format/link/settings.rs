//! A link's settings. Each has a key in typed links and a tag in copied ones, and is the same text
//! in both. To add one, add a line to the table: keys and tags are never changed or reused.

use crate::board::{Naming, Square};
use crate::tour::textbook::{Method, MoveOrder};
use crate::tour::{MAX_SEED, Turn};
use crate::words::Words;

/// A value that can be written in a link.
trait Setting: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
    /// What would have been understood, for a message.
    fn expected() -> String;
}

macro_rules! settings {
    ($($(#[$doc:meta])* $tag:literal $key:ident: $kind:ty,)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct Settings {
            $($(#[$doc])* pub $key: Option<$kind>,)*
        }

        impl Settings {
            pub(super) const KEYS: &[&str] = &[$(stringify!($key)),*];

            pub(super) fn entries(&self) -> Vec<(u32, String)> {
                [$(self.$key.as_ref().map(|value| ($tag, value.write()))),*].into_iter().flatten().collect()
            }

            /// False if the tag or the text is unknown.
            pub(super) fn set_tagged(&mut self, tag: u32, text: &str) -> bool {
                match tag {
                    $($tag => self.set(stringify!($key), text).is_ok(),)*
                    _ => false,
                }
            }

            /// For one of the [`KEYS`](Self::KEYS). The error says what was expected.
            pub(super) fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
                match key {
                    $(stringify!($key) => self.$key = Some(<$kind>::read(text).ok_or_else(<$kind>::expected)?),)*
                    _ => {}
                }
                Ok(())
            }
        }
    };
}

settings! {
    /// Whether the tour must be closed.
    18 closed: bool,
    19 mode: String,
    21 seed: u64,
    23 names: Naming,
    /// How many of the path's squares are shown, if not all.
    25 step: u64,
    27 view: View,
    29 symmetry: Turn,
    31 method: Method,
    33 order: MoveOrder,
    /// How many steps a textbook method is run for, if not the usual number.
    35 horizon: u64,
    /// Whether the starts from which the method succeeds are shown.
    37 map: bool,
    /// A game without help.
    38 challenge: bool,
    /// Whether a game shows onward counts.
    39 counts: bool,
    /// Whether a game shows the graph.
    41 graph: bool,
}

/// The part of a board that is zoomed in on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub centre: Square,
    /// How many squares fit across the shorter side of the picture.
    pub span: u32,
}

impl Setting for bool {
    fn write(&self) -> String {
        if *self { "" } else { "no" }.into()
    }

    fn read(text: &str) -> Option<Self> {
        let is_one_of = |words: [&str; 4]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        is_one_of(["", "yes", "true", "1"])
            .then_some(true)
            .or(is_one_of(["no", "false", "0", "off"]).then_some(false))
    }

    fn expected() -> String {
        "yes or no".into()
    }
}

impl Setting for u64 {
    fn write(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        text.parse().ok().filter(|&number| number <= MAX_SEED)
    }

    fn expected() -> String {
        "a whole number of up to 15 digits".into()
    }
}

impl Setting for String {
    fn write(&self) -> String {
        self.clone()
    }

    fn read(text: &str) -> Option<Self> {
        Some(text.into())
    }

    fn expected() -> String {
        "text".into()
    }
}

impl<T: Words> Setting for T {
    fn write(&self) -> String {
        self.word().into()
    }

    fn read(text: &str) -> Option<Self> {
        Self::from_word(text)
    }

    fn expected() -> String {
        Self::choices()
    }
}

impl Setting for MoveOrder {
    fn write(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn expected() -> String {
        "pairs such as (2,1),(1,2)".into()
    }
}

impl Setting for View {
    fn write(&self) -> String {
        format!("{},{},{}", self.centre.row, self.centre.col, self.span)
    }

    fn read(text: &str) -> Option<Self> {
        let numbers: Option<Vec<u32>> = text.split(',').map(|number| number.parse().ok()).collect();
        let [row, col, span] = numbers?.try_into().ok()?;
        (span > 0).then_some(Self { centre: Square::new(row, col), span })
    }

    fn expected() -> String {
        "a row, a column and a number of squares, such as 500,500,20".into()
    }
}
