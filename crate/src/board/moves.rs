//! The moves that a board allows. Other modules ask here, and never add a jump to a square.

use super::{Board, Jump, Square};

impl Board {
    /// Where a jump leads, be that a hole or the square that it left.
    #[inline(always)]
    pub(crate) fn landing(&self, from: Square, jump: Jump) -> Option<Square> {
        self.surface.landing(self.area(), from, jump)
    }

    /// Where these jumps lead, holes included. Two jumps to one square are one move, and a jump
    /// back to its own square is none.
    #[inline]
    pub(crate) fn landings(&self, from: Square, jumps: &[Jump]) -> impl Iterator<Item = Square> {
        let landing = move |&jump: &Jump| self.landing(from, jump);
        jumps.iter().enumerate().filter_map(move |(index, jump)| {
            let is_repeat =
                |to| to == from || jumps[..index].iter().any(|j| landing(j) == Some(to));
            landing(jump).filter(|&to| self.is_flat() || !is_repeat(to))
        })
    }

    /// The squares one move away, in the order of the jumps. On a flat board they rise.
    pub fn moves_from(&self, square: Square) -> impl Iterator<Item = Square> {
        self.landings(square, self.leaper.jumps()).filter(|&to| !self.is_hole(to))
    }

    /// Whether the piece jumps from one to the other, holes or not.
    pub fn is_move(&self, from: Square, to: Square) -> bool {
        match self.is_flat() {
            true => self.leaper.has_jump(from.jump_to(to)),
            false => self.landings(from, self.leaper.jumps()).any(|landing| landing == to),
        }
    }

    /// Whether every move is sure to go to the other colour of the chessboard. A graph's own two
    /// colours are computed, and need not be these.
    pub fn alternates_colours(&self) -> bool {
        self.is_flat() && self.leaper.changes_colour()
    }

    /// Each move once, from its earlier square.
    pub fn edges(&self) -> impl Iterator<Item = (Square, Square)> {
        self.squares().flat_map(|from| {
            self.moves_from(from).filter(move |&to| from < to).map(move |to| (from, to))
        })
    }

    /// The number of [`edges`](Self::edges); immediate on a full flat board of any size.
    pub fn move_count(&self) -> u64 {
        if !(self.is_full() && self.is_flat()) {
            return self.edges().count() as u64;
        }
        let room = |side: u32, jump: i32| u64::from(side.saturating_sub(jump.unsigned_abs()));
        let jumps = self.leaper.jumps().iter();
        jumps.map(|&(rows, cols)| room(self.rows, rows) * room(self.cols, cols)).sum::<u64>() / 2
    }
}
