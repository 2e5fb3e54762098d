//! The squares of a list as the text has them, and their order.

use super::moves::is_promising;
use super::numbering::{Misnumbering, could_be_steps, in_order};
use super::tokens::{Kind, Place, Token};

const NO_LABEL: i32 = i32::MIN;

#[derive(Clone, Copy)]
pub struct Stop {
    pub place: Place,
    pub start: u32,
    pub end: u32,
    /// Numbers beside it that may be its step: the last before it, the first before it, the next after.
    labels: [i32; 3],
}

impl Stop {
    pub fn new(place: Place, start: usize, end: usize, label: Option<i32>) -> Self {
        Self {
            place,
            start: start as u32,
            end: end as u32,
            labels: [label.unwrap_or(NO_LABEL), NO_LABEL, NO_LABEL],
        }
    }

    /// Whether a count begins again here.
    pub fn restarts(&self, before: &Self) -> bool {
        (0..2).any(|side| matches!(self.labels[side], 0 | 1) && before.labels[side] > 4)
    }
}

/// How one square is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// "a1"
    Name,
    /// "1a"
    RankFirst,
    /// "('a', 1)"
    Apart,
    /// "(0, 2)" or "{row: 0, col: 2}"
    Pair,
}

impl Spelling {
    /// The place that these tokens begin with, and where its spelling ends.
    fn read<'a>(
        self,
        first: Token,
        rest: &mut (impl Iterator<Item = Token<'a>> + Clone),
    ) -> Option<(Place, usize)> {
        match (self, first.kind) {
            (Self::Name, Kind::Name(place)) | (Self::RankFirst, Kind::RankFirst(place)) => {
                Some((place, first.end))
            }
            (Self::Apart, Kind::Letter(file)) => match rest.clone().next()?.kind {
                Kind::Number(rank @ 1..) => {
                    Some(((-rank, i32::from(file - b'a')), rest.next()?.end))
                }
                _ => None,
            },
            (Self::Pair, Kind::Open) => {
                let mut ahead = rest.clone();
                let is_filler = |kind| {
                    matches!(kind, Kind::Word(_) | Kind::Letter(_) | Kind::Colon | Kind::Newline)
                };
                let mut parts = ahead.by_ref().filter(|token| !is_filler(token.kind));
                let mut number = || {
                    if let Kind::Number(number) = parts.next()?.kind { Some(number) } else { None }
                };
                let place = (number()?, number()?);
                let close = parts.next().filter(|token| token.kind == Kind::Close)?;
                *rest = ahead;
                Some((place, close.end))
            }
            _ => None,
        }
    }

    pub fn stops<'a>(
        self,
        mut tokens: impl Iterator<Item = Token<'a>> + Clone,
        stops: &mut Vec<Stop>,
    ) {
        let (mut first_number, mut last_number, own) = (NO_LABEL, NO_LABEL, stops.len());
        while let Some(token) = tokens.next() {
            if let Some((place, end)) = self.read(token, &mut tokens) {
                let labels = [last_number, first_number, NO_LABEL];
                stops.push(Stop { place, start: token.start as u32, end: end as u32, labels });
                (first_number, last_number) = (NO_LABEL, NO_LABEL);
            } else if let Kind::Number(number) = token.kind {
                last_number = number;
                if first_number == NO_LABEL {
                    first_number = number;
                    stops[own..]
                        .last_mut()
                        .into_iter()
                        .for_each(|before| before.labels[2] = number);
                }
            }
        }
    }
}

/// The places in the order of their step numbers if they have such, and else as they are written.
pub fn path_of(stops: &[Stop]) -> (Vec<Place>, Option<Misnumbering>) {
    let written = || stops.iter().map(|stop| stop.place).collect::<Vec<_>>();
    match (0..3).find_map(|side| by_label(stops, side)) {
        // The numbers may be the squares' own.
        Some(path) if is_promising(&path.0) || !is_promising(&written()) => path,
        _ => (unchained(by_move_number(stops).unwrap_or_else(written)), None),
    }
}

fn by_label(stops: &[Stop], side: usize) -> Option<(Vec<Place>, Option<Misnumbering>)> {
    let labels = stops.iter().map(|stop| stop.labels[side]);
    if stops.len() < 3 || labels.clone().any(|label| label == NO_LABEL) {
        return None;
    }
    // In a table of every square's step, those that were never reached have 0 or -1.
    let least = i32::from(labels.clone().filter(|&label| label == 0).count() != 1);
    let labels = labels.filter(|&label| label >= least);
    let first =
        labels.clone().min().filter(|&first| first <= 2 && could_be_steps(labels.clone()))?;
    let steps =
        stops.iter().map(|stop| (stop.labels[side], stop.place)).filter(|step| step.0 >= first);
    (labels.count() > stops.len() / 4).then(|| in_order(steps.collect(), first))
}

/// Moves, each from one square to another, in the order of their numbers.
fn by_move_number(stops: &[Stop]) -> Option<Vec<Place>> {
    let (moves, []) = stops.as_chunks::<2>() else { return None };
    let labels = moves.iter().map(|[from, _]| from.labels[0]);
    if labels.clone().is_sorted() || !could_be_steps(labels) {
        return None;
    }
    let mut moves = moves.to_vec();
    moves.sort_by_key(|[from, _]| from.labels[0]);
    Some(moves.as_flattened().iter().map(|stop| stop.place).collect())
}

/// A list of moves names each square twice, as the end of one move and the start of the next.
pub fn unchained<T: PartialEq>(mut items: Vec<T>) -> Vec<T> {
    let are_joined = |items: &[T], end: usize, start: usize| {
        let joints = items.iter().skip(end).step_by(2).zip(items.iter().skip(start).step_by(2));
        items.len() >= 4 && 4 * joints.filter(|(end, start)| end == start).count() >= items.len()
    };
    // "b3 from a1, c5 from b3"
    if items.len() > 6 && !are_joined(&items, 1, 2) && are_joined(&items, 0, 3) {
        items.chunks_mut(2).for_each(<[T]>::reverse);
    }
    if are_joined(&items, 1, 2) && items.windows(2).any(|pair| pair[0] != pair[1]) {
        let mut is_start = true;
        items.dedup_by(|item, previous| {
            is_start = !is_start;
            is_start && item == previous
        });
    }
    items
}
