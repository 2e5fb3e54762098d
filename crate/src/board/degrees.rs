//! The degrees of many squares at once.

use super::{Board, Samples};

impl Board {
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
