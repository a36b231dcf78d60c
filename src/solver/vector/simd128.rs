//! The vector in WebAssembly SIMD128. `portable.rs` says what each method means.

use std::arch::wasm32::*;
use std::mem;

use super::Lanes;

#[derive(Clone, Copy)]
pub struct Vector(pub(super) v128);

impl Vector {
    #[inline(always)]
    pub const fn from_lanes([a, b, c, d]: [u32; 4]) -> Vector {
        Vector(u32x4(a, b, c, d))
    }

    /// A load, because V8 builds a `v128.const` from two scalars wherever it is used.
    #[inline(always)]
    pub fn mask<const BITS: u32>() -> Vector {
        const { &Vector::from_lanes([BITS, BITS, BITS, 0]) }.read()
    }

    #[inline(always)]
    pub fn words(self) -> [u64; 2] {
        [
            u64x2_extract_lane::<0>(self.0),
            u64x2_extract_lane::<1>(self.0),
        ]
    }

    #[inline(always)]
    pub fn narrow(self, other: Vector) -> Vector {
        Vector(i8x16_narrow_i16x8(self.0, other.0))
    }

    #[inline(always)]
    pub fn without(self, other: Vector) -> Vector {
        Vector(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    pub fn from_bytes(bytes: &[u8; 16]) -> Vector {
        // SAFETY: the sizes are equal, and any bits are a valid `v128`.
        Vector(unsafe { mem::transmute::<[u8; 16], v128>(*bytes) })
    }

    #[inline(always)]
    pub fn to_bytes(self) -> [u8; 16] {
        // SAFETY: the sizes are equal, and any bits are valid bytes.
        unsafe { mem::transmute::<v128, [u8; 16]>(self.0) }
    }

    #[inline(always)]
    pub fn pick_bytes(self, indices: &[u8; 16]) -> Vector {
        Vector(u8x16_swizzle(self.0, Vector::from_bytes(indices).0))
    }

    #[inline(always)]
    pub fn bytes_equal(self, other: Vector) -> Vector {
        Vector(u8x16_eq(self.0, other.0))
    }

    #[inline(always)]
    pub fn top_bits(self) -> u32 {
        u8x16_bitmask(self.0).into()
    }
}

impl Lanes for Vector {
    const VECTORS: usize = 1;

    #[inline(always)]
    fn vector(self, _: usize) -> Vector {
        self
    }

    #[inline(always)]
    fn rotations(self) -> [Vector; 2] {
        [
            Vector(u32x4_shuffle::<1, 2, 0, 3>(self.0, self.0)),
            Vector(u32x4_shuffle::<2, 0, 1, 3>(self.0, self.0)),
        ]
    }

    #[inline(always)]
    fn half_shl(self, bits: u32) -> Vector {
        Vector(u16x8_shl(self.0, bits))
    }

    #[inline(always)]
    fn half_shr(self, bits: u32) -> Vector {
        Vector(u16x8_shr(self.0, bits))
    }

    #[inline(always)]
    fn half_sub(self, other: Vector) -> Vector {
        Vector(u16x8_sub(self.0, other.0))
    }

    #[inline(always)]
    fn has_empty_half(self) -> bool {
        u8x16_bitmask(u16x8_eq(self.0, Vector::ZERO.0)) & 0xfff != 0
    }
}

operator!(impl BitAnd::bitand(a: Vector, b: Vector) => Vector(v128_and(a.0, b.0)));
operator!(impl BitOr::bitor(a: Vector, b: Vector) => Vector(v128_or(a.0, b.0)));
operator!(impl BitXor::bitxor(a: Vector, b: Vector) => Vector(v128_xor(a.0, b.0)));
operator!(impl Add::add(a: Vector, b: Vector) => Vector(u32x4_add(a.0, b.0)));
operator!(impl Sub::sub(a: Vector, b: Vector) => Vector(u32x4_sub(a.0, b.0)));
operator!(impl Shl::shl(a: Vector, n: u32) => Vector(u32x4_shl(a.0, n)));
operator!(impl Shr::shr(a: Vector, n: u32) => Vector(u32x4_shr(a.0, n)));
