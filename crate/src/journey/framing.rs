//! How much of the endless board to show around a journey.

use super::{Journey, Window};
use crate::board::{Leaper, Offset};
use crate::error::Result;

const MOST_RADIUS: u64 = 300;
/// The flood of a window reaches four jumps past its edge.
const LONGEST_FLOODED_JUMP: u32 = 100;

/// A window around some journeys.
pub struct Framing {
    pub window: Window,
    /// False if the journeys leave the largest window, or if its distances would be slow to find.
    pub can_show_distances: bool,
}

impl Framing {
    /// Holds `to`, and the journeys to it in every order of their moves, with a square to spare.
    pub fn new(
        leaper: &Leaper,
        to: Offset,
        journeys: &[Journey],
        least_radius: u64,
    ) -> Result<Self> {
        let jump = leaper.sides().0.max(leaper.sides().1);
        let needed = Window::radius_for(leaper, journeys).max(to.reach());
        let radius = least_radius.max(2 * u64::from(jump)).max(needed + 1).min(MOST_RADIUS);
        Ok(Self {
            window: Window::new(leaper, radius as u32)?,
            can_show_distances: needed < MOST_RADIUS && jump <= LONGEST_FLOODED_JUMP,
        })
    }
}
