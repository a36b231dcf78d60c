//! Each pattern alone on an otherwise open board, with conclusions worked out from its definition.
//!
//! A cell is written as its row and column. `12@34,56` is the digits 1 and 2 in cells 34 and 56.
//! In a set-up, that leaves those cells no other digit; `r3:12@34,36` instead leaves the digits no
//! other place in row 3 (or column `c3`, or box `b3`).

use super::reasoning::board::Board;
use super::reasoning::ladder::easiest_step;
use super::terms::Layout;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, House};
use crate::logic::{Candidates, Score, Step};

/// Technique, score in tenths, set-up, eliminations and placement.
#[rustfmt::skip]
const CASES: &[(&str, u8, &str, &str, &str)] = &[
    ("hidden-single", 12, "b1:5@22", "", "5@22"),
    ("hidden-single", 15, "r1:5@14", "", "5@14"),
    ("pointing", 17, "b1:5@11,12 b2:5@14,25", "5@14", "5@25"),
    ("pointing", 17, "r1:5@11,12 r2:5@21,25", "5@34,35,36", "5@25"),
    ("hidden-pair", 20, "r1:12@11,15 r1:3@11,19", "3@11", "3@19"),
    ("naked-single", 23, "7@55", "", "7@55"),
    ("hidden-triple", 25, "r1:123@11,14,17 r1:4@11,19", "4@11", "4@19"),
    ("pointing", 26, "b1:5@11,12", "5@14,15,16,17,18,19", ""),
    ("claiming", 28, "r1:5@11,12", "5@21,22,23,31,32,33", ""),
    ("naked-pair", 30, "12@11,15", "12@12,13,14,16,17,18,19", ""),
    ("x-wing", 32, "r1:5@12,16 r5:5@52,56", "5@22,32,42,62,72,82,92,26,36,46,66,76,86,96", ""),
    ("hidden-pair", 34, "r1:12@11,15", "3456789@11,15", ""),
    ("naked-triple", 36, "12@11 23@14 13@17", "123@12,13,15,16,18,19", ""),
    ("swordfish", 38, "r1:5@11,14 r4:5@44,47 r7:5@71,77",
        "5@21,31,51,61,81,91,24,34,54,64,84,94,27,37,57,67,87,97", ""),
    ("hidden-triple", 40, "r1:1@11,14 r1:2@14,17 r1:3@11,17", "456789@11,14,17", ""),
    ("skyscraper", 40, "r1:5@11,15 r5:5@51,56", "5@26,36,45,65", ""),
    ("kite", 41, "r1:5@12,17 c1:5@21,71", "5@77", ""),
    ("turbot-fish", 42, "r1:5@11,17 b4:5@41,52", "5@57", ""),
    ("xy-wing", 42, "12@11 13@15 23@51", "3@55", ""),
    ("grouped-turbot-fish", 43, "r1:5@11,17 b4:5@41,61,52,53", "5@57", ""),
    ("xyz-wing", 44, "123@11 13@15 23@22", "3@12,13", ""),
    ("w-wing", 44, "12@11,55 r9:1@91,95", "2@15,51", ""),
    ("unique-rectangle", 45, "12@11,12,41", "12@42", ""),
    ("unique-rectangle", 45, "12@11,12 123@41,42", "3@43,44,45,46,47,48,49,51,52,53,61,62,63", ""),
    ("unique-rectangle", 45, "12@11,12 r4:1@41,42", "2@41,42", ""),
    ("unique-rectangle", 46, "12@11,12 123@41 124@42 34@47", "34@43,44,45,46,48,49", ""),
    ("unique-loop", 46, "12@11,12,41,43,72", "12@73", ""),
    ("naked-quad", 50, "12@11 23@14 34@17 14@18", "1234@12,13,15,16,19", ""),
    ("jellyfish", 52, "r1:5@11,12,14,17 r2:5@21,22,24,27 r4:5@41,42,44,47 r7:5@71,72,74,77",
        "5@31,51,61,81,91,32,52,62,82,92,34,54,64,84,94,37,57,67,87,97", ""),
    ("hidden-quad", 54, "r1:1@11,14 r1:2@12,14 r1:3@12,17 r1:4@11,17", "56789@11,12,14,17", ""),
    ("wxyz-wing", 55, "1234@11 24@14 34@17 14@22", "4@12,13", ""),
    ("wxyz-wing", 56, "123@11 24@14 34@17 14@22", "4@12,13", ""),
    ("wxyz-wing", 55, "12@11 23@14 34@17 14@22", "4@12,13,27,28,29", ""),
    ("vwxyz-wing", 63, "12@11 23@14 34@15 45@17 15@22", "5@12,13,27,28,29", ""),
    ("vwxyz-wing", 64, "123@11 24@14 35@15 45@17 15@22", "5@12,13", ""),
    ("vwxyz-wing", 63, "1234@11 25@14 35@15 45@17 15@22", "5@12,13", ""),
    ("vwxyz-wing", 62, "12345@11 25@14 35@15 45@17 15@22", "5@12,13", ""),
    ("xy-chain", 66, "12@11 23@15 34@55 14@51",
        "2@12,13,14,16,17,18,19 3@25,35,45,65,75,85,95 4@52,53,54,56,57,58,59 1@21,31,41,61,71,81,91", ""),
    ("x-chain", 67, "r1:5@11,15 r5:5@55,59 r9:5@92,99", "5@22,32,71,81", ""),
    ("xy-chain", 72, "12@11 23@15 34@55 14@59", "1@19,51", ""),
    ("alternating-chain", 72, "12@11 r5:2@51,55 c5:3@55,95 13@99", "1@19,91", ""),
    ("cell-forcing-chain", 83, "123@55 14@51 24@15 35@25 45@22", "4@11", ""),
];

