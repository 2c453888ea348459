use crate::Project;

const KIT: &str = "
    mod definitions {
        #[macro_export]
        macro_rules! twice { ($value:expr) => { $crate::maths::double($value) }; }
        #[macro_export]
        macro_rules! four_times { ($value:expr) => { $crate::twice!($crate::twice!($value)) }; }
        #[macro_export]
        macro_rules! dead { () => { $crate::maths::dead() }; }
    }
    pub mod maths {
        pub fn double(value: u32) -> u32 { 2 * value }
        pub fn dead() {}
    }";

#[test]
fn dollar_crate_leads_into_the_library() {
    let program = r#"use kit::twice;
        mod inner { pub fn twelve() -> u32 { kit::four_times!(3) } }
        fn main() { print!("{}", twice!(inner::twelve()) + kit::twice!(kit::maths::double(1))); }"#;
    Project::new(program, KIT).assert_prints("28");
}

#[test]
fn a_macro_of_the_program_may_share_its_name_with_a_librarys() {
    let program = r#"macro_rules! twice { ($value:expr) => { $crate::HUNDRED + kit::twice!($value) }; }
        const HUNDRED: u32 = 100;
        mod inner { pub fn value() -> u32 { twice!(4) } }
        fn main() { print!("{}", inner::value()); }"#;
    Project::new(program, KIT).assert_prints("108");
}

#[test]
fn items_that_macros_make_are_kept() {
    let kit = "
        #[macro_use]
        mod helpers {
            macro_rules! constant { ($name:ident = $value:expr) => { pub const $name: u32 = $value; }; }
        }
        pub mod numbers { fn dead() {} const fn five() -> u32 { 5 } constant!(FIVE = five()); }
        pub trait Bits { fn bits(self) -> u32; }
        mod implementations {
            use crate::Bits;
            macro_rules! bits { ($($ty:ty)*) => { $(impl Bits for $ty { fn bits(self) -> u32 { <$ty>::BITS } })* }; }
            bits!(u8 u16);
        }";
    let program = r#"use kit::Bits as _;
        fn main() { print!("{}", kit::numbers::FIVE + 0u16.bits()); }"#;
    Project::new(program, kit).assert_prints("21");
}

#[test]
fn a_private_macro_finds_names_where_it_is_called() {
    let kit = "
        macro_rules! scaled { ($value:expr) => { SCALE * $value }; }
        pub mod metres { const SCALE: u32 = 100; pub fn three() -> u32 { scaled!(3) } }";
    Project::new(r#"fn main() { print!("{}", kit::metres::three()); }"#, kit).assert_prints("300");
}

#[test]
fn a_trait_that_a_macro_makes_stays_in_scope() {
    for import in ["{Area, Square}", "*"] {
        let kit = format!(
            "pub mod shapes {{
                macro_rules! measured {{ ($name:ident, $measure:ident) => {{
                    pub struct $name(pub u32);
                    pub trait $measure {{ fn area(&self) -> u32; }}
                    impl $measure for $name {{ fn area(&self) -> u32 {{ self.0 * self.0 }} }}
                }} }}
                measured!(Square, Area);
            }}
            use shapes::{import};
            pub fn of_side(side: u32) -> u32 {{ shapes::Square(side).area() }}"
        );
        Project::new(r#"fn main() { print!("{}", kit::of_side(6)) }"#, &kit).assert_prints("36");
    }
}

#[test]
fn a_macro_may_declare_modules_in_files() {
    let kit =
        "macro_rules! parts { ($($name:ident),* $(,)?) => { $(mod $name; pub use $name::*;)* }; }
        macro_rules! part { ($name:ident) => { pub mod $name; } }
        parts!(sums, dead,);
        part!(signs);";
    let project = Project::of_files(&[
        ("main.rs", r#"fn main() { print!("{}", kit::double(kit::signs::MINUS)) }"#),
        ("kit/lib.rs", kit),
        ("kit/sums.rs", "pub fn double(n: i32) -> i32 { 2 * n }"),
        ("kit/dead.rs", "pub fn dead() {}"),
        ("kit/signs.rs", "pub const MINUS: i32 = -1;"),
    ]);
    project.assert_prints("-2");
}

#[test]
fn local_inner_macros_are_found_without_an_import() {
    let kit = "#[macro_export(local_inner_macros)]
        macro_rules! quadruple { ($n:expr) => { if !($n < 0) { double!(double!($n)) } else { 0 } } }
        #[macro_export] macro_rules! double { ($n:expr) => { 2 * $n } }";
    Project::new(r#"fn main() { print!("{}", kit::quadruple!(5)) }"#, kit).assert_prints("20");
}
