//! Another operator, constant or library function.

use tree_sitter::Node;

use super::{Editor, Size};
use crate::Dialect;
use crate::syntax::{ancestors, is_binary, is_callee, is_field, parent_kind};
use carom_hunt::Vocabulary;

/// An operator, and the others that may have been meant, each with its oddness.
const OPERATORS: [(&str, &[(&str, u8)]); 28] = [
    ("<", &[("<=", 1), (">", 1), (">=", 3), ("==", 4), ("!=", 4)]),
    ("<=", &[("<", 1), (">=", 1), (">", 3), ("==", 4)]),
    (">", &[(">=", 1), ("<", 1), ("<=", 3), ("==", 4), ("!=", 4)]),
    (">=", &[(">", 1), ("<=", 1), ("<", 3), ("==", 4)]),
    ("==", &[("!=", 2), (">=", 4), (">", 3), ("<=", 5), ("<", 5)]),
    ("!=", &[("==", 2), ("<", 5), (">", 5)]),
    ("===", &[("!==", 2), ("==", 3), (">=", 4), (">", 3), ("<=", 5), ("<", 5)]),
    ("!==", &[("===", 2), ("!=", 3), ("<", 5), (">", 5)]),
    ("&&", &[("||", 1)]),
    ("||", &[("&&", 1)]),
    ("and", &[("or", 1)]),
    ("or", &[("and", 1)]),
    ("in", &[("not in", 3)]),
    ("not in", &[("in", 3)]),
    ("+", &[("-", 1), ("*", 6)]),
    ("-", &[("+", 1)]),
    ("*", &[("+", 5)]),
    ("/", &[("%", 3)]),
    ("//", &[("%", 3)]),
    ("%", &[("/", 3)]),
    ("&", &[("|", 3), ("&&", 3)]),
    ("|", &[("&", 3), ("^", 4)]),
    ("^", &[("|", 4), ("&", 4)]),
    ("++", &[("--", 1)]),
    ("--", &[("++", 1)]),
    ("+=", &[("-=", 1), ("=", 3)]),
    ("-=", &[("+=", 1), ("=", 4)]),
    ("=", &[("+=", 4), ("-=", 5)]),
];

/// Constants and library functions of which either may be written for the other.
fn confused(dialect: Dialect) -> &'static [[&'static str; 2]] {
    match dialect {
        Dialect::C | Dialect::Cpp => &[
            ["true", "false"],
            ["min", "max"],
            ["front", "back"],
            ["push_back", "push_front"],
            ["pop_back", "pop_front"],
        ],
        Dialect::Python => {
            &[["True", "False"], ["min", "max"], ["pop", "popleft"], ["append", "appendleft"], ["copy", "deepcopy"]]
        }
        Dialect::Java => &[
            ["true", "false"],
            ["min", "max"],
            ["push", "add"],
            ["poll", "pollLast"],
            ["pollFirst", "pollLast"],
            ["addFirst", "addLast"],
            ["peek", "poll"],
        ],
        Dialect::JavaScript => &[["true", "false"], ["min", "max"], ["pop", "shift"], ["push", "unshift"]],
    }
}

