//! How a file holds its cases: reading them, and joining them.

use crate::protocol::{Refusal, Reply};
use crate::reader::counted;
use crate::{Invalid, Jury, Reader};

/// How a file holds its cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Single,
    /// The number of cases comes first.
    Counted,
    UntilEnd,
    /// This text closes the file.
    Until(&'static str),
}

/// The constants of [`Jury`] that have these names.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub format: Format,
    pub most_cases: usize,
    pub separator: &'static str,
    pub fixed_lines: bool,
}

/// Reads one case, and keeps what it needs of it.
type ReadCase<'a, T = ()> = &'a mut dyn FnMut(&mut Reader) -> Result<T, Invalid>;

impl Layout {
    pub const fn of<J: Jury>() -> Self {
        Self {
            format: J::FORMAT,
            most_cases: J::MOST_CASES,
            separator: J::SEPARATOR,
            fixed_lines: J::FIXED_LINES,
        }
    }

    /// Without the statement's bound on the number of cases.
    pub fn unbounded(self) -> Self {
        Self { most_cases: usize::MAX, ..self }
    }

    pub fn join(self, cases: &[String]) -> String {
        let body = cases.join(self.separator);
        match self.format {
            Format::Single | Format::UntilEnd => body,
            Format::Counted => format!("{}\n{body}", cases.len()),
            Format::Until(sentinel) => format!("{body}{}{sentinel}\n", self.separator),
        }
    }

    /// Reads a file whose lines must break where those of the texts do that `read_case` gives back.
    pub fn read_lines(self, input: &str, read_case: ReadCase<String>) -> Reply<()> {
        let check_lines = |input: &Reader| {
            input.bad_line.clone().filter(|_| self.fixed_lines).map_or(Ok(()), Err)
        };
        let mut input = Reader::new(input);
        let read = self.read_tokens(&mut input, &mut |input| {
            let start = input.clone();
            // A `read` that sorts or merges gives other tokens back. Then only `Reader::line` counts.
            if let Some(again) = start.after(&read_case(input)?) {
                input.bad_line = again.bad_line;
            }
            check_lines(input)
        });
        let read = read.and_then(|()| check_lines(&input));
        read.map_err(|error| Refusal::Invalid(input.cause_of(error, self.fixed_lines).to_string()))
    }

    pub fn read_tokens(self, input: &mut Reader, read_case: ReadCase) -> Result<(), Invalid> {
        let closing = if let Format::Until(sentinel) = self.format { sentinel } else { "" };
        match self.format {
            Format::Single => read_case(input)?,
            Format::Counted => return self.read_counted(input, read_case),
            Format::UntilEnd | Format::Until(_) => self.read_until(closing, input, read_case)?,
        }
        let last = if closing.is_empty() { "its one case" } else { "the closing line" };
        let rule = format_args!("the input must end after {last}, but it goes on");
        let is_at_end = input.token("").is_err();
        input.require(is_at_end, rule)
    }

    fn read_until(
        self,
        closing: &str,
        input: &mut Reader,
        read_case: ReadCase,
    ) -> Result<(), Invalid> {
        let (mut count, most) = (0, self.most_cases);
        while input.peek().is_some() && (closing.is_empty() || !input.comes_next(closing)) {
            read_case(input)?;
            count += 1;
            input.require(count <= most, format_args!("there may be at most {most} cases"))?;
        }
        // A file that stops after a whole case means the same as one with the sentinel.
        for line in if input.peek().is_some() { closing } else { "" }.lines() {
            input.line(line.split_whitespace().count());
            for _ in line.split_whitespace() {
                input.token("the rest of the closing line")?;
            }
        }
        input.require(count > 0, "there must be at least one case")
    }

    fn read_counted(self, input: &mut Reader, read_case: ReadCase) -> Result<(), Invalid> {
        input.line(1);
        let count =
            input.number("the number of cases", 1..=self.most_cases.min(u32::MAX as usize))?;
        let (mut blamed, mut found) = (input.clone(), 0);
        let says = format!("the count says {}", counted(count, "case"));
        while found < count && input.peek().is_some() {
            read_case(input)?;
            found += 1;
        }
        let mut extra = input.clone();
        if input.token("").is_ok() {
            blamed = input.clone();
        }
        while extra.peek().is_some() {
            let is_case = read_case(&mut extra).is_ok();
            blamed.require(is_case, format_args!("{says}, but more text follows"))?;
            found += 1;
        }
        let verb = if found == 1 { "is" } else { "are" };
        blamed.require(found == count, format_args!("{says}, and there {verb} {found}"))
    }
}
