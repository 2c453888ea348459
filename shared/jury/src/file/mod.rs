//! From one case to whole files of them.

mod case;
mod layout;

use std::cell::OnceCell;

use itertools::Itertools;

use self::case::{boxed, AnyCase};
pub use self::layout::Format;
use self::layout::Layout;
use crate::mutate::{Changed, Mutator};
use crate::protocol::{
    Candidate, Candidates, Generated, Mutant, Mutation, MutationOrder, Refusal, Replay, Reply,
    Size, Sketch,
};
use crate::replay::picture;
use crate::{shrink, BadInput, Budget, Invalid, Jury, Random, Reader, WrongAnswer};

/// The steps that the reference may take on one case: a second or two of search.
pub const FULL_BUDGET: usize = 8_000_000;
/// The most cases in a small input.
const HANDFUL: usize = 24;
/// How often to try for a valid mutant, or for a valid case of medium size.
const TRIES: usize = 20;
const TRIES_FOR_A_DEFINED_CASE: usize = 1000;
const CANDIDATES_A_BATCH: usize = 16;

/// A jury of whole files. [`Request`](crate::protocol::Request) says what the methods do.
pub struct FileJury {
    pub(crate) layout: Layout,
    pub(crate) load: usize,
    pub(crate) shapes: fn() -> Vec<&'static str>,
    pub bad_inputs: &'static [BadInput],
    /// `None` if there is no checker.
    pub wrong_answers: Option<&'static [WrongAnswer]>,
    /// These two are exported alone, so they use no `AnyCase`, which would bring all the rest along.
    pub validate: fn(input: &str) -> Reply<usize>,
    pub check: fn(input: &str, expected: &str, got: &str) -> Reply<()>,
    checks_every_promise: bool,
    make_case: fn(shape: usize, &mut Random) -> AnyCase,
    read_case: fn(&mut Reader) -> Result<AnyCase, Invalid>,
    print_case: fn(number: usize, answer: &str) -> String,
}

/// One case, solved and drawn.
pub struct Explained {
    pub replay: Replay,
    pub is_borne_out: bool,
}

