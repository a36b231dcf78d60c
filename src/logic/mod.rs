//! Solving as a person does: one ladder of techniques serves hints, ratings and the generator.
//!
//! The functions here are for the classic 9×9, and need the feature `tutor`. The module `variants`,
//! with the feature of that name, has the same for any rules. Both are built from the one ladder
//! in `reasoning/`.

#[cfg(feature = "tutor")]
mod classic;
mod rating;
mod scramble;
mod technique;
#[cfg(feature = "variants")]
pub mod variants;

#[cfg(feature = "tutor")]
pub use classic::*;
pub use rating::{Level, Rating, Score};
pub(crate) use scramble::scramble;
pub use technique::Technique;
