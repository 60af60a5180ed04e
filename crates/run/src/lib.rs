//! Builds other people's programs as the judge does, and runs them confined. It knows no problem. A part of carom.
//!
//! A [`Toolbox`] makes a [`Subject`] of a [`Source`] or of a command, and a [`Driver`] makes the runs of it that a
//! [`Machine`](carom_job::Machine) asks for.

mod build;
mod cache;
mod confine;
mod driver;
mod error;
mod languages;
mod memory;
mod process;
mod server;
mod source;
mod station;
mod streams;
mod subject;
mod tool;
mod toolbox;
mod usage;
mod watch;
mod workspace;

pub use self::confine::can_confine;
pub use self::driver::{Activity, Clock, Driver};
pub use self::error::Error;
pub use self::source::Source;
pub use self::subject::Subject;
pub use self::toolbox::{Settings, Toolbox};

/// The sentences of its errors.
pub static MESSAGES: carom_prose::Messages = carom_prose::messages!([], "run");
