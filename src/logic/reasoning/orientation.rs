//! Turns a position to a standard orientation, and its step back again.
//!
//! Which of two equally easy steps comes first can change a later score, and so can the order in
//! which a dynamic chain is followed. The techniques therefore never see the grid as it was
//! typed. Lines and digits are first sorted by fingerprints that no symmetry changes, so that all
//! disguises of a puzzle take the same steps. Equal fingerprints cost only that guarantee: any
//! order is still a symmetry, so the steps stay sound.
//!
//! This is for the classic 9×9 alone. Regions, diagonals, windows and sums have no such symmetries.

use super::terms::{Cell, CellSet, Digit, DigitSet, Grid, House, Layout};
use super::{Branch, Candidate, Candidates, Escape, Evidence, Link, Reason, Step};
use crate::logic::scramble;

/// A symmetry of Sudoku, as the index that each cell and digit is sent to.
pub(super) struct Orientation<'a> {
    layout: &'a Layout,
    cells: [u8; 81],
    digits: [u8; 9],
}

/// Fingerprints of the nine rows, columns, boxes and digits.
type Fingerprints = [[u32; 9]; 4];

/// Colour refinement: a cell starts as its number of candidates, and then repeatedly takes in
/// the cells that share its houses or its digit. Rows and columns are treated alike.
fn fingerprints(solution: &Grid, candidates: &Candidates) -> Fingerprints {
    const ROUNDS: usize = 4;
    let mut colours = [0; 81];
    let mut prints = Fingerprints::default();
    for _ in 0..ROUNDS {
        let [rows, columns, boxes, digits] = std::mem::take(&mut prints);
        for (cell, digit) in solution.givens() {
            let (row, column) = (cell.index() / 9, cell.index() % 9);
            let groups = [row, column, row / 3 * 3 + column / 3, digit.index()];
            let lines = scramble(rows[groups[0]]).wrapping_add(scramble(columns[groups[1]]));
            let others = boxes[groups[2]] ^ digits[groups[3]].rotate_left(11);
            let colour = &mut colours[cell.index()];
            *colour =
                scramble((*colour ^ lines ^ others).wrapping_add(candidates[cell].len() as u32));
            for (print, group) in prints.iter_mut().zip(groups) {
                print[group] = print[group].wrapping_add(*colour);
            }
        }
    }
    prints
}

/// Where `keys[index]` would stand if `keys` were sorted.
#[inline(never)]
fn rank(keys: &[u32], index: usize) -> u8 {
    let is_before = |&(other, &key): &(usize, &u32)| (key, other) < (keys[index], index);
    keys.iter().enumerate().filter(is_before).count() as u8
}

/// The new place of each line when bands, and the lines within them, are sorted; and a
/// fingerprint of all nine.
#[inline(never)]
fn sort_lines(lines: &[u32; 9]) -> ([u8; 9], u32) {
    let mut bands = [0; 3];
    for (line, &print) in lines.iter().enumerate() {
        bands[line / 3] = scramble(print).wrapping_add(bands[line / 3]);
    }
    let mut places = [0; 9];
    for (line, place) in places.iter_mut().enumerate() {
        let band = line / 3;
        *place = 3 * rank(&bands, band) + rank(&lines[3 * band..][..3], line % 3);
    }
    (places, bands[0] ^ bands[1] ^ bands[2])
}

impl<'a> Orientation<'a> {
    #[inline(never)]
    pub fn standard(layout: &'a Layout, solution: &Grid, candidates: &Candidates) -> Self {
        let [rows, columns, _, digits] = fingerprints(solution, candidates);
        let (rows, rows_print) = sort_lines(&rows);
        let (columns, columns_print) = sort_lines(&columns);
        let (down, across) = if rows_print <= columns_print {
            (9, 1)
        } else {
            (1, 9)
        };
        let mut cells = [0; 81];
        for (cell, place) in cells.iter_mut().enumerate() {
            *place = rows[cell / 9] * down + columns[cell % 9] * across;
        }
        Orientation {
            layout,
            cells,
            digits: std::array::from_fn(|digit| rank(&digits, digit)),
        }
    }

    pub fn inverse(&self) -> Self {
        #[inline(never)]
        fn invert(forward: &[u8], backward: &mut [u8]) {
            for (from, &to) in forward.iter().enumerate() {
                backward[usize::from(to)] = from as u8;
            }
        }
        let (mut cells, mut digits) = ([0; 81], [0; 9]);
        invert(&self.cells, &mut cells);
        invert(&self.digits, &mut digits);
        Orientation {
            cells,
            digits,
            ..*self
        }
    }

    #[inline(never)]
    pub fn turned<T: Turn + Copy>(&self, value: &T) -> T {
        let mut copy = *value;
        copy.turn(self);
        copy
    }
}

/// A value that speaks of cells, digits or houses.
pub(super) trait Turn {
    fn turn(&mut self, by: &Orientation);
}

