//! Finding the lists of squares in a text, and where one ends and the next begins.

use rustc_hash::FxHashSet;

use super::choice::Choice;
use super::draft::{Form, LEAST_STEPS_ALONE, Source};
use super::moves::{Leap, SAMPLE, is_promising, leap, usual_leap};
use super::placing::{CHESSBOARD, Coordinates, List};
use super::stops::{Spelling, Stop, unchained};
use super::tokens::{Place, span_in, tokens};
use crate::verse::{somesvara, syllables};

/// From the widest.
#[derive(Clone, Copy)]
enum Cut {
    Caption,
    EmptyLine,
    Count,
    Bracket,
    Line,
}

const CUTS: [Cut; 5] = [Cut::Caption, Cut::EmptyLine, Cut::Count, Cut::Bracket, Cut::Line];

pub fn offer(spelling: Spelling, choice: &mut Choice) {
    let (coordinates, form) = match spelling {
        Spelling::Name => (Coordinates::Names, Form::Plain),
        Spelling::RankFirst => (Coordinates::Names, Form::Possible),
        Spelling::Apart => (Coordinates::Names, Form::Doubtful),
        Spelling::Pair => (Coordinates::Pairs, Form::Plain),
    };
    let list = List { spelling: Some(spelling), ..List::new(coordinates, form) };
    // Growing would hold a long list twice over.
    let most = if spelling == Spelling::Name { choice.outline.has.names } else { 0 };
    let (mut group, mut met) = (Vec::with_capacity(most), FxHashSet::default());
    for passage in &choice.outline.passages {
        let known = group.len();
        if !choice.is_explained(&passage.span) {
            spelling.stops(tokens(choice.text, passage.span.clone()), &mut group);
        }
        // A few brackets in a grid only pick out some of its steps.
        if 10 * (group.len() - known) < passage.values {
            group.truncate(known);
        }
        if known > 0 && known < group.len() {
            met.extend(group[met.len().min(known)..known].iter().map(|stop| stop.place));
            // A remark may interrupt a list.
            let (last, next) = (group[known - 1].place, group[known].place);
            let sample = sample_of(&group[..known]);
            if met.contains(&next)
                || leap(last, next) != usual_leap(&sample)
                || !is_promising(&sample)
            {
                offer_stops(&group[..known], &list, choice);
                group.drain(..known);
                met.clear();
            }
        }
    }
    offer_stops(&group, &list, choice);
}

pub fn offer_syllables(choice: &mut Choice) {
    /// Ten times a line of 64 of them.
    const LONGEST_LINE: usize = 5_000;
    let stops_in = |line: &str| {
        let span = span_in(choice.text, line);
        let squares =
            syllables(line).ok()?.into_iter().map(|syllable| somesvara::square(&syllable.key()));
        let stop =
            |row: u32, col: u32| Stop::new((row as i32, col as i32), span.start, span.end, None);
        squares
            .map(|square| square.map(|square| stop(square.row, square.col)))
            .collect::<Option<Vec<_>>>()
    };
    let lines = choice.text.lines().take(SAMPLE).filter(|line| line.len() < LONGEST_LINE);
    let stops: Vec<Stop> = lines.filter_map(stops_in).flatten().collect();
    // A word of English may happen to be made of his syllables.
    let form =
        if stops.len() >= 16 || choice.size().is_some() { Form::Possible } else { Form::Doubtful };
    if choice.size().is_none_or(|size| size == CHESSBOARD) {
        offer_stops(
            &stops,
            &List { size: Some(CHESSBOARD), ..List::new(Coordinates::Syllables, form) },
            choice,
        );
    }
}

/// Offers the stops as one path and, if that has a fault, as several. Returns whether it has none.
pub fn offer_stops(stops: &[Stop], list: &List, choice: &mut Choice) -> bool {
    !stops.is_empty() && offer_with_parts(stops, list, &CUTS, list.is_part, choice)
}

fn offer_with_parts(
    stops: &[Stop],
    list: &List,
    cuts: &[Cut],
    is_part: bool,
    choice: &mut Choice,
) -> bool {
    let span = stops[0].start as usize..stops[stops.len() - 1].end as usize;
    if choice.is_full() || list.offer(stops, &Source { span, form: list.form, is_part }, choice) {
        return true;
    }
    let (text, outline, usual) = (choice.text, choice.outline, usual_leap(&sample_of(stops)));
    let is_cut = |cut: Cut, before: &Stop, after: &Stop| {
        let between = text.get(before.end as usize..after.start as usize).unwrap_or_default();
        let passage = |stop: &Stop| outline.passages_at(&(stop.start as usize..stop.end as usize));
        match cut {
            Cut::Caption => outline.passages.len() > 1 && passage(before) != passage(after),
            Cut::EmptyLine => between.contains("\n\n"),
            Cut::Count => after.restarts(before),
            Cut::Bracket => between.contains([']', '}', ')', ';']),
            Cut::Line => between.contains('\n'),
        }
    };
    for (index, &cut) in cuts.iter().enumerate() {
        let parts = stops.chunk_by(|before, after| !is_cut(cut, before, after));
        if are_apart(parts.clone(), usual) {
            for part in parts.filter(|part| part.len() >= LEAST_STEPS_ALONE) {
                offer_with_parts(part, list, &cuts[index + 1..], true, choice);
            }
            return false;
        }
    }
    // Tours of one board may follow each other with nothing between.
    let squares = stops.iter().map(|stop| stop.place).collect::<FxHashSet<Place>>().len();
    let is_period = |&length: &usize| {
        squares >= 8
            && is_promising(&sample_of(stops))
            && stops.len() > length
            && stops.len().is_multiple_of(length)
    };
    // Open or closed, by squares or by moves.
    let lengths = [squares, squares + 1, 2 * squares - 2, 2 * squares];
    for part in
        lengths.into_iter().find(is_period).into_iter().flat_map(|length| stops.chunks(length))
    {
        offer_with_parts(part, list, &[], true, choice);
    }
    false
}

fn sample_of(stops: &[Stop]) -> Vec<Place> {
    unchained(stops.iter().take(SAMPLE).map(|stop| stop.place).collect())
}

/// Whether these are paths of their own, and not the lines of one: most do not go on from the last.
fn are_apart<'a>(parts: impl Iterator<Item = &'a [Stop]> + Clone, usual: Leap) -> bool {
    let (mut joints, mut breaks) = (0, 0);
    for (before, after) in parts.clone().zip(parts.skip(1)).take(SAMPLE) {
        let (last, next) = (before[before.len() - 1].place, after[0].place);
        let goes_on = leap(last, next) == usual && before.iter().all(|stop| stop.place != next);
        joints += 1;
        breaks += usize::from(!goes_on && before.len().max(after.len()) >= LEAST_STEPS_ALONE);
    }
    2 * breaks > joints
}
