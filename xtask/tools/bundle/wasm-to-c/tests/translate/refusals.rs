use crate::{module, start, translate, MEMORY_BYTES};

#[test]
fn what_cannot_be_translated_is_named() {
    let clock = wat::parse_str(r#"(module (import "env" "clock" (func)))"#).unwrap();
    let float = start("(drop (i32.trunc_f32_s (f32.const 1.5)))");
    for (wasm, expected) in [
        (module(&float), "the instruction `F32Const` is not supported"),
        (module(&start("(local f64)")), "the type `f64` is not supported"),
        (module(""), "the module exports no function `start`"),
        (clock, "the import `env.clock` is not supported"),
        (b"fn main() {}".to_vec(), "not a WebAssembly module"),
    ] {
        let message = format!("{:#}", wasm_to_c::translate(&wasm, "", MEMORY_BYTES).unwrap_err());
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_function_that_is_never_called_may_hold_anything() {
    let with_float = start("") + "(func (drop (f64.const 1)))";
    assert_eq!(translate(&with_float).unwrap(), translate(&start("")).unwrap());
}

#[test]
fn too_little_memory_is_refused() {
    let error = wasm_to_c::translate(&module(&start("")), "", 2048).unwrap_err();
    assert!(error.to_string().contains("take 64 KB, but its memory is 2 KB"));
}

#[test]
fn a_comment_stays_a_comment_of_plain_ascii() {
    let comment = "a */ b \u{9003} ??/ c\\";
    let source = wasm_to_c::translate(&module(&start("")), comment, MEMORY_BYTES).unwrap();
    assert_eq!(source.lines().next(), Some("/* a _/ b _ __/ c_ */"));
}
