//! Reads a puzzle from a photo or a screenshot.
//!
//! ```
//! use std::num::NonZeroUsize;
//! use ninefold::photo::{Picture, read};
//!
//! let side = NonZeroUsize::new(300).unwrap();
//! let blank_sheet = Picture::load(side, side, |_y, rgba| rgba.fill(255));
//! assert!(read(&blank_sheet, &mut |_stage| {}).is_none());
//! ```
//!
//! To read the source, go in this order:
//!
//! | File | Job |
//! |---|---|
//! | `picture.rs` | Takes the pixels in, and resamples them |
//! | `find/` | Proposes outlines that may be a grid's |
//! | `fit/` | Fits a mesh to each, following curved paper, and ranks them |
//! | `cells/` | Reads each cell by its looks, and tells handwriting from print |
//! | `check/` | Holds that against the rules, and says which cells are in doubt |
//! | `search.rs` | Chooses among the readings of several meshes |
//! | `plane.rs`, `geometry.rs`, `statistics.rs` | The arithmetic that they share |

mod cells;
mod check;
mod find;
mod fit;
mod geometry;
mod picture;
mod plane;
mod search;
mod statistics;

use crate::grid::{CellSet, Grid};
use fit::Mesh;
pub use geometry::Point;
use geometry::{Quad, point};
use picture::Channel;
pub use picture::Picture;
use search::Search;

/// A step of the work. Each is reported once, as it starts, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Looking for outlines.
    Find,
    /// Fitting lines to them.
    Fit,
    /// Reading the cells.
    Read,
    /// Holding them against the rules, and trying other grids if they fail.
    Check,
}

/// What a picture shows.
pub struct Reading {
    /// The printed digits. In a screenshot those are all the full-size ones.
    pub givens: Grid,
    /// The handwritten digits, mistakes included.
    pub entries: Grid,
    /// The cells that a person should look at. Never empty unless `is_unique`.
    pub doubtful: CellSet,
    /// Whether the givens have exactly one solution.
    pub is_unique: bool,
    mesh: Mesh,
}

/// Finds the puzzle in a picture and reads it. `None` if no 9×9 puzzle is in view.
pub fn read(picture: &Picture, on_stage: &mut dyn FnMut(Stage)) -> Option<Reading> {
    on_stage(Stage::Find);
    let outlines = find::outlines(picture, find::Detail::Coarse);
    on_stage(Stage::Fit);
    let fits = fit::likeliest(picture, &outlines);

    let mut search = Search::default();
    search.read_each(picture, &fits, on_stage);
    if !search.is_settled() {
        // The grid may be too small to have been seen, or have been placed a cell or two off.
        let mut outlines = find::outlines(picture, find::Detail::Fine);
        outlines.extend(search.best.iter().flat_map(|best| best.fit.neighbours()));
        search.read_each(picture, &fit::likeliest(picture, &outlines), on_stage);
    }
    search.best.map(|best| best.reading)
}

/// Reads whatever lies within four corners, given in any order and not exactly.
pub fn read_within(
    picture: &Picture,
    corners: [Point; 4],
    on_stage: &mut dyn FnMut(Stage),
) -> Reading {
    on_stage(Stage::Fit);
    // So far outside the picture there is nothing to see, and farther the arithmetic overflows.
    let reach = 4.0 * picture.size().length();
    let near = |place: f32| place.max(-reach).min(reach);
    let corners = corners.map(|corner| point(near(corner.x), near(corner.y)));
    let mesh = fit::snapped(picture, &Quad::around(corners));
    Reading::under(picture, mesh, on_stage)
}

impl Reading {
    fn under(picture: &Picture, mesh: Mesh, on_stage: &mut dyn FnMut(Stage)) -> Reading {
        on_stage(Stage::Read);
        let (mesh, beliefs) = cells::read(picture, mesh);
        on_stage(Stage::Check);
        let verdict = check::check(&beliefs);
        Reading {
            givens: verdict.givens,
            entries: verdict.entries,
            doubtful: verdict.doubtful,
            is_unique: verdict.is_unique,
            mesh,
        }
    }

    /// The puzzle's top left, top right, bottom right and bottom left, in the picture's pixels.
    pub fn corners(&self) -> [Point; 4] {
        self.mesh.outline().0
    }

    /// The pixels to a cell in [`Reading::straightened`].
    pub const STRAIGHTENED_PITCH: usize = 64;

    /// The grid alone, upright and square, as RGBA bytes.
    pub fn straightened(&self, picture: &Picture) -> Vec<u8> {
        let side = 9 * Self::STRAIGHTENED_PITCH;
        let source = |pixel| {
            self.mesh
                .place(pixel * (1.0 / Self::STRAIGHTENED_PITCH as f32))
        };
        let mut pixels = vec![[255; 4]; side * side];
        for channel in Channel::COLOURS {
            let plane = picture.warp(channel, side, &source);
            for (pixel, value) in pixels.iter_mut().zip(plane.values) {
                pixel[channel as usize] = (value + 0.5) as u8;
            }
        }
        pixels.into_flattened()
    }
}
