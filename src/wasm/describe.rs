//! Names a JavaScript value for an error message, briefly and without running its `toString`.

use js_sys::{Array, ArrayBuffer, Function, JSON, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

/// Enough of a string to know it by.
const SHOWN_CHARACTERS: u32 = 24;

/// Such as `null`, `1.5`, `the string "53..7"`, `an array of length 9` or `an Int8Array`.
#[cfg_attr(feature = "tutor", wasm_bindgen)]
pub fn describe(value: &JsValue) -> String {
    if let Some(text) = value.dyn_ref() {
        return format!("the string {}", quote(text));
    }
    if Array::is_array(value) {
        let length = value.unchecked_ref::<Array>().length();
        return format!("an array of length {length}");
    }
    if value.is_object() {
        return with_article(class_of(value).as_deref().unwrap_or("object"));
    }
    let kind = value.js_typeof().as_string().unwrap_or_default();
    match kind.as_str() {
        "bigint" | "function" | "symbol" => with_article(&kind),
        // JavaScript prints the rest: Rust's float formatting would add 10 KB to the wasm.
        _ => JsString::from("").concat(value).into(),
    }
}

/// The start of `text`, in quotes and with escapes.
pub fn quote(text: &JsString) -> String {
    let mut shown = text.slice(0, SHOWN_CHARACTERS);
    if text.length() > SHOWN_CHARACTERS {
        shown = shown.concat(&"…".into());
    }
    JSON::stringify(&shown).map_or(String::new(), String::from)
}

/// The `Date` of `[object Date]`, for an object of any realm.
fn class_of(object: &JsValue) -> Option<String> {
    let to_string = Reflect::get(&Object::new(), &"toString".into()).ok()?;
    let label = to_string.unchecked_ref::<Function>().call0(object).ok()?;
    let label = label.as_string()?;
    let class = label.strip_prefix("[object ")?.strip_suffix(']')?;
    // An object may pose as a typed array, and "must be a Uint8Array, but is one" would not help.
    let is_posing = class.ends_with("Array") && !ArrayBuffer::is_view(object);
    (class != "Object" && !is_posing).then(|| class.into())
}

fn with_article(noun: &str) -> String {
    let article = match noun.as_bytes() {
        [b'A' | b'E' | b'I' | b'O' | b'o', ..] => "an",
        _ => "a",
    };
    format!("{article} {noun}")
}
