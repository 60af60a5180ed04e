//! Other people's programs: compiling them, and running them within limits.

mod languages;
mod process;

pub(crate) use languages::compile;
pub(crate) use process::{Ending, Program, Run};
