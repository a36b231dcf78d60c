//! Rules with their givens, and which of the givens break them.

use super::{Cage, Cells, Rules, RulesError};

/// Rules, and a value for each cell: a digit, or 0 for a blank. The digits may clash.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    givens: Vec<u8>,
}

impl Puzzle {
    /// Checks that `givens`, row by row, fit the grid.
    pub fn new(rules: Rules, givens: Vec<u8>) -> Result<Puzzle, RulesError> {
        let (length, wanted, size) = (givens.len(), rules.cell_count(), rules.size());
        if length != wanted {
            return Err(RulesError::GivensLength { length, wanted });
        }
        if let Some(cell) = givens.iter().position(|&value| usize::from(value) > size) {
            let value = givens[cell].into();
            return Err(RulesError::Given { cell, value, size });
        }
        Ok(Puzzle { rules, givens })
    }

    /// The puzzle's rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// A value for each cell, row by row.
    #[inline]
    pub fn givens(&self) -> &[u8] {
        &self.givens
    }

    /// The filled cells that break a rule: those that share a digit with a peer, and those of a
    /// cage whose sum is wrong, or can no longer be met by any different digits in its blanks.
    pub fn conflicts(&self) -> Cells {
        let digit = |cell: u8| self.givens[usize::from(cell)];
        let filled: Cells = self
            .rules
            .cells()
            .filter(|&cell| digit(cell) != 0)
            .collect();
        let peers = self.rules.peers();
        let clashes = |&cell: &u8| {
            let mut others = peers[usize::from(cell)].iter();
            others.any(|peer| digit(peer) == digit(cell))
        };
        let mut cells: Cells = filled.iter().filter(clashes).collect();
        for cage in self.rules.cages() {
            if !self.can_meet_sum(cage) {
                cells |= cage.cells & filled;
            }
        }
        cells
    }

    fn can_meet_sum(&self, cage: &Cage) -> bool {
        let values = || {
            cage.cells
                .iter()
                .map(|cell| usize::from(self.givens[usize::from(cell)]))
        };
        let blanks = values().filter(|&value| value == 0).count();
        let used = values().fold(0u32, |used, value| used | 1 << value) >> 1;
        cage.sum.checked_sub(values().sum()).is_some_and(|left| {
            let sets = super::combinations(self.rules.size(), blanks, left);
            sets.iter().any(|&set| u32::from(set) & used == 0)
        })
    }
}
