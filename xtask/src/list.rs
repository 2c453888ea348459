//! `cargo xtask list`: the problems, in an order to learn them in.

use anyhow::{bail, Result};
use itertools::Itertools;

use crate::catalogue::{nearest, Catalogue, Problem};
use crate::terminal::{widest, Table};
use crate::Status;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  cargo xtask list
  cargo xtask list --technique ida-star")]
pub struct Args {
    /// The problems [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Only the problems that use this technique
    #[arg(long, value_name = "NAME")]
    technique: Option<String>,
}

pub fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    let mut problems = catalogue.select(&args.ids)?;
    if let Some(name) = &args.technique {
        let technique = find_technique(&catalogue, name)?;
        problems.retain(|problem| problem.metadata.techniques.iter().any(|it| it == technique));
    }
    problems.sort_by_key(|problem| problem.metadata.level);

    let table = Table::new()
        .left("problem", widest(problems.iter().map(|problem| &problem.id)))
        .right("level", 0)
        .left("title", widest(problems.iter().map(|problem| &problem.metadata.title)))
        .right("time", 5)
        .right("memory", 8)
        .left("techniques", 0);
    say!("{}", table.heading())?;
    for Problem { id, metadata, .. } in problems {
        let [time, memory] = metadata.stated_limits();
        let (level, techniques) = (metadata.level.to_string(), metadata.techniques.join(", "));
        say!(
            "{}",
            table.row(&[id.clone(), level, metadata.title.clone(), time, memory, techniques])
        )?;
    }
    Ok(Status::Passed)
}

/// `IDA*` is `ida-star`.
fn find_technique<'a>(catalogue: &'a Catalogue, name: &str) -> Result<&'a str> {
    let wanted = name.to_lowercase().replace('*', "-star").replace([' ', '_'], "-");
    let techniques = catalogue.problems.iter().flat_map(|problem| &problem.metadata.techniques);
    let known = techniques.map(String::as_str).sorted().dedup().collect_vec();
    let by_start = known.iter().copied().find(|known| known.starts_with(&wanted));
    match by_start.or_else(|| nearest(&wanted, known.iter().copied())) {
        Some(technique) if technique == wanted => Ok(technique),
        Some(near) => bail!("no problem uses `{name}`; did you mean `{near}`?"),
        None => bail!("no problem uses `{name}`; the techniques are: {}", known.join(", ")),
    }
}
