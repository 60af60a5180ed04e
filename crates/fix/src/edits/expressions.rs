//! A term more or less, and operands in another order.

use std::iter::successors;

use tree_sitter::Node;

use super::{Editor, PRINTS, Size};
use crate::Dialect;
use crate::scope::is_assigned;
use crate::syntax::{
    indexed, is_binary, is_call, is_field, is_member_access, is_name, is_subscript, parent_kind, parts,
};

const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];
const LISTS: [&str; 10] = [
    "argument_list",
    "arguments",
    "initializer_list",
    "array_initializer",
    "array",
    "array_pattern",
    "list",
    "tuple",
    "expression_list",
    "pattern_list",
];

impl Editor<'_> {
    pub(super) fn change_expression(&mut self, node: Node) {
        let (syntax, kind, operands) = (self.syntax, node.kind(), parts(node));
        let operator = syntax.operator(node);
        match operands[..] {
            [left, right] if CONNECTIVES.contains(&operator) || ["+", "-"].contains(&operator) => {
                self.replace(node, syntax.of(left), Size::Tokens, 3);
                self.replace(node, syntax.of(right), Size::Tokens, if CONNECTIVES.contains(&operator) { 3 } else { 6 });
            }
            [left, count] if operator == "*" && left.kind() == "list" => {
                // Repeating a list of lists repeats one list.
                if let [row] = parts(left)[..]
                    && syntax.of(row).starts_with('[')
                {
                    let text = format!("[{} for _ in range({})]", syntax.of(row), syntax.of(count));
                    self.replace(node, text, Size::Tokens, 2);
                }
            }
            [_, _] if operator.ends_with('=') && operator.starts_with(['=', '!']) => {
                self.add_condition(node);
                self.ask_the_opposite(node);
            }
            [operand] if ["unary_expression", "unary_operator", "not_operator"].contains(&kind) => {
                self.replace(node, syntax.of(operand), Size::Token, 3);
            }
            [inner, index] if is_subscript(node) && is_subscript(inner) => {
                if let [_, first] = parts(inner)[..] {
                    self.swap(first, index, Size::Tokens, 3);
                }
            }
            _ if LISTS.contains(&kind) && operands.len() <= 8 => {
                for (index, &first) in operands.iter().enumerate() {
                    for (distance, &second) in operands[index + 1..].iter().take(3).enumerate() {
                        self.swap(first, second, Size::Tokens, if distance == 0 { 3 } else { 5 });
                    }
                }
            }
            _ => {}
        }
        if operator == "-" && operands.iter().all(|&operand| !syntax.of(operand).starts_with(char::is_numeric)) {
            let whole = node.parent().filter(|parent| parent.kind() == "parenthesized_expression").unwrap_or(node);
            let abs = if syntax.is_python() || syntax.dialect.is_native() { "abs" } else { "Math.abs" };
            self.replace(whole, format!("{abs}({})", syntax.of(node)), Size::Tokens, 3);
        }
        if kind == "identifier" || is_subscript(node) || is_member_access(node) || is_call(node) {
            self.change_value(node);
        }
        if is_call(node) {
            self.complete_call(node);
        }
        self.widen_type(node);
        self.change_declarator(node);
    }

    /// A distance along one axis alone, and a list that is emptied from the wrong end.
    fn complete_call(&mut self, call: Node) {
        let text = self.syntax.of(call);
        if text.trim_start_matches("Math.").starts_with("abs(") {
            for (twin, _) in self.twins(call).into_iter().filter(|&(_, changes)| changes > 1) {
                self.replace(call, format!("{text} + {twin}"), Size::Tokens, 4);
            }
        } else if let Some(list) = text.strip_suffix(".pop()").filter(|_| self.syntax.is_python()) {
            self.replace(call, format!("{list}.pop(0)"), Size::Token, 2);
        }
    }

    fn change_value(&mut self, node: Node) {
        let (syntax, text) = (self.syntax, self.syntax.of(node));
        let outer = node.parent().map_or("", |parent| syntax.operator(parent));
        let is_test = CONNECTIVES.contains(&outer)
            || successors(Some(node), |node| node.parent().filter(|parent| parent.named_child_count() == 1))
                .any(|node| is_field(node, &["condition"]));
        if is_test {
            self.replace(node, format!("{}{text}", if syntax.is_python() { "not " } else { "!" }), Size::Token, 3);
            self.add_condition(node);
            return;
        }
        let is_value = is_field(node, &["right", "value", "subscript", "index"])
            || node.parent().is_some_and(is_binary)
            || LISTS.contains(&parent_kind(node))
            || ["return_statement", "subscript_argument_list"].contains(&parent_kind(node));
        if !is_value || is_assigned(node) || indexed(node).is_some() || ["*", "/", "//", "%", ">>"].contains(&outer) {
            return;
        }
        let chain: Vec<_> =
            successors(Some(node), |&node| node.named_child(0).filter(|_| is_subscript(node))).collect();
        let base = chain[chain.len() - 1];
        let name = parts(base).pop().filter(|_| is_member_access(base)).unwrap_or(base);
        if is_name(name) && self.scope.could_be_number(name, chain.len() - 1) && !["+", "-"].contains(&outer) {
            self.replace(node, format!("{text} + 1"), Size::Tokens, 4);
            self.replace(node, format!("{text} - 1"), Size::Tokens, 5);
            // Each thing was counted from both of its ends, or from one.
            if PRINTS.iter().any(|print| syntax.line_before(node.start_byte()).contains(print)) {
                self.replace(
                    node,
                    format!("{text} {} 2", if syntax.is_python() { "//" } else { "/" }),
                    Size::Tokens,
                    3,
                );
                self.replace(node, format!("{text} * 2"), Size::Tokens, 4);
            }
        }
        // The first of several is taken, and not the best.
        if let Some(list) = text.strip_suffix("[0]").filter(|list| syntax.is_python() && !list.contains('[')) {
            for best in ["min", "max"] {
                self.replace(node, format!("{best}({list})"), Size::Tokens, 4);
            }
        }
        // Two names for one board: a copy that was forgotten, or that shares its rows.
        let shallow = syntax.dialect == Dialect::Python && ["[:]", ".copy()"].iter().any(|end| text.ends_with(end));
        let table = if shallow { text.split(['[', '.']).next().unwrap_or(text) } else { text };
        match syntax.dialect {
            Dialect::Python if shallow || self.scope.dimensions(table) == 2 => {
                self.replace(node, format!("[row[:] for row in {table}]"), Size::Tokens, 4);
            }
            Dialect::JavaScript if self.scope.dimensions(table) == 2 => {
                self.replace(node, format!("{table}.map((row) => [...row])"), Size::Tokens, 4);
            }
            Dialect::C | Dialect::Cpp | Dialect::Java | Dialect::Python | Dialect::JavaScript => {}
        }
    }

    /// A sum overflows an `int`, and so do ten tilts that are written as digits.
    fn widen_type(&mut self, node: Node) {
        let is_stored = ["declaration", "field_declaration", "local_variable_declaration"].contains(&parent_kind(node));
        let is_counter = node.parent().is_some_and(|declaration| parent_kind(declaration) == "for_statement");
        let oddness = if self.vocabulary.limit.is_some() && self.vocabulary.letters.is_empty() { 7 } else { 4 };
        if self.syntax.of(node) == "int" && is_stored && !is_counter {
            self.replace(
                node,
                if self.syntax.dialect.is_native() { "long long" } else { "long" },
                Size::Token,
                oddness,
            );
        }
    }

    /// A local that starts from nothing, and a parameter that is a copy where it should not be, or the other way round.
    fn change_declarator(&mut self, node: Node) {
        if !self.syntax.dialect.is_native() || !is_field(node, &["declarator"]) {
            return;
        }
        let (text, is_cpp) = (self.syntax.of(node), self.syntax.dialect == Dialect::Cpp);
        let is_local = node.parent().is_some_and(|parent| parent_kind(parent) != "translation_unit");
        match (parent_kind(node), node.kind()) {
            ("declaration", "identifier") if is_local && self.scope.could_be_number(node, 0) => {
                self.replace(node, format!("{text} = 0"), Size::Tokens, 4);
            }
            ("declaration", "array_declarator") if is_local => {
                self.replace(node, format!("{text} = {{0}}"), Size::Tokens, 4);
            }
            ("parameter_declaration" | "declaration" | "for_range_loop", "reference_declarator") => {
                self.replace(node, text.trim_start_matches('&').to_owned(), Size::Token, 3);
            }
            ("parameter_declaration", "identifier") if is_cpp => self.replace(node, format!("&{text}"), Size::Token, 6),
            _ => {}
        }
    }
}
