//! Short round trips by local search: chains of reversals (after Lin and Kernighan, 1973), and a
//! random exchange of two stretches whenever no chain helps.

use super::table::Table;
use crate::random::Random;
use crate::sorting::rank;

const NEAR_STOPS: usize = 8;
/// How many ways each link of a chain tries.
const BREADTHS: [usize; 6] = [5, 3, 2, 1, 1, 1];
const LONGEST_STRETCH: usize = 30;
/// Taken off the edge from home to the start, so that no short trip lacks it.
const TIE: i64 = 1 << 40;

#[derive(Clone)]
struct Trip {
    stops: Vec<usize>,
    places: Vec<usize>,
    length: i64,
}

impl Trip {
    fn beside(&self, stop: usize, is_forward: bool) -> usize {
        let (place, last) = (self.places[stop], self.stops.len() - 1);
        self.stops[match is_forward {
            true if place == last => 0,
            true => place + 1,
            false if place == 0 => last,
            false => place - 1,
        }]
    }

    /// Replaces the edges a–b and c–d, which run the same way, by a–c and b–d.
    fn exchange(&mut self, [a, b, c, d]: [usize; 4]) {
        let (first, last) = if self.beside(a, true) == b { (b, c) } else { (a, d) };
        let (mut first, mut last) = (self.places[first], self.places[last]);
        if first > last {
            // Reversing the rest of the trip comes to the same.
            (first, last) = (last + 1, first - 1);
        }
        self.stops[first..=last].reverse();
        self.renumber(first..last + 1);
    }

    fn renumber(&mut self, places: std::ops::Range<usize>) {
        places.for_each(|place| self.places[self.stops[place]] = place);
    }
}

pub struct Improver<'a> {
    table: &'a Table,
    near: Vec<Vec<u32>>,
    best: Trip,
    trip: Trip,
    /// The stops from which a chain may help.
    restless: Vec<usize>,
    random: Random,
    work: usize,
}

impl<'a> Improver<'a> {
    /// `order` is of the real stops, from the start.
    pub fn new(table: &'a Table, mut order: Vec<usize>) -> Self {
        order.extend(table.home());
        let near_to = |stop: usize| {
            let mut others: Vec<u32> =
                (0..order.len()).filter(|&other| other != stop).map(|other| other as u32).collect();
            rank(&mut others, |other| table.moves(stop, other as usize) as usize);
            others.truncate(NEAR_STOPS);
            others
        };
        let near = (0..order.len()).map(near_to).collect();
        let trip = Trip { stops: Vec::new(), places: vec![0; order.len()], length: 0 };
        let (best, random) = (trip.clone(), Random::new(0));
        let mut improver =
            Self { table, near, best, trip, restless: order.clone(), random, work: 0 };
        improver.adopt(order);
        improver.descend();
        improver
    }

    /// Of the best trip.
    pub fn length(&self) -> i64 {
        self.best.length + self.table.home().map_or(0, |_| TIE)
    }

    /// The real stops of the best trip, from the start.
    pub fn order(&self) -> Vec<usize> {
        let is_forward = Some(self.best.beside(0, true)) != self.table.home();
        let stops =
            std::iter::successors(Some(0), |&stop| Some(self.best.beside(stop, is_forward)));
        stops.take(self.table.home().unwrap_or(self.table.stops())).collect()
    }

    /// Makes this round trip the best.
    pub fn adopt(&mut self, stops: Vec<usize>) {
        self.trip.stops = stops;
        self.measure();
        self.best.clone_from(&self.trip);
    }

    /// Disturbs the best trip, and keeps what comes of it unless that is longer. Returns the work done.
    pub fn kick(&mut self) -> usize {
        let count = self.table.stops();
        self.trip.stops.clone_from(&self.best.stops);
        self.trip.stops.rotate_left(self.random.below(count));
        let [first, second] =
            [(); 2].map(|_| 1 + self.random.below(LONGEST_STRETCH.min((count - 1) / 2)));
        let joints = [count - 1, 0, first - 1, first, first + second - 1, first + second];
        self.restless.extend(joints.map(|place| self.trip.stops[place]));
        self.trip.stops[..first + second].rotate_left(first);
        self.measure();
        self.descend();
        std::mem::take(&mut self.work) + 2 * count
    }

    fn cost(&self, a: usize, b: usize) -> i64 {
        if (a == 0 || b == 0) && self.table.home() == Some(a + b) {
            -TIE
        } else {
            self.table.moves(a, b)
        }
    }

    fn measure(&mut self) {
        self.trip.renumber(0..self.table.stops());
        let edges =
            self.trip.stops.iter().map(|&stop| self.cost(stop, self.trip.beside(stop, true)));
        self.trip.length = edges.sum();
    }

    fn descend(&mut self) {
        while let Some(anchor) = self.restless.pop() {
            for is_forward in [true, false] {
                let loose = self.trip.beside(anchor, is_forward);
                self.trip.length -= self.chain(anchor, loose, self.cost(anchor, loose), 0);
            }
        }
        if self.trip.length <= self.best.length {
            self.best.clone_from(&self.trip);
        }
    }

    /// The edge from `anchor` to `loose` is to go, and `credit` is what has been saved with it gone.
    /// Joins `loose` to a near stop, which loosens another. Returns the saving, or undoes it all.
    fn chain(&mut self, anchor: usize, loose: usize, credit: i64, depth: usize) -> i64 {
        let Some(&(mut tries)) = BREADTHS.get(depth) else { return 0 };
        for index in 0..self.near[loose].len() {
            let joined = self.near[loose][index] as usize;
            let left = credit - self.cost(loose, joined);
            if left <= 0 || tries == 0 {
                break;
            }
            let freed = self.trip.beside(joined, self.trip.beside(anchor, true) != loose);
            let credit = left + self.cost(joined, freed);
            if joined == anchor || freed == loose || credit <= 0 {
                continue;
            }
            tries -= 1;
            self.work += 16 + self.table.stops() / 2;
            self.trip.exchange([anchor, loose, freed, joined]);
            let saving = match credit - self.cost(freed, anchor) {
                ..=0 => self.chain(anchor, freed, credit, depth + 1),
                saving => saving,
            };
            if saving > 0 {
                self.restless.extend([anchor, loose, joined, freed]);
                return saving;
            }
            self.trip.exchange([anchor, freed, loose, joined]);
        }
        0
    }
}