impl FileJury {
    pub fn of<J: Jury>() -> &'static Self {
        &const {
            Self {
                layout: Layout::of::<J>(),
                load: if matches!(J::FORMAT, Format::Single) { 1 } else { J::LOAD },
                shapes: || J::SHAPES.iter().map(|shape| shape.name).collect(),
                bad_inputs: J::BAD_INPUTS,
                wrong_answers: match J::CHECKER {
                    Some(checker) => Some(checker.must_reject),
                    None => None,
                },
                validate: validate::<J>,
                check: check::<J>,
                checks_every_promise: J::CHECKS_EVERY_PROMISE,
                make_case: |shape, random| boxed((J::SHAPES[shape].make)(random)),
                read_case: |input| J::read(input).map(boxed),
                print_case: J::print,
            }
        }
    }

    pub fn generate(
        &self,
        seed: u64,
        size: Size,
        shape: Option<&str>,
        cases: Option<usize>,
    ) -> Reply<Generated> {
        let known = (self.shapes)();
        let shapes =
            known.iter().positions(|&name| shape.is_none_or(|it| it == name)).collect_vec();
        if shapes.is_empty() {
            let known = known.join(", ");
            return Err(Refusal::Usage(format!("there is no such shape; the shapes are: {known}")));
        }
        let mut random = Random::new(seed, size);
        let count = match (self.layout.format, cases) {
            (Format::Single, _) => 1,
            (_, Some(count)) => count,
            (_, None) if random.is_max() => self.load,
            (_, None) if random.is_medium() => random.range(1..=HANDFUL.min(self.load)),
            (_, None) => random.range(1..=HANDFUL.min(self.layout.most_cases)),
        };
        let texts = (0..count).map(|_| self.make(random.pick(&shapes), &mut random));
        Ok(Generated { input: self.layout.join(&texts.collect_vec()), cases: count })
    }

    /// The reference's replay for each case, in at most `steps` each, without pictures.
    pub fn solve(&self, input: &str, steps: usize) -> Reply<Vec<Replay>> {
        let solve = |(case, number): (&AnyCase, usize)| {
            case.solve(&mut Budget::new(steps)).map_err(|_| too_large(number, "for the reference"))
        };
        self.read(input)?.iter().zip(1..).map(solve).collect()
    }

    pub fn print(&self, replays: &[Replay]) -> String {
        (1..)
            .zip(replays)
            .map(|(number, replay)| (self.print_case)(number, &replay.answer))
            .collect()
    }

    pub fn shrink(&self, input: &str, from: usize) -> Reply<Candidates> {
        let cases = self.read(input)?;
        let texts = &cases.iter().map(|case| case.write()).collect_vec();
        let alone = texts.iter().filter(|_| texts.len() > 1).map(|text| vec![text.clone()]);
        let fewer = shrink::list(texts).into_iter().filter(|rest| rest.len() > 1);
        let simpler = cases.iter().enumerate().flat_map(|(index, case)| {
            let replaced = move |case: AnyCase| {
                let texts = [&texts[..index], &[case.write()], &texts[index + 1..]].concat();
                (texts, Some(index))
            };
            case.shrink().into_iter().map(replaced)
        });
        let assumed = vec![OnceCell::new(); cases.len()];
        let is_fair = |candidate: &[String], changed: Option<usize>| {
            let assumes_no_more = |case: &AnyCase, index: usize| {
                let before = assumed[index].get_or_init(|| cases[index].assumptions());
                case.assumptions().iter().all(|sentence| before.contains(sentence))
            };
            self.read(&self.layout.join(candidate)).is_ok_and(|simpler| {
                simpler.len() <= self.layout.most_cases
                    && simpler.iter().all(|case| case.undefined().is_none())
                    && changed
                        .is_none_or(|at| simpler.get(at).is_some_and(|it| assumes_no_more(it, at)))
            })
        };
        let unchanged = alone.chain(fewer).map(|candidate| (candidate, None));
        let inputs = (unchanged.chain(simpler).enumerate().skip(from))
            .filter(|(_, (candidate, changed))| candidate != texts && is_fair(candidate, *changed))
            .map(|(place, (candidate, _))| Candidate { input: self.layout.join(&candidate), place })
            .take(CANDIDATES_A_BATCH)
            .collect_vec();
        let next = inputs.get(CANDIDATES_A_BATCH - 1).map(|last| last.place + 1);
        Ok(Candidates { inputs, next })
    }

    pub fn split(&self, input: &str) -> Reply<Vec<String>> {
        Ok(self.read(input)?.iter().map(|case| self.layout.join(&[case.write()])).collect())
    }

    pub fn join(&self, inputs: &[String], copies: usize) -> Reply<String> {
        let mut texts = Vec::new();
        for input in inputs {
            texts.extend(self.read(input)?.iter().map(|case| case.write()));
        }
        Ok(self.layout.join(&vec![texts; copies].concat()))
    }

    pub fn mutate(&self, order: &MutationOrder) -> Reply<Option<Mutant>> {
        let (case, donor) = (self.read_one(&order.input, 1)?, self.read_one(&order.donor, 1)?);
        let (text, mut random) = (case.write(), Random::new(order.seed, Size::Max));
        let mutator = Mutator::new(&text, &donor.write());
        let changed = (0..TRIES).filter_map(|_| match order.kind {
            Mutation::Own => Some(Changed { text: case.mutated(&mut random)?, line: 0 }),
            _ if !self.checks_every_promise => None,
            kind => mutator.mutate(kind, order.near, &mut random),
        });
        let mut mutants = changed
            .filter(|changed| changed.text != text)
            .map(|Changed { text, line }| Mutant { input: self.layout.join(&[text]), line });
        Ok(mutants.find(|mutant| (self.validate)(&mutant.input) == Ok(1)))
    }

    pub fn explain(&self, input: &str, number: usize) -> Reply<Explained> {
        let case = self.read_one(input, number)?;
        let replay = case.solve(&mut Budget::with_pictures(FULL_BUDGET));
        let mut replay = replay.map_err(|_| too_large(number, "to explain"))?;
        if let Some(reason) = case.undefined() {
            replay = replay.note(format!(
                "The original statement does not define this case, since {reason}. No program is \
                judged on it."
            ));
        }
        Ok(Explained { is_borne_out: case.is_borne_out(&replay), replay })
    }

    pub fn sketch(&self, input: &str, number: usize) -> Reply<Sketch> {
        let case = self.read_one(input, number)?;
        Ok(match case.opening() {
            Some(board) => Sketch::Board(picture(&board, |_| false)),
            None => Sketch::Text(case.write()),
        })
    }

    pub fn assumptions(&self, input: &str) -> Reply<Vec<&'static str>> {
        Ok(self.read(input)?.iter().flat_map(|case| case.assumptions()).unique().collect())
    }

    /// A shape need not be written with medium sizes in mind, so an invalid case of that size is
    /// drawn again, and in the end a small one takes its place.
    fn make(&self, shape: usize, random: &mut Random) -> String {
        if !random.is_medium() {
            return self.make_defined(shape, random);
        }
        let is_one_case = |text: &String| {
            let cases = self.read(&self.layout.join(std::slice::from_ref(text)));
            cases.is_ok_and(|cases| cases.len() == 1)
        };
        let valid = (0..TRIES).map(|_| self.make_defined(shape, random)).find(is_one_case);
        valid.unwrap_or_else(|| {
            self.make(shape, &mut Random::with_seed(random.range(0..=u64::MAX - 1)))
        })
    }

    fn make_defined(&self, shape: usize, random: &mut Random) -> String {
        let mut cases = (0..TRIES_FOR_A_DEFINED_CASE).map(|_| (self.make_case)(shape, random));
        let Some(case) = cases.find(|case| case.undefined().is_none()) else {
            panic!("the shape {} makes only undefined cases", (self.shapes)()[shape])
        };
        case.write()
    }

    fn read(&self, input: &str) -> Reply<Vec<AnyCase>> {
        let mut cases = Vec::new();
        self.layout.unbounded().read_lines(input, &mut |input| {
            cases.push((self.read_case)(input)?);
            Ok(cases[cases.len() - 1].write())
        })?;
        Ok(cases)
    }

    fn read_one(&self, input: &str, number: usize) -> Reply<AnyCase> {
        let cases = self.read(input)?;
        let complaint = format!("there is no case {number}: the input has {}", cases.len());
        cases.into_iter().nth(number.wrapping_sub(1)).ok_or(Refusal::Usage(complaint))
    }
}

