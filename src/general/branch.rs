//! Where to guess: in a cell with few candidates, near where the search has failed of late.

use super::board::{Board, digits};
use super::groups::Group;
use super::model::{Failure, Model};
use crate::rules::DigitMask;

/// That `cell` holds one of `digits`.
#[derive(Clone, Copy)]
pub struct Guess {
    pub cell: u8,
    pub digits: DigitMask,
}

pub struct Chooser {
    weights: [f32; 256],
    /// What a failure adds. It grows, so that older ones fade.
    bump: f32,
    halves: bool,
}

impl Chooser {
    pub fn new(halves: bool) -> Chooser {
        Chooser {
            weights: [1.0; 256],
            bump: 1.0,
            halves,
        }
    }

    /// Small cages are a good place to start.
    pub fn favour_cages(&mut self, model: &Model) {
        for cage in model
            .cages
            .groups()
            .iter()
            .chain(model.hidden_cages.groups())
        {
            let cells = cage.cells();
            self.add(cells, 8.0 / cells.len() as f32);
        }
    }

    fn add(&mut self, cells: &[u8], weight: f32) {
        let share = weight * self.bump / cells.len() as f32;
        cells
            .iter()
            .for_each(|&cell| self.weights[usize::from(cell)] += share);
    }

    pub fn blame(&mut self, failure: Failure, guessed: Option<u8>) {
        match failure {
            Failure::Cell(cell) => self.add(&[cell], 1.0),
            Failure::Group(cells) => self.add(cells, 1.0),
        }
        self.add(guessed.as_slice(), 0.3);
        self.bump *= 1.00004;
        if self.bump > 1e18 {
            self.weights
                .iter_mut()
                .for_each(|weight| *weight = (*weight / self.bump).max(1e-18));
            self.bump = 1.0;
        }
    }

    /// `None` if the board is full.
    pub fn choose(&self, board: &Board) -> Option<Guess> {
        let (mut best, mut best_score) = (None, 0.0);
        for cell in board.blanks() {
            let score = self.weights[usize::from(cell)] / board[cell].count_ones() as f32;
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        let cell = best?;
        let count = if self.halves {
            board[cell].count_ones() / 2
        } else {
            1
        };
        Some(Guess {
            cell,
            digits: digits(board[cell]).take(count as usize).sum(),
        })
    }
}
