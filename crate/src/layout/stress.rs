//! How far a drawing's distances are from its graph's.

use super::points::{Points, distance};
use crate::graph::Vertex;

/// The mean of ((a·length − d) / d)² over pairs of vertices, at the scale `a` that makes it least.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stress {
    pairs: f64,
    ratios: f64,
    squared_ratios: f64,
}

impl Stress {
    /// Counts the pairs of `source` and each other vertex.
    pub fn add_pairs(&mut self, points: &Points, source: Vertex, distances: &[u32]) {
        let here = points.get(source as usize);
        for (there, &edges) in points.iter().zip(distances).filter(|&(_, &edges)| edges > 0) {
            let ratio = f64::from(distance(here, there)) / f64::from(edges);
            self.pairs += 1.0;
            self.ratios += ratio;
            self.squared_ratios += ratio * ratio;
        }
    }

    pub fn best_scale(&self) -> f64 {
        if self.squared_ratios > 0.0 { self.ratios / self.squared_ratios } else { 1.0 }
    }

    /// 0 with no pairs.
    pub fn value(&self) -> f64 {
        if self.pairs > 0.0 {
            (1.0 - self.best_scale() * self.ratios / self.pairs).max(0.0)
        } else {
            0.0
        }
    }
}
