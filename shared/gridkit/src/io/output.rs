//! Buffered output, without `core::fmt`.

use super::platform;

const FLUSH_AT: usize = 1 << 14;
const CLOSED_OUTPUT_STATUS: i32 = 1;

/// Standard output, as [`run`](super::run) hands it to each case.
pub struct Output {
    text: Vec<u8>,
    /// How much of `text` belongs to finished cases. A case that fails prints nothing.
    finished: usize,
    cases_done: u32,
}

impl Output {
    pub(super) fn new() -> Self {
        Output { text: Vec::new(), finished: 0, cases_done: 0 }
    }

    /// Writes a value.
    #[inline]
    pub fn put(&mut self, value: impl Print) -> &mut Self {
        value.print(&mut self.text);
        self
    }

    /// Writes a value and ends the line.
    #[inline]
    pub fn line(&mut self, value: impl Print) -> &mut Self {
        self.put(value).put('\n')
    }

    /// Writes the answer or, if there is none, `otherwise`, and ends the line.
    #[inline]
    pub fn line_or(&mut self, answer: Option<impl Print>, otherwise: &str) -> &mut Self {
        match answer {
            Some(answer) => self.line(answer),
            None => self.line(otherwise),
        }
    }

    /// Writes the values with a space between them, and ends the line.
    pub fn spaced_line(&mut self, values: impl IntoIterator<Item = impl Print>) -> &mut Self {
        let mut separator = "";
        for value in values {
            self.put(separator).put(value);
            separator = " ";
        }
        self.put('\n')
    }

    /// Writes the number of the present case, counted from 1.
    pub fn case_number(&mut self) -> &mut Self {
        self.put(self.cases_done + 1)
    }

    /// How many cases came before the present one.
    pub fn cases_done(&self) -> u32 {
        self.cases_done
    }

    pub(super) fn finish_case(&mut self) {
        self.cases_done += 1;
        self.finished = self.text.len();
        if self.finished >= FLUSH_AT {
            self.flush();
        }
    }

    pub(super) fn flush(&mut self) {
        if self.finished > 0 && !platform::write(&self.text[..self.finished]) {
            platform::exit(CLOSED_OUTPUT_STATUS);
        }
        self.text.clear();
        self.finished = 0;
    }
}

/// Something that can be written as text: an integer, a string, bytes, an ASCII `char`, or an
/// array of `&dyn Print`, which is written part after part.
pub trait Print {
    /// Appends the value to `text`.
    fn print(&self, text: &mut Vec<u8>);
}

impl Print for [u8] {
    #[inline(never)]
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self);
    }
}

impl Print for str {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        self.as_bytes().print(text);
    }
}

impl Print for char {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        text.push(if self.is_ascii() { *self as u8 } else { b'?' });
    }
}

impl Print for u64 {
    #[inline(never)]
    fn print(&self, text: &mut Vec<u8>) {
        let start = text.len();
        let mut rest = *self;
        loop {
            text.push(b'0' + (rest % 10) as u8);
            rest /= 10;
            if rest == 0 {
                return text[start..].reverse();
            }
        }
    }
}

impl Print for i64 {
    fn print(&self, text: &mut Vec<u8>) {
        if *self < 0 {
            "-".print(text);
        }
        self.unsigned_abs().print(text);
    }
}

impl Print for u32 {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        u64::from(*self).print(text);
    }
}

impl Print for usize {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        (*self as u64).print(text);
    }
}

impl Print for i32 {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        i64::from(*self).print(text);
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        (**self).print(text);
    }
}

impl<const N: usize> Print for [&dyn Print; N] {
    fn print(&self, text: &mut Vec<u8>) {
        print_all(self, text);
    }
}

#[inline(never)]
fn print_all(parts: &[&dyn Print], text: &mut Vec<u8>) {
    for part in parts {
        part.print(text);
    }
}
