//! The exports for hints and ratings. A grid with no solution, or several, gives `"none"` or
//! `"several"` in place of the result, and `www/api/improper-puzzle.ts` words the error.

mod step;

use js_sys::{Array, ArrayBuffer, Reflect, Symbol, Uint8Array};
use wasm_bindgen::prelude::*;

use super::checks;
use super::record::{ToJs, record};
use crate::grid::{Cell, DigitSet};
use crate::logic::{self, Candidates, PuzzleError, Rating};

/// The easiest next step, or `undefined` for a full grid.
#[wasm_bindgen]
pub fn hint(grid: &Uint8Array, candidates: &JsValue) -> Result<JsValue, JsValue> {
    let grid = checks::grid(grid)?;
    Ok(logic::hint(&grid, marks(candidates)?.as_ref()).to_js())
}

/// The steps that the next digit, or that of `cell`, depends on.
#[wasm_bindgen(js_name = stepsToDigit)]
pub fn steps_to_digit(
    grid: &Uint8Array,
    candidates: &JsValue,
    cell: &JsValue,
) -> Result<JsValue, JsValue> {
    let (grid, marks) = (checks::grid(grid)?, marks(candidates)?);
    let cell = if cell.is_undefined() {
        None
    } else {
        Cell::new(checks::integer(cell, "cell", 0..=80)? as usize)
    };
    Ok(logic::steps_to_digit(&grid, marks.as_ref(), cell).to_js())
}

/// Every step to the solution.
#[wasm_bindgen]
pub fn explain(grid: &Uint8Array) -> Result<JsValue, JsValue> {
    Ok(logic::explain(&checks::grid(grid)?).to_js())
}

/// The score, level and technique of the hardest step.
#[wasm_bindgen]
pub fn rate(grid: &Uint8Array) -> Result<JsValue, JsValue> {
    Ok(logic::rate(&checks::grid(grid)?).to_js())
}

/// Accepts `undefined`, or 81 bit masks in an array or a `Uint16Array` of any realm.
fn marks(value: &JsValue) -> Result<Option<Candidates>, JsValue> {
    if value.is_undefined() {
        return Ok(None);
    }
    let is_list = Array::is_array(value)
        || ArrayBuffer::is_view(value)
            && Reflect::get(value, &Symbol::to_string_tag())? == "Uint16Array";
    if !is_list {
        let wanted = "a Uint16Array or an array of numbers, with 81 masks";
        return Err(checks::type_error("candidates", wanted, value));
    }
    // Both kinds of list have a length and are indexed alike.
    let masks: &Array = value.unchecked_ref();
    let length = masks.length() as usize;
    if length != 81 {
        return Err(checks::range_error(&format!(
            "candidates must have a mask for each of 81 cells, but has {length}"
        )));
    }
    let mut marks = Candidates::EMPTY;
    for cell in Cell::all() {
        let name = format!("the candidates of cell {} ({cell})", cell.index());
        let mask = masks.get(cell.index() as u32);
        let bits = checks::integer(&mask, &name, 0..=DigitSet::ALL.bits().into())?;
        marks[cell] = DigitSet::from_bits(bits as u16);
    }
    Ok(Some(marks))
}

impl<T: ToJs> ToJs for Result<T, PuzzleError> {
    fn to_js(&self) -> JsValue {
        match self {
            Ok(value) => value.to_js(),
            Err(PuzzleError::NoSolution) => "none".to_js(),
            Err(PuzzleError::SeveralSolutions) => "several".to_js(),
        }
    }
}

impl ToJs for Rating {
    fn to_js(&self) -> JsValue {
        record(&[
            ("score", &self.score),
            ("level", &self.level.name()),
            ("technique", &self.technique),
        ])
    }
}
