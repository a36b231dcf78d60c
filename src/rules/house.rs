//! The houses of a grid: cells that hold every digit once.

use super::Cells;

/// The shapes of [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// Numbered from the top.
    Row,
    /// Numbered from the left.
    Column,
    /// Numbered in reading order.
    Box,
    /// A jigsaw's piece, which takes the place of a box. Numbered as the rules number it.
    Region,
    /// 0 runs down from the top left, and 1 from the top right.
    Diagonal,
    /// One of Windoku's four shaded boxes, numbered in reading order.
    Window,
}

/// Cells that hold every digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct House {
    /// Its shape.
    pub kind: HouseKind,
    /// Its place among those of its kind, from 0.
    pub number: u8,
    /// As many as the grid has digits.
    pub cells: Cells,
}

/// The rows and columns of a box: as square as `size` allows, and never taller than wide.
fn box_shape(size: usize) -> (usize, usize) {
    let height = match size {
        16 => 4,
        9 | 12 => 3,
        _ => 2,
    };
    (height, size / height)
}

/// For `regions` that have been checked.
pub(super) fn list(
    size: usize,
    regions: Option<&[usize]>,
    diagonals: bool,
    windows: bool,
) -> Vec<House> {
    let (height, width) = box_shape(size);
    let rectangle = |top: usize, left: usize, rows: usize, columns: usize| -> Cells {
        let row = |row| (left..left + columns).map(move |column| (row * size + column) as u8);
        (top..top + rows).flat_map(row).collect()
    };
    let mut houses = Vec::with_capacity(3 * size + 6);
    let mut add = |kind, count: usize, cells: &dyn Fn(usize) -> Cells| {
        houses.extend((0..count).map(|number| House {
            kind,
            number: number as u8,
            cells: cells(number),
        }));
    };

    add(HouseKind::Row, size, &|row| rectangle(row, 0, 1, size));
    add(HouseKind::Column, size, &|column| {
        rectangle(0, column, size, 1)
    });
    if let Some(regions) = regions {
        let mut pieces = [Cells::EMPTY; 16];
        for (cell, &region) in regions.iter().enumerate() {
            pieces[region].insert(cell as u8);
        }
        add(HouseKind::Region, size, &|region| pieces[region]);
    } else {
        add(HouseKind::Box, size, &|number| {
            rectangle(
                number / height * height,
                number % height * width,
                height,
                width,
            )
        });
    }
    if diagonals {
        add(HouseKind::Diagonal, 2, &|number| {
            let cell = |row| (row * size + [row, size - 1 - row][number]) as u8;
            (0..size).map(cell).collect()
        });
    }
    if windows {
        add(HouseKind::Window, 4, &|number| {
            rectangle(1 + number / 2 * 4, 1 + number % 2 * 4, 3, 3)
        });
    }
    houses
}
