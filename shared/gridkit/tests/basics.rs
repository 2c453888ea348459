//! What the prelude gives a first program: points, grids, lines, printing and a memo table.

use gridkit::io::Print;
use gridkit::prelude::*;
use itertools::Itertools;
use pretty_assertions::assert_eq;

#[test]
fn points_add_up_and_sort_in_reading_order() {
    let (mut one, other) = (Point::new(1, 7), Point::new(2, -3));
    assert_eq!(
        [one + other, one - other, -other * 2],
        [Point::new(3, 4), Point::new(-1, 10), Point::new(-4, 6)]
    );
    one += other;
    one -= Point::new(3, 0);
    assert_eq!(one, Point::new(0, 4));
    assert!(Grid::new(3, 4, 0, 0).points().tuple_windows().all(|(a, b)| a < b));
}

#[test]
fn eight_directions_go_clockwise_from_north() {
    let clock = Grid::parse("701\n6.2\n543", b'#').unwrap();
    assert_eq!(&Point::new(1, 1).surrounding().map(|point| clock[point]), b"01234567");
    assert_eq!(&Point::new(1, 1).neighbours().map(|point| clock[point]), b"0246");
    for (direction, next) in Direction8::ALL.into_iter().circular_tuple_windows() {
        assert_eq!((direction.right(), next.left()), (next, direction));
        assert_eq!(direction.opposite().offset(), -direction.offset());
    }
}

#[test]
fn a_grid_comes_from_text_however_it_was_saved() {
    let mut grid = Grid::parse(" a\nb ", b'#').unwrap();
    assert_eq!(Grid::parse("\u{feff}\r\n a\r\nb \r\n\r\n\x1a", b'#').unwrap(), grid);
    assert_eq!(grid.points_of(b' ').collect_vec(), [Point::new(0, 0), Point::new(1, 1)]);
    for outside in [Point::new(-1, 0), Point::new(0, 2), Point::new(2, 0), Point::new(0, i32::MIN)]
    {
        assert!(
            !grid.contains(outside)
                && grid.get(outside).is_none()
                && grid.get_mut(outside).is_none()
        );
    }
    *grid.get_mut(Point::new(1, 1)).unwrap() = b'c';
    assert_eq!((grid.row(1), grid.get(Point::new(0, 1))), (&b"bc"[..], Some(&b'a')));

    let error = |text| Grid::parse(text, b'#').unwrap_err().to_string();
    assert_eq!(error("\nab\nc\n"), "line 3: expected 2 characters, as in the first row, found 1");
    assert_eq!(error("a墙"), "line 1: expected ASCII text, found another character");
}

#[test]
fn a_grid_of_numbers_is_read_row_by_row() {
    let grid = Grid::read_numbers(&mut Input::from_text("0 1 2\n10 11 12"), 2, 3, "n", 0..=99, -1);
    assert_eq!(grid.unwrap(), Grid::from_fn(2, 3, -1, |at| 10 * at.row + at.column));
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
fn a_row_may_begin_with_a_space() {
    let expected = Grid::parse(" #S\n#  \n   ", b'#').unwrap();
    for text in ["3\n #S\n#  \n   \n", "3 \r\n\r\n #S  \r\n#\r\n \r\n"] {
        let mut input = Input::from_text(text);
        input.number("n", 3..=3).unwrap();
        assert_eq!(Grid::read(&mut input, 3, 3, "# S", b'#').unwrap(), expected);
    }
    let error = Input::from_text("\n #x").row(3, "# S").unwrap_err().to_string();
    assert_eq!(error, r##"line 2: expected 3 characters out of "# S", found " #x""##);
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
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
    assert_eq!([printed("ab".to_owned()), printed(b"ab"), printed(b"ab".to_vec())], ["ab"; 3]);
    assert_eq!(printed('墙'), "墙");
}

#[test]
fn a_memo_computes_once_and_a_capped_one_forgets() {
    let mut memo = Memo::capped(2);
    assert_eq!(memo.get_or_compute("a", |memo| memo.get_or_compute("b", |_| 1) + 1), 2);
    assert_eq!(memo.get_or_compute("b", |_| unreachable!()), 1);
    memo.insert("c", 3);
    assert_eq!([memo.get(&"a"), memo.get(&"c")], [None, Some(3)]);
    memo.clear();
    assert_eq!(memo.get(&"c"), None);
}
