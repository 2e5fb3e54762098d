use std::collections::BTreeSet;

use proptest::prelude::*;
use turagapada::board::Offset;
use turagapada::distance::{self, Routes};
use turagapada::journey::{self, Circuit, Family, Ride, Window};
use turagapada::{Board, Leaper, Square, job};

use crate::generated::{board, config, is_jump};

fn routes(board: &Board, from: Square, to: Square) -> Option<Routes> {
    job::finish(async |budget| Routes::new(board, from, to, budget).await).unwrap()
}

fn total(rides: &[Ride]) -> Offset {
    rides.iter().fold(Offset::default(), |sum, ride| sum + ride.jump * ride.times as i64)
}

fn leapers(longest: u32) -> impl Iterator<Item = Leaper> {
    (1..=longest).flat_map(|s| (0..=s).map(move |r| Leaper::new(r, s).unwrap()))
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn the_routes_in_turn_are_all_different_and_make_up_the_bundle(board in board(7, 0.3)) {
        let (from, to) = (board.squares().next().unwrap(), board.squares().last().unwrap());
        let Some(routes) = routes(&board, from, to) else { return Ok(()) };
        let count = u64::try_from(&routes.count).unwrap();
        let all: BTreeSet<Vec<Square>> = (0..count).map(|number| routes.nth(number)).collect();
        prop_assert_eq!(all.len() as u64, count);
        let bundle = routes.bundle();
        for &(a, b, share) in &bundle {
            let using = all.iter().filter(|path| path.windows(2).any(|step| step == [a, b])).count();
            prop_assert!(is_jump(&board, a, b) && (share - using as f32 / count as f32).abs() < 1e-5);
        }
        prop_assert!((bundle.iter().map(|step| step.2).sum::<f32>() - routes.moves as f32).abs() < 1e-3);
    }

    #[test]
    fn degrees_are_counted_as_they_are_listed(board in board(12, 0.02)) {
        let mut counts = vec![0; board.leaper().jumps().len() + 1];
        for a in board.squares() {
            counts[board.squares().filter(|&b| is_jump(&board, a, b)).count()] += 1;
        }
        prop_assert_eq!(board.squares_by_degree(), counts);
    }
}

#[test]
fn the_corner_formula_gives_the_counted_routes() {
    for side in 5..=130 {
        let board = Board::new(side, side).unwrap();
        let counted = routes(&board, Square::default(), Square::new(side - 1, side - 1));
        assert_eq!(distance::corner_formula(side), counted.map(|routes| routes.count), "{side}");
    }
}

#[test]
fn a_huge_board_has_a_geodesic_as_long_as_its_diameter() {
    for (rows, cols) in
        [(1001, 1001), (1002, 1002), (1003, 1003), (3, 400_000), (300_001, 4), (2, 600_001)]
    {
        let board = Board::new(rows, cols).unwrap();
        let (diameter, path) = job::finish(async |budget| {
            let diameter = distance::diameter(&board, budget).await.unwrap();
            (diameter, journey::geodesic(&board, diameter.ends, budget).await.unwrap())
        });
        assert_eq!((path[0], path[diameter.moves as usize]), diameter.ends);
        assert!(
            path.windows(2).all(|step| board.has(step[1]) && is_jump(&board, step[0], step[1]))
        );
    }
}

#[test]
fn a_window_shows_the_distances_of_the_endless_board() {
    for leaper in leapers(7) {
        let window = Window::new(&leaper, 4).unwrap();
        let distances = job::finish(async |budget| window.distances(budget).await).unwrap();
        for (square, moves) in window.board.squares().zip(distances) {
            let journeys = journey::shortest(&leaper, window.offset(square));
            assert_eq!(journeys.map_or(u32::MAX, |journeys| journeys[0].moves() as u32), moves);
        }
    }
}

#[test]
fn murray_s_rule_has_two_exceptions_and_jaenisch_s_chains_always_arrive() {
    let mut exceptions = BTreeSet::new();
    for to in (-25..=25).flat_map(|rows| (-25..=25).map(move |cols| Offset::new(rows, cols))) {
        if journey::murray_rule(to) != journey::shortest(&Leaper::KNIGHT, to).unwrap()[0].moves() {
            exceptions.insert((to.rows.abs().min(to.cols.abs()), to.reach()));
        }
        let [first, second] = journey::jaenisch_chains(to);
        assert!(
            first.0[1].abs() + first.0[3].abs() <= 1 && second.0[0].abs() + second.0[2].abs() <= 1
        );
        assert_eq!([first, second].map(|chain| total(&chain.rides(&Leaper::KNIGHT))), [to; 2]);
    }
    assert_eq!(exceptions, BTreeSet::from([(0, 1), (2, 2)]));
}

#[test]
fn closed_journeys_close_and_none_is_shorter() {
    for leaper in leapers(5) {
        let range = || -41..=41i64;
        let [a, b, c, d] = journey::directions(&leaper);
        // Every set of counts that goes nowhere, as its moves and its rides.
        let closed: Vec<(u64, usize)> = (range()
            .flat_map(|x| range().flat_map(move |y| range().map(move |z| [x, y, z]))))
        .filter_map(|[x, y, z]| {
            let rest = a * x + b * y + c * z;
            let counts = [x, y, z, rest.cols / -d.cols];
            let moves = counts.iter().map(|count| count.unsigned_abs()).sum();
            let rides = counts.iter().filter(|&&count| count != 0).count();
            (moves > 0 && rest + d * counts[3] == Offset::default()).then_some((moves, rides))
        })
        .collect();
        let circuits = journey::circuits(&leaper);
        assert_eq!(circuits.len(), if leaper.jumps().len() == 8 { 6 } else { 2 });
        for (kind, rides) in circuits {
            assert_eq!(total(&rides), Offset::default());
            let least = |most_rides| {
                closed.iter().filter(|each| each.1 <= most_rides).map(|each| each.0).min()
            };
            let expected = match kind {
                Circuit::Switchback => Some(2),
                Circuit::Unopposed => least(4),
                Circuit::Triangle => least(3),
                _ => Some(4),
            };
            assert_eq!(
                Some(rides.iter().map(|ride| ride.times).sum()),
                expected,
                "{leaper:?} {kind:?}"
            );
        }
    }
}

#[test]
fn jelliss_s_formulas_give_the_computed_moves() {
    let mut families = BTreeSet::new();
    for leaper in leapers(30) {
        for to in [(0, 1), (2, 3), (-6, 12), (3, 9)].map(Offset::from) {
            let Some(family) = Family::of(&leaper, to) else { continue };
            assert_eq!(
                family.moves,
                journey::shortest(&leaper, to).ok().map(|journeys| journeys[0].moves())
            );
            families.insert(family.name);
        }
    }
    assert_eq!(families.len(), 8);
    let counts = |r, s| journey::neighbour_journeys(&Leaper::new(r, s).unwrap()).unwrap()[0].0;
    assert_eq!(
        [counts(3, 4), counts(1, 6), counts(2, 9), counts(2, 7)],
        [[1, 0, -3, 3], [3, 0, -1, 3], [5, -3, 1, 4], [3, 1, -3, 4]]
    );
}
