//! The groups of squares that a reason's picture tells apart.

use super::{Argument, Reason};
use crate::board::MoveGraph;
use crate::graph::Vertex;

impl Reason {
    /// A group for each vertex that has one: its colour or its piece, the largest first.
    pub fn groups(&self, moves: &MoveGraph) -> Vec<Option<usize>> {
        let graph = &moves.graph;
        let points: Vec<Vertex> = self.points.iter().map(|&point| moves.vertex(point)).collect();
        let mut groups = vec![None; graph.order()];
        match self.argument {
            Argument::ColourCounts { .. } | Argument::EndColours { .. } => {
                let distances = graph.distances(0);
                let odd = distances.iter().filter(|&distance| distance % 2 == 1).count();
                let commoner = u32::from(2 * odd > graph.order());
                groups = distances
                    .iter()
                    .map(|distance| Some(usize::from(distance % 2 != commoner)))
                    .collect();
            }
            Argument::Disconnected | Argument::Cut { .. } => {
                let mut is_kept = vec![true; graph.order()];
                points.iter().for_each(|&point| {
                    is_kept[point as usize] = self.argument == Argument::Disconnected
                });
                let rest = graph
                    .induced(graph.vertices().filter(|&vertex| is_kept[vertex as usize]).collect());
                let mut pieces = rest.graph.components();
                let largest = (0..pieces.len()).max_by_key(|&piece| pieces[piece].members.len());
                pieces.rotate_left(largest.unwrap_or(0));
                for (number, piece) in pieces.iter().enumerate() {
                    rest.in_whole(&piece.members)
                        .into_iter()
                        .for_each(|member| groups[member as usize] = Some(number));
                }
            }
            Argument::Crowded { .. } => {
                points
                    .iter()
                    .flat_map(|&point| graph.neighbours(point))
                    .for_each(|&other| groups[other as usize] = Some(0));
            }
            _ => {}
        }
        groups
    }
}
