//! Evenly spaced squares: what a screen can show of a board too large for it.

use std::ops::Range;

use super::{Area, Square};

/// `rows` × `cols` squares, `stride` apart from `corner` on, indexed row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Samples {
    pub corner: Square,
    pub rows: u32,
    pub cols: u32,
    pub stride: u32,
}

impl Samples {
    /// As many as fit in the area.
    pub fn covering(Area { corner, rows, cols }: Area, stride: u32) -> Self {
        Self { corner, rows: rows.div_ceil(stride), cols: cols.div_ceil(stride), stride }
    }

    pub fn count(&self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub fn index_of(&self, square: Square) -> Option<usize> {
        let index = |place: u32, first: u32, count: u32| {
            let distance = place.checked_sub(first)?;
            Some(distance / self.stride)
                .filter(|&index| index < count && index * self.stride == distance)
        };
        let row = index(square.row, self.corner.row, self.rows)?;
        Some((row * self.cols + index(square.col, self.corner.col, self.cols)?) as usize)
    }

    pub fn indices_within(&self, area: Area) -> impl Iterator<Item = usize> + use<> {
        let rows = self.between(area.corner.row, area.rows, self.corner.row, self.rows);
        let cols = self.between(area.corner.col, area.cols, self.corner.col, self.cols);
        let (rows, width) = (if cols.is_empty() { 0..0 } else { rows }, self.cols);
        rows.flat_map(move |row| cols.clone().map(move |col| (row * width + col) as usize))
    }

    /// Along one axis, which of `count` samples from `first` on lie in `start..start + length`.
    fn between(&self, start: u32, length: u32, first: u32, count: u32) -> Range<u32> {
        let before = |place: u32| place.saturating_sub(first).div_ceil(self.stride).min(count);
        before(start)..before(start + length)
    }
}
