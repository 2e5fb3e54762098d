//! Deductions that look at the whole graph.

use super::choices::{Choice, Choices};
use super::factor::{Factor, Place};
use super::network::{Edge, Network};
use crate::graph::Vertex;
use crate::job::{Budget, OutOfTime};

/// The open edges on no closed alternating walk. Every 2-factor treats them as this one does, so
/// they can be decided (Régin, 1994). An edge is on such a walk just when it stays within a strongly
/// connected component of the places, and Tarjan's algorithm finds those.
pub async fn fixed_edges(
    network: &Network,
    factor: &Factor<'_>,
    choices: &Choices<'_>,
    budget: &Budget,
) -> Result<Vec<Edge>, OutOfTime> {
    const FINISHED: u32 = 1 << 31;
    // 0 for a place not met; its lowest reachable number while it waits; then its component.
    let mut marks = vec![0u32; 2 * network.order()];
    let (mut waiting, mut path, mut met): (Vec<Place>, Vec<(Place, u32, usize)>, u32) =
        Default::default();
    let mut fixed = Vec::new();
    for edge in (0..network.edge_count() as Edge).filter(|&edge| choices.is_open(edge)) {
        let [a, b] = network.ends(edge);
        let places = [2 * a, 2 * b + 1];
        for first in places {
            let mut entering = (marks[first as usize] == 0).then_some(first);
            loop {
                if let Some(place) = entering.take() {
                    met += 1;
                    marks[place as usize] = met;
                    waiting.push(place);
                    path.push((place, met, 0));
                    budget.spend(12).await?;
                }
                let Some((place, number, tried)) = path.last_mut() else { break };
                let place = *place;
                match factor
                    .exits(place)
                    .get(*tried)
                    .map(|&exit| factor.follow(place, exit, choices))
                {
                    Some(Some(next)) if marks[next as usize] == 0 => entering = Some(next),
                    Some(next) => {
                        marks[place as usize] =
                            marks[place as usize].min(marks[next.unwrap_or(place) as usize]);
                        *tried += 1;
                    }
                    None => {
                        while marks[place as usize] == *number {
                            waiting
                                .pop()
                                .into_iter()
                                .for_each(|member| marks[member as usize] = FINISHED | *number);
                        }
                        path.pop();
                    }
                }
            }
        }
        if marks[places[0] as usize] != marks[places[1] as usize] {
            fixed.push(edge);
        }
    }
    Ok(fixed)
}

/// A vertex that shows the edges not yet out to be disconnected, or to hang together by one vertex.
pub async fn weak_point(
    network: &Network,
    choices: &Choices<'_>,
    budget: &Budget,
) -> Result<Option<Vertex>, OutOfTime> {
    let mut numbers = vec![0u32; network.order()];
    // Each vertex on the path, the lowest number that its subtree reaches, and its edges tried.
    let (mut path, mut met): (Vec<(Vertex, u32, usize)>, u32) = (vec![(0, 1, 0)], 1);
    numbers[0] = 1;
    while let Some((vertex, lowest, tried)) = path.last_mut() {
        if let Some(&edge) = network.edges_at(*vertex).get(*tried) {
            *tried += 1;
            let next = network.other_end(edge, *vertex);
            match numbers[next as usize] {
                _ if choices.of(edge) == Choice::Out => {}
                0 => {
                    met += 1;
                    numbers[next as usize] = met;
                    path.push((next, met, 0));
                    budget.spend(12).await?;
                }
                number => *lowest = number.min(*lowest),
            }
            continue;
        }
        let (child, reached) = (*vertex, *lowest);
        path.pop();
        let Some((parent, lowest, _)) = path.last_mut() else { break };
        let is_whole = numbers[child as usize] == 2 && met as usize == network.order();
        if reached >= numbers[*parent as usize] && !is_whole {
            return Ok(Some(if *parent == 0 {
                numbers.iter().position(|&number| number == 0).unwrap_or(0) as Vertex
            } else {
                *parent
            }));
        }
        *lowest = reached.min(*lowest);
    }
    Ok((met as usize != network.order()).then_some(0))
}
