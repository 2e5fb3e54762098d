//! One textbook method on one board. Each *step* is a move, or the taking back of one.

use super::{Method, MoveOrder};
use crate::board::{Board, Cell, Square};
use crate::graph::Ends;
use crate::job::{Budget, OutOfTime};

/// Marks the end of a list of cells.
const NONE: Cell = Cell::MAX;

/// Up to eight cells, in the order in which they are tried.
type Moves = [Cell; 8];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Found,
    /// A greedy method has no move, or has covered the board and ended on the wrong square.
    Stuck,
    /// Every path has been tried.
    Exhausted,
}

#[derive(Clone)]
pub struct Rider {
    pub(super) board: Board,
    pub(super) method: Method,
    pub(super) ends: Ends<Cell>,
    moves_by_cell: Vec<Moves>,
    is_visited: Vec<bool>,
    /// By cell, its unvisited neighbours.
    onward: Vec<u8>,
    /// How many unvisited squares have no unvisited neighbour, and how many have one.
    starving: [usize; 2],
    path: Vec<Cell>,
    /// For each square of the path, its moves in order, and how many of them have been tried.
    choices: Vec<(Moves, usize)>,
    /// Rising; for a method that tries one start after another.
    later_starts: std::ops::Range<Cell>,
    /// The square just left, if the last step took a move back.
    pub taken_back: Option<Cell>,
    pub steps: u64,
    /// The steps that were moves forward.
    pub moves: u64,
}

fn listed(moves: &Moves) -> &[Cell] {
    &moves[..moves.iter().take_while(|&&cell| cell != NONE).count()]
}

impl Rider {
    /// For a searchable board, and an order of its leaper's jumps. It stands on its first square.
    pub async fn new(
        board: &Board,
        method: Method,
        order: Option<&MoveOrder>,
        ends: Ends<Square>,
        budget: &Budget,
    ) -> Result<Self, OutOfTime> {
        let jumps = order.map_or(board.leaper().jumps(), |order| &order.0);
        let mut moves_by_cell = Vec::with_capacity(board.area().size() as usize);
        for square in board.area().squares() {
            let mut targets = jumps
                .iter()
                .map(|&jump| square.after(jump))
                .filter(|&to| board.has(square) && board.has(to));
            moves_by_cell
                .push(std::array::from_fn(|_| targets.next().map_or(NONE, |to| board.cell(to))));
            budget.spend(16).await?;
        }
        let onward: Vec<u8> = moves_by_cell.iter().map(|moves| listed(moves).len() as u8).collect();
        let mut rider = Self {
            board: board.clone(),
            method,
            ends: Ends::default(),
            is_visited: vec![false; onward.len()],
            starving: [0, 1].map(|count| {
                board
                    .squares()
                    .filter(|&square| onward[board.cell(square) as usize] == count)
                    .count()
            }),
            moves_by_cell,
            onward,
            path: Vec::new(),
            choices: Vec::new(),
            later_starts: 0..0,
            taken_back: None,
            steps: 0,
            moves: 0,
        };
        rider.begin(ends);
        Ok(rider)
    }

    /// Starts afresh. Placing the piece is the first step, but not a move.
    pub fn begin(&mut self, ends: Ends<Square>) {
        while !self.path.is_empty() {
            self.leave();
        }
        self.ends = ends.map(|square| self.board.cell(square));
        self.later_starts =
            self.ends.start.map_or(0..self.onward.len() as Cell, |start| start..start + 1);
        self.enter_next_start();
        (self.steps, self.moves) = (1, 0);
    }

    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// Steps until it halts, or has made `most_steps` in all.
    pub async fn ride(
        &mut self,
        most_steps: u64,
        budget: &Budget,
    ) -> Result<Option<Halt>, OutOfTime> {
        loop {
            for _ in 0..1024 {
                let halt = self.halt();
                if halt.is_some() || self.steps >= most_steps {
                    return Ok(halt);
                }
                self.step();
            }
            budget.report(self.moves, None);
            budget.spend(8 * 1024).await?;
        }
    }

    pub fn halt(&self) -> Option<Halt> {
        let Some(&head) = self.path.last() else { return Some(Halt::Exhausted) };
        if self.covers_board()
            && self.may_end_on(head)
            && (!self.ends.closed || self.path.len() > 2)
        {
            return Some(Halt::Found);
        }
        (self.method.is_greedy() && self.candidates().is_empty()).then_some(Halt::Stuck)
    }

    pub fn covers_board(&self) -> bool {
        self.path.len() as u64 == self.board.square_count()
    }

    /// The moves still to try from the head, the next one first.
    pub fn candidates(&self) -> &[Cell] {
        self.choices.last().map_or(&[], |(moves, tried)| &listed(moves)[*tried..])
    }

