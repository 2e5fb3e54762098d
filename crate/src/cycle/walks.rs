//! Searching for the alternating walks that complete a [`Factor`], or change it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::choices::Choices;
use super::factor::{Factor, Place};
use super::network::{Edge, Network};
use crate::graph::{UNREACHED, Vertex};
use crate::job::{Budget, OutOfTime};

pub enum Repair {
    Complete,
    /// No 2-factor exists: these vertices need more edges than their neighbours can take.
    Starved(Vec<Vertex>),
    /// The only walks found use an edge twice, which takes an odd cycle. This vertex lacks an edge.
    Unknown(Vertex),
}

#[derive(Clone, Copy, Default)]
struct Visit {
    search: u32,
    /// The edge by which the place was reached.
    by: Edge,
}

pub struct Walks<'a> {
    network: &'a Network,
    visits: Vec<Visit>,
    search: u32,
    /// The places that the present search has reached, its root first.
    reached: Vec<Place>,
}

impl<'a> Walks<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            visits: vec![Visit::default(); 2 * network.order()],
            search: 0,
            reached: Vec::new(),
        }
    }

    /// Completes the factor, a walk at a time. Most walks are short. The last ones may cross the
    /// whole graph, so once the searches grow costly they are given a compass.
    pub async fn repair(
        &mut self,
        factor: &mut Factor<'_>,
        choices: &Choices<'_>,
        budget: &Budget,
    ) -> Result<Repair, OutOfTime> {
        let (mut compass, mut work) = (Vec::new(), 0);
        for root in factor.lacking().to_vec() {
            while factor.lack(root) > 0 {
                if work > self.network.order() {
                    (compass, work) = (self.compass(factor, choices, budget).await?, 0);
                }
                if let Some(failure) = self.augment(root, &compass, factor, choices, budget).await?
                {
                    return Ok(failure);
                }
                work += self.reached.len();
            }
        }
        Ok(Repair::Complete)
    }

    /// For each place, the length of the shortest walk that reaches it from a lacking vertex. Read
    /// backwards, that is a walk from the vertex's other place to a lacking vertex.
    async fn compass(
        &mut self,
        factor: &mut Factor<'_>,
        choices: &Choices<'_>,
        budget: &Budget,
    ) -> Result<Vec<u32>, OutOfTime> {
        let mut lengths = vec![UNREACHED; self.visits.len()];
        self.reached = factor.lacking().iter().map(|vertex| 2 * vertex).collect();
        self.reached.iter().for_each(|&place| lengths[place as usize] = 0);
        for next in 0.. {
            let Some(&place) = self.reached.get(next) else { break };
            for onward in
                factor.exits(place).iter().filter_map(|&edge| factor.follow(place, edge, choices))
            {
                if lengths[onward as usize] == UNREACHED {
                    lengths[onward as usize] = lengths[place as usize] + 1;
                    self.reached.push(onward);
                }
            }
            budget.spend(8).await?;
        }
        Ok(lengths)
    }

    /// Flips a walk from `root` to a lacking vertex, or says why it cannot.
    async fn augment(
        &mut self,
        root: Vertex,
        compass: &[u32],
        factor: &mut Factor<'_>,
        choices: &Choices<'_>,
        budget: &Budget,
    ) -> Result<Option<Repair>, OutOfTime> {
        self.begin_search(2 * root);
        // By the compass, and then in the order reached.
        let mut frontier = BinaryHeap::from([Reverse((0, 0))]);
        let mut has_met_lacking = false;
        while let Some(Reverse((_, index))) = frontier.pop() {
            let (place, known) = (self.reached[index], self.reached.len());
            if place % 2 == 1 && factor.lack(place / 2) > 0 {
                if factor.flip(&self.walk_to(place)) {
                    return Ok(None);
                }
                has_met_lacking = true;
            }
            self.spread_from(place, factor, choices);
            for (index, &onward) in self.reached.iter().enumerate().skip(known) {
                frontier
                    .push(Reverse((compass.get(onward as usize ^ 1).copied().unwrap_or(0), index)));
            }
            budget.spend(16).await?;
        }
        let adding = self.reached.iter().filter(|&place| place % 2 == 0).map(|place| place / 2);
        Ok(Some(if has_met_lacking {
            Repair::Unknown(root)
        } else {
            Repair::Starved(adding.collect())
        }))
    }

    /// Brings an open edge into a complete factor by a shortest closed walk, if one is found within
    /// `reach` places. Returns the number of places looked at.
    pub fn bring_in(
        &mut self,
        (edge, from): (Edge, Vertex),
        reach: usize,
        factor: &mut Factor,
        choices: &Choices,
    ) -> usize {
        let Some(first) = factor.follow(2 * from, edge, choices) else { return 1 };
        self.begin_search(first);
        for next in 0..reach {
            let Some(&place) = self.reached.get(next) else { break };
            self.spread_from(place, factor, choices);
            if self.visits[2 * from as usize].search == self.search {
                factor.flip(&[vec![edge], self.walk_to(2 * from)].concat());
                break;
            }
        }
        self.reached.len()
    }

    fn begin_search(&mut self, root: Place) {
        self.search += 1;
        self.visits[root as usize].search = self.search;
        self.reached.clear();
        self.reached.push(root);
    }

    fn spread_from(&mut self, place: Place, factor: &Factor, choices: &Choices) {
        for &by in factor.exits(place) {
            if let Some(onward) = factor.follow(place, by, choices)
                && self.visits[onward as usize].search != self.search
            {
                self.visits[onward as usize] = Visit { search: self.search, by };
                self.reached.push(onward);
            }
        }
    }

    /// The edges from the root to a place that has been reached.
    fn walk_to(&self, mut place: Place) -> Vec<Edge> {
        let mut walk = Vec::new();
        while place != self.reached[0] {
            let edge = self.visits[place as usize].by;
            walk.push(edge);
            place = 2 * self.network.other_end(edge, place / 2) + 1 - place % 2;
        }
        walk.reverse();
        walk
    }
}
