//! The JavaScript form of what variants add to a step, as `www/api/variant-step.ts` declares it.

use wasm_bindgen::prelude::*;

use crate::logic::variants::{House, HouseKind, Tally, VariantEvidence};
use crate::wasm::reasoning::fields;
use crate::wasm::record::{ToJs, list, record};

impl ToJs for VariantEvidence {
    // One arm for each family shows at a glance that no field is left out.
    #[rustfmt::skip]
    fn to_js(&self) -> JsValue {
        use VariantEvidence::*;
        match self {
            Cage { cage, cells, sum, combinations, digit, house } => {
                let cage = &cage.number();
                fields!(cage, cells, sum, combinations, digit, house)
            }
            RuleOf45 { houses, total, cages, cage_sum, filled_inside, filled_outside, innies, outies, sum } => {
                let (cages, sum) = (&list(cages.iter().map(|cage| cage.number())), &(*sum as f64));
                fields!(
                    houses, total, cages, "cageSum": cage_sum, "filledInside": filled_inside,
                    "filledOutside": filled_outside, innies, outies, sum
                )
            }
            Leftovers { lines, regions, innies, outies } => fields!(lines, regions, innies, outies),
            CommonPeers { house, digit, cells } => fields!(house, digit, cells),
        }
    }
}

impl ToJs for Tally {
    fn to_js(&self) -> JsValue {
        let Tally { cells, sum } = self;
        fields!(cells, sum)
    }
}

impl ToJs for House {
    fn to_js(&self) -> JsValue {
        let kind = match self.kind() {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Diagonal => "diagonal",
            HouseKind::Window => "window",
            HouseKind::Box => "box",
            HouseKind::Region => "region",
            HouseKind::Cage => "cage",
        };
        record(&[("kind", &kind), ("index", &self.number())])
    }
}
