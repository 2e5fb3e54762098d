//! Going to any step of a long run without starting it again.

use std::cell::RefCell;

use super::Rider;
use crate::job::{Budget, OutOfTime};

/// The copies of the rider together hold about this many squares at most.
const MOST_SQUARES_KEPT: u64 = 200_000;
const FIRST_SPACING: u64 = 100_000;

/// Copies of a rider at evenly spaced steps. When they grow too many, every second one goes.
pub struct Replay {
    stages: RefCell<(Vec<Rider>, u64)>,
    most_stages: usize,
}

impl Replay {
    pub fn new(rider: Rider) -> Self {
        let most_stages = (MOST_SQUARES_KEPT / rider.board.area().size()).max(1) as usize;
        Self { stages: RefCell::new((vec![rider], FIRST_SPACING)), most_stages }
    }

    /// The rider after so many steps, or where it halted before. Calls may overlap.
    pub async fn at(&self, steps: u64, budget: &Budget) -> Result<Rider, OutOfTime> {
        let mut rider = {
            let (stages, spacing) = &*self.stages.borrow();
            stages[(steps / spacing).min(stages.len() as u64 - 1) as usize].clone()
        };
        loop {
            let spacing = self.stages.borrow().1;
            let next_stage = (rider.steps / spacing + 1) * spacing;
            if rider.ride(next_stage.min(steps), budget).await?.is_some()
                || rider.steps < next_stage
            {
                return Ok(rider);
            }
            self.keep(&rider);
        }
    }

    fn keep(&self, rider: &Rider) {
        let (stages, spacing) = &mut *self.stages.borrow_mut();
        if rider.steps == stages.len() as u64 * *spacing {
            stages.push(rider.clone());
        }
        if stages.len() > self.most_stages {
            *stages = std::mem::take(stages).into_iter().step_by(2).collect();
            *spacing *= 2;
        }
    }
}
