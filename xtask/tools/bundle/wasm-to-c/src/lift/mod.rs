//! From a function's stack code and nested blocks to statements and labels.

mod blocks;
mod builder;

use anyhow::{bail, Context, Result};
use wasmparser::{MemArg, Operator};

use self::blocks::{block_result, Block};
use self::builder::Builder;
use crate::ir::{
    Access, Binary, Callee, Expr, Function, FunctionId, Statement, Unary, Variable, Width,
};
use crate::module::{width, Module};
use crate::operators::{meaning, Meaning};

pub fn lift(module: &Module, id: FunctionId) -> Result<Function> {
    let signature = module.signature(id)?;
    let variables = signature.parameters.clone();
    let code = Builder { variables, body: Vec::new(), stack: Vec::new() };
    let mut lifter = Lifter { module, code, blocks: Vec::new(), labels: 0 };
    match id {
        FunctionId::Direct(index) if module.symbols.panics.contains(&index) => {
            lifter.emit(Statement::Trap)
        }
        FunctionId::Direct(index) => lifter.function(index, signature.result)?,
        FunctionId::Dispatcher(type_index) => lifter.dispatcher(type_index)?,
    }
    let Builder { variables, body, .. } = lifter.code;
    Ok(Function { id, signature, variables, body, addresses: Vec::new() })
}

struct Lifter<'a> {
    module: &'a Module<'a>,
    code: Builder,
    blocks: Vec<Block>,
    labels: usize,
}

