//! The punctuation that a chat program takes into a link from the sentence around it.

const MARKS: &str = ".,;:!?'\"*_~`>}…”’»。";
const BRACKETS: [(char, char); 2] = [('(', ')'), ('[', ']')];

/// Without the marks at its end. A bracket stays if it closes one of the text's own: `(2,1)`.
pub fn trimmed(text: &str) -> &str {
    let mut unopened = BRACKETS.map(|(open, close)| {
        text.chars().map(|c| i64::from(c == close) - i64::from(c == open)).sum::<i64>()
    });
    text.trim_end_matches(|c: char| match BRACKETS.iter().position(|pair| pair.1 == c) {
        Some(kind) => {
            unopened[kind] -= 1;
            unopened[kind] >= 0
        }
        None => c.is_whitespace() || MARKS.chars().any(|mark| mark == c),
    })
}
