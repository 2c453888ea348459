//! The compilers and interpreters of this computer. Each is looked for, and asked about itself, once.

use std::collections::HashMap;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

use anyhow::{Context, Result};
use itertools::Itertools;
use judge::dialect::Standards;
use judge::source::Language;
use runner::{Program, Runner};

use super::build_folder::BuildFolder;

const GCC: &str = if cfg!(windows) {
    "MinGW-w64 (https://www.mingw-w64.org; Dev-C++ and Code::Blocks have it) and add its `bin` folder to PATH"
} else {
    "GCC (on Debian or Ubuntu, `sudo apt install g++`)"
};
/// What stands beside a compiler's `bin` folder, and is its own.
const PARTS: [&str; 8] = ["bin", "conf", "include", "jre", "lib", "lib64", "libexec", "pyvenv.cfg"];

pub struct Toolchain {
    pub command: Vec<String>,
    /// What a sandbox must let it and its programs read.
    pub files: Vec<PathBuf>,
    /// For C and C++.
    pub standards: Standards,
}

struct Wanted {
    /// The variable that names the user's choice.
    variable: &'static str,
    names: &'static [&'static str],
    /// What to install.
    advice: &'static str,
}

impl Toolchain {
    pub fn of(language: Language) -> Result<Arc<Self>> {
        static FOUND: LazyLock<Mutex<HashMap<Language, Arc<Toolchain>>>> =
            LazyLock::new(Mutex::default);
        let mut found = FOUND.lock().expect("no thread panics");
        if let Some(toolchain) = found.get(&language) {
            return Ok(toolchain.clone());
        }
        let toolchain = Arc::new(Self::find(language)?);
        found.insert(language, toolchain.clone());
        Ok(toolchain)
    }

    fn find(language: Language) -> Result<Self> {
        let Wanted { variable, names, advice } = Wanted::of(language);
        let candidates = match env::var(variable).ok().filter(|line| !line.is_empty()) {
            Some(line) => vec![Program::from_line(&line)?.words],
            None => (names.iter().filter_map(|name| runner::find(name)))
                .map(|path| vec![path.display().to_string()])
                .collect(),
        };
        let mut runner = Runner::new()?;
        let mut folder = BuildFolder::new(&mut runner, None)?;
        let mut real = candidates.into_iter().map(|it| real_command(language, it, &mut folder));
        let command = real.find_map(Result::transpose).transpose()?.with_context(|| {
            format!(
                "there is no `{}` on PATH: install {advice}, or name it in the variable {variable}",
                names[0]
            )
        })?;
        let mut standards = Standards::default();
        if let Language::C | Language::Cpp = language {
            let name = if language == Language::C { "probe.c" } else { "probe.cpp" };
            standards = Standards::of(language, |flag, text| {
                folder.write(name, text)?;
                let arguments = ["-fsyntax-only", name].into_iter().chain(flag).collect_vec();
                Ok(folder.run(&command, &arguments)?.succeeded)
            })?;
        }
        // In `ccache g++`, both words are programs.
        let programs =
            command.iter().filter_map(|word| runner::find(word).or(std::path::absolute(word).ok()));
        let files = programs.flat_map(|program| files_of(&program)).collect();
        Ok(Self { command, files, standards })
    }
}

/// A name on PATH may be a launcher, which needs the user's folders, or on Windows only a link to the
/// store. `None` if there is no real program behind it.
fn real_command(
    language: Language,
    mut command: Vec<String>,
    folder: &mut BuildFolder,
) -> Result<Option<Vec<String>>> {
    let question: &[_] = match language {
        Language::Python => &["-X", "utf8", "-c", "import sys; print(sys.executable)"],
        Language::Rust => &["--print", "sysroot"],
        Language::Java => &["-J-XshowSettings:properties", "-version"],
        Language::C | Language::Cpp => return Ok(Some(command)),
    };
    let answer = folder.run(&command, question)?;
    let mut lines = answer.messages.lines().filter(|_| answer.succeeded);
    let in_bin =
        |root: &str, name: &str| Path::new(root).join("bin").join(name.to_owned() + EXE_SUFFIX);
    let real = match language {
        Language::Rust => lines.next().map(|root| in_bin(root, "rustc")),
        // Java 8 gives the folder of its runtime, which is within that of its compiler.
        Language::Java => (lines.find_map(|line| line.trim().strip_prefix("java.home = ")))
            .map(|home| in_bin(home.trim_end_matches("jre"), "javac")),
        _ => lines.next().map(PathBuf::from),
    };
    let Some(real) = real else { return Ok(None) };
    if real.is_file() {
        command.truncate(if language == Language::Python { 1 } else { command.len() });
        command[0] = real.display().to_string();
    }
    Ok(Some(command))
}

/// An installed program, and the folders that were installed with it.
pub fn files_of(program: &Path) -> Vec<PathBuf> {
    let installed_with = |program: PathBuf| {
        let folder = program.with_file_name("");
        if folder.join("Lib/os.py").exists() {
            // Python, as Windows has it.
            return vec![folder];
        }
        let is_part = |name: &str| {
            PARTS.contains(&name) || name.contains("-linux-") || name.ends_with("mingw32")
        };
        let siblings =
            fs::read_dir(folder.parent().unwrap_or(&folder)).into_iter().flatten().flatten();
        let parts = siblings
            .filter(|it| folder.ends_with("bin") && is_part(&it.file_name().to_string_lossy()));
        parts.map(|entry| entry.path()).chain([program]).collect()
    };
    let target = program.canonicalize().ok().filter(|_| cfg!(unix));
    let places = [program.to_owned()].into_iter().chain(target);
    places.filter(|it| it.is_file()).flat_map(installed_with).unique().collect()
}

impl Wanted {
    fn of(language: Language) -> Self {
        let wanted = |variable, names, advice| Self { variable, names, advice };
        match language {
            Language::C => wanted("CC", &["gcc", "clang", "cc"], GCC),
            Language::Cpp => wanted("CXX", &["g++", "clang++", "c++"], GCC),
            Language::Java => wanted("JAVAC", &["javac"], "a JDK (https://adoptium.net)"),
            Language::Python => {
                wanted("PYTHON", &["python3", "python", "py"], "Python 3 (https://www.python.org)")
            }
            Language::Rust => wanted("RUSTC", &["rustc"], "Rust (https://rustup.rs)"),
        }
    }
}
