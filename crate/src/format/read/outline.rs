//! Telling a text's passages of data from the captions about them.
//!
//! A word that comes again every few numbers, as "row" or "Step" may, belongs to the data's notation.
//! Any other word makes a caption of the few numbers beside it.

use std::cell::OnceCell;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::MAX_TOURS;
use super::claims::HOLE_WORDS;
use super::entry::NOTHING_WORDS;
use super::tokens::{Kind, Place, Token, tokens};

/// Fewer numbers than this, beside a word, are part of a caption. A chess name counts as two.
const LEAST_VALUES: usize = 5;
/// The most numbers that one step is written with.
pub const MOST_VALUES_PER_STEP: usize = 10;
/// More numbers than any square has neighbours: after a colon, they are a list and not a table's row.
const LEAST_VALUES_AFTER_A_LABEL: usize = 17;
const JOINING_WORDS: [&str; 3] = ["to", "and", "then"];

#[derive(Clone)]
pub struct Passage {
    pub span: Range<usize>,
    pub values: usize,
    /// Whether its lines have words of a notation.
    is_worded: bool,
    lists_holes: bool,
}

pub struct Outline<'a> {
    text: &'a str,
    pub passages: Vec<Passage>,
    notation: OnceCell<FxHashSet<&'a str>>,
    /// Whether more data would belong to the last passage.
    is_open: bool,
    /// Whether the last caption began with a word such as "holes".
    is_about_holes: bool,
    pub has: Inventory,
}

/// What the text has any of, so that no reader looks in vain.
#[derive(Default)]
pub struct Inventory {
    pub numbers: usize,
    pub names: usize,
    pub ranks_first: usize,
    pub letters: usize,
    pub brackets: usize,
    pub words: usize,
    /// The first few different numbers and names.
    different: FxHashSet<Place>,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut outline = Self {
            text,
            passages: Vec::new(),
            notation: OnceCell::new(),
            is_open: false,
            is_about_holes: false,
            has: Inventory::default(),
        };
        let mut start = 0;
        for line in text.split_inclusive('\n') {
            outline.add_line(start..start + line.len());
            start += line.len();
        }
        let is_data = |passage: &Passage| passage.values >= LEAST_VALUES && !passage.lists_holes;
        if outline.passages.iter().any(is_data) {
            outline.passages.retain(is_data);
        }
        outline
    }

    pub fn is_caption_word(&self, kind: Kind) -> bool {
        matches!(kind, Kind::Word(word) if !kind.is_one_of(&JOINING_WORDS)
            && !kind.is_one_of(&NOTHING_WORDS)
            && !self.notation.get_or_init(|| recurring_words(self.text)).contains(word))
    }

    fn add_line(&mut self, line: Range<usize>) {
        let (mut values, mut colons, mut captions, mut is_worded) = (0, 0, 0, false);
        let (mut is_size, mut first_caption) = (false, None);
        for token in tokens(self.text, line.clone()) {
            self.has.count(token.kind);
            if self.is_caption_word(token.kind) {
                captions += 1;
                first_caption.get_or_insert((token, values));
            }
            is_worded |=
                matches!(token.kind, Kind::Word(_)) && !token.kind.is_one_of(&NOTHING_WORDS);
            is_size |= values == 1 && matches!(token.kind, Kind::Times | Kind::Letter(b'x'));
            colons += usize::from(token.kind == Kind::Colon);
            values += token.kind.values();
        }
        match first_caption {
            None if is_size && values == 2 && !self.is_open => {}
            None if colons == 1 && values > LEAST_VALUES_AFTER_A_LABEL => {
                self.add_piece(line, true)
            }
            None => self.add_data(line, values, is_worded),
            // A slip among the squares, or a remark beside one of them.
            Some((word, before))
                if (captions == 1 && before > 0 && before < values && is_slip(word, self.text))
                    || (before == values && before > 1 && is_set_off(word, self.text)) =>
            {
                let is_worded = self.passages.last().is_some_and(|last| last.is_worded);
                self.add_data(line, values, is_worded);
            }
            Some(_) => self.add_captioned_line(line),
        }
    }

    fn add_captioned_line(&mut self, line: Range<usize>) {
        let (mut start, mut is_first_word) = (line.start, true);
        for token in tokens(self.text, line.clone()) {
            if self.is_caption_word(token.kind) {
                let piece = start..start + without_remark(&self.text[start..token.start]).len();
                self.add_piece(piece, start > line.start);
                if is_first_word {
                    self.is_about_holes = token.kind.is_one_of(&HOLE_WORDS);
                }
                (start, self.is_open, is_first_word) = (token.end, false, false);
            }
            is_first_word |= token.kind.values() > 0 || token.kind == Kind::Close;
        }
        let count = self.passages.len();
        self.add_piece(start..line.end, true);
        // A list of holes ends with its line, unless its brackets go on.
        let rest = &self.text[start..line.end];
        let is_whole = rest.contains(|digit: char| digit.is_ascii_digit()) || rest.contains(']');
        if is_whole && rest.matches('[').count() <= rest.matches(']').count() {
            self.is_open &= !(self.passages.len() > count && self.is_about_holes);
            self.is_about_holes = false;
        }
    }

    /// A part of a line, which may begin with the rest of a label: "Tour *from (4, 2):*".
    fn add_piece(&mut self, mut piece: Range<usize>, may_have_label: bool) {
        let mut values = 0;
        let mut label = tokens(self.text, piece.clone()).take_while(|token| {
            values += token.kind.values();
            may_have_label && values < LEAST_VALUES
        });
        if let Some(colon) = label.find(|token| token.kind == Kind::Colon) {
            let colons = tokens(self.text, colon.end..piece.end).take(4 * MOST_VALUES_PER_STEP);
            let recurs = colons.filter(|token| token.kind == Kind::Colon).count() > 2;
            if values == 0 || !recurs {
                (piece.start, self.is_open) = (colon.end, false);
            }
        }
        let kinds = || tokens(self.text, piece.clone()).map(|token| token.kind);
        let values = kinds().map(Kind::values).sum();
        if values >= LEAST_VALUES {
            let is_worded = kinds().any(|kind| matches!(kind, Kind::Word(_)));
            self.add_data(piece, values, is_worded);
        }
    }

    fn add_data(&mut self, span: Range<usize>, values: usize, is_worded: bool) {
        match self.passages.last_mut() {
            _ if values == 0 => {}
            Some(last) if self.is_open && last.is_worded == is_worded => {
                (last.span.end, last.values) = (span.end, last.values + values);
            }
            _ => {
                let lists_holes = self.is_about_holes && !self.is_open;
                self.passages.push(Passage { span, values, is_worded, lists_holes });
                self.is_open = true;
            }
        }
    }

    /// The first and the last passage that a span meets.
    pub fn passages_at(&self, span: &Range<usize>) -> (usize, usize) {
        let last_index = self.passages.len().saturating_sub(1);
        let first = self.passages.partition_point(|passage| passage.span.end <= span.start);
        let after = self.passages.partition_point(|passage| passage.span.start < span.end);
        (first.min(last_index), after.saturating_sub(1).max(first).min(last_index))
    }

    /// The beginning of the first heading, which may be about every passage.
    pub fn opening(&self) -> &'a str {
        const MOST_CHARACTERS: usize = 300;
        let heading = self.heading(0);
        heading.char_indices().nth(MOST_CHARACTERS).map_or(heading, |(end, _)| &heading[..end])
    }

    /// The caption above a passage.
    pub fn heading(&self, index: usize) -> &'a str {
        let end = self.passages.get(index).map_or(self.text.len(), |passage| passage.span.start);
        &self.text[index.checked_sub(1).map_or(0, |above| self.footer_end(above))..end]
    }

    /// The caption below a passage.
    pub fn footer(&self, index: usize) -> &'a str {
        self.passages.get(index).map_or("", |own| &self.text[own.span.end..self.footer_end(index)])
    }

    /// Empty lines show which of two passages the words between them belong to. Without such lines,
    /// they are a heading if the first passage has one.
    fn footer_end(&self, index: usize) -> usize {
        let Some(next) = self.passages.get(index + 1) else { return self.text.len() };
        let start = self.passages[index].span.end;
        let between = &self.text[start..next.span.start];
        let touches = !between.starts_with('\n');
        let parting = between.trim_end().rfind("\n\n").or(between.find("\n\n").filter(|_| touches));
        let has_heading = self.opening().contains(char::is_alphanumeric);
        let line_end = between.find('\n').filter(|_| !self.text[..start].ends_with('\n'));
        start + parting.unwrap_or(if has_heading { line_end.unwrap_or(0) } else { between.len() })
    }
}

