//! Looks for the likeliest reading of the print that is a proper puzzle.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::{Cell, Digit, Grid};
use crate::photo::cells::Belief;
use crate::photo::statistics::{best, index_of_greatest};
use crate::solver::survey;

/// The most that all changes together may cost, in nats: a reading 400 times less likely than the
/// plain one. A digit that is clearly there costs more, so a misprint stays as it is printed.
const BUDGET: f32 = 6.0;
const MOST_TRIES: usize = 300;

#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    digit: Option<Digit>,
    cost: f32,
}

/// The probability that a cell has no given, then that it has each.
fn as_given(belief: &Belief) -> [f32; 10] {
    let mut chances = belief.values.map(|chance| chance * (1.0 - belief.pen));
    chances[0] = belief.values[0] + belief.written();
    chances
}

/// The givens, going by looks alone.
pub fn as_seen(beliefs: &[Belief; 81]) -> Grid {
    Cell::all().fold(Grid::EMPTY, |grid, cell| {
        let value = index_of_greatest(as_given(&beliefs[cell.index()]));
        grid.with(cell, Digit::new(value as u8))
    })
}

/// Givens with exactly one solution, and that solution.
pub fn proper(beliefs: &[Belief; 81], seen: &Grid) -> Option<(Grid, Grid)> {
    let changes = affordable_changes(beliefs, seen);
    // Sets of indices into `changes`, cheapest first. Each set leads to two others, by adding the
    // next change or by swapping its last for that, which reaches every set once.
    let mut queue = BinaryHeap::from([Reverse((0, Vec::<usize>::new()))]);
    for _ in 0..MOST_TRIES {
        let Reverse((_, chosen)) = queue.pop()?;
        let apply =
            |grid: Grid, &index: &usize| grid.with(changes[index].cell, changes[index].digit);
        let givens = chosen.iter().fold(*seen, apply);
        if let Some(solution) = only_solution(&givens) {
            return Some((givens, solution));
        }
        let next = chosen.last().map_or(0, |last| last + 1);
        if next < changes.len() {
            for kept in chosen.len().saturating_sub(1)..=chosen.len() {
                let set = [&chosen[..kept], &[next]].concat();
                let cost: f32 = set.iter().map(|&index| changes[index].cost).sum();
                if cost <= BUDGET {
                    queue.push(Reverse(((cost * 1000.0) as u32, set)));
                }
            }
        }
    }
    None
}

fn affordable_changes(beliefs: &[Belief; 81], seen: &Grid) -> Vec<Change> {
    let mut changes = Vec::new();
    for cell in Cell::all() {
        let chances = as_given(&beliefs[cell.index()]);
        let plain = usize::from(seen.as_bytes()[cell.index()]);
        for value in (0..10).filter(|&value| value != plain) {
            let cost = (chances[plain] / chances[value]).ln();
            if cost <= BUDGET {
                let digit = Digit::new(value as u8);
                changes.push(Change { cell, digit, cost });
            }
        }
    }
    best(&changes, MOST_TRIES, |change| -change.cost)
}

fn only_solution(givens: &Grid) -> Option<Grid> {
    if givens.givens().count() < 17 {
        return None;
    }
    let found = survey(givens, 2);
    found.first.filter(|_| found.count == 1)
}
