//! The state of the fast search, and the deductions made between guesses.

use super::convert;
use super::layout::{ALL_CELLS, Position, house_plane};
use super::rules::Rules;
use super::turns::Queue;
use super::vector::{Backend, Baseline, Pair, Vector};
use crate::grid::{Digit, DigitSet, Grid, House};

/// The board has no solution.
pub struct Contradiction;

/// Two planes for each digit. A guess works on a copy, so nothing is ever undone.
pub struct Board<B> {
    backend: B,
    /// Where each digit may yet go. Filling a cell leaves these planes alone: a candidate in a
    /// filled cell is how a digit learns that it needs another look. So is the flag.
    open: [Vector; 9],
    /// Where each digit is.
    placed: [Vector; 9],
    /// The cells with no digit placed.
    blanks: Vector,
}

impl<B: Backend> Board<B> {
    /// Clashing givens surface in [`Self::propagate`].
    #[inline(never)]
    pub fn new(backend: B, grid: &Grid) -> Self {
        backend.enable(
            #[inline(always)]
            move || Board::read(backend, grid),
        )
    }

    #[inline(always)]
    fn read(backend: B, grid: &Grid) -> Self {
        let rules = Rules::load(Baseline);
        let mut placed = convert::to_planes(backend, grid);
        let (mut blanks, mut repeats) = (Vector::mask::<ALL_CELLS>(), Vector::ZERO);
        for givens in placed {
            blanks = blanks.without(givens);
            repeats |= rules.repeats_in_rows(Pair(givens, givens)).0;
        }
        // The matching rules see clashes in a box or a column, but not in a row. So a digit that
        // repeats in a row leaves the board with no room for anything.
        if !repeats.is_zero() {
            (placed, blanks) = ([Vector::ZERO; 9], Vector::ZERO);
        }
        Board {
            backend,
            open: placed.map(|givens| blanks & rules.empty_rows(Pair(givens, givens)).0),
            placed,
            blanks,
        }
    }

    #[inline(always)]
    pub fn backend(&self) -> B {
        self.backend
    }

    #[inline(always)]
    pub fn blanks(&self) -> Vector {
        self.blanks
    }

    /// Overwrites `grid` with the digits placed so far.
    #[inline(never)]
    pub fn write_to(&self, grid: &mut Grid) {
        self.backend.enable(
            #[inline(always)]
            || convert::write_planes(self.backend, &self.placed, grid),
        );
    }

    /// The digits that a blank may take.
    #[inline(always)]
    pub fn candidates(&self, cell: Position) -> DigitSet {
        // The tenth bit is dropped. For a constant there, the compiler would write slower code.
        let digits = self.any_of_each(self.open.map(|plane| plane & cell.plane()), cell.plane());
        DigitSet::from_bits(digits as u16)
    }

    /// The blanks that may take `digit`.
    #[inline(always)]
    pub fn open(&self, digit: Digit) -> Vector {
        self.open[slot(digit)]
    }

    /// Those of them that are in `house`.
    #[inline(always)]
    pub fn places(&self, digit: Digit, house: House) -> Vector {
        self.open(digit) & house_plane(house)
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
    pub fn copy(&self) -> Self {
        Board {
            backend: self.backend,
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

    /// Takes one of a blank's `candidates` from it, and places the other if there were two.
    #[inline(always)]
    pub fn strike(&mut self, cell: Position, digit: Digit, candidates: DigitSet) {
        let index = slot(digit);
        self.open[index] = self.open[index].without(cell.plane());
        let mut others = candidates.without(digit).iter();
        if let (Some(other), None) = (others.next(), others.next()) {
            self.place(cell, other);
        }
    }

    /// A bit for each plane that is not empty, and bit 9 for `extra`, which is tested for free.
    #[inline(always)]
    fn any_of_each(&self, [a, b, c, d, e, f, g, h, i]: [Vector; 9], extra: Vector) -> u32 {
        self.backend.any_of_each([a, b, c, d, e, f, g, h, i, extra])
    }

    /// Places singles and applies the matching rules until nothing more follows. Each round
    /// revises only the digits that are `due`: at first, every digit that has been placed in a
    /// cell or has lost one since the board was last propagated.
    #[inline(always)]
    pub fn propagate(&mut self, mut due: DigitSet) -> Result<(), Contradiction> {
        let rules = Rules::load(self.backend);
        let mut singles = Vector::ZERO;
        loop {
            let clashes = self.revise(&rules, due, singles)?;
            let (possible, several) = once_and_twice(&self.open);
            let undecided = several & self.blanks;
            // A bit outside the undecided cells is stale, a naked single, or the flag.
            let news = self.open.map(|plane| plane.without(undecided));
            let found = self.any_of_each(news, clashes | self.blanks.without(possible));
            match found {
                0 => return Ok(()),
                1..512 => due = DigitSet::from_bits(found as u16),
                _ => return Err(Contradiction),
            }
            singles = self.blanks.without(undecided);
        }
    }

    /// Revises the `due` digits. `singles` are the blanks with one candidate. Returns the cells
    /// at which two placements clash.
    #[inline(always)]
    fn revise(
        &mut self,
        rules: &Rules<B::Register>,
        due: DigitSet,
        singles: Vector,
    ) -> Result<Vector, Contradiction> {
        let (backend, width) = (self.backend, Pair::<B::Register>::VECTORS);
        let mut queue = Queue::new(due);
        let (mut blanks, mut clashes) = (self.blanks, Vector::ZERO);
        loop {
            let turn = queue.next_turn(width);
            let open = Pair::join(backend, |i| self.open[turn[i]]);
            let placed = Pair::join(backend, |i| self.placed[turn[i]]);
            let naked = open & Pair::splat(backend, singles);
            let planes = placed | open & Pair::splat(backend, blanks);
            let new = rules.narrow(planes & rules.with_empty_rows(naked))?;

            for (i, &digit) in turn[..width].iter().enumerate() {
                self.open[digit] = new.open.vector(i);
                self.placed[digit] = new.placed.vector(i);
            }
            let (filled, filled_twice) = new.placed.once_and_twice();
            blanks = blanks.without(filled);
            clashes |= filled_twice;
            if !queue.has_due() {
                self.blanks = blanks;
                // A single stays blank only if it clashes with another.
                return Ok(clashes | singles & blanks);
            }
        }
    }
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

/// The digit's index, in a form that needs no bounds check.
#[inline(always)]
fn slot(digit: Digit) -> usize {
    digit.index().min(8)
}