impl Inventory {
    /// A tour of many steps has many different numbers or names, and a text may hold only so many tours.
    pub fn is_too_repetitive(&self) -> bool {
        self.numbers + self.names > self.different.len().pow(2) * MAX_TOURS
    }

    fn count(&mut self, kind: Kind) {
        match kind {
            _ if self.different.len() >= 16 => {}
            Kind::Number(number) => _ = self.different.insert((0, number)),
            Kind::Name(place) => _ = self.different.insert(place),
            _ => {}
        }
        *match kind {
            Kind::Number(_) => &mut self.numbers,
            Kind::Name(_) => &mut self.names,
            Kind::RankFirst(_) => &mut self.ranks_first,
            Kind::Letter(_) => &mut self.letters,
            Kind::Open => &mut self.brackets,
            Kind::Word(_) => &mut self.words,
            _ => return,
        } += 1;
    }
}

/// "cl" for "c1": as short as a square, and no key or label.
fn is_slip(word: Token, text: &str) -> bool {
    word.end - word.start <= 2 && text[word.end..].starts_with([' ', ',', '-', ';', '\t'])
}

/// "(start)", "<- start" or "# start".
fn is_set_off(word: Token, text: &str) -> bool {
    text[..word.start].trim_end_matches(' ').ends_with(['(', '[', '-', '#', '*', '<', '←', '/'])
}

/// Without the beginning of "(25 squares)".
fn without_remark(piece: &str) -> &str {
    match piece.rfind(['(', '[', ')', ']', '#']) {
        Some(at) if !piece[at..].starts_with([')', ']']) && piece.len() - at < 16 => &piece[..at],
        _ => piece,
    }
}

/// The words that somewhere stand three times in a row with a few numbers between.
fn recurring_words(text: &str) -> FxHashSet<&str> {
    /// Past so many words, the earlier ones are too far back to count.
    const MOST_REMEMBERED: usize = 10_000;
    let (mut recurring, mut values) = (FxHashSet::default(), 0);
    let mut runs: FxHashMap<&str, (usize, usize)> = FxHashMap::default();
    for token in tokens(text, 0..text.len()) {
        values += token.kind.values();
        let Kind::Word(word) = token.kind else { continue };
        if runs.len() > MOST_REMEMBERED {
            runs.clear();
        }
        let (last_met, run) = runs.entry(word).or_insert((values, 1));
        match values - *last_met {
            0 => continue,
            1..=MOST_VALUES_PER_STEP => *run += 1,
            _ => *run = 1,
        }
        *last_met = values;
        recurring.extend((*run == 3).then_some(word));
    }
    recurring
}
