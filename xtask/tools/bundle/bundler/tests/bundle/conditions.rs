use bundler::Target;

use crate::Project;

#[test]
fn features_are_decided_wherever_they_stand() {
    let kit = r#"
        #[cfg(feature = "off")] use absent::Dead;
        #[cfg_attr(feature = "on", derive(Clone, Copy), derive(Debug))]
        #[cfg_attr(feature = "off", derive(Dead))]
        pub struct Pair { #[cfg(feature = "off")] dead: Dead, #[cfg(any(test, feature = "on"))] pub left: u32 }
        #[cfg(all(unix, feature = "off"))] pub fn pair() -> Dead {}
        #[cfg(not(feature = "off"))]
        pub fn pair() -> Pair {
            #[cfg(test)] let dead = 1;
            let left = match cfg!(feature = "on") { #[cfg(doc)] dead => 0, true => 1, false => 2 };
            Pair { #[cfg(feature = "off")] dead, left }
        }"#;
    let program = r#"fn main() { print!("{:?} {}", kit::pair(), cfg!(feature = "off")); }
        #[cfg(test)]
        mod tests { use absent::dead; }"#;
    Project::new(program, kit).assert_prints("Pair { left: 1 } false");
}

#[test]
fn a_test_outside_a_test_module_is_left_out() {
    let program = "fn main() {}\n\n/// Dead.\n#[test]\nfn dead() { absent::check(kit::dead()); }";
    Project::new(program, "pub fn dead() {}").assert_prints("");
}

#[test]
fn the_machine_is_left_to_the_judges_compiler() {
    let kit = r#"
        #[cfg(all(feature = "on", target_pointer_width = "32"))] pub const BITS: u32 = 32;
        #[cfg(target_pointer_width = "64")] pub const BITS: u32 = 64;"#;
    let project = Project::new(r#"fn main() { print!("{}", kit::BITS); }"#, kit);
    let text = project.assert_prints(&usize::BITS.to_string());
    assert!(text.contains("= 32;") && text.contains("= 64;"), "{text}");
}

#[test]
fn each_target_gets_only_its_own_code() {
    let kit = r#"
        #[cfg(all(target_arch = "wasm32", target_os = "unknown"))] pub const NAME: &str = "for wasm";
        #[cfg(not(target_arch = "wasm32"))] pub const NAME: &str = "for native";"#;
    let project = Project::new("fn main() { kit::NAME.len(); }", kit);
    let holds = |target| {
        let text = project.bundle(target).unwrap();
        ["for native", "for wasm"].map(|name| text.contains(name))
    };
    assert_eq!([holds(Target::Native), holds(Target::Wasm)], [[true, false], [false, true]]);
}
