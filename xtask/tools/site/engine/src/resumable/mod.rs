//! Lets a WebAssembly program recurse as deep as its own stack allows.
//!
//! A browser's call stack holds only a few thousand calls. So each function that can be part of a
//! recursion also reserves a frame on the C stack, in the program's memory. When the calls have
//! become too many for the browser, all those functions save their locals in their frames and return:
//! the call stack unwinds. A new entry point then resumes them one at a time, the innermost first,
//! and hands each one's result to the next.

mod function;
mod runtime;

use std::convert::Infallible;

use anyhow::{Context, Result};
use wasm_encoder::reencode::{self, utils, Reencode};
use wasm_encoder::{
    CodeSection, ExportKind, ExportSection, FunctionSection, GlobalSection, Module,
};
use wasmparser::{FuncType, FunctionBody, Operator, Parser, Payload, ValidPayload, Validator};

use self::runtime::Globals;

/// What the rewriting must know of the whole program.
struct Program {
    globals: Globals,
    /// By the function's index, which counts the imports too.
    signatures: Vec<FuncType>,
    can_unwind: Vec<bool>,
}

/// The sections that change.
struct Changes {
    code: CodeSection,
    entry_point: u32,
    entry_type: u32,
}

type Step = Result<(), reencode::Error>;

/// It takes a WASI program as Clang writes it, with `__stack_pointer` exported.
pub fn resumable(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut validator, mut functions, mut exports) = (Validator::new(), Vec::new(), Vec::new());
    let mut types = None;
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ExportSection(section) = &payload {
            exports = section.clone().into_iter().collect::<Result<_, _>>()?;
        }
        match validator.payload(&payload)? {
            ValidPayload::Func(function, body) => functions.push((function, body)),
            ValidPayload::End(all) => types = Some(all),
            _ => {}
        }
    }
    let types = types.context("it is cut off")?;
    let (types, export) = (types.as_ref(), |name| {
        let found = exports.iter().find(|export| export.name == name);
        found.map(|export| export.index).with_context(|| format!("it has no {name}"))
    });
    let (start, count) = (export("_start")?, types.function_count());
    let bodies: Vec<_> = functions.iter().map(|(_, body)| body).collect();
    let program = Program {
        globals: Globals::new(export("__stack_pointer")?, types.global_count()),
        signatures: (0..count)
            .map(|it| types[types.core_function_at(it)].unwrap_func().clone())
            .collect(),
        can_unwind: functions_that_can_unwind(count as usize - bodies.len(), &bodies)?,
    };
    let own_start = functions.iter().find(|(function, _)| function.index == start);
    let entry_type = own_start.context("its _start is imported")?.0.ty;

    let mut code = CodeSection::new();
    for (function, body) in functions {
        if program.can_unwind[function.index as usize] {
            code.raw(&function::rewrite(&program, function, &body)?);
        } else {
            code.raw(body.as_bytes());
        }
    }
    code.function(&runtime::entry_point(&program, start)?);
    let mut module = Module::new();
    let mut changes = Changes { code, entry_point: count, entry_type };
    changes.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// A function whose calls all lead to an end, with no pointer on the way, stays as it is: it nests
/// no more calls than the program has functions.
fn functions_that_can_unwind(imports: usize, bodies: &[&FunctionBody]) -> Result<Vec<bool>> {
    let mut can_unwind = [vec![false; imports], vec![true; bodies.len()]].concat();
    let mut calls = Vec::new();
    for body in bodies {
        let operators = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
        let is_call =
            |it: &Operator| matches!(it, Operator::Call { .. } | Operator::CallIndirect { .. });
        calls.push(operators.into_iter().filter(is_call).collect::<Vec<_>>());
    }
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (index, calls) in (imports..).zip(&calls) {
            if can_unwind[index] && !calls.iter().any(|call| may_unwind(call, &can_unwind)) {
                (can_unwind[index], has_changed) = (false, true);
            }
        }
    }
    Ok(can_unwind)
}

fn may_unwind(operator: &Operator, can_unwind: &[bool]) -> bool {
    match *operator {
        Operator::Call { function_index } => can_unwind[function_index as usize],
        Operator::CallIndirect { .. } => true,
        _ => false,
    }
}

impl Reencode for Changes {
    type Error = Infallible;

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: wasmparser::FunctionSectionReader,
    ) -> Step {
        utils::parse_function_section(self, functions, section)?;
        functions.function(self.entry_type);
        Ok(())
    }

    fn parse_global_section(
        &mut self,
        globals: &mut GlobalSection,
        section: wasmparser::GlobalSectionReader,
    ) -> Step {
        utils::parse_global_section(self, globals, section)?;
        Globals::declare(globals);
        Ok(())
    }

    fn parse_export(&mut self, exports: &mut ExportSection, export: wasmparser::Export) -> Step {
        if export.name != "_start" {
            return utils::parse_export(self, exports, export);
        }
        exports.export(export.name, ExportKind::Func, self.entry_point);
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        _: wasmparser::CodeSectionReader,
    ) -> Step {
        *code = std::mem::take(&mut self.code);
        Ok(())
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: wasmparser::CustomSectionReader) -> Step {
        Ok(())
    }
}
