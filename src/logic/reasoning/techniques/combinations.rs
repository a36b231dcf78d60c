//! The search that subsets, fish and wings share: a few sets whose union is small.

use super::terms::SIZE;

/// Calls `visit(chosen, union)` for each choice of `size` non-empty `sets` that, together with
/// `seed`, have exactly `width` members. Bit `i` of `chosen` stands for `sets[i]`.
#[inline(never)]
pub fn each_tight_choice(
    sets: &[u16; SIZE],
    seed: u16,
    size: u8,
    width: u8,
    visit: &mut dyn FnMut(u16, u16),
) {
    extend(sets, 0, seed, size.into(), width.into(), visit);
}

/// Adds only sets below the lowest one chosen, so that each choice comes up once.
fn extend(
    sets: &[u16],
    chosen: u16,
    union: u16,
    missing: u32,
    width: u32,
    visit: &mut dyn FnMut(u16, u16),
) {
    if missing == 0 {
        if union.count_ones() == width {
            visit(chosen, union);
        }
        return;
    }
    for (index, &set) in sets.iter().enumerate() {
        if set != 0 && (union | set).count_ones() <= width {
            let chosen = chosen | 1 << index;
            extend(
                &sets[..index],
                chosen,
                union | set,
                missing - 1,
                width,
                visit,
            );
        }
    }
}
