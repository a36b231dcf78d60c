//! Skyscraper, Kite and Turbot Fish. Two houses each need a digit, and at most one can have it
//! inside a third house, the bridge. So it is in one of their places outside the bridge, and
//! leaves every cell that sees all of those.

use super::best::{Best, Cost};
use super::board::Board;
use super::ladder::Rung;
use super::terms::{CellSet, Digit, DigitSet, House, HouseKind};
use super::{Evidence, Side, Technique};

pub fn find(board: &Board, rung: Rung, best: &mut Best) {
    let mut sides: Vec<(Side, CellSet)> = Vec::new();
    for digit in board.layout.digits() {
        for bridge in board.layout.houses() {
            sides.clear();
            for house in board.layout.houses() {
                let Some((side, seeing)) = side(board, digit, house, bridge) else {
                    continue;
                };
                for &(other, seeing_other) in &sides {
                    let targets = seeing & seeing_other;
                    if !targets.is_empty() {
                        offer(board, rung, digit, bridge, [other, side], targets, best);
                    }
                }
                sides.push((side, seeing));
            }
        }
    }
}

/// `house` as a side, if it has places both in and out of `bridge`, with the places that see all
/// the outer ones.
fn side(board: &Board, digit: Digit, house: House, bridge: House) -> Option<(Side, CellSet)> {
    let places = board.places_in(house, digit);
    let (inner, outer) = (places & bridge.cells(), places - bridge.cells());
    if inner.is_empty() || outer.is_empty() {
        return None;
    }
    let seeing = board.places_seeing(outer, digit) - places;
    Some((
        Side {
            house,
            inner,
            outer,
        },
        seeing,
    ))
}

#[inline(never)]
fn offer(
    board: &Board,
    rung: Rung,
    digit: Digit,
    bridge: House,
    sides: [Side; 2],
    targets: CellSet,
    best: &mut Best,
) {
    let [first, second] = sides.map(|side| side.inner | side.outer);
    let (technique, extra) = name(
        sides[0].house,
        sides[1].house,
        bridge,
        (first | second).len(),
    );
    let cost = Cost::flat(rung.tenths + extra);
    // A place that both houses share could serve them both from inside the bridge.
    if (first & second).is_empty() && best.wants(cost) {
        best.keep(
            board,
            technique,
            cost,
            Evidence::Turbot {
                digit,
                bridge,
                sides,
            },
        )
        .show(first | second, DigitSet::only(digit))
        .eliminate(targets, DigitSet::only(digit));
    }
}

/// The name of a shape, and how many tenths it scores above a Skyscraper.
fn name(first: House, second: House, bridge: House, places: usize) -> (Technique, u8) {
    use HouseKind::{Box, Column, Row};
    match (first.kind(), second.kind(), bridge.kind()) {
        _ if places > 4 => (Technique::GroupedTurbotFish, 3),
        (Row, Row, Column) | (Column, Column, Row) => (Technique::Skyscraper, 0),
        (Row, Column, Box) => (Technique::Kite, 1),
        _ => (Technique::TurbotFish, 2),
    }
}
