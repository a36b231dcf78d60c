//! What makes a grid right, for every variant: its size, its houses and its cages.
//!
//! A [`RulesSpec`] is plain data that anyone can write. [`Rules::new`] checks it once, and the
//! searches then trust it.
//!
//! ```
//! use ninefold::rules::{CageSpec, Rules, RulesSpec};
//!
//! let mut spec = RulesSpec::of_size(6);
//! spec.diagonals = true;
//! assert_eq!(Rules::new(&spec)?.houses().len(), 20);
//!
//! spec.cages.push(CageSpec { sum: 12, cells: vec![0, 1] });
//! let error = Rules::new(&spec).unwrap_err();
//! assert_eq!(error.to_string(), "cage 0 has the sum 12, but its cells can only make 3 to 11");
//! # Ok::<(), ninefold::rules::RulesError>(())
//! ```

mod cage;
mod cells;
mod error;
mod house;
mod puzzle;

pub use cage::{Cage, CageSpec, combinations};
pub use cells::{Cells, CellsIter, DigitMask};
pub use error::RulesError;
pub use house::{House, HouseKind};
pub use puzzle::Puzzle;

/// The sizes that a grid may have.
pub const SIZES: [usize; 6] = [4, 6, 8, 9, 12, 16];

/// Rules as they are written down, before they are checked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RulesSpec {
    /// The number of rows, of columns and of digits.
    pub size: usize,
    /// Each cell's region, from 0, in place of boxes. A region's cells need not touch.
    pub regions: Option<Vec<usize>>,
    /// Whether both long diagonals are houses.
    pub diagonals: bool,
    /// Whether Windoku's four shaded boxes are houses. Only for size 9.
    pub windows: bool,
    /// They may not overlap, and need not cover the grid.
    pub cages: Vec<CageSpec>,
}

impl RulesSpec {
    /// Rows, columns and boxes, and nothing else.
    pub fn of_size(size: usize) -> RulesSpec {
        RulesSpec {
            size,
            regions: None,
            diagonals: false,
            windows: false,
            cages: Vec::new(),
        }
    }
}

/// Rules that are well formed. They may still have no solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: usize,
    houses: Vec<House>,
    cages: Vec<Cage>,
}

impl Rules {
    /// Checks `spec`, and reports its first fault.
    pub fn new(spec: &RulesSpec) -> Result<Rules, RulesError> {
        let size = spec.size;
        if !SIZES.contains(&size) {
            return Err(RulesError::Size { size });
        }
        if spec.windows && size != 9 {
            return Err(RulesError::Windows { size });
        }
        if let Some(regions) = &spec.regions {
            check_regions(size, regions)?;
        }
        Ok(Rules {
            size,
            cages: cage::check(size, &spec.cages)?,
            houses: house::list(size, spec.regions.as_deref(), spec.diagonals, spec.windows),
        })
    }

    /// The same rules as plain data, with each cage's cells in order.
    pub fn to_spec(&self) -> RulesSpec {
        let regions = self.has(HouseKind::Region).then(|| {
            let mut regions = vec![0; self.cell_count()];
            for house in self.regions() {
                for cell in house.cells {
                    regions[usize::from(cell)] = house.number.into();
                }
            }
            regions
        });
        let cage = |cage: &Cage| CageSpec {
            sum: cage.sum,
            cells: cage.cells.iter().map(usize::from).collect(),
        };
        RulesSpec {
            size: self.size,
            regions,
            diagonals: self.has(HouseKind::Diagonal),
            windows: self.has(HouseKind::Window),
            cages: self.cages.iter().map(cage).collect(),
        }
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The number of cells.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.size * self.size
    }

    /// Every cell, in order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = u8> + Clone + use<> {
        (0..self.cell_count()).map(|cell| cell as u8)
    }

    /// The set of every digit.
    #[inline]
    pub fn all_digits(&self) -> DigitMask {
        DigitMask::MAX >> (16 - self.size)
    }

    /// What the digits of a house add up to: 45 at size 9.
    #[inline]
    pub fn house_sum(&self) -> usize {
        self.size * (self.size + 1) / 2
    }

    /// The rows, the columns, the boxes or regions, and then any diagonals and windows.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// From the top.
    pub fn rows(&self) -> &[House] {
        &self.houses[..self.size]
    }

    /// From the left.
    pub fn columns(&self) -> &[House] {
        &self.houses[self.size..2 * self.size]
    }

    /// The regions, or the boxes if there are none.
    pub fn regions(&self) -> &[House] {
        &self.houses[2 * self.size..3 * self.size]
    }

    /// Whether some house is of this kind.
    pub fn has(&self, kind: HouseKind) -> bool {
        self.houses.iter().any(|house| house.kind == kind)
    }

    /// In the order in which they were written.
    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// For each cell, the others that share a house or a cage with it. It is worked out on each
    /// call.
    pub fn peers(&self) -> Vec<Cells> {
        let mut peers = vec![Cells::EMPTY; self.cell_count()];
        let houses = self.houses.iter().map(|house| house.cells);
        for cells in houses.chain(self.cages.iter().map(|cage| cage.cells)) {
            for cell in cells {
                peers[usize::from(cell)] |= cells;
            }
        }
        for (cell, others) in self.cells().zip(&mut peers) {
            others.remove(cell);
        }
        peers
    }
}

fn check_regions(size: usize, regions: &[usize]) -> Result<(), RulesError> {
    let (length, wanted) = (regions.len(), size * size);
    if length != wanted {
        return Err(RulesError::RegionsLength { length, wanted });
    }
    let mut counts = [0; 16];
    for (cell, &region) in regions.iter().enumerate() {
        if region >= size {
            return Err(RulesError::RegionNumber { cell, region, size });
        }
        counts[region] += 1;
    }
    match counts[..size].iter().position(|&cells| cells != size) {
        Some(region) => Err(RulesError::RegionSize {
            region,
            cells: counts[region],
            size,
        }),
        None => Ok(()),
    }
}