/// Turns each of the places listed.
macro_rules! turn {
    ($by:ident: $($place:expr),+) => {{ $($place.turn($by);)+ }};
}

impl Turn for Cell {
    #[inline(never)]
    fn turn(&mut self, by: &Orientation) {
        *self = Cell::from_index(by.cells[self.index()].into());
    }
}

impl Turn for Digit {
    #[inline(never)]
    fn turn(&mut self, by: &Orientation) {
        *self = Digit::from_index(by.digits[self.index()].into());
    }
}

impl Turn for CellSet {
    #[inline(never)]
    fn turn(&mut self, by: &Orientation) {
        *self = self.iter().map(|cell| by.turned(&cell)).collect();
    }
}

impl Turn for DigitSet {
    #[inline(never)]
    fn turn(&mut self, by: &Orientation) {
        *self = self.iter().map(|digit| by.turned(&digit)).collect();
    }
}

impl Turn for House {
    #[inline(never)]
    fn turn(&mut self, by: &Orientation) {
        let cells = by.turned(&self.cells());
        *self = by
            .layout
            .houses()
            .find(|house| house.cells() == cells)
            .unwrap_or(*self);
    }
}

impl Turn for Grid {
    fn turn(&mut self, by: &Orientation) {
        let before = *self;
        for cell in by.layout.cells() {
            self.set(by.turned(&cell), by.turned(&before.get(cell)));
        }
    }
}

impl Turn for Candidates {
    #[inline(never)]
    fn turn(&mut self, by: &Orientation) {
        let before = std::mem::replace(self, Candidates::EMPTY);
        for cell in by.layout.cells().filter(|&cell| !before[cell].is_empty()) {
            self[by.turned(&cell)] = by.turned(&before[cell]);
        }
    }
}

impl<T: Turn> Turn for Option<T> {
    fn turn(&mut self, by: &Orientation) {
        if let Some(value) = self {
            value.turn(by);
        }
    }
}

impl<T: Turn> Turn for [T] {
    #[inline(never)]
    fn turn(&mut self, by: &Orientation) {
        self.iter_mut().for_each(|item| item.turn(by));
    }
}

/// These lists are sets, so they come back in reading order.
impl Turn for Vec<House> {
    #[inline(never)]
    fn turn(&mut self, by: &Orientation) {
        let members = self
            .drain(..)
            .fold(0u32, |bits, house| bits | 1 << by.turned(&house).index());
        self.extend(
            by.layout
                .houses()
                .filter(|house| members >> house.index() & 1 == 1),
        );
    }
}

impl Turn for Candidate {
    fn turn(&mut self, by: &Orientation) {
        turn!(by: self.cell, self.digit);
    }
}

impl Turn for Reason {
    fn turn(&mut self, by: &Orientation) {
        match self {
            Reason::Cell(cell) => cell.turn(by),
            Reason::House(house) => house.turn(by),
        }
    }
}

impl Turn for Link {
    fn turn(&mut self, by: &Orientation) {
        turn!(by: self.from.candidate, self.to.candidate, self.reason);
        self.also
            .iter_mut()
            .for_each(|claim| claim.candidate.turn(by));
    }
}

impl Turn for Branch {
    fn turn(&mut self, by: &Orientation) {
        turn!(by: self.assumption, self.links);
    }
}

impl Turn for Escape {
    fn turn(&mut self, by: &Orientation) {
        match self {
            Escape::OneCell | Escape::OneDigit => {}
            Escape::Subset {
                house,
                cells,
                digits,
            } => turn!(by: house, cells, digits),
            Escape::LockedDigit { house, digit } => turn!(by: house, digit),
        }
    }
}

impl Turn for Step {
    // One line for each family shows at a glance that no field is left out.
    #[rustfmt::skip]
    fn turn(&mut self, by: &Orientation) {
        use Evidence::*;
        turn!(by: self.placement, self.eliminations, self.candidates, self.pattern);
        match &mut self.evidence {
            Single { house, blockers } => turn!(by: house, blockers),
            Fish { digit, base, cover, single_in } => turn!(by: digit, base, cover, single_in),
            Subset { house, cells, digits, single_in } => turn!(by: house, cells, digits, single_in),
            Turbot { digit, bridge, sides } => {
                turn!(by: digit, bridge);
                sides.iter_mut().for_each(|side| turn!(by: side.house, side.inner, side.outer));
            }
            Wing { digit, link, pair, house, pivots, pincers } => {
                turn!(by: digit, link, pair, house, pivots, pincers);
            }
            WWing { digit, link, pincers, house, bridge } => turn!(by: digit, link, pincers, house, bridge),
            Uniqueness { extras, escape } => turn!(by: extras, escape),
            Chain { links, is_loop: _ } => links.turn(by),
            Contradiction { branch, conflict } => turn!(by: branch, conflict),
            Forcing { source, branches } => turn!(by: source, branches),
            Trial | Variant(_) => {}
        }
    }
}
