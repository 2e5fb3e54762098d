//! The finders of reasons one by one, and their checker.

use super::{Graph, MoveGraph, Vertex, id_ends, ids, numbers};
use crate::board::{Board, Square};
use crate::graph::{Ends, VertexId};
use crate::job::{Budget, OutOfTime};
use crate::proof::{self, Group, Parity, Reason};

type Found = Option<Reason<Vertex>>;

pub(super) fn in_numbers(reason: Reason<VertexId>) -> Reason<Vertex> {
    reason.map(|vertex| vertex.0)
}

#[deprecated = "use `Reason::holds`"]
pub fn verify(graph: &Graph, ends: Ends, reason: &Reason<Vertex>) -> bool {
    reason.map(VertexId).holds(&graph.simple, id_ends(ends))
}

impl Reason {
    #[deprecated = "use `Reason::picture`"]
    pub fn groups(&self, board: &Board, moves: &MoveGraph) -> Vec<Option<Group>> {
        self.picture(board, &moves.placed)
    }
}

#[deprecated = "use `proof::refute`"]
pub mod obvious {
    use super::*;

    pub struct Survey<'a> {
        pub graph: &'a Graph,
        pub ends: Ends,
        pub colours: Option<Vec<bool>>,
        pub known_ends: Vec<Vertex>,
        pub free_ends: [usize; 2],
    }

    impl<'a> Survey<'a> {
        pub async fn of(
            graph: &'a Graph,
            ends: Ends,
            budget: &Budget,
        ) -> Result<Result<Self, Reason<Vertex>>, OutOfTime> {
            let parity = Parity::of(&graph.simple, id_ends(ends), budget).await?;
            Ok(parity.map_err(in_numbers).map(
                |Parity { colours, known_ends, free_ends, .. }| Self {
                    graph,
                    ends,
                    colours,
                    known_ends: numbers(known_ends),
                    free_ends,
                },
            ))
        }

        pub fn colour(&self, vertex: Vertex) -> usize {
            self.colours.as_ref().map_or(0, |colours| usize::from(colours[vertex as usize]))
        }

        pub fn least_edges(&self, vertex: Vertex) -> usize {
            if self.free_ends[self.colour(vertex)] > 0 { 1 } else { self.most_edges(vertex) }
        }

        pub fn most_edges(&self, vertex: Vertex) -> usize {
            if self.known_ends.contains(&vertex) { 1 } else { 2 }
        }

        pub(super) fn parity(&self) -> Parity<'a> {
            let mut ends_by_colour = self.free_ends;
            self.known_ends.iter().for_each(|&end| ends_by_colour[self.colour(end)] += 1);
            Parity {
                graph: &self.graph.simple,
                ends: id_ends(self.ends),
                colours: self.colours.clone(),
                known_ends: ids(&self.known_ends),
                ends_by_colour,
                free_ends: self.free_ends,
            }
        }
    }
}

#[deprecated = "use `proof::refute`"]
pub mod forced {
    use super::*;

    pub async fn refute(survey: &obvious::Survey<'_>, budget: &Budget) -> Result<Found, OutOfTime> {
        Ok(proof::by_forced_moves(&survey.parity(), budget).await?.map(in_numbers))
    }
}

#[deprecated = "use `tour::find`"]
pub mod crowded {
    use super::*;

    pub fn refute(survey: &obvious::Survey, crowd: Vec<Vertex>) -> Found {
        proof::by_crowding(&survey.parity(), ids(&crowd)).map(in_numbers)
    }
}

#[deprecated = "use `proof::refute`"]
pub mod cut {
    use super::*;

    pub async fn refute(
        graph: &Graph,
        ends: Ends,
        is_suspect: impl Fn(&Vertex) -> bool,
        budget: &Budget,
    ) -> Result<Found, OutOfTime> {
        let is_suspect = |vertex: &VertexId| is_suspect(&vertex.0);
        Ok(proof::by_cut(&graph.simple, id_ends(ends), is_suspect, budget).await?.map(in_numbers))
    }
}

#[deprecated = "use `Board::knight_rectangle`"]
pub mod rectangle {
    use super::*;

    pub fn has_closed_tour(board: &Board) -> bool {
        board.knight_rectangle().is_some_and(|rectangle| rectangle.has_closed_tour())
    }

    pub fn refute(board: &Board, ends: Ends<Square>) -> Option<Reason> {
        board.knight_rectangle()?.refute(ends)
    }
}
