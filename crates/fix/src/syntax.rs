//! A source as a tree, and what the five grammars have in common.

use std::iter::successors;

use tree_sitter::{Node, Parser, Tree};

use crate::dialect::Dialect;

const BLOCKS: [&str; 10] = [
    "compound_statement",
    "block",
    "statement_block",
    "constructor_body",
    "module",
    "program",
    "case_statement",
    "switch_block_statement_group",
    "switch_case",
    "switch_default",
];
const DECLARATIONS: [&str; 4] =
    ["declaration", "local_variable_declaration", "lexical_declaration", "variable_declaration"];
/// These are called statements, and do nothing where they stand.
const INERT: [&str; 6] = [
    "case_statement",
    "global_statement",
    "nonlocal_statement",
    "import_statement",
    "import_from_statement",
    "pass_statement",
];
const LOOPS: [&str; 6] = [
    "for_statement",
    "for_range_loop",
    "for_in_statement",
    "enhanced_for_statement",
    "while_statement",
    "do_statement",
];
const FUNCTIONS: [&str; 9] = [
    "function_definition",
    "function_declaration",
    "function_expression",
    "arrow_function",
    "method_definition",
    "method_declaration",
    "constructor_declaration",
    "lambda_expression",
    "lambda",
];
const CALLS: [&str; 5] =
    ["call_expression", "call", "method_invocation", "object_creation_expression", "new_expression"];
const SUBSCRIPTS: [&str; 3] = ["subscript_expression", "subscript", "array_access"];
const MEMBER_ACCESSES: [&str; 4] = ["field_expression", "attribute", "field_access", "member_expression"];
const BINARIES: [&str; 4] = ["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];

pub(crate) struct Syntax<'a> {
    pub(crate) text: &'a str,
    pub(crate) dialect: Dialect,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    pub(crate) fn parse(text: &'a str, dialect: Dialect) -> Self {
        let grammar = match dialect {
            Dialect::C => tree_sitter_c::LANGUAGE,
            Dialect::Cpp => tree_sitter_cpp::LANGUAGE,
            Dialect::Python => tree_sitter_python::LANGUAGE,
            Dialect::Java => tree_sitter_java::LANGUAGE,
            Dialect::JavaScript => tree_sitter_javascript::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the grammars are of the parser's version");
        let parsed = if dialect.is_native() { without_loop_macros(text) } else { text.into() };
        Self { text, dialect, tree: parser.parse(parsed, None).expect("nothing cancels the parser") }
    }

    pub(crate) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub(crate) fn of(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// As in `rep(i, n) { ... }`, which is parsed as an `if`.
    pub(crate) fn is_loop_macro(&self, node: Node) -> bool {
        node.kind() == "if_statement" && !self.of(node).starts_with("if")
    }

    pub(crate) fn is_python(&self) -> bool {
        self.dialect == Dialect::Python
    }

    /// The line that holds a byte, up to that byte.
    pub(crate) fn line_before(&self, at: usize) -> &'a str {
        self.text[..at].rsplit('\n').next().unwrap_or_default()
    }

    /// The blank space with which the node's first line begins.
    pub(crate) fn indent(&self, node: Node) -> &'a str {
        let line = self.line_before(node.start_byte());
        &line[..line.len() - line.trim_start().len()]
    }

    /// What separates a statement from one that is put before or after it.
    pub(crate) fn separator(&self, statement: Node) -> String {
        if self.line_before(statement.start_byte()).trim().is_empty() {
            self.line_end().to_owned() + self.indent(statement)
        } else if self.is_python() || !self.of(statement).ends_with([';', '}']) {
            "; ".to_owned()
        } else {
            " ".to_owned()
        }
    }

    pub(crate) fn line_end(&self) -> &'static str {
        if self.text.contains("\r\n") { "\r\n" } else { "\n" }
    }

    /// Words as a statement of this language.
    pub(crate) fn statement(&self, words: &str) -> String {
        if self.is_python() { words.to_owned() } else { format!("{words};") }
    }

    pub(crate) fn operator(&self, binary: Node) -> &'a str {
        binary.child(1).filter(|_| is_binary(binary)).map_or("", |operator| self.of(operator))
    }
}

