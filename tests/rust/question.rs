//! Every verb against brute force, on graphs that are no boards and under conditions that the crate
//! does not know. The two conditions here are all that a new one takes.

use std::collections::BTreeSet;

use proptest::prelude::*;
use turagapada::board::Turn;
use turagapada::count::{Counter, Way};
use turagapada::graph::{Ends, SimpleGraph, famous};
use turagapada::question::{Condition, Enforced, Instance, Source};
use turagapada::tour::textbook::Method;
use turagapada::tour::{self, Outcome, Rejection, Strategy as How};
use turagapada::{Board, Error, Leaper, Question, Square, count, job, proof};

use crate::brute_force::every_way;
use crate::generated::config;

#[derive(Clone, Debug, Default)]
pub struct Moves {
    pub required: Vec<[Square; 2]>,
    pub forbidden: Vec<[Square; 2]>,
}

impl Condition for Moves {
    fn is_met_by(&self, tour: &[Square], closed: bool) -> bool {
        let made = moves_of(tour, closed);
        let is_made = |&[a, b]: &[Square; 2]| made.contains(&[a.min(b), a.max(b)]);
        self.required.iter().all(is_made) && !self.forbidden.iter().any(is_made)
    }

    fn constrain(&self, instance: &mut Instance) -> Enforced {
        instance.require_moves(&self.required);
        instance.forbid_moves(&self.forbidden);
        Enforced::ByMoves
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub step: usize,
    pub square: Square,
}

impl Condition for Clue {
    fn is_met_by(&self, tour: &[Square], _: bool) -> bool {
        tour.get(self.step) == Some(&self.square)
    }

    fn validate(&self, source: Source) -> turagapada::Result<()> {
        source.require_square(self.square, "The clue").map(drop)
    }
}

pub fn moves_of(tour: &[Square], closed: bool) -> BTreeSet<[Square; 2]> {
    let closing = closed.then(|| [tour[0], tour[tour.len() - 1]]);
    let steps = tour.windows(2).map(|pair| [pair[0], pair[1]]);
    steps.chain(closing).map(|[a, b]| [a.min(b), a.max(b)]).collect()
}

/// A source as brute force sees it.
struct Twin<'a> {
    source: Source<'a>,
    squares: Vec<Square>,
    edges: Vec<[Square; 2]>,
}

