use turagapada::graph::Ends;
use turagapada::tour::textbook::{Method, Replay, Rider};
use turagapada::{Board, Square, job};

/// The larger board has room for few copies of the rider, so they are thinned on the way.
#[test]
fn a_replay_is_where_a_fresh_run_would_be() {
    for side in [7, 201] {
        job::finish(async |budget| {
            let ends = Ends { start: Some(Square::new(0, 1)), ..Ends::default() };
            let rider =
                Rider::new(&Board::new(side, side).unwrap(), Method::Naive, None, ends, budget)
                    .await
                    .unwrap();
            let replay = Replay::new(rider.clone());
            for steps in [250_000, 1, 1_300_001, 100_000, 99_999, 800_000, 1_300_000] {
                let (mut fresh, replayed) =
                    (rider.clone(), replay.at(steps, budget).await.unwrap());
                assert_eq!(fresh.ride(steps, budget).await, Ok(None));
                assert_eq!(
                    (replayed.steps, replayed.moves, replayed.path()),
                    (steps, fresh.moves, fresh.path())
                );
            }
        });
    }
}
