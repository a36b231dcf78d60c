//! Recursive backtracking, with a guard against stalls.
//!
//! ```text
//! explore(board):
//!     while propagation finds no contradiction:
//!         if the board is full: count it, and return
//!         choose a cell, and one of its candidates
//!         explore(a copy of the board with that digit placed)
//!         strike that candidate from the board
//! ```
//!
//! In a sparse grid, a contradiction can hide in one corner while this search lists the fillings
//! of the rest. So it has only so much **patience**: a number of guesses without a solution.
//! After that it asks the [`Fallback`] about each board before it goes on. A board with no
//! solution is left at once. For any other, the fallback supplies a solution, and the search
//! guesses its way straight there, which restores its patience.
//!
//! The fallback only prunes and steers, so each solution is still met exactly once. Between two
//! solutions lie at most the patience, and one question for each level of the recursion.

use super::board::Board;
use super::branch::choose_cell;
use super::fallback::Fallback;
use super::layout::Position;
use super::vector::Backend;
use crate::grid::{Cell, Digit, DigitSet, Grid};

/// Enough that even the hardest published puzzles seldom need the fallback, which is slower on
/// them.
pub const PATIENCE: u32 = 1000;

/// How far a search has come.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub solutions: u32,
    pub guesses: u64,
}

struct Search<'a> {
    progress: Progress,
    limit: u32,
    kept: &'a mut [Grid],
    patience: u32,
    /// The number of guesses at which patience runs out.
    deadline: u64,
    /// Made on first use, and then kept for what it has learnt.
    fallback: Option<Fallback>,
    /// The fallback's solution, while the search is on its way there.
    target: Option<Grid>,
}

/// Counts solutions up to `limit`, and writes the first ones to `kept`.
#[inline(always)]
pub fn run(
    board: &mut Board<impl Backend>,
    limit: u32,
    patience: u32,
    kept: &mut [Grid],
) -> Progress {
    let mut search = Search {
        progress: Progress::default(),
        limit,
        kept,
        patience,
        deadline: patience.into(),
        fallback: None,
        target: None,
    };
    if limit > 0 {
        search.descend(board, DigitSet::ALL);
    }
    search.progress
}

impl Search<'_> {
    /// Each level fills a cell, so the recursion is at most 81 deep.
    #[inline(always)]
    fn explore(&mut self, board: &mut Board<impl Backend>, mut changed: DigitSet) {
        while board.propagate(changed).is_ok() {
            if board.blanks().is_zero() {
                return self.record(board);
            }
            let cell = choose_cell(board);
            let candidates = board.candidates(cell);
            let digit = if self.progress.guesses < self.deadline {
                candidates.first()
            } else {
                self.ask_fallback(board, cell)
            };
            let Some(digit) = digit else { return };

            self.progress.guesses += 1;
            let mut child = board.copy();
            child.place(cell, digit);
            self.descend(&mut child, candidates);
            if self.progress.solutions == self.limit {
                return;
            }
            board.strike(cell, digit, candidates);
            changed = candidates;
        }
    }

    /// [`Self::explore`], compiled for the back end.
    fn descend(&mut self, board: &mut Board<impl Backend>, changed: DigitSet) {
        board.backend().enable(
            #[inline(always)]
            move || self.explore(board, changed),
        );
    }

    fn record(&mut self, board: &Board<impl Backend>) {
        if let Some(grid) = self.kept.get_mut(self.progress.solutions as usize) {
            board.write_to(grid);
        }
        self.progress.solutions += 1;
        self.deadline = self.progress.guesses + u64::from(self.patience);
        self.target = None;
    }

    /// The digit that `cell` has in some solution of `board`, or `None` if there is no solution.
    #[cold]
    #[inline(never)]
    fn ask_fallback(&mut self, board: &Board<impl Backend>, cell: Position) -> Option<Digit> {
        if self.target.is_none() {
            let mut placed = Grid::EMPTY;
            board.write_to(&mut placed);
            let candidates = |cell: Cell| match placed.get(cell) {
                Some(digit) => DigitSet::only(digit),
                None => board.candidates(Position::of(cell)),
            };
            let fallback = self.fallback.get_or_insert_with(Fallback::new);
            self.target = fallback.solve(candidates, &mut self.progress.guesses);
        }
        let cell = Cell::all().find(|&other| Position::of(other).bit() == cell.bit())?;
        self.target?.get(cell)
    }
}
