//! What is wrong with an input, and where.

use super::Print;

/// The result of reading input.
pub type Result<T> = std::result::Result<T, Error>;

/// The most bytes of a bad token that a message repeats.
const LONGEST_QUOTE: usize = 40;

/// Bad input. It displays as `line 3: expected ..., found ...`.
#[derive(Debug)]
pub struct Error(Box<Message>);

/// Boxed, so that a `Result` of a number fits in registers.
#[derive(Debug)]
struct Message {
    text: Vec<u8>,
}

impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(line: u64, expected: &dyn Print, found: &dyn Print) -> Self {
        let mut text = Vec::new();
        let parts: [&dyn Print; 6] =
            [&"line ", &line, &": expected ", expected, &", found ", found];
        parts.print(&mut text);
        Error(Box::new(Message { text }))
    }

    pub(super) fn into_line(mut self) -> Vec<u8> {
        "\n".print(&mut self.0.text);
        self.0.text
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.0.text))
    }
}

impl std::error::Error for Error {}

/// A token as a message shows it: quoted, shortened, and with odd bytes spelt out.
pub(super) struct Quoted<'a>(pub(super) &'a [u8]);

impl Print for Quoted<'_> {
    fn print(&self, text: &mut Vec<u8>) {
        if self.0.is_empty() {
            return "the end of the input".print(text);
        }
        "\"".print(text);
        for &byte in self.0.iter().take(LONGEST_QUOTE) {
            if byte.is_ascii_graphic() || byte == b' ' {
                [byte].as_slice().print(text);
            } else {
                let hex = |nibble: u8| b"0123456789abcdef"[usize::from(nibble)];
                [b'\\', b'x', hex(byte >> 4), hex(byte & 15)].as_slice().print(text);
            }
        }
        (if self.0.len() > LONGEST_QUOTE { "...\"" } else { "\"" }).print(text);
        if self.0.contains(&0) || self.0.starts_with(b"\xff\xfe") {
            " (not ASCII text; UTF-16 must be saved again as UTF-8)".print(text);
        } else if !self.0.is_ascii() {
            " (not ASCII text)".print(text);
        }
    }
}