impl Lifter<'_> {
    fn function(&mut self, index: u32, result: Option<Width>) -> Result<()> {
        let body = self.module.body(index)?;
        for locals in body.get_locals_reader()? {
            let (count, ty) = locals?;
            self.code.variables.extend(std::iter::repeat_n(width(ty)?, count as usize));
        }
        self.open(result, false);
        // After a jump, the rest of the block is skipped. This counts the blocks opened in what is skipped.
        let mut skipping = None;
        let mut operators = body.get_operators_reader()?;
        while !operators.eof() {
            let (operator, offset) = operators.read_with_offset()?;
            let addresses = self.module.symbols.addressed_in(offset..operators.original_position());
            self.code.body.extend(addresses.map(Statement::Address));
            skipping = match (skipping, &operator) {
                (None | Some(0), Operator::Else) => {
                    self.otherwise(skipping.is_none()).map(|()| None)?
                }
                (None | Some(0), Operator::End) => self.close(skipping.is_none()).map(|()| None)?,
                (None, _) => {
                    self.instruction(&operator)?;
                    let jumps = matches!(
                        operator,
                        Operator::Br { .. }
                            | Operator::BrTable { .. }
                            | Operator::Return
                            | Operator::Unreachable
                    );
                    jumps.then_some(0)
                }
                (
                    Some(depth),
                    Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. },
                ) => Some(depth + 1),
                (Some(depth), Operator::End) => Some(depth - 1),
                (Some(depth), _) => Some(depth),
            };
        }
        self.emit_return();
        Ok(())
    }

    /// A switch over the table's functions of one type.
    fn dispatcher(&mut self, type_index: u32) -> Result<()> {
        let arity = self.code.variables.len() - 1;
        let default = self.new_label();
        let mut cases = Vec::new();
        for (&slot, &function) in &self.module.table {
            if self.module.has_type(function, type_index) {
                let label = self.new_label();
                cases.resize(slot as usize, default);
                cases.push(label);
                self.emit(Statement::Label(label));
                (0..arity).try_for_each(|index| self.code.push_variable(Variable(index)))?;
                self.instruction(&Operator::Call { function_index: function })?;
                self.emit_return();
            }
        }
        let index = Expr::Variable(Variable(arity));
        self.code.body.insert(0, Statement::Switch { index, cases, default });
        self.code.body.extend([Statement::Label(default), Statement::Trap]);
        Ok(())
    }

    fn instruction(&mut self, operator: &Operator) -> Result<()> {
        if let Some(meaning) = meaning(operator) {
            return self.compute(meaning);
        }
        match *operator {
            Operator::Nop => {}
            Operator::Drop => drop(self.code.pop()?),
            Operator::Unreachable => self.emit(Statement::Trap),
            Operator::Block { blockty } => self.open(block_result(blockty)?, false),
            Operator::Loop { blockty } => self.open(block_result(blockty)?, true),
            Operator::If { blockty } => {
                let (condition, otherwise) = (self.code.pop()?, self.new_label());
                self.open(block_result(blockty)?, false);
                self.block(0)?.otherwise = Some(otherwise);
                self.emit(Statement::GotoIf(condition.negated_condition(), otherwise));
            }
            Operator::Br { relative_depth } => {
                let target = self.prepare_branch(relative_depth)?;
                self.emit(Statement::Goto(target));
            }
            Operator::BrIf { relative_depth } => {
                let condition = self.code.pop()?;
                let target = self.prepare_branch(relative_depth)?;
                self.emit(Statement::GotoIf(condition, target));
            }
            Operator::BrTable { ref targets } => {
                let index = self.code.pop()?;
                let cases = targets.targets().map(|depth| self.prepare_branch(depth?));
                let cases = cases.collect::<Result<_>>()?;
                let default = self.prepare_branch(targets.default())?;
                self.emit(Statement::Switch { index, cases, default });
            }
            Operator::Return => {
                let has_result = self.blocks.first().is_some_and(|body| body.result.is_some());
                let value = has_result.then(|| self.code.pop()).transpose()?;
                self.emit(Statement::Return(value));
            }
            Operator::Call { function_index } => {
                self.call(self.module.callee(function_index), FunctionId::Direct(function_index))?;
            }
            Operator::CallIndirect { type_index, table_index: 0 } => {
                let id = FunctionId::Dispatcher(type_index);
                self.call(Callee::Function(id), id)?;
            }
            Operator::Select | Operator::TypedSelect { .. } => {
                let (condition, otherwise) = (self.code.pop()?, self.code.pop()?);
                let chosen = self.code.pop_operand()?;
                self.code
                    .push(Expr::Select([condition, chosen.expr, otherwise].into()), chosen.width);
            }
            Operator::LocalGet { local_index } => {
                self.code.push_variable(Variable(local_index as usize))?
            }
            Operator::LocalSet { local_index } => {
                let value = self.code.pop()?;
                self.code.assign(Variable(local_index as usize), value);
            }
            Operator::LocalTee { local_index } => {
                self.instruction(&Operator::LocalSet { local_index })?;
                self.instruction(&Operator::LocalGet { local_index })?;
            }
            Operator::GlobalGet { global_index: 0 } => {
                self.code.push(Expr::StackPointer, Width::W32)
            }
            Operator::GlobalGet { global_index } => {
                let value = self.module.globals.get(global_index as usize);
                let value = value.context("an unknown global is used")?;
                self.compute(Meaning::Const(Width::W32, (*value as i32).into()))?;
            }
            Operator::GlobalSet { global_index: 0 } => {
                self.code.call(Callee::Builtin("Y"), 1, None)?
            }
            Operator::MemorySize { mem: 0 } => self.code.push(Expr::MemoryPages, Width::W32),
            Operator::MemoryGrow { mem: 0 } => {
                self.code.call(Callee::Builtin("Grow"), 1, Some(Width::W32))?
            }
            Operator::MemoryCopy { dst_mem: 0, src_mem: 0 } => {
                self.code.call(Callee::Builtin("C"), 3, None)?
            }
            Operator::MemoryFill { mem: 0 } => self.code.call(Callee::Builtin("E"), 3, None)?,
            _ => {
                let description = format!("{operator:?}");
                let name = description.split(' ').next().unwrap_or_default();
                bail!("the instruction `{name}` is not supported: only integer code can be translated");
            }
        }
        Ok(())
    }

    fn compute(&mut self, meaning: Meaning) -> Result<()> {
        match meaning {
            Meaning::Const(width, value) => self.code.push(Expr::Const(width, value), width),
            Meaning::Unary(operator, width) => {
                let operand = self.code.pop()?;
                self.code.push(operand.unary(operator), width);
            }
            Meaning::Binary(operator, width) => {
                let (right, left) = (self.code.pop()?, self.code.pop()?);
                let result = if operator.opposite().is_some() { Width::W32 } else { width };
                self.code.push(Expr::Binary(operator, width, [left, right].into()), result);
            }
            Meaning::Load { access, signed, width, argument } => {
                let mut value = memory(access, self.code.pop()?, argument);
                if signed {
                    value = value.unary(Unary::SignExtend(access));
                } else if width == Width::W64 && access != Access::Double {
                    value = value.unary(Unary::ZeroExtend);
                }
                self.code.push(value, width);
            }
            Meaning::Store(access, argument) => {
                let (value, base) = (self.code.pop()?, self.code.pop()?);
                self.code.store(memory(access, base, argument), value);
            }
        }
        Ok(())
    }

    fn call(&mut self, callee: Callee, id: FunctionId) -> Result<()> {
        let signature = self.module.signature(id)?;
        self.code.call(callee, signature.parameters.len(), signature.result)
    }

    fn emit(&mut self, statement: Statement) {
        self.code.body.push(statement);
    }

    /// Returns what is left on the stack: the result or nothing.
    fn emit_return(&mut self) {
        let value = self.code.stack.pop().map(|operand| operand.expr);
        self.emit(Statement::Return(value));
    }
}

fn memory(access: Access, base: Expr, argument: MemArg) -> Expr {
    let offset = argument.offset as i32;
    let constant = |value: i32| Expr::Const(Width::W32, value.into());
    let address = match base {
        Expr::Const(_, base) => constant((base as i32).wrapping_add(offset)),
        _ if offset == 0 => base,
        _ => Expr::Binary(Binary::Add, Width::W32, [base, constant(offset)].into()),
    };
    Expr::Load(access, address.into())
}