impl Twin<'_> {
    fn is_edge(&self, a: Square, b: Square) -> bool {
        self.edges.contains(&[a, b]) || self.edges.contains(&[b, a])
    }

    fn paths(&self) -> Vec<Vec<Square>> {
        let mut paths: Vec<Vec<Square>> = self.squares.iter().map(|&first| vec![first]).collect();
        for known in 0.. {
            let Some(path) = paths.get(known).cloned() else { break };
            let is_next = |&&next: &&Square| {
                !path.contains(&next) && self.is_edge(path[path.len() - 1], next)
            };
            paths.extend(
                self.squares.iter().filter(is_next).map(|&next| [&path[..], &[next]].concat()),
            );
        }
        paths
    }

    fn has_ends(&self, path: &[Square], ends: Ends<Square>) -> bool {
        let (first, last) = (path[0], path[path.len() - 1]);
        ends.start.is_none_or(|start| start == first)
            && ends.end.is_none_or(|end| end == last)
            && (!ends.closed || (path.len() > 2 && self.is_edge(first, last)))
    }

    fn squares_of(&self, cells: &[u32]) -> Vec<Square> {
        cells.iter().map(|&cell| self.source.square(cell)).collect()
    }

    fn cells_of(&self, path: &[Square]) -> Vec<u32> {
        path.iter().map(|&square| self.source.cell(square)).collect()
    }

    /// Puts questions of every kind, drawn by `picks`, to every verb.
    fn compare(&self, picks: [usize; 12], turn: Option<Turn>) {
        let square = |pick: usize| self.squares[pick % self.squares.len()];
        let edges = |count: usize, picks: &[usize]| -> Vec<[Square; 2]> {
            let edge = |pick: &usize| self.edges.get(pick % self.edges.len().max(1)).copied();
            picks.iter().take(count.saturating_sub(1)).filter_map(edge).collect()
        };
        let moves = Moves {
            required: edges(picks[2] % 4, &picks[3..5]),
            forbidden: edges(picks[5] % 4, &picks[6..8]),
        };
        let clue = Clue { step: picks[8] % self.squares.len(), square: square(picks[9]) };
        let clue = picks[10].is_multiple_of(3).then_some(clue);
        let paths = self.paths();
        for ends in every_way(square(picks[0]), square(picks[1])) {
            let mut question = Question::new(self.source, ends).unwrap();
            if let Some(turn) = turn {
                question = question.with_symmetry(turn).unwrap();
            } else {
                self.compare_partial_paths(&question, &paths, &moves.forbidden, picks[11]);
            }
            if moves.required.len() + moves.forbidden.len() > 0 {
                question = question.with(moves.clone()).unwrap();
            }
            question = clue.into_iter().try_fold(question, Question::with).unwrap();

            let ends = question.ends();
            let is_symmetric = |path: &[Square]| {
                turn.zip(self.source.board()).is_none_or(|(turn, board)| {
                    let image: Vec<Square> =
                        path.iter().map(|&own| turn.symmetry().apply(board, own)).collect();
                    (turn == Turn::Half || board.rows() == board.cols())
                        && moves_of(&image, true) == moves_of(path, true)
                })
            };
            let is_wanted = |path: &[Square]| {
                self.has_ends(path, ends)
                    && moves.is_met_by(path, ends.closed)
                    && clue.is_none_or(|clue| clue.is_met_by(path, ends.closed))
                    && is_symmetric(path)
            };
            let mut wanted = BTreeSet::new();
            for path in paths.iter().filter(|path| path.len() == self.squares.len()) {
                assert_eq!(tour::verify(&question, self.cells_of(path)).is_ok(), is_wanted(path));
                wanted.extend(is_wanted(path).then(|| path.clone()));
            }
            let is_numbered = clue.is_some() || ends.given().next().is_some();
            self.compare_tours(&question, &wanted, is_numbered, picks[11] as u64);
        }
    }

    fn compare_tours(
        &self,
        question: &Question,
        wanted: &BTreeSet<Vec<Square>>,
        is_numbered: bool,
        seed: u64,
    ) {
        let ends = question.ends();
        let identity =
            |tour: &Vec<Square>| (is_numbered.then(|| tour.clone()), moves_of(tour, ends.closed));
        let different: BTreeSet<_> = wanted.iter().map(identity).collect();
        let has_only_ends = question.conditions().count() == 0 && question.symmetry().is_none();
        job::finish(async |budget| {
            for method in [Method::Auto, Method::Naive, Method::Backtrack] {
                match tour::find(question, &How { seed, method, move_order: None }, budget).await {
                    Ok(Outcome::Found(tour)) => {
                        assert!(wanted.contains(&self.squares_of(tour.cells())))
                    }
                    Ok(Outcome::Constructed(tour)) => {
                        assert!(wanted.contains(&self.squares_of(&tour.cells())))
                    }
                    Ok(Outcome::Impossible(reason)) => {
                        assert!(wanted.is_empty(), "{ends:?} {reason:?}")
                    }
                    Err(Error::Invalid(_)) if method != Method::Auto && !has_only_ends => {}
                    other => panic!("{ends:?} {method:?} {other:?}"),
                }
            }
            assert!(proof::refute(question, budget).await.unwrap().is_none() || wanted.is_empty());

            for way in [None, Some(Way::Enumerate), Some(Way::Sweep)] {
                let count = Counter::by(way, question, budget).await.unwrap().count(budget).await;
                assert_eq!(count, Ok(different.len().into()), "{ends:?} {way:?}");
            }
            let listing = tour::list(question, different.len(), budget).await;
            let listed: Vec<_> =
                listing.tours.iter().map(|tour| self.squares_of(tour.cells())).collect();
            assert!(listing.is_complete && listed.iter().all(|tour| wanted.contains(tour)));
            assert_eq!(listed.iter().map(identity).collect::<BTreeSet<_>>(), different);
            if let Some(fewer) = different.len().checked_sub(1) {
                let listing = tour::list(question, fewer, budget).await;
                assert_eq!(
                    (listing.tours.len(), listing.is_complete, listing.gave_up),
                    (fewer, false, None)
                );
            }
        });
    }

    fn compare_partial_paths(
        &self,
        question: &Question,
        paths: &[Vec<Square>],
        forbidden: &[[Square; 2]],
        pick: usize,
    ) {
        let (ends, moves) =
            (question.ends(), Moves { forbidden: forbidden.to_vec(), ..Moves::default() });
        let is_allowed =
            |path: &&Vec<Square>| self.has_ends(path, ends) && moves.is_met_by(path, ends.closed);
        let allowed: Vec<&Vec<Square>> = paths.iter().filter(is_allowed).collect();
        let question = question.clone().with(moves).unwrap();

        let longest = job::finish(async |budget| tour::longest(&question, budget).await).unwrap();
        let most = allowed.iter().map(|path| path.len()).max().unwrap_or(0);
        assert_eq!((longest.cells.len(), longest.is_proven), (most, true), "{ends:?}");
        assert!(most == 0 || allowed.contains(&&self.squares_of(&longest.cells)));

        let begun = &paths[pick % paths.len()];
        let shared =
            |path: &Vec<Square>| path.iter().zip(begun).take_while(|(a, b)| a == b).count();
        let tours = allowed.iter().filter(|path| path.len() == self.squares.len());
        let cells = self.cells_of(begun);
        let found =
            job::finish(async |budget| tour::complete(&question, &cells, budget).await).unwrap();
        assert_eq!(
            found.tour.as_ref().map(|_| found.kept),
            tours.map(|tour| shared(tour)).max(),
            "{ends:?}"
        );
        assert!(found.tour.is_none_or(|tour| allowed.contains(&&self.squares_of(&tour))));
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn every_verb_agrees_with_brute_force_on_graphs(
        order in 1..=8u32,
        pairs in prop::collection::vec(any::<[u32; 2]>(), 0..26),
        picks: [usize; 12],
    ) {
        let edges = pairs.iter().map(|pair| pair.map(|end| end % order));
        let graph = SimpleGraph::from_edges(order, edges.clone()).unwrap();
        let square = |vertex| Square::new(0, vertex);
        let edges = edges.filter(|[a, b]| a != b).map(|edge| edge.map(square)).collect();
        Twin { source: (&graph).into(), squares: (0..order).map(square).collect(), edges }.compare(picks, None);
    }

    #[test]
    fn every_verb_agrees_with_brute_force_on_boards(
        (rows, cols, (r, s)) in prop::sample::select(vec![
            (3, 4, (1, 2)), (3, 3, (1, 2)), (2, 2, (0, 1)), (2, 5, (0, 1)), (3, 3, (0, 1)), (3, 4, (0, 1)), (4, 4, (0, 1)),
        ]),
        holes in prop::collection::vec(any::<u32>(), 0..2),
        turn in prop::sample::select(vec![None, None, Some(Turn::Half), Some(Turn::Quarter)]),
        picks: [usize; 12],
    ) {
        let full = Board::new(rows, cols).unwrap().with_leaper(Leaper::new(r, s).unwrap());
        let board = full.clone().with_holes(holes.iter().map(|hole| full.square(hole % (rows * cols)))).unwrap();
        let edges = board.edges().map(<[Square; 2]>::from).collect();
        Twin { source: (&board).into(), squares: board.squares().collect(), edges }.compare(picks, turn);
    }
}

