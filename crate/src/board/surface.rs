//! How a board's edges are joined. Everything that depends on that is decided here.

use super::{Area, Jump, Square, Symmetry};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// No edges are joined.
    #[default]
    Flat,
}

impl Surface {
    /// Where a jump ends within the board's rectangle, if it does.
    #[inline(always)]
    pub(super) fn landing(self, area: Area, from: Square, jump: Jump) -> Option<Square> {
        let to = match self {
            Self::Flat => from.after(jump),
        };
        area.contains(to).then_some(to)
    }

    /// Whether this symmetry of the rectangle takes moves to moves.
    pub(super) fn has_symmetry(self, _symmetry: Symmetry) -> bool {
        match self {
            Self::Flat => true,
        }
    }
}
