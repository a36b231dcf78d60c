use super::{CellList, Group, Scope};
use crate::general::board::{Contradiction, digits, is_single};
use crate::general::lanes::Lanes;
use crate::rules::Cells;

/// Pointing and claiming. A digit whose places in a house all lie in its overlap with another
/// house, or with a cage, is **locked** there, and leaves the rest of the other.
///
/// Each lane is one overlap. A note keeps the digits already found locked in each.
pub struct Overlaps {
    house: CellList,
    /// For each cell of the house, a bit for each overlap that it lies outside.
    outside: [u8; 16],
    note: usize,
}

impl Overlaps {
    /// For up to eight `parts` of `house`.
    pub fn new(house: Cells, parts: &[Cells], note: usize) -> Overlaps {
        let mut outside = [u8::MAX; 16];
        for (bits, cell) in outside.iter_mut().zip(house) {
            for (lane, part) in parts.iter().enumerate() {
                *bits ^= u8::from(part.contains(cell)) << lane;
            }
        }
        Overlaps {
            house: house.iter().collect(),
            outside,
            note,
        }
    }
}

impl Group for Overlaps {
    fn cells(&self) -> &[u8] {
        &self.house
    }

    #[inline(always)]
    fn revise(&self, scope: &mut Scope) -> Result<(), Contradiction> {
        let (mut elsewhere, mut open) = (Lanes::ZERO, 0);
        for (&cell, &outside) in self.house.iter().zip(&self.outside) {
            let mask = scope.board[cell];
            elsewhere |= Lanes::splat(mask) & Lanes::from_bits(outside);
            open |= if is_single(mask) { 0 } else { mask };
        }
        let known = std::mem::replace(&mut scope.notes[self.note], !elsewhere);
        for digit in digits((!elsewhere & !known).union() & open) {
            scope.point(&self.house, digit);
        }
        Ok(())
    }
}
