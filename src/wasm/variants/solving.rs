//! Solving, counting and checking under any rules.

use std::ops::ControlFlow::{Break, Continue};

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::input;
use crate::general::{self, Options, Progress, Solver};
use crate::wasm::checks;
use crate::wasm::record::{list, record};

fn checked_limit(limit: &JsValue) -> Result<u32, JsValue> {
    checks::integer(limit, "limit", checks::LIMITS)
}

#[wasm_bindgen(js_name = solveVariant)]
pub fn solve(puzzle: &JsValue) -> Result<Option<Uint8Array>, JsValue> {
    let solution = general::solve(&input::puzzle(puzzle)?);
    Ok(solution.map(|solution| Uint8Array::from(&solution[..])))
}

#[wasm_bindgen(js_name = countVariantSolutions)]
pub fn count_solutions(puzzle: &JsValue, limit: &JsValue) -> Result<u32, JsValue> {
    Ok(general::count_solutions(
        &input::puzzle(puzzle)?,
        checked_limit(limit)?,
    ))
}

#[wasm_bindgen(js_name = variantConflicts, unchecked_return_type = "number[]")]
pub fn conflicts(puzzle: &JsValue) -> Result<JsValue, JsValue> {
    Ok(list(input::puzzle(puzzle)?.conflicts()))
}

#[wasm_bindgen(js_name = surveyVariant)]
pub fn survey(
    puzzle: &JsValue,
    limit: &JsValue,
    budget: &JsValue,
    on_progress: Option<Function>,
) -> Result<JsValue, JsValue> {
    let puzzle = input::puzzle(puzzle)?;
    let mut thrown = None;
    let mut report = |Progress {
                          guesses,
                          solutions,
                          done,
                      }| {
        if let Some(listener) = &on_progress {
            let guesses = guesses as f64;
            let progress = record(&[
                ("guesses", &guesses),
                ("solutions", &solutions),
                ("done", &done),
            ]);
            thrown = listener.call1(&JsValue::UNDEFINED, &progress).err();
        }
        if thrown.is_some() {
            Break(())
        } else {
            Continue(())
        }
    };
    let mut options = Options {
        limit: checked_limit(limit)?,
        progress: Some(&mut report),
        ..Options::default()
    };
    if !budget.is_undefined() {
        options.budget = checks::integer(budget, "budget", 0..=u32::MAX)?.into();
    }
    let survey = Solver::new(puzzle.rules()).survey(puzzle.givens(), options);
    if let Some(error) = thrown {
        return Err(error);
    }
    let solutions = survey
        .solutions
        .iter()
        .map(|solution| JsValue::from(Uint8Array::from(&solution[..])));
    Ok(record(&[
        ("count", &survey.count),
        ("finished", &survey.finished),
        ("solutions", &list(solutions)),
        ("guesses", &(survey.guesses as f64)),
    ]))
}
