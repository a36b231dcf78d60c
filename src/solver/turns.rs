//! The order in which a round revises digits.

use std::hint::assert_unchecked;

use crate::grid::DigitSet;

/// The due digits, lowest first. Digits are revised several at a time, so others follow to fill up
/// the last **turn**: a needless revision does no harm, as long as no turn has a digit twice.
pub struct Queue(u64);

/// A bit for every digit.
const LAP: u64 = 0x1ff;

impl Queue {
    /// Three laps of 16 bits: the due digits, the others, and all in case there are no others.
    #[inline(always)]
    pub fn new(due: DigitSet) -> Queue {
        let due = u64::from(due.bits()) & LAP;
        Queue((due | LAP << 16 | LAP << 32) ^ due << 16)
    }

    #[inline(always)]
    pub fn has_due(&self) -> bool {
        self.0 as u16 != 0
    }

    /// The indices of the next `count` digits, up to four.
    #[inline(always)]
    pub fn next_turn(&mut self, count: usize) -> [usize; 4] {
        let mut turn = [0; 4];
        for index in &mut turn[..count] {
            *index = self.0.trailing_zeros() as usize % 16;
            // SAFETY: only the low nine bits of a lap are ever set, and an empty queue gives
            // 64 % 16. A check would lengthen the chain that every round waits for.
            unsafe { assert_unchecked(*index < 9) };
            self.0 &= self.0 - 1;
        }
        turn
    }
}
