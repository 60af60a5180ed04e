//! A forgotten statement, guessed from code that looks alike.
//!
//! These programs say most things twice or four times, for each marble and each direction. Where one copy has a
//! statement that another lacks, it is put there with that copy's names:
//!
//! ```text
//! if (moved_r > moved_b) { rx -= dx; ry -= dy; }
//! if (moved_b > moved_r) { bx -= dx; }              ──>   by -= dy;
//! ```

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::names::difference;
use super::{Editor, Size};
use crate::syntax::{bodies, descendants, is_block, is_declaration, is_name, is_statement, statements};

/// Nothing longer is forgotten by a slip, or recognised by its shape.
const MOST_TOKENS: usize = 60;
/// Of one shape, more places than this are not compared.
const MOST_ALIKE: usize = 24;

/// What a place in a block is next to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    After,
    Before,
    /// At the end of a body, whose owner's head is what it is known by.
    Within,
}

struct Place<'t> {
    /// The tokens by which it is known.
    landmark: Vec<Node<'t>>,
    body: Node<'t>,
    /// The statement that a new one would be put beside.
    beside: Node<'t>,
    /// The statements that stand there.
    holds: Vec<Node<'t>>,
}

impl<'a> Editor<'a> {
    pub(super) fn add_forgotten_statements(&mut self) {
        for ((side, _), places) in self.places() {
            let places = &places[..places.len().min(MOST_ALIKE)];
            for (model, place) in places.iter().flat_map(|model| places.iter().map(move |place| (model, place))) {
                let lacking: Vec<_> = model.holds.iter().filter(|&&held| self.is_lacking(held, model, place)).collect();
                for &statement in lacking {
                    for (text, oddness) in self.copies(statement, model, place) {
                        let text = text.replace(
                            &format!("\n{}", self.syntax.indent(statement)),
                            &format!("\n{}", self.syntax.indent(place.beside)),
                        );
                        let text = self.beside(place.body, place.beside, &text, side == Side::Before);
                        self.replace(place.beside, text, Size::Statement, oddness);
                    }
                }
            }
        }
    }

    /// Grouped by the shapes of their landmarks.
    fn places(&self) -> BTreeMap<(Side, Vec<&'a str>), Vec<Place<'a>>> {
        let mut places = BTreeMap::<_, Vec<_>>::new();
        let mut add =
            |side, place: Place<'a>| places.entry((side, self.shape(&place.landmark))).or_default().push(place);
        let root = self.syntax.root();
        let bodies = descendants(root)
            .filter(|&node| is_statement(node))
            .flat_map(|owner| bodies(owner).into_iter().map(move |body| (Some(owner), body)));
        let free = descendants(root).filter(|&node| is_block(node)).map(|block| (None, block));
        for (owner, body) in bodies.chain(free) {
            let row = statements(body);
            match (owner, row.last()) {
                (Some(owner), Some(&beside)) => {
                    add(Side::Within, Place { landmark: head(owner), body, beside, holds: row });
                }
                _ => {
                    for (index, &beside) in row.iter().enumerate() {
                        let [before, after] =
                            [index.wrapping_sub(1), index + 1].map(|at| row.get(at).copied().into_iter().collect());
                        add(Side::Before, Place { landmark: head(beside), body, beside, holds: before });
                        add(Side::After, Place { landmark: head(beside), body, beside, holds: after });
                    }
                }
            }
        }
        places
    }

    /// The tokens, with all names alike and without the signs and constants that differ between directions.
    fn shape(&self, tokens: &[Node]) -> Vec<&'a str> {
        let word = |&token: &Node| match self.syntax.of(token) {
            _ if token.is_named() => "name",
            "-" => "+",
            "--" => "++",
            "-=" => "+=",
            ">" | ">=" | "<=" => "<",
            text => text,
        };
        tokens.iter().map(word).collect()
    }

    /// Whether the block of `place` has fewer statements of this shape than the block of `model`.
    fn is_lacking(&self, statement: Node, model: &Place, place: &Place) -> bool {
        let shape = self.shape(&head(statement));
        let count = |body| statements(body).into_iter().filter(|&other| self.shape(&head(other)) == shape).count();
        let is_small = || !is_declaration(statement) && tokens(statement).nth(MOST_TOKENS).is_none();
        model.body != place.body && is_small() && count(place.body) < count(model.body)
    }

    /// The statement with the names of `place` for those of `model`; as it is; and with other changes of name.
    fn copies(&self, statement: Node, model: &Place, place: &Place) -> Vec<(String, u8)> {
        let syntax = self.syntax;
        let pairs = model.landmark.iter().zip(&place.landmark).filter(|&(&from, &to)| is_name(from) && is_name(to));
        let pairs: Vec<_> =
            pairs.map(|(&from, &to)| (syntax.of(from), syntax.of(to))).filter(|(from, to)| from != to).collect();
        let changes: BTreeSet<_> = pairs.iter().map(|&(from, to)| difference(from, to)).collect();
        let counterpart = |node: Node| {
            let name = syntax.of(node);
            let paired = pairs.iter().find(|(from, _)| *from == name).map(|&(_, to)| to);
            paired.or_else(|| self.scope.names().find(|other| changes.contains(&difference(name, other))))
        };
        let renamed = self.renamed(statement, counterpart).0;
        let twins = self.twins(statement).into_iter().filter(|_| !pairs.is_empty()).map(|(twin, _)| (twin, 6));
        let is_in_scope = |(text, _): &(String, u8)| {
            let mut words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            !words.any(|word| self.scope.is_hidden(word, place.beside))
        };
        [(renamed, 3), (syntax.of(statement).to_owned(), 5)].into_iter().chain(twins).filter(is_in_scope).collect()
    }
}

fn tokens(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    descendants(node).filter(|node| node.child_count() == 0 && !node.is_extra())
}

/// The tokens of a statement up to its first body.
fn head(statement: Node<'_>) -> Vec<Node<'_>> {
    let end = bodies(statement).iter().map(Node::start_byte).min().unwrap_or(usize::MAX);
    tokens(statement).take_while(|token| token.start_byte() < end).take(MOST_TOKENS).collect()
}
