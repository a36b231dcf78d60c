//! The export of the generator of variants.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::generate::variants::{self, GenerateError, Kind, levels};
use crate::logic::Level;
use crate::rules::{CageSpec, Puzzle, SIZES};
use crate::wasm::checks;
use crate::wasm::reasoning::{choice, fields};
use crate::wasm::record::{ToJs, record};

/// A puzzle with one solution, at `level`, or `undefined` if the search gave up.
#[wasm_bindgen(js_name = generateVariant)]
pub fn generate(
    kind: &JsValue,
    size: &JsValue,
    level: &JsValue,
    seed: &JsValue,
) -> Result<JsValue, JsValue> {
    let kinds = Vec::from_iter(Kind::ALL.iter().map(|kind| kind.name()));
    let kind = Kind::ALL[choice(kind, "kind", &kinds)?];
    let size = checks::integer(size, "size", 4..=16)? as usize;
    let level = Level::ALL[choice(level, "level", &Level::ALL.map(Level::name))?];
    let seed = checks::integer(seed, "seed", 0..=u32::MAX)?;
    match variants::generate(kind, size, level, seed) {
        Err(GenerateError::NoSuchMix) => Err(checks::range_error(&no_such_mix(kind, size, level))),
        found => Ok(found.ok().to_js()),
    }
}

/// Says what there is instead.
fn no_such_mix(kind: Kind, size: usize, level: Level) -> String {
    let (name, level) = (kind.name(), level.name());
    let offered = Vec::from_iter(levels(kind, size).iter().map(|level| level.name()));
    if offered.is_empty() {
        let sizes = SIZES.iter().filter(|&&size| !levels(kind, size).is_empty());
        let sizes = Vec::from_iter(sizes.map(usize::to_string)).join(", ");
        format!("the kind \"{name}\" has no size {size}, only {sizes}")
    } else {
        let offered = offered.join("\", \"");
        format!("the kind \"{name}\" at size {size} has no level \"{level}\", only \"{offered}\"")
    }
}

/// Its rules have only the fields that they need.
impl ToJs for Puzzle {
    fn to_js(&self) -> JsValue {
        let spec = self.rules().to_spec();
        let optional: [(bool, (&str, &dyn ToJs)); 4] = [
            (spec.regions.is_some(), ("regions", &spec.regions)),
            (spec.diagonals, ("diagonals", &true)),
            (spec.windows, ("windows", &true)),
            (!spec.cages.is_empty(), ("cages", &spec.cages)),
        ];
        let mut rules: Vec<(&str, &dyn ToJs)> = vec![("size", &spec.size)];
        rules.extend(
            optional
                .iter()
                .filter(|(has, _)| *has)
                .map(|&(_, field)| field),
        );
        let givens = JsValue::from(Uint8Array::from(self.givens()));
        record(&[("rules", &record(&rules)), ("givens", &givens)])
    }
}

impl ToJs for CageSpec {
    fn to_js(&self) -> JsValue {
        let CageSpec { sum, cells } = self;
        fields!(sum, cells)
    }
}
