//! Patches of cells in a grid of some size, as regions and cages are.

use crate::generate::random::Random;
use crate::rules::Cells;

/// The cells outside `cells` that share an edge with one of them.
pub fn border(size: usize, cells: Cells) -> Cells {
    let mut near = Cells::EMPTY;
    for cell in cells {
        let (row, column) = (usize::from(cell) / size, usize::from(cell) % size);
        let (up, left) = (row.saturating_sub(1), column.saturating_sub(1));
        let (down, right) = ((row + 1).min(size - 1), (column + 1).min(size - 1));
        for (row, column) in [(up, column), (down, column), (row, left), (row, right)] {
            near.insert((row * size + column) as u8);
        }
    }
    near - cells
}

/// Whether `cells` are all in one piece.
pub fn is_joined(size: usize, cells: Cells) -> bool {
    let mut fresh = Cells::from_iter(cells.first());
    let mut left = cells - fresh;
    while !fresh.is_empty() {
        fresh = border(size, fresh) & left;
        left -= fresh;
    }
    left.is_empty()
}

/// A random one of `cells`, if there are any.
pub fn any_of(cells: Cells, random: &mut Random) -> Option<u8> {
    cells.iter().nth(random.below(cells.len() as u32) as usize)
}
