//! Explanations as text, JSON and pictures.

pub mod diagram;
pub(crate) mod json;
pub mod lesson;
mod lighting;
#[cfg(feature = "draw")]
mod picture;
pub mod replay;
pub mod sentences;
pub mod text;

#[cfg(feature = "draw")]
pub use self::picture::{Frame, Picture, TooLarge};
