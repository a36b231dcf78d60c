//! The vector in WebAssembly SIMD128. `portable.rs` says what each method means.

use std::arch::wasm32::*;
use std::{mem, ptr};

#[derive(Clone, Copy)]
pub struct Vector(v128);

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

    /// Volatile, so that it stays a load. V8 turns a block copy into a call to C.
    #[inline(always)]
    pub fn read(&self) -> Vector {
        // SAFETY: a reference is aligned, and valid for reads.
        Vector(unsafe { ptr::read_volatile(&self.0) })
    }

    #[inline(always)]
    pub fn halves(self) -> [u64; 2] {
        [
            u64x2_extract_lane::<0>(self.0),
            u64x2_extract_lane::<1>(self.0),
        ]
    }

    /// Not `v128.any_true`, which overwrites its operand in Safari 16.4 to 17.1 on ARM.
    #[inline(always)]
    pub fn any(self) -> bool {
        let [low, high] = self.halves();
        low | high != 0
    }

    /// Narrowing saturates, so it keeps what is not zero from becoming zero. Four levels of it
    /// leave one byte for each vector, at a quarter of the cost of ten separate tests.
    #[inline(always)]
    pub fn any_of_each(vectors: [Vector; 10]) -> u32 {
        let narrow = i8x16_narrow_i16x8;
        let pair = |i: usize| narrow(vectors[i].0, vectors[i + 1].0);
        let four = |i: usize| narrow(pair(i), pair(i + 2));
        let twice = |vector| narrow(vector, vector);
        let bytes = narrow(narrow(four(0), four(4)), twice(twice(pair(8))));
        !u32::from(u8x16_bitmask(u8x16_eq(bytes, Vector::ZERO.0))) & 0x3ff
    }

    #[inline(always)]
    pub fn without(self, other: Vector) -> Vector {
        Vector(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    pub fn pick_lanes<const A: usize, const B: usize, const C: usize>(self) -> Vector {
        Vector(u32x4_shuffle::<A, B, C, 3>(self.0, self.0))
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

operator!(Vector: BitAnd::bitand(a, b: Vector) => Vector(v128_and(a.0, b.0)));
operator!(Vector: BitOr::bitor(a, b: Vector) => Vector(v128_or(a.0, b.0)));
operator!(Vector: BitXor::bitxor(a, b: Vector) => Vector(v128_xor(a.0, b.0)));
operator!(Vector: Sub::sub(a, b: Vector) => Vector(u32x4_sub(a.0, b.0)));
operator!(Vector: Shl::shl(a, n: u32) => Vector(u32x4_shl(a.0, n)));
operator!(Vector: Shr::shr(a, n: u32) => Vector(u32x4_shr(a.0, n)));
