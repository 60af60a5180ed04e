//! The findings of a hunt, for a person or as JSON.

mod advice;
mod brief;
mod cause;
mod json;
mod layout;

pub use self::brief::first_sentence;
pub use self::layout::quote_line;
