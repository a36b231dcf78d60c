//! Keeps the easiest step that the techniques have offered, or several that tie for easiest.

use super::board::Board;
use super::terms::CellSet;
use super::{Candidates, Evidence, Score, Step, Technique};

/// The order of steps: by score, then by the number of claims in their chains.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u32);

/// A chain scores 0.1 more for each of these that its length, less 2, passes.
const LENGTH_MARKS: [u8; 11] = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128];

impl Cost {
    /// Of a step with no chain, from its score in tenths.
    pub const fn flat(tenths: u8) -> Cost {
        Cost((tenths as u32) << 16)
    }

    /// Of a chain of `length` claims, whose kind scores `base` tenths when short.
    #[inline(never)]
    pub fn chain(base: u8, length: usize) -> Cost {
        let passed = |&&mark: &&u8| length > usize::from(mark) + 2;
        let extra = LENGTH_MARKS.iter().take_while(passed).count() as u8;
        Cost(Cost::flat(base + extra).0 + length as u32)
    }

    fn tenths(self) -> u8 {
        (self.0 >> 16) as u8
    }
}

pub struct Best {
    to_beat: Cost,
    /// How many steps to keep. They all cost as many tenths.
    room: usize,
    tenths: u8,
    pub steps: Vec<Step>,
    /// Where a single or a trial may place its digit.
    pub cells: CellSet,
}

impl Best {
    pub fn new(board: &Board, ceiling: Score, room: usize) -> Best {
        Best {
            to_beat: Cost::flat(ceiling.tenths() + 1),
            room,
            tenths: 0,
            steps: Vec::new(),
            cells: board.blanks,
        }
    }

    /// Whether a step of this cost would be kept.
    pub fn wants(&self, cost: Cost) -> bool {
        cost < self.to_beat
    }

    /// A length beyond which no chain of this `base` is wanted.
    pub fn longest_chain(&self, base: u8) -> usize {
        let spare = Cost(self.to_beat.0 - 1).tenths().saturating_sub(base);
        let mark = LENGTH_MARKS.get(usize::from(spare));
        mark.map_or(usize::MAX, |&mark| usize::from(mark) + 2)
    }

    /// Starts a step that [`wants`](Self::wants) has approved. The caller adds its conclusions.
    #[inline(never)]
    pub fn keep(
        &mut self,
        board: &Board,
        technique: Technique,
        cost: Cost,
        evidence: Evidence,
    ) -> &mut Step {
        debug_assert!(self.wants(cost));
        if cost.tenths() != self.tenths {
            self.tenths = cost.tenths();
            self.steps.clear();
        }
        self.steps.truncate(self.room - 1);
        let index = self.steps.len();
        let has_room = index + 1 < self.room;
        self.to_beat = if has_room {
            Cost::flat(self.tenths + 1)
        } else {
            cost
        };
        self.steps.push(Step {
            technique,
            score: Score::from_tenths(self.tenths),
            placement: None,
            eliminations: Candidates::EMPTY,
            candidates: board.candidates,
            pattern: Candidates::EMPTY,
            evidence,
        });
        &mut self.steps[index]
    }
}
