//! The groups of squares that a reason's picture tells apart.

use super::{Argument, Reason, theorems};
use crate::board::{Board, PlacedGraph};
use crate::graph::VertexId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Dark,
    Light,
    /// Numbered from 0, the largest first.
    Piece(usize),
}

impl Reason {
    /// The group of each vertex that has one.
    pub fn picture(&self, board: &Board, moves: &PlacedGraph) -> Vec<Option<Group>> {
        let graph = &moves.graph;
        let points: Vec<VertexId> = self.points.iter().map(|&point| moves.vertex(point)).collect();
        let colour = |is_dark: bool| if is_dark { Group::Dark } else { Group::Light };
        let mut groups = vec![None; graph.order()];
        match self.argument {
            Argument::ColourCounts { .. } | Argument::EndColours { .. }
                if board.alternates_colours() =>
            {
                groups =
                    board.squares().map(|square| Some(colour(board.is_dark(square)))).collect();
            }
            // The graph's own two colours, of which the commoner is called dark.
            Argument::ColourCounts { .. } | Argument::EndColours { .. } => {
                let distances = graph.distances(VertexId::FIRST);
                let odd = distances.iter().filter(|&distance| distance % 2 == 1).count();
                let commoner = u32::from(2 * odd > graph.order());
                groups = distances
                    .iter()
                    .map(|distance| Some(colour(distance % 2 == commoner)))
                    .collect();
            }
            Argument::FourWide => {
                let outer = |square| {
                    (!theorems::is_inner(board, square)).then(|| colour(board.is_dark(square)))
                };
                groups = board.squares().map(outer).collect();
            }
            Argument::Disconnected | Argument::Cut { .. } => {
                let mut is_kept = vec![true; graph.order()];
                points
                    .iter()
                    .for_each(|&point| is_kept[point] = self.argument == Argument::Disconnected);
                let rest =
                    graph.induced(graph.vertices().filter(|&vertex| is_kept[vertex]).collect());
                let mut pieces = rest.graph.components();
                let largest = (0..pieces.len()).max_by_key(|&piece| pieces[piece].members.len());
                pieces.rotate_left(largest.unwrap_or(0));
                for (number, piece) in pieces.iter().enumerate() {
                    for member in rest.in_whole(&piece.members) {
                        groups[member] = Some(Group::Piece(number));
                    }
                }
            }
            Argument::Crowded { .. } => {
                for &neighbour in points.iter().flat_map(|&point| graph.neighbours(point)) {
                    groups[neighbour] = Some(Group::Piece(0));
                }
            }
            _ => {}
        }
        groups
    }
}
