//! The way to the next digit, by only the steps that it depends on.
//!
//! The search goes forwards in layers. A layer is every single, or if there is none, the steps
//! that tie for easiest; so no technique is used while an easier one still has something to give.
//! Once a layer reaches a wanted digit, each way of reaching it is pruned: a `deduction` is
//! dropped whenever the others still hold without it. The lightest route that is left wins.
//!
//! Following a route's first step only does early what the layers would have done, so asking again
//! tends to give the rest of that route. It cannot go in circles, as every step removes a candidate.

mod deduction;
mod grounds;

use super::board::Board;
use super::position::Position;
use super::{Candidates, PuzzleError, Score, Step, ladder};
use crate::grid::{Cell, CellSet, Grid};
use deduction::Deduction;

/// The most steps in a layer that is not of singles.
const WIDEST_LAYER: usize = 32;

/// The bound on work. Layers above `COSTLY` follow every candidate through the grid, which takes
/// milliseconds. The others take microseconds, and each removes one of the 729 candidates.
const MOST_COSTLY_LAYERS: u32 = 40;
const COSTLY: Score = Score::from_tenths(74);

/// The steps that the next digit, or that of `cell`, depends on. The last places it.
///
/// Each step's candidates are those that the steps before it leave. `marks` are treated as by
/// [`hint`](super::hint), and the first step places a digit or eliminates one of them. There are
/// no steps if no wanted cell is blank, and just a trial if reasoning does not get there in time.
pub fn steps_to_digit(
    grid: &Grid,
    marks: Option<&Candidates>,
    cell: Option<Cell>,
) -> Result<Vec<Step>, PuzzleError> {
    let mut position = Position::new(grid)?;
    let marks = marks.unwrap_or(&Candidates::ALL);
    position.trust(marks);
    let wanted = cell.map_or(CellSet::ALL, CellSet::only) & position.candidates.cells();
    if wanted.is_empty() {
        return Ok(Vec::new());
    }
    let search = Search {
        solution: position.solution,
        start: position.candidates,
        wanted,
    };
    let mut steps = search.run().unwrap_or_else(|| search.trial());
    while steps.first().is_some_and(|step| !step.is_news_to(marks)) {
        steps.remove(0);
    }
    Ok(steps)
}

struct Search {
    solution: Grid,
    start: Candidates,
    wanted: CellSet,
}

impl Search {
    fn run(&self) -> Option<Vec<Step>> {
        // Playing `trail` from the start always gives `now`.
        let (mut trail, mut now) = (Vec::new(), self.start);
        let mut costly_layers = 0;
        while costly_layers < MOST_COSTLY_LAYERS {
            let mut layer = self.singles(&now, CellSet::ALL);
            if layer.is_empty() {
                let board = Board::new(self.solution, now);
                let steps = ladder::easiest_steps(&board, WIDEST_LAYER);
                costly_layers += u32::from(steps.first()?.score > COSTLY);
                layer.extend(steps.into_iter().map(Deduction::of));
            }
            if let Some(route) = self.lightest_route(&trail, &now, &layer) {
                return Some(route);
            }
            for deduction in layer {
                if deduction.play(&mut now) {
                    trail.push(deduction);
                }
            }
        }
        None
    }

    fn trial(&self) -> Vec<Step> {
        let board = Board::new(self.solution, self.start);
        Vec::from_iter(ladder::trial_among(&board, self.wanted))
    }

    #[inline(never)]
    fn singles(&self, now: &Candidates, cells: CellSet) -> Vec<Deduction> {
        let single = |cell| Deduction::single(now, cell, &self.solution);
        cells.iter().filter_map(single).collect()
    }

    /// Of those in which one member of `layer` places a wanted digit, or leaves it a single.
    fn lightest_route(
        &self,
        trail: &[Deduction],
        now: &Candidates,
        layer: &[Deduction],
    ) -> Option<Vec<Step>> {
        let mut lightest: Option<Vec<Step>> = None;
        let mut offer = |ending: &[&Deduction]| {
            let route = trail.iter().chain(ending.iter().copied()).collect();
            let steps = self.told(&self.pruned(route));
            if lightest
                .as_ref()
                .is_none_or(|best| weight(&steps) < weight(best))
            {
                lightest = Some(steps);
            }
        };
        for deduction in layer {
            if deduction
                .cell()
                .is_some_and(|cell| self.wanted.contains(cell))
            {
                offer(&[deduction]);
            } else {
                let mut next = *now;
                deduction.play(&mut next);
                for single in self.singles(&next, self.wanted) {
                    offer(&[deduction, &single]);
                }
            }
        }
        lightest
    }

    /// `route` with nothing to spare. Later deductions go first, as they have more behind them.
    #[inline(never)]
    fn pruned<'a>(&self, mut route: Vec<&'a Deduction>) -> Vec<&'a Deduction> {
        loop {
            let length = route.len();
            let mut before = vec![self.start; length];
            for index in 1..length {
                before[index] = before[index - 1];
                route[index - 1].play(&mut before[index]);
            }
            for index in (0..length - 1).rev() {
                let now = &mut before[index];
                if route[index + 1..].iter().all(|later| later.play(now)) {
                    route.remove(index);
                }
            }
            if route.len() == length {
                return route;
            }
        }
    }

    /// Each deduction as a step from the candidates that those before it leave.
    #[inline(never)]
    fn told(&self, route: &[&Deduction]) -> Vec<Step> {
        let (mut steps, mut now) = (Vec::new(), self.start);
        for deduction in route {
            steps.extend(deduction.step(&now, &self.solution));
            deduction.play(&mut now);
        }
        steps
    }
}

/// Squares make two easy steps lighter than one that scores as much as both.
fn weight(route: &[Step]) -> u32 {
    let square = |step: &Step| u32::from(step.score.tenths()).pow(2);
    route.iter().map(square).sum()
}
