//! Exact counts of tours.
//!
//! Every question becomes one about the Hamiltonian cycles of a graph (`puzzle`). A few are simply
//! listed (`enumerate`). Otherwise the graph is cut in two (`split`), a frontier is swept over each
//! half (`sweep`), and the halves meet at the cut (`meet`). On a long board the sweeps are nearly all
//! of the work, and on a square one the meeting is.

mod bucket;
mod enumerate;
mod forecast;
mod half;
mod join;
mod meet;
mod pairing;
mod pattern;
mod puzzle;
mod report;
mod split;
mod sweep;

use num_bigint::BigUint;

use self::enumerate::Enumeration;
pub use self::forecast::Forecast;
use self::puzzle::Puzzle;
pub use self::report::{Entry, Report, Scope};
use self::split::Split;
use crate::board::{Board, Square};
use crate::graph::Ends;
use crate::job::{Budget, OutOfTime};
use crate::tour::{Answer, Question, solve};

/// The most that a count's tables may fill.
pub const MAX_COUNT_BYTES: usize = 1 << 30;

/// A search this small is over before a sweep could be planned.
const POSITIONS_AT_A_GLANCE: u64 = 200;
const POSITIONS_FOR_A_SYMMETRY: u64 = 400_000;
/// A count that would take longer is out of reach.
const MOST_SECONDS: f64 = 86_400.0;

/// Why a count was not finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undecided {
    Time,
    /// Its tables would not fit, and its tours are far too many to list.
    Memory,
}

impl From<OutOfTime> for Undecided {
    fn from(_: OutOfTime) -> Self {
        Self::Time
    }
}

/// The two ways to count. [`Census::plan`] chooses the quicker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Enumerate,
    Sweep,
}

enum Plan {
    Known(BigUint),
    Enumerate { positions: f64 },
    Sweep(Box<Split>),
}

/// A count that is ready to be made.
///
/// With no start or end, a tour and its reverse count once, and a closed tour once whatever its first
/// square. Otherwise the walks with those ends count.
///
/// ```
/// use turagapada::{Board, count::Census, graph::Ends, job};
///
/// let (board, closed) = (Board::new(6, 6)?, Ends { closed: true, ..Ends::default() });
/// let count = job::finish(async |budget| Census::plan(&board, closed, budget).await?.count(budget).await);
/// assert_eq!(count, Ok(9_862u32.into()));
/// # Ok::<(), turagapada::Error>(())
/// ```
pub struct Census {
    /// Absent where a glance has settled the count.
    puzzle: Option<Puzzle>,
    plan: Plan,
    pub forecast: Forecast,
}

impl Census {
    /// For ends that the board has.
    pub async fn plan(
        board: &Board,
        ends: Ends<Square>,
        budget: &Budget,
    ) -> Result<Self, Undecided> {
        if board.is_plain() && has_no_tour(board, ends, budget).await? {
            return Ok(Self::known(0));
        }
        match Self::by(None, board, ends, budget).await {
            Err(Undecided::Memory) if has_no_tour(board, ends, budget).await? => Ok(Self::known(0)),
            census => census,
        }
    }

    /// As [`plan`](Self::plan), but by the given way if there is one.
    pub async fn by(
        way: Option<Way>,
        board: &Board,
        ends: Ends<Square>,
        budget: &Budget,
    ) -> Result<Self, Undecided> {
        if board.square_count() == 1 {
            return Ok(Self::known(u32::from(!ends.closed)));
        }
        board.require_searchable().map_err(|_| Undecided::Memory)?;
        let Some(puzzle) = Puzzle::new(board, ends, budget).await? else {
            return Ok(Self::known(0));
        };
        let (plan, forecast) = choose(way, &puzzle, budget).await?;
        Ok(Self { puzzle: Some(puzzle), plan, forecast })
    }

    fn known(count: u32) -> Self {
        Self { puzzle: None, plan: Plan::Known(count.into()), forecast: Forecast::default() }
    }

