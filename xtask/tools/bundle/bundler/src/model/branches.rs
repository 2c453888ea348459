//! Statements that run only for one variant of an enum. If nothing makes that variant, a bundle can drop them.

use syn::visit::{self, Visit};
use syn::{Expr, ExprIf, Pat, Stmt};

use super::mentions::{path_of, Path};
use crate::text::{span_of, Span};

/// An `if let Enum::Variant(..) = variable { .. }` without an `else`.
pub struct Branch {
    pub span: Span,
    pub variant: Path,
}

#[derive(Default)]
pub struct Branches {
    /// None lies within another.
    pub all: Vec<Branch>,
    /// The patterns that take a variant apart, and so do not make it.
    pub patterns: Vec<Span>,
}

impl Branches {
    pub fn of(file: &syn::File) -> Self {
        let mut branches = Self::default();
        branches.visit_file(file);
        branches
    }
}

fn tested_variant(statement: &Stmt) -> Option<Path> {
    let Stmt::Expr(Expr::If(ExprIf { cond, else_branch: None, .. }), _) = statement else {
        return None;
    };
    let Expr::Let(test) = &**cond else { return None };
    let (Pat::TupleStruct(pattern), Expr::Path(_)) = (&*test.pat, &*test.expr) else { return None };
    Some(path_of(&pattern.path)).filter(|path| path.len() > 1)
}

impl Visit<'_> for Branches {
    fn visit_stmt(&mut self, statement: &Stmt) {
        if let Some(variant) = tested_variant(statement) {
            let span = span_of(statement);
            if self.all.last().is_none_or(|last| last.span.end <= span.start) {
                self.all.push(Branch { span, variant });
            }
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_pat_tuple_struct(&mut self, pattern: &syn::PatTupleStruct) {
        self.patterns.push(span_of(pattern));
    }
}
