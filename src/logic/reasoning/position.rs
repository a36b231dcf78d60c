//! A puzzle part-way through being solved.

use super::board::Board;
use super::effort::Effort;
use super::orientation::{Orientation, Turn};
use super::terms::{DigitSet, Grid, Layout};
use super::{Candidate, Candidates, Score, Step, ladder};
use crate::logic::{Level, Rating};

/// A blank's candidates are all legal and include its digit in `solution`, which is the only
/// one. A filled cell has no candidates.
pub struct Position {
    pub layout: Layout,
    pub solution: Grid,
    pub candidates: Candidates,
    effort: Effort,
}

impl Position {
    #[inline(never)]
    pub fn new(layout: Layout, givens: &Grid, solution: Grid) -> Position {
        let mut candidates = Candidates::EMPTY;
        for cell in layout.cells() {
            candidates[cell] = layout.all_digits();
        }
        for (cell, digit) in givens.givens() {
            candidates.place(&layout, Candidate { cell, digit });
        }
        Position {
            layout,
            solution,
            candidates,
            effort: Effort::default(),
        }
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
        self.layout
            .cells()
            .all(|cell| self.candidates[cell].is_empty())
    }

    /// Takes the easiest step that scores at most `ceiling`, if there is one. Every step removes
    /// a candidate, which bounds their number.
    #[inline(never)]
    pub fn advance(&mut self, ceiling: Score) -> Option<Step> {
        let layout = &self.layout;
        let step = if layout.is_classic() {
            let standard = Orientation::standard(layout, &self.solution, &self.candidates);
            let board = Board::new(
                layout,
                standard.turned(&self.solution),
                standard.turned(&self.candidates),
            );
            let mut step = ladder::easiest_step(&board, ceiling)?;
            step.turn(&standard.inverse());
            step
        } else {
            let board = Board::new(layout, self.solution, self.candidates);
            let affordable = ceiling.min(self.effort.ceiling(&board));
            let step = ladder::easiest_step(&board, affordable).or_else(|| {
                ladder::trial_among(&board, board.blanks).filter(|trial| trial.score <= ceiling)
            })?;
            self.effort.spend(&board, step.score);
            step
        };

        for cell in layout.cells() {
            self.candidates[cell] -= step.eliminations[cell];
        }
        if let Some(placement) = step.placement {
            self.candidates.place(layout, placement);
        }
        Some(step)
    }

    /// The easiest step that places a digit or eliminates one of `marks`.
    pub fn hint(mut self, marks: Option<&Candidates>) -> Option<Step> {
        let marks = marks.unwrap_or(&Candidates::ALL);
        self.trust(marks);
        // A step that only strikes out, in a repaired cell, what the marks already lack is no news.
        self.steps().find(|step| step.is_news_to(marks))
    }

    /// Every step to the solution, each the easiest at its turn.
    pub fn steps(mut self) -> impl Iterator<Item = Step> {
        std::iter::from_fn(move || self.advance(Score::TRIAL))
    }

    pub fn rate(self) -> Rating {
        let (mut score, mut technique) = (Score::from_tenths(0), None);
        for step in self.steps() {
            if step.score > score {
                (score, technique) = (step.score, Some(step.technique));
            }
        }
        Rating {
            score,
            level: Level::of(score),
            technique,
        }
    }

    /// The level of the hardest step to the solution, or `None` if the steps up to `most` give out.
    ///
    /// Singles are filled in bulk. In classic Sudoku easy steps only place digits and never block
    /// one another, so in any order they reach the same position before each harder step.
    pub fn level_within(&mut self, most: Level) -> Option<Level> {
        let mut hardest = Score::from_tenths(0);
        loop {
            self.fill_singles();
            if self.is_solved() {
                return Some(Level::of(hardest));
            }
            hardest = hardest.max(self.advance(most.ceiling())?.score);
        }
    }

    /// Places naked and hidden singles until none is left, without making steps of them.
    #[inline(never)]
    pub fn fill_singles(&mut self) {
        let mut is_stuck = false;
        while !is_stuck {
            is_stuck = true;
            for house in self.layout.houses() {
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
                        self.candidates
                            .place(&self.layout, Candidate { cell, digit });
                        is_stuck = false;
                    }
                }
            }
        }
    }
}
