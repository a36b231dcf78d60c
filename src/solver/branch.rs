//! Which cell to guess in.

use super::board::Board;
use super::layout::Position;
use super::vector::Backend;

/// Of the blanks with the fewest candidates, the one with the most blank peers: either answer
/// there sets off the most deductions. The rule is from fastband (semajyllek/sudoku).
///
/// The board must be propagated, and have a blank.
#[inline(always)]
pub fn choose_cell(board: &Board<impl Backend>) -> Position {
    let blanks = board.blanks();
    let [_, _, more_than_two] = board.tally();
    let mut fewest = blanks.without(more_than_two);
    if fewest.is_zero() {
        let [_, _, _, more_than_three] = board.tally();
        fewest = blanks.without(more_than_three);
    }
    if fewest.is_zero() {
        fewest = blanks;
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
