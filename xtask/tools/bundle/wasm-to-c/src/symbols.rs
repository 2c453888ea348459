//! What the linker says when it is given `--emit-relocs`: which numbers are addresses, and of what.
//!
//! Without that, any number may point anywhere, and all data and the whole function table have to stay.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::Result;
use wasmparser::{CustomSectionReader, KnownCustom, Linking, RelocationType, SymbolInfo};

use crate::ir::SymbolId;

/// Parts of the mangled names of the functions that format a message, have nowhere to print it, and trap.
const PANICS: [&str; 2] = ["4core9panicking", "5alloc5alloc18handle_alloc_error"];

/// A position in the module's file.
pub type Offset = u64;

enum Symbol {
    Function(u32),
    Data(Range<Offset>),
    Other,
}

/// Where things are in the file. Relocations count from the start of their section.
#[derive(Default)]
pub struct Layout {
    pub code: Offset,
    pub data: Offset,
    pub segments: Vec<Offset>,
}

#[derive(Default)]
pub struct Symbols {
    table: Vec<Symbol>,
    /// Each place in code or data that holds a symbol's address.
    addresses: BTreeMap<Offset, SymbolId>,
    pub panics: BTreeSet<u32>,
}

/// What some addresses lead to, directly or through data.
#[derive(Default)]
pub struct Targets {
    pub functions: BTreeSet<u32>,
    pub data: Vec<Range<Offset>>,
}

impl Symbols {
    pub fn is_empty(&self) -> bool {
        self.table.is_empty()
    }

    pub fn read(&mut self, section: &CustomSectionReader, layout: &Layout) -> Result<()> {
        match (section.name(), section.as_known()) {
            (_, KnownCustom::Linking(linking)) => {
                for part in linking.subsections() {
                    let Linking::SymbolTable(symbols) = part? else { continue };
                    for symbol in symbols {
                        self.add(symbol?, layout);
                    }
                }
            }
            (name @ ("reloc.CODE" | "reloc.DATA"), KnownCustom::Reloc(relocations)) => {
                use RelocationType::*;
                let start = if name == "reloc.CODE" { layout.code } else { layout.data };
                for entry in relocations.entries() {
                    let entry = entry?;
                    // A direct call takes no address.
                    if !matches!(entry.ty, FunctionIndexLeb | TypeIndexLeb) {
                        let place = start + Offset::from(entry.offset);
                        self.addresses.insert(place, SymbolId(entry.index as usize));
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, symbol: SymbolInfo, layout: &Layout) {
        self.table.push(match symbol {
            SymbolInfo::Func { index, name, .. } => {
                if name.is_some_and(|name| PANICS.iter().any(|part| name.contains(part))) {
                    self.panics.insert(index);
                }
                Symbol::Function(index)
            }
            SymbolInfo::Data { symbol: Some(data), .. } => {
                // Data that starts as zeros is in no segment.
                layout.segments.get(data.index as usize).map_or(Symbol::Other, |segment| {
                    let start = segment + Offset::from(data.offset);
                    Symbol::Data(start..start + Offset::from(data.size))
                })
            }
            _ => Symbol::Other,
        });
    }

    /// The symbols whose addresses stand in this part of the file.
    pub fn addressed_in(&self, part: Range<Offset>) -> impl Iterator<Item = SymbolId> + '_ {
        self.addresses.range(part).map(|(_, &symbol)| symbol)
    }

    pub fn targets(&self, mut waiting: Vec<SymbolId>) -> Targets {
        let (mut targets, mut seen) = (Targets::default(), BTreeSet::new());
        while let Some(id) = waiting.pop() {
            match self.table.get(id.0).filter(|_| seen.insert(id)) {
                Some(Symbol::Function(index)) => drop(targets.functions.insert(*index)),
                Some(Symbol::Data(bytes)) => {
                    targets.data.push(bytes.clone());
                    waiting.extend(self.addressed_in(bytes.clone()));
                }
                _ => {}
            }
        }
        targets
    }
}
