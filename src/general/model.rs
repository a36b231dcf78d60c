//! The groups for some rules, and how they are revised until nothing changes.

use super::board::Board;
use super::derive;
use super::groups::{Balance, Cage, House, Leftovers, Overlaps, Scope};
use super::tier::Tier;
use crate::rules::{Cells, Rules};

pub struct Model {
    pub cages: Tier<Cage>,
    houses: Tier<House>,
    overlaps: Tier<Overlaps>,
    pub hidden_cages: Tier<Cage>,
    leftovers: Tier<Leftovers>,
    balances: Tier<Balance>,
}

/// Where a contradiction showed.
pub enum Failure<'a> {
    Cell(u8),
    Group(&'a [u8]),
}

impl Model {
    /// Just the rules, which is quick to set up.
    pub fn plain(rules: &Rules) -> Model {
        let count = rules.cell_count();
        let cages = rules.cages().iter();
        Model {
            cages: Tier::new(
                count,
                cages.map(|cage| Cage::new(rules.size(), cage.cells, cage.sum)),
            ),
            houses: Tier::new(
                count,
                rules.houses().iter().map(|house| House::new(house.cells)),
            ),
            overlaps: Tier::new(count, []),
            hidden_cages: Tier::new(count, []),
            leftovers: Tier::new(count, []),
            balances: Tier::new(count, []),
        }
    }

    /// The rules, and what follows from them.
    pub fn full(rules: &Rules, peers: &[Cells]) -> Model {
        let count = rules.cell_count();
        let cages = rules.cages().iter();
        let (hidden_cages, balances) = derive::sums(rules, peers);
        Model {
            cages: Tier::new(
                count,
                cages.map(|cage| Cage::with_rests(rules, cage.cells, cage.sum)),
            ),
            houses: Tier::new(
                count,
                rules.houses().iter().map(|house| House::new(house.cells)),
            ),
            overlaps: Tier::new(count, derive::overlaps(rules)),
            hidden_cages: Tier::new(count, hidden_cages),
            leftovers: Tier::new(count, derive::leftovers(rules)),
            balances: Tier::new(count, balances),
        }
    }

    pub fn note_count(&self) -> usize {
        self.overlaps.groups().len()
    }

    /// Follows up every difference between the board and `seen`, which ends up equal to it.
    /// Cheap tiers come first, and a tier runs only when those before it have nothing to do.
    pub fn propagate(&self, scope: &mut Scope, seen: &mut Board) -> Result<(), Failure<'_>> {
        let used = [
            !self.cages.groups().is_empty(),
            true,
            !self.hidden_cages.groups().is_empty(),
            !self.balances.groups().is_empty(),
            !self.overlaps.groups().is_empty(),
            !self.leftovers.groups().is_empty(),
        ];
        let mut pending = [Cells::EMPTY; 6];
        loop {
            let changed = place_singles(scope, seen)?;
            pending.iter_mut().for_each(|cells| *cells |= changed);
            let Some(tier) = (0..6).find(|&tier| used[tier] && !pending[tier].is_empty()) else {
                return Ok(());
            };
            let changed = std::mem::take(&mut pending[tier]);
            match tier {
                0 => self.cages.revise(changed, scope),
                1 => self.houses.revise(changed, scope),
                2 => self.hidden_cages.revise(changed, scope),
                3 => self.balances.revise(changed, scope),
                4 => self.overlaps.revise(changed, scope),
                _ => self.leftovers.revise(changed, scope),
            }
            .map_err(Failure::Group)?;
        }
    }
}

/// Strikes each new single from its peers, until there are none. Returns the cells that changed.
#[inline(never)]
fn place_singles(scope: &mut Scope, seen: &mut Board) -> Result<Cells, Failure<'static>> {
    let mut changed = Cells::EMPTY;
    loop {
        let changes = scope.board.changes_since(seen);
        changed |= changes.cells;
        if changes.singles.is_empty() {
            return Ok(changed);
        }
        for cell in changes.singles {
            match seen[cell] {
                0 => return Err(Failure::Cell(cell)),
                digit => scope.board.strike(&scope.peers[usize::from(cell)], digit),
            }
        }
    }
}
