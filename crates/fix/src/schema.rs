//! Many edits of a C or C++ source in one program, so that the compiler runs once.
//!
//! An edit is widened to the nearest condition, value or statement, and that becomes a choice at run time. In effect:
//!
//! ```text
//! if (depth > 10)    ──>    if (carom_edit == 7 ? depth >= 10 : depth > 10)
//! ```
//!
//! A slip here can hide a fix but never invent one, since a fix is judged again as a source of its own.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::ops::Range;

use tree_sitter::Node;

use crate::dialect::Dialect;
use crate::edits::Edit;
use crate::syntax::{
    Syntax, ancestors, is_block, is_declaration, is_field, is_function, is_statement, parent_kind, statements,
};
use carom_job::EDIT_VARIABLE;

/// Each choice is given this file name and its number, so that the compiler's errors name it.
const TAG: &str = "carom-edit-";
/// An edit that would repeat more of the source is compiled by itself.
const LONGEST_COPY: usize = 6000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Statement,
    Condition,
    /// The step of a `for` loop, or its start.
    Effect,
    Value,
}

/// What a part of the source becomes under an edit.
pub(crate) struct Choice {
    range: Range<usize>,
    role: Role,
    text: String,
}

/// `None` if the edit has to be known when compiling, as an array's size has.
pub(crate) fn choices(syntax: &Syntax, edit: &Edit) -> Option<Vec<Choice>> {
    let smallest = syntax.root().descendant_for_byte_range(edit.range.start, edit.range.end)?;
    let whole = |node: Node, role| {
        let text = edit.applied(syntax.text, node.byte_range());
        (text.len() <= LONGEST_COPY).then(|| vec![Choice { range: node.byte_range(), role, text }])
    };
    for node in ancestors(smallest) {
        let parent = parent_kind(node);
        let is_in_head = is_field(node, &["condition"]) || (parent == "condition_clause" && is_field(node, &["value"]));
        let head =
            ancestors(node).skip(1).find(|node| node.kind() != "condition_clause").map_or("", |node| node.kind());
        let is_macro =
            ancestors(node).skip(1).find(|&node| is_statement(node)).is_some_and(|owner| syntax.is_loop_macro(owner));
        if is_field(node, &["size"]) || parent == "template_argument_list" || is_function(node) {
            return None;
        } else if is_in_head
            && !is_macro
            && node.kind() != "condition_clause"
            && ["if", "while", "for"].contains(&head.trim_end_matches("_statement"))
        {
            return whole(node, Role::Condition);
        } else if parent == "for_statement" && is_field(node, &["update", "initializer"]) && !is_declaration(node) {
            return whole(node, Role::Effect);
        } else if let Some(declaration) = initialised(node) {
            return is_set_at_run_time(syntax, declaration, node).then(|| whole(node, Role::Value))?;
        } else if let Some(row) = spanned(node, &edit.range).filter(|_| node == smallest) {
            // The first of the statements does the work of all.
            let mut text = edit.applied(syntax.text, row[0].start_byte()..row[row.len() - 1].end_byte());
            let choice = |node: &Node| Choice {
                range: node.byte_range(),
                role: Role::Statement,
                text: std::mem::take(&mut text),
            };
            return Some(row.iter().map(choice).collect());
        } else if is_statement(node)
            && !is_declaration(node)
            && if is_block(node) { parent != "switch_statement" } else { !node.has_error() }
        {
            return whole(node, Role::Statement);
        }
    }
    None
}

/// The declaration, if the node is its starting value or one of a list of them.
fn initialised(node: Node<'_>) -> Option<Node<'_>> {
    let is_list = |node: &Node| ["initializer_list", "argument_list"].contains(&node.kind());
    let value = ancestors(node).skip(1).take_while(is_list).last().unwrap_or(node);
    let is_value = parent_kind(value) == "init_declarator" && is_field(value, &["value"]);
    let is_plain =
        node.is_named() && !is_list(&node) && !["lambda_expression", "string_literal"].contains(&node.kind());
    value.parent()?.parent().filter(|_| is_value && is_plain)
}

fn is_set_at_run_time(syntax: &Syntax, declaration: Node, value: Node) -> bool {
    let has = |word| syntax.of(declaration).split_whitespace().any(|written| written == word);
    let is_local = ancestors(declaration).any(is_function) && !has("static");
    let is_constant =
        has("const") && parent_kind(value) == "init_declarator" && (!is_local || value.child_count() == 0);
    !has("constexpr") && !is_constant && (is_local || syntax.dialect == Dialect::Cpp)
}

/// The statements of a block that a range reaches into, if there are several and none declares anything.
fn spanned<'t>(block: Node<'t>, range: &Range<usize>) -> Option<Vec<Node<'t>>> {
    let mut row = statements(block);
    row.retain(|node| node.start_byte() < range.end && range.start < node.end_byte());
    let is_covered = row.len() > 1 && row[0].start_byte() <= range.start && range.end <= row[row.len() - 1].end_byte();
    (is_covered && row.iter().all(|&node| !is_declaration(node) && !node.has_error())).then_some(row)
}

