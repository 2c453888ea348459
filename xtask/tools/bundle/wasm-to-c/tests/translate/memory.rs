use crate::{assert_prints, assert_trapped, start, translate, Builds, MEMORY_BYTES};

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn loads_extend_as_named_at_odd_addresses() {
    const BITS: u64 = 0x8182_8384_8586_8788;
    let loads = [
        ("i32.load", u64::from(BITS as u32)),
        ("i32.load8_u", 0x88),
        ("i32.load8_s", u64::from(BITS as i8 as u32)),
        ("i32.load16_u", 0x8788),
        ("i32.load16_s", u64::from(BITS as i16 as u32)),
        ("i64.load", BITS),
        ("i64.load8_u", 0x88),
        ("i64.load8_s", BITS as i8 as u64),
        ("i64.load16_u", 0x8788),
        ("i64.load16_s", BITS as i16 as u64),
        ("i64.load32_u", u64::from(BITS as u32)),
        ("i64.load32_s", BITS as i32 as u64),
    ];
    let mut body =
        format!("(local.set $at (i32.const 1)) (i64.store (i32.const 3) (i64.const {BITS}))");
    for (load, _) in loads {
        let put = if load.starts_with("i32") { "$put32" } else { "$put" };
        body += &format!("(call {put} ({load} offset=2 (local.get $at)))");
    }
    assert_prints(&start(&body), &loads.map(|(_, value)| value));
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn stores_change_only_their_own_bytes() {
    let stores = [
        ("i32.store8", 1),
        ("i32.store16", 2),
        ("i32.store", 4),
        ("i64.store8", 1),
        ("i64.store16", 2),
        ("i64.store32", 4),
        ("i64.store", 8),
    ];
    let body = stores.map(|(store, _)| {
        format!(
            "(i64.store (i32.const 5) (i64.const 0)) ({store} offset=5 (local.get $at) ({}.const -1))
             (call $put (i64.load (i32.const 5)))",
            &store[..3]
        )
    });
    assert_prints(&start(&body.concat()), &stores.map(|(_, bytes)| u64::MAX >> (64 - 8 * bytes)));
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn memory_is_filled_copied_with_overlap_and_grown_to_its_limit() {
    let body = "(i64.store (i32.const 0) (i64.const 0x0807060504030201))
        (memory.copy (i32.const 1) (i32.const 0) (i32.const 4))
        (memory.fill (i32.const 6) (i32.const 0x1ff) (i32.const 1))
        (call $put (i64.load (i32.const 0)))
        (call $put32 (i32.sub (memory.size) (memory.grow (i32.const 2))))
        (call $put32 (memory.grow (i32.const 2)))
        (call $put32 (memory.grow (i32.const -1)))
        (call $put32 (memory.grow (i32.const 1)))
        (call $put32 (memory.size))";
    let (refused, limit) = (u32::MAX.into(), (MEMORY_BYTES >> 16).into());
    assert_prints(&start(body), &[0x08ff_0604_0302_0101, 0, refused, refused, 3, limit]);
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn data_arrives_byte_for_byte() {
    let mut bytes: Vec<u8> = (0..=255).flat_map(|byte| [byte, b'7', byte]).collect();
    bytes.extend(b"??/ ??= */ \0\0\0\0\0\0\0\0\0\0\0\0\0\0 end\0");
    let escaped: String = bytes.iter().map(|byte| format!("\\{byte:02x}")).collect();
    let print =
        start(&format!("(drop (call $write (i32.const 2000) (i32.const {})))", bytes.len()));
    let fields = format!(r#"(data (i32.const 2000) "{escaped}") {print}"#);
    assert!(translate(&fields).unwrap().is_ascii());
    for output in Builds::new(&fields).run(&[]) {
        assert_eq!(output.stdout, bytes);
    }
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn overflowing_the_stack_traps() {
    let body = "(loop $deeper
        (global.set $stack (i32.sub (global.get $stack) (i32.const 400)))
        (call $put32 (global.get $stack))
        (br $deeper))";
    for output in Builds::new(&start(body)).run(&[]) {
        assert_trapped(&output);
        assert_eq!(crate::printed_values(&output), [624, 224]);
    }
}
