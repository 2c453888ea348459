//! The frames, the globals, and the entry point that resumes the frames.

use anyhow::{bail, Result};
use wasm_encoder::{
    BlockType, ConstExpr, Function, GlobalSection, GlobalType, InstructionSink, MemArg,
    MemArgTarget,
};
use wasmparser::ValType;

use super::Program;

/// The browser's stack gets the calls whose frames take this much. Its own frames are up to about
/// four times as large, and it has several hundred kilobytes.
const BYTES_BETWEEN_UNWINDINGS: i32 = 16 << 10;
/// The C stack's.
const ALIGNMENT: u64 = 16;

/// A frame starts with the address of its caller's frame, and its function's index.
const CALLER: MemArg = field(0);
const FUNCTION: MemArg = field(4);
const FIRST_LOCAL: u64 = 8;

/// The indices of the stack pointer, and of the globals that are added.
pub struct Globals {
    pub stack_pointer: u32,
    /// A function whose frame is below this address starts to unwind.
    pub limit: u32,
    /// The frame of the function that is being resumed, or else 0.
    pub resumed: u32,
    /// While the stack unwinds, the frame that was saved last. Otherwise it is 0.
    pub outermost: u32,
    innermost: u32,
    /// Four globals, one for each type, carry the functions' results.
    first_result: u32,
}

/// The places of a function's locals in its frame.
pub struct Layout {
    fields: Vec<Field>,
    pub size: i32,
}

struct Field {
    local: u32,
    kind: ValType,
    place: MemArg,
}

const fn field(offset: u64) -> MemArg {
    MemArg { offset, align: 2, target: MemArgTarget::Memory(0), ordering: None }
}

impl Globals {
    pub fn new(stack_pointer: u32, limit: u32) -> Self {
        let [resumed, outermost, innermost, first_result] = [1, 2, 3, 4].map(|it| limit + it);
        Self { stack_pointer, limit, resumed, outermost, innermost, first_result }
    }

    pub fn declare(section: &mut GlobalSection) {
        use wasm_encoder::ValType::{F32, F64, I32, I64};
        let mut declare = |val_type, zero| {
            section.global(GlobalType { val_type, mutable: true, shared: false }, &zero);
        };
        (0..5).for_each(|_| declare(I32, ConstExpr::i32_const(0)));
        declare(I64, ConstExpr::i64_const(0));
        declare(F32, ConstExpr::f32_const(0.0.into()));
        declare(F64, ConstExpr::f64_const(0.0.into()));
    }

    pub fn result(&self, kind: ValType) -> Result<u32> {
        let kinds = [ValType::I32, ValType::I64, ValType::F32, ValType::F64];
        match kinds.iter().position(|&it| it == kind) {
            Some(place) => Ok(self.first_result + place as u32),
            None => bail!("it has a value of the type {kind}"),
        }
    }

    fn set_limit(&self, code: &mut InstructionSink) {
        code.global_get(self.stack_pointer).i32_const(BYTES_BETWEEN_UNWINDINGS).i32_sub();
        code.global_set(self.limit);
    }
}

impl Layout {
    /// Each local is given by its index and its type.
    pub fn new(locals: impl Iterator<Item = (u32, ValType)>) -> Self {
        let (mut fields, mut end) = (Vec::new(), FIRST_LOCAL);
        for (local, kind) in locals {
            fields.push(Field { local, kind, place: field(end) });
            end += if matches!(kind, ValType::I32 | ValType::F32) { 4 } else { 8 };
        }
        Self { fields, size: end.next_multiple_of(ALIGNMENT) as i32 }
    }

    pub fn restore(&self, code: &mut InstructionSink, frame: u32) {
        for &Field { local, kind, place } in &self.fields {
            code.local_get(frame);
            match kind {
                ValType::I32 => code.i32_load(place),
                ValType::I64 => code.i64_load(place),
                ValType::F32 => code.f32_load(place),
                _ => code.f64_load(place),
            };
            code.local_set(local);
        }
    }

    /// It also links the frame to that of the function that it called.
    pub fn save(&self, code: &mut InstructionSink, frame: u32, function: u32, globals: &Globals) {
        for &Field { local, kind, place } in &self.fields {
            code.local_get(frame).local_get(local);
            match kind {
                ValType::I32 => code.i32_store(place),
                ValType::I64 => code.i64_store(place),
                ValType::F32 => code.f32_store(place),
                _ => code.f64_store(place),
            };
        }
        code.local_get(frame).i32_const(function as i32).i32_store(FUNCTION);
        code.global_get(globals.outermost).if_(BlockType::Empty);
        code.global_get(globals.outermost).local_get(frame).i32_store(CALLER);
        code.else_().local_get(frame).global_set(globals.innermost).end();
        code.local_get(frame).global_set(globals.outermost);
    }
}

/// Calls `start`, and then resumes the innermost saved frame until none is left.
pub fn entry_point(program: &Program, start: u32) -> Result<Function> {
    let (globals, count) = (&program.globals, program.signatures.len() as u32);
    let mut function = Function::new([(1, wasm_encoder::ValType::I32)]);
    let (mut code, waiting) = (function.instructions(), 0);
    globals.set_limit(&mut code);
    code.call(start).loop_(BlockType::Empty);

    // The frames that have just been saved go in front of those that were waiting.
    code.global_get(globals.outermost).if_(BlockType::Empty);
    code.global_get(globals.outermost).local_get(waiting).i32_store(CALLER);
    code.global_get(globals.innermost).local_set(waiting);
    code.i32_const(0).global_set(globals.outermost).end();

    code.local_get(waiting).i32_eqz().br_if(1);
    globals.set_limit(&mut code);
    code.local_get(waiting).global_set(globals.resumed);
    code.local_get(waiting).i32_load(CALLER).local_set(waiting);
    for _ in 0..count {
        code.block(BlockType::Empty);
    }
    code.global_get(globals.resumed).i32_load(FUNCTION).br_table(0..count, 0);
    for (index, signature) in (0..).zip(&program.signatures) {
        code.end();
        if program.can_unwind[index as usize] {
            // Any arguments do, as the function takes its own from the frame.
            for &kind in signature.params() {
                code.global_get(globals.result(kind)?);
            }
            code.call(index).br(count - 1 - index);
        }
    }
    code.end().end();
    Ok(function)
}
