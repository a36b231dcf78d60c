use std::{error, fmt};

/// Why rules or givens are refused. Cells, cages and regions count from 0, as in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line describes its fields")]
pub enum RulesError {
    /// The size is not one of [`SIZES`](super::SIZES).
    Size { size: usize },
    /// Windows were asked for in a grid that is not 9 × 9.
    Windows { size: usize },
    /// The regions list `length` cells, where the grid has `wanted`.
    RegionsLength { length: usize, wanted: usize },
    /// `cell` is in `region`, but regions are numbered below `size`.
    RegionNumber {
        cell: usize,
        region: usize,
        size: usize,
    },
    /// `region` has `cells` cells, where it needs `size`.
    RegionSize {
        region: usize,
        cells: usize,
        size: usize,
    },
    /// `cage` has no cells, or more than the `size` digits that there are.
    CageSize {
        cage: usize,
        cells: usize,
        size: usize,
    },
    /// `cage` lists `cell`, but the grid's last cell is `last`.
    CageCell {
        cage: usize,
        cell: usize,
        last: usize,
    },
    /// `cage` lists `cell`, which is already in the cage `other`. They may be the same cage.
    CageOverlap {
        cage: usize,
        cell: usize,
        other: usize,
    },
    /// `cage` has `sum`, but different digits in its cells make from `least` to `most`.
    CageSum {
        cage: usize,
        sum: usize,
        least: usize,
        most: usize,
    },
    /// The givens list `length` cells, where the grid has `wanted`.
    GivensLength { length: usize, wanted: usize },
    /// The given in `cell` is `value`, which is above `size`.
    Given {
        cell: usize,
        value: usize,
        size: usize,
    },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use RulesError::*;
        match *self {
            Size { size } => write!(f, "size must be 4, 6, 8, 9, 12 or 16, but is {size}"),
            Windows { size } => write!(f, "windows need size 9, but size is {size}"),
            RegionsLength { length, wanted } => {
                write!(f, "regions must list {wanted} cells, but lists {length}")
            }
            RegionNumber { cell, region, size } => write!(
                f,
                "cell {cell} is in region {region}, but the {size} regions are numbered from 0"
            ),
            RegionSize {
                region,
                cells,
                size,
            } => {
                write!(f, "region {region} must have {size} cells, but has {cells}")
            }
            CageSize { cage, cells, size } => {
                write!(
                    f,
                    "cage {cage} must have 1 to {size} cells, but has {cells}"
                )
            }
            CageCell { cage, cell, last } => {
                write!(
                    f,
                    "cage {cage} lists cell {cell}, but cells run from 0 to {last}"
                )
            }
            CageOverlap { cage, cell, other } if cage == other => {
                write!(f, "cage {cage} lists cell {cell} twice")
            }
            CageOverlap { cage, cell, other } => {
                write!(
                    f,
                    "cage {cage} lists cell {cell}, which is already in cage {other}"
                )
            }
            CageSum {
                cage,
                sum,
                least,
                most,
            } => write!(
                f,
                "cage {cage} has the sum {sum}, but its cells can only make {least} to {most}"
            ),
            GivensLength { length, wanted } => {
                write!(f, "givens must list {wanted} cells, but lists {length}")
            }
            Given { cell, value, size } => {
                write!(f, "cell {cell} holds {value}, but a cell takes 0 to {size}")
            }
        }
    }
}

impl error::Error for RulesError {}
