//! What no path names, but the program needs all the same.

use bundler::{Keep, Style, Target};

use crate::Project;

#[test]
fn members_stay_however_they_are_reached() {
    let kit = "
        pub struct Stack<T>(Vec<T>);
        pub type Bytes = Stack<u8>;
        impl<T> Stack<T> {
            const START: usize = 10;
            pub fn new() -> Self { Self(Vec::new()) }
            pub fn by_alias() -> usize { 1 }
            pub fn by_turbofish() -> usize { 2 }
            pub fn by_brackets() -> usize { 3 }
            pub fn by_value(&self) -> usize { Self::START + self.private() }
            fn private(&self) -> usize { self.0.len() }
            pub fn dead(&self) {}
        }
        pub struct Dead;
        impl Dead { pub fn new() -> Self { Dead } fn private(&self) {} }";
    let program = r#"use kit::{Bytes, Stack};
        fn main() {
            let sum = Bytes::by_alias() + Stack::<u8>::by_turbofish() + <Stack<u8>>::by_brackets();
            print!("{}", sum + [Bytes::new()].iter().map(Stack::by_value).sum::<usize>());
        }"#;
    Project::new(program, kit).assert_prints("16");
}

#[test]
fn standard_traits_work_without_being_named() {
    let kit = r#"
        use std::fmt::{self, Write};
        pub struct Countdown(pub u32);
        impl Iterator for Countdown {
            type Item = u32;
            fn next(&mut self) -> Option<u32> { self.0 = self.0.checked_sub(1)?; Some(self.0) }
        }
        impl fmt::Display for Countdown {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result { formatter.write_char('C') }
        }
        mod elsewhere {
            impl Drop for crate::Countdown { fn drop(&mut self) { print!("dropped") } }
            pub struct Dead;
            impl From<Dead> for crate::Countdown { fn from(_: Dead) -> Self { Self(0) } }
        }"#;
    let program = r#"fn main() {
        let mut countdown = kit::Countdown(3);
        for number in &mut countdown { print!("{number} "); }
        print!("{countdown} ");
    }"#;
    Project::new(program, kit).assert_prints("2 1 0 C dropped");
}

#[test]
fn a_trait_keeps_what_is_called_or_implemented() {
    let kit = "
        pub trait Animal {
            type Food;
            const LEGS: u32;
            fn never_called(&self) -> u32;
            fn feet(&self) -> u32 { Self::LEGS }
            fn dead(&self) {}
        }
        pub trait Herd { fn all_feet(&self) -> u32; }
        impl<A: Animal> Herd for [A] { fn all_feet(&self) -> u32 { self.iter().map(A::feet).sum() } }
        pub mod farm {
            use super::*;
            pub fn count(animals: &[impl crate::Animal]) -> u32 { animals.all_feet() }
        }";
    let program = r#"struct Hen;
        impl kit::Animal for Hen {
            type Food = ();
            const LEGS: u32 = 2;
            fn never_called(&self) -> u32 { 0 }
        }
        fn main() { print!("{}", kit::farm::count(&[Hen, Hen])); }"#;
    Project::new(program, kit).assert_prints("4");
}

#[test]
fn constants_stay_in_patterns_types_and_format_strings() {
    let kit = r#"
        const WIDTH: usize = 4;
        const NAME: &str = "ab";
        const LENGTH: usize = 2;
        const SEVEN: u8 = 7;
        static DEAD: u8 = 0;
        pub fn describe(values: [u8; LENGTH]) -> String {
            match values { [SEVEN, _] => format!("{NAME:>WIDTH$}"), _ => "not seven".to_owned() }
        }"#;
    let program = r#"fn main() { print!("{} {}", kit::describe([7, 0]), kit::describe([1, 0])); }"#;
    Project::new(program, kit).assert_prints("  ab not seven");
}

#[test]
fn an_import_that_the_program_does_not_use_is_still_valid() {
    let program = "#![allow(unused_imports)]\nuse kit::{empty::*, Spare};\nfn main() {}";
    Project::new(program, "pub mod empty { pub fn dead() {} } pub struct Spare;").assert_prints("");
}

#[test]
fn a_branch_stays_only_if_something_makes_its_variant() {
    let kit = "
        pub enum Order { Add(u32), Scale(u32), Spare(u32) }
        pub fn scale() -> Order { use Order::Scale as Times; Times(10) }
        fn dead(_: u32) {}
        pub fn obey(order: Order, mut value: u32) -> u32 {
            if let Order::Add(more) = order { value += more; }
            if let Order::Spare(amount) = order { dead(amount) }
            if let Order::Scale(factor) = order { value *= factor; }
            let half = value.checked_div(2);
            if let Option::Some(half) = half { value += half; }
            match order { Order::Spare(_) => 0, _ => value }
        }";
    let program = r#"use kit::{obey, Order};
        fn main() { print!("{}", obey(kit::scale(), obey(Order::Add(1), 1))); }"#;
    Project::new(program, kit).assert_prints("45");
}

#[test]
fn display_and_error_stay_only_for_a_program_that_may_use_them() {
    let kit = r#"#[derive(Debug)] pub struct Fault;
        impl std::fmt::Display for Fault {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result { formatter.write_str("shown") }
        }
        impl std::error::Error for Fault {}"#;
    for (statement, is_needed) in [
        ("let _ = kit::Fault;", false),
        ("kit::Fault.to_string();", true),
        ("use std::{error::Error as E}; let _: Box<dyn E> = kit::Fault.into();", true),
        ("use std::io; io::Error::other(kit::Fault);", true),
    ] {
        let text = Project::new(&format!("fn main() {{ {statement} }}"), kit).assert_prints("");
        assert_eq!(text.contains("shown"), is_needed, "{text}");
    }
}

#[test]
fn a_library_without_std_keeps_its_allocations() {
    let kit = "#![no_std]
        extern crate alloc;
        pub mod lists {
            use alloc::vec::Vec;
            pub fn pair() -> Vec<u8> { alloc::vec![1, core::cmp::max(1, 2)] }
        }";
    Project::new(r#"fn main() { print!("{:?}", kit::lists::pair()); }"#, kit)
        .assert_prints("[1, 2]");
}

#[test]
fn whole_modules_or_libraries_can_be_kept() {
    let kit =
        "pub mod near { pub fn used() {} pub fn beside() {} } pub mod far { pub fn remote() {} }";
    let project = Project::new("fn main() { kit::near::used() }", kit);
    let kept = |keep| {
        let text = project.bundle_as(Target::Native, keep, Style::Readable).unwrap();
        ["beside", "remote"].map(|name| text.contains(name))
    };
    assert_eq!(kept(Keep::Items), [false, false]);
    assert_eq!(kept(Keep::Modules), [true, false]);
    assert_eq!(kept(Keep::Libraries), [true, true]);
}
