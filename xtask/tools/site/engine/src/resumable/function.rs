//! One function, rewritten so that it can go on after any of its calls.
//!
//! WebAssembly cannot jump into a block. So the body becomes a row of numbered labels inside one loop,
//! which starts with a jump to the label that a local names. No value may be on the operand stack at
//! a label, so those that would be are kept in locals.

use anyhow::{bail, ensure, Context, Result};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{BlockType, Encode, Function, InstructionSink};
use wasmparser::{
    FuncToValidate, FuncValidator, FunctionBody, Operator, ValType, ValidatorResources,
};

use super::runtime::Layout;
use super::{may_unwind, Program};

/// After the body's labels come these: the start of the loop, the saving of the frame, and the exit.
const DISPATCH: u32 = 0;
const SAVE: u32 = 1;
const EXIT: u32 = 2;

/// A value's place on the operand stack.
#[derive(Clone, Copy, PartialEq)]
struct Operand {
    height: usize,
    kind: ValType,
}

/// A block or loop of the original body.
#[derive(Clone, Copy, Default)]
struct Block {
    /// Where a branch to it goes. For a loop, that is a label at its end which leads to `head`.
    target: u32,
    head: Option<u32>,
    has_result: bool,
}

struct Rewriter<'a> {
    program: &'a Program,
    /// It knows the operands' types.
    validator: FuncValidator<ValidatorResources>,
    /// The body's place in the program, for the validator's messages.
    offset: u64,
    /// Two new locals. Those that hold `operands` follow.
    frame: u32,
    next_label: u32,
    operands: Vec<Operand>,
    open: Vec<Block>,
    labels: u32,
    labels_placed: u32,
    code: Vec<u8>,
}

pub fn rewrite(
    program: &Program,
    function: FuncToValidate<ValidatorResources>,
    body: &FunctionBody,
) -> Result<Vec<u8>> {
    let mut validator = function.into_validator(Default::default());
    validator.read_locals(&mut body.get_binary_reader())?;
    let operators = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
    let (blocks, labels) = number_labels(program, &operators);
    let frame = validator.len_locals();
    let mut rewriter = Rewriter {
        program,
        validator,
        offset: body.range().start,
        frame,
        next_label: frame + 1,
        operands: Vec::new(),
        open: Vec::new(),
        labels,
        labels_placed: 1,
        code: Vec::new(),
    };
    let mut blocks = blocks.into_iter();
    for operator in operators {
        rewriter.add(operator, &mut blocks)?;
    }
    rewriter.finish()
}

/// The blocks in the order of their starts, and the number of labels. Label 0 is the body's start.
fn number_labels(program: &Program, operators: &[Operator]) -> (Vec<Block>, u32) {
    let (mut blocks, mut open, mut labels) = (Vec::<Block>::new(), Vec::new(), 1);
    for operator in operators {
        match *operator {
            Operator::Block { blockty } => {
                open.push(blocks.len());
                let has_result = blockty != wasmparser::BlockType::Empty;
                blocks.push(Block { has_result, ..Block::default() });
            }
            Operator::Loop { .. } => {
                open.push(blocks.len());
                blocks.push(Block { head: Some(labels), ..Block::default() });
                labels += 1;
            }
            Operator::End => {
                let Some(place) = open.pop() else { break };
                blocks[place].target = labels;
                labels += 1 + u32::from(blocks[place].head.is_some());
            }
            _ => labels += u32::from(may_unwind(operator, &program.can_unwind)),
        }
    }
    (blocks, labels)
}

