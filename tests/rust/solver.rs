use std::collections::BTreeSet;

use proptest::prelude::*;
use turagapada::board::{Cell, Naming, PlacedGraph, Symmetry};
use turagapada::graph::{Ends, SimpleGraph, VertexId};
use turagapada::proof::{Argument, Reason};
use turagapada::tour::textbook::Method;
use turagapada::tour::{self, Outcome, Turn};
use turagapada::{Board, Leaper, Question, Square, job};

use crate::brute_force::{each_path, every_way, has_ends, is_path};
use crate::generated::{config, is_jump};

/// Up to 24 squares, grown by the leaper's own moves so that most boards are connected.
fn small_board() -> impl Strategy<Value = Board> {
    let leaper = prop::sample::select(vec![
        (1, 2),
        (1, 2),
        (1, 2),
        (1, 2),
        (0, 1),
        (0, 1),
        (1, 1),
        (1, 3),
        (2, 3),
        (0, 2),
    ]);
    (leaper, 0..4u32, 0..5u32, prop::collection::vec(any::<(usize, usize)>(), 0..90), 1..=24usize)
        .prop_map(|((r, s), rows, cols, choices, most)| {
            let full = Board::new(r + s + rows, 2 * s + cols)
                .unwrap()
                .with_leaper(Leaper::new(r, s).unwrap());
            // A wazir or a fers has too many paths to try on more squares.
            let most = if r == 0 || r == s { most.min(16) } else { most };
            let mut kept = vec![Square::new(0, 0)];
            for (from, jump) in choices {
                let near: Vec<Square> = if jump % 97 == 0 {
                    full.squares().collect()
                } else {
                    full.moves_from(kept[from % kept.len()]).collect()
                };
                // Squares with more kept neighbours make for boards that have tours.
                let ties = |square: &&Square| {
                    full.moves_from(**square).filter(|other| kept.contains(other)).count()
                };
                let fresh = near
                    .iter()
                    .cycle()
                    .skip(jump % 8)
                    .take(near.len())
                    .filter(|square| !kept.contains(square));
                kept.extend(fresh.max_by_key(ties).filter(|_| kept.len() < most));
            }
            full.clone().with_holes(full.squares().filter(|square| !kept.contains(square))).unwrap()
        })
}

fn find(question: &Question, method: Method, seed: u64) -> Outcome {
    let strategy = tour::Strategy { seed, method, move_order: None };
    job::finish(async |budget| tour::find(question, &strategy, budget).await).unwrap()
}

fn squares(board: &Board, cells: &[Cell]) -> Vec<Square> {
    cells.iter().map(|&cell| board.square(cell)).collect()
}

fn tour_of(board: &Board, question: &Question, method: Method, seed: u64) -> Option<Vec<Square>> {
    let path = match find(question, method, seed) {
        Outcome::Found(tour) => squares(board, tour.cells()),
        Outcome::Constructed(tour) => squares(board, &tour.cells()),
        Outcome::Impossible(reason) => {
            assert!(reason.explain(board, question.ends(), Naming::Algebraic).ends_with('.'));
            return None;
        }
        other => panic!("{other:?}"),
    };
    assert!(
        path.len() as u64 == board.square_count()
            && is_path(board, &path)
            && has_ends(board, &path, question.ends())
    );
    Some(path)
}

fn pick(board: &Board, choice: usize) -> Square {
    board.squares().nth(choice % board.square_count() as usize).unwrap()
}