impl Editor<'_> {
    pub(super) fn change_token(&mut self, node: Node) {
        let (text, parent) = (self.syntax.of(node).trim_end(), parent_kind(node));
        let has_operator = parent.contains("assignment") || parent == "update_expression";
        if !node.is_named() && (has_operator || node.parent().is_some_and(is_binary)) {
            self.change_operator(node);
        } else if ["true", "false"].contains(&node.kind()) && !is_loop_condition(node) || is_callee(node) {
            for [one, other] in
                confused(self.syntax.dialect).iter().flat_map(|&[one, other]| [[one, other], [other, one]])
            {
                if one == text {
                    self.replace(node, other, Size::Token, 2);
                }
            }
        } else if node.is_named() && node.parent().is_some_and(|parent| self.syntax.of(parent).parse::<i64>().is_err())
        {
            match text.parse() {
                Ok(number) if !parent.contains("string") && !parent.contains("char") => {
                    self.change_number(node, number);
                }
                _ => self.change_letter(node),
            }
        }
    }

    fn change_operator(&mut self, node: Node) {
        let text = self.syntax.of(node);
        let is_whole_statement = node.parent().is_some_and(|parent| parent_kind(parent) == "expression_statement");
        let others: &[_] = match text {
            "==" | "===" if is_whole_statement => &[("=", 1)],
            "=" if ancestors(node).any(|node| is_field(node, &["condition"])) => &[("==", 1)],
            "/" if self.syntax.is_python() => &[("//", 1)],
            "%" if self.syntax.is_python() => &[("//", 3)],
            _ => OPERATORS.iter().find(|(operator, _)| *operator == text).map_or(&[], |(_, others)| others),
        };
        // One `||` in a row of `&&` mostly just switches a test off.
        let mut chain =
            node.parent().into_iter().flat_map(|binary| binary.parent().into_iter().chain(binary.named_child(0)));
        let is_in_row =
            ["&&", "||", "and", "or"].contains(&text) && chain.any(|next| self.syntax.operator(next) == text);
        // Cells have no order, so `< '#'` could only be an obscure way to switch a test off.
        let is_of_cell = node.next_named_sibling().is_some_and(|right| self.syntax.of(right).starts_with(['\'', '"']));
        for &(other, oddness) in others.iter().filter(|(other, _)| !(is_of_cell && other.starts_with(['<', '>']))) {
            self.replace(node, other, Size::Token, if is_in_row { 4 } else { oddness });
        }
    }

    fn change_number(&mut self, node: Node, number: i32) {
        let number = i64::from(number);
        let range = node.start_byte()..node.start_byte() + self.syntax.of(node).trim_end().len();
        let is_limit = (5..=20).contains(&number);
        let others = if is_field(node, &["size"]) {
            vec![(number + 1, 4), (number * 2, 6), (number * 10, 6), (number * 100, 7)]
        } else {
            let mut others = vec![(number + 1, 1), (number - 1, 1), (-number, 2), (0, 3), (1, 3), (-1, 4)];
            others.extend([(number + 2, 5), (number - 2, 5)]);
            others.extend([(10, 2), (11, 2), (100, 4)].into_iter().filter(|_| is_limit));
            others.extend((number >= 10).then_some((number * 100, 4)));
            others
        };
        let is_after_sign = self.syntax.text[..range.start].trim_end().ends_with(['+', '-']);
        for (other, oddness) in others.into_iter().filter(|&(other, _)| other >= 0 || !is_after_sign) {
            self.add(range.clone(), other.to_string(), Size::Token, oddness);
        }
    }

    fn change_letter(&mut self, node: Node) {
        for (other, oddness) in self.other_letters(node) {
            self.replace(node, other, Size::Token, oddness);
        }
    }

    /// For a quoted cell, tilt or answer, the others of its kind, quoted alike.
    pub(super) fn other_letters(&self, node: Node) -> Vec<(String, u8)> {
        let text = self.syntax.of(node);
        let Some(quote) = ['\'', '"'].into_iter().find(|&quote| text.starts_with(quote) && node.is_named()) else {
            return Vec::new();
        };
        let Some(inside) = text[1..].strip_suffix(quote) else { return Vec::new() };
        let Vocabulary { symbols: cells, letters: tilts, .. } = self.vocabulary;
        let answers: &[&str] = if quote == '"' { &["-1", "0", "1"] } else { &[] };
        let is_lookalike = |cell: &str| cell.eq_ignore_ascii_case(inside) || (inside, cell) == ("0", "O");
        let kinds = [cells, tilts, answers].into_iter().filter(|kind| kind.contains(&inside)).flatten();
        let others =
            kinds.map(|&other| (other, 2)).chain(cells.iter().filter(|cell| is_lookalike(cell)).map(|&cell| (cell, 1)));
        let others = others.filter(|&(other, _)| other != inside);
        others.map(|(other, oddness)| (format!("{quote}{other}{quote}"), oddness)).collect()
    }
}

/// As in `while (true)`.
fn is_loop_condition(node: Node) -> bool {
    ancestors(node).take(2).any(|node| is_field(node, &["condition"]))
}
