//! Cages, and the sets of digits that fill them.

use super::{Cells, DigitMask, RulesError};

/// A cage as it is written down, before it is checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CageSpec {
    /// What its digits add up to.
    pub sum: usize,
    /// In any order. They need not touch.
    pub cells: Vec<usize>,
}

/// Cells whose digits differ and add up to a sum. A cage is not a house: it may lack some digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    /// A sum that so many different digits can make.
    pub sum: usize,
    /// At least one, and in no other cage.
    pub cells: Cells,
}

pub(super) fn check(size: usize, specs: &[CageSpec]) -> Result<Vec<Cage>, RulesError> {
    let last = size * size - 1;
    let mut owners = [None; 256];
    let mut cages = Vec::with_capacity(specs.len().min(256));
    for (cage, &CageSpec { sum, ref cells }) in specs.iter().enumerate() {
        let count = cells.len();
        if !(1..=size).contains(&count) {
            return Err(RulesError::CageSize {
                cage,
                cells: count,
                size,
            });
        }
        for &cell in cells {
            if cell > last {
                return Err(RulesError::CageCell { cage, cell, last });
            }
            // Cages are not empty and do not overlap, so a 257th never gets a cell.
            if let Some(other) = owners[cell].replace(cage as u8) {
                return Err(RulesError::CageOverlap {
                    cage,
                    cell,
                    other: other.into(),
                });
            }
        }
        let least = count * (count + 1) / 2;
        let most = count * (size + 1) - least;
        if !(least..=most).contains(&sum) {
            return Err(RulesError::CageSum {
                cage,
                sum,
                least,
                most,
            });
        }
        let cells = cells.iter().map(|&cell| cell as u8).collect();
        cages.push(Cage { sum, cells });
    }
    Ok(cages)
}

/// Every set of `count` different digits, from 1 to `size`, that add up to `sum`.
pub fn combinations(size: usize, count: usize, sum: usize) -> Vec<DigitMask> {
    fn extend(highest: usize, count: usize, sum: usize, chosen: u16, sets: &mut Vec<u16>) {
        if count == 0 {
            return sets.extend((sum == 0).then_some(chosen));
        }
        // The other digits are all lower, which bounds what they make from both sides.
        let least_of_others = count * (count - 1) / 2;
        for digit in count..=highest.min(sum.saturating_sub(least_of_others)) {
            if digit * count - least_of_others >= sum {
                extend(
                    digit - 1,
                    count - 1,
                    sum - digit,
                    chosen | 1 << (digit - 1),
                    sets,
                );
            }
        }
    }
    let mut sets = Vec::new();
    if count <= size {
        extend(size.min(16), count.min(17), sum, 0, &mut sets);
    }
    sets
}
