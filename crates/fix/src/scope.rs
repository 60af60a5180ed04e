//! Which names could stand in the place of another.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;
use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::{
    Syntax, ancestors, descendants, indexed, is_block, is_callee, is_field, is_function, is_loop, is_member,
    is_member_access, is_name, parent_kind,
};

/// What may lie between a name and the declaration, parameter list or assignment that brings it in.
const PATTERNS: [&str; 7] = [
    "structured_binding_declarator",
    "reference_declarator",
    "array_pattern",
    "object_pattern",
    "pattern_list",
    "tuple_pattern",
    "list_pattern",
];

struct Variable<'a> {
    name: &'a str,
    reach: Range<usize>,
    /// Without its dimensions, and only if it is written out.
    type_name: Option<&'a str>,
}

/// How a name is used anywhere. That is all there is to go by where no types are written.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Usage {
    subscripts: usize,
    has_members: bool,
}

pub(crate) struct Scope<'a> {
    syntax: &'a Syntax<'a>,
    variables: Vec<Variable<'a>>,
    members: BTreeSet<&'a str>,
    /// Those that the source defines.
    functions: BTreeSet<&'a str>,
    usages: BTreeMap<&'a str, Usage>,
    /// The variables that are somewhere set to `true`.
    flags: BTreeSet<&'a str>,
}

impl<'a> Scope<'a> {
    pub(crate) fn new(syntax: &'a Syntax<'a>) -> Self {
        let mut scope = Self {
            syntax,
            variables: Vec::new(),
            members: BTreeSet::new(),
            functions: BTreeSet::new(),
            usages: BTreeMap::new(),
            flags: BTreeSet::new(),
        };
        for node in descendants(syntax.root()).filter(|node| node.child_count() == 0 && node.is_named()) {
            let name = syntax.of(node);
            if let Some(owner) = scope.counted_loop(node) {
                scope.variables.push(Variable {
                    name,
                    reach: node.end_byte()..owner.end_byte(),
                    type_name: Some("int"),
                });
            } else if scope.is_constant(node) {
                scope.variables.push(Variable { name, reach: node.end_byte()..usize::MAX, type_name: None });
            } else if is_declared(node) || (syntax.is_python() && is_assigned(node)) {
                let dimensions = ancestors(node)
                    .skip(1)
                    .take_while(|node| ["array_declarator", "pointer_declarator"].contains(&node.kind()));
                let usage = scope.usages.entry(name).or_default();
                usage.subscripts = usage.subscripts.max(dimensions.count());
                scope.variables.push(Variable { name, reach: scope.reach(node), type_name: scope.type_name(node) });
                scope.members.extend((node.kind() == "field_identifier").then_some(name));
            }
            if parent_kind(node) == "function_declarator"
                || (node.parent().is_some_and(is_function) && is_field(node, &["name"]))
            {
                scope.functions.extend((name != "main").then_some(name));
            } else if is_name(node) && !is_callee(node) {
                let whole = node.parent().filter(|_| is_member(node)).unwrap_or(node);
                let usage = scope.usages.entry(name).or_default();
                usage.subscripts = usage.subscripts.max(successors(indexed(whole), |&node| indexed(node)).count());
                usage.has_members |= is_field(whole, &["object"]) || whole.parent().is_some_and(is_member_access);
                scope.members.extend(is_member(node).then_some(name));
                let is_raised = node.next_named_sibling().is_some_and(|value| value.kind() == "true");
                scope.flags.extend((is_raised && is_assigned(node)).then_some(name));
            }
        }
        scope
    }

    /// Whether the name is being defined as a value, unlike those of `#define x first` and `#define ll long long`.
    fn is_constant(&self, name: Node) -> bool {
        let is_value = |body| !self.syntax.of(body).trim_start().starts_with(char::is_lowercase);
        let is_macro = parent_kind(name) == "preproc_def" && name.next_named_sibling().is_some_and(is_value);
        (is_macro || parent_kind(name) == "enumerator") && is_field(name, &["name"])
    }

