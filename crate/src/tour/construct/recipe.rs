//! The few numbers that name a constructed tour for ever.

use std::fmt;
use std::str::FromStr;

use crate::board::Square;
use crate::error::{Error, Result, invalid};
use crate::message::quoted;

/// The construction that this release writes. Later ones must go on reading it.
const VERSION: u64 = 1;

/// The largest seed: JavaScript's largest exact integer.
pub const MAX_SEED: u64 = (1 << 53) - 1;

/// Written as its numbers joined by hyphens, after the version: `r1-8-8-0-7-0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub rows: u32,
    pub cols: u32,
    pub seed: u64,
    pub start: Square,
}

impl fmt::Display for Recipe {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { rows, cols, seed, start: Square { row, col } } = self;
        write!(formatter, "r{VERSION}-{rows}-{cols}-{seed}-{row}-{col}")
    }
}

impl FromStr for Recipe {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let unreadable =
            || invalid!("{} is not a recipe that tour or lazyTour gave.", quoted(text));
        let mut parts = text.strip_prefix('r').ok_or_else(unreadable)?.split('-');
        let mut number =
            || parts.next().and_then(|part| part.parse::<u64>().ok()).ok_or_else(unreadable);
        if number()? > VERSION {
            return Err(Error::NewerLink);
        }
        let (rows, cols, seed) = (number()? as u32, number()? as u32, number()?.min(MAX_SEED));
        let recipe =
            Self { rows, cols, seed, start: Square::new(number()? as u32, number()? as u32) };
        // Writing it again shows up anything left over, out of range or spelt another way.
        if recipe.to_string() == text { Ok(recipe) } else { Err(unreadable()) }
    }
}
