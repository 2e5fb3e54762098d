//! What the entries of a grid that are no numbers stand for: holes, unvisited squares, or steps.

use std::collections::BTreeMap;

use super::claims::{Claims, Meaning};
use super::draft::Blanks;
use super::moves::{KNIGHT, leap};
use super::tokens::Place;
use super::{BLANK, Hints};
use crate::message::{figure, listed, quoted};

/// Beside another symbol, or over most of a grid, these are squares that the path has not reached.
const UNVISITED_SYMBOLS: [&str; 3] = [".", "0", "-1"];
/// One of these may stand for the first step, or for the last.
const PIECES: [&str; 8] = ["S", "K", "N", "Kt", "♞", "♘", "🐴", "🐎"];
/// These are drawn to catch the eye, so where the first number is missing they mark the start.
const MARKS: [&str; 5] = ["*", "@", "X", "x", "O"];
const PLAIN_NAMES: [(&str, &str, &str); 5] = [
    (BLANK, "blank", "blanks"),
    ("-", "dash", "dashes"),
    ("--", "dash", "dashes"),
    (".", "dot", "dots"),
    ("0", "zero", "zeros"),
];

/// The places of each symbol.
#[derive(Default)]
pub struct Symbols(pub BTreeMap<String, Vec<Place>>);

impl Symbols {
    pub fn add(&mut self, symbol: &str, place: Place) {
        match self.0.get_mut(symbol) {
            Some(places) => places.push(place),
            None => _ = self.0.insert(symbol.into(), vec![place]),
        }
    }

    fn count(&self, symbols: &[String]) -> usize {
        symbols.iter().map(|symbol| self.0[symbol].len()).sum()
    }

    /// Moves the symbols that stand for a step among the `steps`, and says which they are.
    pub fn take_steps(
        &mut self,
        steps: &mut Vec<(i32, Place)>,
        first: i32,
        claims: &Claims,
        hints: &Hints,
    ) -> String {
        let lone = self
            .0
            .iter()
            .filter(|(symbol, places)| places.len() == 1 && hints.hole.as_ref() != Some(symbol));
        let mut lone: Vec<(String, Place)> =
            lone.map(|(symbol, places)| (symbol.clone(), places[0])).collect();
        lone.sort_by_key(|(symbol, _)| symbol != "S");
        let mut words = String::new();
        for (symbol, place) in lone {
            steps.sort_unstable();
            let mut index =
                (first..).zip(&*steps).take_while(|(number, step)| *number == step.0).count();
            let reaches = |step: Option<&(i32, Place)>| {
                step.is_some_and(|step| leap(place, step.1) == KNIGHT)
            };
            let is_said = claims.meaning_of(&symbol) == Some(Meaning::Step);
            let is_end = ["E", "F"].contains(&&symbol[..]) && index == steps.len();
            let is_start = MARKS.contains(&&symbol[..]) && index == 0 && reaches(steps.first());
            if !(is_said || is_end || is_start || PIECES.contains(&&symbol[..])) {
                continue;
            }
            // Where the numbers begin at 1, the start may have no number of its own.
            let may_start = symbol == "S" || (is_said && !reaches(steps.last()));
            if may_start && index == steps.len() && reaches(steps.first()) {
                steps.iter_mut().for_each(|step| step.0 = step.0.saturating_add(1));
                index = 0;
            }
            steps.push((first + index as i32, place));
            words += &format!(", with {} for step {}", quoted(&symbol), figure(index + 1));
            self.0.remove(&symbol);
        }
        words
    }

    /// Which symbols are holes, in a grid of so many steps.
    pub fn decide(&self, steps: usize, claims: &Claims, hints: &Hints) -> Blanks {
        let symbols: Vec<String> = self.0.keys().cloned().collect();
        if hints.hole.is_some() {
            let holes_are =
                symbols.iter().filter(|symbol| hints.is_hole(symbol)).cloned().collect();
            return Blanks { symbols, holes_are, assumed: None };
        }
        if let Some(holes_are) = self.by_count(&symbols, steps, claims) {
            return Blanks { symbols, holes_are, assumed: None };
        }
        let is_unfinished =
            symbols.len() > 1 || (self.count(&symbols) > 2 * steps && !claims.speaks_of_holes);
        let usual = UNVISITED_SYMBOLS
            .into_iter()
            .find(|&known| is_unfinished && self.0.contains_key(known));
        let has_legend =
            symbols.iter().any(|symbol| claims.meaning_of(symbol) == Some(Meaning::Hole));
        let (mut holes_are, mut doubtful) = (Vec::new(), Vec::new());
        for symbol in &symbols {
            match claims.meaning_of(symbol) {
                Some(Meaning::Hole) => holes_are.push(symbol.clone()),
                Some(Meaning::Unvisited) => {}
                _ if usual == Some(symbol) || (has_legend && symbol != BLANK) => {}
                _ if claims.is_stuck
                    && (symbols.len() == 1
                        || (usual.is_none() && ["-", "_"].contains(&&symbol[..]))) => {}
                _ => doubtful.push(symbol.clone()),
            }
        }
        let assumed = (!doubtful.is_empty()).then(|| self.as_holes(&doubtful));
        holes_are.extend(doubtful);
        Blanks { symbols, holes_are, assumed }
    }

    /// The symbols that make as many holes as the captions count. If none do, nothing is a hole.
    fn by_count(&self, symbols: &[String], steps: usize, claims: &Claims) -> Option<Vec<String>> {
        let area = steps + self.count(symbols);
        let by_total = claims.total_for(steps).and_then(|total| area.checked_sub(total));
        let is_all_counted =
            claims.square_counts.contains(&area) && !claims.speaks_of_holes && symbols.len() == 1;
        let holes = by_total.or(claims.hole_count).or(is_all_counted.then_some(0))?;
        let subset = |bits: u32| {
            let chosen = symbols.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
            chosen.map(|(_, symbol)| symbol.clone()).collect::<Vec<_>>()
        };
        let mut subsets = (0..1 << symbols.len()).rev().map(subset);
        Some(subsets.find(|subset| self.count(subset) == holes).unwrap_or_default())
    }

    /// "these 7 dashes are holes"
    fn as_holes(&self, symbols: &[String]) -> String {
        let count = self.count(symbols);
        let name = PLAIN_NAMES.into_iter().find(|name| symbols == [name.0]);
        match (count, name) {
            (1, Some((_, one, _))) => format!("this {one} is a hole"),
            (_, Some((.., many))) => format!("these {} {many} are holes", figure(count)),
            (1, None) => format!("the square with {} is a hole", symbols_in_words(symbols)),
            (_, None) => format!(
                "these {} squares with {} are holes",
                figure(count),
                symbols_in_words(symbols)
            ),
        }
    }
}

pub fn symbols_in_words(symbols: &[String]) -> String {
    let name = |symbol: &String| if symbol == BLANK { "a blank".into() } else { quoted(symbol) };
    listed(&symbols.iter().map(name).collect::<Vec<_>>())
}
