//! The generator on the portable back end. `tests/logic/generate.test.ts` pins the same puzzles.
#![cfg(feature = "tutor")]

use ninefold::count_solutions;
use ninefold::generate::{Symmetry, generate, generate_beginner};
use ninefold::logic::{Level, rate};

#[test]
fn a_seed_gives_the_same_puzzle_as_in_wasm() {
    for line in include_str!("fixtures/logic/seeds.txt").lines() {
        let columns: Vec<&str> = line.split(' ').collect();
        let level = Level::ALL
            .into_iter()
            .find(|level| level.name() == columns[1]);
        let symmetry = Symmetry::ALL
            .into_iter()
            .find(|each| each.name() == columns[2]);
        let (seed, symmetry) = (columns[3].parse().unwrap(), symmetry.unwrap());
        let puzzle = match columns[1] {
            "beginner" => generate_beginner(seed, symmetry),
            _ => generate(level.unwrap(), seed, symmetry),
        };
        assert_eq!(puzzle.unwrap().to_string(), columns[0], "{line}");
    }
}

#[test]
fn every_level_and_symmetry_gives_a_proper_puzzle_of_that_level() {
    for level in Level::ALL {
        for symmetry in Symmetry::ALL {
            for seed in 100..105 {
                let puzzle = generate(level, seed, symmetry).unwrap();
                assert_eq!(count_solutions(&puzzle, 2), 1, "{puzzle}");
                assert_eq!(rate(&puzzle).unwrap().level, level, "{puzzle}");
            }
        }
    }
}
