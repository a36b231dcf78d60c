//! When one correction is so clearly the likeliest that it may be offered as the answer.
//!
//! If a proper puzzle was copied with one mistake, undoing that mistake is among the corrections
//! that leave one solution; and if the puzzle was symmetric, among those that leave it symmetric.
//! So a correction that is alone in its class is the true one. The finer points of the `ranking`
//! put a list in a useful order, but are wrong too often to decide.

use super::symmetry::is_symmetric;
use super::{Change, Repair, Slip, Verdict, diagnose, filled};
use crate::grid::Grid;

/// One of the [`Remedies`](super::Remedies).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Correction {
    /// Of one given.
    Repair(Repair),
    /// Of several cells.
    Slip(Slip),
}

impl Correction {
    fn leaves_symmetric(&self, grid: &Grid) -> bool {
        let changes = match self {
            Correction::Repair(repair) => std::slice::from_ref(&repair.change),
            Correction::Slip(slip) => &slip.changes,
        };
        let apply = |grid: Grid, change: &Change| grid.with(change.cell, change.digit);
        is_symmetric(filled(&changes.iter().fold(*grid, apply)))
    }
}

/// The correction that has no serious rival, if `grid` has no solution and there is one.
pub fn clear_correction(grid: &Grid) -> Option<Correction> {
    let diagnosis = diagnose(grid);
    let (Verdict::Clash { remedies, .. } | Verdict::Unsolvable { remedies, .. }) =
        diagnosis.verdict
    else {
        return None;
    };
    let repairs = remedies.repairs.into_iter().filter(|repair| repair.unique);
    let slips = remedies.slips.into_iter().filter(|slip| slip.unique);
    let mut rivals: Vec<Correction> = repairs.map(Correction::Repair).collect();
    rivals.extend(slips.map(Correction::Slip));
    // Symmetry hardly ever comes by chance, so any sign of it rules out all that lack it.
    let leaves_symmetric = |correction: &Correction| correction.leaves_symmetric(grid);
    if is_symmetric(filled(grid)) || rivals.iter().any(leaves_symmetric) {
        rivals.retain(leaves_symmetric);
    }
    // A search that was cut short may have missed a rival.
    rivals
        .pop()
        .filter(|_| rivals.is_empty() && !diagnosis.stopped_early)
}
