//! The exports of the variants build.

mod evidence;
mod generate;
mod input;
mod logic;
mod solving;
