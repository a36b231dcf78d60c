//! Reads the 81 cells under a mesh, by their looks alone.

mod ink;
mod network;
mod patches;
mod pen;

use std::array::from_fn;

use super::fit::Mesh;
use super::geometry::point;
use super::picture::{Channel, Picture};
use super::statistics::{best, index_of_greatest, nth_greatest};
use network::Logits;
use patches::{Framing, Relief, Straight};

/// What a cell seems to hold.
#[derive(Clone, Copy, Debug)]
pub struct Belief {
    /// The probability of a blank, then of each digit.
    pub values: [f32; 10],
    /// The probability that its digit, if it has one, is handwritten.
    pub pen: f32,
}

impl Belief {
    fn of(logits: &Logits) -> Belief {
        let classes = softmax(logits.classes);
        let (print, pen) = (&classes[1..10], &classes[10..]);
        let (printed, written) = (print.iter().sum::<f32>(), pen.iter().sum::<f32>());
        Belief {
            values: from_fn(|v| {
                if v == 0 {
                    classes[0]
                } else {
                    print[v - 1] + pen[v - 1]
                }
            }),
            pen: (written + 1e-12) / (printed + written + 2e-12),
        }
    }

    pub fn filled(&self) -> f32 {
        (1.0 - self.values[0]).max(0.0)
    }

    pub fn written(&self) -> f32 {
        self.filled() * self.pen
    }

    pub fn printed(&self) -> f32 {
        self.filled() * (1.0 - self.pen)
    }

    /// Multiplies the odds of print, and of handwriting, against a blank.
    fn reweigh(&mut self, print: f32, pen: f32) {
        let weight = print * (1.0 - self.pen) + pen * self.pen;
        self.pen *= pen / weight;
        self.values[1..].iter_mut().for_each(|p| *p *= weight);
        let total: f32 = self.values.iter().sum();
        self.values = self.values.map(|p| p / total);
    }
}

/// The mesh turned upright, and what each cell then seems to hold.
pub fn read(picture: &Picture, mesh: Mesh) -> (Mesh, [Belief; 81]) {
    let mut view = View::new(picture, &mesh);
    let quarter_turns = view.quarter_turns();
    let mesh = mesh.turned(quarter_turns);
    if quarter_turns != 0 {
        view = View::new(picture, &mesh);
    }
    let framing = view.framing();
    let mut beliefs = from_fn(|cell| view.believe(cell, framing));
    view.discount_show_through(&mut beliefs);
    pen::tell_from_print(&mut beliefs, &ink::measure(picture, &mesh, &view.reliefs));
    (mesh, beliefs)
}

struct View {
    grey: Straight,
    reliefs: Vec<Relief>,
    print_contrast: f32,
}

impl View {
    fn new(picture: &Picture, mesh: &Mesh) -> View {
        let grey = Straight::new(picture, mesh, Channel::Grey);
        let relief = |cell| Relief::of(grey.patch(cell, Framing::PLAIN));
        let reliefs: Vec<Relief> = (0..81).map(relief).collect();
        View {
            print_contrast: Relief::print_contrast(&reliefs),
            grey,
            reliefs,
        }
    }

    fn boldest(&self, count: usize) -> Vec<&Relief> {
        let reliefs: Vec<&Relief> = self.reliefs.iter().collect();
        best(&reliefs, count, |relief| relief.contrast)
    }

    fn quarter_turns(&self) -> usize {
        let mut votes = [0.0; 4];
        for relief in self.boldest(24) {
            let logits = network::run(&relief.scaled(self.print_contrast));
            let weight = Belief::of(&logits).filled();
            for (total, probability) in votes.iter_mut().zip(softmax(logits.turns)) {
                *total += weight * (probability + 0.01).ln();
            }
        }
        index_of_greatest(votes)
    }

    /// Digits as small as another grid's pencil marks are enlarged.
    fn framing(&self) -> Framing {
        let mut heights: Vec<f32> = self.boldest(12).iter().map(|r| r.ink_height()).collect();
        let zoom = if nth_greatest(&mut heights, 5) <= 8.0 {
            1.35
        } else {
            1.0
        };
        Framing {
            zoom,
            ..Framing::PLAIN
        }
    }

    /// A cell that is not plain at first sight gets four more looks, each a little aside.
    fn believe(&self, cell: usize, framing: Framing) -> Belief {
        const ASIDE: [(f32, f32); 4] = [(-0.9, -0.5), (0.5, -0.9), (0.9, 0.5), (-0.5, 0.9)];
        let look = |shift| {
            let relief = Relief::of(self.grey.patch(cell, Framing { shift, ..framing }));
            network::run(&relief.scaled(self.print_contrast))
        };
        let mut logits = look(framing.shift);
        if Belief::of(&logits).values.iter().all(|&p| p < 0.98) {
            for (x, y) in ASIDE {
                let more = look(point(x, y)).classes;
                logits.classes = from_fn(|class| logits.classes[class] + more[class]);
            }
            logits.classes = logits.classes.map(|sum| sum / (ASIDE.len() + 1) as f32);
        }
        Belief::of(&logits)
    }

    /// What is far fainter than the print comes from the other side of the sheet, unless someone
    /// has plainly been writing on this one.
    fn discount_show_through(&self, beliefs: &mut [Belief; 81]) {
        const UNLIKELY: f32 = 0.001;
        let is_faint = |cell: usize| self.reliefs[cell].contrast < 0.25 * self.print_contrast;
        let plainly_written = (0..81).filter(|&c| !is_faint(c) && beliefs[c].written() > 0.9);
        let pen = if plainly_written.count() >= 3 {
            1.0
        } else {
            UNLIKELY
        };
        for cell in (0..81).filter(|&cell| is_faint(cell)) {
            beliefs[cell].reweigh(UNLIKELY, pen);
        }
    }
}

fn softmax<const N: usize>(logits: [f32; N]) -> [f32; N] {
    let greatest = logits[index_of_greatest(logits)];
    let weights = logits.map(|logit| (logit - greatest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
