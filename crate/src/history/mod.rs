//! Tours that have a place in history. Each record in the two files names its source.

use crate::board::{Board, Cell, Leaper};
use crate::error::Result;
use crate::format::{read_leaper, read_size};

/// Lines of `key: value`.
#[derive(Clone, Copy)]
pub struct Record(&'static str);

/// In order of date.
pub fn tours() -> impl Iterator<Item = Record> {
    records(include_str!("tours.txt"))
}

/// Figures of verse in which some other piece does the reading.
pub fn figures() -> impl Iterator<Item = Record> {
    records(include_str!("figures.txt"))
}

/// A blank line ends a record. A checkout may have given the lines either ending.
fn records(text: &'static str) -> impl Iterator<Item = Record> {
    text.split("\n\n").flat_map(|part| part.split("\n\r\n")).map(|part| Record(part.trim_end()))
}

impl Record {
    pub fn get(self, key: &str) -> Option<&'static str> {
        self.0.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "))
    }

    pub fn board(self) -> Result<Board> {
        let leaper = self.get("leaper").map_or(Ok(Leaper::KNIGHT), read_leaper)?;
        Ok(read_size(self.get("size").unwrap_or_default())?.with_leaper(leaper))
    }

    pub fn path(self) -> Result<Vec<Cell>> {
        let board = self.board()?;
        self.get("path")
            .unwrap_or_default()
            .split(' ')
            .map(|name| Ok(board.cell(board.square_named(name)?)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{Record, records};

    #[test]
    fn records_are_the_same_with_either_line_ending() {
        let lines = |record: Record| record.0.lines().collect::<Vec<_>>();
        for (text, count) in [(include_str!("tours.txt"), 14), (include_str!("figures.txt"), 2)] {
            let unix: &str = text.replace('\r', "").leak();
            let windows: &str = unix.replace('\n', "\r\n").leak();
            assert_eq!(records(windows).count(), count);
            assert!(records(windows).map(lines).eq(records(unix).map(lines)));
        }
    }
}
