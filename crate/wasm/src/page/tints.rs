//! Groups of squares as places in the page's palette of tints.

use js_sys::Int8Array;
use turagapada::proof::Group;

use crate::write::Js;

/// The palette has this many tints for pieces, and then one for dark and one for light.
const PIECE_TINTS: i8 = 8;
const NO_TINT: i8 = -1;

pub fn write(groups: impl IntoIterator<Item = Option<Group>>) -> Js {
    let tint = |group| match group {
        None => NO_TINT,
        Some(Group::Piece(number)) => (number % PIECE_TINTS as usize) as i8,
        Some(Group::Dark) => PIECE_TINTS,
        Some(Group::Light) => PIECE_TINTS + 1,
    };
    Js::new(Int8Array::from(&groups.into_iter().map(tint).collect::<Vec<_>>()[..]))
}
