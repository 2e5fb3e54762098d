//! A few well-spread vertices whose distances sketch a whole graph.

use super::points::Points;
use crate::graph::{SimpleGraph, UNREACHED, VertexId};
use crate::job::{Budget, OutOfTime};
use crate::random::Random;

pub struct Pivots {
    pub vertices: Vec<VertexId>,
    /// From each pivot to every vertex.
    pub distances: Vec<Vec<u32>>,
}

/// The vertices nearer to one pivot than to any other: how many lie within each distance of it.
pub struct Region(Vec<u32>);

impl Region {
    pub fn within(&self, distance: u32) -> u32 {
        self.0[(distance as usize).min(self.0.len() - 1)]
    }
}

impl Pivots {
    /// Each pivot is the vertex farthest from those before it.
    pub async fn choose(
        graph: &SimpleGraph,
        count: usize,
        budget: &Budget,
    ) -> Result<Self, OutOfTime> {
        let mut pivots = Self { vertices: Vec::new(), distances: Vec::new() };
        let mut to_nearest = vec![UNREACHED; graph.order()];
        for _ in 0..count.min(graph.order()) {
            let (_, pivot) = to_nearest
                .iter()
                .copied()
                .zip(graph.vertices())
                .fold(Default::default(), std::cmp::max);
            let distances = graph.distances(pivot);
            for (nearest, &distance) in to_nearest.iter_mut().zip(&distances) {
                *nearest = distance.min(*nearest);
            }
            pivots.vertices.push(pivot);
            pivots.distances.push(distances);
            budget.spend(graph.size()).await?;
        }
        Ok(pivots)
    }

    pub fn regions(&self) -> Vec<Region> {
        let count = self.vertices.len();
        let mut regions: Vec<Region> = (0..count).map(|_| Region(Vec::new())).collect();
        for vertex in 0..self.distances[0].len() {
            // Ties are common, so each vertex breaks them from another pivot on.
            let pivots = (0..count).map(|turn| (turn + vertex) % count);
            let nearest = pivots.min_by_key(|&pivot| self.distances[pivot][vertex]).unwrap_or(0);
            let (counts, distance) =
                (&mut regions[nearest].0, self.distances[nearest][vertex] as usize);
            counts.resize(counts.len().max(distance + 1), 0);
            counts[distance] += 1;
        }
        for Region(counts) in &mut regions {
            (1..counts.len()).for_each(|distance| counts[distance] += counts[distance - 1]);
        }
        regions
    }

    /// Pivot MDS (Brandes and Pich, 2006): the directions in which the distances vary most, found by
    /// power iteration. The result has the right shape, at no particular scale.
    pub fn embed(&self, dimensions: usize, random: &mut Random) -> Points {
        const MOST_PIVOTS: usize = 24;
        const ITERATIONS: usize = 60;
        let rows = double_centred(&self.distances[..self.distances.len().min(MOST_PIVOTS)]);
        let gram: Vec<Vec<f64>> =
            rows.iter().map(|a| rows.iter().map(|b| dot(a, b)).collect()).collect();

        let mut directions: Vec<Vec<f64>> = Vec::new();
        let mut scales = [0.0; 3];
        for scale in &mut scales[..dimensions] {
            let mut direction: Vec<f64> =
                rows.iter().map(|_| random.signed_unit().into()).collect();
            for _ in 0..ITERATIONS {
                direction = gram.iter().map(|row| dot(row, &direction)).collect();
                for earlier in &directions {
                    let overlap = dot(earlier, &direction);
                    direction
                        .iter_mut()
                        .zip(earlier)
                        .for_each(|(part, earlier)| *part -= overlap * earlier);
                }
                let eigenvalue = dot(&direction, &direction).sqrt().max(1e-9);
                direction.iter_mut().for_each(|part| *part /= eigenvalue);
                // A projection grows as the square of the extent along its axis.
                *scale = 1.0 / eigenvalue.sqrt().sqrt();
            }
            directions.push(direction);
        }
        let coordinate = |vertex: usize, axis: usize| {
            let weights = directions.get(axis).into_iter().flatten();
            (scales[axis]
                * weights.zip(&rows).map(|(weight, row)| weight * row[vertex]).sum::<f64>())
                as f32
        };
        (0..rows[0].len()).map(|vertex| [0, 1, 2].map(|axis| coordinate(vertex, axis))).collect()
    }
}

/// The squared distances, shifted so that every row and every column adds up to 0.
fn double_centred(distances: &[Vec<u32>]) -> Vec<Vec<f64>> {
    let squared = |row: &Vec<u32>| {
        row.iter().map(|&distance| f64::from(distance) * f64::from(distance)).collect()
    };
    let mut rows: Vec<Vec<f64>> = distances.iter().map(squared).collect();
    for row in &mut rows {
        let mean = row.iter().sum::<f64>() / row.len() as f64;
        row.iter_mut().for_each(|entry| *entry -= mean);
    }
    for column in 0..rows[0].len() {
        let mean = rows.iter().map(|row| row[column]).sum::<f64>() / rows.len() as f64;
        rows.iter_mut().for_each(|row| row[column] -= mean);
    }
    rows
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
