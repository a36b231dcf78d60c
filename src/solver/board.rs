//! The state of the fast search, and the deductions made between guesses.

use super::convert;
use super::layout::{ALL_CELLS, FLAG, GUARDS, Position};
use super::rules::Rules;
use super::vector::{Pair, Vector};
use crate::grid::{Digit, DigitSet, Grid};

/// The board has no solution.
pub struct Contradiction;

/// Two planes for each digit. A guess works on a copy, so nothing is ever undone.
pub struct Board {
    /// Where each digit may yet go. Filling a cell leaves these planes alone: a candidate in a
    /// filled cell is how a digit learns that it needs another look. So is [`FLAG`].
    open: [Vector; 9],
    /// Where each digit is.
    placed: [Vector; 9],
    /// The cells with no digit placed.
    blanks: Vector,
}

impl Board {
    /// Clashing givens surface in [`Self::propagate`].
    #[inline(never)]
    pub fn new(grid: &Grid) -> Board {
        let rules = Rules::load();
        let placed = convert::to_planes(grid);
        let (mut blanks, mut repeats) = (Vector::mask::<ALL_CELLS>(), Vector::ZERO);
        for givens in placed {
            blanks = blanks.without(givens);
            repeats |= rules.repeats_in_rows(Pair::both(givens)).0;
        }
        let open =
            |givens| blanks & rules.empty_rows(Pair::both(givens)).0 | Vector::mask::<FLAG>();
        Board {
            open: placed.map(open),
            placed,
            // The matching rules see clashes in a box or a column, but not in a row. So a given
            // that repeats in its row becomes a blank with no candidate.
            blanks: blanks | repeats,
        }
    }

    #[inline(always)]
    pub fn blanks(&self) -> Vector {
        self.blanks
    }

    /// Overwrites `grid` with the digits placed so far.
    #[inline(always)]
    pub fn write_to(&self, grid: &mut Grid) {
        convert::write_planes(&self.placed, grid);
    }

    /// The digits that a blank may take.
    #[inline(always)]
    pub fn candidates(&self, cell: Position) -> DigitSet {
        let digits = any_of_each(self.open.map(|plane| plane & cell.plane()), Vector::ZERO);
        DigitSet::from_bits(digits as u16)
    }

    /// Entry `n` is the blanks with more than `n` candidates.
    #[inline(always)]
    pub fn tally<const N: usize>(&self) -> [Vector; N] {
        let mut more_than = [Vector::ZERO; N];
        for plane in self.open {
            for n in (1..N).rev() {
                more_than[n] |= more_than[n - 1] & plane;
            }
            more_than[0] |= plane;
        }
        more_than.map(|cells| cells & self.blanks)
    }

    /// Plane by plane, which in wasm is faster than a derived `clone`.
    #[inline(always)]
    pub fn copy(&self) -> Board {
        Board {
            open: self.open.each_ref().map(Vector::read),
            placed: self.placed.each_ref().map(Vector::read),
            blanks: self.blanks,
        }
    }

    /// Fills a blank with one of its candidates.
    #[inline(always)]
    pub fn place(&mut self, cell: Position, digit: Digit) {
        let index = slot(digit);
        self.open[index] = self.open[index].without(cell.peers());
        self.placed[index] |= cell.plane();
        self.blanks = self.blanks.without(cell.plane());
    }

    /// Takes a candidate from a blank.
    #[inline(always)]
    pub fn strike(&mut self, cell: Position, digit: Digit) {
        let index = slot(digit);
        self.open[index] = self.open[index].without(cell.plane()) | Vector::mask::<FLAG>();
    }

    /// Places singles and applies the matching rules until nothing more follows. Each round
    /// revises only the digits that something has happened to.
    // Inlined, it would keep its tallies alive for `choose_cell`, and spill them in every round.
    #[inline(never)]
    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        let rules = Rules::load();
        let mut faults = Vector::ZERO;
        loop {
            let (possible, several) = once_and_twice(&self.open);
            let undecided = several & self.blanks;
            // A bit outside the undecided cells is stale, a naked single, or the flag.
            let news = self.open.map(|plane| plane.without(undecided));
            let due = any_of_each(news, faults | self.blanks.without(possible));
            if due >> 9 != 0 {
                return Err(Contradiction);
            }
            if due == 0 {
                return Ok(());
            }
            faults = self.revise(&rules, due, self.blanks.without(undecided));
        }
    }

    /// Revises the digits whose bits are in `due`. `singles` are the blanks with one candidate.
    /// The result has a bit set if there is a contradiction.
    #[inline(always)]
    fn revise(&mut self, rules: &Rules, mut due: u32, singles: Vector) -> Vector {
        let mut blanks = self.blanks;
        let (mut borrows, mut clashes) = (Vector::ZERO, Vector::ZERO);
        while due != 0 {
            let (a, b) = take_two(&mut due);
            let open = Pair(self.open[a], self.open[b]);
            let placed = Pair(self.placed[a], self.placed[b]);
            let naked = open & Pair::both(singles);
            let rest = open & Pair::both(blanks) & rules.empty_rows(naked);
            let new = rules.narrow(placed | naked | rest);

            Pair(self.open[a], self.open[b]) = new.open;
            Pair(self.placed[a], self.placed[b]) = new.placed;
            blanks = blanks.without(new.placed.union());
            borrows |= new.borrows.union();
            clashes |= new.placed.0 & new.placed.1;
        }
        self.blanks = blanks;
        // A single stays blank only if it clashes with another.
        borrows & Vector::mask::<GUARDS>() | clashes | singles & blanks
    }
}

/// A bit for each plane that is not empty, and bit 9 for `extra`, which is tested for free.
#[inline(always)]
fn any_of_each([a, b, c, d, e, f, g, h, i]: [Vector; 9], extra: Vector) -> u32 {
    Vector::any_of_each([a, b, c, d, e, f, g, h, i, extra])
}

/// The cells that are in at least one plane, and those that are in at least two. Going by threes
/// makes a shorter chain than [`Board::tally`] does.
#[inline(always)]
fn once_and_twice(planes: &[Vector; 9]) -> (Vector, Vector) {
    let of_three = |a: Vector, b: Vector, c: Vector| (a | b | c, a & b | (a | b) & c);
    let [a, b, c] = [0, 3, 6].map(|i| of_three(planes[i], planes[i + 1], planes[i + 2]));
    let (once, in_two_groups) = of_three(a.0, b.0, c.0);
    (once, in_two_groups | a.1 | b.1 | c.1)
}

/// Takes the two lowest bits from a set of nine, and gives their indices. An odd one out gets
/// any other partner, since a needless revision does no harm.
#[inline(always)]
fn take_two(bits: &mut u32) -> (usize, usize) {
    let first = bits.trailing_zeros().min(8) as usize;
    *bits &= *bits - 1;
    let second = match *bits {
        0 => usize::from(first == 0),
        rest => rest.trailing_zeros().min(8) as usize,
    };
    *bits &= bits.wrapping_sub(1);
    (first, second)
}

/// The digit's index, in a form that needs no bounds check.
#[inline(always)]
fn slot(digit: Digit) -> usize {
    digit.index().min(8)
}
