//! The techniques in order of difficulty, on the scale of Sukaku Explainer.

use super::best::{Best, Cost};
use super::board::Board;
use super::techniques::{
    chains, fish, forcing, intersections, singles, subsets, turbots, uniqueness, w_wing, wings,
};
use super::{Score, Step, Technique};
use crate::grid::{Cell, CellSet};

/// A technique to look for, and the least that it can score, in tenths.
#[derive(Clone, Copy)]
pub(super) struct Rung {
    pub technique: Technique,
    pub tenths: u8,
    /// The number of cells, digits or lines in the pattern, for families that come in sizes.
    pub size: u8,
    find: fn(&Board, Rung, &mut Best),
}

impl Rung {
    pub fn cost(self) -> Cost {
        Cost::flat(self.tenths)
    }
}

const fn rung(
    tenths: u8,
    technique: Technique,
    size: u8,
    find: fn(&Board, Rung, &mut Best),
) -> Rung {
    Rung {
        technique,
        tenths,
        size,
        find,
    }
}

/// A rung may assume that those with lower scores found nothing.
static LADDER: [Rung; 31] = {
    use Technique::*;
    [
        rung(10, FullHouse, 1, singles::full_house),
        rung(12, HiddenSingle, 1, singles::hidden),
        rung(17, Pointing, 1, intersections::direct),
        rung(20, HiddenPair, 2, subsets::direct),
        rung(23, NakedSingle, 1, singles::naked),
        rung(25, HiddenTriple, 3, subsets::direct),
        rung(26, Pointing, 1, intersections::find),
        rung(28, Claiming, 1, intersections::find),
        rung(30, NakedPair, 2, subsets::naked),
        rung(32, XWing, 2, fish::find),
        rung(34, HiddenPair, 2, subsets::hidden),
        rung(36, NakedTriple, 3, subsets::naked),
        rung(38, Swordfish, 3, fish::find),
        rung(40, HiddenTriple, 3, subsets::hidden),
        rung(40, Skyscraper, 2, turbots::find),
        rung(42, XyWing, 3, wings::find),
        rung(44, WWing, 2, w_wing::find),
        rung(45, UniqueRectangle, 4, uniqueness::loops),
        rung(50, NakedQuad, 4, subsets::naked),
        rung(52, Jellyfish, 4, fish::find),
        rung(54, HiddenQuad, 4, subsets::hidden),
        rung(55, WxyzWing, 4, wings::find),
        rung(56, Bug, 0, uniqueness::bug),
        rung(62, VwxyzWing, 5, wings::find),
        rung(65, XChain, 0, chains::find),
        rung(65, XyChain, 0, chains::find),
        rung(70, AlternatingChain, 0, chains::find),
        rung(75, Nishio, 0, forcing::nishio),
        rung(80, CellForcingChain, 0, forcing::plain),
        rung(85, DynamicForcingChain, 0, forcing::dynamic),
        rung(100, Trial, 1, singles::trial),
    ]
};

/// The step with the lowest score, and then the shortest chain, unless it is above `ceiling`.
pub(super) fn easiest_step(board: &Board, ceiling: Score) -> Option<Step> {
    climb(board, Best::new(ceiling, 1), |_| true).pop()
}

/// Up to `most` steps that tie for easiest. A trial is not among them.
pub(super) fn easiest_steps(board: &Board, most: usize) -> Vec<Step> {
    climb(board, Best::new(Score::TRIAL, most), |technique| {
        technique != Technique::Trial
    })
}

/// The easiest single that fills `cell`.
pub(super) fn single_in(board: &Board, cell: Cell) -> Option<Step> {
    use Technique::{FullHouse, HiddenSingle, NakedSingle};
    let is_single = |technique| matches!(technique, FullHouse | HiddenSingle | NakedSingle);
    placing(board, CellSet::only(cell), is_single)
}

/// A trial that fills one of `cells`.
pub(super) fn trial_among(board: &Board, cells: CellSet) -> Option<Step> {
    placing(board, cells, |technique| technique == Technique::Trial)
}

fn placing(board: &Board, cells: CellSet, is_tried: fn(Technique) -> bool) -> Option<Step> {
    let mut best = Best::new(Score::TRIAL, 1);
    best.cells = cells;
    climb(board, best, is_tried).pop()
}

#[inline(never)]
fn climb(board: &Board, mut best: Best, is_tried: fn(Technique) -> bool) -> Vec<Step> {
    for &rung in &LADDER {
        if !best.wants(rung.cost()) {
            break;
        }
        if is_tried(rung.technique) {
            (rung.find)(board, rung, &mut best);
        }
    }
    best.steps
}
