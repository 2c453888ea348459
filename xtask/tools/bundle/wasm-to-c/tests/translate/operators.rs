//! Every numeric instruction against Rust's own arithmetic.

use crate::{assert_trapped, printed_values, Builds};

const EDGES: [i64; 17] = [
    0,
    1,
    2,
    31,
    32,
    63,
    64,
    0x80,
    0x8000,
    -1,
    -2,
    i32::MAX as i64,
    i32::MIN as i64,
    1 << 31,
    0x1234_5678_9abc_def0,
    i64::MAX,
    i64::MIN,
];

/// Constants are printed in a type that depends on their value, so these cover each type and its borders.
const CONSTANTS: [i64; 7] = [0, 3, 65, -1, i32::MAX as i64, i32::MIN as i64, i64::MIN];

#[derive(Clone, Copy)]
struct Instruction {
    name: &'static str,
    /// The type of the operands, and of the result.
    from: &'static str,
    to: &'static str,
    arity: usize,
    /// `None` is a trap.
    native: fn(u64, u64) -> Option<u64>,
}

macro_rules! instructions {
    ($signed:ident, $unsigned:ident) => {
        instructions! { @ $signed, $unsigned, |a, b, sa, sb|
            1 $signed: "clz" a.leading_zeros(), "ctz" a.trailing_zeros(), "popcnt" a.count_ones(),
                "extend8_s" a as i8, "extend16_s" a as i16;
            1 i32: "eqz" a == 0;
            2 $signed: "add" a.wrapping_add(b), "sub" a.wrapping_sub(b), "mul" a.wrapping_mul(b),
                "div_u" a.checked_div(b)?, "div_s" sa.checked_div(sb)?, "rem_u" a.checked_rem(b)?,
                "rem_s" (b != 0).then(|| sa.wrapping_rem(sb))?, "and" a & b, "or" a | b, "xor" a ^ b,
                "shl" a.wrapping_shl(b as u32), "shr_u" a.wrapping_shr(b as u32),
                "shr_s" sa.wrapping_shr(b as u32), "rotl" a.rotate_left(b as u32),
                "rotr" a.rotate_right(b as u32);
            2 i32: "eq" a == b, "ne" a != b, "lt_u" a < b, "le_u" a <= b, "gt_u" a > b, "ge_u" a >= b,
                "lt_s" sa < sb, "le_s" sa <= sb, "gt_s" sa > sb, "ge_s" sa >= sb;
        }
    };
    (@ $signed:ident, $unsigned:ident, |$a:ident, $b:ident, $sa:ident, $sb:ident|
        $($arity:literal $to:ident: $($name:literal $value:expr),+;)+) => {
        [$($(Instruction {
            name: concat!(stringify!($signed), ".", $name),
            from: stringify!($signed),
            to: stringify!($to),
            arity: $arity,
            native: |a, b| {
                #[allow(unused_variables)]
                let ($a, $b, $sa, $sb) = (a as $unsigned, b as $unsigned, a as $signed, b as $signed);
                Some(($value) as $unsigned as u64)
            },
        }),+),+]
    };
}

fn all_instructions() -> Vec<Instruction> {
    let convert = |name, from, to, native| Instruction { name, from, to, arity: 1, native };
    let conversions = [
        convert("i32.wrap_i64", "i64", "i32", |a, _| Some(u64::from(a as u32))),
        convert("i64.extend_i32_u", "i32", "i64", |a, _| Some(u64::from(a as u32))),
        convert("i64.extend_i32_s", "i32", "i64", |a, _| Some(a as i32 as u64)),
        convert("i64.extend32_s", "i64", "i64", |a, _| Some(a as i32 as u64)),
    ];
    [&instructions!(i32, u32)[..], &instructions!(i64, u64), &conversions].concat()
}

#[derive(Clone)]
enum Tree {
    Input(usize),
    Constant(i64),
    Apply(Instruction, Vec<Tree>),
    Select(Box<[Tree; 3]>),
}

impl Tree {
    fn text(&self, ty: &str) -> String {
        match self {
            Self::Input(index) => format!("(local.get ${ty}_{index})"),
            Self::Constant(value) if ty == "i32" => format!("(i32.const {})", *value as i32),
            Self::Constant(value) => format!("(i64.const {value})"),
            Self::Apply(instruction, operands) => {
                let operands: String =
                    operands.iter().map(|operand| operand.text(instruction.from)).collect();
                format!("({} {operands})", instruction.name)
            }
            Self::Select(parts) => format!(
                "(select {}{}{})",
                parts[0].text(ty),
                parts[1].text(ty),
                parts[2].text("i32")
            ),
        }
    }

    /// Above the bits of its type, a value may hold anything.
    fn value(&self, inputs: [i64; 2]) -> Option<u64> {
        match self {
            Self::Input(index) => Some(inputs[*index] as u64),
            Self::Constant(value) => Some(*value as u64),
            Self::Apply(instruction, operands) => (instruction.native)(
                operands[0].value(inputs)?,
                operands[instruction.arity - 1].value(inputs)?,
            ),
            Self::Select(parts) => {
                let (chosen, otherwise) = (parts[0].value(inputs)?, parts[1].value(inputs)?);
                Some(if parts[2].value(inputs)? as u32 != 0 { chosen } else { otherwise })
            }
        }
    }

