//! Text for people, in English and Korean: messages, errors that can be worded later, and the layout of reports.
//!
//! Each crate keeps its sentences in `messages/LANGUAGE/*.ftl`, in [Fluent](https://projectfluent.org), and names them
//! in a static `MESSAGES` at its root.

mod block;
mod excerpt;
mod language;
mod page;
mod phrase;
mod words;

pub use self::block::Block;
pub use self::excerpt::{excerpt, printable};
pub use self::language::{Language, ParseLanguageError};
pub use self::page::Page;
pub use self::phrase::{Phrase, Worded};
pub use self::words::{Messages, Value, Words};

/// What every other crate's messages build on.
pub static MESSAGES: Messages = messages!([], "prose");
