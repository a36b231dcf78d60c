//! What the public functions seldom reach: restarts, and the back end that was not chosen.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::layout::Position;
use super::vector::{Baseline, on_best_backend};
use super::{PATIENCE, Survey, survey_on};
use crate::grid::{Cell, Digit, Grid, conflicts};
use crate::textbook;

const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// On the best back end, which must find what the portable one does, in as many guesses.
fn survey(grid: &Grid, limit: u32, patience: u32) -> Survey {
    let found = on_best_backend!(|backend| survey_on(backend, grid, limit, patience));
    assert_eq!(found, survey_on(Baseline, grid, limit, patience), "{grid}");
    found
}

/// Counts by asking the textbook solver which digits of the first blank lead anywhere.
fn textbook_count(grid: Grid, limit: u32) -> u32 {
    if limit == 0 || !textbook::solve(&mut { grid }) {
        return 0;
    }
    let Some(cell) = Cell::all().find(|&cell| grid.get(cell).is_none()) else {
        return 1;
    };
    Digit::all().fold(0, |count, digit| {
        count + textbook_count(grid.with(cell, Some(digit)), limit - count)
    })
}

fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    let keeps = |(cell, digit)| solution.get(cell) == Some(digit);
    solution.givens().count() == 81 && conflicts(solution).is_empty() && puzzle.givens().all(keeps)
}

/// Part of a solved grid, with one cell that may be wrong.
fn puzzles() -> impl Strategy<Value = Grid> {
    let cells = proptest::sample::subsequence(Cell::all().collect::<Vec<_>>(), 26..36);
    (cells, 0..81usize, 0..=9u8).prop_map(|(cells, changed, value)| {
        let solved: Grid = SOLVED.parse().unwrap();
        let copy = |grid: Grid, cell| grid.with(cell, solved.get(cell));
        let grid = cells.into_iter().fold(Grid::EMPTY, copy);
        grid.with(Cell::from_index(changed), Digit::new(value))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_patience_gives_the_textbook_count(grid in puzzles(), limit in 1..60u32) {
        let expected = textbook_count(grid, limit);
        for patience in [0, 1, 2, 5, PATIENCE] {
            let found = survey(&grid, limit, patience);
            prop_assert_eq!(found.count, expected);
            let kept: Vec<Grid> = found.first.into_iter().chain(found.second).collect();
            prop_assert_eq!(kept.len() as u32, expected.min(2));
            prop_assert!(kept.iter().all(|solution| solves(solution, &grid)));
            prop_assert!(expected < 2 || found.first != found.second);
            prop_assert_eq!(found.first, survey(&grid, 1, patience).first);
        }
    }

    #[test]
    fn restarts_count_every_solution_once(grid in puzzles(), patience in 0..4u32) {
        prop_assert_eq!(survey(&grid, 3000, patience).count, survey(&grid, 3000, u32::MAX).count);
    }
}

#[test]
fn running_out_of_patience_at_any_point_keeps_the_answer() {
    let puzzle: Grid = INKALA.parse().unwrap();
    let mut solution = puzzle;
    assert!(textbook::solve(&mut solution));
    let unaided = survey(&puzzle, 2, u32::MAX).guesses;
    for patience in 0..unaided as u32 {
        let found = survey(&puzzle, 2, patience);
        assert_eq!((found.count, found.first), (1, Some(solution)));
    }
    assert_ne!(survey(&puzzle, 2, 0).guesses, unaided);
}

#[test]
fn the_back_ends_agree_on_every_fixture_with_any_given_left_out() {
    let fixtures = [
        include_str!("../../tests/fixtures/puzzles/guesses.txt"),
        include_str!("../../tests/fixtures/puzzles/named.txt"),
    ];
    for line in fixtures.iter().flat_map(|file| file.lines()) {
        let grid: Grid = line[..81].parse().unwrap();
        let count = survey(&grid, 2, PATIENCE).count;
        for (cell, _) in grid.givens() {
            assert!(survey(&grid.with(cell, None), 2, PATIENCE).count >= count);
        }
    }
}

#[test]
fn a_position_names_its_cell() {
    assert!(Cell::all().all(|cell| Position::of(cell).cell() == cell));
}
