use crate::Project;

const KIT: &str = "
    pub mod shapes {
        pub mod square {
            pub const SIDES: u32 = 4;
            pub fn area(side: u32) -> u32 { super::product(side, side) }
            pub fn dead_perimeter() {}
        }
        pub enum Turn { Left = 1, Right = 3 }
        fn product(a: u32, b: u32) -> u32 { crate::UNIT * a * b }
    }
    pub mod prelude {
        pub use crate::shapes::{square::*, Turn::{self, *}};
        pub use super::dead_module::*;
    }
    pub mod dead_module { pub fn dead() {} }
    pub use self::shapes::square::area as square_area;
    pub const UNIT: u32 = 1;";

#[test]
fn globs_lead_through_other_globs() {
    let program = r#"use kit::prelude::*;
        fn main() { print!("{} {}", area(SIDES), Left as u32 + Turn::Right as u32); }"#;
    Project::new(program, KIT).assert_prints("16 4");
}

#[test]
fn groups_nest_and_hold_self() {
    let program = r#"use kit::{shapes::{square::{self, SIDES}, Turn}, UNIT};
        fn main() { print!("{}", square::area(SIDES + UNIT) + Turn::Left as u32); }"#;
    Project::new(program, KIT).assert_prints("26");
}

#[test]
fn items_modules_and_crates_are_renamed() {
    let program = r#"use kit as k;
        use kit::{shapes::square as sq, square_area as size};
        fn main() { print!("{}", size(sq::SIDES) + k::UNIT + renamed::shapes::Turn::Right as u32); }"#;
    Project::new(program, KIT).assert_prints("20");
}

#[test]
fn full_paths_work_also_in_macro_arguments() {
    let program = r#"use kit::UNIT;
        fn main() {
            let areas = vec![::kit::square_area(2); kit::shapes::square::SIDES as usize];
            assert!(matches!(4, kit::shapes::square::SIDES));
            for unit in ::kit::UNIT..=kit::UNIT { print!("{areas:?} {unit} {UNIT}"); }
        }"#;
    Project::new(program, KIT).assert_prints("[4, 4, 4, 4] 1 1");
}

#[test]
fn paths_work_in_every_scope_of_the_program() {
    let program = r#"mod inner {
            use kit::shapes::square;
            pub fn sides() -> u32 { square::SIDES * crate::one() * kit::UNIT }
        }
        fn one() -> u32 { use kit::prelude::{Left, Turn}; let turn: Turn = Left; turn as u32 }
        fn main() {
            mod local { pub fn nine() -> u32 { kit::square_area(3) } }
            print!("{}", inner::sides() + local::nine());
        }"#;
    Project::new(program, KIT).assert_prints("13");
}

#[test]
fn a_library_may_be_imported_under_its_own_name() {
    let main = r#"fn main() { print!("{}", kit::square_area(2 + UNIT)); }"#;
    Project::new(&format!("use kit::{{self, UNIT}}; {main}"), KIT).assert_prints("9");
    Project::new(&format!("use kit; use kit::UNIT; {main}"), KIT).assert_prints("9");
}

#[test]
fn what_only_looks_like_a_path_stays() {
    let program = r#"mod own { pub mod kit { pub const UNIT: u32 = 7; } }
        // absent::thing is a comment.
        fn main() { let kit = own::kit::UNIT; print!("renamed::UNIT {}", kit + kit::UNIT); }"#;
    Project::new(program, KIT).assert_prints("renamed::UNIT 8");
}

#[test]
fn a_prelude_may_pass_on_a_standard_trait() {
    let program = r#"use kit::prelude::*;
        fn main() { std::io::stdout().write_all(b"written").unwrap(); }"#;
    Project::new(program, "pub mod prelude { pub use std::io::Write; }").assert_prints("written");
}

#[test]
fn libraries_use_each_other() {
    let project = Project::of_files(&[
        ("main.rs", r#"fn main() { print!("{}", outer::api::area(outer::six())); }"#),
        (
            "outer/lib.rs",
            "pub use kit::prelude as api;
            use {kit::UNIT, std::cmp::max};
            pub(crate) mod a { pub mod b { pub(in crate::a) const ONE: u32 = 1; } pub const ONE: u32 = b::ONE; }
            pub fn six() -> u32 { max(::renamed::shapes::square::SIDES, 0) + UNIT + a::ONE }",
        ),
        ("kit/lib.rs", KIT),
        ("dead/lib.rs", "pub fn six() {}"),
    ]);
    project.assert_prints("36");
}
