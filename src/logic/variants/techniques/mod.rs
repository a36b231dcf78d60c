//! The techniques that classic Sudoku lacks, and their places on the ladder.

mod arrangements;
mod cages;
mod common_peers;
mod leftovers;
mod rule_of_45;

pub use cages::each_sum_clash;

use super::evidence::{Tally, VariantEvidence};
use super::reasoning::ladder::{Rung, Scope, rung};
use super::reasoning::{Candidate, Candidates, Evidence, best, board};
use super::terms;
use crate::logic::Technique;

/// In order of score. The size of a rung is the most cells that it weighs at once.
pub const VARIANT_RUNGS: [Rung; 21] = {
    use Scope::*;
    use Technique::*;
    [
        rung(11, CageRemainder, 1, Cages, cages::remainder),
        rung(16, CageCombinations, 16, Cages, cages::one_combination),
        rung(21, Innies, 1, Cages, rule_of_45::one_side),
        rung(22, CageCombinations, 16, Cages, cages::any_combination),
        rung(23, CageFit, 2, Cages, cages::fit),
        rung(25, CageFit, 3, Cages, cages::fit),
        rung(27, Innies, 2, Cages, rule_of_45::one_side),
        rung(27, Leftovers, 2, Regions, leftovers::find),
        rung(29, CommonPeers, 16, Irregular, common_peers::find),
        rung(29, CagePointing, 9, Cages, cages::pointing),
        rung(31, CageFit, 4, Cages, cages::fit),
        rung(33, Leftovers, 4, Regions, leftovers::find),
        rung(35, CageClaiming, 9, Cages, cages::claiming),
        rung(37, InniesAndOuties, 2, Cages, rule_of_45::both_sides),
        rung(38, Innies, 3, Cages, rule_of_45::one_side),
        rung(39, CageFit, 9, Cages, cages::fit),
        rung(39, Leftovers, 9, Regions, leftovers::find),
        rung(47, Innies, 4, Cages, rule_of_45::one_side),
        rung(51, InniesAndOuties, 3, Cages, rule_of_45::both_sides),
        rung(57, Innies, 5, Cages, rule_of_45::one_side),
        rung(58, InniesAndOuties, 4, Cages, rule_of_45::both_sides),
    ]
};

/// The digits in the filled ones of `cells`, with repeats.
fn filled_digits(
    board: &board::Board,
    cells: terms::CellSet,
) -> impl Iterator<Item = terms::Digit> {
    (cells - board.blanks)
        .iter()
        .filter_map(|cell| board.filled(cell))
}

fn tally(board: &board::Board, cells: terms::CellSet) -> Tally {
    let values = filled_digits(board, cells).map(|digit| usize::from(digit.get()));
    Tally {
        cells: cells - board.blanks,
        sum: values.sum(),
    }
}
