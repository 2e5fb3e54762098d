//! Writing a path as text. `docs/formats.md` defines each format.

use crate::board::{Board, Cell, MAX_GRAPH_SQUARES, Naming, Square};
use crate::error::{Result, invalid};
use crate::tour::{Fault, FaultKind, check};
use crate::verse::somesvara;

keyword_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum TourFormat {
        Algebraic = "algebraic",
        Tuples = "tuples",
        Cells = "cells",
        Grid = "grid",
        Csv = "csv",
        Json = "json",
        Next = "next",
        Syllables = "syllables",
    }
}

/// Writes any path over the board's squares, whether it is a tour or not.
///
/// ```
/// use turagapada::{Board, format::{TourFormat, write_tour}};
///
/// assert_eq!(write_tour(&Board::new(8, 8)?, &[56, 41], TourFormat::Algebraic)?, "a1 b3");
/// # Ok::<(), turagapada::Error>(())
/// ```
pub fn write_tour(board: &Board, path: &[Cell], format: TourFormat) -> Result<String> {
    board.require_at_most(MAX_GRAPH_SQUARES, "A board whose tour is written as text")?;
    if let Some(step) = path.iter().position(|&cell| !board.has(board.square(cell))) {
        return Err(invalid!(
            "{}",
            Fault { kind: FaultKind::OffBoard, step }.explain(board, path, Naming::default())
        ));
    }
    let is_closed = check(board, path) == Ok(true);
    let squares = || path.iter().map(|&cell| board.square(cell));
    let names = |naming: Naming| squares().map(move |square| naming.name(board, square));
    Ok(match format {
        TourFormat::Algebraic => joined(names(Naming::Algebraic), " "),
        TourFormat::Cells => joined(names(Naming::Numbers), ", "),
        TourFormat::Tuples => {
            let again = names(Naming::Coordinates).take(usize::from(is_closed));
            format!("[{}]", joined(names(Naming::Coordinates).chain(again), ", "))
        }
        TourFormat::Json => json(board, squares(), is_closed),
        TourFormat::Grid => aligned(board, &by_cell(board, path, |step| step + 1)?),
        TourFormat::Csv => {
            // In a single column, an empty field would be an empty line.
            let hole = if board.cols() == 1 { "-" } else { "" };
            let steps = by_cell(board, path, |step| step + 1)?;
            table(board, ",", |square| entry(board, &steps, square, hole))
        }
        TourFormat::Next => next_tables(board, path, is_closed)?,
        TourFormat::Syllables if (board.rows(), board.cols()) == (8, 8) => {
            let syllables: Vec<String> = squares().map(somesvara::syllable).collect();
            joined(syllables.chunks(8).map(|line| line.join(" ")), "\n")
        }
        TourFormat::Syllables => {
            return Err(invalid!(
                "Someśvara’s syllables name the squares of 8×8 only, not of {board}."
            ));
        }
    })
}

/// By cell, the rank and the file of the next square, from 1; 0 after the last, and none if unvisited.
pub fn next_functions(
    board: &Board,
    path: &[Cell],
    is_closed: bool,
) -> Result<[Vec<Option<usize>>; 2]> {
    let next = |step: usize| {
        path.get(step + 1).or(path.first().filter(|_| is_closed)).map(|&cell| board.square(cell))
    };
    Ok([
        by_cell(board, path, |step| {
            next(step).map_or(0, |square| (board.rows() - square.row) as usize)
        })?,
        by_cell(board, path, |step| next(step).map_or(0, |square| square.col as usize + 1))?,
    ])
}

fn next_tables(board: &Board, path: &[Cell], is_closed: bool) -> Result<String> {
    let [ranks, files] =
        next_functions(board, path, is_closed)?.map(|table| aligned(board, &table));
    let first = path.first().map(|&cell| board.square(cell));
    let start = first.map(|first| {
        format!("\n\nstart: rank {}, file {}", board.rows() - first.row, first.col + 1)
    });
    Ok(format!("nextR\n{ranks}\n\nnextF\n{files}{}", start.unwrap_or_default()))
}

fn json(board: &Board, squares: impl Iterator<Item = Square>, is_closed: bool) -> String {
    let pair = |square: Square| format!("[{}, {}]", square.row, square.col);
    let (r, s) = board.leaper().sides();
    format!(
        r#"{{"rows": {}, "cols": {}, "holes": [{}], "leaper": [{r}, {s}], "closed": {is_closed}, "path": [{}]}}"#,
        board.rows(),
        board.cols(),
        joined(board.holes().map(pair), ", "),
        joined(squares.map(pair), ", ")
    )
}

fn by_cell(
    board: &Board,
    path: &[Cell],
    value: impl Fn(usize) -> usize,
) -> Result<Vec<Option<usize>>> {
    let mut values = vec![None; board.area().size() as usize];
    for (step, &cell) in path.iter().enumerate() {
        if values[cell as usize].replace(value(step)).is_some() {
            let revisit =
                Fault { kind: FaultKind::Revisit, step }.explain(board, path, Naming::default());
            return Err(invalid!(
                "{revisit} A table has one number for each square, so choose a list of moves."
            ));
        }
    }
    Ok(values)
}

fn entry(board: &Board, values: &[Option<usize>], square: Square, hole: &str) -> String {
    let blank = if board.has(square) { "." } else { hole };
    values[board.cell(square) as usize].map_or_else(|| blank.into(), |value| value.to_string())
}

fn aligned(board: &Board, values: &[Option<usize>]) -> String {
    let width = values.iter().flatten().max().map_or(1, |most| most.to_string().len());
    table(board, " ", |square| format!("{:>width$}", entry(board, values, square, "-")))
}

fn table(board: &Board, separator: &str, entry: impl Fn(Square) -> String) -> String {
    let line = |row| joined((0..board.cols()).map(|col| entry(Square::new(row, col))), separator);
    joined((0..board.rows()).map(line), "\n")
}

pub(super) fn joined(items: impl Iterator<Item = String>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.enumerate() {
        text += if index > 0 { separator } else { "" };
        text += &item;
    }
    text
}
