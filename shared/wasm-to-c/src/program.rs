//! Picks the functions that the C file needs.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use crate::ir::{Callee, Function, FunctionId};
use crate::lift::lift;
use crate::module::Module;
use crate::simplify::simplify;

/// A function that cannot be lifted is an error only if it is still called after simplification.
type Lifted = BTreeMap<FunctionId, Result<Function>>;

/// The simplified functions that `start` can reach, callees first where recursion allows.
pub fn reachable_functions(module: &Module) -> Result<Vec<Function>> {
    let start = FunctionId::Direct(module.start);
    let mut lifted = Lifted::new();
    let mut waiting = vec![start];
    while let Some(id) = waiting.pop() {
        lifted.entry(id).or_insert_with(|| {
            lift(module, id).inspect(|function| waiting.extend(function.called_functions()))
        });
    }

    let observable = observable_functions(&lifted);
    for function in lifted.values_mut().flatten() {
        simplify(function, &|callee| is_observable(callee, &observable));
    }

    let mut ordered = Vec::new();
    take_callees_first(start, &mut lifted, &mut ordered)?;
    Ok(ordered)
}

fn is_observable(callee: Callee, observable: &BTreeSet<FunctionId>) -> bool {
    match callee {
        Callee::Function(id) => observable.contains(&id),
        Callee::Import(_) => true,
        Callee::Builtin(_) => false,
    }
}

/// The functions that may end up calling an import.
fn observable_functions(lifted: &Lifted) -> BTreeSet<FunctionId> {
    let mut observable = BTreeSet::new();
    loop {
        let known = observable.len();
        for (&id, function) in lifted {
            let is_silent = function.as_ref().is_ok_and(|function| {
                !function.callees().any(|callee| is_observable(callee, &observable))
            });
            if !is_silent {
                observable.insert(id);
            }
        }
        if observable.len() == known {
            return observable;
        }
    }
}

fn take_callees_first(
    id: FunctionId,
    lifted: &mut Lifted,
    ordered: &mut Vec<Function>,
) -> Result<()> {
    let Some(function) = lifted.remove(&id) else { return Ok(()) };
    let function = function.with_context(|| match id {
        FunctionId::Direct(index) => format!("in WebAssembly function {index}"),
        FunctionId::Dispatcher(_) => "in a call through a function pointer".to_owned(),
    })?;
    for callee in function.called_functions() {
        take_callees_first(callee, lifted, ordered)?;
    }
    ordered.push(function);
    Ok(())
}
