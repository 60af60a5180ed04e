//! Which edits to try first.
//!
//! Coverage needs no tool of any language: a probe is an edit that ends the program at a statement, with a status of
//! its own, so a run under it shows whether the case gets there.

use std::collections::HashMap;

use tree_sitter::Node;

use crate::dialect::Dialect;
use crate::edits::{Edit, Size};
use crate::syntax::{Syntax, ancestors, descendants, is_block, is_declaration, is_statement, statements};

pub(crate) const REACHED: i32 = 97;
/// How far down the order an edit moves if it needs a compiler of its own.
const COST_OF_BUILD: usize = 4;

/// Whether the cases reach a statement.
pub(crate) struct Reach {
    /// The counterexample first.
    pub(crate) failing: Vec<bool>,
    pub(crate) passing: Vec<bool>,
}

pub(crate) struct Probes {
    pub(crate) edits: Vec<Edit>,
    /// By the id of a statement, the probe that is reached whenever it is.
    governing: HashMap<usize, usize>,
}

impl Probes {
    /// One for each stretch of statements that has no branch in it.
    pub(crate) fn new(syntax: &Syntax) -> Self {
        let exit = match syntax.dialect {
            Dialect::C | Dialect::Cpp => format!("_Exit({REACHED});"),
            Dialect::Python => format!("exit({REACHED})"),
            Dialect::Java => format!("System.exit({REACHED});"),
            Dialect::JavaScript => format!("process.exit({REACHED});"),
        };
        let mut probes = Self { edits: Vec::new(), governing: HashMap::new() };
        for block in descendants(syntax.root()).filter(|&node| is_block(node) && node.parent().is_some()) {
            let mut current = None;
            for statement in statements(block) {
                if current.is_none() && !is_declaration(statement) {
                    current = Some(probes.edits.len());
                    let (range, text) =
                        (statement.byte_range(), exit.clone() + &syntax.separator(statement) + syntax.of(statement));
                    probes.edits.push(Edit { range, text, size: Size::Statement, oddness: 0 });
                }
                probes.governing.extend(current.map(|probe| (statement.id(), probe)));
                current = current.filter(|_| !descendants(statement).skip(1).any(is_statement));
            }
        }
        probes
    }

    pub(crate) fn governing(&self, syntax: &Syntax, edit: &Edit) -> Option<usize> {
        let start = syntax.root().descendant_for_byte_range(edit.range.start, edit.range.start + 1)?;
        ancestors(start).find_map(|node: Node| self.governing.get(&node.id()).copied())
    }
}

/// Where the hunt's evidence points.
pub(crate) struct Suspects {
    /// The texts of lines, which stay the same when an edit moves them.
    lines: Vec<String>,
    /// What the lines that deal with a failing rule tend to hold.
    words: Vec<&'static str>,
}

impl Suspects {
    /// `seen` has the lines in which something went wrong, each with what a sanitizer said.
    pub(crate) fn new(source: &str, seen: &[(usize, &str)], words: Vec<&'static str>) -> Self {
        let names = |text| {
            str::split(text, |letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| word.len() > 1)
        };
        let mut lines = Vec::new();
        for (line, said) in seen.iter().filter_map(|&(line, said)| Some((source.lines().nth(line - 1)?, said))) {
            // An array that is too small, or a type that is too narrow, is at fault where it is first named.
            let sizes = names(said).filter(|word| word.parse::<u64>().is_ok());
            let declared = |name| source.lines().find(|line| names(line).any(|word| word == name));
            lines.extend(
                names(line)
                    .chain(sizes)
                    .filter(|_| !said.is_empty())
                    .filter_map(declared)
                    .chain([line])
                    .map(str::to_owned),
            );
        }
        Self { lines, words }
    }
}

/// The lower, the sooner an edit is tried. `None` if the counterexample never gets to it. A costly one takes a build.
pub(crate) fn priority(
    syntax: &Syntax,
    edit: &Edit,
    reach: Option<&Reach>,
    suspects: &Suspects,
    is_costly: bool,
) -> Option<usize> {
    let count = |cases: &[bool], wanted| cases.iter().filter(|&&is_reached| is_reached == wanted).count();
    let doubt = match reach {
        Some(reach) if reach.failing.first() == Some(&false) => return None,
        Some(reach) => {
            count(&reach.failing, false).min(2) + 2 * count(&reach.passing, true) / reach.passing.len().max(1)
        }
        None => 2,
    };
    let line_start = edit.range.start - syntax.line_before(edit.range.start).len();
    let line = syntax.text[line_start..].lines().next().unwrap_or_default();
    let is_suspect = suspects.words.iter().any(|word| line.contains(word));
    if suspects.lines.iter().any(|suspect| suspect == line) {
        return Some(usize::from(edit.oddness) / 2);
    }
    Some(usize::from(edit.oddness) + doubt + if is_suspect { 0 } else { 2 } + if is_costly { COST_OF_BUILD } else { 0 })
}
