//! Builds the plain objects and arrays that carry facts to JavaScript. They hold no wasm memory,
//! so nobody has to free them, and they survive `postMessage`.

use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::grid::{Cell, CellSet, Digit, Grid, House, HouseKind};
#[cfg(feature = "variants")]
use crate::logic::variants;

/// A value with a JavaScript form. `www/api/` declares the matching types.
pub trait ToJs {
    fn to_js(&self) -> JsValue;
}

/// An object with these fields, in this order.
pub fn record(fields: &[(&str, &dyn ToJs)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        // Setting a field of a fresh, plain object cannot fail.
        let _ = Reflect::set(&object, &JsValue::from_str(name), &value.to_js());
    }
    object.into()
}

pub fn list<T: ToJs>(items: impl IntoIterator<Item = T>) -> JsValue {
    let values = items.into_iter().map(|item| item.to_js());
    values.collect::<Array>().into()
}

macro_rules! already_convertible {
    ($($type:ty),*) => {$(
        impl ToJs for $type {
            fn to_js(&self) -> JsValue {
                JsValue::from(*self)
            }
        }
    )*};
}

already_convertible!(bool, u8, u32, usize, f64);

impl ToJs for JsValue {
    fn to_js(&self) -> JsValue {
        self.clone()
    }
}

impl ToJs for str {
    fn to_js(&self) -> JsValue {
        JsValue::from_str(self)
    }
}

impl<T: ToJs + ?Sized> ToJs for &T {
    fn to_js(&self) -> JsValue {
        T::to_js(self)
    }
}

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::UNDEFINED, T::to_js)
    }
}

impl<T: ToJs> ToJs for Vec<T> {
    fn to_js(&self) -> JsValue {
        list(self)
    }
}

/// Cells and digits are numbers, and a set of cells is a list. Variants have types of their own.
macro_rules! as_numbers {
    ($cell:ty, $digit:ty, $cells:ty) => {
        impl ToJs for $cell {
            fn to_js(&self) -> JsValue {
                self.index().into()
            }
        }

        impl ToJs for $digit {
            fn to_js(&self) -> JsValue {
                self.get().into()
            }
        }

        impl ToJs for $cells {
            fn to_js(&self) -> JsValue {
                list(*self)
            }
        }
    };
}

as_numbers!(Cell, Digit, CellSet);
#[cfg(feature = "variants")]
as_numbers!(variants::Cell, variants::Digit, variants::CellSet);

impl ToJs for Grid {
    fn to_js(&self) -> JsValue {
        Uint8Array::from(&self.as_bytes()[..]).into()
    }
}

impl ToJs for House {
    fn to_js(&self) -> JsValue {
        let kind = match self.kind() {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        };
        record(&[("kind", &kind), ("index", &self.number())])
    }
}
