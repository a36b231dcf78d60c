//! Puzzles for a beginner, who never has to hunt for the one cell that can be filled.
//!
//! A blank is *open* if it is the last place for its digit in some house. In a beginner's puzzle
//! at least three blanks are open, or all that are left, whichever have been filled so far.
//!
//! Filling a cell never closes another. So a position with just two open blanks, or fewer, exists
//! exactly when someone who fills all they can, but leaves some two cells alone, gets stuck short
//! of the rest. That is a check for each pair of blanks, and not for each order of play.

use std::ops::RangeInclusive;

use super::classic::{MOST_GRIDS, Symmetry, fill};
use super::random::Random;
use crate::grid::{Cell, CellSet, Grid, House};
use crate::logic::Level;

const GIVENS: RangeInclusive<usize> = 36..=45;
const FEWEST_GIVENS_IN_A_HOUSE: usize = 2;

/// A puzzle with 36 to 45 givens, two or more in each house, in which hidden singles always offer
/// at least three cells to fill. It rates as [`Level::Easy`], with a score of at most 1.5.
///
/// `None` means that the bound on the work was reached, which no seed is expected to do.
pub fn generate_beginner(seed: u32, symmetry: Symmetry) -> Option<Grid> {
    let mut random = Random::new(seed, Level::ALL.len() as u32);
    for _ in 0..MOST_GRIDS {
        let solution = fill(&mut random);
        let blanks = dig(&Digits::of(&solution), symmetry, &mut random);
        if GIVENS.contains(&(!blanks).len()) {
            return Some(
                blanks
                    .iter()
                    .fold(solution, |grid, cell| grid.with(cell, None)),
            );
        }
    }
    None
}

/// Blanks cells with their partners, in random order, wherever the puzzle stays a beginner's.
/// Singles solve it, so the solution stays unique.
fn dig(digits: &Digits, symmetry: Symmetry, random: &mut Random) -> CellSet {
    let mut order = [0; 81];
    random.permutation(&mut order);
    let mut blanks = CellSet::EMPTY;
    for &index in &order {
        let cell = Cell::from_index(index.into());
        let partner = symmetry.partner(cell);
        let fresh = CellSet::only(cell).with(partner);
        let givens = !(blanks | fresh);
        if cell <= partner
            && givens.len() >= *GIVENS.start()
            && House::all().all(|house| (givens & house.cells()).len() >= FEWEST_GIVENS_IN_A_HOUSE)
            && digits.stays_open(!givens, fresh)
        {
            blanks = !givens;
        }
    }
    blanks
}

/// A solution, as the cells of each digit.
struct Digits([CellSet; 9]);

impl Digits {
    fn of(solution: &Grid) -> Digits {
        let mut cells = [CellSet::EMPTY; 9];
        for (cell, digit) in solution.givens() {
            cells[digit.index()] |= CellSet::only(cell);
        }
        Digits(cells)
    }

    /// Whether three of `blanks` are always open, given that it is so once `fresh` are filled.
    fn stays_open(&self, blanks: CellSet, fresh: CellSet) -> bool {
        blanks.iter().all(|first| {
            blanks
                .iter()
                .take_while(|&second| second <= first)
                .all(|second| {
                    let shunned = CellSet::only(first).with(second);
                    let is_shortcut = (fresh & shunned).is_empty();
                    let goal = if is_shortcut { fresh } else { blanks - shunned };
                    self.can_fill(goal, blanks, shunned)
                })
        })
    }

    /// Whether hidden singles fill all of `goal` while `shunned` stay blank.
    #[inline(never)]
    fn can_fill(&self, goal: CellSet, mut blanks: CellSet, shunned: CellSet) -> bool {
        while !(goal & blanks).is_empty() {
            let before = blanks;
            for &cells in &self.0 {
                let places = (cells - blanks)
                    .iter()
                    .fold(blanks, |left, cell| left - cell.peers());
                for cell in (cells & blanks) - shunned {
                    let rivals = places.without(cell);
                    if cell
                        .houses()
                        .iter()
                        .any(|house| (rivals & house.cells()).is_empty())
                    {
                        blanks = blanks.without(cell);
                    }
                }
            }
            if blanks == before {
                return false;
            }
        }
        true
    }
}
