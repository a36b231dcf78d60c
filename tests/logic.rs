//! Hints and ratings through the public functions, with overflow checks on. `tests/logic/` checks
//! the evidence of each step, in the wasm that ships.
#![cfg(feature = "tutor")]

use ninefold::generate::{Symmetry, generate};
use ninefold::logic::{Candidates, Level, PuzzleError, Step, explain, hint, rate, steps_to_digit};
use ninefold::{Cell, DigitSet, Grid, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn is_sound(step: &Step, solution: &Grid) -> bool {
    step.placement
        .is_none_or(|placed| solution.get(placed.cell) == Some(placed.digit))
        && step
            .eliminations
            .iter()
            .all(|gone| solution.get(gone.cell) != Some(gone.digit))
}

#[test]
fn improper_grids_are_refused_with_their_reason() {
    let clashing: Grid = format!("{:.<81}", "11").parse().unwrap();
    for (grid, error) in [
        (clashing, PuzzleError::NoSolution),
        (Grid::EMPTY, PuzzleError::SeveralSolutions),
    ] {
        assert_eq!(hint(&grid, None), Err(error));
        assert_eq!(explain(&grid), Err(error));
        assert_eq!(rate(&grid), Err(error));
    }
}

#[test]
fn explanations_are_sound_and_reach_the_solution() {
    for line in include_str!("fixtures/logic/positions.txt").lines() {
        let mut grid: Grid = line[..81].parse().unwrap();
        let solution = solve(&grid).unwrap();
        for step in explain(&grid).unwrap() {
            assert!(is_sound(&step, &solution), "{line}: {step:?}");
            if let Some(placed) = step.placement {
                grid.set(placed.cell, Some(placed.digit));
            }
        }
        assert_eq!(grid, solution);
    }
}

#[test]
fn the_steps_to_any_cell_are_sound_and_fill_it() {
    for line in include_str!("fixtures/logic/positions.txt").lines() {
        let grid: Grid = line[..81].parse().unwrap();
        let solution = solve(&grid).unwrap();
        for cell in Cell::all().step_by(7) {
            let steps = steps_to_digit(&grid, None, Some(cell)).unwrap();
            assert!(steps.iter().all(|step| is_sound(step, &solution)), "{line}");
            let filled = steps.last().map(|step| step.placement.unwrap().cell);
            assert_eq!(filled, grid.get(cell).is_none().then_some(cell), "{line}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_marks_give_a_sound_step_that_makes_progress(
        seed: u32,
        masks in prop::collection::vec(prop_oneof![9 => Just(511u16), 1 => 0..512u16], 81),
    ) {
        let mut grid = generate(Level::Expert, seed, Symmetry::None).unwrap();
        let solution = solve(&grid).unwrap();
        let mut marks = Candidates::EMPTY;
        for (cell, mask) in Cell::all().zip(masks) {
            marks[cell] = DigitSet::from_bits(mask);
        }
        while let Some(step) = hint(&grid, Some(&marks)).unwrap() {
            prop_assert!(is_sound(&step, &solution));
            let before = (grid, marks);
            if let Some(placed) = step.placement {
                grid.set(placed.cell, Some(placed.digit));
            }
            Cell::all().for_each(|cell| marks[cell] -= step.eliminations[cell]);
            prop_assert_ne!((grid, marks), before);
        }
        prop_assert_eq!(grid, solution);
    }
}
