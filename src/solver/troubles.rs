//! Where to guess once the usual rule has led the search astray.
//!
//! A **need** is a cell that needs a digit, or a house that needs a place for one digit. A
//! solution meets each need in exactly one way. A need is blamed whenever a guess about it fails
//! at once, and the search guesses about the need with the most blame for the fewest ways. So it
//! is drawn to the corner where a contradiction hides. The idea is dom/wdeg, from Boussemart,
//! Hemery, Lecoutre and Sais (2004).

use std::array::from_fn;

use super::board::Board;
use super::layout::Position;
use super::matching::has_room;
use super::vector::Backend;
use crate::grid::{Cell, Digit, House};

const NEEDS: usize = 81 + 27 * 9;

#[derive(Clone, Copy, PartialEq)]
enum Need {
    Cell(Position),
    House(House, Digit),
}

impl Need {
    /// The number of ways to meet it, or 0 if it is met.
    #[inline(always)]
    fn ways(self, board: &Board<impl Backend>) -> usize {
        match self {
            Need::Cell(cell) => board.candidates(cell).len(),
            Need::House(house, digit) => board.places(digit, house).count(),
        }
    }

    #[inline(always)]
    fn first_way(self, board: &Board<impl Backend>) -> Option<(Position, Digit)> {
        match self {
            Need::Cell(cell) => Some((cell, board.candidates(cell).first()?)),
            Need::House(house, digit) => {
                Some((Position::first_in(board.places(digit, house))?, digit))
            }
        }
    }
}

pub struct Troubles {
    /// Every need with one more than its blame, highest first.
    ranking: [(Need, u32); NEEDS],
    /// The need of the latest guess.
    suspect: Need,
}

impl Troubles {
    #[inline(never)]
    pub fn new() -> Troubles {
        let mut houses =
            House::all().flat_map(|house| Digit::all().map(move |digit| Need::House(house, digit)));
        let mut cells = Cell::all().map(|cell| Need::Cell(Position::of(cell)));
        let ranking = from_fn(|_| (houses.next().or_else(|| cells.next()).unwrap(), 1));
        Troubles {
            ranking,
            suspect: ranking[0].0,
        }
    }

    /// A guess on a propagated board. It is about `cell` unless some need is more troubled. `None`
    /// if a look at the houses around the guess shows that the board has no solution.
    #[inline(always)]
    pub fn choose(
        &mut self,
        board: &Board<impl Backend>,
        cell: Position,
    ) -> Option<(Position, Digit)> {
        self.suspect = Need::Cell(cell);
        let mut best = score(1, self.suspect.ways(board));
        for &(need, weight) in &self.ranking {
            // No need further down can do better than this one would with two ways.
            if score(weight, 2) <= best {
                break;
            }
            let score = score(weight, need.ways(board));
            if score > best {
                (self.suspect, best) = (need, score);
            }
        }
        let (cell, digit) = self.suspect.first_way(board)?;
        let mut houses = cell.cell().houses().into_iter();
        houses
            .all(|house| has_room(board, house))
            .then_some((cell, digit))
    }

    /// Blames the need of the latest guess.
    #[inline(never)]
    pub fn blame(&mut self) {
        let Some(rank) = self
            .ranking
            .iter()
            .position(|&(need, _)| need == self.suspect)
        else {
            return;
        };
        let weight = self.ranking[rank].1;
        // It changes places with the first of its equals, which keeps the ranking in order.
        let first = self.ranking.partition_point(|&(_, other)| other > weight);
        self.ranking[rank] = self.ranking[first];
        self.ranking[first] = (self.suspect, weight.saturating_add(1));
    }
}

/// The weight over the square of the number of wrong ways, or 0 for a need that is met.
#[inline(always)]
fn score(weight: u32, ways: usize) -> u64 {
    const SHARES: [u16; 10] = [0, 0, 3600, 900, 400, 225, 144, 100, 73, 56];
    u64::from(weight) * u64::from(SHARES[ways.min(9)])
}
