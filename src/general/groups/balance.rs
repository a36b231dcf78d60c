use super::{CellList, Group, Scope};
use crate::general::board::{Contradiction, require};
use crate::rules::Cells;

/// Some cells, less some others, add up to a total. Digits may repeat.
pub struct Balance {
    cells: CellList,
    parts: Vec<Part>,
    total: i32,
}

/// Cells on one side of a balance that all see each other.
struct Part {
    cells: CellList,
    is_added: bool,
}

impl Balance {
    pub fn new(added: Cells, taken: Cells, total: i32, peers: &[Cells]) -> Balance {
        let mut parts = Vec::new();
        for (mut left, is_added) in [(added, true), (taken, false)] {
            while !left.is_empty() {
                let cells = clique(left, peers);
                parts.push(Part {
                    cells: cells.iter().collect(),
                    is_added,
                });
                left -= cells;
            }
        }
        Balance {
            cells: (added | taken).iter().collect(),
            parts,
            total,
        }
    }
}

/// A large set of `cells` that all see each other.
fn clique(mut cells: Cells, peers: &[Cells]) -> Cells {
    let mut chosen = Cells::EMPTY;
    while let Some(cell) = cells
        .iter()
        .max_by_key(|&cell| (peers[usize::from(cell)] & cells).len())
    {
        chosen.insert(cell);
        cells &= peers[usize::from(cell)];
    }
    chosen
}

impl Group for Balance {
    fn cells(&self) -> &[u8] {
        &self.cells
    }

    #[inline(always)]
    fn revise(&self, scope: &mut Scope) -> Result<(), Contradiction> {
        let board = &mut *scope.board;
        let (mut low, mut high) = (0, 0);
        let mut ends = [(0u32, 0u32); 16];
        for (part, ends) in self.parts.iter().zip(&mut ends) {
            // The lowest different digits that the cells could take, and the highest, counted
            // from the other end of the mask.
            let (mut lowest, mut highest) = (0u32, 0u32);
            let (mut least, mut most) = (0, 0);
            for &cell in part.cells.iter() {
                let mask = board[cell];
                let up = (lowest + (1 << mask.trailing_zeros())) & !lowest;
                let down = (highest + (1 << mask.leading_zeros())) & !highest;
                (lowest, highest) = (lowest | up, highest | down);
                least += 1 + up.trailing_zeros() as i32;
                most += 16 - down.trailing_zeros() as i32;
            }
            *ends = (lowest, highest);
            low += if part.is_added { least } else { -most };
            high += if part.is_added { most } else { -least };
        }
        let (rise, fall) = (self.total - low, high - self.total);
        require(rise >= 0 && fall >= 0)?;
        if rise.min(fall) >= scope.all_digits.count_ones() as i32 - 1 {
            return Ok(());
        }
        for (part, &(lowest, highest)) in self.parts.iter().zip(&ends) {
            let (up, down) = if part.is_added {
                (rise, fall)
            } else {
                (fall, rise)
            };
            for &cell in part.cells.iter() {
                let mask = board[cell];
                // A cell that moves up frees at most the end of its run of lowest digits.
                let top = (lowest + (1 << mask.trailing_zeros())) & !lowest;
                let bottom = (highest + (1 << mask.leading_zeros())) & !highest;
                let below = (1u32 << (top.trailing_zeros() as i32 + up).min(16)) - 1;
                let above = 0xffff_0000u32 >> (bottom.trailing_zeros() as i32 + down).min(16);
                board[cell] = mask & (below & above) as u16;
            }
        }
        Ok(())
    }
}
