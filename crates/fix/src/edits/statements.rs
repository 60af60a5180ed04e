//! Statements dropped, added, put in another order, or moved in and out of blocks.

use std::iter::successors;

use tree_sitter::Node;

use super::{Editor, Size};
use crate::syntax::{
    ancestors, bodies, is_block, is_declaration, is_field, is_function, is_loop, is_statement, parts, statements,
};

const JUMPS: [&str; 3] = ["break_statement", "continue_statement", "return_statement"];
/// How many neighbours a statement may be moved past.
const FARTHEST_MOVE: usize = 3;

impl Editor<'_> {
    pub(super) fn change_statement(&mut self, node: Node) {
        if is_block(node) {
            self.reorder(&statements(node));
        }
        self.change_branching(node);
        if !is_statement(node) || is_block(node) {
            return;
        }
        let (syntax, is_in_block) = (self.syntax, node.parent().is_some_and(is_block));
        if JUMPS.contains(&node.kind()) && self.is_in_loop(node) {
            let oddness = if node.kind() == "return_statement" { 2 } else { 1 };
            self.replace(node, syntax.statement("continue"), Size::Token, oddness);
            self.replace(node, syntax.statement("break"), Size::Token, oddness + 1);
        }
        if !is_declaration(node) {
            let nothing = match () {
                () if syntax.is_python() && !self.can_lose(node) => "pass",
                () if is_in_block => "",
                () => "{}",
            };
            self.replace(node, nothing, Size::Statement, 3);
        }
        if node.kind() == "expression_statement" && is_in_block {
            for (twin, changes) in self.twins(node) {
                let is_missing = changes > 1 && node.parent().is_some_and(|block| !syntax.of(block).contains(&twin));
                let both = [syntax.of(node), &syntax.separator(node), &twin].concat();
                self.replace(node, both, Size::Statement, if is_missing { 2 } else { 5 });
            }
        }
        for body in bodies(node) {
            self.end_with_jump(body);
            self.skip_instead(body);
            if is_in_block {
                self.move_out(node, body);
                self.move_in(node, body);
                self.unwrap(node, body);
            }
        }
    }

    pub(super) fn is_in_loop(&self, node: Node) -> bool {
        let can_be_left =
            |node: Node| is_loop(node) || self.syntax.is_loop_macro(node) || node.kind().starts_with("switch");
        ancestors(node).take_while(|&node| !is_function(node)).any(can_be_left)
    }

    /// Whether the Python statement has a line of its own and company in its block.
    fn can_lose(&self, statement: Node) -> bool {
        let is_alone_on_line = self.syntax.line_before(statement.start_byte()).trim().is_empty()
            && !self.syntax.text[statement.end_byte()..].trim_start().starts_with(';');
        is_alone_on_line && statement.parent().is_some_and(|block| parts(block).len() > 1)
    }

    fn reorder(&mut self, row: &[Node]) {
        let text = self.syntax.text;
        for (index, &first) in row.iter().enumerate() {
            let later = &row[index + 1..];
            for (skipped, &last) in later.iter().take(FARTHEST_MOVE).enumerate() {
                if is_declaration(first) && is_declaration(last) {
                    break;
                } else if skipped == 0 {
                    self.swap(first, last, Size::Statement, 3);
                    continue;
                }
                let (start, end, second, penultimate) =
                    (first.start_byte(), last.end_byte(), later[0], later[skipped - 1]);
                let separator = self.syntax.separator(last);
                let down = [&text[second.start_byte()..end], &separator, self.syntax.of(first)].concat();
                let up = [self.syntax.of(last), &separator, &text[start..penultimate.end_byte()]].concat();
                self.add(start..end, down, Size::Statement, 5);
                self.add(start..end, up, Size::Statement, 5);
            }
        }
    }

    /// `if` for `else if` or for `while`, the other way round, and a semicolon after a condition.
    fn change_branching(&mut self, node: Node) {
        let (syntax, start) = (self.syntax, node.start_byte());
        let is_open_if =
            |node: Node| node.kind() == "if_statement" && !syntax.is_loop_macro(node) && !has_final_else(node);
        match node.kind() {
            "elif_clause" => self.add(start..start + "elif".len(), "if", Size::Token, 3),
            "while_statement" => self.add(start..start + "while".len(), "if", Size::Token, 5),
            "else" if node.next_named_sibling().is_some_and(|next| next.kind() == "if_statement") => {
                let next = node.next_named_sibling().map_or(start, |next| next.start_byte());
                self.add(start..next, "", Size::Token, 3);
            }
            "if_statement" if node.parent().is_some_and(is_block) && !syntax.is_loop_macro(node) => {
                if node.child_by_field_name("alternative").is_none() {
                    self.add(start..start + "if".len(), "while", Size::Token, 5);
                }
                if let Some(before) = neighbour(node, -1).filter(|&before| is_open_if(before)) {
                    let joint = if syntax.is_python() { "elif" } else { "else if" };
                    let text = [&syntax.text[before.start_byte()..start], joint].concat();
                    self.add(before.start_byte()..start + "if".len(), text, Size::Token, 3);
                }
            }
            _ => {}
        }
        if let (Some(body), Some(next)) =
            (bodies(node).pop().filter(|&body| syntax.of(body) == ";"), neighbour(node, 1))
        {
            let text =
                [&syntax.text[start..body.start_byte()], &syntax.text[body.end_byte()..next.end_byte()]].concat();
            self.add(start..next.end_byte(), text, Size::Token, 1);
        }
    }

    fn end_with_jump(&mut self, body: Node) {
        let is_branch = !body.parent().is_some_and(|owner| is_loop(owner) || self.syntax.is_loop_macro(owner));
        let Some(&last) = statements(body).last().filter(|last| is_branch && !JUMPS.contains(&last.kind())) else {
            return;
        };
        let jumps = if self.is_in_loop(body) { &["break", "continue", "return"][..] } else { &["return"] };
        for jump in jumps {
            let text = self.beside(body, last, &self.syntax.statement(jump), false);
            self.replace(last, text, Size::Statement, if *jump == "return" { 5 } else { 4 });
        }
    }

    /// A branch that prints an answer and gives up, where only one direction has failed.
    fn skip_instead(&mut self, body: Node) {
        if let [first, last] = statements(body)[..]
            && JUMPS.contains(&last.kind())
            && self.is_in_loop(body)
        {
            self.add(first.start_byte()..last.end_byte(), self.syntax.statement("continue"), Size::Statement, 3);
        }
    }

    /// A statement of a body, with another after or before it.
    pub(super) fn beside(&self, body: Node, statement: Node, addition: &str, is_before: bool) -> String {
        let own = self.syntax.of(statement);
        let [first, second] = if is_before { [addition, own] } else { [own, addition] };
        if is_block(body) {
            [first, &self.syntax.separator(statement), second].concat()
        } else {
            format!("{{ {first} {second} }}")
        }
    }

    /// The first statement of a body goes before its owner, or the last one after it.
    fn move_out(&mut self, owner: Node, body: Node) {
        let (syntax, inside) = (self.syntax, statements(body));
        let (&[first, second, ..], &[.., penultimate, last]) = (&inside[..], &inside[..]) else { return };
        let (text, start, end, separator) =
            (syntax.text, owner.start_byte(), owner.end_byte(), syntax.separator(owner));
        let after =
            [&text[start..penultimate.end_byte()], &text[last.end_byte()..end], &separator, &self.aligned(last, owner)];
        self.replace(owner, after.concat(), Size::Statement, 3);
        let before = [
            &self.aligned(first, owner),
            &separator,
            &text[start..first.start_byte()],
            &text[second.start_byte()..end],
        ];
        self.replace(owner, before.concat(), Size::Statement, 4);
    }

    /// The statement after the owner goes to the end of a body, or those before it to the start.
    fn move_in(&mut self, owner: Node, body: Node) {
        let (syntax, text, inside) = (self.syntax, self.syntax.text, statements(body));
        let (Some(&first), Some(&last), start, end) =
            (inside.first(), inside.last(), owner.start_byte(), owner.end_byte())
        else {
            return;
        };
        if let Some(next) = neighbour(owner, 1).filter(|_| !JUMPS.contains(&last.kind())) {
            let extended = self.beside(body, last, &self.aligned(next, last), false);
            let moved = [&text[start..last.start_byte()], &extended, &text[last.end_byte()..end]].concat();
            self.add(start..next.end_byte(), moved, Size::Statement, 3);
        }
        let (mut moved, separator) = (text[first.start_byte()..end].to_owned(), syntax.separator(first));
        let farthest = if is_loop(owner) || syntax.is_loop_macro(owner) { FARTHEST_MOVE } else { 1 };
        let earlier = successors(neighbour(owner, -1), |&before| neighbour(before, -1));
        for before in earlier.take(farthest).filter(|_| is_block(body)) {
            moved = [&self.aligned(before, first), &separator, &*moved].concat();
            self.add(before.start_byte()..end, [&text[start..first.start_byte()], &moved].concat(), Size::Statement, 4);
        }
    }

    /// One branch of an `if` in place of the whole, for a condition that should not be there.
    fn unwrap(&mut self, owner: Node, body: Node) {
        let inside = statements(body);
        let is_branch = owner.kind() == "if_statement" && !self.syntax.is_loop_macro(owner);
        if is_branch && inside.last().is_some_and(|last| !JUMPS.contains(&last.kind())) {
            let aligned: Vec<_> = inside.iter().map(|&statement| self.aligned(statement, owner)).collect();
            self.replace(owner, aligned.join(&self.syntax.separator(owner)), Size::Statement, 4);
        }
    }

    /// A statement's text, with its later lines indented for a place beside another.
    fn aligned(&self, statement: Node, beside: Node) -> String {
        let [from, to] = [statement, beside].map(|node| format!("\n{}", self.syntax.indent(node)));
        self.syntax.of(statement).replace(&from, &to)
    }
}

/// The statement this many places on in the same block.
fn neighbour(statement: Node<'_>, offset: isize) -> Option<Node<'_>> {
    let row = parts(statement.parent().filter(|&parent| is_block(parent))?);
    let place = row.iter().position(|&other| other == statement)?.checked_add_signed(offset)?;
    row.get(place).copied().filter(|&other| is_statement(other))
}

fn has_final_else(statement: Node) -> bool {
    bodies(statement).into_iter().any(|body| !is_field(body, &["consequence"]))
}
