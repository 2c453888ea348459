//! All that the page runs, and the data that it runs on.

use std::collections::BTreeMap;

use anyhow::Result;
use common::catalogue::{Catalogue, Look, Problem};
use common::files::fingerprint;
use common::test_set::Choice;
use itertools::Itertools;
use judge::messages::chinese;
use serde::Serialize;

use crate::modules;
use crate::tree::Tree;
use crate::vendor::Vendor;

/// The page's own code, in the workspace.
pub const WEB: &str = "xtask/tools/site/web";

pub struct Code {
    /// Named for its contents, so that a browser never mixes the files of two builds.
    pub folder: String,
    pub files: Tree,
}

/// `problem.json`.
#[derive(Serialize)]
struct ProblemFile<'a> {
    /// Applied in order.
    looks: &'a BTreeMap<Look, String>,
    legend: &'a BTreeMap<String, String>,
    /// Of the fixtures' names, and of the legend.
    chinese: BTreeMap<String, String>,
    problem: web_engine::Problem,
}

pub fn build(catalogue: &Catalogue, rustc: &str, vendor: Option<&Vendor>) -> Result<Code> {
    let problems = catalogue.problems.iter().filter(|problem| problem.has_jury).collect_vec();
    let mut files = modules::build(catalogue, &problems, rustc)?;
    let mut scripts = Tree::read(&catalogue.root.join(WEB).join("src"))?;
    scripts.0.retain(|name, _| name.ends_with(".js"));
    files.add_folder("src", scripts);
    if let Some(vendor) = vendor {
        files.add_folder("vendor", vendor.scripts.clone());
    }
    for problem in problems {
        let path = format!("problems/{}/problem.json", problem.id);
        files.add_packed(&path, &problem_file(catalogue, problem)?)?;
    }
    Ok(Code { folder: format!("code-{}", &fingerprint(&files)[..8]), files })
}

fn problem_file(catalogue: &Catalogue, problem: &Problem) -> Result<Vec<u8>> {
    let metadata = &problem.metadata;
    let problem = web_engine::Problem {
        limits: metadata.limits(),
        has_unconfirmed_limits: metadata.unconfirmed_limits,
        has_checker: metadata.checker,
        recipe: Choice::USUAL.recipe(catalogue, problem)?,
    };
    let (looks, legend) = (&metadata.looks, &metadata.legend);
    let texts = problem.recipe.fixtures.iter().map(|it| &it.name).chain(legend.values());
    let chinese = texts.map(|text| (text.clone(), chinese(text))).collect();
    Ok(serde_json::to_vec(&ProblemFile { looks, legend, chinese, problem })?)
}
