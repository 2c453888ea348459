//! `cargo xtask bundle`: a solver as one file that a judge takes.

mod c;
mod check;
mod compiler;
mod output;
mod packages;
mod report;

use std::path::PathBuf;

use anyhow::Result;
use bundler::{Style, Target};
use clap::ValueEnum;
use itertools::Itertools;

use self::compiler::Compiler;
use self::packages::{Packages, Solver};
use crate::catalogue::{Catalogue, Problem, Variant};
use crate::judge::Scales;
use crate::{interrupt, parallel, terminal, verify, Status};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  cargo xtask bundle hdu1429 --lang c > hdu1429.c
  cargo xtask bundle --check
  cargo xtask bundle --lang c --check --compiler 'gcc -m32 -O2'
  cargo xtask bundle --manifest-path ../mine/Cargo.toml")]
pub struct Args {
    /// The problems [default: all]
    #[arg(value_name = "ID", conflicts_with = "manifest_path")]
    ids: Vec<String>,
    /// HDU and POJ take only c
    #[arg(long, value_enum, default_value_t = Language::Rust)]
    lang: Language,
    /// Write DIR/<id>.rs or DIR/<id>.c [default: bundles/, or standard output for one unchecked bundle]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    variant: Variant,
    /// Keep the library's names and lines, even over the budget [default: if the file fits]
    #[arg(long)]
    readable: bool,
    /// Shorten the library's names and spacing, even within the budget
    #[arg(long, conflicts_with = "readable")]
    minify: bool,
    /// The Rust compiler; for C it needs the wasm32-unknown-unknown target [default: $RUSTC or rustc]
    #[arg(long, value_name = "PATH")]
    rustc: Option<String>,

    /// Bundle the binaries of this crate, which needs no problem metadata
    #[arg(long, value_name = "PATH", help_heading = "A crate of your own")]
    #[arg(conflicts_with = "textbook")]
    manifest_path: Option<PathBuf>,
    /// Bundle only this binary
    #[arg(
        long,
        value_name = "NAME",
        requires = "manifest_path",
        help_heading = "A crate of your own"
    )]
    bin: Option<String>,
    /// The judge's memory limit, which sizes the C form's memory
    #[arg(
        long,
        value_name = "MB",
        default_value_t = 32,
        requires = "manifest_path",
        help_heading = "A crate of your own"
    )]
    #[arg(value_parser = clap::value_parser!(u64).range(4..=1024))]
    memory_mb: u64,

    /// Compile each bundle alone and run its fixtures
    #[arg(long, help_heading = "Checking")]
    check: bool,
    /// Compile with `CMD FILE -o PROGRAM`; may be repeated [default: the Rust compiler in editions 2021 and 2024; `$CC -O2`]
    #[arg(long, value_name = "CMD", requires = "check", help_heading = "Checking")]
    compiler: Vec<String>,
    /// Run DIR/<id>/NAME.in|.out in place of our fixtures; may be repeated
    #[arg(long, value_name = "DIR", requires = "check", help_heading = "Checking")]
    fixtures: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "Checking")]
    scales: Scales,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Language {
    Rust,
    C,
}

impl Language {
    fn file_name(self, id: &str) -> String {
        format!("{id}.{}", if self == Self::Rust { "rs" } else { "c" })
    }

    /// The smallest known source limit among the judges that take the language: SPOJ's and HDU's.
    fn budget(self) -> usize {
        match self {
            Self::Rust => 50_000,
            Self::C => 65_536,
        }
    }
}

/// One solver's file, or the reason why there is none.
struct Bundle<'a> {
    problem: &'a Problem,
    text: Result<String>,
}

pub fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    let options = verify::Options {
        fixtures: args.fixtures.clone(),
        only: None,
        scales: args.scales,
        variant: args.variant,
    };
    options.check()?;
    let target = if args.lang == Language::C { Target::Wasm } else { Target::Native };
    let (outside, problems, packages);
    if let Some(manifest) = &args.manifest_path {
        packages = Packages::load(manifest, target)?;
        outside = packages.as_problems(args.bin.as_deref(), args.memory_mb)?;
        problems = outside.iter().collect_vec();
    } else {
        problems = catalogue.select(&args.ids)?;
        packages = Packages::load(&catalogue.root.join("Cargo.toml"), target)?;
    }
    let solvers: Vec<Solver> =
        problems.iter().map(|problem| packages.solver(problem, args.variant)).try_collect()?;

    let rustc = args.rustc.clone().or(std::env::var("RUSTC").ok()).unwrap_or("rustc".to_owned());
    let translator = (args.lang == Language::C).then(|| c::Translator::new(&rustc)).transpose()?;
    let compilers = if args.check {
        Compiler::all(args.lang, &args.compiler, &rustc, &solvers)?
    } else {
        Vec::new()
    };

    let style = if args.readable || args.lang == Language::C {
        Some(Style::Readable)
    } else {
        args.minify.then_some(Style::Minified)
    };
    let bundles = bundle_all(&packages, &solvers, style, translator.as_ref())?;
    if let ([bundle], None, false) = (&bundles[..], &args.out, args.check) {
        return output::print(bundle, args.lang);
    }
    let folder = args.out.unwrap_or(catalogue.root.join("bundles"));
    output::write(&folder, &bundles, args.lang)?;

    let has_fixtures = args.manifest_path.is_none() || !options.fixtures.is_empty();
    let trial = has_fixtures.then_some(check::Trial { catalogue: &catalogue, options: &options });
    let checks: Vec<_> =
        compilers.iter().map(|compiler| check::check(&bundles, compiler, trial)).try_collect()?;
    report::print(&bundles, &checks, args.lang, &folder)
}

/// Without a `style`, a bundle is readable if that fits the budget.
fn bundle_all<'a>(
    packages: &Packages,
    solvers: &[Solver<'a>],
    style: Option<Style>,
    translator: Option<&c::Translator>,
) -> Result<Vec<Bundle<'a>>> {
    let libraries = packages.libraries(solvers)?;
    let bar = terminal::progress_bar("Bundling", solvers.len());
    let work = |(): &mut (), solver: &Solver<'a>| {
        let rust = libraries.bundle(solver, style.unwrap_or(Style::Readable)).and_then(|rust| {
            if style.is_none() && output::sealed(&rust).len() > Language::Rust.budget() {
                return libraries.bundle(solver, Style::Minified);
            }
            Ok(rust)
        });
        let text = rust.and_then(|rust| match translator {
            Some(translator) => translator.translate(&rust, solver),
            None => Ok(rust),
        });
        bar.inc(1);
        Bundle { problem: solver.problem, text: text.map(|text| output::sealed(&text)) }
    };
    let bundles = parallel::in_order(solvers, || Ok(()), work, |bundles| Ok(bundles.collect()))?;
    interrupt::check()?;
    Ok(bundles)
}
