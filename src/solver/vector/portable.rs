//! The vector for every other target. The `wide` crate maps it to SSE2 or NEON where there is
//! one, and to plain arrays elsewhere.

use std::array::from_fn;

use bytemuck::cast;
use wide::{CmpEq, i8x16, u16x8, u32x4};

use super::Lanes;

#[derive(Clone, Copy)]
pub struct Vector(pub(super) u32x4);

impl Vector {
    #[inline(always)]
    pub const fn from_lanes(lanes: [u32; 4]) -> Vector {
        Vector(u32x4::new(lanes))
    }

    /// `BITS` in lanes 0, 1 and 2.
    #[inline(always)]
    pub fn mask<const BITS: u32>() -> Vector {
        Vector::from_lanes([BITS, BITS, BITS, 0])
    }

    /// Lanes 0 and 1, then lanes 2 and 3.
    #[inline(always)]
    pub fn words(self) -> [u64; 2] {
        let [a, b, c, d] = self.0.to_array().map(u64::from);
        [a | b << 32, c | d << 32]
    }

    /// Each half-lane of `self` and then of `other` as a signed byte, or the nearest that fits.
    #[inline(always)]
    pub fn narrow(self, other: Vector) -> Vector {
        let bytes = i8x16::from_i16x16_saturate(cast([self.0, other.0]));
        Vector::from_bytes(&cast(bytes))
    }

    /// The bits that `other` lacks.
    #[inline(always)]
    pub fn without(self, other: Vector) -> Vector {
        Vector(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn from_bytes(bytes: &[u8; 16]) -> Vector {
        let (lanes, _) = bytes.as_chunks();
        Vector::from_lanes(from_fn(|lane| u32::from_le_bytes(lanes[lane])))
    }

    #[inline(always)]
    pub fn to_bytes(self) -> [u8; 16] {
        let lanes = self.0.to_array().map(u32::to_le_bytes);
        from_fn(|i| lanes[i / 4][i % 4])
    }

    /// Byte `i` of the result is byte `indices[i]`, or zero where that is 255.
    #[inline(always)]
    pub fn pick_bytes(self, indices: &[u8; 16]) -> Vector {
        Vector::from_bytes(&cast(self.bytes().swizzle(cast(*indices))))
    }

    /// All ones in the bytes that are equal, and zero in the rest.
    #[inline(always)]
    pub fn bytes_equal(self, other: Vector) -> Vector {
        Vector::from_bytes(&cast(self.bytes().cmp_eq(other.bytes())))
    }

    /// Bit `i` is the top bit of byte `i`.
    #[inline(always)]
    pub fn top_bits(self) -> u32 {
        self.bytes().move_mask() as u32
    }

    #[inline(always)]
    fn bytes(self) -> i8x16 {
        cast(self.to_bytes())
    }

    #[inline(always)]
    fn halves(self) -> u16x8 {
        cast(self.0)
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
        let [a, b, c, d] = self.0.to_array();
        [
            Vector::from_lanes([b, c, a, d]),
            Vector::from_lanes([c, a, b, d]),
        ]
    }

    #[inline(always)]
    fn half_shl(self, bits: u32) -> Vector {
        Vector(cast(self.halves() << bits))
    }

    #[inline(always)]
    fn half_shr(self, bits: u32) -> Vector {
        Vector(cast(self.halves() >> bits))
    }

    #[inline(always)]
    fn half_sub(self, other: Vector) -> Vector {
        Vector(cast(self.halves() - other.halves()))
    }

    #[inline(always)]
    fn has_empty_half(self) -> bool {
        Vector(cast(self.halves().cmp_eq(u16x8::ZERO))).top_bits() & 0xfff != 0
    }
}

operator!(impl BitAnd::bitand(a: Vector, b: Vector) => Vector(a.0 & b.0));
operator!(impl BitOr::bitor(a: Vector, b: Vector) => Vector(a.0 | b.0));
operator!(impl BitXor::bitxor(a: Vector, b: Vector) => Vector(a.0 ^ b.0));
operator!(impl Add::add(a: Vector, b: Vector) => Vector(a.0 + b.0));
operator!(impl Sub::sub(a: Vector, b: Vector) => Vector(a.0 - b.0));
operator!(impl Shl::shl(a: Vector, n: u32) => Vector(a.0 << n));
operator!(impl Shr::shr(a: Vector, n: u32) => Vector(a.0 >> n));
