//! The cases that are being climbed from, and the choice of what to try next.

use std::fmt;

use itertools::Itertools;
use jury::protocol::{Mutation, MutationOrder};
use jury::Random;

use super::gauge::Reading;

/// A mutant this close to its climb's level replaces its parent, so a climb can cross a plateau.
const CLOSE_ENOUGH: f64 = 0.95;
/// A gain below this may be noise, and earns its mutation nothing.
const CLEAR_GAIN: f64 = 1.05;
/// Each failure lowers a climb's level, so that one lucky reading cannot stop it for good.
const SINKING: f64 = 0.999;
/// The chance to pass over a climb for the next best.
const PASS_OVER_PERCENT: u32 = 60;
/// The share of attempts that draw a new case from the generator. A rare, very hard case has no
/// slope that leads to it.
const FRESH_PERCENT: u32 = 15;
/// A kind of mutation is chosen in proportion to this plus its recent rate of success.
const LEAST_WEIGHT: f64 = 0.01;
/// The part of that rate which each new attempt makes up.
const RECENCY: f64 = 0.03;

#[derive(Clone)]
pub enum Origin {
    Shape(String),
    Fixture(String),
}

/// A case, and how it came about.
#[derive(Clone)]
pub struct Candidate {
    pub reading: Reading,
    pub origin: Origin,
    pub mutations: usize,
}

/// One climb. Each shape and fixture has its own, so that an early leader does not crowd out the rest.
struct Climb {
    origin: Origin,
    /// Cases that have yet to be measured.
    starts: Vec<String>,
    present: Option<Candidate>,
    /// The score to beat.
    level: f64,
    /// Where a mutation last paid.
    paying_line: Option<usize>,
}

pub struct Pool {
    climbs: Vec<Climb>,
    /// By the place in [`Mutation::ALL`].
    success_rates: [f64; Mutation::ALL.len()],
    worst: Option<Candidate>,
    random: Random,
    pub tried: usize,
}

pub struct Attempt {
    pub step: Step,
    pub copies: usize,
    pub to_beat: f64,
    climb: usize,
}

pub enum Step {
    Start(String),
    Generate { shape: String, seed: u64 },
    Mutate(MutationOrder),
}

impl Pool {
    pub fn new(seed: u64) -> Self {
        let (success_rates, random) = ([0.1; Mutation::ALL.len()], Random::with_seed(seed));
        Self { climbs: Vec::new(), success_rates, worst: None, random, tried: 0 }
    }

    pub fn add_climb(&mut self, origin: Origin, starts: Vec<String>) {
        self.climbs.push(Climb { origin, starts, present: None, level: 0.0, paying_line: None });
    }

    pub fn worst(&self) -> Option<&Candidate> {
        self.worst.as_ref()
    }

    /// `None` once the program has failed.
    pub fn next_attempt(&mut self) -> Option<Attempt> {
        if self.worst.as_ref().is_some_and(|worst| worst.reading.fault.is_some()) {
            return None;
        }
        let unstarted = self.climbs.iter().position(|climb| !climb.starts.is_empty());
        let index = unstarted.unwrap_or_else(|| self.choose_climb());
        let (index, step) = match self.climbs[index].starts.pop() {
            Some(case) => (index, Step::Start(case)),
            None => {
                let is_fresh = self.random.chance(FRESH_PERCENT);
                let mutation = self.mutation(index).filter(|_| !is_fresh);
                mutation.map(|order| (index, Step::Mutate(order))).unwrap_or_else(|| self.fresh())
            }
        };
        let Climb { present, level, .. } = &self.climbs[index];
        let copies = present.as_ref().map_or(1, |candidate| candidate.reading.copies);
        Some(Attempt { step, copies, to_beat: *level, climb: index })
    }

    /// The best are the likeliest, and any may be chosen.
    fn choose_climb(&mut self) -> usize {
        let level = |index: &usize| self.climbs[*index].level;
        let ranked = (0..self.climbs.len()).sorted_by(|a, b| level(b).total_cmp(&level(a)));
        ranked.cycle().find(|_| !self.random.chance(PASS_OVER_PERCENT)).expect("a jury has a shape")
    }

    fn fresh(&mut self) -> (usize, Step) {
        let shapes = self.climbs.iter().enumerate().filter_map(|(index, it)| match &it.origin {
            Origin::Shape(shape) => Some((index, shape.clone())),
            Origin::Fixture(_) => None,
        });
        let (index, shape) = self.random.pick(&shapes.collect_vec());
        (index, Step::Generate { shape, seed: self.random.range(0..=u64::MAX - 1) })
    }

    fn mutation(&mut self, index: usize) -> Option<MutationOrder> {
        let case = |climb: &Climb| Some(climb.present.as_ref()?.reading.case.clone());
        let input = case(&self.climbs[index])?;
        let donor = case(&self.climbs[self.random.range(0..=self.climbs.len() - 1)])
            .unwrap_or_else(|| input.clone());
        let weights = self.success_rates.map(|rate| LEAST_WEIGHT + rate);
        let mut rest = f64::from(self.random.range(0..=999)) / 1000.0 * weights.iter().sum::<f64>();
        let (kind, _) = Mutation::ALL.into_iter().zip(weights).find(|(_, weight)| {
            rest -= weight;
            rest <= 0.0
        })?;
        let near = self.climbs[index].paying_line.filter(|_| self.random.chance(30));
        Some(MutationOrder { input, donor, kind, near, seed: self.random.range(0..=u64::MAX - 1) })
    }

    /// There is no `reading` if no valid mutant was found. `line` is where the case was changed.
    pub fn record(&mut self, attempt: &Attempt, reading: Option<Reading>, line: Option<usize>) {
        let climb = &mut self.climbs[attempt.climb];
        let score = reading.as_ref().map_or(0.0, Reading::score);
        let has_paid = score > CLEAR_GAIN * climb.level;
        let mut mutations = 0;
        if let Step::Mutate(order) = &attempt.step {
            let rate = &mut self.success_rates[order.kind as usize];
            *rate += RECENCY * (f64::from(u8::from(has_paid)) - *rate);
            mutations = 1 + climb.present.as_ref().map_or(0, |parent| parent.mutations);
        }
        let Some(reading) = reading else { return };
        self.tried += 1;
        if has_paid {
            climb.paying_line = line;
        }
        let candidate = Candidate { reading, origin: climb.origin.clone(), mutations };
        if self.worst.as_ref().is_none_or(|worst| score > worst.reading.score()) {
            self.worst = Some(candidate.clone());
        }
        if score >= CLOSE_ENOUGH * climb.level {
            climb.present = Some(candidate);
        }
        climb.level = score.max(SINKING * climb.level);
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Shape(name) => write!(formatter, "the shape {name}"),
            Self::Fixture(name) => write!(formatter, "the fixture {name}"),
        }
    }
}
