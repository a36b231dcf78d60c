//! The vector for every other target. The `wide` crate maps its arithmetic to SSE2 or NEON where
//! there is one, and to plain arrays elsewhere.

use std::array::from_fn;

use wide::u32x4;

#[derive(Clone, Copy)]
pub struct Vector(u32x4);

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

    /// A copy that the compiler will not merge with its neighbours into one block copy.
    #[inline(always)]
    pub fn read(&self) -> Vector {
        *self
    }

    /// Lanes 0 and 1, then lanes 2 and 3.
    #[inline(always)]
    pub fn halves(self) -> [u64; 2] {
        let [a, b, c, d] = self.0.to_array().map(u64::from);
        [a | b << 32, c | d << 32]
    }

    /// Whether any bit is set.
    #[inline(always)]
    pub fn any(self) -> bool {
        self.halves() != [0; 2]
    }

    /// Bit `i` tells whether `vectors[i]` has any bit set.
    #[inline(always)]
    pub fn any_of_each(vectors: [Vector; 10]) -> u32 {
        (0..10).fold(0, |bits, i| bits | u32::from(vectors[i].any()) << i)
    }

    /// The bits that `other` lacks.
    #[inline(always)]
    pub fn without(self, other: Vector) -> Vector {
        Vector(self.0 & !other.0)
    }

    /// Lanes `A`, `B` and `C`, in that order, then lane 3.
    #[inline(always)]
    pub fn pick_lanes<const A: usize, const B: usize, const C: usize>(self) -> Vector {
        let lanes = self.0.to_array();
        Vector::from_lanes([lanes[A], lanes[B], lanes[C], lanes[3]])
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

    /// Byte `i` of the result is byte `indices[i]`, or zero where that is 16 or more.
    #[inline(always)]
    pub fn pick_bytes(self, indices: &[u8; 16]) -> Vector {
        let bytes = self.to_bytes();
        Vector::from_bytes(&indices.map(|i| *bytes.get(usize::from(i)).unwrap_or(&0)))
    }

    /// All ones in the bytes that are equal, and zero in the rest.
    #[inline(always)]
    pub fn bytes_equal(self, other: Vector) -> Vector {
        let (a, b) = (self.to_bytes(), other.to_bytes());
        Vector::from_bytes(&from_fn(|i| if a[i] == b[i] { !0 } else { 0 }))
    }

    /// Bit `i` is the top bit of byte `i`.
    #[inline(always)]
    pub fn top_bits(self) -> u32 {
        // The product adds up shifted copies that put the eight top bits side by side.
        let gather = |half: u64| (half & 0x8080_8080_8080_8080).wrapping_mul(0x2_0408_1020_4081);
        let [low, high] = self.halves().map(|half| (gather(half) >> 56) as u32);
        low | high << 8
    }
}

operator!(Vector: BitAnd::bitand(a, b: Vector) => Vector(a.0 & b.0));
operator!(Vector: BitOr::bitor(a, b: Vector) => Vector(a.0 | b.0));
operator!(Vector: BitXor::bitxor(a, b: Vector) => Vector(a.0 ^ b.0));
operator!(Vector: Sub::sub(a, b: Vector) => Vector(a.0 - b.0));
operator!(Vector: Shl::shl(a, n: u32) => Vector(a.0 << n));
operator!(Vector: Shr::shr(a, n: u32) => Vector(a.0 >> n));