fn drawing(path: &[Square]) -> BTreeSet<(Square, Square)> {
    path.iter().zip(path.iter().cycle().skip(1)).map(|(&a, &b)| (a.min(b), a.max(b))).collect()
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn verdicts_and_longest_paths_match_brute_force(board in small_board(), start: usize, end: usize, seed: u32) {
        let ways = every_way(pick(&board, start), pick(&board, end));
        let mut longest = vec![0; ways.len()];
        each_path(&board, &mut |path| {
            for (length, &ends) in longest.iter_mut().zip(&ways) {
                if path.len() > *length && has_ends(&board, path, ends) {
                    *length = path.len();
                }
            }
        });
        for (ends, length) in ways.into_iter().zip(longest) {
            let question = Question::new(&board, ends).unwrap();
            let methods = [Method::Auto, Method::Backtrack, Method::Naive];
            for method in methods.into_iter().take(if board.square_count() <= 14 { 3 } else { 2 }) {
                prop_assert_eq!(tour_of(&board, &question, method, seed.into()).is_some(), length as u64 == board.square_count(), "{:?} {:?}", ends, method);
            }
            let found = job::finish(async |budget| tour::longest(&question, budget).await).unwrap();
            let path = squares(&board, &found.cells);
            prop_assert_eq!((path.len(), found.is_proven), (length, true), "{:?}", ends);
            prop_assert!(path.is_empty() || (is_path(&board, &path) && has_ends(&board, &path, ends)));
        }
    }

    #[test]
    fn a_completion_keeps_all_that_can_be_kept(board in small_board(), choices: [usize; 24], end: usize) {
        let mut begun = vec![pick(&board, choices[0])];
        for choice in &choices[1..1 + end % 24] {
            let free: Vec<Square> = board.moves_from(begun[begun.len() - 1]).filter(|square| !begun.contains(square)).collect();
            begun.extend(free.get(choice % free.len().max(1)));
        }
        let ways = every_way(begun[0], pick(&board, end));
        let mut most_kept = vec![None; ways.len()];
        each_path(&board, &mut |path| {
            for (kept, &ends) in most_kept.iter_mut().zip(&ways).filter(|_| path.len() as u64 == board.square_count()) {
                *kept = has_ends(&board, path, ends).then(|| path.iter().zip(&begun).take_while(|(a, b)| a == b).count()).max(*kept);
            }
        });
        let cells: Vec<Cell> = begun.iter().map(|&square| board.cell(square)).collect();
        for (ends, kept) in ways.into_iter().zip(most_kept) {
            let found = job::finish(async |budget| tour::complete(&Question::new(&board, ends).unwrap(), &cells, budget).await).unwrap();
            prop_assert_eq!(found.tour.as_ref().map(|_| found.kept), kept, "{:?}", ends);
            if let Some(tour) = found.tour.map(|tour| squares(&board, &tour)) {
                prop_assert!(tour.len() as u64 == board.square_count() && is_path(&board, &tour) && has_ends(&board, &tour, ends));
            }
        }
    }

    #[test]
    fn symmetric_verdicts_match_brute_force(
        (r, s) in prop::sample::select(vec![(1, 2), (1, 2), (0, 1), (1, 1)]),
        (rows, cols) in (2..=6u32, 2..=7u32),
        is_quarter: bool,
        removals in prop::collection::vec(any::<usize>(), 0..4),
        end: usize,
    ) {
        let (turn, symmetry) = if is_quarter { (Turn::Quarter, Symmetry::QuarterTurn) } else { (Turn::Half, Symmetry::HalfTurn) };
        let mut board = Board::new(rows, if is_quarter { rows } else { cols }).unwrap().with_leaper(Leaper::new(r, s).unwrap());
        let most = if (r, s) == (1, 2) { 24 } else { 16 };
        let other_colour = board.squares().filter(|square| r == s && !square.is_even()).collect::<Vec<_>>();
        board = board.with_holes(other_colour).unwrap();
        for (count, choice) in removals.iter().cycle().chain([&0]).enumerate().take(40) {
            let orbit = std::iter::successors(Some(pick(&board, *choice)), |&square| Some(symmetry.apply(&board, square))).take(4);
            if count < removals.len() || board.square_count() > most {
                board = board.clone().with_holes(orbit).unwrap_or(board.clone());
            }
        }
        prop_assume!(board.square_count() <= most);
        let start = pick(&board, 0);
        let ways = every_way(start, board.moves_from(start).nth(end % 3).unwrap_or(start));
        let is_symmetric = |path: &[Square]| drawing(path) == drawing(&path.iter().map(|&square| symmetry.apply(&board, square)).collect::<Vec<_>>());
        let mut tours = Vec::new();
        each_path(&board, &mut |path| {
            if path.len() as u64 == board.square_count() && is_jump(&board, path[0], path[path.len() - 1]) && is_symmetric(path) {
                tours.push(path.to_vec());
            }
        });
        for ends in ways.into_iter().filter(|ends| ends.closed) {
            let found = tour_of(&board, &Question::new(&board, ends).unwrap().with_symmetry(turn).unwrap(), Method::Auto, 0);
            prop_assert_eq!(found.is_some(), tours.iter().any(|tour| has_ends(&board, tour, ends)), "{:?} {:?}", board, ends);
            prop_assert!(found.is_none_or(|tour| is_symmetric(&tour)));
        }
    }

    /// Whatever is claimed of a graph that has a tour, the checker must refuse it.
    #[test]
    fn the_checker_refuses_false_reasons(board in small_board(), start: usize, end: usize, hole: usize, points in prop::collection::vec(0..24u32, 0..5)) {
        let moves = PlacedGraph::untimed(&board);
        let reason_against = |graph: &SimpleGraph, ends: Ends<VertexId>| {
            match find(&Question::new(graph, ends.map(|end| Square::new(0, end.0))).unwrap(), Method::Auto, 0) {
                Outcome::Impossible(reason) => Some(reason.map(|square| VertexId(square.col))),
                Outcome::Found(_) => None,
                other => panic!("{other:?}"),
            }
        };
        let ways: Vec<_> = every_way(pick(&board, start), pick(&board, end)).iter().map(|ends| ends.map(|square| moves.vertex(square))).collect();
        // True reasons for other questions, and for the graph less some edges, are the likeliest to slip by.
        let edges = board.edges().map(|(a, b)| [moves.vertex(a).0, moves.vertex(b).0]);
        let thinner = SimpleGraph::from_edges(board.square_count() as u32, edges.filter(|[a, b]| (a + b) as usize % 5 != hole % 5)).unwrap();
        let mut claims: Vec<Reason<VertexId>> = ways.iter().flat_map(|&ends| [reason_against(&moves.graph, ends), reason_against(&thinner, ends)]).flatten().collect();
        claims.extend((1..6).map(|pieces| Argument::Cut { pieces }.at(points.iter().copied().map(VertexId))));
        for ends in ways.into_iter().filter(|&ends| reason_against(&moves.graph, ends).is_none()) {
            prop_assert_eq!(claims.iter().find(|claim| claim.holds(&moves.graph, ends)), None);
        }
    }
}

/// The generalised Petersen graph G(n, 2) has a Hamiltonian cycle unless n is 5 modulo 6 (Bondy,
/// 1972). G(10, 2) is the dodecahedron. None has a two-colouring.
#[test]
fn graphs_that_are_not_boards() {
    for n in 5..=23 {
        let edges = (0..n).flat_map(|i| [[i, (i + 1) % n], [i, n + i], [n + i, n + (i + 2) % n]]);
        let graph = SimpleGraph::from_edges(2 * n, edges).unwrap();
        for closed in [false, true] {
            let question = Question::new(&graph, Ends { closed, ..Ends::FREE }).unwrap();
            match (find(&question, Method::Auto, 0), !closed || n % 6 != 5) {
                (Outcome::Found(_), true) | (Outcome::Impossible(_), false) => {}
                (other, _) => panic!("G({n}, 2): {other:?}"),
            }
        }
    }
}
