//! Solving as a person does: one ladder of techniques serves hints, ratings and the generator.
//!
//! ```
//! use ninefold::Grid;
//! use ninefold::logic::{Level, hint, rate};
//!
//! let puzzle: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let step = hint(&puzzle, None)?.expect("the grid has blanks");
//! assert_eq!(step.technique.name(), "hidden-single");
//! assert_eq!(rate(&puzzle)?.level, Level::Easy);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `position` holds a puzzle's progress. For each step it turns the puzzle to a standard
//! `orientation` and indexes it as a `board`; the `ladder` then tries the `techniques` in order,
//! and `best` keeps the easiest step that they offer. A `route` picks out
//! the steps that one digit needs.
//!
//! Every technique relies on two invariants, which `position` keeps: the grid has exactly one
//! solution, and each blank's candidates include its digit in that solution.

mod best;
mod board;
mod candidates;
#[cfg(test)]
mod cases;
mod ladder;
mod orientation;
mod position;
mod rating;
mod route;
mod scramble;
mod step;
mod technique;
mod techniques;

pub use candidates::{Candidate, Candidates};
pub use position::PuzzleError;
pub(crate) use rating::has_level;
pub use rating::{Level, Rating, Score, rate};
// For the page alone, and no part of the promised interface.
#[doc(hidden)]
pub use route::steps_to_digit;
pub(crate) use scramble::scramble;
pub use step::{Branch, Claim, Escape, Evidence, Link, Reason, Side, Step};
pub use technique::Technique;

use crate::grid::Grid;
use position::Position;

/// The easiest next step, or `None` if `grid` is full.
///
/// `marks` are the candidates still thought possible; without them, all legal ones are. Illegal
/// marks are ignored, and a cell whose marks lack its true digit gets its legal candidates back,
/// so no marks can lead to a false step. The step places a digit or eliminates one of `marks`.
pub fn hint(grid: &Grid, marks: Option<&Candidates>) -> Result<Option<Step>, PuzzleError> {
    let mut position = Position::new(grid)?;
    let marks = marks.unwrap_or(&Candidates::ALL);
    position.trust(marks);
    // A step that only strikes out, in a repaired cell, what the marks already lack is no news.
    while let Some(step) = position.advance(Score::TRIAL) {
        if step.is_news_to(marks) {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// Every step from `grid` to its solution, each the easiest at its turn.
pub fn explain(grid: &Grid) -> Result<Vec<Step>, PuzzleError> {
    let mut position = Position::new(grid)?;
    let mut steps = Vec::new();
    while let Some(step) = position.advance(Score::TRIAL) {
        steps.push(step);
    }
    Ok(steps)
}