fn block(text: &str) -> (CellSet, DigitSet) {
    let (digits, cells) = text.split_once('@').unwrap();
    let cell = |name: &str| {
        let number: usize = name.parse().unwrap();
        Cell::new((number / 10 - 1) * 9 + number % 10 - 1).unwrap()
    };
    let digits = digits.bytes().map(|byte| Digit::new(byte - b'0').unwrap());
    (cells.split(',').map(cell).collect(), digits.collect())
}

fn candidates(text: &str) -> Candidates {
    let mut set = Candidates::EMPTY;
    for (cells, digits) in text.split_whitespace().map(block) {
        set.add_from(&Candidates::ALL, cells, digits);
    }
    set
}

fn set_up(text: &str) -> Candidates {
    let mut open = Candidates::ALL;
    for clause in text.split_whitespace() {
        let (cells, kept) = match clause.split_once(':') {
            None => block(clause),
            Some((name, places)) => {
                let kind = "rcb".find(&name[..1]).unwrap();
                let number: usize = name[1..].parse().unwrap();
                let house = House::all().nth(kind * 9 + number - 1).unwrap();
                let (places, digits) = block(places);
                (house.cells() - places, !digits)
            }
        };
        cells.iter().for_each(|cell| open[cell] &= kept);
    }
    open
}

/// The first step of at least `tenths`. Easier ones, such as the pairs in a rectangle, are applied.
fn first_step_from(tenths: u8, mut open: Candidates) -> Option<Step> {
    loop {
        let step = easiest_step(&Board::new(&Layout, Grid::EMPTY, open), Score::TRIAL)?;
        if step.score.tenths() >= tenths || step.placement.is_some() {
            return Some(step);
        }
        Cell::all().for_each(|cell| open[cell] -= step.eliminations[cell]);
    }
}

#[test]
fn each_pattern_gives_its_name_score_and_conclusions() {
    for &(name, tenths, text, eliminations, placement) in CASES {
        let step = first_step_from(tenths, set_up(text)).expect(text);
        assert_eq!(
            (step.technique.name(), step.score.tenths()),
            (name, tenths),
            "{text}"
        );
        assert_eq!(step.eliminations, candidates(eliminations), "{text}");
        assert_eq!(
            step.placement,
            candidates(placement).iter().next(),
            "{text}"
        );
    }
}

#[test]
fn a_rectangle_across_four_boxes_is_not_deadly() {
    assert_eq!(first_step_from(31, set_up("12@11,14,41")), None);
}

#[test]
fn the_shorter_of_two_chains_with_one_score_comes_first() {
    let five_cells = "67@22 78@25 89@55 39@58 36@88";
    let six_cells = "12@11 23@14 34@44 45@47 57@77 17@73";
    let alone = |text| first_step_from(0, set_up(text)).map(|step| step.score.tenths());
    assert_eq!([alone(five_cells), alone(six_cells)], [Some(73); 2]);
    let step = first_step_from(0, set_up(&format!("{six_cells} {five_cells}"))).unwrap();
    assert_eq!(step.eliminations, candidates("6@28,82"));
}
