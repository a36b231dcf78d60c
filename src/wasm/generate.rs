//! The export of the generator.

use wasm_bindgen::prelude::*;

use super::checks;
use super::describe::quote;
use super::record::ToJs;
use crate::generate::{Symmetry, generate_beginner};
use crate::logic::Level;

/// A puzzle with one solution, at `level`, or `undefined` if the search gave up.
#[wasm_bindgen(unchecked_return_type = "Uint8Array | undefined")]
pub fn generate(level: &JsValue, seed: &JsValue, symmetry: &JsValue) -> Result<JsValue, JsValue> {
    let levels = [&Level::ALL.map(Level::name)[..], &["beginner"]].concat();
    let level = Level::ALL.get(choice(level, "level", &levels)?).copied();
    let seed = checks::integer(seed, "seed", 0..=u32::MAX)?;
    let symmetry = Symmetry::ALL[choice(symmetry, "symmetry", &Symmetry::ALL.map(Symmetry::name))?];
    let puzzle = match level {
        Some(level) => crate::generate::generate(level, seed, symmetry),
        None => generate_beginner(seed, symmetry),
    };
    Ok(puzzle.to_js())
}

/// The index of `value` among `options`.
#[inline(never)]
fn choice(value: &JsValue, name: &str, options: &[&str]) -> Result<usize, JsValue> {
    if let Some(index) = options.iter().position(|&option| value == option) {
        return Ok(index);
    }
    let wanted = format!("one of \"{}\"", options.join("\", \""));
    Err(match value.dyn_ref().map(quote) {
        Some(text) => checks::range_error(&format!("{name} must be {wanted}, but is {text}")),
        None => checks::type_error(name, &wanted, value),
    })
}
