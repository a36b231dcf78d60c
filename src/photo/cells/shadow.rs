//! Takes the edge of a shadow out of a patch of dark ink, where it would pass for a stroke.

use super::patches::{INTERIOR, PATCH, Patch};
use crate::photo::statistics::nth_greatest;

/// Wider than any stroke.
const WINDOW: usize = 9;

/// The share of the light that one side of a cell must lack.
const DEEP: f32 = 0.15;

/// The patch as it would be if all of it were as well lit as its lightest part.
pub fn lifted(mut patch: Patch) -> Patch {
    let lighter = |a: f32, b: f32| if a > b { a } else { b };
    let darker = |a: f32, b: f32| if a < b { a } else { b };
    // A closing fills in what is dark and thin, and leaves a step as it is.
    let paper = spread(&spread(&patch, lighter), darker);

    // A highlight, unlike a shadow, is the same on opposite sides of the cell.
    let (first, last) = (INTERIOR.start, PATCH - 1);
    let opposites = |(x, y): (usize, usize)| (paper[y][x] - paper[last - y][last - x]).abs();
    let rim = INTERIOR.flat_map(|at| [(at, first), (first, at)]);
    let mut steps: Vec<f32> = rim.map(opposites).collect();
    let lightest = paper.as_flattened().iter().copied().fold(1.0, lighter);
    if nth_greatest(&mut steps, INTERIOR.len() / 3) > DEEP * lightest {
        for (value, light) in patch
            .as_flattened_mut()
            .iter_mut()
            .zip(paper.as_flattened())
        {
            *value *= lightest / (light + 1.0);
        }
    }
    patch
}

/// Each pixel becomes the one that `pick` prefers in the window around it.
fn spread(patch: &Patch, pick: impl Fn(f32, f32) -> f32) -> Patch {
    let down_and_transposed = |source: &Patch| {
        let mut result = [[0.0; PATCH]; PATCH];
        for y in 0..PATCH {
            let mut picked = source[y];
            for row in &source[y.saturating_sub(WINDOW / 2)..PATCH.min(y + WINDOW / 2 + 1)] {
                for (best, &value) in picked.iter_mut().zip(row) {
                    *best = pick(*best, value);
                }
            }
            for (row, value) in result.iter_mut().zip(picked) {
                row[y] = value;
            }
        }
        result
    };
    down_and_transposed(&down_and_transposed(patch))
}
