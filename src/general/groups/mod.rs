//! The kinds of **group**: some cells, and a way to strike candidates that cannot be right.
//!
//! Houses and cages are the rules. The other kinds follow from them, and only save guesses.

mod balance;
mod cage;
mod house;
mod leftovers;
mod overlaps;

pub use balance::Balance;
pub use cage::Cage;
pub use house::House;
pub use leftovers::Leftovers;
pub use overlaps::Overlaps;

use std::ops::Deref;

use super::board::{Board, Contradiction};
use super::lanes::Lanes;
use crate::rules::{Cells, DigitMask};

/// What a group may read and write.
pub struct Scope<'a> {
    pub board: &'a mut Board,
    /// What groups remember about this board. It is saved and restored with the board.
    pub notes: &'a mut [Lanes],
    pub peers: &'a [Cells],
    pub all_digits: DigitMask,
}

impl Scope<'_> {
    /// One of `cells` holds `digit`, so a cell that sees all its places there does not.
    #[inline(always)]
    fn point(&mut self, cells: &[u8], digit: DigitMask) {
        let mut seeing = Cells::ALL;
        for &cell in cells {
            let choice = [&Cells::ALL, &self.peers[usize::from(cell)]];
            seeing &= *choice[usize::from(self.board[cell] & digit != 0)];
        }
        if !seeing.is_empty() {
            self.board.strike(&seeing, digit);
        }
    }
}

pub trait Group {
    /// The cells to blame when it fails.
    fn cells(&self) -> &[u8];

    /// The cells whose changes make it due.
    fn watched(&self) -> impl Iterator<Item = u8> {
        self.cells().iter().copied()
    }

    /// Strikes candidates. It may leave a cell empty without saying so.
    fn revise(&self, scope: &mut Scope) -> Result<(), Contradiction>;
}

/// Up to 16 cells, with no allocation.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CellList {
    cells: [u8; 16],
    length: u8,
}

impl CellList {
    pub const CAPACITY: usize = 16;
}

impl FromIterator<u8> for CellList {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> CellList {
        let mut list = CellList::default();
        for cell in cells {
            list.cells[usize::from(list.length)] = cell;
            list.length += 1;
        }
        list
    }
}

impl Deref for CellList {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.cells[..usize::from(self.length).min(CellList::CAPACITY)]
    }
}
