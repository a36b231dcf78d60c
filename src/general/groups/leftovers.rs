use super::{CellList, Group, Scope};
use crate::general::board::{Contradiction, digits, is_single};
use crate::rules::Cells;

/// The law of leftovers. Some lines hold the same digits as so many regions, so what each has
/// outside the other holds the same digits too.
pub struct Leftovers {
    /// The two sides, which are of one size, one after the other.
    cells: CellList,
}

impl Leftovers {
    pub fn new(side: Cells, other: Cells) -> Leftovers {
        Leftovers {
            cells: side.iter().chain(other).collect(),
        }
    }
}

impl Group for Leftovers {
    fn cells(&self) -> &[u8] {
        &self.cells
    }

    #[inline(always)]
    fn revise(&self, scope: &mut Scope) -> Result<(), Contradiction> {
        let (left, right) = self.cells.split_at(self.cells.len() / 2);
        for (side, other) in [(left, right), (right, left)] {
            let (mut possible, mut placed) = (0, 0);
            for &cell in side {
                let mask = scope.board[cell];
                possible |= mask;
                placed |= if is_single(mask) { mask } else { 0 };
            }
            let (mut once, mut twice) = (0, 0);
            for &cell in other {
                let mask = scope.board[cell] & possible;
                scope.board[cell] = mask;
                twice |= once & mask;
                once |= mask;
                placed &= if is_single(mask) { !mask } else { !0 };
            }
            for digit in digits(placed & once & !twice) {
                for &cell in other {
                    if scope.board[cell] & digit != 0 {
                        scope.board[cell] = digit;
                    }
                }
            }
        }
        Ok(())
    }
}
