//! The export of the generator.

use std::iter;

use wasm_bindgen::prelude::*;

use super::checks;
use super::reasoning::choice;
use super::record::ToJs;
use crate::generate::{Symmetry, attempts, generate_beginner};
use crate::grid::Grid;
use crate::logic::Level;

/// A puzzle with one solution, at `level`, or `undefined` if the search gave up.
#[wasm_bindgen(unchecked_return_type = "Uint8Array | undefined")]
pub fn generate(level: &JsValue, seed: &JsValue, symmetry: &JsValue) -> Result<JsValue, JsValue> {
    let mut generation = Generation::new(level, seed, symmetry)?;
    Ok(generation.0.find_map(|puzzle| puzzle).to_js())
}

/// The same search, an attempt at a time.
#[wasm_bindgen]
pub struct Generation(Box<dyn Iterator<Item = Option<Grid>>>);

#[wasm_bindgen]
impl Generation {
    /// Takes what `generate` takes.
    #[wasm_bindgen(constructor)]
    pub fn new(level: &JsValue, seed: &JsValue, symmetry: &JsValue) -> Result<Self, JsValue> {
        let levels = [&Level::ALL.map(Level::name)[..], &["beginner"]].concat();
        let level = Level::ALL.get(choice(level, "level", &levels)?).copied();
        let seed = checks::integer(seed, "seed", 0..=u32::MAX)?;
        let symmetries = Symmetry::ALL.map(Symmetry::name);
        let symmetry = Symmetry::ALL[choice(symmetry, "symmetry", &symmetries)?];
        Ok(Generation(match level {
            Some(level) => Box::new(attempts(level, seed, symmetry)),
            None => Box::new(iter::once_with(move || generate_beginner(seed, symmetry))),
        }))
    }

    /// The puzzle; `undefined` if this attempt found none; `false` if the search has given up.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array | undefined | false")]
    pub fn attempt(&mut self) -> JsValue {
        self.0.next().map_or(JsValue::FALSE, |found| found.to_js())
    }
}
