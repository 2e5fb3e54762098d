//! Journeys on the endless board, after G. P. Jelliss's "Shortest Journeys" (2001, revised 2011).
//!
//! With no edges in the way the order of the moves is free, so a journey is just a number of moves
//! in each direction. A shortest one never goes both ways along a direction.

mod circuits;
mod count;
mod fit;
mod framing;
mod geodesic;
mod knight;
mod lattice;
mod neighbour;
mod tables;
mod window;

pub use circuits::{Circuit, circuits};
pub use count::count;
pub use fit::{Fitted, smallest_board};
pub use framing::Framing;
pub use geodesic::geodesic;
pub use knight::{jaenisch_chains, murray_rule};
pub use neighbour::{Family, neighbour_journeys};
pub use tables::{murray_exceptions, tabled_leapers};
pub use window::Window;

use num_integer::Integer;

use crate::board::{Leaper, Offset};
use crate::message::figure;

/// Jelliss's directions: A = (r,s), B = (s,r), C = (s,−r) and D = (r,−s), with r ≤ s.
pub fn directions(leaper: &Leaper) -> [Offset; 4] {
    let (r, s) = sides(leaper);
    [Offset::new(r, s), Offset::new(s, r), Offset::new(s, -r), Offset::new(r, -s)]
}

fn sides(leaper: &Leaper) -> (i64, i64) {
    let (r, s) = leaper.sides();
    (r.min(s).into(), r.max(s).into())
}

/// How many moves go in each of the four [`directions`]; below 0, the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Journey(pub [i64; 4]);

/// The same jump, again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ride {
    pub jump: Offset,
    pub times: u64,
}

impl Journey {
    pub fn moves(self) -> u64 {
        self.0.iter().map(|times| times.unsigned_abs()).sum()
    }

    pub fn rides(self, leaper: &Leaper) -> Vec<Ride> {
        let ride = |(direction, times): (Offset, i64)| Ride {
            jump: direction * times.signum(),
            times: times.unsigned_abs(),
        };
        directions(leaper).into_iter().zip(self.0).map(ride).filter(|ride| ride.times > 0).collect()
    }
}

/// Why a square is out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Every move is a multiple of this both ways, and the offset is not.
    Factor(u32),
    /// The leaper keeps to one colour, among the squares that are multiples of this apart.
    Colour(u32),
}

impl Obstacle {
    pub fn explain(self, leaper: &Leaper, to: Offset) -> String {
        let name = leaper.name();
        match self {
            Self::Factor(factor) => {
                let odd_one = if to.rows % i64::from(factor) == 0 { to.cols } else { to.rows };
                format!(
                    "The {name}’s two numbers have the common factor {factor}, so it moves only by multiples of {factor}, and {} is not one.",
                    figure(odd_one.unsigned_abs())
                )
            }
            Self::Colour(1) => {
                format!("The {name} never leaves its colour, and that square has the other.")
            }
            Self::Colour(factor) => format!(
                "The {name} moves only by multiples of {factor}. If just those squares are chequered, it never leaves its colour, and that square has the other."
            ),
        }
    }
}

/// Every shortest journey, as its numbers of moves: at least one. The time does not depend on `to`.
///
/// ```
/// use turagapada::{Leaper, board::Offset, journey};
///
/// let journeys = journey::shortest(&Leaper::KNIGHT, Offset::new(2, 2)).unwrap();
/// assert_eq!(journeys[0].moves(), 4);
/// ```
pub fn shortest(leaper: &Leaper, to: Offset) -> Result<Vec<Journey>, Obstacle> {
    let (r, s) = sides(leaper);
    let factor = r.gcd(&s);
    if to.rows % factor != 0 || to.cols % factor != 0 {
        return Err(Obstacle::Factor(factor as u32));
    }
    let [r, s, p, q] = [r, s, to.rows, to.cols].map(|length| length / factor);
    if (r + s).is_even() && (p + q).is_odd() {
        return Err(Obstacle::Colour(factor as u32));
    }
    Ok(match (r, s) {
        (0, _) => vec![Journey([q, p, 0, 0])],
        (1, 1) => vec![Journey([(p + q) / 2, 0, 0, (p - q) / 2])],
        _ => lattice::shortest(r, s, p, q),
    })
}
