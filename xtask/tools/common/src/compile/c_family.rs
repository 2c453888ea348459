//! C and C++, with GCC or Clang.

use anyhow::Result;
use judge::dialect::{self, Attempt, Dialect, Settled, ALL_HEADERS, HEADER, HEADER_NAME};
use judge::source::Source;

use super::build_folder::BuildFolder;
use super::{Compiled, Mode, SourceFile, Toolchain};

/// For [`Mode::Sanitized`], the best first. MinGW has no sanitizers.
const CHECKS: [&[&str]; 2] = [
    &[
        "-O0",
        "-g",
        "-D_GLIBCXX_ASSERTIONS",
        "-fsanitize=address,undefined",
        "-fsanitize-recover=address",
    ],
    &["-O0", "-D_GLIBCXX_ASSERTIONS"],
];
const SANITIZER_OPTIONS: &str = "halt_on_error=0:detect_leaks=0:handle_abort=1";

/// Today's compilers assume that no function falls off its end, and let the program run into
/// whatever code follows. With these flags, for GCC and for Clang, it returns as it used to.
const LENIENT_RETURN: [&[&str]; 2] =
    [&["-fno-strict-return"], &["-fsanitize=unreachable", "-fsanitize-undefined-trap-on-error"]];

struct Compiler<'a, 'b> {
    folder: &'a mut BuildFolder<'b>,
    file: &'a SourceFile,
    command: &'a [String],
}

pub fn build(
    folder: &mut BuildFolder,
    file: &SourceFile,
    cc: &Toolchain,
    mode: Mode,
) -> Result<Compiled> {
    folder.write("fallback/bits/stdc++.h", ALL_HEADERS)?;
    folder.write(HEADER_NAME, HEADER)?;
    let mut compiler = Compiler { folder, file, command: &cc.command };
    let Settled { mut dialect, mut attempt, notes, lacks_a_return } = if file.flags.is_none() {
        dialect::settle(&file.source, &cc.standards, |it| compiler.attempt(it, &[]))?
    } else {
        let dialect = Dialect::today(&file.source);
        let attempt = compiler.attempt(&dialect, &[])?;
        Settled { dialect, attempt, notes: Vec::new(), lacks_a_return: false }
    };
    if lacks_a_return {
        dialect.flags.extend(compiler.first_that_works(&dialect, &LENIENT_RETURN)?);
    }
    if mode == Mode::WithWarnings {
        attempt = compiler.attempt(&dialect, &["-Wall"])?;
    } else if mode == Mode::Sanitized {
        compiler.first_that_works(&dialect, &CHECKS)?;
    }
    let mut program = folder.executable()?;
    program.variables.insert("ASAN_OPTIONS".to_owned(), SANITIZER_OPTIONS.to_owned());
    Ok(Compiled { notes, ..Compiled::of(attempt, program)? })
}

impl Compiler<'_, '_> {
    fn attempt(&mut self, dialect: &Dialect, more: &[&str]) -> Result<Attempt> {
        let Source { text, file_name, .. } = &dialect.source;
        self.folder.write(file_name, text)?;
        let product = BuildFolder::product();
        let mut arguments = vec![file_name, "-o", &product, "-DONLINE_JUDGE"];
        arguments.extend(["-idirafter", "fallback", "-idirafter", "."]);
        let beside = self.file.folder.as_ref().filter(|_| !self.file.is_confined);
        let beside = beside.map(|folder| folder.to_string_lossy());
        arguments.extend(beside.iter().flat_map(|folder| ["-iquote", folder]));
        match &self.file.flags {
            Some(flags) => arguments.extend(flags.iter().map(String::as_str)),
            None => arguments.extend(["-O2", "-Wreturn-type"]),
        }
        arguments.extend(dialect.flags.iter().chain(more));
        // On Windows, the program must not depend on which DLLs are first on PATH.
        arguments.push(if cfg!(windows) { "-static" } else { "-lm" });
        self.folder.run(self.command, &arguments)
    }

    /// Builds with the first set of flags that the compiler takes, or else with none.
    fn first_that_works(
        &mut self,
        dialect: &Dialect,
        choices: &[&'static [&'static str]],
    ) -> Result<&'static [&'static str]> {
        for &flags in choices {
            if self.attempt(dialect, flags)?.succeeded {
                return Ok(flags);
            }
        }
        self.attempt(dialect, &[])?;
        Ok(&[])
    }
}
