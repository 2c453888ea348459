//! Random graphs, and their answers by relaxation to a fixed point.

use std::ops::RangeInclusive;

use gridkit::search::{Path, Steps, WeightedSteps};
use gridkit::store::Costs;
use itertools::Itertools;
use jury::Random;
use pretty_assertions::assert_eq;

pub const MOST_NODES: usize = 14;

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub cost: u32,
}

#[derive(Debug)]
pub struct Case {
    pub edges: Vec<Edge>,
    pub starts: Vec<usize>,
    pub goals: Vec<usize>,
    pub cap: u32,
    /// For each node, the share in percent of its true distance that the heuristic gives.
    pub percents: Vec<u32>,
}

pub fn cases(costs: RangeInclusive<u32>) -> Vec<Case> {
    let mut random = Random::with_seed(u64::from(*costs.end()));
    let case = |_| {
        let nodes = random.range(1..=MOST_NODES);
        let edge_count = random.range(nodes..=3 * nodes);
        let edge = |_| Edge {
            from: random.range(0..=nodes - 1),
            to: random.range(0..=nodes - 1),
            cost: random.range(costs.clone()),
        };
        let edges = (0..edge_count).map(edge).collect();
        let [starts, goals] = [(); 2].map(|()| {
            let count = random.pick(&[0, 1, 1, 1, 1, 1, 2, 3]);
            (0..count).map(|_| random.range(0..=nodes - 1)).collect()
        });
        let cap = costs.end() * random.range(0..=6);
        let percents = (0..nodes).map(|_| random.pick(&[0, 50, 100])).collect();
        Case { edges, starts, goals, cap, percents }
    };
    (0..3000).map(case).collect()
}

/// The same without a cap, for the searches that take none.
pub fn uncapped(costs: RangeInclusive<u32>) -> impl Iterator<Item = Case> {
    cases(costs).into_iter().map(|case| Case { cap: u32::MAX, ..case })
}

fn relax(edges: &[Edge], sources: &[usize]) -> Vec<Option<u32>> {
    let mut least = (0..MOST_NODES).map(|node| sources.contains(&node).then_some(0)).collect_vec();
    for edge in edges.iter().cycle().take(edges.len() * MOST_NODES) {
        let through = least[edge.from].map(|cost| cost + edge.cost);
        least[edge.to] = least[edge.to].into_iter().chain(through).min();
    }
    least
}

impl Case {
    pub fn costs_from_starts(&self) -> Vec<Option<u32>> {
        let capped = |cost: Option<u32>| cost.filter(|&cost| cost <= self.cap);
        relax(&self.edges, &self.starts).into_iter().map(capped).collect()
    }

    pub fn costs_to_goals(&self) -> Vec<Option<u32>> {
        let reversed = |edge: &Edge| Edge { from: edge.to, to: edge.from, ..*edge };
        relax(&self.edges.iter().map(reversed).collect_vec(), &self.goals)
    }

    pub fn answer(&self) -> Option<u32> {
        self.goals.iter().filter_map(|&goal| self.costs_from_starts()[goal]).min()
    }

    /// Admissible, and on purpose not consistent.
    pub fn heuristic(&self) -> impl Fn(usize) -> Option<u32> + '_ {
        let exact = self.costs_to_goals();
        move |node| match self.percents[node] {
            0 => Some(0),
            share => exact[node].map(|cost| cost * share / 100),
        }
    }

    pub fn leaving(&self, node: usize) -> impl Iterator<Item = &Edge> {
        self.edges.iter().filter(move |edge| edge.from == node)
    }

    pub fn steps(&self, node: usize, next: &mut impl Steps<usize>) {
        self.edges.iter().for_each(|edge| next.push_if(edge.from == node, edge.to));
    }

    pub fn steps_back(&self, node: usize, next: &mut impl Steps<usize>) {
        self.edges.iter().for_each(|edge| next.push_if(edge.to == node, edge.from));
    }

    pub fn weighted(&self, node: usize, next: &mut impl WeightedSteps<usize>) {
        self.leaving(node).for_each(|edge| next.push(edge.to, edge.cost));
    }

    pub fn is_goal(&self) -> impl Fn(usize) -> bool + '_ {
        |node| self.goals.contains(&node)
    }

    /// The cheapest path that always takes the first start or edge that can still be part of one.
    pub fn first_path(&self) -> Option<Path<usize>> {
        let (cost, rest) = (self.answer()?, self.costs_to_goals());
        let start = self.starts.iter().copied().find(|&start| rest[start] == Some(cost));
        let onward = |&node: &usize| {
            let keeps_pace =
                |edge: &&Edge| rest[edge.to].map(|left| left + edge.cost) == rest[node];
            self.leaving(node).find(keeps_pace).map(|edge| edge.to)
        };
        Some(Path { states: std::iter::successors(start, onward).collect(), cost })
    }

    pub fn assert_replays(&self, path: Option<Path<usize>>) {
        assert_eq!(path.as_ref().map(|path| path.cost), self.answer(), "{self:?}");
        let Some(Path { states, cost }) = path else { return };
        assert!(self.starts.contains(&states[0]) && self.goals.contains(states.last().unwrap()));
        assert_eq!(self.cost_of(&states), Some(cost));
    }

    pub fn cost_of(&self, states: &[usize]) -> Option<u32> {
        let step = |from, to| self.leaving(from).filter(|it| it.to == to).map(|it| it.cost).min();
        states.windows(2).map(|pair| step(pair[0], pair[1])).sum()
    }

    pub fn assert_table(&self, table: &impl Costs<usize>) {
        let costs = (0..MOST_NODES).map(|node| table.get(node)).collect_vec();
        assert_eq!(costs, self.costs_from_starts(), "{self:?}");
    }
}