/// The text with `if` in place of each name that is defined as the head of a loop, and every byte where it was.
fn without_loop_macros(text: &str) -> Vec<u8> {
    let mut masked = text.as_bytes().to_vec();
    let names = text.lines().filter_map(|line| {
        let (name, rest) = line.trim().strip_prefix("#define")?.trim_start().split_once('(')?;
        (name.len() > 1 && rest.split_once(')')?.1.trim_start().starts_with("for")).then_some(name)
    });
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    for (at, name) in names.take(100).flat_map(|name| text.match_indices(name)) {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        if !before.ends_with(is_letter) && !before.trim_end().ends_with("define") && after.trim_start().starts_with('(')
        {
            masked[at..at + name.len()].copy_from_slice(format!("{:1$}", "if", name.len()).as_bytes());
        }
    }
    masked
}

/// A node and all under it, parents first.
pub(crate) fn descendants(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut cursor = node.walk();
    (0..node.descendant_count()).map(move |index| {
        cursor.goto_descendant(index);
        cursor.node()
    })
}

/// A node and all above it, the nearest first.
pub(crate) fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    successors(Some(node), Node::parent)
}

/// The children that are neither punctuation nor comments.
pub(crate) fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|part| !part.is_extra()).collect()
}

pub(crate) fn parent_kind(node: Node<'_>) -> &str {
    node.parent().map_or("", |parent| parent.kind())
}

/// Whether its parent has it under one of these names.
pub(crate) fn is_field(node: Node, names: &[&str]) -> bool {
    node.parent().is_some_and(|parent| {
        names.iter().any(|name| parent.children_by_field_name(name, &mut parent.walk()).any(|child| child == node))
    })
}

pub(crate) fn is_block(node: Node) -> bool {
    BLOCKS.contains(&node.kind())
}

pub(crate) fn is_declaration(node: Node) -> bool {
    DECLARATIONS.contains(&node.kind())
}

/// Whether it is a step of the program, and not a part of the head of a loop.
pub(crate) fn is_statement(node: Node) -> bool {
    let kind = node.kind();
    let has_form = kind.ends_with("_statement") || kind == "switch_expression" || is_loop(node) || is_declaration(node);
    has_form && !INERT.contains(&kind) && !is_field(node, &["initializer", "init", "condition"])
}

/// The statements of a block; or of a body without braces, itself.
pub(crate) fn statements(body: Node<'_>) -> Vec<Node<'_>> {
    if is_block(body) { parts(body).into_iter().filter(|&part| is_statement(part)).collect() } else { vec![body] }
}

pub(crate) fn is_loop(node: Node) -> bool {
    LOOPS.contains(&node.kind())
}

pub(crate) fn is_function(node: Node) -> bool {
    FUNCTIONS.contains(&node.kind())
}

pub(crate) fn is_call(node: Node) -> bool {
    CALLS.contains(&node.kind())
}

pub(crate) fn is_subscript(node: Node) -> bool {
    SUBSCRIPTS.contains(&node.kind())
}

pub(crate) fn is_member_access(node: Node) -> bool {
    MEMBER_ACCESSES.contains(&node.kind())
}

pub(crate) fn is_binary(node: Node) -> bool {
    BINARIES.contains(&node.kind())
}

/// Whether it is the name after a dot.
pub(crate) fn is_member(node: Node) -> bool {
    is_field(node, &["field", "attribute", "property"])
}

pub(crate) fn is_name(node: Node) -> bool {
    node.kind() == "identifier" || is_member(node)
}

/// Whether it is the name of the function in a call.
pub(crate) fn is_callee(name: Node) -> bool {
    let whole = name.parent().filter(|_| is_member(name)).unwrap_or(name);
    whole.parent().is_some_and(is_call) && is_field(whole, &["function", "name", "constructor"])
}

/// The parent, if it is a subscript of this node.
pub(crate) fn indexed(node: Node<'_>) -> Option<Node<'_>> {
    node.parent().filter(|&parent| is_subscript(parent) && parent.named_child(0) == Some(node))
}

/// The branches of a `switch` or of an `if` with its `else if`s, or the body of a loop.
pub(crate) fn bodies(owner: Node<'_>) -> Vec<Node<'_>> {
    let (mut bodies, mut pending) = (Vec::new(), vec![owner]);
    while let Some(node) = pending.pop().filter(|_| is_statement(owner)) {
        for part in parts(node) {
            let is_alternative = is_field(part, &["alternative"]) || parent_kind(part) == "else_clause";
            let is_cases = node.kind().starts_with("switch") && is_field(part, &["body"]);
            if is_cases {
                bodies.extend(parts(part).into_iter().filter(|&case| is_block(case)));
            } else if is_alternative && (part.kind().ends_with("_clause") || part.kind() == "if_statement") {
                pending.push(part);
            } else if is_alternative || is_field(part, &["body", "consequence"]) {
                bodies.push(part);
            }
        }
    }
    bodies
}
