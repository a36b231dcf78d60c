//! W-Wing: two cells have the same two candidates. If both held one of them, the link, some house
//! would have no place left for it. So one holds the other digit, which leaves their common peers.

use super::Evidence;
use super::best::Best;
use super::board::Board;
use super::ladder::Rung;
use super::terms::{Cell, CellSet, Digit, DigitSet, House};

pub fn find(board: &Board, rung: Rung, best: &mut Best) {
    for first in board.pairs {
        let digits = board.candidates[first];
        for second in board.pairs - board.peers(first) {
            if first < second && board.candidates[second] == digits {
                offer(board, rung, [first, second], best);
            }
        }
    }
}

#[inline(never)]
fn offer(board: &Board, rung: Rung, pincers: [Cell; 2], best: &mut Best) {
    let digits = board.candidates[pincers[0]];
    let cells = CellSet::from_iter(pincers);
    for digit in digits {
        let targets = board.places_seeing(cells, digit);
        if !targets.is_empty()
            && best.wants(rung.cost())
            && let Some(link) = digits.without(digit).first()
            && let Some((house, bridge)) = bridge(board, pincers, link)
        {
            let evidence = Evidence::WWing {
                digit,
                link,
                pincers,
                house,
                bridge,
            };
            best.keep(board, rung.technique, rung.cost(), evidence)
                .show(cells, digits)
                .show(house.cells(), DigitSet::only(link))
                .eliminate(targets, DigitSet::only(digit));
        }
    }
}

/// A house with two places for `link`, one seen by each pincer, and those places.
fn bridge(board: &Board, pincers: [Cell; 2], link: Digit) -> Option<(House, [Cell; 2])> {
    board.layout.houses().find_map(|house| {
        let places = board.places_in(house, link);
        let near = (places & board.peers(pincers[0])).first()?;
        let far = (places.without(near) & board.peers(pincers[1])).first()?;
        (places.len() == 2).then_some((house, [near, far]))
    })
}
