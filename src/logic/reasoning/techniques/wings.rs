//! XY-Wing, XYZ-Wing and their larger relatives, as one argument.
//!
//! Take some cells of a house with one candidate more than their number: if they lose any digit,
//! they must hold all the others. Take also a pair, a cell with just two of those digits, that
//! sees every place they have for one of the two, the link. Either the pair holds its other
//! digit, or it holds the link and they hold that other digit. So the other digit leaves every
//! cell that sees all its places in the pattern.

use super::best::{Best, Cost};
use super::board::{Board, cells_at};
use super::combinations::each_tight_choice;
use super::ladder::Rung;
use super::terms::{Cell, CellSet, DigitSet, House};
use super::{Evidence, Score, Technique};

/// An XYZ-Wing scores this much more than an XY-Wing.
const XYZ_EXTRA: u8 = 2;

/// The score of a large wing, which goes by the most candidates in any one of its `cells`.
///
/// It plays no part in choosing the step: wings of one size all cost what their rung does. Another
/// choice could break up a later uniqueness pattern, and so change a level and a seed's puzzle.
fn large_wing_score(board: &Board, rung: Rung, cells: CellSet) -> Option<Score> {
    let sizes = cells.iter().map(|cell| board.candidates[cell].len());
    let extra = match (rung.technique, sizes.max()?) {
        (Technique::WxyzWing, 3) | (Technique::VwxyzWing, 2 | 4) => 1,
        (Technique::VwxyzWing, 3) => 2,
        _ => return None,
    };
    Some(Score::from_tenths(rung.tenths + extra))
}

/// Whether a wing of three cells can be told from its pivot: both `cells` have the digit that
/// `pair` lacks, and the one that is no pivot is among the `holders` of the digit to eliminate. On
/// a classic grid, a naked subset has already done all that any other shape could.
fn has_its_shape(board: &Board, cells: CellSet, pair: Cell, holders: CellSet) -> bool {
    let has_third = |cell: Cell| !(board.candidates[cell] - board.candidates[pair]).is_empty();
    board.layout.is_classic()
        || cells.len() > 2
        || (cells.iter().all(has_third) && !(cells & holders).is_empty())
}

pub fn find(board: &Board, rung: Rung, best: &mut Best) {
    for house in board.layout.houses().rev() {
        let sets = board.digits_by_position(house, CellSet::EMPTY);
        each_tight_choice(
            &sets,
            0,
            rung.size - 1,
            rung.size,
            &mut |positions, digits| {
                let cells = cells_at(house, positions);
                for pair in board.pairs - house.cells() {
                    if board.candidates[pair].bits() & !digits == 0 {
                        offer(board, rung, house, cells, pair, best);
                    }
                }
            },
        );
    }
}

#[inline(never)]
fn offer(board: &Board, rung: Rung, house: House, cells: CellSet, pair: Cell, best: &mut Best) {
    for link in board.candidates[pair] {
        let pivots = cells & board.places(link);
        if !(pivots - board.peers(pair)).is_empty() {
            continue;
        }
        let Some(digit) = board.candidates[pair].without(link).first() else {
            continue;
        };
        let pattern = cells.with(pair);
        let holders = pattern & board.places(digit);
        let targets = board.places_seeing(holders, digit);
        let (technique, extra) = match rung.technique {
            Technique::XyWing if holders == pattern => (Technique::XyzWing, XYZ_EXTRA),
            technique => (technique, 0),
        };
        let cost = Cost::flat(rung.tenths + extra);
        if !targets.is_empty()
            && best.wants(cost)
            && has_its_shape(board, cells, pair, holders - pivots)
        {
            let pincers = pattern - pivots;
            let evidence = Evidence::Wing {
                digit,
                link,
                pair,
                house,
                pivots,
                pincers,
            };
            let step = best.keep(board, technique, cost, evidence);
            step.score = large_wing_score(board, rung, pattern).unwrap_or(step.score);
            step.show(pattern, DigitSet::ALL)
                .eliminate(targets, DigitSet::only(digit));
        }
    }
}