    pub(super) fn onward(&self, cell: Cell) -> u8 {
        self.onward[cell as usize]
    }

    /// The onward moves of a candidate's own unvisited neighbours, added up, as they are before it is entered.
    pub(super) fn outlook(&self, cell: Cell) -> u8 {
        self.unvisited_from(cell).map(|next| self.onward(next)).sum()
    }

    pub fn unvisited_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        listed(&self.moves_by_cell[cell as usize])
            .iter()
            .copied()
            .filter(|&next| !self.is_visited[next as usize])
    }

    fn may_end_on(&self, cell: Cell) -> bool {
        self.ends.end.is_none_or(|end| end == cell)
            && (!self.ends.closed || self.moves_by_cell[self.path[0] as usize].contains(&cell))
    }

    fn step(&mut self) {
        self.steps += 1;
        if let Some(&next) = self.candidates().first() {
            self.choices.last_mut().into_iter().for_each(|(_, tried)| *tried += 1);
            self.moves += 1;
            return self.enter(next);
        }
        self.leave();
        if self.path.is_empty() {
            self.enter_next_start();
        }
    }

    fn enter_next_start(&mut self) {
        if let Some(start) = self.later_starts.find(|&cell| self.board.has(self.board.square(cell)))
        {
            self.enter(start);
        }
    }

    fn enter(&mut self, cell: Cell) {
        self.taken_back = None;
        self.path.push(cell);
        self.set_visited(cell, true);
        let (mut moves, mut count) = ([NONE; 8], 0);
        if self.method != Method::Backtrack || !self.is_hopeless() {
            self.unvisited_from(cell).for_each(|next| (moves[count], count) = (next, count + 1));
        }
        if self.method != Method::Naive {
            // A count of 0 ranks last, and a tie keeps the move order.
            let outlook =
                |next| if self.method == Method::Lookahead { self.outlook(next) } else { 0 };
            let mut keys = [u32::MAX; 8];
            for (place, (key, &next)) in (0..).zip(keys.iter_mut().zip(&moves[..count])) {
                *key = u32::from_be_bytes([
                    0,
                    self.onward(next).wrapping_sub(1),
                    outlook(next),
                    place,
                ]);
            }
            keys[..count].sort_unstable();
            moves = keys.map(|key| *moves.get(usize::from(key as u8)).unwrap_or(&NONE));
        }
        self.choices.push((moves, 0));
    }

    fn leave(&mut self) {
        self.choices.pop();
        self.taken_back = self.path.pop();
        self.taken_back.into_iter().for_each(|cell| self.set_visited(cell, false));
    }

    fn set_visited(&mut self, cell: Cell, is_visited: bool) {
        self.count_starving(cell, -1);
        self.is_visited[cell as usize] = is_visited;
        self.count_starving(cell, 1);
        // The naive method never looks at the counts, and its runs are the long ones.
        if self.method != Method::Naive {
            for &other in listed(&self.moves_by_cell[cell as usize].clone()) {
                self.count_starving(other, -1);
                self.onward[other as usize] =
                    if is_visited { self.onward(other) - 1 } else { self.onward(other) + 1 };
                self.count_starving(other, 1);
            }
        }
    }

    fn count_starving(&mut self, cell: Cell, change: isize) {
        if let Some(count) = self
            .starving
            .get_mut(usize::from(self.onward[cell as usize]))
            .filter(|_| !self.is_visited[cell as usize])
        {
            *count = count.wrapping_add_signed(change);
        }
    }

    /// Whether some unvisited square can no longer be passed through, and cannot be the last either.
    fn is_hopeless(&self) -> bool {
        let Some(&head) = self.path.last().filter(|_| !self.covers_board()) else { return false };
        // The head's neighbours have one more way in than their counts say.
        let beside_head = |count: u8| {
            self.unvisited_from(head).filter(|&next| self.onward(next) == count).count()
        };
        let (unreachable, dead_ends) =
            (self.starving[0] - beside_head(0), self.starving[1] - beside_head(1) + beside_head(0));
        let is_dead_end = |cell: Cell| {
            self.onward(cell) + u8::from(self.moves_by_cell[head as usize].contains(&cell)) == 1
        };
        let fits_last = |cell: Cell| {
            !self.is_visited[cell as usize]
                && self.may_end_on(cell)
                && (dead_ends == 0 || is_dead_end(cell))
        };
        let has_last = match self.ends {
            Ends { end: Some(end), .. } => fits_last(end),
            Ends { closed: true, .. } => self.unvisited_from(self.path[0]).any(fits_last),
            _ => true,
        };
        unreachable > 0 || dead_ends > 1 || !has_last
    }
}
