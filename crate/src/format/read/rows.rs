//! Finding the runs of rows in a text, however they are separated and ruled.

use std::ops::Range;

use super::entry::{Entry, twice_in};
use super::tokens::span_in;

const SEPARATORS: [char; 6] = ['\t', '|', ';', ',', '&', ':'];

/// An entry, and the columns of text that it spans.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub entry: Entry<'a>,
    pub start: u32,
    pub end: u32,
}

/// What stands above a row.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Rule,
    Blank,
}

pub struct Row<'a> {
    pub line: &'a str,
    fields: Range<u32>,
    pub gap: Gap,
}

/// The rows between two lines of prose.
#[derive(Default)]
pub struct Run<'a> {
    pub rows: Vec<Row<'a>>,
    fields: Vec<Field<'a>>,
    /// Whether spaces part the fields, so that their places on the line mean something.
    pub is_spaced: bool,
}

/// Calls `hear` with each run that the text could hold, until it returns true.
pub fn each_run<'a>(text: &'a str, mut hear: impl FnMut(&Run<'a>) -> bool) {
    let lines = text.lines().map(|line| (if is_rule(line) { Gap::Rule } else { Gap::None }, line));
    let mut last_end = 0;
    let groups = innermost_brackets(text).map(move |group| {
        let span = span_in(text, group);
        let between = &text[std::mem::replace(&mut last_end, span.end)..span.start];
        let is_apart = between.matches(['[', '(', '{']).count() > 1 || between.contains("\n\n");
        (if is_apart { Gap::Blank } else { Gap::None }, group)
    });
    let bracketed = text.split_once('[').and_then(|(_, rest)| rest.rsplit_once(']'));
    let matlab_rows = bracketed.map_or("", |(rows, _)| rows).split(';').map(|row| (Gap::None, row));
    _ = each_run_of(lines, &mut hear)
        || (groups.clone().nth(1).is_some() && each_run_of(groups, &mut hear))
        || (matlab_rows.clone().nth(1).is_some() && each_run_of(matlab_rows, &mut hear));
}

/// What stands within each pair of brackets that holds no other.
pub fn innermost_brackets(text: &str) -> impl Iterator<Item = &str> + Clone {
    let pieces = text.split(['[', '(', '{', '<']).skip(1);
    pieces.filter_map(|piece| Some(piece.split_once([']', ')', '}', '>'])?.0))
}

