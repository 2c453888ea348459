//! The open list: the plays that wait to be expanded.
//!
//! Depth-first search would spend its time below one early mistake. So there is a priority queue for
//! each depth, and they take turns to give the play with the lowest evaluation.

use gridkit::search::{Buckets, Queue};

use crate::evaluation::evaluate;
use crate::play::Play;

#[derive(Default)]
pub struct OpenList {
    /// For each number of pushes, indices into `plays`.
    queues: Vec<Buckets<usize>>,
    plays: Vec<Play>,
    /// The indices of the plays that are kept only for their memory.
    spare: Vec<usize>,
    turn: usize,
}

impl OpenList {
    /// Takes `play`, and leaves a spare one in its place.
    pub fn add(&mut self, play: &mut Play) {
        let index = self.spare.pop().unwrap_or_else(|| {
            self.plays.push(Play::default());
            self.plays.len() - 1
        });
        while self.queues.len() <= play.letters.len() {
            self.queues.push(Buckets::default());
        }
        self.queues[play.letters.len()].push(evaluate(play), index);
        std::mem::swap(play, &mut self.plays[index]);
    }

    /// Puts the next play into `play`, if any is waiting. If over `most` are, it is a longest one:
    /// that is depth-first search, which uses the queues up.
    pub fn take(&mut self, play: &mut Play, most: usize) -> bool {
        let (waiting, count) = (self.plays.len() - self.spare.len(), self.queues.len());
        for offset in 1..=count {
            let turn = if waiting > most { count - offset } else { (self.turn + offset) % count };
            if let Some(index) = self.queues[turn].pop() {
                std::mem::swap(play, &mut self.plays[index]);
                self.spare.push(index);
                self.turn = turn;
                return true;
            }
        }
        false
    }

    pub fn clear(&mut self) {
        self.queues.clear();
        self.spare = (0..self.plays.len()).collect();
        self.turn = 0;
    }
}