/// The number of cases, if a user's program may be judged on them all.
fn validate<J: Jury>(input: &str) -> Reply<usize> {
    let (mut count, mut undefined) = (0, None);
    Layout::of::<J>().read_lines(input, &mut |input| {
        let case = J::read(input)?;
        count += 1;
        undefined = undefined.or_else(|| Some((count, case.undefined()?)));
        Ok(case.write())
    })?;
    let Some((number, reason)) = undefined else { return Ok(count) };
    let why = format!("case {number}: the original statement does not define it, since {reason}");
    Err(Refusal::Invalid(why))
}

fn check<J: Jury>(input: &str, expected: &str, got: &str) -> Reply<()> {
    let checker = J::CHECKER.ok_or(Refusal::Usage("this jury has no checker".to_owned()))?;
    let [expected, got] = [expected, got].map(|output| output.replace("\r\n", "\n"));
    let mut cases = Vec::new();
    // A checker takes a judge's data wherever its lines end, and stays small when it is exported.
    let read = Layout::of::<J>().unbounded().read_tokens(&mut Reader::new(input), &mut |input| {
        J::read(input).map(|case| cases.push(case))
    });
    read.map_err(|error| Refusal::Invalid(error.to_string()))?;
    (checker.judge)(&cases, &expected, &got).map_err(Refusal::Wrong)
}

fn too_large(number: usize, purpose: &str) -> Refusal {
    let why = "that takes an exhaustive search";
    Refusal::TooLarge(format!("case {number} is too large {purpose}: {why}"))
}
