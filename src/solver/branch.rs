//! Which cell to guess in, and which digit to try there first.

use std::hint::select_unpredictable;

use super::board::Board;
use super::layout::Position;
use super::vector::{Backend, Vector};
use crate::grid::{Digit, DigitSet};

/// With fewer blanks, any guess soon runs its course, and weighing cells costs more than it saves.
const ENDGAME_BLANKS: usize = 44;

/// Of the blanks with the fewest candidates, the one with the most blank peers: either answer
/// there sets off the most deductions. The rule is from fastband (semajyllek/sudoku).
///
/// The board must be propagated, and have a blank.
#[inline(always)]
pub fn choose_cell(board: &Board<impl Backend>) -> Position {
    let (blanks, fewest) = (board.blanks(), with_fewest_candidates(board));
    if blanks.count() < ENDGAME_BLANKS {
        return Position::first_in(fewest);
    }

    // The score sits above the position in one integer, so that the best needs no branch.
    let mut best = 0;
    for (mut cells, first_bit) in fewest.words().into_iter().zip([0, 64]) {
        while cells != 0 {
            let bit = first_bit + cells.trailing_zeros();
            best = best.max(Position::from_bit(bit).count_peers_in(blanks.words()) << 7 | bit);
            cells &= cells - 1;
        }
    }
    Position::from_bit(best)
}

/// Of a cell's first two candidates, the one that more of its peers would lose. A wrong guess then
/// fails sooner, and a right one leaves less to guess.
#[inline(always)]
pub fn choose_digit(
    board: &Board<impl Backend>,
    cell: Position,
    candidates: DigitSet,
) -> Option<Digit> {
    let mut candidates = candidates.iter();
    let (first, second) = (candidates.next()?, candidates.next()?);
    let reach = |digit| cell.count_peers_in(board.open(digit).words());
    let is_second = reach(second) > reach(first);
    Some(select_unpredictable(is_second, second, first))
}

/// The blanks with two candidates, or else those with three, or else all.
#[inline(always)]
fn with_fewest_candidates(board: &Board<impl Backend>) -> Vector {
    let blanks = board.blanks();
    let [_, _, more_than_two] = board.tally();
    let mut fewest = blanks.without(more_than_two);
    if fewest.is_zero() {
        let [_, _, _, more_than_three] = board.tally();
        fewest = blanks.without(more_than_three);
    }
    if fewest.is_zero() { blanks } else { fewest }
}
