//! Which candidates some blanks can use, when they must hold given digits or make a given sum.

use super::Candidates;
use super::board::{Board, ones};
use super::terms::{Cell, CellSet, DigitSet};

/// The most blanks that [`arrange`] takes: its work doubles with each.
pub const MOST_ARRANGED: usize = 9;

/// Whether `cells` can hold `digits`, one each. If so, the candidates of every such arrangement
/// are added to `usable`.
pub fn arrange(board: &Board, cells: &[Cell], digits: DigitSet, usable: &mut Candidates) -> bool {
    // Digits go by their rank within `digits`, so that a set of them is a small index.
    let mut ranked = [DigitSet::EMPTY; MOST_ARRANGED];
    let mut options = [0u16; MOST_ARRANGED];
    for (rank, digit) in digits.iter().enumerate() {
        ranked[rank] = DigitSet::only(digit);
        for (ranks, &cell) in options.iter_mut().zip(cells) {
            *ranks |= u16::from(board.candidates[cell].contains(digit)) << rank;
        }
    }
    let next = |used: usize| {
        let at = used.count_ones() as usize;
        ones(options[at] & !(used as u16)).map(move |rank| (at, rank, used | 1 << rank))
    };
    // Forwards: the sets that the first cells can hold. Backwards: those that the rest can finish.
    let all = (1 << cells.len()) - 1;
    let mut is_open = [false; 1 << MOST_ARRANGED];
    is_open[0] = true;
    for used in 0..all {
        if is_open[used] {
            next(used).for_each(|(_, _, more)| is_open[more] = true);
        }
    }
    for used in (0..all).rev() {
        if std::mem::take(&mut is_open[used]) {
            for (at, rank, more) in next(used) {
                if is_open[more] {
                    is_open[used] = true;
                    usable[cells[at]] |= ranked[rank];
                }
            }
        }
    }
    is_open[0]
}

/// The most blanks that [`making_sum`] takes.
const MOST_TERMS: usize = 5;

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    sign: isize,
    digits: DigitSet,
}

/// Those of `open` with which `added` less `subtracted` can come to `sum`, where peers differ.
pub fn making_sum(
    board: &Board,
    open: &Candidates,
    added: CellSet,
    subtracted: CellSet,
    sum: isize,
) -> Candidates {
    let term = |cell| Term {
        cell,
        sign: if added.contains(cell) { 1 } else { -1 },
        digits: open[cell],
    };
    let mut terms = Vec::from_iter((added | subtracted).iter().map(term));
    let mut usable = Candidates::EMPTY;
    // One solution vouches for a candidate of every cell, so few need a search of their own.
    for _ in 0..terms.len() {
        let first = terms[0];
        for digit in first.digits {
            if !usable[first.cell].contains(digit) {
                terms[0].digits = DigitSet::only(digit);
                complete(board, &terms, sum, &mut usable);
            }
        }
        terms[0] = first;
        terms.rotate_left(1);
    }
    usable
}

/// Whether `terms` can make `sum`. If so, one way is added to `usable`.
fn complete(board: &Board, terms: &[Term], sum: isize, usable: &mut Candidates) -> bool {
    let Some((first, rest)) = terms.split_first() else {
        return sum == 0;
    };
    let (mut least, mut most) = (0, 0);
    for term in terms {
        let (Some(low), Some(high)) = (term.digits.first(), term.digits.last()) else {
            return false;
        };
        let [one, other] = [low, high].map(|digit| term.sign * isize::from(digit.get()));
        (least, most) = (least + one.min(other), most + one.max(other));
    }
    let peers = board.peers(first.cell);
    (least..=most).contains(&sum)
        && first.digits.iter().any(|digit| {
            let mut later = [*first; MOST_TERMS];
            for (copy, term) in later.iter_mut().zip(rest) {
                *copy = *term;
                if peers.contains(term.cell) {
                    copy.digits = term.digits.without(digit);
                }
            }
            let left = sum - first.sign * isize::from(digit.get());
            let is_made = complete(board, &later[..rest.len()], left, usable);
            if is_made {
                usable[first.cell] |= DigitSet::only(digit);
            }
            is_made
        })
}