fn each_run_of<'a>(
    lines: impl Iterator<Item = (Gap, &'a str)> + Clone,
    hear: &mut impl FnMut(&Run<'a>) -> bool,
) -> bool {
    let (mut numbered, mut having) = (0, [0; SEPARATORS.len()]);
    for (_, line) in lines.clone().filter(|line| line.1.bytes().any(|byte| byte.is_ascii_digit())) {
        numbered += 1;
        for (count, separator) in having.iter_mut().zip(SEPARATORS) {
            *count += usize::from(line.contains(separator));
        }
    }
    let common = SEPARATORS.into_iter().zip(having).filter(|own| 2 * own.1 >= numbered.max(1));
    common.map(|own| Some(own.0)).chain([None]).any(|separator| {
        let mut run = Run { is_spaced: separator.is_none(), ..Run::default() };
        let mut gap = Gap::None;
        for (own_gap, line) in lines.clone() {
            let is_empty = line.trim_matches(' ').is_empty();
            gap = gap.max(if is_empty { Gap::Blank } else { own_gap });
            let is_row = !is_empty && own_gap != Gap::Rule;
            if is_row && !run.add(line, separator, std::mem::take(&mut gap)) && run.end(hear) {
                return true;
            }
        }
        run.end(hear)
    })
}

fn is_rule(line: &str) -> bool {
    let is_drawn =
        |character: char| "-=+|:_~* \t".contains(character) || ('─'..='╿').contains(&character);
    let has_stroke = || {
        ["---", "===", "___", "+", ":", "|-", "***"].iter().any(|stroke| line.contains(stroke))
            || !line.is_ascii()
    };
    (line.chars().all(is_drawn) && has_stroke())
        || line.trim() == "\\hline"
        || (line.trim().chars().all(|edge| "[](){},;".contains(edge))
            && line.contains(['[', ']', '{', '}']))
}

/// A row may begin with a name, as in "Row 3:", "board = [" or "c".
fn name_length(fields: &[Field]) -> usize {
    fields.iter().take(2).take_while(|field| field.entry.is_word()).count()
}

impl<'a> Run<'a> {
    pub fn fields(&self, row: &Row) -> &[Field<'a>] {
        &self.fields[row.fields.start as usize..row.fields.end as usize]
    }

    /// Returns false for a line of prose.
    fn add(&mut self, line: &'a str, separator: Option<char>, gap: Gap) -> bool {
        let first = self.fields.len();
        self.split(line.trim_end_matches("\\hline"), separator);
        let named = name_length(&self.fields[first..]);
        let rest = self.fields[first + named..].iter().map(|field| field.entry);
        let words = rest.clone().filter(|entry| entry.is_word()).count();
        let numbers = rest.filter_map(Entry::number).count();
        // One word among many numbers is a fault in a row, and not a sentence.
        let is_prose =
            (named + words > 0 && numbers < 2 + 2 * words) || (words > 0 && named + words > 1);
        if !is_prose {
            self.rows.push(Row { line, fields: first as u32..self.fields.len() as u32, gap });
        }
        !is_prose
    }

    fn split(&mut self, line: &'a str, separator: Option<char>) {
        if let Some(separator) = separator {
            let mut is_quoted = false;
            let fields = line.split(move |character| {
                is_quoted ^= character == '"';
                character == separator && !is_quoted
            });
            return self.fields.extend(fields.map(|field| Field {
                entry: Entry::of(field),
                start: 0,
                end: 0,
            }));
        }
        let is_apart = |character: char| {
            !character.is_ascii_digit()
                && ("[](){}".contains(character) || SEPARATORS.contains(&character))
        };
        let mut start = 0;
        for word in line.split(char::is_whitespace) {
            let is_whole = word.ends_with(')') && twice_in(word).is_some();
            for field in word.split(|character| !is_whole && is_apart(character)) {
                let end = start + field.chars().count() as u32;
                self.fields.extend((end > start).then(|| Field {
                    entry: Entry::of(field),
                    start,
                    end,
                }));
                start = end + 1;
            }
        }
    }

    /// Has the run heard, and begins another.
    fn end(&mut self, hear: &mut impl FnMut(&Self) -> bool) -> bool {
        self.drop_names_and_dots();
        let has_number = |row| self.fields(row).iter().any(|field| field.entry.number().is_some());
        let is_enough = self.rows.iter().any(has_number) && hear(self);
        self.rows.clear();
        self.fields.clear();
        is_enough
    }

    /// Takes off the rows' names, and lines such as "..." at the two ends. A word that stands where
    /// the other rows have a step is no name.
    fn drop_names_and_dots(&mut self) {
        let unnamed = self.rows.iter().filter(|row| name_length(self.fields(row)) == 0);
        let count = unnamed.clone().count();
        // The row in the very middle may be a heading.
        let middle = unnamed.clone().skip(count / 2).take(2).map(|row| row.fields.len());
        let usual = middle.max().filter(|_| 2 * count > self.rows.len());
        let mut follows_stranger = false;
        for row in &mut self.rows {
            let fields = &self.fields[row.fields.start as usize..row.fields.end as usize];
            let name = if Some(fields.len()) == usual { 0 } else { name_length(fields) };
            row.fields.start += name as u32;
            // A size may head the next grid, and a named row of another length is a remark.
            let is_stranger = name > 0 && usual.is_some_and(|usual| usual != row.fields.len());
            let is_heading =
                matches!(row.fields.len(), 1 | 2) && usual > Some(row.fields.len() + 1);
            if std::mem::replace(&mut follows_stranger, is_stranger) || is_stranger || is_heading {
                row.gap = Gap::Blank;
            }
        }
        let is_dots = |row: &&Row| {
            usual > Some(1) && matches!(self.fields(row), [only] if only.entry.number().is_none())
        };
        let above = self.rows.iter().take_while(is_dots).count();
        let below = self.rows[above..].iter().rev().take_while(is_dots).count();
        self.rows.truncate(self.rows.len() - below);
        self.rows.drain(..above);
    }
}
