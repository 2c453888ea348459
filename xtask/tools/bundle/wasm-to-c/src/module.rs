//! The sections of a module that the translation needs.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{bail, ensure, Context, Result};
use wasmparser::{
    ConstExpr, DataKind, Element, ElementItems, ElementKind, ExternalKind, FuncType, FunctionBody,
    Global, Import, Operator, Parser, Payload, TypeRef, ValType,
};

use crate::ir::{Callee, FunctionId, Signature, Width};
use crate::symbols::{Layout, Offset, Symbols};

#[derive(Clone)]
pub struct Segment {
    pub address: u32,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Module<'a> {
    types: Vec<FuncType>,
    /// The type index of each function, imports first.
    function_types: Vec<u32>,
    /// The runtime's name for each import.
    imports: Vec<&'static str>,
    bodies: Vec<FunctionBody<'a>>,
    /// The function in each filled slot of the table.
    pub table: BTreeMap<u32, u32>,
    /// The initial value of each global. Only the first, the stack pointer, may change.
    pub globals: Vec<u32>,
    pub data: Vec<Segment>,
    layout: Layout,
    pub symbols: Symbols,
    pub initial_pages: u64,
    pub start: u32,
}

impl<'a> Module<'a> {
    pub fn parse(wasm: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        let mut start = None;
        for payload in Parser::new(0).parse_all(wasm) {
            match payload.context("not a WebAssembly module")? {
                Payload::TypeSection(types) => {
                    module.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
                }
                Payload::ImportSection(imports) => {
                    imports.into_imports().try_for_each(|import| module.add_import(&import?))?;
                }
                Payload::FunctionSection(functions) => {
                    for type_index in functions {
                        module.function_types.push(type_index?);
                    }
                }
                Payload::MemorySection(memories) => {
                    for memory in memories {
                        module.initial_pages = memory?.initial;
                    }
                }
                Payload::GlobalSection(globals) => {
                    globals.into_iter().try_for_each(|global| module.add_global(&global?))?;
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.name == "start" && export.kind == ExternalKind::Func {
                            start = Some(export.index);
                        }
                    }
                }
                Payload::ElementSection(elements) => {
                    elements.into_iter().try_for_each(|element| module.fill_table(element?))?;
                }
                Payload::DataSection(segments) => {
                    module.layout.data = segments.range().start;
                    for segment in segments {
                        let segment = segment?;
                        let DataKind::Active { offset_expr, .. } = segment.kind else {
                            bail!("passive data segments are not supported");
                        };
                        let address = constant(&offset_expr)?;
                        module.data.push(Segment { address, bytes: segment.data.to_vec() });
                        let offset = segment.range.end - segment.data.len() as Offset;
                        module.layout.segments.push(offset);
                    }
                }
                Payload::CustomSection(section) => module.symbols.read(&section, &module.layout)?,
                Payload::CodeSectionStart { unchecked_range, .. } => {
                    module.layout.code = unchecked_range.start
                }
                Payload::CodeSectionEntry(body) => module.bodies.push(body),
                Payload::StartSection { .. } => bail!("a start section is not supported"),
                _ => {}
            }
        }
        module.start = start.context("the module exports no function `start`")?;
        Ok(module)
    }

    fn add_import(&mut self, import: &Import) -> Result<()> {
        let (name, type_index) = match (import.module, import.name, import.ty) {
            ("judge", "read", TypeRef::Func(index)) => ("Read", index),
            ("judge", "write", TypeRef::Func(index)) => ("Write", index),
            ("judge", "write_error", TypeRef::Func(index)) => ("WriteError", index),
            ("judge", "exit", TypeRef::Func(index)) => ("exit", index),
            (module, name, _) => bail!("the import `{module}.{name}` is not supported"),
        };
        self.imports.push(name);
        self.function_types.push(type_index);
        Ok(())
    }

    fn add_global(&mut self, global: &Global) -> Result<()> {
        ensure!(
            !global.ty.mutable || self.globals.is_empty(),
            "mutable globals other than the stack pointer are not supported"
        );
        self.globals.push(constant(&global.init_expr)?);
        Ok(())
    }

    fn fill_table(&mut self, element: Element) -> Result<()> {
        let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
            (element.kind, element.items)
        else {
            bail!("only tables that are filled with functions at the start are supported");
        };
        for (slot, function) in (constant(&offset_expr)?..).zip(functions) {
            self.table.insert(slot, function?);
        }
        Ok(())
    }

    /// The data, with zeros in place of all but the `needed` parts of the file.
    pub fn data_within(&self, needed: &[Range<Offset>]) -> Vec<Segment> {
        let mut data = self.data.clone();
        for (segment, &start) in data.iter_mut().zip(&self.layout.segments) {
            for (offset, byte) in (start..).zip(&mut segment.bytes) {
                if !needed.iter().any(|part| part.contains(&offset)) {
                    *byte = 0;
                }
            }
        }
        data
    }

    pub fn callee(&self, function: u32) -> Callee {
        match self.imports.get(function as usize) {
            Some(name) => Callee::Import(name),
            None => Callee::Function(FunctionId::Direct(function)),
        }
    }

    pub fn body(&self, function: u32) -> Result<&FunctionBody<'a>> {
        let index = (function as usize).checked_sub(self.imports.len());
        index.and_then(|index| self.bodies.get(index)).context("a function has no body")
    }

    pub fn signature(&self, id: FunctionId) -> Result<Signature> {
        let type_index = match id {
            FunctionId::Direct(function) => self.function_types.get(function as usize).copied(),
            FunctionId::Dispatcher(type_index) => Some(type_index),
        };
        let ty = type_index.and_then(|index| self.types.get(index as usize));
        let ty = ty.context("a function has no type")?;
        ensure!(ty.results().len() <= 1, "functions with several results are not supported");
        let mut parameters = ty.params().iter().copied().map(width).collect::<Result<Vec<_>>>()?;
        if matches!(id, FunctionId::Dispatcher(_)) {
            parameters.push(Width::W32);
        }
        Ok(Signature { parameters, result: ty.results().first().copied().map(width).transpose()? })
    }

    pub fn has_type(&self, function: u32, type_index: u32) -> bool {
        let own = self.function_types.get(function as usize);
        own.is_some_and(|&own| self.types.get(own as usize) == self.types.get(type_index as usize))
    }
}

pub fn width(ty: ValType) -> Result<Width> {
    match ty {
        ValType::I32 => Ok(Width::W32),
        ValType::I64 => Ok(Width::W64),
        _ => bail!("the type `{ty}` is not supported: only integer code can be translated"),
    }
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    let mut operators = expression.get_operators_reader();
    match (operators.read()?, operators.read()?) {
        (Operator::I32Const { value }, Operator::End) => Ok(value as u32),
        _ => bail!("initial values other than one `i32.const` are not supported"),
    }
}
