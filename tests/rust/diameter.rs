use proptest::prelude::*;
use turagapada::board::MoveGraph;
use turagapada::distance::diameter;
use turagapada::graph::UNREACHED;
use turagapada::{Board, Square, job};

use crate::generated::{board, config};

fn assert_matches_search(board: &Board, is_source: impl Fn(&Square) -> bool) {
    let found = job::finish(async |budget| diameter(board, budget).await).unwrap();
    let moves = job::finish(async |budget| MoveGraph::new(board, budget).await).unwrap();
    let from = |square: Square| moves.graph.distances(moves.vertex(square));
    let all: Vec<u32> = board.squares().filter(is_source).flat_map(from).collect();
    assert_eq!(Some(found.moves), all.iter().copied().filter(|&d| d != UNREACHED).max(), "{board}");
    assert_eq!(found.connected, !all.contains(&UNREACHED), "{board}");
    assert_eq!(from(found.ends.0)[moves.vertex(found.ends.1) as usize], found.moves, "{board}");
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

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn bounds_match_search_on_any_board(board in board(14, 0.5)) {
        assert_matches_search(&board, |_| true);
        prop_assert_eq!(board.move_count(), board.squares().map(|square| u64::from(board.degree(square))).sum::<u64>() / 2);
    }
}
