//! A puzzle part-way through being solved.

use std::{error, fmt};

use super::board::Board;
use super::orientation::{Orientation, Turn};
use super::{Candidate, Candidates, Score, Step, ladder};
use crate::grid::{Cell, DigitSet, Grid, House};
use crate::solver::survey;

/// Why a grid cannot be solved by reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    /// The grid has no solution. Clashing digits are one cause.
    NoSolution,
    /// The grid has more than one solution.
    SeveralSolutions,
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            PuzzleError::NoSolution => "the grid has no solution",
            PuzzleError::SeveralSolutions => "the grid has several solutions",
        })
    }
}

impl error::Error for PuzzleError {}

/// A blank's candidates are all legal and include its digit in `solution`, which is the only
/// one. A filled cell has no candidates.
pub(super) struct Position {
    pub solution: Grid,
    pub candidates: Candidates,
}

impl Position {
    #[inline(never)]
    pub fn new(grid: &Grid) -> Result<Position, PuzzleError> {
        let found = survey(grid, 2);
        let solution = found.first.ok_or(PuzzleError::NoSolution)?;
        if found.count > 1 {
            return Err(PuzzleError::SeveralSolutions);
        }
        let mut position = Position {
            solution,
            candidates: Candidates::ALL,
        };
        for (cell, digit) in grid.givens() {
            position.candidates.place(Candidate { cell, digit });
        }
        Ok(position)
    }

    /// Narrows the candidates to `marks`, except in cells where that would lose the true digit.
    pub fn trust(&mut self, marks: &Candidates) {
        for (cell, digit) in self.solution.givens() {
            if marks[cell].contains(digit) {
                self.candidates[cell] &= marks[cell];
            }
        }
    }

    pub fn is_solved(&self) -> bool {
        Cell::all().all(|cell| self.candidates[cell].is_empty())
    }

    /// Takes the easiest step that scores at most `ceiling`, if there is one. Every step removes
    /// a candidate, so at most 729 can be taken.
    #[inline(never)]
    pub fn advance(&mut self, ceiling: Score) -> Option<Step> {
        let standard = Orientation::standard(&self.solution, &self.candidates);
        let board = Board::new(
            standard.turned(&self.solution),
            standard.turned(&self.candidates),
        );
        let mut step = ladder::easiest_step(&board, ceiling)?;
        step.turn(&standard.inverse());

        for cell in Cell::all() {
            self.candidates[cell] -= step.eliminations[cell];
        }
        if let Some(placement) = step.placement {
            self.candidates.place(placement);
        }
        Some(step)
    }

    /// Places naked and hidden singles until none is left, without making steps of them.
    #[inline(never)]
    pub fn fill_singles(&mut self) {
        let mut is_stuck = false;
        while !is_stuck {
            is_stuck = true;
            for house in House::all() {
                let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
                for cell in house.cells() {
                    twice |= once & self.candidates[cell];
                    once |= self.candidates[cell];
                }
                for cell in house.cells() {
                    let digits = self.candidates[cell];
                    let forced = if digits.len() == 1 {
                        digits
                    } else {
                        digits - twice
                    };
                    if let Some(digit) = forced.first() {
                        self.candidates.place(Candidate { cell, digit });
                        is_stuck = false;
                    }
                }
            }
        }
    }
}