    fn random(
        ty: &str,
        depth: u32,
        instructions: &[Instruction],
        random: &mut jury::Random,
    ) -> Self {
        if depth == 0 || random.range(0..=7) == 0 {
            let constant = Self::Constant(random.pick(&CONSTANTS));
            return if random.chance(50) { constant } else { Self::Input(random.range(0..=1)) };
        }
        let fitting: Vec<_> =
            instructions.iter().filter(|instruction| instruction.to == ty).collect();
        let (instruction, is_select) = (*random.pick(&fitting), random.range(0..=7) == 0);
        let mut operand = |ty| Self::random(ty, depth - 1, instructions, random);
        if is_select {
            return Self::Select([operand(ty), operand(ty), operand("i32")].into());
        }
        Self::Apply(
            instruction,
            (0..instruction.arity).map(|_| operand(instruction.from)).collect(),
        )
    }
}

struct Case {
    tree: Tree,
    ty: &'static str,
}

/// Reads requests of a case's index and two inputs, and prints each result.
fn evaluator(cases: &[Case]) -> Builds {
    let function = |(index, case): (usize, &Case)| {
        let put = if case.ty == "i32" { "$put32" } else { "$put" };
        let parameters =
            "(param $i64_0 i64) (param $i64_1 i64) (param $i32_0 i32) (param $i32_1 i32)";
        format!("(func $f{index} {parameters} (call {put} {}))", case.tree.text(case.ty))
    };
    let functions: String = cases.iter().enumerate().map(function).collect();
    let names: String = (0..cases.len()).map(|index| format!(" $f{index}")).collect();
    Builds::new(&format!(
        r#"{functions} (table funcref (elem {names}))
        (func (export "start") (result i32)
            (loop $next
                (if (call $read (i32.const 0) (i32.const 24)) (then
                    (call_indirect (param i64 i64 i32 i32)
                        (i64.load (i32.const 8)) (i64.load (i32.const 16))
                        (i32.load (i32.const 8)) (i32.load (i32.const 16)) (i32.load (i32.const 0)))
                    (br $next))))
            (i32.const 0))"#
    ))
}

fn request(case: usize, [a, b]: [i64; 2]) -> Vec<u8> {
    [case as i64, a, b].map(i64::to_le_bytes).concat()
}

fn assert_native_results(cases: &[Case]) {
    let (mut input, mut expected) = (Vec::new(), Vec::new());
    for (index, case) in cases.iter().enumerate() {
        for inputs in EDGES.into_iter().flat_map(|a| EDGES.map(|b| [a, b])) {
            if let Some(value) = case.tree.value(inputs) {
                input.extend(request(index, inputs));
                let value = if case.ty == "i32" { value & 0xffff_ffff } else { value };
                expected.push((case, inputs, value));
            }
        }
    }
    for output in evaluator(cases).run(&input) {
        let printed = printed_values(&output);
        for (printed, (case, inputs, value)) in printed.iter().zip(&expected) {
            assert_eq!(printed, value, "{} on {inputs:?}", case.tree.text(case.ty));
        }
        assert_eq!(printed.len(), expected.len());
    }
}

fn case(instruction: Instruction, operands: [Tree; 2]) -> Case {
    Case {
        tree: Tree::Apply(instruction, operands[..instruction.arity].to_vec()),
        ty: instruction.to,
    }
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn each_instruction_at_its_edges() {
    let mut cases = Vec::new();
    for instruction in all_instructions() {
        cases.push(case(instruction, [Tree::Input(0), Tree::Input(1)]));
        for constant in CONSTANTS {
            cases.push(case(instruction, [Tree::Constant(constant), Tree::Input(1)]));
            if instruction.arity == 2 {
                cases.push(case(instruction, [Tree::Input(0), Tree::Constant(constant)]));
            }
        }
    }
    assert_native_results(&cases);
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn nested_expressions_keep_their_types_and_grouping() {
    let (instructions, mut random) = (all_instructions(), jury::Random::with_seed(1));
    let types = ["i32", "i64"].into_iter().cycle().take(800);
    let cases: Vec<_> = types
        .map(|ty| Case { tree: Tree::random(ty, 3, &instructions, &mut random), ty })
        .collect();
    assert_native_results(&cases);
}

#[test]
#[ignore = "needs a 32-bit C compiler"]
fn impossible_divisions_trap() {
    let divisions =
        all_instructions().into_iter().filter(|instruction| (instruction.native)(1, 0).is_none());
    let cases: Vec<_> =
        divisions.map(|division| case(division, [Tree::Input(0), Tree::Input(1)])).collect();
    let builds = evaluator(&cases);
    let mut traps = 0;
    for (index, case) in cases.iter().enumerate() {
        for inputs in [[1, 0], [i32::MIN.into(), -1], [i64::MIN, -1]] {
            if case.tree.value(inputs).is_none() {
                builds.run(&request(index, inputs)).iter().for_each(assert_trapped);
                traps += 1;
            }
        }
    }
    assert_eq!(traps, 10, "eight divisions by zero and two that overflow");
}
