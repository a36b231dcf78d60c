//! The native build, through the public functions. `tests/core/` does the same for the wasm.

use std::thread;

use ninefold::solver::survey;
use ninefold::{Grid, count_solutions, solve, textbook};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A grid, its number of solutions up to 2, and the guesses it takes to count them.
const GUESSES: &str = include_str!("fixtures/puzzles/guesses.txt");

const FIXTURES: [&str; 4] = [
    GUESSES,
    include_str!("fixtures/puzzles/named.txt"),
    include_str!("fixtures/puzzles/reported.txt"),
    include_str!("fixtures/puzzles/sparse-traps.txt"),
];

/// Each fixture, with its number of solutions up to 2.
fn fixtures() -> Vec<(Grid, u32)> {
    let lines = FIXTURES.iter().flat_map(|file| file.lines());
    lines
        .map(|line| (line[..81].parse().unwrap(), line[82..83].parse().unwrap()))
        .collect()
}

fn are_peers(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
}

/// The rules, written apart from the crate.
fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    let (solution, puzzle) = (solution.as_bytes(), puzzle.as_bytes());
    (0..81).all(|a| {
        (1..=9).contains(&solution[a])
            && [0, solution[a]].contains(&puzzle[a])
            && (0..a).all(|b| !are_peers(a, b) || solution[a] != solution[b])
    })
}

/// A change to a grid that keeps its number of solutions.
#[derive(Clone, Debug)]
struct Symmetry {
    rows: Vec<usize>,
    columns: Vec<usize>,
    digits: Vec<u8>,
    transposed: bool,
}

impl Symmetry {
    fn apply(&self, grid: &Grid) -> Grid {
        let bytes: [u8; 81] = std::array::from_fn(|cell| {
            let (row, column) = (self.rows[cell / 9], self.columns[cell % 9]);
            let source = [row * 9 + column, column * 9 + row][usize::from(self.transposed)];
            match grid.as_bytes()[source] {
                0 => 0,
                digit => self.digits[usize::from(digit) - 1],
            }
        });
        bytes.try_into().unwrap()
    }
}

fn symmetries() -> impl Strategy<Value = Symmetry> {
    let three = || Just(vec![0, 1, 2]).prop_shuffle();
    let lines = || {
        (three(), [three(), three(), three()]).prop_map(|(outer, inner)| {
            Vec::from_iter((0..9).map(|line| outer[line / 3] * 3 + inner[line / 3][line % 3]))
        })
    };
    let digits = Just(Vec::from_iter(1..=9)).prop_shuffle();
    (lines(), lines(), digits, any::<bool>()).prop_map(|(rows, columns, digits, transposed)| {
        Symmetry {
            rows,
            columns,
            digits,
            transposed,
        }
    })
}

/// Part of a solved grid, with up to two cells overwritten.
fn puzzles() -> impl Strategy<Value = Grid> {
    let cells = proptest::sample::subsequence(Vec::from_iter(0..81), 28..=81);
    let typos = proptest::collection::vec((0..81usize, 1..=9u8), 0..=2);
    (symmetries(), cells, typos).prop_map(|(symmetry, cells, typos)| {
        let solved = symmetry.apply(&solve(&Grid::EMPTY).unwrap());
        let mut bytes = [0; 81];
        let givens = cells
            .into_iter()
            .map(|cell| (cell, solved.as_bytes()[cell]));
        for (cell, digit) in givens.chain(typos) {
            bytes[cell] = digit;
        }
        bytes.try_into().unwrap()
    })
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn agrees_with_the_textbook_solver(puzzle in puzzles()) {
        let mut expected = puzzle;
        let solvable = textbook::solve(&mut expected);
        let found = survey(&puzzle, 2);
        prop_assert_eq!(found.first, solve(&puzzle));
        prop_assert_eq!(found.count > 0, solvable);
        prop_assert!(found.first.iter().chain(&found.second).all(|grid| solves(grid, &puzzle)));
        match found.count {
            0 => prop_assert_eq!(found.first, None),
            1 => prop_assert_eq!((found.first, found.second), (Some(expected), None)),
            _ => prop_assert!(found.second.is_some() && found.second != found.first),
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn no_symmetry_of_a_fixture_stalls(symmetry in symmetries()) {
        for (grid, count) in fixtures() {
            let puzzle = symmetry.apply(&grid);
            let found = survey(&puzzle, 2);
            prop_assert_eq!(found.count, count);
            prop_assert!(found.first.is_none_or(|solution| solves(&solution, &puzzle)));
            prop_assert!(found.guesses < 1500, "{} guesses for {}", found.guesses, puzzle);
        }
    }
}

#[test]
fn two_equal_givens_clash_only_if_they_are_peers() {
    for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let mut bytes = [0; 81];
        let digit = ((a + b) % 9 + 1) as u8;
        (bytes[a], bytes[b]) = (digit, digit);
        let solution = solve(&bytes.try_into().unwrap());
        assert_eq!(solution.is_none(), are_peers(a, b), "cells {a} and {b}");
    }
}

/// The wasm is held to the same file. A change to the search may change it, for both alike.
#[test]
fn takes_the_same_steps_as_the_simd_back_end() {
    for line in GUESSES.lines() {
        let grid = line[..81].parse().unwrap();
        let found = survey(&grid, 2);
        assert_eq!(format!("{grid} {} {}", found.count, found.guesses), line);
    }
}

#[test]
fn counting_stops_at_the_limit() {
    for limit in [0, 1, 2, 3, 10_000] {
        assert_eq!(count_solutions(&Grid::EMPTY, limit), limit);
    }
}

#[test]
fn the_work_of_counting_follows_the_count() {
    for (grid, _) in fixtures() {
        let found = survey(&grid, 20_000);
        let allowed = 1500 + 3 * u64::from(found.count);
        assert!(found.guesses < allowed, "{found:?} for {grid}");
    }
}

#[test]
fn a_quarter_of_the_wasm_stack_is_enough() {
    let count_all = || {
        fixtures()
            .iter()
            .all(|(grid, count)| count_solutions(grid, 2) == *count)
    };
    let small = thread::Builder::new().stack_size(256 << 10);
    assert!(small.spawn(count_all).unwrap().join().unwrap());
}
