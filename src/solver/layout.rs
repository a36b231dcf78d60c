//! Where each cell sits in a vector.
//!
//! A **plane** is a vector with one bit for each cell. Lanes 0, 1 and 2 hold the three **bands**
//! (three rows each), and lane 3 is zero. Within a lane:
//!
//! ```text
//! bit     31 30 29 ........... 21 20 19 ........... 11 10 9 ............. 1 0
//!          F  G     third row      G    second row      G     first row     -
//! column        8 5 2 7 4 1 6 3 0    8 5 2 7 4 1 6 3 0    8 5 2 7 4 1 6 3 0
//! box           2 1 0 2 1 0 2 1 0    2 1 0 2 1 0 2 1 0    2 1 0 2 1 0 2 1 0
//! ```
//!
//! - The columns are interleaved. A shift by 1 then moves to the next box, and a shift by 3 to
//!   the next column of the same box, with no masks to keep the boxes apart.
//! - A guard bit `G` above each row is zero in a plane. It catches a carry, so that one
//!   addition can treat all nine rows separately.
//! - `F` is a flag for the board to use.
//! - Skipping bit 0 lets each half of a lane be filled from 16 consecutive bytes of a grid.

use super::vector::Vector;
use crate::grid::{Cell, CellSet, House};

/// The distance in bits from one row to the next.
pub const ROW_STEP: u32 = 10;
/// The lowest bit of each row.
pub const ROW_STARTS: u32 = (1 | 1 << ROW_STEP | 1 << (2 * ROW_STEP)) << 1;
pub const FIRST_ROW: u32 = 0x1ff << 1;
pub const GUARDS: u32 = ROW_STARTS << 9;
pub const FLAG: u32 = 1 << 31;
pub const ALL_CELLS: u32 = GUARDS - ROW_STARTS;

/// A cell, named by its bit in a plane.
#[derive(Clone, Copy, PartialEq)]
pub struct Position(u32);

impl Position {
    #[inline(always)]
    pub const fn of(cell: Cell) -> Position {
        let (row, column) = (cell.row() as u32, cell.column() as u32);
        Position(row / 3 * 32 + row % 3 * ROW_STEP + column % 3 * 3 + column / 3 + 1)
    }

    /// The inverse of [`Self::of`].
    #[inline(always)]
    pub const fn cell(self) -> Cell {
        let (band, offset) = (self.0 / 32, self.0 % 32 - 1);
        let (row, place) = (band * 3 + offset / ROW_STEP, offset % ROW_STEP);
        Cell::from_index((row * 9 + place % 3 * 3 + place / 3) as usize)
    }

    /// The position whose [`bit`](Self::bit) is the low seven bits of `bits`.
    #[inline(always)]
    pub const fn from_bit(bits: u32) -> Position {
        Position(bits & 127)
    }

    /// The lowest position in a plane, which must have one.
    #[inline(always)]
    pub fn first_in(plane: Vector) -> Position {
        let [low, high] = plane.words().map(u128::from);
        Position::from_bit((low | high << 64).trailing_zeros())
    }

    #[inline(always)]
    pub const fn bit(self) -> usize {
        self.0 as usize
    }

    /// The plane of just this cell.
    #[inline(always)]
    pub fn plane(self) -> Vector {
        PLANES[self.bit()].alone
    }

    /// The plane of this cell's peers.
    #[inline(always)]
    pub fn peers(self) -> Vector {
        PLANES[self.bit()].peers
    }

    /// How many of this cell's peers are in a plane, given as its [`Vector::words`].
    #[inline(always)]
    pub fn count_peers_in(self, [low, high]: [u64; 2]) -> u32 {
        let peers = self.peers().words();
        (peers[0] & low).count_ones() + (peers[1] & high).count_ones()
    }
}

/// What the search looks up about a cell.
#[derive(Clone, Copy)]
struct Planes {
    alone: Vector,
    peers: Vector,
}

/// By position. The gaps stay empty.
static PLANES: [Planes; 128] = {
    let (alone, peers) = (Vector::ZERO, Vector::ZERO);
    let mut table = [Planes { alone, peers }; 128];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        table[Position::of(cell).bit()] = Planes {
            alone: plane_of(CellSet::only(cell)),
            peers: plane_of(cell.peers()),
        };
        index += 1;
    }
    table
};

#[inline(always)]
pub fn house_plane(house: House) -> Vector {
    static HOUSES: [Vector; 27] = {
        let mut table = [Vector::ZERO; 27];
        let mut index = 0;
        while index < 3 * 81 {
            let house = Cell::from_index(index / 3).houses()[index % 3];
            table[house.index()] = plane_of(house.cells());
            index += 1;
        }
        table
    };
    HOUSES[house.index()]
}

const fn plane_of(mut cells: CellSet) -> Vector {
    let mut lanes = [0; 4];
    while let Some(cell) = cells.first() {
        let bit = Position::of(cell).bit();
        lanes[bit / 32] |= 1 << (bit % 32);
        cells = cells.without(cell);
    }
    Vector::from_lanes(lanes)
}
