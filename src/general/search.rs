//! Recursive backtracking over any rules.

use std::ops::ControlFlow::{self, Break, Continue};

use super::board::Board;
use super::branch::{Chooser, Guess};
use super::groups::Scope;
use super::lanes::Lanes;
use super::model::Model;
use super::{Options, Progress, Solver, Survey};
use crate::rules::DigitMask;

const GUESSES_PER_REPORT: u64 = 4096;

#[derive(Clone, Copy)]
enum Step {
    Supposed(Guess),
    Exhausted(Guess),
}

enum Stop {
    Limit,
    Deadline,
}

struct Search<'a, 'b> {
    solver: &'a Solver<'a>,
    model: &'a Model,
    options: Options<'b>,
    survey: Survey,
    chooser: Chooser,
    board: Board,
    seen: Board,
    notes: Vec<Lanes>,
    saved: Vec<Lanes>,
    path: Vec<Step>,
    old_paths: Vec<Vec<Step>>,
    deadline: u64,
    done: f64,
}

pub fn run(solver: &Solver, start: &Board, options: Options) -> Survey {
    let rules = solver.rules;
    let mut search = Search {
        solver,
        model: solver.plain_model(),
        options,
        survey: Survey::default(),
        chooser: Chooser::new(!rules.cages().is_empty()),
        board: start.clone(),
        seen: start.clone(),
        notes: Vec::new(),
        saved: Vec::new(),
        path: Vec::new(),
        old_paths: Vec::new(),
        deadline: 0,
        done: 0.0,
    };
    let mut patience = 30;
    search.chooser.favour_cages(search.model);
    loop {
        search.deadline = search.options.budget.min(search.survey.guesses + patience);
        // No cell is empty, so against an empty board every cell is news.
        search.seen.vectors_mut().fill(Lanes::ZERO);
        search.survey.finished =
            !matches!(search.explore(1.0 - search.done), Break(Stop::Deadline));
        if search.survey.finished || search.survey.guesses >= search.options.budget {
            return search.survey;
        }
        search.old_paths.push(std::mem::take(&mut search.path));
        search.model = solver.full_model();
        if search.old_paths.len() == 1 {
            search.chooser.favour_cages(search.model);
        }
        search.board = start.clone();
        search.saved.clear();
        search.notes = vec![Lanes::ZERO; search.model.note_count()];
        patience *= 3;
    }
}

impl Search<'_, '_> {
    fn explore(&mut self, mut share: f64) -> ControlFlow<Stop> {
        let depth = self.path.len();
        while self.propagate() {
            let Some(guess) = self.chooser.choose(&self.board) else {
                self.record()?;
                break;
            };
            self.count_guess()?;
            let left = self.board[guess.cell].count_ones();
            let part = share * f64::from(guess.digits.count_ones()) / f64::from(left);
            share -= part;

            self.save();
            self.path.push(Step::Supposed(guess));
            self.board[guess.cell] = guess.digits;
            self.explore(part)?;
            self.restore();
            self.path.pop();
            self.path.push(Step::Exhausted(guess));
            self.board[guess.cell] &= !guess.digits;
        }
        self.path.truncate(depth);
        self.done += share;
        Continue(())
    }

    fn propagate(&mut self) -> bool {
        loop {
            let mut scope = Scope {
                board: &mut self.board,
                notes: &mut self.notes,
                peers: &self.solver.peers,
                all_digits: self.solver.rules.all_digits(),
            };
            if let Err(failure) = self.model.propagate(&mut scope, &mut self.seen) {
                let guessed = self
                    .path
                    .last()
                    .map(|(Step::Supposed(guess) | Step::Exhausted(guess))| guess.cell);
                self.chooser.blame(failure, guessed);
                return false;
            }
            if !self.skip_old_ground() {
                return true;
            }
        }
    }

    fn skip_old_ground(&mut self) -> bool {
        let mut struck: DigitMask = 0;
        for path in &self.old_paths {
            for &step in path {
                match step {
                    Step::Supposed(Guess { cell, digits }) if self.board[cell] & !digits != 0 => {
                        break;
                    }
                    Step::Supposed(_) => {}
                    Step::Exhausted(Guess { cell, digits }) => {
                        struck |= self.board[cell] & digits;
                        self.board[cell] &= !digits;
                    }
                }
            }
        }
        struck != 0
    }

    fn save(&mut self) {
        self.saved
            .extend(self.board.vectors().iter().map(Lanes::read));
        self.saved.extend(self.notes.iter().map(Lanes::read));
    }

    fn restore(&mut self) {
        let count = self.board.vectors().len();
        let from = self.saved.len() - count - self.notes.len();
        let (board, notes) = self.saved[from..].split_at(count);
        for (to, from) in [
            (self.board.vectors_mut(), board),
            (self.seen.vectors_mut(), board),
            (&mut self.notes[..], notes),
        ] {
            to.iter_mut()
                .zip(from)
                .for_each(|(to, from)| *to = from.read());
        }
        self.saved.truncate(from);
    }

    fn count_guess(&mut self) -> ControlFlow<Stop> {
        if self.survey.guesses >= self.deadline {
            return Break(Stop::Deadline);
        }
        self.survey.guesses += 1;
        if self.survey.guesses.is_multiple_of(GUESSES_PER_REPORT)
            && let Some(report) = &mut self.options.progress
        {
            report(Progress {
                guesses: self.survey.guesses,
                solutions: self.survey.count,
                done: self.done.min(1.0),
            });
        }
        Continue(())
    }

    fn record(&mut self) -> ControlFlow<Stop> {
        if self.survey.count < 2 {
            let masks = &self.board.masks()[..self.solver.rules.cell_count()];
            self.survey.solutions.push(
                masks
                    .iter()
                    .map(|mask| mask.trailing_zeros() as u8 + 1)
                    .collect(),
            );
        }
        self.survey.count += 1;
        if self.survey.count == self.options.limit {
            Break(Stop::Limit)
        } else {
            Continue(())
        }
    }
}
