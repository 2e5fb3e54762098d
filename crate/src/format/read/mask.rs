//! A board drawn with one symbol for its squares and another for its holes.
//!
//! People disagree about which is which: "#" is as often a wall as a square. So the squares are the
//! symbol whose cells a leaper can travel between, and failing that, the clear majority.

use std::collections::BTreeMap;

use super::blanks::symbols_in_words;
use super::rows::innermost_brackets;
use super::{BLANK, BoardReading, Hints};
use crate::board::{Board, Leaper, PlacedGraph, Square};
use crate::error::{Result, ambiguous, invalid};
use crate::graph::{UNREACHED, VertexId};

const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
const LETTERS: &str = "xXoONKS";
const STARTS: &str = "NKS@♞♘";
const SPACE: char = ' ';

/// The cells of each symbol, and the size of the whole.
struct Mask {
    cells: BTreeMap<char, Vec<Square>>,
    rows: usize,
    cols: usize,
}

fn name(symbol: char) -> String {
    if symbol == SPACE { BLANK.into() } else { symbol.into() }
}

pub fn symbols(text: &str) -> Vec<String> {
    Mask::of(text).map(|mask| mask.cells.into_keys().map(name).collect()).unwrap_or_default()
}

pub fn read(text: &str, hints: &Hints) -> Result<Option<BoardReading>> {
    let Some(Mask { mut cells, rows, cols }) = Mask::of(text) else { return Ok(None) };
    let full =
        Board::new(rows as u32, cols as u32)?.with_leaper(hints.leaper.unwrap_or(Leaper::KNIGHT));
    full.require_searchable()?;
    let symbols: Vec<String> = cells.keys().map(|&symbol| name(symbol)).collect();
    let has_blanks =
        cells.values().map(Vec::len).sum::<usize>() < rows * cols || cells.contains_key(&SPACE);
    let is_lone = |symbol: &char| {
        cells.get(symbol).is_some_and(|cells| cells.len() == 1) && hints.hole != Some(name(*symbol))
    };
    let mut start = STARTS.chars().find(is_lone);
    if start.is_none() && is_lone(&'1') && cells.get(&'0').is_some_and(|zeros| zeros.len() > 1) {
        if cells.len() == 2 && !has_blanks && hints.hole.is_none() {
            return Err(ambiguous!(
                "The one “1” among the zeros could be the start or a hole. Write N for a start or # for a hole, or say which symbol is a hole."
            ));
        }
        start = Some('1');
    }
    let start = start.and_then(|symbol| cells.remove(&symbol)).map(|cells| cells[0]);
    let board_of = |kept: &[char]| {
        let mut squares: Vec<Square> =
            kept.iter().flat_map(|symbol| &cells[symbol]).copied().chain(start).collect();
        squares.sort_unstable();
        full.clone().with_holes(
            full.area().squares().filter(|square| squares.binary_search(square).is_err()),
        )
    };

    let mut drawn: Vec<char> = cells.keys().copied().filter(|&symbol| symbol != SPACE).collect();
    drawn.sort_by_key(|symbol| std::cmp::Reverse(cells[symbol].len()));
    let kept = match (&hints.hole, &drawn[..]) {
        (Some(hole), _) => cells.keys().copied().filter(|&symbol| name(symbol) != *hole).collect(),
        (None, [] | [_]) => drawn,
        (None, &[more, fewer]) => {
            let (most, least) = (cells[&more].len(), cells[&fewer].len());
            match [more, fewer]
                .map(|symbol| board_of(&[symbol]).is_ok_and(|board| is_connected(&board)))
            {
                [true, false] => vec![more],
                [false, true] if least >= 6.max(most / 4) => vec![fewer],
                _ if 2 * most >= 3 * least => vec![more],
                _ => {
                    return Err(ambiguous!(
                        "The squares could be “{more}” or “{fewer}”: there are {most} and {least} of them. Say which symbol is a hole."
                    ));
                }
            }
        }
        (None, _) => {
            return Err(invalid!(
                "The drawing uses {}. Use one symbol for a square, another for a hole, and N for the start.",
                symbols_in_words(&symbols)
            ));
        }
    };
    let holes_are: Vec<String> =
        cells.keys().filter(|symbol| !kept.contains(symbol)).map(|&symbol| name(symbol)).collect();
    let how = format!(
        "a drawing, with {} for a square",
        symbols_in_words(&kept.iter().map(|&symbol| name(symbol)).collect::<Vec<_>>())
    );
    Ok(Some(BoardReading {
        start,
        symbols,
        holes_are,
        ..BoardReading::new(board_of(&kept)?, &how)
    }))
}

fn is_connected(board: &Board) -> bool {
    !PlacedGraph::untimed(board).graph.distances(VertexId::FIRST).contains(&UNREACHED)
}

