//! Finds an upright, square grid by laying a comb of ten teeth over the long straight edges in
//! each direction. It needs no border and only some of the lines, as many apps draw no more.

use crate::photo::geometry::{Quad, point};
use crate::photo::plane::{Plane, add_scaled, mean_of};
use crate::photo::statistics::{index_of_greatest, ranked};

/// The lines between boxes are the likeliest to be drawn, and the border the least.
const TEETH: [f32; 10] = [0.6, 1.0, 1.0, 1.3, 1.0, 1.0, 1.3, 1.0, 1.0, 0.6];

/// A grid may reach this many pixels past the picture's edge.
const OVERHANG: usize = 6;

pub fn outlines(overview: &Plane) -> Vec<Quad> {
    let shorter = overview.width.min(overview.height);
    let shortest_edge = (shorter / 22).max(15) as u32;
    let columns = upright_edges(overview, shortest_edge);
    let rows = upright_edges(&overview.transposed(), shortest_edge);

    let pitches = (4 * 14..4 * (shorter + OVERHANG) / 9).map(|quarters| quarters as f32 / 4.0);
    let (scores, squares): (Vec<f32>, Vec<Quad>) = pitches
        .map(|pitch| {
            let ((x, across), (y, down)) = (lay(&columns, pitch), lay(&rows, pitch));
            (across + down, Quad::GRID.map(|c| c * pitch + point(x, y)))
        })
        .unzip();

    let mut ranking = ranked(&scores).into_iter().map(|index| squares[index]);
    let Some(first) = ranking.next() else {
        return Vec::new();
    };
    let second = ranking.find(|other| (other.pitch() / first.pitch() - 1.0).abs() > 0.08);
    [first].into_iter().chain(second).collect()
}

/// For each column, how much more of a long upright edge it holds than those around it.
fn upright_edges(plane: &Plane, shortest: u32) -> Vec<f32> {
    let mut lengths = vec![0_u32; plane.width];
    let mut counts = vec![0_u32; plane.width + 2 * OVERHANG];
    for y in 0..plane.height {
        let row = plane.row(y);
        let triples = row
            .iter()
            .zip(&row[1.min(row.len())..])
            .zip(&row[2.min(row.len())..]);
        let columns = lengths.iter_mut().zip(&mut counts[OVERHANG + 1..]);
        for (((left, middle), right), (length, count)) in triples.zip(columns) {
            let is_edge = ((middle - left).abs() > 3.0) | ((right - middle).abs() > 3.0);
            *length = if is_edge { *length + 1 } else { 0 };
            *count += u32::from(*length >= shortest);
        }
    }
    let strengths = Plane {
        width: counts.len(),
        height: 1,
        values: counts.iter().map(|&count| (count as f32).sqrt()).collect(),
    };
    let mut peaks = strengths.filtered_across(&[0.3, 0.4, 0.3]).values;
    let around = strengths.filtered_across(&mean_of::<21>());
    add_scaled(&mut peaks, &around.values, -1.0);
    peaks
}

/// The best place for the comb's first tooth, and its score there.
fn lay(edges: &[f32], pitch: f32) -> (f32, f32) {
    let offset = |tooth: usize| (tooth as f32 * pitch + 0.5) as usize;
    let mut scores = vec![0.0; edges.len() - offset(9)];
    for (tooth, &weight) in TEETH.iter().enumerate() {
        add_scaled(&mut scores, &edges[offset(tooth)..], weight);
    }
    let start = index_of_greatest(scores.iter().copied());
    (start as f32 + 0.5 - OVERHANG as f32, scores[start])
}
