//! The order in which a round revises digits.

use crate::grid::DigitSet;

/// The due digits, lowest first. Digits are revised several at a time, so others follow to fill up
/// the last **turn**: a needless revision does no harm, as long as no turn has a digit twice.
pub struct Queue(u64);

impl Queue {
    /// Three laps of 16 bits: the due digits, the others, and all in case there are no others.
    #[inline(always)]
    pub fn new(due: DigitSet) -> Queue {
        let [due, others, all] = [due, !due, DigitSet::ALL].map(|set| u64::from(set.bits()));
        Queue(due | others << 16 | all << 32)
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
            *index = (self.0.trailing_zeros() as usize % 16).min(8);
            self.0 &= self.0 - 1;
        }
        turn
    }
}
