//! The work of `cargo xtask bundle`. Other tools get the solvers from [`c_forms`] and [`rust_forms`], and translate
//! Rust code of their own with a [`Translator`].

mod c;
mod check;
mod compiler;
mod maker;
mod notice;
mod output;
mod packages;
mod report;
mod translator;

use anyhow::{Context, Result};
use bundler::{Style, Target};
use common::catalogue::{Catalogue, Problem, Variant};
use common::tool::bundle::{Args, Language};
use common::{parallel, terminal, verification, Status};
use itertools::Itertools;
use runner::interrupt;

use self::compiler::Compiler;
use self::maker::{Form, Maker};
use self::packages::{Packages, Solver};
pub use self::translator::{Translator, WasmSource};

/// One solver's file, or the reason why there is none.
struct Bundle<'a> {
    problem: &'a Problem,
    text: Result<String>,
}

/// The compiler that `--rustc` names, or else `$RUSTC`, or else `rustc`.
pub fn chosen_rustc(flag: Option<&str>) -> String {
    flag.map(str::to_owned).or(std::env::var("RUSTC").ok()).unwrap_or("rustc".to_owned())
}

/// Each problem's solver as `bundle --lang c` writes it, in the order of `problems`. Shows its progress.
///
/// # Errors
/// If a solver has no C form. One that is over the budget for size is no error.
pub fn c_forms(
    catalogue: &Catalogue,
    problems: &[&Problem],
    variant: Variant,
    translator: &Translator,
) -> Result<Vec<String>> {
    texts(catalogue, problems, variant, Form::C(translator))
}

/// As [`c_forms`], in Rust.
pub fn rust_forms(
    catalogue: &Catalogue,
    problems: &[&Problem],
    variant: Variant,
    rustc: &str,
) -> Result<Vec<String>> {
    texts(catalogue, problems, variant, Form::Rust { rustc })
}

fn texts(
    catalogue: &Catalogue,
    problems: &[&Problem],
    variant: Variant,
    form: Form,
) -> Result<Vec<String>> {
    if problems.is_empty() {
        // Asking Cargo about the packages is slow.
        return Ok(Vec::new());
    }
    let (target, language) = match form {
        Form::C(_) => (Target::Wasm, "C"),
        Form::Rust { .. } => (Target::Native, "Rust"),
    };
    let packages = Packages::load(&catalogue.root, target)?;
    let solvers: Vec<Solver> =
        problems.iter().map(|problem| packages.solver(problem, variant)).try_collect()?;
    let bundles = bundle_all(&packages, &solvers, None, form)?;
    let text = |Bundle { problem, text }| {
        text.with_context(|| {
            format!("the {} of {} has no {language} form", variant.name(), problem.id)
        })
    };
    bundles.into_iter().map(text).collect()
}

pub fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    let options = verification::Options {
        fixtures: args.fixtures.clone(),
        scales: args.scales,
        variant: args.variant,
        ..Default::default()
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
        packages = Packages::load(&catalogue.root, target)?;
    }
    let solvers: Vec<Solver> =
        problems.iter().map(|problem| packages.solver(problem, args.variant)).try_collect()?;

    let rustc = chosen_rustc(args.rustc.as_deref());
    let translator = (args.lang == Language::C).then(|| Translator::new(&rustc)).transpose()?;
    let compilers = if args.check {
        Compiler::all(args.lang, &args.compiler, &rustc, &solvers)?
    } else {
        Vec::new()
    };

    let style =
        if args.readable { Some(Style::Readable) } else { args.minify.then_some(Style::Minified) };
    let form = translator.as_ref().map_or(Form::Rust { rustc: &rustc }, Form::C);
    let bundles = bundle_all(&packages, &solvers, style, form)?;
    if let ([bundle], None, false) = (&bundles[..], &args.out, args.check) {
        return output::print(bundle, args.lang);
    }
    let folder = args.out.unwrap_or(catalogue.root.join("bundles"));
    output::write(&folder, &bundles, args.lang)?;

    let has_fixtures = args.manifest_path.is_none() || !options.fixtures.is_empty();
    let fixtures = has_fixtures.then_some(&options);
    let check = |compiler| check::check(&catalogue, &bundles, compiler, fixtures);
    let checks: Vec<_> = compilers.iter().map(check).try_collect()?;
    report::print(&bundles, &checks, args.lang, &folder)
}

fn bundle_all<'a>(
    packages: &Packages,
    solvers: &[Solver<'a>],
    style: Option<Style>,
    form: Form,
) -> Result<Vec<Bundle<'a>>> {
    let bar = terminal::progress_bar("Bundling", solvers.len());
    bar.set_message("reading the libraries");
    let maker = Maker { libraries: packages.libraries(solvers)?, style, form };
    let work = |(): &mut (), solver: &Solver<'a>| {
        bar.set_message(solver.problem.id.clone());
        let text = interrupt::check().and_then(|()| maker.make(solver));
        bar.inc(1);
        Bundle { problem: solver.problem, text: text.map(|text| output::sealed(&text)) }
    };
    let bundles = parallel::in_order(solvers, || Ok(()), work, |bundles| Ok(bundles.collect()))?;
    interrupt::check()?;
    Ok(bundles)
}
