//! A digit in a cell, and sets of them.

use std::ops::{Index, IndexMut};

use super::terms::{CELLS, Cell, CellSet, Digit, DigitSet, Layout};

/// A digit that a blank may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The blank.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

/// A set of candidates, indexed by cell: pencil marks, or some of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidates([DigitSet; CELLS]);

impl Candidates {
    /// No digit in any cell.
    pub const EMPTY: Candidates = Candidates([DigitSet::EMPTY; CELLS]);
    /// Every digit in every cell.
    pub const ALL: Candidates = Candidates([DigitSet::ALL; CELLS]);

    /// Whether `candidate` is in the set.
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.cell].contains(candidate.digit)
    }

    /// The members, by cell and then by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + use<> {
        self.to_vec().into_iter()
    }

    #[inline(never)]
    fn to_vec(self) -> Vec<Candidate> {
        let mut members = Vec::new();
        for cell in Cell::all() {
            for digit in self[cell] {
                members.push(Candidate { cell, digit });
            }
        }
        members
    }

    /// The cells that have a member.
    #[inline(never)]
    pub(crate) fn cells(&self) -> CellSet {
        Cell::all().filter(|&cell| !self[cell].is_empty()).collect()
    }

    /// Takes out all of a cell's digits, and one of them from its peers.
    #[inline(never)]
    pub(crate) fn place(&mut self, layout: &Layout, Candidate { cell, digit }: Candidate) {
        self[cell] = DigitSet::EMPTY;
        for peer in layout.peers(cell) {
            self[peer] -= DigitSet::only(digit);
        }
    }

    /// Adds each of `digits` in each of `cells`.
    pub(crate) fn add(&mut self, cells: CellSet, digits: DigitSet) {
        self.add_from(&Candidates::ALL, cells, digits);
    }

    /// Adds those of `source` that are one of `digits` in one of `cells`.
    #[inline(never)]
    pub(crate) fn add_from(&mut self, source: &Candidates, cells: CellSet, digits: DigitSet) {
        for cell in cells {
            self[cell] |= source[cell] & digits;
        }
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}
