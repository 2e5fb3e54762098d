//! Going to any step of a long run without starting it again.

use std::cell::RefCell;

use super::Run;
use crate::job::{Budget, OutOfTime};

/// The copies of the run together hold about this many squares at most.
const MOST_SQUARES_KEPT: u64 = 200_000;
const FIRST_SPACING: u64 = 100_000;

/// Copies of a run at evenly spaced steps. When they grow too many, every second one goes.
pub struct Replay {
    stages: RefCell<(Vec<Run>, u64)>,
    most_stages: usize,
}

impl Replay {
    pub fn new(run: Run) -> Self {
        let most_stages = (MOST_SQUARES_KEPT / run.cell_count() as u64).max(1) as usize;
        Self { stages: RefCell::new((vec![run], FIRST_SPACING)), most_stages }
    }

    /// The run after so many steps, or where it halted before. Calls may overlap.
    pub async fn at(&self, steps: u64, budget: &Budget) -> Result<Run, OutOfTime> {
        let mut run = {
            let (stages, spacing) = &*self.stages.borrow();
            stages[(steps / spacing).min(stages.len() as u64 - 1) as usize].clone()
        };
        loop {
            let spacing = self.stages.borrow().1;
            let next_stage = (run.steps / spacing + 1) * spacing;
            if run.advance(next_stage.min(steps), budget).await?.is_some() || run.steps < next_stage
            {
                return Ok(run);
            }
            self.keep(&run);
        }
    }

    fn keep(&self, run: &Run) {
        let (stages, spacing) = &mut *self.stages.borrow_mut();
        if run.steps == stages.len() as u64 * *spacing {
            stages.push(run.clone());
        }
        if stages.len() > self.most_stages {
            *stages = std::mem::take(stages).into_iter().step_by(2).collect();
            *spacing *= 2;
        }
    }
}
