//! Makes a function shorter without changing what the program reads, writes or exits with.

use std::collections::{BTreeMap, BTreeSet};

use crate::ir::{Callee, Expr, Function, Label, Statement, Variable};

pub fn simplify(function: &mut Function, is_observable: &impl Fn(Callee) -> bool) {
    let body = &mut function.body;
    cut_doomed_code(body, is_observable);
    body.retain(|statement| {
        let Statement::Address(symbol) = statement else { return true };
        function.addresses.push(*symbol);
        false
    });
    loop {
        let length = body.len();
        thread_jumps(body);
        remove_unreachable(body);
        merge_neighbours(body);
        if body.len() == length {
            return;
        }
    }
}

/// How often each variable is read or written.
pub fn mentions(body: &[Statement]) -> BTreeMap<Variable, usize> {
    let mut counts = BTreeMap::new();
    let mut waiting: Vec<&Expr> = body.iter().flat_map(Statement::expressions).collect();
    while let Some(expr) = waiting.pop() {
        waiting.extend(expr.operands());
        if let Expr::Variable(variable) = expr {
            *counts.entry(*variable).or_default() += 1;
        }
    }
    for statement in body {
        if let Statement::Call { result: Some(variable), .. } = statement {
            *counts.entry(*variable).or_default() += 1;
        }
    }
    counts
}

fn label_positions(body: &[Statement]) -> BTreeMap<Label, usize> {
    let labels = body.iter().enumerate().filter_map(|(position, statement)| match statement {
        Statement::Label(label) => Some((*label, position)),
        _ => None,
    });
    labels.collect()
}

/// For each statement, those that can run right after it.
fn successors(body: &[Statement]) -> Vec<Vec<usize>> {
    let positions = label_positions(body);
    let of = |(position, statement): (usize, &Statement)| {
        let jumps = statement.targets().into_iter().map(|label| positions[&label]);
        jumps.chain(statement.falls_through().then_some(position + 1)).collect()
    };
    body.iter().enumerate().map(of).collect()
}

fn flood(edges: &[Vec<usize>], mut waiting: Vec<usize>) -> Vec<bool> {
    let mut reached = vec![false; edges.len()];
    while let Some(position) = waiting.pop() {
        if !std::mem::replace(&mut reached[position], true) {
            waiting.extend(&edges[position]);
        }
    }
    reached
}

/// Code that leads to neither a return nor an import can only trap or spin, so it may as well trap at once.
/// This removes the whole of Rust's panic machinery, which formats a message that it has no way to print.
fn cut_doomed_code(body: &mut [Statement], is_observable: &impl Fn(Callee) -> bool) {
    let mut predecessors = vec![Vec::new(); body.len()];
    for (from, targets) in successors(body).into_iter().enumerate() {
        targets.into_iter().for_each(|to| predecessors[to].push(from));
    }
    let outcomes = (0..body.len()).filter(|&position| match body[position] {
        Statement::Return(_) => true,
        Statement::Call { callee, .. } => is_observable(callee),
        _ => false,
    });
    let useful = flood(&predecessors, outcomes.collect());
    for (statement, useful) in body.iter_mut().zip(useful) {
        if !useful && !matches!(statement, Statement::Label(_)) {
            *statement = Statement::Trap;
        }
    }
}

/// Lets a jump skip over labels and a further jump, and replaces a jump to a trap by the trap.
fn thread_jumps(body: &mut [Statement]) {
    let mut shortcuts = BTreeMap::new();
    let mut traps = BTreeSet::new();
    for pair in body.windows(2).rev() {
        let Statement::Label(label) = pair[0] else { continue };
        let target = match pair[1] {
            Statement::Label(next) | Statement::Goto(next) => {
                *shortcuts.get(&next).unwrap_or(&next)
            }
            _ => label,
        };
        shortcuts.insert(label, target);
        if pair[1] == Statement::Trap {
            traps.insert(label);
        }
    }
    for statement in body {
        match statement {
            Statement::Goto(label) if traps.contains(&shortcuts[label]) => {
                *statement = Statement::Trap
            }
            Statement::GotoIf(condition, label) if traps.contains(&shortcuts[label]) => {
                *statement = Statement::TrapIf(condition.clone());
            }
            Statement::Goto(label) | Statement::GotoIf(_, label) => *label = shortcuts[label],
            Statement::Switch { cases, default, .. } => {
                cases.iter_mut().chain([default]).for_each(|label| *label = shortcuts[label]);
            }
            _ => {}
        }
    }
}

fn remove_unreachable(body: &mut Vec<Statement>) {
    let mut reached = flood(&successors(body), vec![0]).into_iter();
    body.retain(|_| reached.next() == Some(true));
    let targets: BTreeSet<Label> = body.iter().flat_map(Statement::targets).collect();
    body.retain(
        |statement| !matches!(statement, Statement::Label(label) if !targets.contains(label)),
    );
}

fn merge_neighbours(body: &mut Vec<Statement>) {
    use Statement::{Assign, Call, Goto, GotoIf, Return, Trap, TrapIf};
    let mentions = mentions(body);
    let just_passes_on =
        |variable: &Variable, to: &Variable| variable == to && mentions[variable] == 2;
    for statement in std::mem::take(body) {
        body.push(statement);
        let (count, merged) = match &body[..] {
            [.., Goto(to) | GotoIf(_, to), next @ Statement::Label(label)] if to == label => {
                (2, vec![next.clone()])
            }
            [.., GotoIf(condition, to), Goto(other), next @ Statement::Label(label)]
                if to == label =>
            {
                (3, vec![GotoIf(condition.clone().negated_condition(), *other), next.clone()])
            }
            [.., GotoIf(condition, to), Trap, next @ Statement::Label(label)] if to == label => {
                (3, vec![TrapIf(condition.clone().negated_condition()), next.clone()])
            }
            [.., Call { callee, arguments, result: Some(result) }, Assign { place: Expr::Variable(place), value: Expr::Variable(value) }]
                if just_passes_on(result, value) =>
            {
                let arguments = arguments.clone();
                (2, vec![Call { callee: *callee, arguments, result: Some(*place) }])
            }
            [.., Assign { place: Expr::Variable(place), value }, Return(Some(Expr::Variable(returned)))]
                if place == returned =>
            {
                (2, vec![Return(Some(value.clone()))])
            }
            _ => continue,
        };
        body.splice(body.len() - count.., merged);
    }
}
