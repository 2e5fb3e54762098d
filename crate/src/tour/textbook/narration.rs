//! What a method is about to do, and why, as the end of a sentence.

use super::{Halt, Method, Run};
use crate::board::{Cell, Naming};
use crate::message::{counted, figure, listed};

impl Run {
    pub fn narrate(&self, naming: Naming) -> String {
        let name = |cell: Cell| match &self.board {
            Some(board) => naming.name(board, board.square(cell)),
            None => figure(cell),
        };
        let Some(&head) = self.path().last() else {
            return "every path has been tried, and none will do.".into();
        };
        let here = name(head);
        let left = counted(self.square_count - self.path().len() as u64, "square");
        let upshot = match (self.halt(), self.candidates()) {
            (Some(Halt::Found), _) => return format!("at {here} the tour is complete."),
            (_, []) if self.covers_board() && self.ends.end.is_some_and(|end| end != head) => {
                format!("the tour is complete, but it ends on {here}, not on the end asked for")
            }
            (_, []) if self.covers_board() => format!(
                "the tour is complete, but does not close: {here} is not a move from {}",
                name(self.path()[0])
            ),
            (_, []) if self.unvisited_from(head).next().is_none() => {
                format!("{here} is a dead end, with {left} left")
            }
            (_, []) if self.taken_back.is_some() => {
                format!("every move from {here} has now been tried")
            }
            (_, []) => format!("at {here}, some unvisited square can no longer be passed through"),
            (_, candidates) => {
                let arrival = self.taken_back.map_or(format!("at {here}"), |left| {
                    format!("back at {here} from {}", name(left))
                });
                return format!("{arrival}, {}.", self.choice(candidates, name));
            }
        };
        format!("{upshot}{}.", if self.method.is_greedy() { "" } else { ", so it backs up" })
    }

    fn choice(&self, candidates: &[Cell], name: impl Fn(Cell) -> String) -> String {
        let (first, next) = (candidates[0], name(candidates[0]));
        if candidates.len() == 1 {
            return format!(
                "{next} is the only move{}",
                if self.taken_back.is_some() { " left" } else { "" }
            );
        } else if self.method == Method::Naive {
            return format!(
                "{next} is the first of {} untried moves in the move order",
                candidates.len()
            );
        }
        let count = self.onward(first);
        let tied: Vec<Cell> =
            candidates.iter().copied().filter(|&other| self.onward(other) == count).collect();
        let but_for_dead_ends =
            if count > 0 && candidates.iter().any(|&other| self.onward(other) == 0) {
                ", dead ends apart"
            } else {
                ""
            };
        let tie = format!(
            "there is a tie, as {} each have {}",
            listed(&tied.iter().map(|&cell| name(cell)).collect::<Vec<_>>()),
            counted(count, "onward move")
        );
        match tied[..] {
            [_] => format!("{next} has the fewest onward moves{but_for_dead_ends}: {count}"),
            [_, second, ..]
                if self.method == Method::Lookahead
                    && self.outlook(first) < self.outlook(second) =>
            {
                format!(
                    "{tie}; the neighbours of {next} have the fewest, {} in all",
                    figure(self.outlook(first))
                )
            }
            _ => format!("{tie}; {next} comes first in the move order"),
        }
    }
}
