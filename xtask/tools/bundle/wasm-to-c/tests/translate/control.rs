use crate::{assert_prints, assert_trapped, printed_values, start, translate, Builds};

/// Prints `$f` of each argument.
fn table_of(function: &str, arguments: &[i32]) -> String {
    let call = |argument| format!("(call $put32 (call $f (i32.const {argument})))");
    let calls: String = arguments.iter().map(call).collect();
    format!("(func $f (param $x i32) (result i32) {function}) {}", start(&calls))
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn a_waiting_value_is_not_changed_by_a_nested_block() {
    let function = "(local.get $x)
        (block (br_if 0 (i32.eqz (local.get $x))) (local.set $x (i32.const 100)))
        (i32.add (local.get $x))
        (i32.add (local.tee $x (i32.const 1000)))";
    assert_prints(&table_of(function, &[0, 5]), &[1000, 1105]);
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn a_waiting_load_is_not_changed_by_a_store_or_call() {
    let function = "(i32.load (i32.const 0))
        (i32.store (i32.const 0) (local.get $x))
        (i32.add (i32.load (i32.const 0)))
        (call $clear)";
    let clear = "(func $clear (i32.store (i32.const 0) (i32.const 1)))";
    assert_prints(&(table_of(function, &[20, 300]) + clear), &[20, 301]);
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn branches_carry_values_and_skip_dead_code() {
    let function = "(block $outer (result i32)
            (block $inner (result i32)
                (br_table $inner $outer $inner 2 (i32.const 10) (local.get $x))
                (block (if (i32.const 1) (then (nop)) (else (unreachable)))))
            (drop (br_if $outer (i32.const 50) (local.get $x)))
            (i32.add (i32.const 1)))
        (i32.add (if (result i32) (local.get $x) (then (i32.const 100)) (else (return (i32.const 7)))))";
    assert_prints(&table_of(function, &[0, 1, 2, 3, -1]), &[7, 110, 150, 10, 10]);
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn loops_and_recursion_run_with_locals_from_zero() {
    // The sum of the triangular numbers up to x.
    let function = "(local $sum i32) (local $i i32)
        (if (i32.eqz (local.get $x)) (then (return (i32.const 0))))
        (loop $next (result i32)
            (local.set $sum (i32.add (local.get $sum) (local.tee $i (i32.add (local.get $i) (i32.const 1)))))
            (br_if $next (i32.lt_u (local.get $i) (local.get $x)))
            (local.get $sum))
        (i32.add (call $g (i32.add (local.get $x) (i32.const -1))))";
    let mutual = "(func $g (param i32) (result i32) (call $f (local.get 0)))";
    assert_prints(&(table_of(function, &[0, 1, 4]) + mutual), &[0, 1, 20]);
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn a_long_chain_of_operations_is_split() {
    let function = "(local.get $x)".to_owned()
        + &"(i32.mul (i32.const 3)) (i32.add (i32.const 1))".repeat(200);
    let expected = (0..200).fold(5u32, |x, _| x.wrapping_mul(3).wrapping_add(1));
    let fields = table_of(&function, &[5]);
    assert!(!translate(&fields).unwrap().contains(&"(".repeat(12)));
    assert_prints(&fields, &[expected.into()]);
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn an_indirect_call_of_the_wrong_type_traps_after_earlier_output() {
    let function = "(call_indirect (result i32) (local.get $x))";
    let table = "(func $seven (result i32) (i32.const 7)) (table funcref (elem $put $seven))";
    for output in Builds::new(&(table_of(function, &[1, 0]) + table)).run(&[]) {
        assert_trapped(&output);
        assert_eq!(printed_values(&output), [7]);
    }
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn a_function_that_never_returns_still_reports_and_exits() {
    let fields = r#"(data (i32.const 8) "bad")
        (func $fail (call $write_error (i32.const 8) (i32.const 3)) (call $exit (i32.const 2)) (unreachable))
        (func (export "start") (result i32) (call $fail) (unreachable))"#;
    for output in Builds::new(fields).run(&[]) {
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(2), &b"bad"[..]));
    }
}

#[test]
fn code_that_can_only_trap_is_left_out() {
    let function = "(if (local.get $x) (then (call $panic (i32.const 424242)) (unreachable))) (i32.const 313131)";
    let panic =
        "(func $panic (param i32) (i32.store (i32.const 515151) (local.get 0)) (unreachable))";
    let source = translate(&(table_of(function, &[1]) + panic)).unwrap();
    assert!(
        source.contains("313131") && !source.contains("424242") && !source.contains("515151"),
        "{source}"
    );
}
