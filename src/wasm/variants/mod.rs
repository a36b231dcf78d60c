//! The exports of the variants build.

mod input;
mod solving;
