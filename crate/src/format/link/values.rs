//! The kinds of value that a link's settings have, as text.

use crate::board::{MAX_OFFSET, Offset, Square};
use crate::keyword::Keyword;
use crate::layout::Dimensions;
use crate::tour::MAX_SEED;
use crate::tour::textbook::MoveOrder;

/// A value that can be written in a link.
pub trait Setting: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
    /// What would have been understood, for a message.
    fn expected() -> String;
}

keyword_enum! {
    /// One of Jelliss's topics on the endless board.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Exhibit {
        Sectors = "sectors",
        Circuits = "circuits",
        Neighbours = "neighbours",
    }
}

keyword_enum! {
    /// Another view of a tour or of its board.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Beside {
        Next = "next",
        Matrix = "matrix",
        Facts = "facts",
    }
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

impl<T: Keyword> Setting for T {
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

impl Setting for Offset {
    fn write(&self) -> String {
        format!("{},{}", self.rows, self.cols)
    }

    fn read(text: &str) -> Option<Self> {
        let (rows, cols) = text.trim_matches(['(', ')', '[', ']']).split_once(',')?;
        let part = |text: &str| {
            text.trim().parse().ok().filter(|part: &i64| part.unsigned_abs() <= MAX_OFFSET)
        };
        Some(Self::new(part(rows)?, part(cols)?))
    }

    fn expected() -> String {
        "two whole numbers, each up to a million million, such as 3,-4".into()
    }
}

impl Setting for Dimensions {
    fn write(&self) -> String {
        self.count().to_string()
    }

    fn read(text: &str) -> Option<Self> {
        [Self::Two, Self::Three].into_iter().find(|dimensions| dimensions.write() == text)
    }

    fn expected() -> String {
        "2 or 3".into()
    }
}
