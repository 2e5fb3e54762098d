use turagapada::graph::Ends;
use turagapada::tour::Strategy;
use turagapada::tour::textbook::{Method, Replay, Run};
use turagapada::{Board, Question, Square, job};

/// The larger board has room for few copies of the run, so they are thinned on the way.
#[test]
fn a_replay_is_where_a_fresh_run_would_be() {
    for side in [7, 201] {
        job::finish(async |budget| {
            let ends = Ends { start: Some(Square::new(0, 1)), ..Ends::default() };
            let (board, naive) = (
                Board::new(side, side).unwrap(),
                Strategy { method: Method::Naive, ..Strategy::default() },
            );
            let run =
                Run::start(&Question::new(&board, ends).unwrap(), &naive, budget).await.unwrap();
            let replay = Replay::new(run.clone());
            for steps in [250_000, 1, 1_300_001, 100_000, 99_999, 800_000, 1_300_000] {
                let (mut fresh, replayed) = (run.clone(), replay.at(steps, budget).await.unwrap());
                assert_eq!(fresh.advance(steps, budget).await, Ok(None));
                assert_eq!(
                    (replayed.steps, replayed.moves, replayed.path()),
                    (steps, fresh.moves, fresh.path())
                );
            }
        });
    }
}
