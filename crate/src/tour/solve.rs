//! From a question to its answer, by whichever way suits the board.

use super::reroute::reroute;
use super::search::hamiltonian_path;
use super::symmetric::{self, Turn};
use super::textbook::{Halt, Method, MoveOrder, Rider};
use super::{Construction, Tour};
use crate::board::{Board, Cell, MAX_STORED_SQUARES, MoveGraph, Square};
use crate::error::{Error, Result, invalid};
use crate::graph::Ends;
use crate::job::{Budget, OutOfTime};
use crate::proof::obvious::Survey;
use crate::proof::{Argument, Reason, rectangle, verify};

/// Up to this size even a theorem's reason is checked against the board's graph.
const MOST_SQUARES_TO_CHECK_A_THEOREM: u64 = 10_000;

/// The tour that is wanted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    pub ends: Ends<Square>,
    pub seed: u64,
    /// A closed tour that this turn leaves unchanged.
    pub symmetry: Option<Turn>,
    pub method: Method,
    pub move_order: Option<MoveOrder>,
}

#[derive(Debug)]
pub enum Answer {
    Constructed(Construction),
    Found(Tour),
    /// Proven.
    Impossible(Reason),
    /// As far as a greedy method came.
    Stuck(Vec<Cell>),
    OutOfTime,
}

impl Question {
    /// The ends, which a symmetry closes.
    pub fn ends(&self) -> Ends<Square> {
        Ends { closed: self.ends.closed || self.symmetry.is_some(), ..self.ends }
    }

    /// Its textbook method, on its first square.
    pub async fn rider(&self, board: &Board, budget: &Budget) -> Result<Rider, OutOfTime> {
        Rider::new(board, self.method, self.move_order.as_ref(), self.ends, budget).await
    }

    /// Refuses a question that makes no sense on this board.
    pub fn require_sense(&self, board: &Board) -> Result<()> {
        board.require_ends(self.ends)?;
        match (self.method, &self.move_order) {
            (Method::Auto, Some(_)) => Err(invalid!(
                "A move order is for the textbook methods: choose one of those as well."
            )),
            (Method::Auto, None) => Ok(()),
            _ if self.symmetry.is_some() => {
                Err(invalid!("The textbook methods cannot keep a symmetry: use the method “auto”."))
            }
            (_, order) => board
                .require_searchable()
                .and(order.as_ref().map_or(Ok(()), |order| order.require_of(board.leaper()))),
        }
    }
}

/// Why the solving stopped short of an answer.
enum Stop {
    Refused(Error),
    OutOfTime,
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<OutOfTime> for Stop {
    fn from(_: OutOfTime) -> Self {
        Self::OutOfTime
    }
}

/// With the method [`Auto`](Method::Auto) and time enough, a tour or the proof that there is none.
///
/// ```
/// use turagapada::{Board, Leaper, job, tour::{Answer, Question, solve}};
///
/// let zebra = Board::new(10, 10)?.with_leaper(Leaper::new(2, 3)?);
/// let answer = job::finish(async |budget| solve(&zebra, &Question::default(), budget).await)?;
/// assert!(matches!(answer, Answer::Found(_)));
/// # Ok::<(), turagapada::Error>(())
/// ```
pub async fn solve(board: &Board, question: &Question, budget: &Budget) -> Result<Answer> {
    question.require_sense(board)?;
    let outcome = match question.method {
        Method::Auto if board.is_plain() => on_rectangle(board, question, budget).await,
        Method::Auto => by_search(board, question, budget).await,
        _ => by_textbook(board, question, budget).await,
    };
    match outcome {
        Ok(answer) => Ok(answer),
        Err(Stop::OutOfTime) => Ok(Answer::OutOfTime),
        Err(Stop::Refused(error)) => Err(error),
    }
}

async fn on_rectangle(board: &Board, question: &Question, budget: &Budget) -> Result<Answer, Stop> {
    let (ends, seed) = (question.ends(), question.seed);
    if let Some(reason) = rectangle::refute(board, ends) {
        if board.square_count() <= MOST_SQUARES_TO_CHECK_A_THEOREM {
            let moves = MoveGraph::new(board, budget).await?;
            let vertex = |square| moves.vertex(square);
            // The small exceptions have no argument of their own, and the search finds them one.
            if !verify(&moves.graph, ends.map(vertex), &reason.map(vertex)) {
                return by_search(board, &Question { ends, ..Question::default() }, budget).await;
            }
        }
        return Ok(Answer::Impossible(reason));
    }
    if question.symmetry.is_some() {
        return by_search(board, question, budget).await;
    }
    let tour = Construction::new(board, seed, ends.given().next().unwrap_or_default())?;
    match (ends.start, ends.end) {
        (None, Some(_)) if tour.is_closed() => {
            Ok(Answer::Constructed(Construction::new(board, seed, tour.square_at(1))?))
        }
        (_, None) => Ok(Answer::Constructed(tour)),
        (start, Some(end)) => {
            board.require_at_most(MAX_STORED_SQUARES, "A tour with a given end")?;
            let cells = match start {
                None => Some(tour.cells().into_iter().rev().collect()),
                Some(_) => reroute(board, &tour, end, budget).await?,
            };
            match cells {
                Some(cells) => Ok(found(board, cells)),
                None => by_search(board, question, budget).await,
            }
        }
    }
}

async fn by_search(board: &Board, question: &Question, budget: &Budget) -> Result<Answer, Stop> {
    board.require_searchable()?;
    let moves = MoveGraph::new(board, budget).await?;
    let ends = question.ends().map(|square| moves.vertex(square));
    let path = if let Some(turn) = question.symmetry
        && let Ok(survey) = Survey::of(&moves.graph, ends, budget).await?
    {
        symmetric::find(board, &moves, &survey, turn, question.seed, budget).await?
    } else {
        hamiltonian_path(&moves.graph, ends, question.seed, budget)
            .await?
            .map_err(|reason| reason.map(|vertex| moves.square(vertex)))
    };
    Ok(path.map_or_else(Answer::Impossible, |path| found(board, moves.cells(&path))))
}

async fn by_textbook(board: &Board, question: &Question, budget: &Budget) -> Result<Answer, Stop> {
    let mut rider = question.rider(board, budget).await?;
    Ok(match rider.ride(u64::MAX, budget).await?.ok_or(OutOfTime)? {
        Halt::Found => found(board, rider.path().to_vec()),
        Halt::Stuck => Answer::Stuck(rider.path().to_vec()),
        Halt::Exhausted => Answer::Impossible(Argument::Backtracked { moves: rider.moves }.at([])),
    })
}

fn found(board: &Board, cells: Vec<Cell>) -> Answer {
    Answer::Found(Tour::verify(board, cells).expect("a search gives only tours"))
}
