//! Pieces that jump `r` squares one way and `s` the other.

use super::Jump;
use crate::error::{Result, invalid, limit};
use crate::message::figure;

/// The longest side of a jump.
pub const MAX_LEAP: u32 = 1_000;

/// An {r,s} leaper. The knight is {1,2}.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaper {
    r: u32,
    s: u32,
    jumps: [Jump; 8],
    jump_count: usize,
}

impl Leaper {
    /// The leapers that have names in fairy chess.
    pub const NAMED: [(&str, u32, u32); 7] = [
        ("knight", 1, 2),
        ("camel", 1, 3),
        ("zebra", 2, 3),
        ("giraffe", 1, 4),
        ("antelope", 3, 4),
        ("wazir", 0, 1),
        ("fers", 1, 1),
    ];

    pub const KNIGHT: Self = Self {
        r: 1,
        s: 2,
        jumps: [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)],
        jump_count: 8,
    };

    pub fn new(r: u32, s: u32) -> Result<Self> {
        if r == 0 && s == 0 {
            return Err(invalid!("A {{0,0}} leaper never moves: r or s must be at least 1."));
        }
        if r.max(s) > MAX_LEAP {
            return Err(limit!("A leaper may jump at most {} squares.", figure(MAX_LEAP)));
        }
        let (short, long) = (r.min(s) as i32, r.max(s) as i32);
        let rising = [(-long, short), (-short, long), (short, long), (long, short)];
        let mut leaper = Self { r, s, jumps: [(0, 0); 8], jump_count: 0 };
        for jump in rising.into_iter().flat_map(|(rows, cols)| [(rows, -cols), (rows, cols)]) {
            if !leaper.jumps().contains(&jump) {
                leaper.jumps[leaper.jump_count] = jump;
                leaper.jump_count += 1;
            }
        }
        Ok(leaper)
    }

    /// `r` and `s`, as they were given.
    pub fn sides(&self) -> (u32, u32) {
        (self.r, self.s)
    }

    pub fn is_knight(&self) -> bool {
        self.jumps == Self::KNIGHT.jumps
    }

    #[inline]
    pub(super) fn has_jump(&self, (rows, cols): Jump) -> bool {
        let (rows, cols) = (rows.unsigned_abs(), cols.unsigned_abs());
        (rows.min(cols), rows.max(cols)) == (self.r.min(self.s), self.r.max(self.s))
    }

    /// Whether every move goes to the other colour of the chessboard.
    pub fn changes_colour(&self) -> bool {
        (self.r + self.s) % 2 == 1
    }

    /// "knight", or "{2,5} leaper" where it has no name.
    pub fn name(&self) -> String {
        let sides = (self.r.min(self.s), self.r.max(self.s));
        match Self::NAMED.iter().find(|&&(_, r, s)| (r, s) == sides) {
            Some((name, ..)) => (*name).into(),
            None => format!("{{{},{}}} leaper", sides.0, sides.1),
        }
    }

    /// Its four or eight jumps, by rows and then by columns. Links depend on this order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps[..self.jump_count]
    }
}
