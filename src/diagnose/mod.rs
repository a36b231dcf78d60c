//! Why a grid has no solution, or several, and what would put it right.
//!
//! ```
//! use ninefold::diagnose::{Verdict, diagnose};
//!
//! // The 7 in row 1, column 5 has been copied as a 2.
//! let grid =
//!     "53..2....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let Verdict::Clash { remedies, .. } = diagnose(&grid).verdict else {
//!     panic!("column 5 has two 2s");
//! };
//! let change = remedies.repairs[0].change;
//! assert_eq!(change.cell.to_string(), "row 1, column 5");
//! assert_eq!(change.digit.map(|digit| digit.get()), Some(7));
//! # Ok::<(), ninefold::GridError>(())
//! ```
//!
//! Every finding comes from asking the solver about a slightly different grid. `docs/diagnosis.md`
//! has the method.

mod ambiguity;
mod budget;
mod clashes;
mod contradiction;
mod favourite;
mod ranking;
mod repairs;
mod slips;
mod symmetry;

pub use ambiguity::Ambiguity;
pub use clashes::Clash;
pub use contradiction::Contradiction;
// For the page alone, and no part of the promised interface.
#[doc(hidden)]
pub use favourite::{Correction, clear_correction};
pub use repairs::Repair;
pub use slips::{Slip, SlipKind};

use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::solver::survey;
use budget::Budget;

/// What [`diagnose`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Where the grid stands, with the evidence. Which variant it is never depends on the limit.
    pub verdict: Verdict,
    /// Whether the limit on work cut a search short. All that is reported still holds, but lists
    /// may lack entries or be less well ranked, and sets may have members to spare.
    pub stopped_early: bool,
}

/// How many solutions a grid has, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has exactly this one.
    Unique(Grid),
    /// It has several: a given may be missing.
    Multiple(Ambiguity),
    /// Some givens break the rules as they stand.
    Clash {
        /// At least one.
        clashes: Vec<Clash>,
        /// What would put it right.
        remedies: Remedies,
    },
    /// No givens clash, yet there is no solution.
    Unsolvable {
        /// Givens that cannot all be right.
        contradiction: Contradiction,
        /// What would put it right.
        remedies: Remedies,
    },
}

/// The small corrections that give a grid a solution. In each list, those that leave exactly one
/// come first, and then the likeliest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remedies {
    /// Corrections of one given.
    pub repairs: Vec<Repair>,
    /// Corrections that span several cells.
    pub slips: Vec<Slip>,
}

/// What a cell should hold instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The cell to change.
    pub cell: Cell,
    /// `None` makes it a blank.
    pub digit: Option<Digit>,
}

/// Diagnoses `grid`. The work is bounded by a count, so a grid always gets the same answer.
pub fn diagnose(grid: &Grid) -> Diagnosis {
    diagnose_within(grid, Budget::new(budget::STAGE_GUESSES))
}

fn diagnose_within(grid: &Grid, mut budget: Budget) -> Diagnosis {
    let found = survey(grid, 2);
    let verdict = match (found.first, found.second) {
        (Some(first), Some(second)) => {
            Verdict::Multiple(ambiguity::examine(grid, [first, second], &mut budget))
        }
        (Some(solution), None) => Verdict::Unique(solution),
        (None, _) => explain_failure(grid, &mut budget),
    };
    Diagnosis {
        verdict,
        stopped_early: budget.ran_out(),
    }
}

/// The stages go from the most useful finding to the least, and each narrows down the next.
fn explain_failure(grid: &Grid, budget: &mut Budget) -> Verdict {
    let clashes = clashes::find(grid);
    let culprits = clashes.first().map_or(filled(grid), |clash| clash.cells);
    let repairs = repairs::find(grid, culprits, budget);
    let suspects = repairs.iter().map(|repair| repair.change.cell).collect();
    let contradiction = clashes
        .is_empty()
        .then(|| contradiction::shrink(grid, suspects, budget));
    let culprits = contradiction.map_or(culprits, |contradiction| contradiction.cells);
    let slips = slips::find(grid, culprits, budget);
    let remedies = ranking::rank(grid, Remedies { repairs, slips }, budget);
    match contradiction {
        Some(contradiction) => Verdict::Unsolvable {
            contradiction,
            remedies,
        },
        None => Verdict::Clash { clashes, remedies },
    }
}

/// The cells that hold a digit.
fn filled(grid: &Grid) -> CellSet {
    grid.givens().map(|(cell, _)| cell).collect()
}

/// The cells in which two grids differ.
fn differences(a: &Grid, b: &Grid) -> CellSet {
    let differs = |&cell: &Cell| a.get(cell) != b.get(cell);
    Cell::all().filter(differs).collect()
}

/// What turns `from` into `to`, in cell order.
fn changes(from: &Grid, to: &Grid) -> Vec<Change> {
    let change = |cell| Change {
        cell,
        digit: to.get(cell),
    };
    differences(from, to).iter().map(change).collect()
}

#[cfg(test)]
mod tests;
