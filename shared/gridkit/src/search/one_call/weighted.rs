//! A*, and Dijkstra's algorithm as A* with a heuristic of zero.

use std::hash::Hash;

use super::cost::Successor;
use super::tree::{Candidate, Entry, Tree, NO_PARENT};
use super::{Cost, Distances, Successors};
use crate::search::{Buckets, Path};

/// All states reached, and the number of the goal at which the search stopped.
struct Outcome<S, C> {
    reached: Distances<S, C>,
    goal: Option<usize>,
}

fn best_first<S: Eq + Hash, C: Cost>(
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(&S, &mut Successors<S, C>),
    mut heuristic: impl FnMut(&S) -> C,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Outcome<S, C> {
    // The queue knows a state by its number in the tree.
    let (mut tree, mut costs, mut queue) = (Tree::new(), Vec::new(), Buckets::default());
    for start in starts {
        if let Entry::New(number) = tree.add(Candidate::new(start, NO_PARENT)) {
            costs.push(C::ZERO);
            queue.push(C::ZERO, Successor { state: number as u32, cost: C::ZERO });
        }
    }
    let (mut next, mut overflowed) = (Successors(Vec::new()), Vec::new());
    while let Some(Successor { state: parent, cost: so_far }) = queue.pop() {
        // A state is queued again whenever it gets cheaper, and its older entries are then stale.
        if costs[parent as usize] < so_far {
            continue;
        }
        let state = &tree.states[parent as usize];
        if is_goal(state) {
            return Outcome { reached: Distances { tree, costs }, goal: Some(parent as usize) };
        }
        moves(state, &mut next);
        for Successor { state, cost: step } in next.0.drain(..) {
            let Some(cost) = so_far.plus(step) else {
                overflowed.push(state);
                continue;
            };
            let number = match tree.add(Candidate::new(state, parent)) {
                Entry::New(number) => {
                    costs.push(cost);
                    number
                }
                Entry::Known(number, state) if cost < costs[number] => {
                    costs[number] = cost;
                    tree.relink(number, state, parent);
                    number
                }
                Entry::Known(..) => continue,
            };
            // A total that does not fit means that no goal is within reach from here.
            if let Some(total) = cost.plus(heuristic(&tree.states[number])) {
                queue.push(total, Successor { state: number as u32, cost });
            }
        }
    }
    assert!(
        overflowed.iter().all(|state| tree.number_of(state).is_some()),
        "a cost does not fit its type"
    );
    Outcome { reached: Distances { tree, costs }, goal: None }
}

/// Dijkstra's algorithm: a cheapest path from `start` to a goal, if there is one.
///
/// `moves` pushes each state that is one move from the one given, with the [`Cost`] of that move.
///
/// ```
/// use gridkit::prelude::*;
///
/// let roads = [("home", "bridge", 4), ("home", "school", 9), ("bridge", "school", 3)];
/// let drives = |place: &String, next: &mut Successors<String>| {
///     for (from, to, minutes) in roads {
///         if from == place {
///             next.push(to.to_owned(), minutes);
///         }
///     }
/// };
/// let path = dijkstra("home".to_owned(), drives, |place| place == "school").unwrap();
/// assert_eq!(path.cost, 7);
/// assert_eq!(path.states, ["home", "bridge", "school"]);
/// ```
///
/// # Panics
/// If it finds no goal, and some state was out of reach only because its cost does not fit `C`.
///
/// # Complexity
/// O(moves x log moves) expected time. Each state is expanded once.
pub fn dijkstra<S: Clone + Eq + Hash, C: Cost>(
    start: S,
    moves: impl FnMut(&S, &mut Successors<S, C>),
    is_goal: impl FnMut(&S) -> bool,
) -> Option<Path<S, C>> {
    astar(start, moves, |_| C::ZERO, is_goal)
}

/// The least cost of every state that can be reached from one of `starts`. All else is as for
/// [`dijkstra`].
pub fn dijkstra_distances<S: Clone + Eq + Hash, C: Cost>(
    starts: impl IntoIterator<Item = S>,
    moves: impl FnMut(&S, &mut Successors<S, C>),
) -> Distances<S, C> {
    best_first(starts, moves, |_| C::ZERO, |_| false).reached
}

/// A*: as [`dijkstra`], but guided by a `heuristic`, a lower bound on the cost that remains.
///
/// The heuristic must be admissible: from zero to the true cost from a state to a goal. It need
/// not be consistent, since a state that is reached more cheaply later is expanded again. The
/// largest value of `C` says that a state cannot reach a goal.
///
/// ```
/// use gridkit::prelude::*;
///
/// let maze = Grid::parse("..#.\n....", b'#')?;
/// let goal = Point::new(0, 3);
/// let walks = |at: &Point, next: &mut Successors<Point>| {
///     at.neighbours().into_iter().filter(|&to| maze[to] == b'.').for_each(|to| next.push(to, 1));
/// };
/// let path = astar(Point::new(0, 0), walks, |at| at.manhattan(goal), |&at| at == goal);
/// assert_eq!(path.unwrap().cost, 5);
/// # Ok::<(), gridkit::io::Error>(())
/// ```
///
/// # Panics
/// As [`dijkstra`].
///
/// # Complexity
/// It expands no state whose cost plus heuristic is above the answer.
pub fn astar<S: Clone + Eq + Hash, C: Cost>(
    start: S,
    moves: impl FnMut(&S, &mut Successors<S, C>),
    heuristic: impl FnMut(&S) -> C,
    is_goal: impl FnMut(&S) -> bool,
) -> Option<Path<S, C>> {
    let Outcome { reached, goal } = best_first([start], moves, heuristic, is_goal);
    goal.map(|goal| Path { states: reached.tree.trace(goal), cost: reached.costs[goal] })
}