fn find(question: &Question, method: Method) -> Outcome {
    let how = How { method, ..How::default() };
    job::finish(async |budget| tour::find(question, &how, budget).await).unwrap()
}

fn count(question: &Question) -> String {
    job::finish(async |budget| count::tours(question, budget).await).unwrap().to_string()
}

#[test]
fn a_vertex_may_have_any_degree() {
    let complete = |order| {
        SimpleGraph::from_edges(order, (0..order).flat_map(|a| (0..a).map(move |b| [a, b])))
            .unwrap()
    };
    assert_eq!(count(&Question::new(&complete(10), Ends::CLOSED).unwrap()), "181440");
    let graph = complete(300);
    for method in
        [Method::Auto, Method::Naive, Method::Warnsdorff, Method::Lookahead, Method::Backtrack]
    {
        let outcome = find(&Question::new(&graph, Ends::CLOSED).unwrap(), method);
        assert!(matches!(outcome, Outcome::Found(_)), "{method:?}");
    }
}

/// The king's graph has triangles, and this one is large enough for every stage of the search.
#[test]
fn a_large_graph_needs_no_two_colouring() {
    let (side, near) = (51, [(0, 1), (1, 0), (1, 1)]);
    let cells = (0..side - 1).flat_map(|row| (0..side - 1).map(move |col| row * side + col));
    let edges = cells.flat_map(|cell| {
        let onward = near.map(|(down, right)| [cell, cell + down * side + right]);
        let far = cell + side + 1;
        onward.into_iter().chain([[cell + 1, cell + side], [cell + 1, far], [cell + side, far]])
    });
    let king = SimpleGraph::from_edges(side * side, edges).unwrap();
    for ends in every_way(Square::new(0, 60), Square::new(0, 61)) {
        assert!(matches!(
            find(&Question::new(&king, ends).unwrap(), Method::Auto),
            Outcome::Found(_)
        ));
    }
}

