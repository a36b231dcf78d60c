//! Turns a JavaScript puzzle into a checked one.

use js_sys::{Array, ArrayBuffer, Number, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::rules::{CageSpec, Puzzle, Rules, RulesError, RulesSpec};
use crate::wasm::checks::{self, range_error, type_error};
use crate::wasm::describe::describe;
use crate::wasm::record::{ToJs, record};

// `Reflect::get` would decode each name anew, which takes longer than solving a small puzzle.
#[wasm_bindgen]
extern "C" {
    type Fields;

    #[wasm_bindgen(method, getter, catch)]
    fn rules(this: &Fields) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn givens(this: &Fields) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn size(this: &Fields) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn regions(this: &Fields) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn diagonals(this: &Fields) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn windows(this: &Fields) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn cages(this: &Fields) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn sum(this: &Fields) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn cells(this: &Fields) -> Result<JsValue, JsValue>;
}

/// Longer than any list in good rules. It bounds the memory that bad ones can take.
const LONGEST_LIST: u32 = 1024;

/// What to call a value in an error. It is only worked out if there is one.
type Name<'a> = &'a dyn Fn() -> String;

pub fn puzzle(value: &JsValue) -> Result<Puzzle, JsValue> {
    let puzzle = object(
        value,
        &|| "puzzle".into(),
        "an object with rules and givens",
    )?;
    let rules = rules(&puzzle.rules()?)?;
    let givens = puzzle.givens()?;
    // `instanceof` is the quicker test, and only an array of another realm needs the other.
    let is_plain = givens.is_instance_of::<Uint8Array>() && ArrayBuffer::is_view(&givens);
    if !(is_plain || checks::is_typed_array(&givens, "Uint8Array")?) {
        let wanted = "a Uint8Array (0 for a blank)";
        return Err(type_error("givens", wanted, &givens));
    }
    let givens: &Uint8Array = givens.unchecked_ref();
    let (length, wanted) = (givens.length() as usize, rules.cell_count());
    if length != wanted {
        return Err(refusal(RulesError::GivensLength { length, wanted }));
    }
    Puzzle::new(rules, givens.to_vec()).map_err(refusal)
}

fn rules(value: &JsValue) -> Result<Rules, JsValue> {
    let rules = object(value, &|| "rules".into(), "an object with a size")?;
    let mut spec = RulesSpec::of_size(whole(&rules.size()?, &|| "size".into())?);
    spec.diagonals = flag(&rules.diagonals()?, "diagonals")?;
    spec.windows = flag(&rules.windows()?, "windows")?;
    let regions = rules.regions()?;
    if !regions.is_undefined() {
        spec.regions = Some(list(&regions, &|| "regions".into(), |cell, region| {
            whole(region, &|| format!("the region of cell {cell}"))
        })?);
    }
    let cages = rules.cages()?;
    if !cages.is_undefined() {
        spec.cages = list(&cages, &|| "cages".into(), cage)?;
    }
    refuse_unknown_rules(value.unchecked_ref())?;
    Rules::new(&spec).map_err(refusal)
}

/// Passing over a misspelt or unsupported rule would solve another puzzle without a word.
fn refuse_unknown_rules(rules: &Object) -> Result<(), JsValue> {
    const KNOWN: [&str; 5] = ["size", "regions", "diagonals", "windows", "cages"];
    let is_known = |key: &JsValue| key.as_string().is_some_and(|key| KNOWN.contains(&&*key));
    match Object::keys(rules).iter().find(|key| !is_known(key)) {
        None => Ok(()),
        Some(key) => {
            let wanted = format!("one of {}", KNOWN.join(", "));
            Err(type_error("a field of rules", &wanted, &key))
        }
    }
}

fn cage(index: u32, value: &JsValue) -> Result<CageSpec, JsValue> {
    let cage = object(
        value,
        &|| format!("cage {index}"),
        "an object with a sum and cells",
    )?;
    Ok(CageSpec {
        sum: whole(&cage.sum()?, &|| format!("the sum of cage {index}"))?,
        cells: list(
            &cage.cells()?,
            &|| format!("the cells of cage {index}"),
            |_, cell| whole(cell, &|| format!("a cell of cage {index}")),
        )?,
    })
}

fn object<'a>(value: &'a JsValue, name: Name, wanted: &str) -> Result<&'a Fields, JsValue> {
    if value.is_object() && !Array::is_array(value) && !ArrayBuffer::is_view(value) {
        Ok(value.unchecked_ref())
    } else {
        Err(type_error(&name(), wanted, value))
    }
}

fn list<T>(
    value: &JsValue,
    name: Name,
    item: impl Fn(u32, &JsValue) -> Result<T, JsValue>,
) -> Result<Vec<T>, JsValue> {
    if !Array::is_array(value) {
        return Err(type_error(&name(), "an array", value));
    }
    let array: &Array = value.unchecked_ref();
    let length = array.length();
    if length > LONGEST_LIST {
        return Err(range_error(&format!(
            "{} cannot list {length} items",
            name()
        )));
    }
    let mut items = Vec::with_capacity(length as usize);
    for index in 0..length {
        items.push(item(index, &array.get(index))?);
    }
    Ok(items)
}

fn whole(value: &JsValue, name: Name) -> Result<usize, JsValue> {
    // These two calls cost half as much as `as_f64`, which writes its answer to memory.
    if Number::is_integer(value) {
        let number = value.unchecked_into_f64();
        if f64::from(number as u32) == number {
            return Ok(number as usize);
        }
    }
    match value.as_f64() {
        Some(_) => {
            let passed = describe(value);
            Err(range_error(&format!("{} cannot be {passed}", name())))
        }
        None => Err(type_error(&name(), "a number", value)),
    }
}

fn flag(value: &JsValue, name: &str) -> Result<bool, JsValue> {
    if value.is_undefined() {
        return Ok(false);
    }
    value
        .as_bool()
        .ok_or_else(|| type_error(name, "true or false", value))
}

/// A `RangeError` whose `fault` has the same facts as data, for a caller to word.
fn refusal(error: RulesError) -> JsValue {
    macro_rules! fault {
        ($($variant:ident $kind:literal { $($field:ident),* })*) => {
            match error {$(
                RulesError::$variant { $($field),* } => {
                    record(&[("kind", &$kind), $((stringify!($field), &$field as &dyn ToJs)),*])
                }
            )*}
        };
    }
    let fault = fault! {
        Size "size" { size }
        Windows "windows" { size }
        RegionsLength "regions-length" { length, wanted }
        RegionNumber "region-number" { cell, region, size }
        RegionSize "region-size" { region, cells, size }
        CageSize "cage-size" { cage, cells, size }
        CageCell "cage-cell" { cage, cell, last }
        CageOverlap "cage-overlap" { cage, cell, other }
        CageSum "cage-sum" { cage, sum, least, most }
        GivensLength "givens-length" { length, wanted }
        Given "given" { cell, value, size }
    };
    let thrown = range_error(&error.to_string());
    // Setting a field of a fresh error cannot fail.
    let _ = Reflect::set(&thrown, &"fault".into(), &fault);
    thrown
}
