//! The cases that are being climbed from, and the choice of what to try next.

use std::fmt;

use fastrand::Rng;
use itertools::Itertools;
use jury_protocol::{Mutation, MutationOrder, Size};

use super::gauge::Reading;

/// A mutant this close to its lineage's level replaces its parent, so a climb can cross a plateau.
const CLOSE_ENOUGH: f64 = 0.95;
/// A gain below this may be noise, and earns its mutation nothing.
const CLEAR_GAIN: f64 = 1.05;
/// Each failure lowers a lineage's level, so that one lucky reading cannot stop it for good.
const SINKING: f64 = 0.999;
/// The chance to pass over a lineage for the next best.
const PASS_OVER: f64 = 0.6;
/// The share of attempts that draw a new case from the generator. A rare, very hard case has no
/// slope that leads to it.
const FRESH_SHARE: f64 = 0.15;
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
pub struct Specimen {
    pub reading: Reading,
    pub origin: Origin,
    pub mutations: usize,
}

/// One climb. Each shape and fixture has its own, so that an early leader does not crowd out the rest.
struct Lineage {
    origin: Origin,
    /// Cases that have yet to be measured.
    starts: Vec<String>,
    present: Option<Specimen>,
    /// The score to beat.
    level: f64,
    /// Where a mutation last paid.
    paying_line: Option<usize>,
}

pub struct Pool {
    lineages: Vec<Lineage>,
    /// By the place in [`Mutation::ALL`].
    success_rates: [f64; Mutation::ALL.len()],
    worst: Option<Specimen>,
    random: Rng,
    pub tried: usize,
}

pub struct Attempt {
    pub step: Step,
    pub copies: usize,
    pub to_beat: f64,
    lineage: usize,
}

pub enum Step {
    Start(String),
    Generate { shape: String, size: Size, seed: u64 },
    Mutate(MutationOrder),
}

impl Pool {
    pub fn new(seed: u64) -> Self {
        let (success_rates, random) = ([0.1; Mutation::ALL.len()], Rng::with_seed(seed));
        Self { lineages: Vec::new(), success_rates, worst: None, random, tried: 0 }
    }

    pub fn add_lineage(&mut self, origin: Origin, starts: Vec<String>) {
        self.lineages.push(Lineage {
            origin,
            starts,
            present: None,
            level: 0.0,
            paying_line: None,
        });
    }

    pub fn worst(&self) -> Option<&Specimen> {
        self.worst.as_ref()
    }

    /// `None` once the program has failed.
    pub fn next_attempt(&mut self) -> Option<Attempt> {
        if self.worst.as_ref().is_some_and(|worst| worst.reading.has_failed) {
            return None;
        }
        let unstarted = self.lineages.iter().position(|lineage| !lineage.starts.is_empty());
        let index = unstarted.unwrap_or_else(|| self.choose_lineage());
        let (index, step) = match self.lineages[index].starts.pop() {
            Some(case) => (index, Step::Start(case)),
            None => {
                let is_fresh = self.random.f64() < FRESH_SHARE;
                let mutation = self.mutation(index).filter(|_| !is_fresh);
                mutation.map(|order| (index, Step::Mutate(order))).or_else(|| self.fresh())?
            }
        };
        let Lineage { present, level, .. } = &self.lineages[index];
        let copies = present.as_ref().map_or(1, |specimen| specimen.reading.copies);
        Some(Attempt { step, copies, to_beat: *level, lineage: index })
    }

    /// The best are the likeliest, and any may be chosen.
    fn choose_lineage(&mut self) -> usize {
        let level = |index: &usize| self.lineages[*index].level;
        let ranked = (0..self.lineages.len()).sorted_by(|a, b| level(b).total_cmp(&level(a)));
        ranked.cycle().find(|_| self.random.f64() >= PASS_OVER).expect("a jury has a shape")
    }

    fn fresh(&mut self) -> Option<(usize, Step)> {
        let shapes = self.lineages.iter().enumerate().filter_map(|(index, it)| match &it.origin {
            Origin::Shape(shape) => Some((index, shape.clone())),
            Origin::Fixture(_) => None,
        });
        let (index, shape) = self.random.choice(shapes.collect_vec())?;
        Some((index, Step::Generate { shape, size: Size::Max, seed: self.random.u64(..) }))
    }

    fn mutation(&mut self, index: usize) -> Option<MutationOrder> {
        let case = |lineage: &Lineage| Some(lineage.present.as_ref()?.reading.case.clone());
        let input = case(&self.lineages[index])?;
        let donor =
            self.random.choice(&self.lineages).and_then(case).unwrap_or_else(|| input.clone());
        let weights = self.success_rates.map(|rate| LEAST_WEIGHT + rate);
        let mut rest = self.random.f64() * weights.iter().sum::<f64>();
        let (kind, _) = Mutation::ALL.into_iter().zip(weights).find(|(_, weight)| {
            rest -= weight;
            rest <= 0.0
        })?;
        let near = self.lineages[index].paying_line.filter(|_| self.random.f64() < 0.3);
        Some(MutationOrder { input, donor, kind, near, seed: self.random.u64(..) })
    }

    /// There is no `reading` if no valid mutant was found. `line` is where the case was changed.
    pub fn record(&mut self, attempt: &Attempt, reading: Option<Reading>, line: Option<usize>) {
        let lineage = &mut self.lineages[attempt.lineage];
        let score = reading.as_ref().map_or(0.0, Reading::score);
        let has_paid = score > CLEAR_GAIN * lineage.level;
        let mut mutations = 0;
        if let Step::Mutate(order) = &attempt.step {
            let rate = &mut self.success_rates[order.kind as usize];
            *rate += RECENCY * (f64::from(u8::from(has_paid)) - *rate);
            mutations = 1 + lineage.present.as_ref().map_or(0, |parent| parent.mutations);
        }
        let Some(reading) = reading else { return };
        self.tried += 1;
        if has_paid {
            lineage.paying_line = line;
        }
        let specimen = Specimen { reading, origin: lineage.origin.clone(), mutations };
        if self.worst.as_ref().is_none_or(|worst| score > worst.reading.score()) {
            self.worst = Some(specimen.clone());
        }
        if score >= CLOSE_ENOUGH * lineage.level {
            lineage.present = Some(specimen);
        }
        lineage.level = score.max(SINKING * lineage.level);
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
