//! The law of leftovers. Some lines hold each digit once apiece, and so do as many regions. Take
//! away the cells that both cover, and what is left of the lines holds the same digits as what is
//! left of the regions.

use super::best::Best;
use super::board::Board;
use super::terms::DigitSet;
use super::{Candidate, Evidence, Rung, VariantEvidence, filled_digits};

pub fn find(board: &Board, rung: Rung, best: &mut Best) {
    for [lines, regions] in &board.layout.spans().overlapping {
        let (innies, outies) = (lines.cells - regions.cells, regions.cells - lines.cells);
        if innies.len() > rung.size.into() {
            continue;
        }
        for (here, there) in [(innies, outies), (outies, innies)] {
            let filled_there: DigitSet = filled_digits(board, there).collect();
            let owed = filled_there - filled_digits(board, here).collect();
            let placement = owed.iter().find_map(|digit| {
                let places = board.places(digit) & here;
                let cell = places.first().filter(|_| places.len() == 1)?;
                Some(Candidate { cell, digit })
            });
            let absent = board.digits_in(here) - board.digits_in(there) - filled_there;
            if (placement.is_none() && absent.is_empty()) || !best.wants(rung.cost()) {
                continue;
            }
            let evidence = Evidence::Variant(VariantEvidence::Leftovers {
                lines: lines.houses.clone(),
                regions: regions.houses.clone(),
                innies,
                outies,
            });
            let step = best.keep(board, rung.technique, rung.cost(), evidence);
            step.show(innies | outies, DigitSet::ALL).placement = placement;
            if placement.is_none() {
                step.eliminate(here, absent);
            }
        }
    }
}
