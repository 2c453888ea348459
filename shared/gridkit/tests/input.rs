//! The scanner against `split_whitespace` and `parse`.

use gridkit::io::Input;
use pretty_assertions::assert_eq;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn pick<'a>(random: &mut ChaCha8Rng, choices: &[&'a str]) -> &'a str {
    choices[random.random_range(0..choices.len())]
}

/// 128 tokens: mostly `usual` numbers with one space after them, and now and then something odd.
fn random_text(random: &mut ChaCha8Rng, usual: impl Fn(&mut ChaCha8Rng) -> u64) -> String {
    let odd_gaps = ["\n", "\r\n", "  ", "\t", " \n\n"];
    let odd_tokens =
        ["-1", "+1", "-0", "01", "2", "10", "-", "1x", "x", "1.0", "1-1", "/", ":", "é", "1\x000"];
    let token = |_| {
        let gap = if random.random_ratio(1, 12) { pick(random, &odd_gaps) } else { " " };
        let odd = random.random_ratio(1, 150).then(|| pick(random, &odd_tokens).to_owned());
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
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut accepted = 0;
    for _ in 0..3000 {
        let longest = random.random_range(1..=19);
        let text = random_text(&mut random, |random| {
            let digits = random.random_range(1..=longest);
            random.random_range(0..10u64.pow(digits))
        });
        let (least, most) = (random.random_range(-1..=1), 10i64.saturating_pow(longest) - 2);
        let count = random.random_range(0..=128);
        let expected = naive(&text, count, least, most);
        accepted += usize::from(expected.is_ok());

        let mut input = Input::from_text(&text);
        let singly: Result<Vec<i64>, _> =
            (0..count).map(|_| input.number("n", least..=most)).collect();
        assert_eq!(singly.map_err(line_of), expected, "{text:?}");

        let (mut input, mut values) = (Input::from_text(&text), vec![0; count]);
        let size = random.random_range(1..=60);
        let read =
            values.chunks_mut(size).try_for_each(|row| input.numbers("n", least..=most, row));
        assert_eq!(read.map(|()| values).map_err(line_of), expected, "{text:?}");
    }
    assert!((500..2500).contains(&accepted), "{accepted} texts were accepted");
}

#[test]
fn bits_match_the_standard_parser() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..3000 {
        let text = random_text(&mut random, |random| random.random_range(0..=1));
        let width = random.random_range(1..=64);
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
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let pieces = ["a", "!", "é", "\x01", "\x7f", "seven77", " ", "\t", "\r\n"];
    for _ in 0..1000 {
        let text: String = (0..30).map(|_| pick(&mut random, &pieces)).collect();
        let mut input = Input::from_text(&text);
        for word in text.split_whitespace() {
            assert_eq!(
                input.token("a word", |token| Some(token.to_vec())).unwrap(),
                word.as_bytes()
            );
        }
        assert!(input.is_at_end().unwrap());
    }
}
