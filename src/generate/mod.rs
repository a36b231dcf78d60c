//! New puzzles, each with one solution, from a seed and at a level.
//!
//! The functions here make classic ones, and need the feature `tutor`. The module `variants`, with
//! the feature of that name, makes every kind and size.
//!
//! A search is only ever asked how many solutions there are, and never given a budget. So however
//! it is tuned, a seed gives the same puzzle, on every platform.

#[cfg(feature = "tutor")]
mod beginner;
#[cfg(feature = "tutor")]
mod classic;
mod random;
#[cfg(feature = "variants")]
pub mod variants;

#[cfg(feature = "tutor")]
pub use beginner::generate_beginner;
#[cfg(all(feature = "tutor", target_arch = "wasm32"))]
pub(crate) use classic::attempts;
#[cfg(feature = "tutor")]
pub use classic::{Symmetry, generate};
