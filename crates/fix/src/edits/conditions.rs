//! A test that lacks a part, or asks the wrong question.

use tree_sitter::Node;

use super::{Editor, Size};
use crate::syntax::{ancestors, descendants, is_block, is_field, parts};

impl Editor<'_> {
    /// A forgotten second half: the same test of the other marble or the other axis, or for another cell.
    pub(super) fn add_condition(&mut self, comparison: Node) {
        let (syntax, text) = (self.syntax, self.syntax.of(comparison));
        let mut others: Vec<_> = self.twins(comparison).into_iter().map(|(twin, _)| twin).collect();
        others.extend([["[0]", "[1]"], ["[1]", "[0]"]].map(|[from, to]| text.replace(from, to)));
        others.retain(|other| other != text);
        for operand in parts(comparison) {
            let (before, after) = (&syntax.text[comparison.start_byte()..operand.start_byte()], operand.end_byte());
            let after = &syntax.text[after..comparison.end_byte()];
            others
                .extend(self.other_letters(operand).into_iter().map(|(letter, _)| format!("{before}{letter}{after}")));
        }
        let [and, or] = self.connectives();
        let is_in_conjunction = comparison.parent().is_some_and(|parent| syntax.operator(parent) == and);
        let (open, close) = if is_in_conjunction { ("(", ")") } else { ("", "") };
        for other in others {
            self.replace(comparison, format!("{text} {and} {other}"), Size::Tokens, 5);
            self.replace(comparison, format!("{open}{text} {or} {other}{close}"), Size::Tokens, 5);
            if let Some((left, right)) = other.split_once("==") {
                self.replace(comparison, format!("{text} {and} {left}!={right}"), Size::Tokens, 5);
            }
        }
    }

    /// A test of one marble's cell, with no test of the other's before it: `if blue is in the hole: continue`.
    pub(super) fn add_guard(&mut self, branch: Node) {
        let syntax = self.syntax;
        let is_guardable =
            branch.kind() == "if_statement" && branch.parent().is_some_and(is_block) && !syntax.is_loop_macro(branch);
        let Some(condition) = branch.child_by_field_name("condition").filter(|_| is_guardable) else { return };
        let is_of_cell = |node: &Node| {
            syntax.operator(*node).starts_with("==")
                && parts(*node).iter().any(|&side| !self.other_letters(side).is_empty())
        };
        let jump = if self.is_in_loop(branch) { "continue" } else { "return" };
        for (twin, _) in descendants(condition).filter(is_of_cell).flat_map(|test| self.twins(test)).collect::<Vec<_>>()
        {
            let guard = if syntax.is_python() { format!("if {twin}: {jump}") } else { format!("if ({twin}) {jump};") };
            self.replace(branch, [&guard, &syntax.separator(branch), syntax.of(branch)].concat(), Size::Statement, 4);
        }
    }

    /// `cell != '#'` for `cell == '.'`, and so on: they agree on most cells.
    pub(super) fn ask_the_opposite(&mut self, comparison: Node) {
        let (syntax, operator) = (self.syntax, self.syntax.operator(comparison));
        let [left, right] = parts(comparison)[..] else { return };
        let opposite = [if operator.starts_with('=') { "!" } else { "=" }, &operator[1..]].concat();
        let head =
            syntax.of(left).to_owned() + &syntax.text[left.end_byte()..right.start_byte()].replace(operator, &opposite);
        for (letter, _) in self.other_letters(right) {
            self.replace(comparison, head.clone() + &letter, Size::Tokens, 4);
        }
    }

    /// A test that forgets what a flag knows, such as that red has sunk.
    pub(super) fn consult_flags(&mut self, node: Node) {
        let (syntax, [and, or]) = (self.syntax, self.connectives());
        let is_bracket = |node: &Node| ["condition_clause", "parenthesized_expression"].contains(&node.kind());
        let is_link = |node: &Node| is_bracket(node) || [and, or].contains(&syntax.operator(*node));
        let links = || ancestors(node).skip(1).take_while(is_link);
        let is_whole = links().all(|link| is_bracket(&link));
        if !node.is_named() || is_bracket(&node) || !is_field(links().last().unwrap_or(node), &["condition"]) {
            return;
        }
        let (text, not) = (syntax.of(node), if syntax.is_python() { "not " } else { "!" });
        for flag in self.scope.flags(node).into_iter().filter(|flag| !text.contains(flag)) {
            if is_whole {
                let text = if syntax.operator(node) == or { &format!("({text})") } else { text };
                self.replace(node, format!("{text} {and} {not}{flag}"), Size::Tokens, 6);
            }
            if is_whole || (!is_link(&node) && links().any(|link| syntax.operator(link) == and)) {
                let either = format!("{text} {or} {flag}");
                let is_loose = node.parent().is_none_or(|parent| syntax.operator(parent) != and);
                self.replace(node, if is_loose { either } else { format!("({either})") }, Size::Tokens, 6);
            }
        }
    }

    fn connectives(&self) -> [&'static str; 2] {
        if self.syntax.is_python() { ["and", "or"] } else { ["&&", "||"] }
    }
}
