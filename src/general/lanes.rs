//! Eight digit masks side by side: SIMD128 in WebAssembly, and whatever `wide` finds elsewhere.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};
use std::{iter, mem, slice};

use wide::{CmpEq, i16x8};

/// A test gives **flags**: lanes that are all ones where it holds, and zero elsewhere.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Lanes(i16x8);

/// For each byte, the flags of its set bits.
static FLAGS: [Lanes; 256] = {
    let mut table = [Lanes::ZERO; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut lanes, mut lane) = ([0; 8], 0);
        while lane < 8 {
            lanes[lane] = (byte >> lane & 1) as u16 * u16::MAX;
            lane += 1;
        }
        table[byte] = Lanes::new(lanes);
        byte += 1;
    }
    table
};

impl Lanes {
    pub const ZERO: Lanes = Lanes::new([0; 8]);

    #[inline(always)]
    pub const fn new(masks: [u16; 8]) -> Lanes {
        // SAFETY: the sizes are equal, and any bits are valid for both.
        unsafe { mem::transmute(masks) }
    }

    #[inline(always)]
    pub fn splat(mask: u16) -> Lanes {
        Lanes(i16x8::splat(mask as i16))
    }

    #[inline(always)]
    pub fn to_array(self) -> [u16; 8] {
        // SAFETY: as for `new`.
        unsafe { mem::transmute(self) }
    }

    /// The flags of the set bits of `byte`.
    #[inline(always)]
    pub fn from_bits(byte: u8) -> Lanes {
        FLAGS[usize::from(byte)]
    }

    /// A bit for each flag.
    #[inline(always)]
    pub fn bits(self) -> u8 {
        self.0.move_mask() as u8
    }

    #[inline(always)]
    pub fn equals(self, other: Lanes) -> Lanes {
        Lanes(self.0.cmp_eq(other.0))
    }

    #[inline(always)]
    pub fn is_empty(self) -> Lanes {
        self.equals(Lanes::ZERO)
    }

    /// Flags the lanes with one digit or none.
    #[inline(always)]
    pub fn is_single(self) -> Lanes {
        Lanes(self.0 & (self.0 - i16x8::splat(1))).is_empty()
    }

    /// The lanes that are not empty, each with its mask.
    #[inline(always)]
    pub fn filled(self) -> impl Iterator<Item = (usize, u16)> {
        let (mut lanes, masks) = (!self.is_empty().bits(), self.to_array());
        iter::from_fn(move || {
            let lane = lanes.trailing_zeros() as usize;
            lanes &= lanes.wrapping_sub(1);
            Some((lane, *masks.get(lane)?))
        })
    }

    /// The digits that are in some lane.
    #[inline(always)]
    pub fn union(self) -> u16 {
        // SAFETY: as for `new`.
        let [low, high]: [u64; 2] = unsafe { mem::transmute(self) };
        let four = low | high;
        let two = four | four >> 32;
        (two | two >> 16) as u16
    }
}

/// The same memory, a mask at a time.
#[inline(always)]
pub fn masks(vectors: &[Lanes]) -> &[u16] {
    // SAFETY: the sizes are equal, any bits are valid for both, and masks need less alignment.
    unsafe { slice::from_raw_parts(vectors.as_ptr().cast(), 8 * vectors.len()) }
}

#[inline(always)]
pub fn masks_mut(vectors: &mut [Lanes]) -> &mut [u16] {
    // SAFETY: as for `masks`.
    unsafe { slice::from_raw_parts_mut(vectors.as_mut_ptr().cast(), 8 * vectors.len()) }
}

macro_rules! operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident) => {
        impl $op for Lanes {
            type Output = Lanes;

            #[inline(always)]
            fn $method(self, other: Lanes) -> Lanes {
                Lanes(self.0.$method(other.0))
            }
        }

        impl $assign for Lanes {
            #[inline(always)]
            fn $assign_method(&mut self, other: Lanes) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign);
operator!(BitOr::bitor, BitOrAssign::bitor_assign);

impl Not for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn not(self) -> Lanes {
        Lanes(self.0 ^ i16x8::splat(-1))
    }
}
