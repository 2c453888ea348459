//! Words that mean one thing in the library and another outside it.

use crate::Project;

const PRINT: &str = r#"fn main() { print!("{}", kit::value()); }"#;

#[test]
fn private_names_and_spaces_go_but_the_program_stays() {
    let kit = "const STARTING_SCORE: u32 = 4;
        struct Player { running_total: u32 }
        fn doubled(some_player: Player) -> u32 { some_player.running_total * 2 }
        pub fn value() -> u32 { doubled(Player { running_total: STARTING_SCORE }) }";
    let project = Project::new(PRINT, kit);
    project.assert_prints("8");
    let text = project.minified();
    assert!(text.starts_with(PRINT) && text.contains("// The licence of kit.\n"), "{text}");
    for gone in ["SCORE", "layer", "total", "doubled", " = ", "\t"] {
        assert!(!text.contains(gone), "{text}");
    }
}

#[test]
fn a_word_may_also_be_the_standard_librarys() {
    let kit = r#"
        use std::cmp::max;
        mod mem { pub fn swap(len: usize) -> usize { len } }
        mod error { pub struct Utf8Error; }
        mod str { pub struct Chars; }
        struct Item { len: usize, start: usize }
        struct Output(usize);
        impl std::ops::Neg for Output { type Output = usize; fn neg(self) -> usize { self.0 } }
        fn count(all: impl Iterator<Item = Item>) -> usize { all.map(|item| item.len + item.start).count() }
        fn least(max: usize, char: usize, drop: usize) -> usize { max.min(char).min(drop) }
        #[inline]
        pub fn value() -> usize {
            let (mut vec, mut inline, range) = (vec![1, 2], Vec::new(), 3..4);
            std::mem::swap(&mut vec, &mut inline);
            let len = inline.len() + mem::swap(range.start);
            let _: (Option<core::str::Utf8Error>, Option<core::str::Chars>) = (None, None);
            let _ = (error::Utf8Error, self::str::Chars, char::MAX);
            drop(vec);
            max(len, 0) + count([Item { len, start: 0 }].into_iter()) + -Output(10) + least(1, 2, 3)
        }"#;
    Project::new(PRINT, kit).assert_prints("17");
}

#[test]
fn a_method_is_renamed_only_where_its_type_is_known() {
    let kit = "pub struct Bag(Vec<u8>);
        impl Bag {
            fn filled() -> Self { Self(vec![1, 2]) }
            fn len(&self) -> usize { self.0.len() }
            fn count(&self) -> usize { self.len() }
            fn doubled(&self) -> usize { 2 * self.count() }
            fn total() -> usize { Self::filled().doubled() + Bag::filled().twice() }
            fn twice(&self) -> usize { self.doubled() }
        }
        trait Size { fn size(self) -> usize; }
        impl Size for std::ops::Range<u8> { fn size(self) -> usize { self.count() } }
        pub fn value() -> usize { Bag::total() + (0..3).size() }";
    let project = Project::new(PRINT, kit);
    project.assert_prints("11");
    assert!(!project.minified().contains("filled"));
}

#[test]
fn a_field_of_the_standard_library_may_be_named_in_a_pattern() {
    let kit =
        "pub fn value() -> u32 { let std::ops::Range { start, end } = 2..1_0u32; end - start }";
    Project::new(PRINT, kit).assert_prints("8");
}

#[test]
fn paths_between_modules_keep_their_meaning() {
    let kit = "
        mod system { const SIZE: u32 = 4; pub(super) fn read() -> u32 { SIZE } pub(crate) enum Side { Left = 1 } }
        pub mod outer {
            use std::cmp::max;
            pub mod inner {
                use std::cmp::max;
                use crate::system::{self, Side::Left};
                pub fn value() -> u32 {
                    let read = super::ten();
                    max(read, 0) + crate::four() + Left as u32 * system::Side::Left as u32
                }
            }
            const SIZE: u32 = 10;
            fn ten() -> u32 { let inner = SIZE; max(inner, 0) }
        }
        fn four() -> u32 { let read = 0; read + system::read() }";
    let project = Project::new(r#"fn main() { print!("{}", kit::outer::inner::value()); }"#, kit);
    project.assert_prints("15");
}

#[test]
fn indents_become_tabs_outside_strings() {
    let project = Project::new("fn main() {\n    // Kept.\n    print!(\"a\n    b\");\n}", "");
    assert_eq!(project.minified(), "fn main() {\n\t// Kept.\n\tprint!(\"a\n    b\");\n}\n");
}

#[test]
fn a_word_may_also_be_a_macros() {
    let kit = r#"
        macro_rules! call { ($value:expr, $method:ident) => { $value.$method() }; }
        pub fn value() -> String {
            let (expr, all, width) = ("abc", cfg!(all(unix, windows)), 3);
            let len = u8::from(!all);
            format!("{:width$}{len}", call!(expr, len))
        }"#;
    Project::new(PRINT, kit).assert_prints("  31");
}

#[test]
fn the_program_reaches_public_fields_and_keeps_its_own_short_names() {
    let kit = "const HIDDEN: u32 = 1;
        pub const UNNAMED: u32 = 2;
        pub enum Shape { Box { width: u32 }, Other }
        pub struct Pair { pub left: u32, pub shape: Shape }
        pub fn pair() -> Pair { let left = HIDDEN; Pair { left, shape: Shape::Box { width: UNNAMED } } }";
    let program = r#"use kit::*;
        fn main() {
            let (a, b, c, d) = (pair(), 10, 20, 30);
            if let Shape::Box { width } = a.shape { print!("{}", a.left + width + b + c + d); }
        }"#;
    Project::new(program, kit).assert_prints("63");
}

#[test]
fn a_glob_of_the_standard_library_may_bring_any_name() {
    let kit = "use std::cmp::*; fn same(max: u32) -> u32 { max } pub fn value() -> u32 { max(same(1), 2) }";
    Project::new(PRINT, kit).assert_prints("2");
}

#[test]
fn tokens_that_would_join_stay_apart() {
    let kit = r#"
        fn first<'a>(text: &'a &'a str) -> &'a str { return "" ; }
        pub fn value() -> i32 {
            let sizes: Vec<::std::primitive::i32> = vec![6];
            let pointer: &i32 = &sizes[0];
            let pair: ::std::option::Option<((i32, i32), i32)> = Some(((1, 2), 3));
            let below = *pointer < -1;
            'outer: for letter in 'a' ..= 'b' { if letter == 'a' { break 'outer } }
            12 / *pointer + (3 & &1) + pair.unwrap().0 .1 + below as i32 + first(&"").len() as i32
        }"#;
    Project::new(PRINT, kit).assert_prints("5");
}

#[test]
fn what_a_program_prints_of_its_own_code_does_not_change() {
    let program = r#"fn main() { print!("{}", kit::shown()) }"#;
    let point = "#[derive(Debug)] struct Point { across: u8 }";
    let through_debug = "impl std::fmt::Display for Point {
        fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result { std::fmt::Debug::fmt(self, to) }
    }";
    for (more, text, expected) in [
        (through_debug, "Point { across: 1 }.to_string()", "Point { across: 1 }"),
        ("", r#"format!("{:? }", Point { across: 1 })"#, "Point { across: 1 }"),
        ("", "stringify!(first + 1_000).to_owned()", "first + 1_000"),
    ] {
        let kit = format!("{point} {more} pub fn shown() -> String {{ {text} }}");
        Project::new(program, &kit).assert_prints(expected);
    }
}
