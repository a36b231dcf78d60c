//! The back end for x86-64 processors with AVX2, whose registers hold two vectors.

use std::arch::asm;
use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Backend, Lanes, Vector};

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    /// The search also counts and finds bits, with instructions that came no later than AVX2.
    #[inline]
    pub fn detect() -> Option<Avx2> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Avx2(()))
    }
}

/// Only for methods of [`Avx2`] and [`Register`], and only for instructions that touch no memory.
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: only `detect` makes an `Avx2`, and only an `Avx2` makes a first `Register`.
        // So where either exists, the processor has these instructions.
        unsafe { $intrinsics }
    };
}

impl Backend for Avx2 {
    type Register = Register;

    #[inline(always)]
    fn join(self, vector: impl Fn(usize) -> Vector) -> Register {
        let (low, high) = (cast(vector(0).0), cast(vector(1).0));
        Register(avx2!(_mm256_set_m128i(high, low)))
    }

    #[inline(always)]
    fn pick_bytes(self, vector: Vector, indices: &[u8; 16]) -> Vector {
        let picked = avx2!(_mm_shuffle_epi8(cast(vector.0), cast(*indices)));
        Vector(cast(picked))
    }

    /// For the intrinsic, Rust 1.96 clamps both operands first, which costs 8% of a search.
    #[inline(always)]
    fn narrow(self, first: Vector, second: Vector) -> Vector {
        let (first, second): (__m128i, __m128i) = (cast(first.0), cast(second.0));
        let bytes: __m128i;
        avx2!(asm!(
            "vpacksswb {}, {}, {}",
            lateout(xmm_reg) bytes, in(xmm_reg) first, in(xmm_reg) second,
            options(pure, nomem, nostack, preserves_flags)
        ));
        Vector(cast(bytes))
    }

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        avx2!(with_features(work))
    }
}

#[derive(Clone, Copy)]
pub struct Register(__m256i);

impl Lanes for Register {
    const VECTORS: usize = 2;

    #[inline(always)]
    fn vector(self, index: usize) -> Vector {
        Vector(cast(match index {
            0 => avx2!(_mm256_castsi256_si128(self.0)),
            _ => avx2!(_mm256_extracti128_si256::<1>(self.0)),
        }))
    }

    #[inline(always)]
    fn rotations(self) -> [Register; 2] {
        [
            Register(avx2!(_mm256_shuffle_epi32::<0b11_00_10_01>(self.0))),
            Register(avx2!(_mm256_shuffle_epi32::<0b11_01_00_10>(self.0))),
        ]
    }

    #[inline(always)]
    fn half_shl(self, bits: u32) -> Register {
        Register(avx2!(_mm256_sll_epi16(self.0, count(bits))))
    }

    #[inline(always)]
    fn half_shr(self, bits: u32) -> Register {
        Register(avx2!(_mm256_srl_epi16(self.0, count(bits))))
    }

    #[inline(always)]
    fn half_sub(self, other: Register) -> Register {
        Register(avx2!(_mm256_sub_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn has_empty_half(self) -> bool {
        let empty = avx2!(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256()));
        avx2!(_mm256_movemask_epi8(empty)) & 0x0fff_0fff != 0
    }
}

/// A shift's distance, in the form that the instructions take.
#[inline(always)]
fn count(bits: u32) -> __m128i {
    cast([bits, 0, 0, 0])
}

operator!(impl BitAnd::bitand(a: Register, b: Register) => Register(avx2!(_mm256_and_si256(a.0, b.0))));
operator!(impl BitOr::bitor(a: Register, b: Register) => Register(avx2!(_mm256_or_si256(a.0, b.0))));
operator!(impl BitXor::bitxor(a: Register, b: Register) => Register(avx2!(_mm256_xor_si256(a.0, b.0))));
operator!(impl Add::add(a: Register, b: Register) => Register(avx2!(_mm256_add_epi32(a.0, b.0))));
operator!(impl Sub::sub(a: Register, b: Register) => Register(avx2!(_mm256_sub_epi32(a.0, b.0))));
operator!(impl Shl::shl(a: Register, n: u32) => Register(avx2!(_mm256_sll_epi32(a.0, count(n)))));
operator!(impl Shr::shr(a: Register, n: u32) => Register(avx2!(_mm256_srl_epi32(a.0, count(n)))));
