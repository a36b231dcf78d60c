//! Holds what the cells seem to be against the rules, and says which are in doubt.
//!
//! The rules only settle what the picture leaves open. A digit that is plainly written is kept,
//! right or wrong, and every cell that the rules change is doubtful.

mod givens;
#[cfg(test)]
mod tests;

use super::cells::Belief;
use super::statistics::index_of_greatest;
use crate::grid::{Cell, CellSet, Digit, Grid, conflicts};
use crate::solver::count_solutions;

/// A cell that is less sure than this is doubtful.
const SURE: f32 = 0.9;

/// How many times likelier a written digit must look than the solution's, to be read as a mistake.
const BENEFIT_OF_DOUBT: f32 = 20.0;

pub struct Verdict {
    pub givens: Grid,
    pub entries: Grid,
    pub doubtful: CellSet,
    /// Whether the givens have exactly one solution.
    pub is_unique: bool,
}

pub fn check(beliefs: &[Belief; 81]) -> Verdict {
    let seen = givens::as_seen(beliefs);
    let proper = givens::proper(beliefs, &seen);
    let givens = proper.map_or(seen, |(givens, _)| givens);
    let solution = proper.map(|(_, solution)| solution);

    let open: Vec<Cell> = Cell::all().filter(|&c| givens.get(c).is_none()).collect();
    let written = open
        .iter()
        .filter(|c| beliefs[c.index()].written() > 0.7)
        .count();
    let written_share = (written as f32 / open.len().max(1) as f32).clamp(0.05, 0.98);

    let mut entries = Grid::EMPTY;
    let mut doubtful = unmatched(&givens);
    for cell in Cell::all() {
        let belief = &beliefs[cell.index()];
        let answer = solution.and_then(|solution| solution.get(cell));
        if givens.get(cell).is_none() {
            entries.set(cell, entry(belief, answer, written_share));
        }
        let is_changed = givens.get(cell) != seen.get(cell);
        // A misreading looks just like a mistake, so only the player can tell which this is.
        let is_wrong = entries.get(cell).zip(answer).is_some_and(|(a, b)| a != b);
        let mut certainty = certainty(belief, givens.get(cell), entries.get(cell));
        if proper.is_some() && givens.get(cell).is_some() {
            // Another digit here would hardly make a proper puzzle too. No digit well might.
            certainty += 0.7 * (belief.printed() - certainty);
        }
        if is_changed || is_wrong || certainty < SURE {
            doubtful = doubtful.with(cell);
        }
    }

    let mut verdict = Verdict {
        givens,
        entries,
        doubtful,
        is_unique: proper.is_some(),
    };
    if !verdict.is_unique {
        verdict.doubtful |= suspects(&verdict, beliefs);
    }
    verdict
}

/// Print and handwriting in one grid.
pub fn together(givens: &Grid, entries: &Grid) -> Grid {
    (entries.givens()).fold(*givens, |grid, (cell, digit)| grid.with(cell, Some(digit)))
}

/// The cell or two that spoil a symmetric pattern of givens, and their opposites. A given that
/// glare hid, or a neat entry that passed for print, may leave the puzzle proper, but shows here.
fn unmatched(givens: &Grid) -> CellSet {
    let is_given = |index: usize| givens.as_bytes()[index] != 0;
    let is_unmatched = |cell: &Cell| is_given(cell.index()) != is_given(80 - cell.index());
    let cells: CellSet = Cell::all().filter(is_unmatched).collect();
    if cells.len() <= 4 {
        cells
    } else {
        CellSet::EMPTY
    }
}

/// The handwriting in a cell that has no given.
fn entry(belief: &Belief, answer: Option<Digit>, written_share: f32) -> Option<Digit> {
    let mut chances = belief.values.map(|chance| chance * belief.pen);
    chances[0] = belief.values[0];
    if let Some(answer) = answer {
        chances[usize::from(answer.get())] *= BENEFIT_OF_DOUBT;
        // In a grid that is nearly full a blank is rare, and in one hardly begun a digit is.
        chances[0] *= BENEFIT_OF_DOUBT.sqrt() * (1.0 - written_share) / written_share;
    }
    Digit::new(index_of_greatest(chances) as u8)
}

/// The probability of a cell's reading, going by looks alone.
fn certainty(belief: &Belief, given: Option<Digit>, entry: Option<Digit>) -> f32 {
    let chance = |digit: Digit| belief.values[usize::from(digit.get())];
    match (given, entry) {
        (Some(digit), _) => chance(digit) * (1.0 - belief.pen),
        (None, Some(digit)) => chance(digit) * belief.pen,
        (None, None) => belief.values[0],
    }
}

/// Where to look when the givens are no proper puzzle. Never empty.
fn suspects(verdict: &Verdict, beliefs: &[Belief; 81]) -> CellSet {
    let Verdict {
        givens, entries, ..
    } = verdict;
    let clashes = conflicts(&together(givens, entries));
    if !clashes.is_empty() {
        return clashes;
    }
    if count_solutions(givens, 1) == 0 {
        let is_to_blame = |&cell: &Cell| count_solutions(&givens.with(cell, None), 1) > 0;
        let culprits: CellSet = givens
            .givens()
            .map(|(cell, _)| cell)
            .filter(is_to_blame)
            .collect();
        if (1..=6).contains(&culprits.len()) {
            return culprits;
        }
    }
    let doubts =
        Cell::all().map(|c| -certainty(&beliefs[c.index()], givens.get(c), entries.get(c)));
    Cell::new(index_of_greatest(doubts)).into_iter().collect()
}
