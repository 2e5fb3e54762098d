//! Exports for the page alone: answers cut to the size of a screen, and jobs that run in slices.

mod answer;
mod graph;
mod patch;
mod squares;
