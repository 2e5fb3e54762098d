//! Every name of version 0.1 that has since been replaced, at its old path and with its old types.
//! `tests/slow/released-crate.test.js` runs that version's own tests as well.

#![allow(deprecated)]

use turagapada::board::{Cell, MoveGraph};
use turagapada::count::{Census, Undecided, Way};
use turagapada::format::{ProblemFormat, write_problem};
use turagapada::graph::{Colouring, Ends, Graph, Subgraph, Vertex};
use turagapada::job::OutOfTime;
use turagapada::layout::{Dimensions, Drawing, Layout, Options, positions_of};
use turagapada::proof::obvious::Survey;
use turagapada::proof::{Argument, Group, Reason, crowded, cut, forced, rectangle, verify};
use turagapada::tour::textbook::{Halt, Method, Rider};
use turagapada::tour::{self, Answer, Question, Rescue, Turn};
use turagapada::verse::{Fit, Pair, Writing};
use turagapada::walk::{Field, SHADES, UNVISITED, Walk};
use turagapada::{Board, Square, Words, distance, dodecahedron, job};

const CLOSED: Ends = Ends { closed: true, start: None, end: None };

#[test]
fn graphs_of_bare_numbers() {
    let graph = Graph::new([vec![1u32], vec![0, 2], vec![1], vec![]]).clone();
    let vertices: std::ops::Range<Vertex> = graph.vertices();
    assert_eq!((vertices, graph.order(), graph.size(), graph.degree(1)), (0..4, 4, 8, 2));
    assert_eq!(
        (graph.neighbours(1), graph.second_neighbours().neighbours(0)),
        (&[0, 2][..], &[2][..])
    );
    assert_eq!(graph.distances(2)[..3], [2, 1, 0]);
    assert_eq!(graph.spread(1, &mut [u32::MAX; 4]), [1, 0, 2]);
    assert_eq!(graph.components()[1].members, [3]);
    let Subgraph { graph: inner, members } = graph.induced(vec![1, 2]);
    let part = Subgraph { graph: inner, members };
    assert_eq!((part.own(2), part.in_whole(&[0])), (Some(1), vec![1]));
    job::finish(async |budget| {
        assert!(matches!(graph.colouring(budget).await, Ok(Colouring::Disconnected(3))));
        assert!(matches!(part.graph.colouring(budget).await, Ok(Colouring::Connected(Some(_)))));

        let solid = dodecahedron::graph();
        let cycle = tour::hamiltonian_path(&solid, CLOSED, 0, budget).await.unwrap().unwrap();
        let Rescue { kept, tour } =
            tour::rescue_on_graph(&solid, CLOSED, &cycle[..9], budget).await.unwrap();
        assert_eq!((kept, &tour.unwrap()[..9]), (9, &cycle[..9]));
        assert_eq!(positions_of(&solid, Dimensions::Three, budget).await.unwrap().len(), 60);
        let drawing = Drawing::new(&solid, &Default::default(), 3, 0, budget).await.unwrap();
        assert!(drawing.stress(budget).await.unwrap() < 0.1);
    });
}

#[test]
fn boards_and_their_pictures() {
    let board = Board::new(3, 3).unwrap().with_holes([Square::new(1, 1)]).unwrap();
    let (moves, corner) = (MoveGraph::untimed(&board), Square::new(2, 2));
    let cell: Cell = moves.cell(7);
    assert_eq!(
        (moves.vertex(corner), moves.square(7), moves.squares[7], cell),
        (7, corner, corner, 8)
    );
    assert_eq!((moves.cells(&[4]), moves.graph.neighbours(0)), (vec![5], &[4, 6][..]));
    assert!(!board.is_plain());
    assert!(
        board.require_ends(Ends { start: Some(Square::new(1, 1)), ..Ends::default() }).is_err()
    );
    assert_eq!(distance::degree_counts(&board), [0, 0, 8, 0, 0, 0, 0, 0, 0]);

    let walk = Walk::Listed(&[0, 5]);
    let Field { shades, first_steps } =
        walk.field(&board, turagapada::board::Samples::covering(board.area(), 1));
    assert_eq!((shades[1], first_steps.len()), (UNVISITED, SHADES));

    let mut layout =
        job::finish(async |budget| Layout::new(&board, Options::default(), budget).await).unwrap();
    layout.drawing.pull(layout.moves.vertex(corner), [5.0, 6.0, 0.0]);
    assert_eq!(
        (layout.drawing.point(7), &layout.positions()[16..]),
        ([5.0, 6.0, 0.0], &[5.0, 6.0][..])
    );
    assert!(layout.stress < 0.1);
}

