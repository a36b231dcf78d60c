//! Two registers that go through the same steps side by side.

use super::{Backend, Lanes, Vector};

#[derive(Clone, Copy)]
pub struct Pair<L>(pub L, pub L);

impl<L: Lanes> Pair<L> {
    /// How many vectors a pair holds.
    pub const VECTORS: usize = 2 * L::VECTORS;

    /// The pair whose vector `i` is `vector(i)`.
    #[inline(always)]
    pub fn join(backend: impl Backend<Register = L>, vector: impl Fn(usize) -> Vector) -> Self {
        Pair(
            backend.join(|i| vector(2 * i)),
            backend.join(|i| vector(2 * i + 1)),
        )
    }

    #[inline(always)]
    pub fn splat(backend: impl Backend<Register = L>, vector: Vector) -> Self {
        Pair::join(backend, |_| vector)
    }

    #[inline(always)]
    pub fn vector(self, index: usize) -> Vector {
        [self.0, self.1][index % 2].vector(index / 2)
    }

    /// The bits that are in at least one of the vectors, and those that are in at least two.
    #[inline(always)]
    pub fn once_and_twice(self) -> (Vector, Vector) {
        let (either, both) = (self.0 | self.1, self.0 & self.1);
        let (mut once, mut twice) = (Vector::ZERO, Vector::ZERO);
        for i in 0..L::VECTORS {
            twice |= both.vector(i) | once & either.vector(i);
            once |= either.vector(i);
        }
        (once, twice)
    }
}

operator!(for<L> impl BitAnd::bitand(a: Pair<L>, b: Pair<L>) => Pair(a.0 & b.0, a.1 & b.1));
operator!(for<L> impl BitOr::bitor(a: Pair<L>, b: Pair<L>) => Pair(a.0 | b.0, a.1 | b.1));
operator!(for<L> impl BitXor::bitxor(a: Pair<L>, b: Pair<L>) => Pair(a.0 ^ b.0, a.1 ^ b.1));
operator!(for<L> impl Add::add(a: Pair<L>, b: Pair<L>) => Pair(a.0 + b.0, a.1 + b.1));
operator!(for<L> impl Sub::sub(a: Pair<L>, b: Pair<L>) => Pair(a.0 - b.0, a.1 - b.1));
operator!(for<L> impl Shr::shr(a: Pair<L>, n: u32) => Pair(a.0 >> n, a.1 >> n));
