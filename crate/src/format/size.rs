//! Board sizes and leapers, as people type them.

use crate::board::{Board, Leaper, MAX_SIDE};
use crate::error::{Result, invalid, limit};
use crate::message::{figure, quoted};

/// Reads "8", "5x9" or "5×9", rows first.
pub fn read_size(text: &str) -> Result<Board> {
    let (rows, cols) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    let (Some(rows), Some(cols)) = (read_count(rows), read_count(cols)) else {
        return Err(invalid!("{} is not a board size. Write one such as 8 or 5x9.", quoted(text)));
    };
    if rows.max(cols) > MAX_SIDE {
        return Err(limit!(
            "The size {} is too large: a side may be up to {}.",
            quoted(text),
            figure(MAX_SIDE)
        ));
    }
    Board::new(rows, cols)
}

/// Reads a number of rows or columns.
pub fn read_side(text: &str) -> Result<u32> {
    read_count(text).filter(|side| (1..=MAX_SIDE).contains(side)).ok_or_else(|| {
        invalid!(
            "{} is not a side of a board. Write a whole number from 1 to {}.",
            quoted(text),
            figure(MAX_SIDE)
        )
    })
}

/// Reads "2,3" or a name such as "zebra".
pub fn read_leaper(text: &str) -> Result<Leaper> {
    let named = Leaper::NAMED.iter().find(|(name, ..)| name.eq_ignore_ascii_case(text.trim()));
    let by_sides = || {
        let (r, s) = text.trim_matches(['{', '}', '(', ')']).split_once(',')?;
        read_count(r).zip(read_count(s))
    };
    match named.map(|&(_, r, s)| (r, s)).or_else(by_sides) {
        Some((r, s)) => Leaper::new(r, s),
        None => Err(invalid!("{} is not a leaper. Write one such as 2,3 or zebra.", quoted(text))),
    }
}

/// Digits alone. Too many of them give the largest number, which is past every limit.
fn read_count(text: &str) -> Option<u32> {
    let digits = text.trim();
    let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u32::MAX))
}
