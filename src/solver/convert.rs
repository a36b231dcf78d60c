//! Between a grid's 81 bytes and nine planes, one for each digit.
//!
//! Both ways go through four planes that hold the four binary places of every cell's value,
//! because bytes and bits are costly to exchange, while planes are cheap to combine.

use std::array::from_fn;
use std::hint::black_box;

use super::layout::Position;
use super::vector::{Backend, Vector};
use crate::grid::{Cell, Grid};

/// Where in a band's 27 bytes to read 16, for the low half of its lane and for the high half.
const HALF_STARTS: [usize; 2] = [0, 11];

/// For each bit of each half of a lane, which of those 16 bytes belongs there.
static BYTE_OF_BIT: [[u8; 16]; 2] = {
    let mut table = [[u8::MAX; 16]; 2];
    let mut cell = 0;
    while cell < 27 {
        let bit = Position::of(Cell::from_index(cell)).bit();
        table[bit / 16][bit % 16] = (cell - HALF_STARTS[bit / 16]) as u8;
        cell += 1;
    }
    table
};

/// Where in a grid to write 16 cells, so as to cover all 81.
const RUN_STARTS: [usize; 6] = [0, 16, 32, 48, 64, 65];

/// For each cell of a run, which byte of a plane it is in, and which bit of that byte.
#[derive(Clone, Copy)]
struct Run {
    bytes: [u8; 16],
    bits: [u8; 16],
}

static RUNS: [Run; 6] = {
    let (bytes, bits) = ([0; 16], [0; 16]);
    let mut table = [Run { bytes, bits }; 6];
    let mut slot = 0;
    while slot < 6 * 16 {
        let (run, offset) = (slot / 16, slot % 16);
        let bit = Position::of(Cell::from_index(RUN_STARTS[run] + offset)).bit();
        table[run].bytes[offset] = (bit / 8) as u8;
        table[run].bits[offset] = 1 << (bit % 8);
        slot += 1;
    }
    table
};

/// The cells that hold each digit.
#[inline(always)]
pub fn to_planes(backend: impl Backend, grid: &Grid) -> [Vector; 9] {
    let mut places = [[0; 4]; 4];
    for band in 0..3 {
        for half in 0..2 {
            let start = 27 * band + HALF_STARTS[half];
            let cells = Vector::from_bytes(&from_fn(|i| grid.as_bytes()[start + i]));
            let cells = backend.pick_bytes(cells, &BYTE_OF_BIT[half]);
            for (place, lanes) in (0..).zip(&mut places) {
                lanes[band] |= (cells << (7 - place)).top_bits() << (16 * half);
            }
        }
    }
    let [ones, twos, fours, eights] = places.map(Vector::from_lanes);
    // By the value of the two low places. No value is above 9, so 8 and 9 need only one of them.
    let [low_1, low_2, low_3] = [ones.without(twos), twos.without(ones), ones & twos];
    [
        low_1.without(fours | eights),
        low_2.without(fours),
        low_3.without(fours),
        fours.without(ones | twos),
        fours & low_1,
        fours & low_2,
        fours & low_3,
        eights.without(ones),
        eights & ones,
    ]
}

/// The inverse of [`to_planes`]. No cell may be in two planes.
#[inline(always)]
pub fn write_planes(backend: impl Backend, planes: &[Vector; 9], grid: &mut Grid) {
    let [d1, d2, d3, d4, d5, d6, d7, d8, d9] = *planes;
    let places = [
        d8 | d9,
        d4 | d5 | d6 | d7,
        d2 | d3 | d6 | d7,
        d1 | d3 | d5 | d7 | d9,
    ];
    let bytes = grid.as_bytes_mut();
    // If the compiler could see the table, it would make constants of it, which V8 is slow at.
    for (start, run) in RUN_STARTS.into_iter().zip(black_box(&RUNS)) {
        let bits = Vector::from_bytes(&run.bits);
        let values = places.iter().fold(Vector::ZERO, |values, place| {
            let is_set = (backend.pick_bytes(*place, &run.bytes) & bits).bytes_equal(bits);
            values << 1 | is_set & Vector::from_bytes(&[1; 16])
        });
        bytes[start..start + 16].copy_from_slice(&values.to_bytes());
    }
}
