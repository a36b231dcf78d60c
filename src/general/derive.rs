//! Groups that follow from the rules.

use super::groups::{Balance, Cage, CellList, Leftovers, Overlaps};
use crate::rules::{Cells, House, HouseKind, Rules};

pub fn overlaps(rules: &Rules) -> Vec<Overlaps> {
    let mut groups = Vec::new();
    let mut parts = Vec::new();
    for house in rules.houses() {
        let houses = rules.houses().iter().map(|other| other.cells);
        let others = houses.chain(rules.cages().iter().map(|cage| cage.cells));
        let crossing = others.filter(|other| !other.is_subset(house.cells));
        parts.clear();
        parts.extend(
            crossing
                .map(|other| other & house.cells)
                .filter(|part| part.len() > 1),
        );
        for parts in parts.chunks(8) {
            groups.push(Overlaps::new(house.cells, parts, groups.len()));
        }
    }
    groups
}

/// Every run of neighbouring `lines`, short of all of them.
fn runs(lines: &[House]) -> impl Iterator<Item = Cells> {
    (0..lines.len()).flat_map(move |from| {
        lines[from..]
            .iter()
            .take(lines.len() - 1)
            .scan(Cells::EMPTY, |run, line| {
                *run |= line.cells;
                Some(*run)
            })
    })
}

pub fn leftovers(rules: &Rules) -> Vec<Leftovers> {
    let mut found = Vec::new();
    if !rules.has(HouseKind::Region) {
        return Vec::new();
    }
    for run in runs(rules.rows()).chain(runs(rules.columns())) {
        let regions = rules.regions().iter().map(|region| region.cells);
        let mostly_inside = regions.filter(|&region| 2 * (region & run).len() > rules.size());
        let area = mostly_inside.fold(Cells::EMPTY, |area, region| area | region);
        let (side, other) = (run - area, area - run);
        let is_new = !found.contains(&(side, other)) && !found.contains(&(other, side));
        if side.len() == other.len() && (1..=CellList::CAPACITY / 2).contains(&side.len()) && is_new
        {
            found.push((side, other));
        }
    }
    found
        .into_iter()
        .map(|(side, other)| Leftovers::new(side, other))
        .collect()
}

#[derive(Clone, Copy, PartialEq)]
struct Equation {
    added: Cells,
    taken: Cells,
    total: i32,
}

pub fn sums(rules: &Rules, peers: &[Cells]) -> (Vec<Cage>, Vec<Balance>) {
    if rules.cages().is_empty() {
        return Default::default();
    }
    let size = rules.size();
    let mut areas: Vec<Cells> = runs(rules.rows()).chain(runs(rules.columns())).collect();
    areas.extend(rules.houses()[2 * size..].iter().map(|house| house.cells));
    areas.push(rules.cells().collect());
    for (at, region) in rules.regions().iter().enumerate() {
        areas.extend(
            rules.regions()[..at]
                .iter()
                .map(|other| region.cells | other.cells),
        );
    }
    let distinct = |cells: Cells| {
        cells
            .iter()
            .all(|cell| (cells - peers[usize::from(cell)]).len() == 1)
    };
    let mut found: Vec<Equation> = Vec::new();
    for area in areas {
        let total = (rules.house_sum() * area.len() / size) as i32;
        let mut equations = [Equation {
            added: area,
            taken: Cells::EMPTY,
            total,
        }; 3];
        for cage in rules.cages() {
            let (inside, count) = ((cage.cells & area).len(), cage.cells.len());
            for (equation, least) in equations.iter_mut().zip([count, count / 2 + 1, 1]) {
                if inside >= least {
                    equation.added -= cage.cells;
                    equation.taken |= cage.cells - area;
                    equation.total -= cage.sum as i32;
                }
            }
        }
        for mut equation in equations {
            let Equation {
                added,
                taken,
                total,
            } = equation;
            if added.first() < taken.first() {
                equation = Equation {
                    added: taken,
                    taken: added,
                    total: -total,
                };
            }
            if (1..=10).contains(&(added | taken).len()) && !found.contains(&equation) {
                found.push(equation);
            }
        }
    }
    found.sort_by_key(|equation| (equation.added | equation.taken).len());
    let (mut cages, mut balances) = (Vec::new(), Vec::new());
    for Equation {
        added,
        taken,
        total,
    } in found
    {
        if taken.is_empty() && distinct(added) {
            if added.len() < size || total != rules.house_sum() as i32 {
                cages.push(Cage::with_rests(rules, added, total.max(0) as usize));
            }
        } else {
            balances.push(Balance::new(added, taken, total, peers));
        }
    }
    (cages, balances)
}
