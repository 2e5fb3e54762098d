//! Each way to end without an answer keeps its own name.

use turagapada::count::{Counter, Report, Scope, Way};
use turagapada::graph::Ends;
use turagapada::job::{self, Budget, GaveUp, Job};
use turagapada::question::{Condition, Enforced, Instance};
use turagapada::tour::{self, Outcome, Strategy};
use turagapada::{Board, Question, Square, count};

fn with_no_time<T>(work: impl AsyncFnOnce(&Budget) -> T) -> T {
    Job::new(|| 0.0, 0.0, work).advance(f64::INFINITY).unwrap()
}

fn cause_of_count(rows: u32, cols: u32, way: Option<Way>) -> Option<GaveUp> {
    let board = Board::new(rows, cols).unwrap();
    let question = Question::new(&board, Ends::CLOSED).unwrap();
    job::finish(async |budget| Counter::by(way, &question, budget).await).err()
}

#[test]
fn a_count_says_what_puts_it_out_of_reach() {
    assert_eq!(cause_of_count(12, 12, None), Some(GaveUp::OutOfMemory));
    assert_eq!(cause_of_count(8, 8, Some(Way::Enumerate)), Some(GaveUp::TooSlow));
    assert_eq!(cause_of_count(2000, 2000, None), Some(GaveUp::TooLarge));

    let (board, scope) = (Board::new(12, 12).unwrap(), Scope { most_seconds: 1.0, extras: false });
    let question = Question::any_tour(&board);
    let report = job::finish(async |budget| Report::new(&question, scope, budget, |_| {}).await);
    assert_eq!(report.unwrap().entries[0].forecast, Err(GaveUp::OutOfMemory));
}

#[test]
fn every_verb_says_when_time_ran_out() {
    let board =
        Board::new(60, 60).unwrap().with_holes([0, 1].map(|col| Square::new(9, col))).unwrap();
    let (question, strategy) = (Question::any_tour(&board), Strategy::default());
    let outcome = with_no_time(async |budget| tour::find(&question, &strategy, budget).await);
    assert!(matches!(outcome, Ok(Outcome::GaveUp(GaveUp::OutOfTime))));
    assert_eq!(
        with_no_time(async |budget| count::tours(&question, budget).await),
        Err(GaveUp::OutOfTime)
    );
    let listing = with_no_time(async |budget| tour::list(&question, 1, budget).await);
    assert_eq!((listing.is_complete, listing.gave_up), (false, Some(GaveUp::OutOfTime)));
}

/// It tells the search that any tour will do, and the checker that none will.
struct Mistaken;

impl Condition for Mistaken {
    fn is_met_by(&self, _: &[Square], _: bool) -> bool {
        false
    }

    fn constrain(&self, _: &mut Instance) -> Enforced {
        Enforced::ByMoves
    }
}

#[test]
fn a_tour_that_fails_its_check_is_not_given() {
    let board = Board::new(5, 5).unwrap();
    let question = Question::any_tour(&board).with(Mistaken).unwrap();
    job::finish(async |budget| {
        let outcome = tour::find(&question, &Strategy::default(), budget).await;
        assert!(matches!(outcome, Ok(Outcome::GaveUp(GaveUp::FailedCheck))));
        assert_eq!(tour::list(&question, 1, budget).await.gave_up, Some(GaveUp::FailedCheck));
    });
}