/// The source with all these choices, each under the number of its edit.
pub(crate) fn weave<'a>(source: &str, edits: impl Iterator<Item = (usize, &'a [Choice])>) -> String {
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for (number, choices) in edits {
        for Choice { range, role, text } in choices {
            places.entry((range.start, Reverse(range.end), *role)).or_default().push((number, text));
        }
    }
    let pairs =
        places.values().enumerate().flat_map(|(place, options)| options.iter().map(move |(edit, _)| (edit, place)));
    let pairs = pairs.fold(String::new(), |pairs, (edit, place)| pairs + &format!("{{{edit}, {place}}}, "));
    // `carom_at` marks the places of the chosen edit, so that every other place costs one test.
    let mut woven = format!(
        "#include <stdlib.h>\nstatic int carom_edit, carom_at[{} + 1], carom_pairs[][2] = {{{pairs}{{-1, 0}}}};\n\
         __attribute__((constructor(101))) static void carom_choose(void) {{\n\
         carom_edit = atoi(getenv(\"{EDIT_VARIABLE}\"));\n\
         for (int i = 0; carom_pairs[i][0] >= 0; i++) carom_at[carom_pairs[i][1]] |= carom_pairs[i][0] == carom_edit;\n}}\n",
        places.len()
    );
    let (mut done, mut unclosed) = (0, Vec::<(usize, &str)>::new());
    let mut copy_until = |woven: &mut String, unclosed: &mut Vec<(usize, &str)>, until: usize| {
        while let Some((end, closing)) = unclosed.pop_if(|(end, _)| *end <= until) {
            woven.extend([&source[done..end], closing]);
            done = end;
        }
        *woven += &source[done..until];
        done = until;
    };
    for (place, ((start, Reverse(end), role), options)) in places.into_iter().enumerate() {
        copy_until(&mut woven, &mut unclosed, start);
        let cast = match role {
            Role::Condition => "!!",
            Role::Effect => "(void)",
            Role::Value | Role::Statement => "",
        };
        let (is_statement, original) = (role == Role::Statement, &source[start..end]);
        let (opening, middle, closing) = if is_statement {
            (format!("{{ if (carom_at[{place}]) {{"), "} else {".to_owned(), "}}")
        } else {
            (format!("(carom_at[{place}] ? ("), format!(") : {cast}("), "))")
        };
        woven += &opening;
        for (index, (number, text)) in options.iter().enumerate() {
            // A value of another type is then an error of this option alone.
            let text = if role == Role::Value { &format!("0 ? ({original}) : ({text})") } else { *text };
            let option = match () {
                () if is_statement => format!("if (carom_edit == {number}) {{ {text}\n}}"),
                () if index + 1 < options.len() => format!("carom_edit == {number} ? {cast}({text}\n) :"),
                () => format!("{cast}({text}\n)"),
            };
            _ = write!(woven, "\n#line 1 \"{TAG}{number}\"\n{option}");
        }
        woven += "\n#line 1 \"source\"\n";
        woven += &middle;
        unclosed.push((end, closing));
    }
    copy_until(&mut woven, &mut unclosed, source.len());
    woven
}

/// The numbers of the edits that the compiler complains of.
pub(crate) fn blamed(messages: &str) -> BTreeSet<usize> {
    let is_complaint = |line: &&str| {
        ["error", "required from", "in expansion", "requested here", "expanded from"]
            .iter()
            .any(|sign| line.contains(sign))
    };
    messages
        .lines()
        .filter(is_complaint)
        .filter_map(|line| line.strip_prefix(TAG)?.split(':').next()?.parse().ok())
        .collect()
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use super::super::edits;
    use super::*;

    /// `note` prints, and ends the program if an edit has made it loop.
    const SOURCE: &str = "void pick(int a, int b) { if (a < b) return; else if (a == b) note(7); note(b); }
        int main(void) {
            int x = 3, y = x + 2, steps[] = {1, -x};
            for (int i = 0; note(i) && i < 4; i++, y--) {
                switch (i) { case 1: x += y; break; default: note(x - y); }
                if (x > 5) continue; // A comment.
                note(*steps); note(y);
            }
            pick(x, y);
        }";
    const NOTE: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n\
        __attribute__((constructor)) static void soon(void) { alarm(2); }\n\
        static int note(int n) { static int left = 50; printf(\"%d \", n); if (!--left) exit(0); return 1; }\n";

    #[test]
    #[ignore = "needs gcc; .ci/run includes it"]
    fn a_schema_under_an_edit_does_what_the_edited_source_does() {
        let folder = tempfile::tempdir().unwrap();
        let build = |name: &str, source: &str| {
            std::fs::write(folder.path().join("a.c"), [NOTE, source].concat()).unwrap();
            let flags = ["-ftrivial-auto-var-init=zero", "a.c", "-o", name];
            let built = Command::new("gcc").args(flags).current_dir(&folder).output().unwrap();
            if built.status.success() { Ok(()) } else { Err(String::from_utf8(built.stderr).unwrap()) }
        };
        let run = |name: &str, edit: usize| {
            Command::new(folder.path().join(name)).env(EDIT_VARIABLE, edit.to_string()).output().unwrap()
        };
        let syntax = Syntax::parse(SOURCE, Dialect::C);
        let edits = edits::list(&syntax, carom_hunt::Vocabulary::default());
        let mut kept: Vec<_> =
            edits.iter().enumerate().filter_map(|(number, edit)| Some((number, choices(&syntax, edit)?))).collect();
        while let Err(messages) =
            build("woven", &weave(SOURCE, kept.iter().map(|(number, choices)| (*number, &choices[..]))))
        {
            let (blamed, count) = (blamed(&messages), kept.len());
            kept.retain(|(number, _)| !blamed.contains(number));
            assert!(kept.len() < count, "{messages}");
        }
        assert!(kept.len() > edits.len() * 9 / 10);
        let mut outputs = BTreeSet::new();
        for (number, _) in kept.iter().step_by(5) {
            let source = edits[*number].source(SOURCE);
            if build("alone", &source).is_ok() {
                assert_eq!(run("woven", *number), run("alone", 0), "{source}");
                outputs.insert(run("alone", 0).stdout);
            }
        }
        assert!(outputs.len() > 20);
    }
}