    /// The loop, if the name is the first argument of a macro that makes one.
    fn counted_loop<'t>(&self, name: Node<'t>) -> Option<Node<'t>> {
        let owner = ancestors(name).take(4).find(|&node| self.syntax.is_loop_macro(node))?;
        self.syntax.text[owner.start_byte()..name.start_byte()]
            .trim_end()
            .split_once('(')
            .is_some_and(|(_, rest)| rest.is_empty())
            .then_some(owner)
    }

    fn reach(&self, name: Node) -> Range<usize> {
        let is_class = |node: Node| ["field_declaration_list", "class_body"].contains(&node.kind());
        let encloses = |&node: &Node| {
            is_function(node) || (!self.syntax.is_python() && (is_block(node) || is_loop(node) || is_class(node)))
        };
        match ancestors(name).find(encloses) {
            Some(outer) if is_class(outer) || outer.parent().is_none() => outer.byte_range(),
            Some(outer) => name.end_byte()..outer.end_byte(),
            None if self.syntax.is_python() => 0..usize::MAX,
            None => name.end_byte()..usize::MAX,
        }
    }

    fn type_name(&self, name: Node) -> Option<&'a str> {
        let written = ancestors(name).take(5).find_map(|node| node.child_by_field_name("type"))?;
        let written = self.syntax.of(written).trim_end_matches(['[', ']', ' ']);
        (!self.syntax.is_python() && !["auto", "var"].contains(&written)).then_some(written)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &'a str> {
        self.usages.keys().copied()
    }

    /// Whether the name is a variable of the source that cannot be used just after this statement.
    pub(crate) fn is_hidden(&self, name: &str, statement: Node) -> bool {
        let mut namesakes = self.variables.iter().filter(|variable| variable.name == name).peekable();
        let is_visible = |variable: &Variable| {
            variable.reach.contains(&(statement.end_byte() - 1))
                && (self.syntax.is_python() || variable.reach.end > statement.end_byte())
        };
        !self.members.contains(name) && namesakes.peek().is_some() && !namesakes.any(is_visible)
    }

    pub(crate) fn flags(&self, at: Node) -> BTreeSet<&'a str> {
        self.visible(at).map(|variable| variable.name).filter(|name| self.flags.contains(name)).collect()
    }

    /// How many subscripts the name ever gets.
    pub(crate) fn dimensions(&self, name: &str) -> usize {
        self.usages.get(name).map_or(0, |usage| usage.subscripts)
    }

    /// Whether a use of a name, with its subscripts, could be a number.
    pub(crate) fn could_be_number(&self, name: Node, subscripts: usize) -> bool {
        let usage = self.usages.get(self.syntax.of(name)).copied().unwrap_or_default();
        let type_name = self.variable(name).and_then(|variable| variable.type_name);
        usage == Usage { subscripts, has_members: false }
            && type_name.is_none_or(|written| {
                ["ll", "LL", "ull"].contains(&written)
                    || ["int", "long", "short"].iter().any(|word| written.contains(word))
            })
    }

    /// The parser reads `vector<int> a(n, vector<int>(m))` as the declaration of a function.
    fn is_taken_for_type(&self, node: Node) -> bool {
        node.kind() == "type_identifier" && self.variable(node).is_some()
    }

    fn variable(&self, name: Node) -> Option<&Variable<'a>> {
        self.visible(name).rfind(|variable| variable.name == self.syntax.of(name))
    }

    fn visible(&self, at: Node) -> impl DoubleEndedIterator<Item = &Variable<'a>> {
        let at = at.start_byte();
        self.variables.iter().filter(move |variable| variable.reach.contains(&at))
    }

    /// The other names of its kind that are in scope at a use of a name.
    pub(crate) fn rivals(&self, node: Node) -> BTreeSet<&'a str> {
        if is_callee(node) && self.functions.contains(self.syntax.of(node)) {
            return self.functions.iter().copied().filter(|&other| other != self.syntax.of(node)).collect();
        } else if !(is_name(node) || self.is_taken_for_type(node))
            || is_callee(node)
            || self.functions.contains(self.syntax.of(node))
            || is_declared(node)
            || parent_kind(node) == "global_statement"
        {
            return BTreeSet::new();
        }
        let (name, own_type) = (self.syntax.of(node), self.variable(node).and_then(|variable| variable.type_name));
        let usage = |name: &str| self.usages.get(name).copied().unwrap_or_default();
        let is_handed_on = indexed(node).is_none() && !node.parent().is_some_and(is_member_access);
        let fits = |other: &&Variable| match own_type.zip(other.type_name) {
            Some((own, others)) => own == others && usage(other.name).subscripts == usage(name).subscripts,
            // `nr` may only be handed on, and still be a pair like `r`.
            None => usage(other.name) == usage(name) || (is_handed_on && is_derived(name, other.name)),
        };
        let mut rivals: BTreeSet<_> = if is_member(node) {
            self.members.iter().copied().filter(|&other| usage(other) == usage(name)).collect()
        } else if self.variable(node).is_none() && !self.syntax.is_python() {
            BTreeSet::new()
        } else {
            self.visible(node).filter(fits).map(|variable| variable.name).collect()
        };
        rivals.remove(name);
        rivals
    }
}

/// Whether one name is the other with a prefix, as `nx` and `next_x` are of `x`.
fn is_derived(one: &str, other: &str) -> bool {
    let has_prefix =
        |long: &str, short| long.strip_suffix(short).is_some_and(|rest| rest.len() == 1 || rest.ends_with('_'));
    has_prefix(one, other) || has_prefix(other, one)
}

/// The name, or the pattern that it is in.
fn binding(name: Node<'_>) -> Node<'_> {
    ancestors(name).find(|&node| !PATTERNS.contains(&parent_kind(node))).unwrap_or(name)
}

/// Whether the name is being declared as a variable or a parameter.
fn is_declared(name: Node) -> bool {
    let whole = binding(name);
    match parent_kind(whole) {
        "function_declarator" => false,
        "parameters" | "formal_parameters" | "typed_parameter" => name.kind().contains("identifier"),
        "variable_declarator" | "formal_parameter" | "enhanced_for_statement" | "default_parameter" => {
            is_field(whole, &["name"])
        }
        "for_in_statement" => is_field(whole, &["left"]),
        _ => is_field(whole, &["declarator", "parameter"]),
    }
}

pub(crate) fn is_assigned(name: Node) -> bool {
    let whole = binding(name);
    let parent = parent_kind(whole);
    (parent.contains("assignment") || parent.starts_with("for_")) && is_field(whole, &["left"])
}