impl Mask {
    fn of(text: &str) -> Option<Self> {
        let text = ["True", "true", "TRUE"]
            .iter()
            .fold(text.to_owned(), |text, word| text.replace(word, "1"));
        let text = ["False", "false", "FALSE"]
            .iter()
            .fold(text, |text, word| text.replace(word, "0"))
            .replace("-1", "-");
        let groups: Vec<&str> = innermost_brackets(&text).collect();
        let is_nested = groups.len() > 1
            && groups.iter().all(|group| group.len() > 1)
            && groups.iter().any(|group| is_drawing(group));
        let lines = if is_nested { groups } else { text.lines().collect() };
        let lines = drawing_among(&lines)?;
        let separator = SEPARATORS.into_iter().find(|&separator| {
            2 * lines.iter().filter(|line| line.contains(separator)).count() > lines.len()
        });
        let entry = |field: &str| {
            let mut symbols = field.trim().trim_matches(['"', '\'']).chars();
            let first = symbols.next().unwrap_or(SPACE);
            symbols.all(|other| other == first).then_some(first)
        };
        let by_fields = separator.and_then(|separator| {
            lines.iter().map(|line| line.split(separator).map(entry).collect()).collect()
        });
        let rows: Vec<Vec<char>> = by_fields.unwrap_or_else(|| by_characters(&lines));

        let filled = |row: &Vec<char>| {
            row.iter()
                .position(|&symbol| symbol != SPACE)
                .zip(row.iter().rposition(|&symbol| symbol != SPACE))
        };
        let (left, right) =
            rows.iter().filter_map(filled).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
        let rows = &rows[rows.iter().position(|row| filled(row).is_some())?
            ..=rows.iter().rposition(|row| filled(row).is_some())?];
        let mut cells: BTreeMap<char, Vec<Square>> = BTreeMap::new();
        for (row, symbols) in (0..).zip(rows) {
            for (col, &symbol) in (0..).zip(symbols.iter().take(right + 1).skip(left)) {
                cells.entry(symbol).or_default().push(Square::new(row, col));
            }
        }
        (cells.len() <= 6 && rows.len() * (right + 1 - left) > 2).then_some(Self {
            cells,
            rows: rows.len(),
            cols: right + 1 - left,
        })
    }
}

/// A letter or two among many symbols are part of the drawing, and not a title.
fn is_drawing(line: &str) -> bool {
    let letters =
        line.chars().filter(|&symbol| symbol.is_alphabetic() && !LETTERS.contains(symbol)).count();
    let has_number =
        line.contains(|symbol: char| symbol.is_numeric() && !matches!(symbol, '0' | '1'));
    !has_number
        && letters <= 2
        && 3 * letters <= line.chars().filter(|symbol| !symbol.is_whitespace()).count()
}

/// The one run of lines that are drawing, without frames and labels. None if there are several runs.
fn drawing_among<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let is_frame = |line: &str| {
        line.contains("```")
            || line.contains(['─', '═'])
            || (line.contains("--") && line.contains(['+', '|']))
    };
    let mut lines: Vec<&str> = lines
        .iter()
        .copied()
        .filter(|line| !line.trim_matches([' ', '[', ']']).is_empty() && !is_frame(line))
        .collect();
    let label = |line: &'a str| {
        line.trim_start()
            .split_once([' ', '|', '\t'])
            .and_then(|(number, rest)| Some((number.parse::<usize>().ok()?, rest)))
    };
    let labelled: Vec<(usize, &str)> =
        lines.iter().filter_map(|line| label(line)).filter(|(_, rest)| is_drawing(rest)).collect();
    if labelled.len() > 2
        && labelled.windows(2).all(|pair| pair[0].0.abs_diff(pair[1].0) == 1)
        && labelled.iter().any(|line| line.0 > 1)
    {
        return Some(labelled.into_iter().map(|line| line.1).collect());
    }
    // A first line may give the size.
    if lines
        .first()
        .and_then(|line| label(line))
        .is_some_and(|(rows, rest)| rows > 1 && rest.trim().parse::<usize>().is_ok())
    {
        lines.remove(0);
    }
    let run = &lines[lines.iter().position(|line| is_drawing(line))?
        ..=lines.iter().rposition(|line| is_drawing(line))?];
    let is_title = |line: &&str| is_drawing(line) || line.contains(char::is_alphabetic);
    (run.iter().all(|line| is_drawing(line))
        && lines.iter().all(is_title)
        && (run.len() > 1 || lines.len() == 1))
        .then(|| run.to_vec())
}

/// A symbol to a character, or to every few characters where they are all spaced alike.
fn by_characters(lines: &[&str]) -> Vec<Vec<char>> {
    let bare = |line: &&str| {
        line.chars()
            .map(|symbol| {
                if "\"'[]".contains(symbol) || SEPARATORS.contains(&symbol) {
                    SPACE
                } else {
                    symbol
                }
            })
            .collect::<Vec<_>>()
    };
    let rows: Vec<Vec<char>> = lines.iter().map(bare).collect();
    let places = || rows.iter().flat_map(|row| (0..row.len()).filter(|&place| row[place] != SPACE));
    let left = places().min().unwrap_or(0);
    let pitch = places().fold(0, |pitch, place| num_integer::gcd(pitch, place - left)).max(1);
    rows.iter().map(|row| row.iter().copied().skip(left).step_by(pitch).collect()).collect()
}
