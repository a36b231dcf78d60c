//! Groups of one kind, and which of them each cell concerns.

use super::groups::{Group, Scope};
use crate::rules::Cells;

/// The groups of a tier are numbered with a byte, as cells are, so the same set serves.
type Groups = Cells;

pub struct Tier<G> {
    groups: Vec<G>,
    of_cell: Vec<Groups>,
}

impl<G: Group> Tier<G> {
    /// Keeps the first 256 groups. There are never more houses or cages than that.
    pub fn new(cell_count: usize, groups: impl IntoIterator<Item = G>) -> Tier<G> {
        let groups: Vec<G> = groups.into_iter().take(256).collect();
        let mut of_cell = vec![Groups::EMPTY; if groups.is_empty() { 0 } else { cell_count }];
        for (number, group) in (0..=u8::MAX).zip(&groups) {
            group
                .watched()
                .for_each(|cell| of_cell[usize::from(cell)].insert(number));
        }
        Tier { groups, of_cell }
    }

    pub fn groups(&self) -> &[G] {
        &self.groups
    }

    /// Revises each group that watches one of `changed`. An error has the cells to blame.
    #[inline(never)]
    pub fn revise(&self, changed: Cells, scope: &mut Scope) -> Result<(), &[u8]> {
        let mut due = Groups::EMPTY;
        for cell in changed {
            due |= self.of_cell[usize::from(cell)];
        }
        for number in due {
            let group = &self.groups[usize::from(number)];
            group.revise(scope).map_err(|_| group.cells())?;
        }
        Ok(())
    }
}
