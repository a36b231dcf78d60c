use super::{CellList, Group, Scope};
use crate::general::board::{Contradiction, is_single, require};
use crate::rules::Cells;

/// Holds every digit, so a digit with one place goes there.
pub struct House(CellList);

impl House {
    pub fn new(cells: Cells) -> House {
        House(cells.iter().collect())
    }
}

impl Group for House {
    fn cells(&self) -> &[u8] {
        &self.0
    }

    #[inline(always)]
    fn revise(&self, scope: &mut Scope) -> Result<(), Contradiction> {
        let board = &mut *scope.board;
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for &cell in self.cells() {
            let mask = board[cell];
            twice |= once & mask;
            once |= mask;
            placed |= if is_single(mask) { mask } else { 0 };
        }
        require(once == scope.all_digits)?;
        let hidden = once & !twice & !placed;
        if hidden != 0 {
            for &cell in self.cells() {
                let digit = board[cell] & hidden;
                require(is_single(digit))?;
                board[cell] = if digit == 0 { board[cell] } else { digit };
            }
        }
        Ok(())
    }
}
