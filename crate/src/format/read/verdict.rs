//! A tour that was found in a text, judged in a few words.

use super::FoundTour;
use crate::board::Naming;
use crate::message::listed;
use crate::tour::{FaultKind, check};

impl FoundTour {
    /// All that it assumes, as one clause.
    pub fn condition(&self) -> Option<String> {
        (!self.assumed.is_empty()).then(|| listed(&self.assumed))
    }

    pub fn verdict(&self) -> String {
        match (check(&self.reading.board, &self.reading.path), self.condition()) {
            (Err(_), _) => "Not a tour".into(),
            (Ok(_), Some(condition)) => format!("A tour only if {condition}"),
            (Ok(true), None) => "Closed tour".into(),
            (Ok(false), None) => "Open tour".into(),
        }
    }

    /// A path that the text's own flaw cuts short has that as its fault.
    pub fn first_fault(&self, naming: Naming) -> Option<String> {
        let (board, path) = (&self.reading.board, &self.reading.path);
        let fault = check(board, path).err()?;
        let is_at_the_end = fault.kind == FaultKind::Incomplete
            || (fault.kind == FaultKind::Revisit && fault.step + 1 == path.len());
        let flaw = self.reading.flaw.clone().filter(|_| is_at_the_end);
        Some(flaw.unwrap_or_else(|| fault.explain(board, path, naming)))
    }
}
