//! Whether a house has room for its digits.
//!
//! Propagation does not see that four digits are confined to three cells, and a search would try
//! every way to fill the house's other cells before it found out. A bipartite matching of digits
//! to cells sees it at once.

use std::array::from_fn;

use super::board::Board;
use super::vector::Backend;
use crate::grid::{Digit, House};

/// Whether the digits that a house lacks can each have a different one of its blanks. The board
/// must be propagated.
#[inline(always)]
pub fn has_room(board: &Board<impl Backend>, house: House) -> bool {
    let places = from_fn(|index| {
        // Only a column reaches into both words, and none of its bits is next to another.
        let [low, high] = board.places(Digit::from_index(index), house).words();
        low | high << 1
    });
    let mut seating = Seating {
        places,
        owners: [0; 64],
        taken: 0,
        tried: 0,
    };
    (0..9).filter(|&digit| places[digit] != 0).all(|digit| {
        seating.tried = 0;
        seating.seat(digit)
    })
}

/// Sets of cells, a bit for each.
struct Seating {
    places: [u64; 9],
    /// The digit that has each of the `taken` cells.
    owners: [u8; 64],
    taken: u64,
    /// The cells whose owners have been asked to move, for the digit being seated.
    tried: u64,
}

impl Seating {
    /// Finds `digit` a cell, moving other digits along if need be.
    fn seat(&mut self, digit: usize) -> bool {
        let free = self.places[digit] & !self.taken;
        if free != 0 {
            let cell = free.trailing_zeros() as usize;
            self.taken |= 1 << cell;
            self.owners[cell] = digit as u8;
            return true;
        }
        while let untried @ 1.. = self.places[digit] & !self.tried {
            let cell = untried.trailing_zeros() as usize;
            self.tried |= 1 << cell;
            if self.seat(self.owners[cell].into()) {
                self.owners[cell] = digit as u8;
                return true;
            }
        }
        false
    }
}
