//! Prints one function, with the shortest names for the variables that it mentions most.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::expression::{assignment, print, type_name, Names};
use crate::ir::{Callee, Expr, Function, FunctionId, Label, Statement, Variable, Width};
use crate::simplify::mentions;

pub struct Printer<'a> {
    function: &'a Function,
    functions: &'a BTreeMap<FunctionId, String>,
    variables: Names,
    labels: BTreeMap<Label, String>,
}

impl<'a> Printer<'a> {
    pub fn new(function: &'a Function, functions: &'a BTreeMap<FunctionId, String>) -> Self {
        let mut variables = mentions(&function.body);
        for parameter in 0..function.signature.parameters.len() {
            variables.entry(Variable(parameter)).or_default();
        }
        let variables = short_names(variables).into_iter();
        let variables =
            variables.map(|(variable, name)| (variable, (name, function.variables[variable.0])));
        let mut labels = BTreeMap::new();
        for label in function.body.iter().flat_map(Statement::targets) {
            *labels.entry(label).or_default() += 1;
        }
        Self { function, functions, variables: variables.collect(), labels: short_names(labels) }
    }

    pub fn header(&self) -> String {
        let signature = &self.function.signature;
        let parameters = self.variables.values().take(signature.parameters.len());
        let parameters: Vec<_> =
            parameters.map(|(name, width)| format!("{} {name}", type_name(*width))).collect();
        let parameters =
            if parameters.is_empty() { "void".to_owned() } else { parameters.join(",") };
        let result = signature.result.map_or("void", type_name);
        format!("static {result} {}({parameters})", self.functions[&self.function.id])
    }

    /// In pieces, between which a line may break.
    pub fn definition(&self) -> Vec<String> {
        let Function { signature, body, .. } = self.function;
        let mut pieces = vec![self.header() + "{"];
        for width in [Width::W32, Width::W64] {
            let locals = self.variables.values().skip(signature.parameters.len());
            let locals = locals.filter(|local| local.1 == width);
            let zeroed: Vec<_> = locals.map(|(name, _)| format!("{name}=0")).collect();
            for line in zeroed.chunks(64) {
                pieces.push(format!("{} {};", type_name(width), line.join(",")));
            }
        }
        let statements = match &body[..] {
            [rest @ .., last, Statement::Return(None)] if !matches!(last, Statement::Label(_)) => {
                &body[..=rest.len()]
            }
            all => all,
        };
        pieces.extend(statements.iter().map(|statement| self.statement(statement)));
        // Visual C++ rejects a function that has a result type and no `return`.
        if signature.result.is_some()
            && !body.iter().any(|statement| matches!(statement, Statement::Return(_)))
        {
            pieces.push("R 0;".to_owned());
        }
        pieces.push("}".to_owned());
        pieces
    }

    fn statement(&self, statement: &Statement) -> String {
        let print = |expr: &Expr| print(expr, &self.variables);
        match statement {
            Statement::Assign { place, value } => assignment(place, value, &self.variables) + ";",
            Statement::Call { callee, arguments, result } => {
                let name = match callee {
                    Callee::Function(id) => self.functions[id].as_str(),
                    Callee::Import(name) | Callee::Builtin(name) => name,
                };
                let arguments: Vec<_> = arguments.iter().map(print).collect();
                let place = result.map(|result| format!("{}=", self.variables[&result].0));
                format!("{}{name}({});", place.unwrap_or_default(), arguments.join(","))
            }
            Statement::Label(label) => format!("{}:", self.labels[label]),
            Statement::Goto(label) => format!("G {};", self.labels[label]),
            Statement::GotoIf(condition, label) => {
                format!("J({},{})", print(condition), self.labels[label])
            }
            Statement::Switch { index, cases, default } => {
                let cases = cases.iter().enumerate().filter(|(_, label)| *label != default);
                let cases: String = cases
                    .map(|(case, label)| format!("K({case},{})", self.labels[label]))
                    .collect();
                format!("switch({}){{{cases}}}G {};", print(index), self.labels[default])
            }
            Statement::Return(Some(value)) => format!("R {};", print(value)),
            Statement::Return(None) => "R;".to_owned(),
            Statement::Trap => "T();".to_owned(),
            Statement::Address(_) => String::new(),
            Statement::TrapIf(condition) => format!("Z({})", print(condition)),
        }
    }
}

fn short_names<Key: Ord>(counts: BTreeMap<Key, usize>) -> BTreeMap<Key, String> {
    let mut keys: Vec<_> = counts.into_iter().collect();
    keys.sort_by_key(|&(_, count)| Reverse(count));
    keys.into_iter().enumerate().map(|(rank, (key, _))| (key, short_name(rank))).collect()
}

/// A small letter and then capitals, which spells no keyword and nothing in the runtime.
fn short_name(rank: usize) -> String {
    let mut name = String::from(char::from(b'a' + (rank % 26) as u8));
    let mut rest = rank / 26;
    while rest > 0 {
        name.push(char::from(b'A' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    name
}