impl Rewriter<'_> {
    fn add(&mut self, operator: Operator, blocks: &mut impl Iterator<Item = Block>) -> Result<()> {
        if may_unwind(&operator, &self.program.can_unwind) {
            return self.call(operator);
        }
        let is_reachable = self.is_reachable();
        match operator {
            Operator::End if self.open.is_empty() => {}
            Operator::Block { .. } | Operator::Loop { .. } | Operator::End => self.store_operands(),
            _ => {}
        }
        self.validator.op(self.offset, &operator)?;
        match operator {
            Operator::Block { .. } | Operator::Loop { .. } => {
                let block = blocks.next().context("a block has no labels")?;
                self.open.push(block);
                if block.head.is_some() {
                    self.place_label();
                }
            }
            Operator::End if !self.open.is_empty() => self.end_block(),
            Operator::If { .. } => bail!("it has an `if`, which Clang never writes"),
            _ if !is_reachable => {}
            Operator::Return | Operator::End => {
                let signature = &self.program.signatures[self.validator.index() as usize];
                self.store_result(signature.results().first().copied())?;
                let depth = self.depth_of(self.labels + EXIT);
                self.sink().br(depth);
            }
            Operator::Br { relative_depth } => {
                let depth = self.depth_of_block(relative_depth)?;
                self.sink().br(depth);
            }
            Operator::BrIf { relative_depth } => {
                let depth = self.depth_of_block(relative_depth)?;
                self.sink().br_if(depth);
            }
            Operator::BrTable { targets } => {
                let depths = targets.targets().map(|target| self.depth_of_block(target?));
                let depths = depths.collect::<Result<Vec<_>>>()?;
                let otherwise = self.depth_of_block(targets.default())?;
                self.sink().br_table(depths, otherwise);
            }
            _ => self.copy(operator)?,
        }
        Ok(())
    }

    fn end_block(&mut self) {
        if let Some(Block { target, head: Some(head), .. }) = self.open.pop() {
            let past_the_loop = self.depth_of(target + 1);
            self.sink().br(past_the_loop);
            self.place_label();
            self.set_next_label(head);
            let dispatch = self.depth_of(self.labels + DISPATCH);
            self.sink().br(dispatch);
        }
        self.place_label();
        self.load(&self.operands_in_block());
    }

    fn call(&mut self, operator: Operator) -> Result<()> {
        let (is_reachable, before) = (self.is_reachable(), self.operands_in_block());
        let (arguments, results) =
            operator.operator_arity(&self.validator).context("a bad call")?;
        ensure!(results <= 1, "a function has several results");
        let (kept, arguments) = before.split_at(before.len().saturating_sub(arguments as usize));
        if !kept.is_empty() {
            self.store_operands();
            self.load(arguments);
        }
        self.validator.op(self.offset, &operator)?;
        let result = self.operands_in_block().last().filter(|_| results > 0).map(|it| it.kind);
        if is_reachable {
            self.copy(operator)?;
            self.store_result(result)?;
            self.set_next_label(self.labels_placed);
            let (is_unwinding, save) = (self.program.globals.outermost, self.labels + SAVE);
            let save = self.depth_of(save);
            self.sink().global_get(is_unwinding).br_if(save);
        }
        self.place_label();
        self.load(kept);
        if let Some(kind) = result {
            let global = self.program.globals.result(kind)?;
            self.sink().global_get(global);
        }
        Ok(())
    }

    fn store_result(&mut self, result: Option<ValType>) -> Result<()> {
        if let Some(kind) = result {
            let global = self.program.globals.result(kind)?;
            self.sink().global_set(global);
        }
        Ok(())
    }

    fn is_reachable(&self) -> bool {
        self.validator.get_control_frame(0).is_some_and(|block| !block.unreachable)
    }

    /// From the bottom up. Those of the blocks around it were stored when the next block began.
    fn operands_in_block(&self) -> Vec<Operand> {
        let top = self.validator.operand_stack_height() as usize;
        let block = self.validator.get_control_frame(0).filter(|block| !block.unreachable);
        let operand = |height| {
            Some(Operand { height, kind: self.validator.get_operand_type(top - 1 - height)?? })
        };
        (block.map_or(top, |block| block.height)..top).filter_map(operand).collect()
    }

    fn store_operands(&mut self) {
        for operand in self.operands_in_block().into_iter().rev() {
            let local = self.local_of(operand);
            self.sink().local_set(local);
        }
    }

    fn load(&mut self, operands: &[Operand]) {
        for &operand in operands {
            let local = self.local_of(operand);
            self.sink().local_get(local);
        }
    }

    fn local_of(&mut self, operand: Operand) -> u32 {
        let place = self.operands.iter().position(|&it| it == operand).unwrap_or_else(|| {
            self.operands.push(operand);
            self.operands.len() - 1
        });
        self.next_label + 1 + place as u32
    }

    /// A label is the end of a block, and the blocks are nested in the labels' order.
    fn place_label(&mut self) {
        self.sink().end();
        self.labels_placed += 1;
    }

    fn depth_of(&self, label: u32) -> u32 {
        label - self.labels_placed
    }

    fn depth_of_block(&self, old_depth: u32) -> Result<u32> {
        let block = self.open.iter().rev().nth(old_depth as usize).filter(|it| !it.has_result);
        Ok(self.depth_of(block.context("a branch has a value, which Clang never writes")?.target))
    }

    fn set_next_label(&mut self, label: u32) {
        let local = self.next_label;
        self.sink().i32_const(label as i32).local_set(local);
    }

    fn copy(&mut self, operator: Operator) -> Result<()> {
        RoundtripReencoder.instruction(operator)?.encode(&mut self.code);
        Ok(())
    }

    fn sink(&mut self) -> InstructionSink<'_> {
        InstructionSink::new(&mut self.code)
    }

    /// Puts the code that enters and leaves the frame around the body.
    fn finish(self) -> Result<Vec<u8>> {
        let (globals, frame, index) = (&self.program.globals, self.frame, self.validator.index());
        let signature = &self.program.signatures[index as usize];
        let old = (0..frame).filter_map(|local| self.validator.get_local_type(local));
        let kinds: Vec<_> =
            old.chain([ValType::I32; 2]).chain(self.operands.iter().map(|it| it.kind)).collect();
        let layout = Layout::new((0..).zip(kinds.iter().copied()).filter(|it| it.0 != frame));
        let declared = kinds[signature.params().len()..].iter().map(|&kind| kind.try_into());
        let mut function =
            Function::new_with_locals_types(declared.collect::<Result<Vec<_>, _>>()?);

        let mut code = function.instructions();
        code.block(BlockType::Empty).block(BlockType::Empty).block(BlockType::Empty);
        code.global_get(globals.resumed).local_tee(frame).if_(BlockType::Empty);
        code.i32_const(0).global_set(globals.resumed);
        layout.restore(&mut code, frame);
        code.else_().global_get(globals.stack_pointer).i32_const(layout.size).i32_sub();
        code.local_tee(frame).global_set(globals.stack_pointer);
        code.local_get(frame).global_get(globals.limit).i32_lt_s().br_if(SAVE).end();
        code.loop_(BlockType::Empty);
        for _ in 0..self.labels {
            code.block(BlockType::Empty);
        }
        code.local_get(self.next_label).br_table(0..self.labels, 0).end();

        let mut code = function.raw(self.code).instructions();
        code.end().end();
        layout.save(&mut code, frame, index, globals);
        code.br(1).end();
        code.local_get(frame).i32_const(layout.size).i32_add().global_set(globals.stack_pointer);
        code.end();
        for &kind in signature.results() {
            code.global_get(globals.result(kind)?);
        }
        code.end();
        Ok(function.into_raw_body())
    }
}
