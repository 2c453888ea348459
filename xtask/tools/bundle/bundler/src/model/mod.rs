//! A crate as a tree of the pieces that a bundle can keep or drop.

mod branches;
mod imports;
mod mentions;
mod tree;

pub use self::branches::Branches;
pub use self::mentions::{format_arguments, Mentions, Path};
pub use self::tree::{item_name, items};
use crate::text::Span;

pub const ROOT: usize = 0;

pub enum Kind {
    Module,
    /// A struct, enum or union.
    Type,
    Trait,
    /// A function, constant, static or type alias.
    Other,
    Impl {
        self_type: Option<Path>,
        /// The trait, unless the block is inherent.
        implements: Option<Path>,
        /// Every path in those two. The block is of use only if all that they name is.
        subjects: Vec<Path>,
    },
    /// Part of a trait or an `impl`. One without a name stays with its parent.
    Member {
        is_method: bool,
    },
    /// Part of a function that runs only for this variant.
    Branch(Path),
    /// A glob has no name.
    Import(Path),
    Macro {
        is_exported: bool,
    },
    /// May define anything.
    MacroCall,
    /// Has an effect without being mentioned, like a global allocator.
    Implicit,
    /// Has no name of its own and stays with its module, like an `extern` block.
    Unnamed,
}

pub struct Item {
    pub kind: Kind,
    pub name: Option<String>,
    pub parent: usize,
    pub children: Vec<usize>,
    /// Up to the first child for a module, trait or `impl`; up to the path for an import; otherwise all of it.
    pub span: Span,
    pub mentions: Mentions,
}