#[test]
fn the_finders_of_reasons() {
    let board = Board::new(4, 4).unwrap();
    job::finish(async |budget| {
        let moves = MoveGraph::new(&board, budget).await.unwrap();
        let Survey { graph, ends, colours, known_ends, free_ends } =
            Survey::of(&moves.graph, CLOSED, budget).await.unwrap().unwrap();
        let survey = Survey { graph, ends, colours, known_ends, free_ends };
        assert_eq!((survey.colour(1), survey.least_edges(0), survey.most_edges(0)), (1, 2, 2));
        assert_eq!(crowded::refute(&survey, vec![0]), None);
        let by_force: Reason<Vertex> = forced::refute(&survey, budget).await.unwrap().unwrap();
        let by_cut = cut::refute(graph, ends, |_: &Vertex| true, budget).await.unwrap().unwrap();
        assert!(verify(graph, ends, &by_force) && verify(graph, ends, &by_cut));
        assert!(
            by_cut
                .map(|vertex| moves.square(vertex))
                .groups(&board, &moves)
                .contains(&Some(Group::Piece(1)))
        );
    });
    assert!(!rectangle::has_closed_tour(&board));
    assert_eq!(rectangle::refute(&board, Ends::default()), Some(Argument::KnownException.at([])));
}

#[test]
fn the_verbs_of_a_board() {
    let (board, ends) = (Board::new(6, 6).unwrap(), Ends::default());
    let question = Question {
        ends,
        seed: 1,
        symmetry: Some(Turn::Half),
        method: Method::Auto,
        move_order: None,
    };
    assert!(question.ends().closed && question.require_sense(&board).is_ok());
    assert_eq!(Turn::from_word("half-turn"), question.symmetry);
    assert_eq!(tour::legal_moves(&board, &[0]).len(), 2);
    assert!(write_problem(&board, ends, ProblemFormat::Dimacs).unwrap().contains("p cnf"));
    job::finish(async |budget| {
        match tour::solve(&board, &question, budget).await.unwrap() {
            Answer::Found(tour) => assert!(Turn::Half.preserves(&board, tour.cells())),
            Answer::Constructed(_)
            | Answer::Impossible(_)
            | Answer::Stuck(_)
            | Answer::OutOfTime => panic!(),
        }
        assert_eq!(tour::longest_path(&board, ends, budget).await.unwrap().cells.len(), 36);
        assert_eq!(tour::rescue(&board, ends, &[0, 8], budget).await.unwrap().kept, 2);

        let mut rider = Rider::new(&board, Method::Warnsdorff, None, ends, budget).await.unwrap();
        assert_eq!(rider.ride(u64::MAX, budget).await, Ok(Some(Halt::Found)));
        assert_eq!(question.rider(&board, budget).await.unwrap().path(), [0]);

        let census = Census::plan(&board, question.ends(), budget).await.unwrap();
        let count = census.count(budget).await.unwrap();
        assert_eq!(census.classes(&count, budget).await, Ok(Some(1245u32.into())));
        assert!(census.forecast.seconds < 1.0);
        let eight = Board::new(8, 8).unwrap();
        match Census::by(Some(Way::Enumerate), &eight, ends, budget).await.err().unwrap() {
            Undecided::Memory => assert_eq!(Undecided::from(OutOfTime), Undecided::Time),
            Undecided::Time => panic!(),
        }

        let (alike, small) =
            (Writing::Letters.split(&"a".repeat(12)).unwrap(), Board::new(3, 4).unwrap());
        let pair = Pair::new(&alike, &alike, "letter", &small).unwrap();
        let fit: Result<Fit, OutOfTime> = pair.fit(0, budget).await;
        assert!(matches!(fit, Ok(Fit::Found(_))));
        assert_eq!(pair.nearest(budget).await.unwrap().unwrap().at_least, 0);
    });
}