#[test]
fn the_dodecahedron_is_a_graph_like_any_other() {
    let graph = famous::dodecahedron();
    assert_eq!(count(&Question::new(&graph, Ends::CLOSED).unwrap()), "30");
    assert_eq!(count(&Question::any_tour(&graph)), "1620");
}

/// Jelliss's figures for 6×6.
#[test]
fn symmetric_tours_are_counted() {
    let board = Board::new(6, 6).unwrap();
    let turned = |turn| count(&Question::any_tour(&board).with_symmetry(turn).unwrap());
    assert_eq!([Turn::Half, Turn::Quarter].map(turned), ["78", "10"]);
}

#[test]
fn a_condition_keeps_a_rectangle_from_its_construction() {
    let board = Board::new(20, 20).unwrap();
    let plain = Question::new(&board, Ends::CLOSED).unwrap();
    let Outcome::Constructed(built) = find(&plain, Method::Auto) else { panic!() };
    let step = [210, 211].map(|step| built.square_at(step));
    let question = plain.with(Moves { forbidden: vec![step], ..Moves::default() }).unwrap();
    assert_eq!(tour::verify(&question, built.cells()), Err(Rejection::Condition(0)));
    assert!(matches!(find(&question, Method::Auto), Outcome::Found(_)));
}

#[test]
fn only_a_full_board_with_a_knight_is_a_knight_s_rectangle() {
    let board = Board::new(8, 8).unwrap();
    assert!(board.clone().with_leaper(Leaper::new(2, 1).unwrap()).knight_rectangle().is_some());
    assert!(board.clone().with_leaper(Leaper::new(1, 3).unwrap()).knight_rectangle().is_none());
    assert!(board.with_holes([Square::new(0, 0)]).unwrap().knight_rectangle().is_none());
}

#[test]
fn what_makes_no_sense_is_refused() {
    assert!(matches!(SimpleGraph::from_edges(0, []), Err(Error::Invalid(_))));
    assert!(matches!(SimpleGraph::from_edges(3, [[0, 3]]), Err(Error::Invalid(_))));
    assert!(matches!(SimpleGraph::from_edges(u32::MAX, []), Err(Error::Limit(_))));
    let (graph, outside) = (famous::dodecahedron(), Square::new(0, 20));
    let question = Question::any_tour(&graph);
    assert!(question.with_ends(Ends { end: Some(outside), ..Ends::FREE }).is_err());
    assert!(question.clone().with_symmetry(Turn::Half).is_err());
    assert!(question.clone().with(Clue { step: 0, square: outside }).is_err());
    let clued = question.with(Clue { step: 3, square: Square::new(0, 0) }).unwrap();
    job::finish(async |budget| {
        assert!(matches!(tour::longest(&clued, budget).await, Err(Error::Invalid(_))));
        assert!(matches!(tour::complete(&clued, &[], budget).await, Err(Error::Invalid(_))));
    });
}
