//! The scanner and the printer against the standard library.

use gridkit::io::{Input, Print};
use jury::Random;
use pretty_assertions::assert_eq;

/// 128 tokens: mostly `usual` numbers with one space after them, and now and then something odd.
fn random_text(random: &mut Random, usual: impl Fn(&mut Random) -> u64) -> String {
    let odd_gaps = ["\n", "\r\n", "  ", "\t", " \n\n"];
    let odd_tokens =
        ["-1", "+1", "-0", "01", "2", "10", "-", "1x", "x", "1.0", "1-1", "/", ":", "é", "1\x000"];
    let token = |_| {
        let gap = if random.chance(8) { random.pick(&odd_gaps) } else { " " };
        let odd = (random.range(1..=150) == 1).then(|| random.pick(&odd_tokens).to_owned());
        odd.unwrap_or_else(|| usual(random).to_string()) + gap
    };
    (0..128).map(token).collect()
}

/// The first `count` numbers, or the line of the first token that is not one within the bounds.
fn naive(text: &str, count: usize, least: i64, most: i64) -> Result<Vec<i64>, usize> {
    let lines = text.lines().zip(1..);
    let tokens =
        lines.flat_map(|(line, number)| line.split_whitespace().map(move |token| (token, number)));
    let parse = |(token, line): (&str, usize)| {
        token.parse().ok().filter(|value| (least..=most).contains(value)).ok_or(line)
    };
    tokens.take(count).map(parse).collect()
}

fn line_of(error: gridkit::io::Error) -> usize {
    error.to_string().split([' ', ':']).nth(1).unwrap().parse().unwrap()
}

#[test]
fn numbers_match_the_standard_parser() {
    let mut random = Random::with_seed(1);
    let mut accepted = 0;
    for _ in 0..3000 {
        let longest = random.range(1..=19);
        let text = random_text(&mut random, |random| {
            let digits = random.range(1..=longest);
            random.range(0..=10u64.pow(digits) - 1)
        });
        let (least, most) = (random.range(-1..=1), 10i64.saturating_pow(longest) - 2);
        let count = random.range(0..=128);
        let expected = naive(&text, count, least, most);
        accepted += usize::from(expected.is_ok());

        let mut input = Input::from_text(&text);
        let singly: Result<Vec<i64>, _> =
            (0..count).map(|_| input.number("n", least..=most)).collect();
        assert_eq!(singly.map_err(line_of), expected, "{text:?}");

        let (mut input, mut values) = (Input::from_text(&text), vec![0; count]);
        let size = random.range(1..=60);
        let read =
            values.chunks_mut(size).try_for_each(|row| input.numbers("n", least..=most, row));
        assert_eq!(read.map(|()| values).map_err(line_of), expected, "{text:?}");
    }
    assert!((500..2500).contains(&accepted), "{accepted} texts were accepted");
}

#[test]
fn one_odd_character_is_seen_anywhere_among_single_digits() {
    let tidy = "3 8 0 5 9 ".repeat(40);
    for (place, odd) in itertools::iproduct!(0..200, ["0", "9", " ", "\n", "-", "/", ":", "!"]) {
        let text = format!("{}{odd}{}", &tidy[..place], &tidy[place + 1..]);
        for (least, most) in [(0, 9), (-9, 999), (1, 9), (0, 8)] {
            let mut values = vec![0; 130];
            let read = Input::from_text(&text).numbers("n", least..=most, &mut values);
            let expected = naive(&text, 130, least, most);
            assert_eq!(read.map(|()| values).map_err(line_of), expected, "{text:?}");
        }
    }
}

#[test]
fn bits_match_the_standard_parser() {
    let mut random = Random::with_seed(2);
    for _ in 0..3000 {
        let text = random_text(&mut random, |random| random.range(0..=1));
        let width = random.range(1..=64);
        let mut input = Input::from_text(&text);
        let rows: Result<Vec<u64>, _> = (0..128 / width).map(|_| input.bits("b", width)).collect();
        let spread = |row: u64| (0..width).map(move |place| (row >> place & 1) as i64);
        let got = rows.map(|rows| rows.into_iter().flat_map(spread).collect()).map_err(line_of);
        assert_eq!(got, naive(&text, 128 / width * width, 0, 1), "{text:?}");
    }
}

