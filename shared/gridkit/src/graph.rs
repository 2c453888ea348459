//! Weighted graphs whose vertices are numbered from 0.

use std::ops::RangeInclusive;

use crate::io::{Input, Result};

/// A one-way edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The vertex that it leaves.
    pub from: u32,
    /// The vertex that it enters.
    pub to: u32,
    /// Its weight.
    pub length: u32,
}

impl Edge {
    /// Reads `count` edges, each as `from to length`. The input numbers its vertices with
    /// `vertices`, and the first of them becomes 0.
    ///
    /// # Errors
    /// As [`Input::number`].
    pub fn read_all(
        input: &mut Input,
        count: usize,
        vertices: RangeInclusive<u32>,
        lengths: RangeInclusive<u32>,
    ) -> Result<Vec<Edge>> {
        let mut edges = Vec::with_capacity(count);
        for _ in 0..count {
            let from = input.number("the start of an edge", vertices.clone())? - vertices.start();
            let to = input.number("the end of an edge", vertices.clone())? - vertices.start();
            let length = input.number("the length of an edge", lengths.clone())?;
            edges.push(Edge { from, to, length });
        }
        Ok(edges)
    }

    /// The edge that leads the other way.
    #[inline]
    pub fn reversed(self) -> Self {
        Edge { from: self.to, to: self.from, ..self }
    }
}

/// An edge as its start sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The vertex that it enters.
    pub to: u32,
    /// Its weight.
    pub length: u32,
}

/// A directed graph, with the edges of each vertex side by side in one array.
///
/// ```
/// use gridkit::graph::{Edge, Graph, Link};
/// use gridkit::io::Input;
///
/// let edges = Edge::read_all(&mut Input::from_text("1 2 7\n2 3 1\n1 3 5\n"), 3, 1..=3, 1..=9)?;
/// let mut graph = Graph::new(3, edges.iter().copied());
/// graph.sort_links(0);
/// assert_eq!(graph.links(0), [Link { to: 2, length: 5 }, Link { to: 1, length: 7 }]);
/// # Ok::<(), gridkit::io::Error>(())
/// ```
///
/// # Panics
/// Its methods panic on a vertex that is not below the number of vertices.
pub struct Graph {
    /// Where the links of each vertex begin, and then where those of the last one end.
    starts: Vec<u32>,
    links: Vec<Link>,
}

impl Graph {
    /// The graph of these edges, in O(vertices + edges) time. Loops and parallel edges are kept.
    pub fn new(vertex_count: usize, edges: impl Iterator<Item = Edge> + Clone) -> Self {
        let mut starts = vec![0; vertex_count + 1];
        edges.clone().for_each(|edge| starts[1..][edge.from as usize] += 1);
        // Each vertex's entry begins at its first link, and moves on to the next vertex's first.
        let mut total = 0;
        for start in &mut starts {
            total += std::mem::replace(start, total);
        }
        let mut links = vec![Link { to: 0, length: 0 }; total as usize];
        edges.for_each(|Edge { from, to, length }| {
            let free = &mut starts[from as usize + 1];
            links[*free as usize] = Link { to, length };
            *free += 1;
        });
        Graph { starts, links }
    }

    /// The edges that leave `vertex`, in the order in which they were given unless sorted since.
    #[inline]
    pub fn links(&self, vertex: u32) -> &[Link] {
        &self.links[self.span(vertex)]
    }

    /// Puts the edges that leave `vertex` in order of length, the shortest first.
    pub fn sort_links(&mut self, vertex: u32) {
        let span = self.span(vertex);
        self.links[span].sort_unstable_by_key(|link| link.length);
    }

    #[inline]
    fn span(&self, vertex: u32) -> std::ops::Range<usize> {
        self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize
    }
}
