//! Pairs, triples and quads. When some cells of a house have only as many digits among them
//! (naked), those digits leave its other cells. When some digits have only as many places
//! (hidden), other digits leave those places.

use super::best::Best;
use super::board::{Board, cells_at};
use super::combinations::each_tight_choice;
use super::ladder::Rung;
use super::terms::{CellSet, DigitSet, House};
use super::{Candidate, Evidence, Step};

/// It is enough that the digits differ, so this holds in a cage too.
pub fn naked(board: &Board, rung: Rung, best: &mut Best) {
    for house in board.layout.groups().rev() {
        let sets = board.digits_by_position(house, CellSet::EMPTY);
        each_tight_choice(&sets, 0, rung.size, rung.size, &mut |positions, digits| {
            let subset = Subset::new(house, positions, digits);
            let others = house.cells() - subset.cells;
            subset.offer(board, rung, (others, subset.digits), None, best);
        });
    }
}

pub fn hidden(board: &Board, rung: Rung, best: &mut Best) {
    each_hidden(board, rung, &mut |subset| {
        subset.offer(board, rung, (subset.cells, !subset.digits), None, best);
    });
}

/// A hidden subset that leaves a hidden single in its house. A person sees this without pencil
/// marks, so the step eliminates no more than its placement needs.
pub fn direct(board: &Board, rung: Rung, best: &mut Best) {
    each_hidden(board, rung, &mut |subset| {
        for digit in !subset.digits {
            let left = board.places_in(subset.house, digit) - subset.cells;
            let targets = (subset.cells, DigitSet::only(digit));
            if left.len() == 1
                && let Some(step) = subset.offer(board, rung, targets, Some(subset.house), best)
            {
                step.placement = left.first().map(|cell| Candidate { cell, digit });
            }
        }
    });
}

#[inline(never)]
fn each_hidden(board: &Board, rung: Rung, visit: &mut dyn FnMut(Subset)) {
    for house in board.layout.houses().rev() {
        let sets = board.positions(house);
        each_tight_choice(sets, 0, rung.size, rung.size, &mut |digits, positions| {
            visit(Subset::new(house, positions, digits));
        });
    }
}

#[derive(Clone, Copy)]
struct Subset {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

impl Subset {
    fn new(house: House, positions: u16, digits: u16) -> Subset {
        Subset {
            house,
            cells: cells_at(house, positions),
            digits: DigitSet::from_bits(digits),
        }
    }

    /// Keeps the step that takes the digits of `targets` out of its cells, if any is there.
    #[inline(never)]
    fn offer<'a>(
        &self,
        board: &Board,
        rung: Rung,
        targets: (CellSet, DigitSet),
        single_in: Option<House>,
        best: &'a mut Best,
    ) -> Option<&'a mut Step> {
        if !best.wants(rung.cost()) || (board.digits_in(targets.0) & targets.1).is_empty() {
            return None;
        }
        let Subset {
            house,
            cells,
            digits,
        } = *self;
        let evidence = Evidence::Subset {
            house,
            cells,
            digits,
            single_in,
        };
        let step = best.keep(board, rung.technique, rung.cost(), evidence);
        Some(step.show(cells, digits).eliminate(targets.0, targets.1))
    }
}