    /// Its progress is in thousandths.
    pub async fn count(&self, budget: &Budget) -> Result<BigUint, Undecided> {
        let cycles = match (&self.plan, &self.puzzle) {
            (Plan::Known(count), _) => count.clone(),
            (Plan::Sweep(split), _) => {
                meet::count(split, self.forecast.sweeping_share, budget).await?
            }
            (Plan::Enumerate { positions }, Some(puzzle)) => {
                let count =
                    Enumeration::new(&puzzle.network, None).count(u64::MAX, *positions, budget);
                count.await?.ok_or(Undecided::Time)?.into()
            }
            (Plan::Enumerate { .. }, None) => unreachable!("only a puzzle is enumerated"),
        };
        Ok(cycles * self.puzzle.as_ref().map_or(1, |puzzle| puzzle.walks_per_cycle))
    }

    /// How many of its `count` tours are different once the board's turns and reflections count as
    /// the same, by Burnside's lemma. None if the symmetric tours are too many to list, or if the
    /// board has no symmetry.
    pub async fn classes(
        &self,
        count: &BigUint,
        budget: &Budget,
    ) -> Result<Option<BigUint>, OutOfTime> {
        let has_classes =
            |puzzle: &&Puzzle| puzzle.walks_per_cycle == 1 && !puzzle.symmetries.is_empty();
        let Some(puzzle) = self.puzzle.as_ref().filter(has_classes) else { return Ok(None) };
        let mut unchanged = count.clone();
        for symmetry in &puzzle.symmetries {
            let search = Enumeration::new(&puzzle.network, Some(symmetry));
            match search.count(POSITIONS_FOR_A_SYMMETRY, f64::INFINITY, budget).await? {
                Some(symmetric) => unchanged += symmetric,
                None => return Ok(None),
            }
        }
        Ok(Some(unchanged / (puzzle.symmetries.len() + 1)))
    }
}

async fn choose(
    way: Option<Way>,
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<(Plan, Forecast), Undecided> {
    let search = || Enumeration::new(&puzzle.network, None);
    if way.is_none()
        && let Some(count) = search().count(POSITIONS_AT_A_GLANCE, f64::INFINITY, budget).await?
    {
        return Ok((Plan::Known(count.into()), Forecast::default()));
    }
    let mut plans = Vec::new();
    if way != Some(Way::Enumerate)
        && let Some(split) = Split::best(puzzle, budget).await?
        && let Some(forecast) = Forecast::of_sweep(&split, budget).await?
    {
        if way.is_some() || forecast.seconds < 0.5 {
            return Ok((Plan::Sweep(Box::new(split)), forecast));
        }
        plans.push((Plan::Sweep(Box::new(split)), forecast));
    }
    let positions = search().estimate_positions(budget).await?;
    plans.push((
        Plan::Enumerate { positions },
        Forecast::of_search(positions, puzzle.network.order()),
    ));
    // A search is often far larger than its estimate, so it must promise to be much the quicker.
    let cost = |(plan, forecast): &(Plan, Forecast)| {
        forecast.seconds * if matches!(plan, Plan::Sweep(_)) { 1.0 } else { 30.0 }
    };
    let within_reach = plans.into_iter().filter(|plan| plan.1.seconds <= MOST_SECONDS);
    within_reach.min_by(|a, b| cost(a).total_cmp(&cost(b))).ok_or(Undecided::Memory)
}

async fn has_no_tour(
    board: &Board,
    ends: Ends<Square>,
    budget: &Budget,
) -> Result<bool, OutOfTime> {
    // With an end alone, the solver would write out a whole tour to reverse it.
    let ends =
        if ends.start.is_none() { Ends { start: ends.end, end: None, ..ends } } else { ends };
    match solve(board, &Question { ends, ..Question::default() }, budget).await {
        Ok(Answer::OutOfTime) => Err(OutOfTime),
        answer => Ok(matches!(answer, Ok(Answer::Impossible(_)))),
    }
}
