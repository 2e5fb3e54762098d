//! One entry of a table.

use super::BLANK;
use super::tokens::whole_number;

/// Words that programs write for no number.
pub const NOTHING_WORDS: [&str; 10] =
    ["xx", "xxx", "none", "null", "nan", "na", "n/a", "nil", "hole", "undefined"];
const SYMBOL_LETTERS: [&str; 6] = ["x", "o", "s", "k", "n", "kt"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry<'a> {
    Number(i32),
    /// "1/31" or "1(31)": the start, and the step that comes back to it.
    Twice(i32, i32),
    /// Something that stands for no number.
    Symbol(&'a str),
    Word(&'a str),
}

pub const EMPTY: Entry = Entry::Symbol(BLANK);

impl<'a> Entry<'a> {
    pub fn of(field: &'a str) -> Self {
        if let Ok(number) = field.parse() {
            return Self::Number(number);
        }
        let field =
            field.trim_matches(|edge: char| edge.is_whitespace() || "\"'`[](){}\\$".contains(edge));
        let is_nothing = |word: &&str| word.eq_ignore_ascii_case(field);
        match number_in(undecorated(field)) {
            Some(number) => Self::Number(number),
            None if field.is_empty() => EMPTY,
            None if !field.contains(char::is_alphanumeric)
                || NOTHING_WORDS.iter().chain(&SYMBOL_LETTERS).any(is_nothing) =>
            {
                Self::Symbol(field)
            }
            None => twice_in(field).unwrap_or(Self::Word(field)),
        }
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub fn number(self) -> Option<i32> {
        match self {
            Self::Number(number) | Self::Twice(number, _) => Some(number),
            _ => None,
        }
    }
}

/// Without the marks that pick out a step: "**1**", "<1>", "1*" or "-1-".
fn undecorated(field: &str) -> &str {
    let between_dashes = field.strip_prefix('-').and_then(|rest| rest.strip_suffix('-'));
    between_dashes.unwrap_or(field).trim_matches(['*', '_', '<', '>', '!', '@', '^', '=', ' '])
}

/// As a spreadsheet or a numeric library may write it: "1,024", "7,0" or "7.0e+00".
fn number_in(digits: &str) -> Option<i32> {
    if digits.len() > 9 && digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Some(i32::MAX);
    }
    let is_grouped = digits.split(',').skip(1).all(|group| group.len() == 3);
    whole_number(digits.replace(',', if is_grouped { "" } else { "." }).parse().ok()?)
}

pub fn twice_in(field: &str) -> Option<Entry<'_>> {
    let (a, b) = field.trim_end_matches(')').split_once(['/', '(', '+', '&', '→'])?;
    let (a, b): (i32, i32) = (a.trim().parse().ok()?, b.trim().parse().ok()?);
    matches!(a.min(b), 0 | 1).then_some(Entry::Twice(a.min(b), a.max(b)))
}
