//! The shortest journeys that end where they began, under each of Jelliss's conditions.

use num_integer::Integer;

use super::{Journey, Ride, directions, sides};
use crate::board::{Leaper, Offset};

keyword_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Circuit {
        /// One move out, and back.
        Switchback = "switchback",
        /// Four moves, along A and C, which are at right angles.
        Square = "square",
        /// Along A and B, with its diagonals on the board's diagonals.
        Diamond = "diamond",
        /// Along A and D, with its diagonals on a row and a column.
        Lozenge = "lozenge",
        /// The fewest moves with no two opposite.
        Unopposed = "unopposed",
        /// The fewest rides with no switchback.
        Triangle = "triangle",
    }
}

/// Each circuit that the leaper can make, as its rides in order. One with only two directions makes
/// just the first two.
pub fn circuits(leaper: &Leaper) -> Vec<(Circuit, Vec<Ride>)> {
    let [a, b, c, d] = directions(leaper);
    let once = |jumps: &[Offset]| jumps.iter().map(|&jump| Ride { jump, times: 1 }).collect();
    let mut circuits =
        vec![(Circuit::Switchback, once(&[a, -a])), (Circuit::Square, once(&[a, c, -a, -c]))];
    if leaper.jumps().len() == 8 {
        circuits.extend([
            (Circuit::Diamond, once(&[a, b, -a, -b])),
            (Circuit::Lozenge, once(&[a, d, -a, -d])),
            (Circuit::Unopposed, convex(unopposed(leaper).rides(leaper))),
            (Circuit::Triangle, triangle([a, b, c]).rides(leaper)),
        ]);
    }
    circuits
}

/// The journeys that go nowhere have A+D = m·s, B+C = −m·r, B−C = n·s and A−D = −n·r. They lengthen
/// with m and n, and only their parities decide whether the counts are whole, so 2 is far enough.
fn unopposed(leaper: &Leaper) -> Journey {
    let (r, s) = sides(leaper);
    let (r, s) = (r / r.gcd(&s), s / r.gcd(&s));
    let whole = |(m, n): (i64, i64)| {
        let doubled = [m * s - n * r, n * s - m * r, -m * r - n * s, m * s + n * r];
        doubled.iter().all(Integer::is_even).then(|| Journey(doubled.map(|count| count / 2)))
    };
    let candidates = [(1, 0), (1, 1), (2, 0)].into_iter().filter_map(whole);
    candidates.min_by_key(|journey| journey.moves()).expect("even m and n give whole counts")
}

/// Three vectors cancel when each is weighted by the cross product of the other two.
fn triangle([a, b, c]: [Offset; 3]) -> Journey {
    let weights = [cross(b, c), cross(c, a), cross(a, b), 0];
    let factor = weights.iter().fold(0, |factor, weight| weight.gcd(&factor));
    Journey(weights.map(|weight| weight / factor))
}

fn cross(a: Offset, b: Offset) -> i64 {
    a.rows * b.cols - a.cols * b.rows
}

/// In the order in which their directions turn.
fn convex(mut rides: Vec<Ride>) -> Vec<Ride> {
    let half = |ride: &Ride| ride.jump > Offset::default();
    rides.sort_by(|a, b| half(a).cmp(&half(b)).then(cross(a.jump, b.jump).cmp(&0)));
    rides
}
