//! The candidates of every cell.
//!
//! Writes are plain: none tests for a change or a contradiction, so none costs a branch.
//! [`Board::changes_since`] finds both afterwards, eight cells at a time.

use std::mem;
use std::ops::{Index, IndexMut};

use super::lanes::{self, Lanes};
use crate::rules::{Cells, DigitMask};

/// The board has no solution.
pub struct Contradiction;

/// `Ok` if `holds`.
#[inline(always)]
pub fn require(holds: bool) -> Result<(), Contradiction> {
    if holds { Ok(()) } else { Err(Contradiction) }
}

/// Whether `mask` has one digit or none.
#[inline(always)]
pub fn is_single(mask: DigitMask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// The lowest digit of `mask`, as a mask, or 0 if it has none.
#[inline(always)]
pub fn lowest(mask: DigitMask) -> DigitMask {
    mask & mask.wrapping_neg()
}

/// Each digit of `mask`, as a mask, lowest first.
#[inline(always)]
pub fn digits(mut mask: DigitMask) -> impl Iterator<Item = DigitMask> {
    std::iter::from_fn(move || {
        let digit = lowest(mask);
        mask ^= digit;
        (digit != 0).then_some(digit)
    })
}

/// A mask for each cell. Those past the grid's end are empty, and never change.
#[derive(Clone)]
pub struct Board {
    vectors: [Lanes; 32],
    /// How many pairs of vectors hold cells.
    pairs: usize,
}

/// Cells that have lost candidates.
pub struct Changes {
    pub cells: Cells,
    /// Those with one candidate left, or none.
    pub singles: Cells,
}

impl Board {
    pub fn new(
        candidates: impl IntoIterator<Item = DigitMask, IntoIter: ExactSizeIterator>,
    ) -> Board {
        let candidates = candidates.into_iter();
        let mut board = Board {
            vectors: [Lanes::ZERO; 32],
            pairs: candidates.len().div_ceil(16),
        };
        for (slot, mask) in lanes::masks_mut(&mut board.vectors)
            .iter_mut()
            .zip(candidates)
        {
            *slot = mask;
        }
        board
    }

    #[inline(always)]
    pub fn vectors(&self) -> &[Lanes] {
        &self.vectors[..2 * self.pairs.min(16)]
    }

    #[inline(always)]
    pub fn vectors_mut(&mut self) -> &mut [Lanes] {
        &mut self.vectors[..2 * self.pairs.min(16)]
    }

    /// Takes `digits` out of all of `cells`.
    #[inline(always)]
    pub fn strike(&mut self, cells: &Cells, digits: DigitMask) {
        let digits = Lanes::splat(digits);
        let pairs = self.vectors_mut().as_chunks_mut::<2>().0;
        for (pair, bytes) in pairs.iter_mut().zip(cells.as_bytes().as_chunks::<2>().0) {
            pair[0] &= !(Lanes::from_bits(bytes[0]) & digits);
            pair[1] &= !(Lanes::from_bits(bytes[1]) & digits);
        }
    }

    /// Compares the board with `seen`, and brings `seen` up to date.
    #[inline(always)]
    pub fn changes_since(&self, seen: &mut Board) -> Changes {
        let (mut cells, mut singles) = ([0; 32], [0; 32]);
        for (at, &now) in self.vectors().iter().enumerate() {
            let changed = !now.equals(mem::replace(&mut seen.vectors[at], now));
            cells[at] = changed.bits();
            singles[at] = (changed & now.is_single()).bits();
        }
        Changes {
            cells: Cells::from_bytes(cells),
            singles: Cells::from_bytes(singles),
        }
    }

    /// `digit`, and the others that are candidates in just the same cells.
    pub fn twins(&self, digit: DigitMask) -> DigitMask {
        let mut unlike = Lanes::ZERO;
        for &masks in self.vectors() {
            let lacking = (masks & Lanes::splat(digit)).is_empty();
            unlike |= masks & lacking | !masks & !lacking;
        }
        !unlike.union()
    }

    /// The cells with a choice of digits.
    #[inline(always)]
    pub fn blanks(&self) -> Cells {
        let mut bytes = [0; 32];
        for (byte, masks) in bytes.iter_mut().zip(self.vectors()) {
            *byte = !masks.is_single().bits();
        }
        Cells::from_bytes(bytes)
    }
}

impl Index<u8> for Board {
    type Output = DigitMask;

    #[inline(always)]
    fn index(&self, cell: u8) -> &DigitMask {
        &lanes::masks(&self.vectors)[usize::from(cell)]
    }
}

impl IndexMut<u8> for Board {
    #[inline(always)]
    fn index_mut(&mut self, cell: u8) -> &mut DigitMask {
        &mut lanes::masks_mut(&mut self.vectors)[usize::from(cell)]
    }
}
