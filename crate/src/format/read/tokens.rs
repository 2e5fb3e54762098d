//! A text as numbers, names of squares and words. Nothing is stored, so a text of any size can be
//! gone through several times.

use std::ops::Range;

/// A row and a column as a text gives them, which may lie off the board. A chess name's row is
/// minus its rank, since ranks count upwards.
pub type Place = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind<'a> {
    Number(i32),
    /// A number that is not whole, or is too large to be a step.
    Fraction,
    /// "a1", or either half of "Nf1xe3".
    Name(Place),
    /// "1a"
    RankFirst(Place),
    /// On its own, in lower case.
    Letter(u8),
    Word(&'a str),
    Open,
    Close,
    /// ":" or "=".
    Colon,
    Times,
    Newline,
}

impl Kind<'_> {
    /// How many numbers it stands for.
    pub fn values(self) -> usize {
        match self {
            Self::Number(_) => 1,
            Self::Name(_) | Self::RankFirst(_) => 2,
            _ => 0,
        }
    }

    pub fn is_one_of(self, words: &[&str]) -> bool {
        matches!(self, Self::Word(word) if words.iter().any(|own| own.eq_ignore_ascii_case(word)))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub start: usize,
    pub end: usize,
}

#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    /// The end of the word such as "f1e3" whose names are being given.
    names_end: usize,
}

pub fn tokens(text: &str, span: Range<usize>) -> Tokens<'_> {
    Tokens { text: &text[..span.end], at: span.start, names_end: 0 }
}

/// Where a slice of a text lies in it.
pub fn span_in(text: &str, slice: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}

pub fn kinds_in(text: &str) -> Vec<Kind<'_>> {
    tokens(text, 0..text.len()).map(|token| token.kind).collect()
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let start = self.at;
            let character = self.text[start..].chars().next()?;
            self.at += character.len_utf8();
            let kind = match character {
                _ if start < self.names_end => self.name(start, true)?,
                '\n' => Kind::Newline,
                '(' | '[' | '{' => Kind::Open,
                ')' | ']' | '}' => Kind::Close,
                ':' | '=' => Kind::Colon,
                '×' => Kind::Times,
                '0'..='9' => self.number(start),
                _ if character.is_alphabetic() => self.word(start),
                _ => continue,
            };
            return Some(Token { kind, start, end: self.at });
        }
    }
}

impl<'a> Tokens<'a> {
    fn end_of(&self, start: usize, is_within: impl Fn(char) -> bool) -> usize {
        let rest = &self.text[start..];
        start + rest.find(|character| !is_within(character)).unwrap_or(rest.len())
    }

    fn number(&mut self, start: usize) -> Kind<'a> {
        let digits_end = |from| self.end_of(from, |character| character.is_ascii_digit());
        let whole_end = digits_end(start);
        let end = match self.text.as_bytes()[whole_end..] {
            [b'.', b'0'..=b'9', ..] => {
                let end = digits_end(whole_end + 1);
                match self.text.as_bytes()[end..] {
                    [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => digits_end(end + 2),
                    _ => end,
                }
            }
            _ => whole_end,
        };
        let digits = &self.text[start..end];
        let value = digits.parse().ok().or_else(|| whole_number(digits.parse().ok()?));
        self.at = self.end_of(end, char::is_alphanumeric);
        match (value, &self.text.as_bytes()[end..self.at]) {
            (Some(value), []) => Kind::Number(if self.has_minus(start) { -value } else { value }),
            (Some(rank @ 1..), &[file]) => {
                Kind::RankFirst((-rank, i32::from(file.to_ascii_lowercase() - b'a')))
            }
            (Some(_), _) => Kind::Word(&self.text[start..self.at]),
            (None, _) => Kind::Fraction,
        }
    }

    /// A dash that follows something is an arrow.
    fn has_minus(&self, start: usize) -> bool {
        self.text[..start].strip_suffix('-').is_some_and(|before| {
            !before.ends_with(|last: char| last.is_alphanumeric() || ")]-".contains(last))
        })
    }

    fn word(&mut self, start: usize) -> Kind<'a> {
        let end = self.end_of(start, char::is_alphanumeric);
        let (before, word) = (&self.text[..start], &self.text[start..end]);
        let piece = ["Kt", "N", "S", "K"].into_iter().find(|piece| {
            word.strip_prefix(piece).is_some_and(|rest| rest.starts_with(char::is_lowercase))
        });
        let first = start + piece.map_or(0, str::len);
        // A program and its flags: "./kt2 -n5".
        let is_command = ["./", "\\", " -", " --"].iter().any(|mark| before.ends_with(mark));
        if !is_command && are_names(&self.text[first..end], piece.is_some()) {
            self.names_end = end;
            return self.name(first, piece.is_some()).unwrap_or(Kind::Word(word));
        }
        self.at = end;
        let is_key = || self.text[end..].trim_start_matches([' ', '"']).starts_with([':', '=']);
        match word.as_bytes() {
            &[letter] if !is_key() => Kind::Letter(letter.to_ascii_lowercase()),
            _ => Kind::Word(word),
        }
    }

    fn name(&mut self, start: usize, may_take: bool) -> Option<Kind<'a>> {
        let (place, length) = first_name(&self.text[start..self.names_end], may_take)?;
        self.at = start + length;
        Some(Kind::Name(place))
    }
}

/// 5.0 is 5, as numeric libraries write it.
pub fn whole_number(number: f64) -> Option<i32> {
    (number.fract() == 0.0 && number.abs() < 2e9).then_some(number as i32)
}

fn are_names(mut word: &str, mut may_take: bool) -> bool {
    while let Some((_, length)) = first_name(word, may_take) {
        (word, may_take) = (&word[length..], true);
    }
    word.is_empty()
}

/// The square that a word begins with, and the length of its name. "x" may stand for a capture.
fn first_name(word: &str, may_take: bool) -> Option<(Place, usize)> {
    let letter_count = word.bytes().take_while(u8::is_ascii_alphabetic).count();
    let length =
        letter_count + word.bytes().skip(letter_count).take_while(u8::is_ascii_digit).count();
    let letters = match &word.as_bytes()[..letter_count] {
        [b'x', file @ ..] if may_take && !file.is_empty() => file,
        letters => letters,
    };
    let is_one_case =
        letters.iter().all(u8::is_ascii_lowercase) || letters.iter().all(u8::is_ascii_uppercase);
    let rank = word[letter_count..length].parse::<i32>().ok().filter(|&rank| rank > 0)?;
    ((1..=3).contains(&letters.len()) && is_one_case).then(|| {
        let digit = |letter: &u8| i32::from(letter.to_ascii_lowercase() - b'a') + 1;
        ((-rank, letters.iter().fold(0, |file, letter| 26 * file + digit(letter)) - 1), length)
    })
}
