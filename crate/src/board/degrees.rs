//! How many moves the squares have.

use super::{Board, Samples, Square};
use crate::sorting::sort;

impl Board {
    /// The number of moves from a square; 0 for a hole.
    pub fn degree(&self, square: Square) -> u8 {
        if self.has(square) { self.moves_from(square).count() as u8 } else { 0 }
    }

    /// How many squares have each degree, from 0 to the piece's number of jumps. Immediate on a
    /// full flat board of any size.
    pub fn squares_by_degree(&self) -> Vec<u64> {
        let mut counts = vec![0; self.leaper.jumps().len() + 1];
        if !(self.is_full() && self.is_flat()) {
            self.squares().for_each(|square| counts[usize::from(self.degree(square))] += 1);
            return counts;
        }
        // The degree changes only where a jump begins or ceases to fit.
        let borders = |side: u32| {
            let lengths = self.leaper.jumps().iter().map(|jump| jump.0.unsigned_abs().min(side));
            let mut borders: Vec<u32> =
                lengths.chain([0]).flat_map(|length| [length, side - length]).collect();
            sort(&mut borders);
            borders.dedup();
            borders
        };
        let (row_borders, col_borders) = (borders(self.rows), borders(self.cols));
        for rows in row_borders.windows(2) {
            for cols in col_borders.windows(2) {
                counts[usize::from(self.degree(Square::new(rows[0], cols[0])))] +=
                    u64::from(rows[1] - rows[0]) * u64::from(cols[1] - cols[0]);
            }
        }
        counts
    }

    /// The number of moves from each sample, row by row; nothing for a hole.
    pub fn degrees_at(&self, samples: Samples) -> impl Iterator<Item = Option<u8>> {
        let Samples { corner, rows, cols, stride } = samples;
        (0..rows * cols).map(move |sample| {
            let jump = ((sample / cols * stride) as i32, (sample % cols * stride) as i32);
            let square = corner.after(jump);
            self.has(square).then(|| self.degree(square))
        })
    }
}
