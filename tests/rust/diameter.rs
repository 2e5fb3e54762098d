use proptest::prelude::*;
use turagapada::board::PlacedGraph;
use turagapada::distance::{diameter, square_diameter_formula};
use turagapada::graph::UNREACHED;
use turagapada::{Board, Square, job};

use crate::generated::{board, config};

fn assert_matches_search(board: &Board, is_source: impl Fn(&Square) -> bool) {
    let found = job::finish(async |budget| diameter(board, budget).await).unwrap();
    let moves = job::finish(async |budget| PlacedGraph::new(board, budget).await).unwrap();
    let from = |square: Square| moves.graph.distances(moves.vertex(square));
    let all: Vec<u32> = board.squares().filter(is_source).flat_map(from).collect();
    assert_eq!(Some(found.moves), all.iter().copied().filter(|&d| d != UNREACHED).max(), "{board}");
    assert_eq!(found.connected, !all.contains(&UNREACHED), "{board}");
    assert_eq!(from(found.ends.0)[moves.vertex(found.ends.1)], found.moves, "{board}");
    assert!(found.exact);
}

#[test]
fn the_formula_matches_search_on_rectangles() {
    let sizes = (1..=32).flat_map(|a| (1..=32).map(move |b| (a, b)));
    let long = (1..=8).flat_map(|a| (33..=120).map(move |b| (a, b)));
    for (rows, cols) in sizes.chain(long).chain([(45, 64), (50, 101), (61, 61)]) {
        // By symmetry, a quarter of the squares are enough to start from.
        let in_quarter = |square: &Square| 2 * square.row < rows && 2 * square.col < cols;
        assert_matches_search(&Board::new(rows, cols).unwrap(), in_quarter);
    }
}

/// The bound `F` of the proof in `docs/algorithms.md`, from its definition.
fn least_moves(a: Square, b: Square) -> u32 {
    let (x, y) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
    (0..).find(|&k| x.max(y) <= 2 * k && x + y <= 3 * k && (x + y + k).is_multiple_of(2)).unwrap()
}

/// The finite part of that proof, which takes in every exception to the bound.
#[test]
fn squares_that_are_near_by_the_bound_are_within_five_moves() {
    for (rows, cols) in (8..=11).flat_map(|cols| (3..=cols).map(move |rows| (rows, cols))) {
        let placed = PlacedGraph::untimed(&Board::new(rows, cols).unwrap());
        for &from in &placed.squares {
            for (&to, moves) in
                placed.squares.iter().zip(placed.graph.distances(placed.vertex(from)))
            {
                assert!(
                    least_moves(from, to) > 5 || moves <= 5,
                    "{rows}×{cols}, {from:?} to {to:?}"
                );
            }
        }
    }
}

#[test]
fn a_square_board_s_diameter_is_two_thirds_of_its_side() {
    for side in (5..200).chain(999_998..=1_000_000) {
        let board = Board::new(side, side).unwrap();
        let found = job::finish(async |budget| diameter(&board, budget).await).unwrap();
        assert_eq!(Some(found.moves), square_diameter_formula(side), "{side}");
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn bounds_match_search_on_any_board(board in board(14, 0.5)) {
        assert_matches_search(&board, |_| true);
        prop_assert_eq!(board.move_count(), board.squares().map(|square| u64::from(board.degree(square))).sum::<u64>() / 2);
    }
}
