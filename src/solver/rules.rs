//! What the rules of Sudoku say about one digit, applied to its whole plane at once.
//!
//! A **triad** is the three cells that a row or a column shares with a box. In a band, a digit
//! takes one triad in each row and one in each box, so it matches the rows to the boxes one to
//! one. A triad is on such a matching only if the other two rows can share out the other two
//! boxes, straight or crossed:
//!
//! ```text
//!            box 0  box 1  box 2
//!    row 0     ?      .      .
//!    row 1     .      a      b        ? stays only if (a and d) or (b and c)
//!    row 2     .      c      d
//! ```
//!
//! This one test clears the box of a placed digit, finds hidden singles in boxes, and covers
//! pointing and claiming. The same holds for the columns and boxes of a **stack**. Where there
//! is no matching at all, nothing stays.
//!
//! The test is a chain in which each instruction waits for the last, so its length is what costs
//! time. To shorten it, the planes of two digits are dealt out into three vectors of [`Rows`].

use super::board::Contradiction;
use super::layout::{ALL_CELLS, FIRST_ROW, FLAG, ROW_STARTS, ROW_STEP};
use super::vector::{Backend, Lanes, Pair, Vector};

/// The masks that the rules need, loaded once so that they can stay in registers.
pub struct Rules<L> {
    all_cells: Pair<L>,
    row_starts: Pair<L>,
    flag: Pair<L>,
    /// Where [`Rows`] keeps its first digit, and its second.
    halves: Pair<L>,
}

/// What the rules leave of a pair of planes.
pub struct Narrowed<L> {
    /// The cells that are alone in their row, so the digit must go there.
    pub placed: Pair<L>,
    /// The other cells, with the flag set if narrowing again might remove more.
    pub open: Pair<L>,
}

impl<L: Lanes> Rules<L> {
    #[inline(always)]
    pub fn load(backend: impl Backend<Register = L>) -> Rules<L> {
        let (low, high) = (
            Vector::mask::<FIRST_ROW>(),
            Vector::mask::<{ FIRST_ROW << 16 }>(),
        );
        Rules {
            all_cells: Pair::splat(backend, Vector::mask::<ALL_CELLS>()),
            row_starts: Pair::splat(backend, Vector::mask::<ROW_STARTS>()),
            flag: Pair::splat(backend, Vector::mask::<FLAG>()),
            halves: Pair(backend.join(|_| low), backend.join(|_| high)),
        }
    }

    /// Narrows down the cells that each digit is in or may be in.
    #[inline(always)]
    pub fn narrow(&self, planes: Pair<L>) -> Result<Narrowed<L>, Contradiction> {
        // The stacks nearly always give the bands more to remove. The reverse is rarer.
        let stacked = self.deal(planes).match_bands().match_stacks();
        let banded = stacked.match_bands();
        if banded.columns().has_empty_half() {
            return Err(Contradiction);
        }
        // If a band has just lost a column, the difference is negative. Its sign is the flag.
        let lost = banded.columns().half_sub(stacked.columns());

        let planes = self.collect(banded);
        let placed = planes & self.empty_rows(planes & (planes - self.row_starts));
        let open = (planes ^ placed) | Pair(lost << 16, lost) & self.flag;
        Ok(Narrowed { placed, open })
    }

    /// Every cell of the rows in which a plane has none. It also sets the guards of the others.
    #[inline(always)]
    pub fn empty_rows(&self, planes: Pair<L>) -> Pair<L> {
        self.all_cells + self.taken_rows(planes)
    }

    /// [`Self::empty_rows`], and the plane's own cells.
    #[inline(always)]
    pub fn with_empty_rows(&self, planes: Pair<L>) -> Pair<L> {
        planes + self.all_cells + self.taken_rows(planes)
    }

    /// The lowest bit of each row in which a plane has a cell. Added to a full row, it clears it.
    #[inline(always)]
    fn taken_rows(&self, planes: Pair<L>) -> Pair<L> {
        // Any cell in a row carries into that row's guard.
        (planes + self.all_cells) >> 9 & self.row_starts
    }

    /// The cells that come after another in their row.
    #[inline(always)]
    pub fn repeats_in_rows(&self, planes: Pair<L>) -> Pair<L> {
        planes & (planes + self.all_cells)
    }

    #[inline(always)]
    fn deal(&self, Pair(a, b): Pair<L>) -> Rows<L> {
        let Pair(low, high) = self.halves;
        Rows([
            a & low | b << 16 & high,
            a >> ROW_STEP & low | b << (16 - ROW_STEP) & high,
            a >> (2 * ROW_STEP) & low | b >> (2 * ROW_STEP - 16) & high,
        ])
    }

    /// The inverse of [`Self::deal`].
    #[inline(always)]
    fn collect(&self, Rows([x, y, z]): Rows<L>) -> Pair<L> {
        let Pair(low, high) = self.halves;
        Pair(
            x & low | (y & low) << ROW_STEP | z << (2 * ROW_STEP),
            x >> 16 | (y & high) >> (16 - ROW_STEP) | (z & high) << (2 * ROW_STEP - 16),
        )
    }
}

/// The first, second and third row of each band, for two digits. A lane is still a band, and
/// each digit has half of it, with room to spare for shifts:
///
/// ```text
/// bit     31 ... 26 25 ........... 17 16 15 ... 10 9 ............. 1 0
///             -       second digit     -     -        first digit    -
/// column            8 5 2 7 4 1 6 3 0              8 5 2 7 4 1 6 3 0
/// ```
#[derive(Clone, Copy)]
struct Rows<L>([L; 3]);

impl<L: Lanes> Rows<L> {
    /// The columns in which each band has a cell.
    #[inline(always)]
    fn columns(self) -> L {
        let [x, y, z] = self.0;
        x | y | z
    }

    /// Keeps the triads that lie on a matching of their band's rows to its boxes.
    #[inline(always)]
    fn match_bands(self) -> Rows<L> {
        let [x, y, z] = self.0;
        let [of_x, of_y, of_z] = [other_boxes(x), other_boxes(y), other_boxes(z)];
        Rows([
            x & share_out(of_y, of_z),
            y & share_out(of_x, of_z),
            z & share_out(of_x, of_y),
        ])
    }

    /// Keeps the triads that lie on a matching of their stack's columns to its boxes.
    #[inline(always)]
    fn match_stacks(self) -> Rows<L> {
        // The columns of each stack, rotated by one. The row runs on into a copy of itself, so a
        // further shift by 3 rotates them again.
        let turned = self.columns().half_shr(3) | self.columns().half_shl(6);
        let [next, last] = turned.rotations();
        let kept = share_out([next, next.half_shr(3)], [last, last.half_shr(3)]);
        let [x, y, z] = self.0;
        Rows([x & kept, y & kept, z & kept])
    }
}

/// For each cell of a row, whether the row has a cell in the next box, and in the one after.
#[inline(always)]
fn other_boxes<L: Lanes>(row: L) -> [L; 2] {
    // Each cell is copied to every third bit, which fills its triad and runs on past the row's
    // end. So a plain shift rotates the boxes.
    let doubled = row | row.half_shl(3);
    let triads = doubled | doubled.half_shr(6) | doubled.half_shl(6);
    [triads.half_shr(1), triads.half_shr(2)]
}

/// The test in the picture at the top.
#[inline(always)]
fn share_out<L: Lanes>([a, b]: [L; 2], [c, d]: [L; 2]) -> L {
    a & d | b & c
}
