//! The course's one order, cut into stages. Each level is a stage.

use common::catalogue::{Catalogue, Problem};
use common::language::Language;
use itertools::Itertools;

const LEVELS: [&str; 5] = ["first steps", "easy", "medium", "hard", "hardest"];
const CHINESE_LEVELS: [&str; 5] = ["入门", "基础", "进阶", "较难", "挑战"];

pub struct Stage<'a> {
    pub level: u8,
    pub steps: Vec<Step<'a>>,
    /// The techniques of earlier stages that its problems use.
    pub needs: Vec<&'a str>,
}

#[derive(Clone, Copy)]
pub enum Step<'a> {
    /// Its page is read just before the first problem that uses it.
    Technique(&'a str),
    Problem(&'a Problem),
}

pub fn of(catalogue: &Catalogue) -> Vec<Stage<'_>> {
    let (mut stages, mut taught) = (Vec::new(), Vec::new());
    for problems in catalogue.course().chunk_by(|a, b| a.metadata.level == b.metadata.level) {
        let is_used = |name: &&str| {
            problems.iter().any(|it| it.metadata.techniques.iter().any(|it| it == name))
        };
        let (needs, mut steps) = (taught.iter().copied().filter(is_used).collect(), Vec::new());
        for &problem in problems {
            for name in &catalogue.techniques {
                if problem.metadata.techniques.contains(name) && !taught.contains(&name.as_str()) {
                    taught.push(name.as_str());
                    steps.push(Step::Technique(name));
                }
            }
            steps.push(Step::Problem(problem));
        }
        stages.push(Stage { level: problems[0].metadata.level, steps, needs });
    }
    stages
}

pub fn level_name(level: u8, language: Language) -> String {
    let index = usize::from(level) - 1;
    language.pick(
        format!("Level {level}: {}", LEVELS[index]),
        format!("难度 {level}：{}", CHINESE_LEVELS[index]),
    )
}

impl<'a> Stage<'a> {
    pub fn problems(&self) -> impl Iterator<Item = &'a Problem> + '_ {
        self.steps.iter().filter_map(|step| match *step {
            Step::Problem(problem) => Some(problem),
            Step::Technique(_) => None,
        })
    }

    /// What it teaches, and what it needs first. `name` writes a technique.
    pub fn summary(&self, language: Language, name: impl Fn(&str) -> String) -> String {
        let new = self.steps.iter().filter_map(|step| match *step {
            Step::Technique(technique) => Some(technique),
            Step::Problem(_) => None,
        });
        let (comma, stop) = language.pick((", ", ". "), ("、", "。"));
        let parts = [
            (language.pick("You learn: ", "本阶段要学："), new.map(&name).join(comma)),
            (
                language.pick("You need first: ", "需要先会："),
                self.needs.iter().map(|it| name(it)).join(comma),
            ),
        ];
        let said = parts.iter().filter(|(_, list)| !list.is_empty());
        said.map(|(label, list)| format!("{label}{list}{stop}")).join("").trim_end().to_owned()
    }
}
