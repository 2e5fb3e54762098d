//! A rectangle of entries. Its parts share its storage.

use std::ops::Range;
use std::rc::Rc;

use super::entry::{EMPTY, Entry};
use super::sizes::Size;
use super::tokens::Place;

#[derive(Clone)]
pub struct Table<'a> {
    entries: Rc<Vec<Entry<'a>>>,
    stride: usize,
    rows: Range<usize>,
    cols: Range<usize>,
}

impl<'a> Table<'a> {
    pub fn new(entries: Vec<Entry<'a>>, width: usize) -> Self {
        let rows = 0..entries.len() / width;
        Self { entries: Rc::new(entries), stride: width, rows, cols: 0..width }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.cols.len()
    }

    pub fn size(&self) -> Size {
        (self.height() as u32, self.width() as u32)
    }

    pub fn row(&self, row: usize) -> &[Entry<'a>] {
        &self.entries[(self.rows.start + row) * self.stride..][self.cols.clone()]
    }

    pub fn column(&self, col: usize) -> impl Iterator<Item = Entry<'a>> + Clone {
        (0..self.height()).map(move |row| self.row(row)[col])
    }

    pub fn entries(&self) -> impl Iterator<Item = (Place, Entry<'a>)> + Clone {
        (0..self.height()).flat_map(|row| {
            (0..).zip(self.row(row)).map(move |(col, &entry)| ((row as i32, col), entry))
        })
    }

    pub fn numbers_from(&self, first: i32) -> impl Iterator<Item = i32> + Clone {
        self.entries().filter_map(|(_, entry)| entry.number()).filter(move |&step| step >= first)
    }

    pub fn part(&self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let within = |outer: &Range<usize>, inner: Range<usize>| {
            outer.start + inner.start..outer.start + inner.end
        };
        Self { rows: within(&self.rows, rows), cols: within(&self.cols, cols), ..self.clone() }
    }

    /// Without the rows and columns at its edges in which nothing is kept.
    pub fn cropped(&self, is_kept: impl Fn(Entry) -> bool) -> Self {
        let span = |length: usize, has_any: &dyn Fn(&usize) -> bool| {
            (0..length).find(has_any).unwrap_or(0)
                ..(0..length).rfind(has_any).map_or(length, |last| last + 1)
        };
        self.part(
            span(self.height(), &|&row| self.row(row).iter().any(|&entry| is_kept(entry))),
            span(self.width(), &|&col| self.column(col).any(&is_kept)),
        )
    }

    pub fn without_margins(&self) -> Self {
        self.cropped(|entry| entry != EMPTY)
    }

    /// Without a column on either side that counts the rows or sums them, if there is one.
    pub fn without_labels(&self) -> Option<Self> {
        let table = self.without_margins();
        let is_label = |col: usize| {
            is_counting(table.column(col))
                || are_sums(table.column(col), self.height() * self.width())
        };
        let end = table.width() - usize::from(is_label(table.width() - 1));
        let kept = usize::from(is_label(0))..end;
        (!kept.is_empty() && kept.len() < table.width())
            .then(|| table.part(0..table.height(), kept))
    }
}

/// Whether these count up or down by one, as labels do.
pub fn is_counting<'a>(entries: impl Iterator<Item = Entry<'a>> + Clone) -> bool {
    let numbers = entries.map(|entry| entry.number().map(i64::from));
    let steps = numbers.clone().zip(numbers.skip(1)).map(|(a, b)| Some(b? - a?));
    steps.clone().next().is_some()
        && [1, -1].iter().any(|&by| steps.clone().all(|step| step == Some(by)))
}

/// Whether these are mostly too large to be steps, as the sums beside a magic tour are.
pub fn are_sums<'a>(entries: impl Iterator<Item = Entry<'a>>, area: usize) -> bool {
    let vote = |number: i32| if i64::from(number) > area as i64 { 1 } else { -1 };
    entries.filter_map(Entry::number).map(vote).sum::<i64>() > 0
}
