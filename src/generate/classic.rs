//! Classic puzzles: fill a grid at random, take digits out while the solution stays unique, and
//! keep the result if it rates at the level asked.

use super::random::Random;
use crate::grid::{Cell, Digit, Grid};
use crate::logic::{Level, has_level};
use crate::solver::count_solutions;

/// The symmetry of a puzzle's pattern of givens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// The same after a turn of 180°, as in newspapers.
    #[default]
    Rotational,
    /// The same with left and right swapped.
    Mirror,
    /// The same with rows and columns swapped.
    Diagonal,
    /// No symmetry is imposed, which allows the fewest givens.
    None,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: [Symmetry; 4] = [
        Symmetry::Rotational,
        Symmetry::Mirror,
        Symmetry::Diagonal,
        Symmetry::None,
    ];

    /// The symmetry's name in lower case.
    pub const fn name(self) -> &'static str {
        ["rotational", "mirror", "diagonal", "none"][self as usize]
    }

    /// The cell that is given if and only if `cell` is.
    pub(super) fn partner(self, cell: Cell) -> Cell {
        Cell::from_index(match self {
            Symmetry::Rotational => 80 - cell.index(),
            Symmetry::Mirror => 9 * cell.row() + 8 - cell.column(),
            Symmetry::Diagonal => 9 * cell.column() + cell.row(),
            Symmetry::None => cell.index(),
        })
    }
}

/// Filling a grid costs more than an attempt at digging it, so each is dug several times.
const ATTEMPTS_PER_GRID: u32 = 25;

/// At the rarest level and symmetry, over one grid in 50 yields a puzzle. The odds that this
/// many all fail, for even one of the 2³² seeds, are below 10⁻²⁰.
pub(super) const MOST_GRIDS: u32 = 4_000;

/// A puzzle with exactly one solution that rates at `level`.
///
/// `None` means that the bound on the work was reached, which no seed is expected to do.
///
/// ```
/// use ninefold::generate::{Symmetry, generate};
/// use ninefold::logic::{Level, rate};
///
/// let puzzle = generate(Level::Hard, 2024, Symmetry::Rotational).expect("a puzzle");
/// assert_eq!(rate(&puzzle).map(|rating| rating.level), Ok(Level::Hard));
/// ```
pub fn generate(level: Level, seed: u32, symmetry: Symmetry) -> Option<Grid> {
    attempts(level, seed, symmetry).find_map(|puzzle| puzzle)
}

/// The search behind [`generate`], an attempt at a time, for a caller that must not block. The
/// first puzzle that it yields is the seed's.
pub(crate) fn attempts(
    level: Level,
    seed: u32,
    symmetry: Symmetry,
) -> impl Iterator<Item = Option<Grid>> {
    let mut random = Random::new(seed, level as u32);
    let mut solution = Grid::EMPTY;
    (0..MOST_GRIDS * ATTEMPTS_PER_GRID).map(move |attempt| {
        if attempt % ATTEMPTS_PER_GRID == 0 {
            solution = fill(&mut random);
        }
        Some(dig(solution, symmetry, &mut random)).filter(|puzzle| has_level(puzzle, level))
    })
}

/// A full grid. Each cell in turn takes a random digit among those that leave a solution.
#[inline(never)]
pub(super) fn fill(random: &mut Random) -> Grid {
    let mut grid = Grid::EMPTY;
    let mut digits = [0; 9];
    for cell in Cell::all() {
        random.permutation(&mut digits);
        for &index in &digits {
            let digit = Some(Digit::from_index(index.into()));
            if cell.peers().iter().all(|peer| grid.get(peer) != digit)
                && count_solutions(&grid.with(cell, digit), 1) == 1
            {
                grid.set(cell, digit);
                break;
            }
        }
    }
    grid
}

/// Blanks cells with their partners, in random order, wherever the solution stays unique.
#[inline(never)]
fn dig(mut grid: Grid, symmetry: Symmetry, random: &mut Random) -> Grid {
    let mut order = [0; 81];
    random.permutation(&mut order);
    for &index in &order {
        let cell = Cell::from_index(index.into());
        let partner = symmetry.partner(cell);
        let dug = grid.with(cell, None).with(partner, None);
        if cell <= partner && count_solutions(&dug, 2) == 1 {
            grid = dug;
        }
    }
    grid
}
