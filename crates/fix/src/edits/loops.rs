//! A loop that runs the wrong way, and a search that lacks its limit.

use std::ops::Range;

use tree_sitter::Node;

use super::{Editor, Size};
use crate::syntax::{ancestors, descendants, is_block, is_callee, is_loop, is_statement, is_subscript, parts};

impl Editor<'_> {
    /// Code for one direction is copied for the opposite one, and still scans the board from the same side.
    pub(super) fn reverse_loop(&mut self, node: Node) {
        if node.kind() != "for_statement" {
            return;
        }
        if let Some(range) = node.child_by_field_name("right").filter(|_| self.syntax.is_python()) {
            let text = self.syntax.of(range);
            if text.starts_with("range(") {
                self.replace(range, format!("reversed({text})"), Size::Tokens, 5);
            }
        } else if let Some((range, head)) = self.reversed_head(node) {
            self.add(range, head, Size::Tokens, 5);
        }
    }

    /// From the counter's first value to the end of its step.
    fn reversed_head(&self, head: Node) -> Option<(Range<usize>, String)> {
        let syntax = self.syntax;
        let field = |names: [&str; 2]| names.into_iter().find_map(|name| head.child_by_field_name(name));
        let (start, step) = (field(["initializer", "init"])?, field(["update", "increment"])?);
        let condition = head.child_by_field_name("condition")?;
        let [counter, bound] = parts(condition)[..] else { return None };
        let (counter, bound) = (syntax.of(counter), syntax.of(bound));
        let (declared, first) = syntax.of(start).split_once('=')?;
        let first = first.trim().trim_end_matches(';');
        let (last, comparison, change) = match syntax.operator(condition) {
            "<" => (format!("{bound} - 1"), ">=", "--"),
            "<=" => (bound.to_owned(), ">=", "--"),
            ">" => (format!("{bound} + 1"), "<=", "++"),
            ">=" => (bound.to_owned(), "<=", "++"),
            _ => return None,
        };
        let text = format!("{declared}= {last}; {counter} {comparison} {first}; {counter}{change}");
        Some((start.start_byte()..step.end_byte(), text))
    }

    /// A win that is tested before the limit counts one tilt too late. The count is among the names in its branch.
    pub(super) fn limit_win(&mut self, branch: Node) {
        let syntax = self.syntax;
        let (Some(limit), "if_statement" | "elif_clause") = (self.vocabulary.limit, branch.kind()) else { return };
        let Some((condition, body)) =
            branch.child_by_field_name("condition").zip(branch.child_by_field_name("consequence"))
        else {
            return;
        };
        if !descendants(body).any(|node| ["return_statement", "break_statement"].contains(&node.kind())) {
            return;
        }
        let condition = if syntax.is_python() { Some(condition) } else { parts(condition).pop() };
        let (and, or) = if syntax.is_python() { ("and", "or") } else { ("&&", "||") };
        let Some(condition) = condition.filter(|&condition| syntax.operator(condition) != or) else { return };
        for count in descendants(body).filter(|&node| node.kind() == "identifier" && !is_callee(node)).take(3) {
            for test in ["<=", "<"] {
                self.replace(
                    condition,
                    format!("{} {and} {} {test} {limit}", syntax.of(condition), syntax.of(count)),
                    Size::Tokens,
                    3,
                );
            }
        }
    }

    /// Whatever gets `+ 1` may count the tilts. It is compared with the limit there, or before the nearest loop.
    pub(super) fn add_limit(&mut self, sum: Node) {
        let syntax = self.syntax;
        let (Some(limit), "+", &[count, one]) = (self.vocabulary.limit, syntax.operator(sum), &parts(sum)[..]) else {
            return;
        };
        let is_index = ancestors(sum).take(3).any(is_subscript);
        if syntax.of(one) != "1" || is_index {
            return;
        }
        let is_in_block = |node: &Node| is_statement(*node) && node.parent().is_some_and(is_block);
        let loops = ancestors(sum).filter(|&node| is_loop(node) || syntax.is_loop_macro(node));
        for place in loops.take(1).chain(ancestors(sum).find(is_in_block)).filter(is_in_block) {
            let jump = if self.is_in_loop(place.parent().unwrap_or(place)) { "continue" } else { "return" };
            let test = format!("{} >= {limit}", syntax.of(count));
            let guard = if syntax.is_python() { format!("if {test}: {jump}") } else { format!("if ({test}) {jump};") };
            self.replace(place, [&guard, &syntax.separator(place), syntax.of(place)].concat(), Size::Statement, 4);
        }
    }
}