#[test]
fn errors_say_what_was_expected_and_found() {
    let number = |text: &str| Input::from_text(text).number("n", 1..=9u8).unwrap_err().to_string();
    assert_eq!(number("\n\n10"), r#"line 3: expected n (1 to 9), found "10""#);
    assert_eq!(number("\n"), "line 1: expected n (1 to 9), found the end of the input");
    assert!(number("18446744073709551617").ends_with(r#"found "18446744073709551617""#));
    assert!(number("１").contains(r#"found "\xef\xbc\x91" (not ASCII"#));
    assert!(number(&"7".repeat(1000)).ends_with("7777...\""));
}

#[test]
fn rows_and_characters_keep_to_their_alphabet() {
    let mut input = Input::from_text("\u{feff}ab\r\nb a\tba3\nabb\x1a");
    assert_eq!(input.row(2, "ab").unwrap(), b"ab");
    assert_eq!([(); 4].map(|()| input.character("ab").unwrap()), *b"baba");
    assert!(input.character("ab").unwrap_err().to_string().starts_with("line 2: "));
    assert!(input.row(2, "ab").unwrap_err().to_string().ends_with(r#"found "abb""#));
    assert!(input.is_at_end().unwrap());
}

#[test]
fn a_foreign_character_is_found_anywhere_in_a_row() {
    for (alphabet, width) in itertools::iproduct!(["ab", "abc"], 1..=40) {
        let row = &"ab".repeat(20)[..width];
        assert_eq!(Input::from_text(row).row(width, alphabet).unwrap(), row.as_bytes());
        for place in 0..width {
            let spoilt = format!("{}x{}", &row[..place], &row[place + 1..]);
            assert!(Input::from_text(&spoilt).row(width, alphabet).is_err(), "{spoilt}");
        }
    }
}

#[test]
fn tokens_match_the_standard_splitter() {
    let mut random = Random::with_seed(3);
    let pieces = ["a", "!", "é", "\x01", "\x7f", "seven77", " ", "\t", "\r\n"];
    for _ in 0..1000 {
        let text: String = (0..30).map(|_| random.pick(&pieces)).collect();
        let mut input = Input::from_text(&text);
        for word in text.split_whitespace() {
            let token = input.token("a word", |token| Some(token.to_vec())).unwrap();
            assert_eq!(token, word.as_bytes());
        }
        assert!(input.is_at_end().unwrap());
    }
}

#[test]
fn lines_keep_their_spaces() {
    for text in ["\n a \n\n迷宫\n", "\u{feff}\r\n a \r\n\r\n迷宫\r\n\x1a", "\n a \n\n迷宫"] {
        let mut input = Input::from_text(text);
        assert_eq!([(); 4].map(|()| input.line("a line").unwrap()), ["", " a ", "", "迷宫"]);
        let error = input.line("a name").unwrap_err().to_string();
        assert_eq!(error, "line 4: expected a name, found the end of the input");
    }
    let mut input = Input::from_text("1  \n\n  x\n");
    input.number("n", 1..=1).unwrap();
    assert!(!input.is_at_end().unwrap());
    assert_eq!(input.line("a line").unwrap(), "  x");
}

#[test]
fn only_utf_16_is_blamed_on_utf_16() {
    let error = |text| Input::from_text(text).row(2, "ab").unwrap_err().to_string();
    assert!(error("a\0b\0").contains("UTF-16"));
    assert!(error("墙").ends_with("(not ASCII text)"));
}

#[test]
fn the_ends_of_each_integer_type_are_read() {
    let mut input =
        Input::from_text("-9223372036854775808 18446744073709551615 18446744073709551615 7");
    assert_eq!(input.number("n", i64::MIN..=i64::MAX).unwrap(), i64::MIN);
    assert_eq!(input.number("n", 1 << 63..=u64::MAX).unwrap(), u64::MAX);
    let mut values = [0; 2];
    input.numbers("n", 0..=u64::MAX, &mut values).unwrap();
    assert_eq!(values, [u64::MAX, 7]);
    for beyond in ["-9223372036854775809", "9223372036854775808"] {
        assert!(Input::from_text(beyond).number("n", i64::MIN..=i64::MAX).is_err());
    }
    for beyond in ["-1", "18446744073709551616"] {
        let error = Input::from_text(beyond).number("n", 0..=u64::MAX).unwrap_err();
        assert!(error.to_string().contains("(0 to 18446744073709551615)"));
    }
}

fn printed(value: impl Print) -> String {
    let mut text = Vec::new();
    value.print(&mut text);
    String::from_utf8(text).unwrap()
}

#[test]
fn integers_and_texts_are_printed_as_the_standard_library_does() {
    macro_rules! check {
        ($($type:ty)*) => {$(
            for value in [<$type>::MIN, 0, 10, <$type>::MAX] {
                assert_eq!(printed(value), value.to_string());
            }
        )*};
    }
    check!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
    // Every four digits, in every place.
    for (digits, place) in (0..=10_000u64).flat_map(|it| (0..16).map(move |place| (it, place))) {
        let round = digits * 10u64.pow(place);
        for value in [round, round.wrapping_sub(1)] {
            assert_eq!(printed(value), value.to_string());
        }
    }
    assert_eq!([printed("ab".to_owned()), printed(b"ab"), printed(b"ab".to_vec())], ["ab"; 3]);
    assert_eq!(printed('墙'), "墙");
}
