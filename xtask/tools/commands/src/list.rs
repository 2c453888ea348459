//! `list`: the problems, in an order to learn them in.

use anyhow::{bail, Result};
use itertools::Itertools;

use common::catalogue::{nearest, Catalogue, Problem};
use common::language::Language;
use common::terminal::{self, translate, widest, wrap, Table};
use common::Status;
use console::style;
use docs::stages;

const TECHNIQUES: &str = "techniques";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridkit list
  gridkit list --technique ida-star")]
pub struct Args {
    /// The problems [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Only the problems whose textbook or fast solver uses this technique
    #[arg(long, value_name = "NAME")]
    technique: Option<String>,
}

pub fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    let chosen = catalogue.select(&args.ids)?;
    let mut problems = catalogue.course();
    problems.retain(|problem| chosen.iter().any(|it| it.id == problem.id));
    if let Some(name) = &args.technique {
        let technique = find_technique(&catalogue, name)?;
        problems.retain(|problem| problem.metadata.all_techniques().contains(&technique));
    }

    let language = Language::current();
    let table = Table::new()
        .left(&translate("problem"), widest(problems.iter().map(|problem| &problem.id)))
        .right(&translate("level"), 0)
        .left(
            &translate("title"),
            widest(problems.iter().map(|problem| problem.metadata.title_in(language))),
        )
        .right(&translate("time"), 5)
        .right(&translate("memory"), 8)
        .left(&translate(TECHNIQUES), 0);
    say!("{}", table.heading())?;
    // On a terminal the techniques wrap within their column. Elsewhere a problem is one line.
    let column = widest([table.heading()]) - widest([translate(TECHNIQUES)]);
    let longest = widest(problems.iter().flat_map(|problem| problem.metadata.all_techniques())) + 1;
    let room = terminal::width().unwrap_or(usize::MAX).saturating_sub(column).max(longest);
    // Only on a terminal, for the same reason, does each stage have its heading.
    let mut stages = stages::of(&catalogue);
    stages.retain(|_| terminal::width().is_some() && problems.len() == catalogue.problems.len());
    for Problem { id, metadata, .. } in problems {
        if stages.first().is_some_and(|stage| stage.level == metadata.level) {
            let summary = stages.remove(0).summary(language, str::to_owned);
            let name = style(stages::level_name(metadata.level, language)).bold();
            say!("\n{name}\n{}", wrap(&summary, room + column).join("\n"))?;
        }
        let [time, memory] = metadata.stated_limits();
        let mut techniques = metadata.techniques.join(", ");
        if !metadata.fast_techniques.is_empty() {
            techniques += language.pick("; fast: ", "; 快速做法: ");
            techniques += &metadata.fast_techniques.join(", ");
        }
        let techniques = wrap(&techniques, room).join(&format!("\n{:column$}", ""));
        let title = metadata.title_in(language).to_owned();
        let cells = [id.clone(), metadata.level.to_string(), title, time, memory, techniques];
        say!("{}", table.row(&cells))?;
    }
    Ok(Status::Passed)
}

/// `IDA*` is `ida-star`.
fn find_technique<'a>(catalogue: &'a Catalogue, name: &str) -> Result<&'a str> {
    let wanted = name.to_lowercase().replace('*', "-star").replace([' ', '_'], "-");
    let techniques =
        catalogue.problems.iter().flat_map(|problem| problem.metadata.all_techniques());
    let known = techniques.sorted().dedup().collect_vec();
    let by_start = known.iter().copied().find(|known| known.starts_with(&wanted));
    match by_start.or_else(|| nearest(&wanted, known.iter().copied())) {
        Some(technique) if technique == wanted => Ok(technique),
        Some(near) => bail!("no problem uses `{name}`; did you mean `{near}`?"),
        None => bail!("no problem uses `{name}`; the techniques are: {}", known.join(", ")),
    }
}
