//! The one seam between the search and the processor.
//!
//! A [`Vector`] is 128 bits, read as four 32-bit lanes, as eight 16-bit half-lanes or as 16 bytes,
//! lowest first. It is SIMD128 in WebAssembly and portable code elsewhere, with the same methods
//! and the same results. The portable one documents them.
//!
//! A [`Backend`] is what the processor turns out to offer at run time: the [`Baseline`], or AVX2,
//! whose registers hold two vectors. The search is written once for all of them, and makes the
//! same guesses on each.

/// Implements a binary operator. Arithmetic and shifts work on each lane apart.
macro_rules! operator {
    (
        $(for<$lanes:ident>)? impl $operator:ident::$method:ident($a:ident: $type:ty, $b:ident: $other:ty)
        => $result:expr
    ) => {
        impl$(<$lanes: Lanes>)? std::ops::$operator<$other> for $type {
            type Output = $type;

            #[inline(always)]
            fn $method(self, $b: $other) -> $type {
                let $a = self;
                $result
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
mod pair;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use std::ops::{Add, BitAnd, BitOr, BitOrAssign, BitXor, Shl, Shr, Sub};

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2 as Faster;
pub use pair::Pair;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub use portable::Vector;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use simd128::Vector;

/// A register of one or more vectors, each of which goes through every step on its own.
pub trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const VECTORS: usize;

    fn vector(self, index: usize) -> Vector;

    /// Lanes 1, 2 and 0, and lanes 2, 0 and 1. Lane 3 stays.
    fn rotations(self) -> [Self; 2];

    // These treat each half-lane apart.
    fn half_shl(self, bits: u32) -> Self;
    fn half_shr(self, bits: u32) -> Self;
    fn half_sub(self, other: Self) -> Self;

    /// Whether either half of lane 0, 1 or 2 is zero.
    fn has_empty_half(self) -> bool;
}

/// A value of such a type is proof that the processor has its instructions.
pub trait Backend: Copy {
    type Register: Lanes;

    /// The register whose vector `i` is `vector(i)`.
    fn join(self, vector: impl Fn(usize) -> Vector) -> Self::Register;

    /// Byte `i` of the result is byte `indices[i]`, or zero where that is 255.
    fn pick_bytes(self, vector: Vector, indices: &[u8; 16]) -> Vector;

    /// See [`Vector::narrow`].
    fn narrow(self, first: Vector, second: Vector) -> Vector;

    /// Bit `i` tells whether `vectors[i]` has any bit set.
    ///
    /// Narrowing saturates, so it keeps what is not zero from becoming zero. Four levels of it
    /// leave one byte for each vector, at a quarter of the cost of ten separate tests.
    #[inline(always)]
    fn any_of_each(self, [a, b, c, d, e, f, g, h, i, j]: [Vector; 10]) -> u32 {
        let first = self.narrow(self.narrow(a, b), self.narrow(c, d));
        let second = self.narrow(self.narrow(e, f), self.narrow(g, h));
        let mut last = self.narrow(i, j);
        for _ in 0..2 {
            last = self.narrow(last, last);
        }
        let bytes = self.narrow(self.narrow(first, second), last);
        !bytes.bytes_equal(Vector::ZERO).top_bits() & 0x3ff
    }

    /// Runs `work` compiled for these instructions. They reach only code that is inlined into it,
    /// so mark the closure `#[inline(always)]`.
    fn enable<R>(self, work: impl FnOnce() -> R) -> R;
}

/// What every processor of the target has.
#[derive(Clone, Copy)]
pub struct Baseline;

/// Other targets have nothing to choose from.
#[cfg(not(target_arch = "x86_64"))]
pub type Faster = Baseline;

#[cfg(not(target_arch = "x86_64"))]
impl Faster {
    #[inline(always)]
    pub fn detect() -> Option<Faster> {
        None
    }
}

impl Backend for Baseline {
    type Register = Vector;

    #[inline(always)]
    fn join(self, vector: impl Fn(usize) -> Vector) -> Vector {
        vector(0)
    }

    #[inline(always)]
    fn pick_bytes(self, vector: Vector, indices: &[u8; 16]) -> Vector {
        vector.pick_bytes(indices)
    }

    #[inline(always)]
    fn narrow(self, first: Vector, second: Vector) -> Vector {
        first.narrow(second)
    }

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// Evaluates what looks like a closure with the best back end that the processor has. A real
/// closure could not take more than one type.
macro_rules! on_best_backend {
    (|$backend:ident| $work:expr) => {
        match $crate::solver::vector::Faster::detect() {
            Some($backend) => $work,
            None => {
                let $backend = $crate::solver::vector::Baseline;
                $work
            }
        }
    };
}
pub(super) use on_best_backend;

impl Vector {
    pub const ZERO: Vector = Vector::from_lanes([0; 4]);

    /// Volatile, so that it stays one load. V8 turns a block copy into a call to C, and a wider
    /// load must wait until the narrower stores before it have reached the cache.
    #[inline(always)]
    pub fn read(&self) -> Vector {
        // SAFETY: a reference is aligned, and valid for reads.
        Vector(unsafe { std::ptr::read_volatile(&self.0) })
    }

    /// The number of bits that are set.
    #[inline(always)]
    pub fn count(self) -> usize {
        let [low, high] = self.words();
        (low.count_ones() + high.count_ones()) as usize
    }

    /// Not by `v128.any_true`, which overwrites its operand in Safari 16.4 to 17.1 on ARM.
    #[inline(always)]
    pub fn is_zero(self) -> bool {
        let [low, high] = self.words();
        low | high == 0
    }
}

impl BitOrAssign for Vector {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Vector) {
        *self = *self | other;
    }
}
