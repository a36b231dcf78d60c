//! The candidates of every cell.
//!
//! Writes are plain: none tests for a change or a contradiction, so none costs a branch.
//! [`Board::changes_since`] finds both afterwards, eight cells at a time.

use std::ops::{Index, IndexMut};
use std::{mem, ptr};

use super::lanes::Lanes;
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

/// Each digit of `mask`, as a mask, lowest first.
#[inline(always)]
pub fn digits(mut mask: DigitMask) -> impl Iterator<Item = DigitMask> {
    std::iter::from_fn(move || {
        let digit = mask & mask.wrapping_neg();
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
    pub fn new(candidates: impl ExactSizeIterator<Item = DigitMask>) -> Board {
        let mut board = Board {
            vectors: [Lanes::ZERO; 32],
            pairs: candidates.len().div_ceil(16),
        };
        for (cell, mask) in (0..=u8::MAX).zip(candidates) {
            board[cell] = mask;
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

    #[inline(always)]
    pub fn masks(&self) -> &[DigitMask; 256] {
        // SAFETY: the sizes are equal, any bits are valid, and masks need less alignment.
        unsafe { &*ptr::from_ref(&self.vectors).cast() }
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
        &self.masks()[usize::from(cell)]
    }
}

impl IndexMut<u8> for Board {
    #[inline(always)]
    fn index_mut(&mut self, cell: u8) -> &mut DigitMask {
        // SAFETY: as for `masks`.
        let masks: &mut [DigitMask; 256] = unsafe { &mut *ptr::from_mut(&mut self.vectors).cast() };
        &mut masks[usize::from(cell)]
    }
}
