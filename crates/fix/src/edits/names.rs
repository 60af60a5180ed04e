//! One name for another, and what copying code from red to blue or from `x` to `y` leaves undone.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::{Editor, Size};
use crate::syntax::{descendants, indexed, is_binary, is_call, is_name, is_subscript};

const MOST_RIVALS: usize = 16;
/// Nobody renames more in one slip.
const MOST_NAMES: usize = 16;
/// The two halves of a place are at most this many names apart.
const FARTHEST_PARTNER: usize = 6;
const AXES: [[&str; 2]; 4] = [["x", "y"], ["r", "c"], ["i", "j"], ["row", "col"]];
/// Words that pair off although they share no part.
const COUNTERPARTS: [[&str; 2]; 10] = [
    ["red", "blue"],
    ["row", "col"],
    ["first", "second"],
    ["height", "width"],
    ["up", "down"],
    ["left", "right"],
    ["n", "m"],
    ["i", "j"],
    ["x", "y"],
    ["r", "c"],
];

impl Editor<'_> {
    pub(super) fn change_names(&mut self, node: Node) {
        let name = self.syntax.of(node);
        let mut rivals: Vec<_> =
            self.scope.rivals(node).into_iter().map(|rival| (unlikeness(name, rival), rival)).collect();
        rivals.sort_unstable();
        for (oddness, rival) in rivals.into_iter().take(MOST_RIVALS) {
            self.replace(node, rival, Size::Token, oddness);
        }
        let is_list =
            ["expression_list", "pattern_list", "tuple", "list", "array", "initializer_list"].contains(&node.kind());
        let is_whole = is_subscript(node) && indexed(node).is_none();
        if is_whole || is_list || is_call(node) || is_binary(node) || node.kind().contains("assignment") {
            for (twin, _) in self.twins(node).into_iter().filter(|&(_, changes)| changes > 1) {
                self.replace(node, twin, Size::Tokens, 4);
            }
        }
    }

    /// Another place for a place: `nrx` and the `nry` that follows it, both changed alike.
    pub(super) fn change_pairs(&mut self) {
        let syntax = self.syntax;
        let names: Vec<_> = descendants(syntax.root()).filter(|&node| is_name(node)).collect();
        for (index, &first) in names.iter().enumerate() {
            let one = syntax.of(first);
            let is_partner = |later: &&Node| are_axes(difference(one, syntax.of(**later)));
            let Some(&second) = names[index + 1..].iter().take(FARTHEST_PARTNER).find(is_partner) else { continue };
            let (other, between) = (syntax.of(second), &syntax.text[first.end_byte()..second.start_byte()]);
            let others_rivals = self.scope.rivals(second);
            for rival in self.scope.rivals(first).into_iter().filter(|&rival| rival != other) {
                let is_alike = |partner: &&&str| difference(rival, partner) == difference(one, other);
                if let Some(partner) = others_rivals.iter().find(is_alike) {
                    let oddness = if unlikeness(one, rival) <= 2 { 3 } else { 5 };
                    self.add(
                        first.start_byte()..second.end_byte(),
                        [rival, between, partner].concat(),
                        Size::Tokens,
                        oddness,
                    );
                }
            }
        }
    }

    /// The node with one change made in every name that can take it, as `bx == by` is to `rx == ry`. Each comes with
    /// the number of names changed.
    pub(super) fn twins(&self, node: Node) -> Vec<(String, usize)> {
        let names: Vec<_> = descendants(node).filter(|&node| is_name(node)).take(MOST_NAMES + 1).collect();
        if names.len() > MOST_NAMES {
            return Vec::new();
        }
        let names: Vec<_> =
            names.into_iter().map(|name| (name, self.syntax.of(name), self.scope.rivals(name))).collect();
        let changes: BTreeSet<_> = names
            .iter()
            .flat_map(|(_, name, rivals)| {
                rivals.iter().filter(|rival| unlikeness(name, rival) <= 2).map(|rival| difference(name, rival))
            })
            .collect();
        let twin = |change| {
            self.renamed(node, |name| {
                let (_, text, rivals) = names.iter().find(|(other, ..)| *other == name)?;
                rivals.iter().copied().find(|rival| difference(text, rival) == change)
            })
        };
        changes.into_iter().map(twin).collect()
    }

    /// The node's text with other names, and how many those are.
    pub(super) fn renamed<'n>(&self, node: Node, other: impl Fn(Node) -> Option<&'n str>) -> (String, usize) {
        let (mut text, mut done, mut count) = (String::new(), node.start_byte(), 0);
        for (name, other) in
            descendants(node).filter(|&node| is_name(node)).filter_map(|name| Some((name, other(name)?)))
        {
            text.extend([&self.syntax.text[done..name.start_byte()], other]);
            (done, count) = (name.end_byte(), count + 1);
        }
        (text + &self.syntax.text[done..node.end_byte()], count)
    }
}

/// What is left of two names without the start and the end that they share: `r` and `b` of `nrx` and `nbx`.
pub(super) fn difference<'a>(mut one: &'a str, mut other: &'a str) -> (&'a str, &'a str) {
    while let Some(first) = one.chars().next().filter(|&first| other.starts_with(first)) {
        (one, other) = (&one[first.len_utf8()..], &other[first.len_utf8()..]);
    }
    while let Some(last) = one.chars().next_back().filter(|&last| other.ends_with(last)) {
        (one, other) = (&one[..one.len() - last.len_utf8()], &other[..other.len() - last.len_utf8()]);
    }
    (one, other)
}

fn are_axes((one, other): (&str, &str)) -> bool {
    let (one, other) = (one.to_lowercase(), other.to_lowercase());
    AXES.contains(&[&one, &other]) || AXES.contains(&[&other, &one])
}

/// The oddness of writing one name for the other.
fn unlikeness(one: &str, other: &str) -> u8 {
    let (from, to) = difference(one, other);
    let is_pair = |[first, second]: [&str; 2]| from.eq_ignore_ascii_case(first) && to.eq_ignore_ascii_case(second);
    let (longer, shares_a_part) = (from.len().max(to.len()), from.len() < one.len());
    match () {
        () if COUNTERPARTS.into_iter().any(|[first, second]| is_pair([first, second]) || is_pair([second, first])) => 1,
        () if shares_a_part && longer == 1 => 1,
        () if longer == 1 || (shares_a_part && (from.is_empty() || to.is_empty())) => 2,
        () if shares_a_part => 4,
        () => 5,
    }
}
