//! Why a program cannot be built or run.

use std::io;

use carom_prose::{Phrase, phrase};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Nothing that a program does in a run is an error. That is an outcome.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// What is wrong.
    pub message: Phrase,
    /// What would mend it.
    pub remedy: Option<Box<Phrase>>,
    /// If the source does not compile: the compiler's own words, which are the same in each of carom's languages.
    pub complaints: Option<String>,
    /// What the system said.
    #[source]
    pub cause: Option<io::Error>,
}

impl Error {
    pub(crate) fn new(message: Phrase) -> Self {
        Self { message, remedy: None, complaints: None, cause: None }
    }

    pub(crate) fn remedy(self, remedy: Phrase) -> Self {
        Self { remedy: Some(Box::new(remedy)), ..self }
    }

    pub(crate) fn because(self, cause: io::Error) -> Self {
        Self { cause: Some(cause), ..self }
    }

    /// For work that nobody waits for any more.
    pub(crate) fn interrupted() -> Self {
        Self::new(phrase!("interrupted"))
    }
}

/// Every file that this crate writes is in the temporary folder.
impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::new(phrase!("no-temporary-folder")).because(cause)
    }
}
