//! A vertex's number, as a type that no cell or count can be mistaken for.

use std::ops::{Index, IndexMut};

use crate::sorting::Number;

/// A graph's vertices are numbered from 0. It indexes any slice that is kept by vertex.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VertexId(pub u32);

/// Vertices in the order in which they are visited. A closed path does not repeat its first.
pub type Path = Vec<VertexId>;

impl VertexId {
    pub const FIRST: Self = Self(0);
    /// Fills a table where there is no vertex.
    pub(crate) const NONE: Self = Self(u32::MAX);

    #[inline(always)]
    pub fn at(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `count` vertices.
    pub fn below(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..count as u32).map(Self)
    }
}

impl Number for VertexId {
    fn wrap(number: u32) -> Self {
        Self(number)
    }

    fn number(self) -> u32 {
        self.0
    }
}

macro_rules! index_by_vertex {
    ($($table:ty),*) => {$(
        impl<T> Index<VertexId> for $table {
            type Output = T;

            #[inline(always)]
            fn index(&self, vertex: VertexId) -> &T {
                &self[vertex.index()]
            }
        }

        impl<T> IndexMut<VertexId> for $table {
            #[inline(always)]
            fn index_mut(&mut self, vertex: VertexId) -> &mut T {
                &mut self[vertex.index()]
            }
        }
    )*};
}

index_by_vertex!([T], Vec<T>);
