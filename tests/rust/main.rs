//! The library against slow, obvious twins and published facts.

mod construction;
mod diameter;
mod generated;
mod job;
mod link;
