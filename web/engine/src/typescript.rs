//! Writes `pkg/json.ts`: the TypeScript types of the JSON that the page sends and gets.
//!
//! It is a test so that `ts-rs` stays out of the WebAssembly. That crate's own export wants a file name on each type.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use carom_puzzles::draw::lesson::Script;
use ts_rs::{Config, TS, TypeVisitor};

use crate::{bindings, gallery, hunt, mirror, order, pack, reading, tilt};

/// Whatever these contain is declared too.
type Requests = (hunt::Request, hunt::Outcome, order::Order);
type Replies = (
    bindings::Limits,
    gallery::Exhibit,
    hunt::Next,
    mirror::Answer,
    pack::Contents,
    reading::Reading,
    Script,
    tilt::Answer,
);

struct Declarations(BTreeSet<String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        if T::output_path().is_some() {
            let declaration = T::decl(&Config::new().with_large_int("number"));
            self.0.insert(format!("{}export {declaration}\n", T::docs().unwrap_or_default()));
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

#[test]
fn write_the_types() {
    let mut declarations = Declarations(BTreeSet::new());
    declarations.visit::<(Requests, Replies)>();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("pkg");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("json.ts"), String::from_iter(declarations.0)).unwrap();
}
