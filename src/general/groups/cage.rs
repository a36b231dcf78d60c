use super::{CellList, Group, Scope};
use crate::general::board::{Contradiction, digits, is_single, require};
use crate::general::lanes::Lanes;
use crate::rules::{Cells, Rules, combinations};

/// Different digits with a known sum, which must be one of a list of sets.
///
/// Each lane supposes one set. The cage is then a small house, in which naked and hidden singles
/// are played out. A cell keeps the candidates that survive in some lane.
pub struct Cage {
    cells: CellList,
    /// Eight to a vector. Spare lanes hold the empty set, which never fits.
    sets: Vec<Lanes>,
    /// The other cells of each house that holds the whole cage. They take the other digits.
    rests: Vec<CellList>,
}

impl Cage {
    pub fn new(size: usize, cells: Cells, sum: usize) -> Cage {
        let vector = |sets: &[u16]| {
            Lanes::new(std::array::from_fn(|lane| {
                sets.get(lane).copied().unwrap_or(0)
            }))
        };
        Cage {
            cells: cells.iter().collect(),
            sets: combinations(size, cells.len(), sum)
                .chunks(8)
                .map(vector)
                .collect(),
            rests: Vec::new(),
        }
    }

    pub fn with_rests(rules: &Rules, cells: Cells, sum: usize) -> Cage {
        let houses = rules
            .houses()
            .iter()
            .filter(|house| cells.is_subset(house.cells));
        Cage {
            rests: houses
                .map(|house| (house.cells - cells).iter().collect())
                .collect(),
            ..Cage::new(rules.size(), cells, sum)
        }
    }
}

impl Group for Cage {
    fn cells(&self) -> &[u8] {
        &self.cells
    }

    fn watched(&self) -> impl Iterator<Item = u8> {
        self.cells
            .iter()
            .chain(self.rests.iter().flat_map(|rest| rest.iter()))
            .copied()
    }

    #[inline(always)]
    fn revise(&self, scope: &mut Scope) -> Result<(), Contradiction> {
        let cells = self.cells();
        let board = &mut *scope.board;
        let mut supports = [Lanes::ZERO; 16];
        let mut masks = [Lanes::ZERO; 16];
        let (mut avoidable, mut any) = (Lanes::ZERO, 0);
        for &set in &self.sets {
            let (mut once, mut twice, mut placed) = (Lanes::ZERO, Lanes::ZERO, Lanes::ZERO);
            for &cell in cells {
                let mask = Lanes::splat(board[cell]) & set;
                twice |= once & mask;
                once |= mask;
                placed |= mask & mask.is_single();
            }
            let mut faults = set & !once;
            let others = Lanes::splat(scope.all_digits) & !set;
            for rest in &self.rests {
                let (mut once, mut placed) = (Lanes::ZERO, Lanes::ZERO);
                for &cell in rest.iter() {
                    let mask = Lanes::splat(board[cell]) & others;
                    once |= mask;
                    let single = mask & mask.is_single();
                    faults |= mask.is_empty() | placed & single;
                    placed |= single;
                }
                faults |= others & !once;
            }
            let hidden = once & !twice;
            (once, twice) = (Lanes::ZERO, placed);
            placed = Lanes::ZERO;
            for (&cell, slot) in cells.iter().zip(&mut masks) {
                let mut mask = Lanes::splat(board[cell]) & set;
                mask &= !twice | mask.is_single();
                let only_here = mask & hidden;
                mask = only_here | mask & only_here.is_empty();
                let single = mask & mask.is_single();
                faults |= mask.is_empty() | !only_here.is_single() | placed & single;
                placed |= single;
                once |= mask;
                *slot = mask;
            }
            let fits = (faults | set & !once).is_empty();
            any |= fits.bits();
            avoidable |= fits & !set;
            for (support, &mask) in supports.iter_mut().zip(&masks).take(cells.len()) {
                *support |= mask & fits & (!placed | mask.is_single());
            }
        }
        require(any != 0)?;
        let mut needed = !avoidable.union();
        for (&cell, support) in cells.iter().zip(&supports) {
            let mask = support.union();
            board[cell] = mask;
            needed &= if is_single(mask) { !mask } else { !0 };
        }
        for digit in digits(needed) {
            scope.point(cells, digit);
        }
        Ok(())
    }
}
