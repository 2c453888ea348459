//! Breadth-first searches.

use std::hash::Hash;

use super::tree::{Candidate, Tree, NO_PARENT};
use super::Distances;
use crate::search::{Path, BATCH};

/// A breadth-first search that is taken a layer at a time. The tree's states are also its queue.
struct Layers<S> {
    tree: Tree<S>,
    /// The states from this number on are the frontier.
    frontier_start: usize,
    depth: u32,
    successors: Vec<S>,
    batch: Vec<Candidate<S>>,
}

impl<S: Eq + Hash> Layers<S> {
    fn new(starts: impl IntoIterator<Item = S>) -> Self {
        let mut tree = Tree::new();
        for start in starts {
            tree.add(Candidate::new(start, NO_PARENT));
        }
        Layers { tree, frontier_start: 0, depth: 0, successors: Vec::new(), batch: Vec::new() }
    }

    fn frontier_size(&self) -> usize {
        self.tree.states.len() - self.frontier_start
    }

    /// Expands the frontier, but stops at the first new state that `is_goal`, and gives its number.
    #[inline]
    fn advance(
        &mut self,
        moves: &mut impl FnMut(&S, &mut Vec<S>),
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Option<usize> {
        let frontier = self.frontier_start..self.tree.states.len();
        (self.frontier_start, self.depth) = (frontier.end, self.depth + 1);
        // States that own memory go a few at a time, since an allocator is quickest with few.
        let batch = if std::mem::needs_drop::<S>() { 1 } else { BATCH };
        for first in frontier.clone().step_by(batch) {
            for parent in first..frontier.end.min(first + batch) {
                moves(&self.tree.states[parent], &mut self.successors);
                let successors = self.successors.drain(..);
                self.batch.extend(successors.map(|state| Candidate::new(state, parent as u32)));
            }
            let first_new = self.tree.states.len();
            self.tree.add_all(&mut self.batch);
            if let Some(place) = self.tree.states[first_new..].iter().position(&mut is_goal) {
                return Some(first_new + place);
            }
        }
        None
    }
}

/// Breadth-first search: a path with the fewest moves from `start` to a goal, if there is one.
///
/// `moves` pushes the states that are one move from the one given. Of several shortest paths, the
/// result is the first by the order of those pushes.
///
/// ```
/// use gridkit::prelude::*;
///
/// // A move exchanges two neighbouring letters.
/// let exchanges = |word: &Vec<u8>, next: &mut Vec<Vec<u8>>| {
///     for place in 1..word.len() {
///         let mut after = word.clone();
///         after.swap(place - 1, place);
///         next.push(after);
///     }
/// };
/// let path = bfs(b"stop".to_vec(), exchanges, |word| word == b"spot").unwrap();
/// assert_eq!(path.cost, 3);
/// ```
///
/// # Complexity
/// O(states + moves) expected time. It keeps every state that it reaches, and about 16 bytes more.
pub fn bfs<S: Clone + Eq + Hash>(
    start: S,
    mut moves: impl FnMut(&S, &mut Vec<S>),
    mut is_goal: impl FnMut(&S) -> bool,
) -> Option<Path<S>> {
    let mut goal = is_goal(&start).then_some(0);
    let mut search = Layers::new([start]);
    while goal.is_none() && search.frontier_size() > 0 {
        goal = search.advance(&mut moves, &mut is_goal);
    }
    Some(Path { states: search.tree.trace(goal?), cost: search.depth })
}

/// The distance of every state that is at most `max_moves` from one of `starts`. For no limit,
/// pass `u32::MAX`. `moves` and the choice among shortest paths are as for [`bfs`].
///
/// ```
/// use gridkit::prelude::*;
///
/// let table = bfs_distances([1], 3, |&number, next| next.extend([number + 1, number * 2]));
/// assert_eq!((table.get(&8), table.get(&7)), (Some(3), None));
/// assert_eq!(table.path_to(&6), Some(vec![1, 2, 3, 6]));
/// ```
pub fn bfs_distances<S: Clone + Eq + Hash>(
    starts: impl IntoIterator<Item = S>,
    max_moves: u32,
    mut moves: impl FnMut(&S, &mut Vec<S>),
) -> Distances<S> {
    let mut search = Layers::new(starts);
    let mut costs = vec![0; search.frontier_size()];
    while search.depth < max_moves && search.frontier_size() > 0 {
        search.advance(&mut moves, |_| false);
        costs.resize(search.tree.states.len(), search.depth);
    }
    Distances { tree: search.tree, costs }
}

/// Breadth-first search from both ends: a path with the fewest moves from `start` to `goal`.
///
/// `moves` pushes the states that one move leads to, and `moves_back` those that it can come from.
/// Where every move can be undone, they are the same function.
///
/// ```
/// use gridkit::prelude::*;
///
/// let strides = |&place: &i32, next: &mut Vec<i32>| next.extend([7, -7, 3, -3].map(|by| place + by));
/// assert_eq!(bidirectional_bfs(0, 11, strides, strides).unwrap().cost, 3);
/// ```
///
/// # Complexity
/// With b moves a state and distance d, about b^(d/2) states in place of b^d.
pub fn bidirectional_bfs<S: Clone + Eq + Hash>(
    start: S,
    goal: S,
    moves: impl FnMut(&S, &mut Vec<S>),
    moves_back: impl FnMut(&S, &mut Vec<S>),
) -> Option<Path<S>> {
    bidirectional_bfs_within(start, goal, u32::MAX, moves, moves_back)
}

/// As [`bidirectional_bfs`], but it looks for no path of more than `max_moves`.
pub fn bidirectional_bfs_within<S: Clone + Eq + Hash>(
    start: S,
    goal: S,
    max_moves: u32,
    mut moves: impl FnMut(&S, &mut Vec<S>),
    mut moves_back: impl FnMut(&S, &mut Vec<S>),
) -> Option<Path<S>> {
    let mut middle = (start == goal).then(|| start.clone());
    let (mut forward, mut backward) = (Layers::new([start]), Layers::new([goal]));
    // While the sides share no state, every path is longer than their depths together. So the
    // first state that they share, one layer later, lies on a shortest path.
    while middle.is_none() && forward.depth + backward.depth < max_moves {
        middle = match (forward.frontier_size(), backward.frontier_size()) {
            (0, _) | (_, 0) => return None,
            (ahead, behind) if ahead <= behind => meet(&mut forward, &mut moves, &backward),
            _ => meet(&mut backward, &mut moves_back, &forward),
        };
    }
    let middle = middle?;
    let half = |side: &Layers<S>| Some(side.tree.trace(side.tree.number_of(&middle)?));
    let mut states = half(&forward)?;
    states.extend(half(&backward)?.into_iter().rev().skip(1));
    Some(Path { states, cost: forward.depth + backward.depth })
}

/// Grows `side` by a layer, and gives the first new state that `other` has too.
fn meet<S: Clone + Eq + Hash>(
    side: &mut Layers<S>,
    moves: &mut impl FnMut(&S, &mut Vec<S>),
    other: &Layers<S>,
) -> Option<S> {
    let shared = side.advance(moves, |state| other.tree.number_of(state).is_some())?;
    Some(side.tree.states[shared].clone())
}
