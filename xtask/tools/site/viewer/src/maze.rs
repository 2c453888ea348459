//! The maze that the reader edits, and its rules.

use anyhow::{anyhow, Context, Result};
use gridkit::prelude::*;

const WALL: u8 = b'#';
const MUD: u8 = b'~';
const KEY: u8 = b'k';
const DOOR: u8 = b'D';
const COST_OF_MUD: u32 = 5;

pub struct Maze {
    cells: Grid<u8>,
    pub start: State,
    pub goal: State,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub at: Point,
    pub has_key: bool,
}

impl Maze {
    pub fn parse(text: &str) -> Result<Self> {
        let cells = Grid::parse(text, WALL).map_err(|error| anyhow!("{error}"))?;
        let place = |mark| cells.points_of(mark).next().map(|at| State { at, has_key: false });
        let (start, goal) = place(b'S').zip(place(b'G')).context("it needs a start and a goal")?;
        Ok(Self { cells, start, goal })
    }

    /// The key is given up at the goal, so that a backward search has one state to start from.
    pub fn step(&self, from: State, at: Point) -> Option<State> {
        let has_key = (from.has_key || self.cells[at] == KEY) && at != self.goal.at;
        let is_blocked = self.cells[at] == WALL || (self.cells[at] == DOOR && !from.has_key);
        (!is_blocked).then_some(State { at, has_key })
    }

    pub fn cost_to_enter(&self, at: Point) -> u32 {
        if self.cells[at] == MUD {
            COST_OF_MUD
        } else {
            1
        }
    }

    pub fn successors(&self, from: State) -> Vec<State> {
        from.at.neighbours().into_iter().filter_map(|at| self.step(from, at)).collect()
    }

    pub fn predecessors(&self, to: State) -> Vec<State> {
        let has_a_key = self.cells.points_of(KEY).next().is_some();
        let around = to.at.neighbours().into_iter();
        (around.flat_map(|at| [false, true].map(|has_key| State { at, has_key })))
            .filter(|from| has_a_key || !from.has_key)
            // One can stand there, with just that in hand.
            .filter(|&from| self.step(from, from.at) == Some(from))
            .filter(|&from| self.step(from, to.at) == Some(to))
            .collect()
    }

    pub fn least_cost(&self) -> Option<u32> {
        let moves = |&from: &State, next: &mut Successors<State>| {
            self.successors(from)
                .into_iter()
                .for_each(|to| next.push(to, self.cost_to_enter(to.at)));
        };
        dijkstra(self.start, moves, |&state| state == self.goal).map(|path| path.cost)
    }
}
