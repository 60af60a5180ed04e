//! Exit statuses, and errors and warnings as people see them.

use std::fmt::Display;
use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use carom::text::{self, ErrorKind, Place, Remedy};
use carom_prose::{Worded, printable};

use crate::language::{self, tr, worded};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Done = 0,
    Wrong = 1,
    BadInput = 2,
    OutOfBudget = 3,
}

/// An error with its own exit status, place or remedy. Any other error is bad input or usage.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Failure {
    exit: Exit,
    message: String,
    /// The input's name, and the place in it.
    origin: Option<Box<(String, Place)>>,
    remedy: Option<String>,
    /// The compiler's own words, if a source does not compile.
    pub(crate) complaints: Option<String>,
}

impl From<carom_run::Error> for Failure {
    fn from(carom_run::Error { message, remedy, complaints, cause }: carom_run::Error) -> Self {
        let language = language::current();
        let cause = cause.map(|cause| format!(": {}", of_system(&cause))).unwrap_or_default();
        let message = format!("{}{cause}\n{}", message.text(language), complaints.as_deref().unwrap_or_default());
        let remedy = remedy.map(|remedy| remedy.text(language));
        Self { remedy, complaints, ..Self::new(Exit::BadInput, message.trim_end()) }
    }
}

impl Failure {
    pub(crate) fn new(exit: Exit, message: impl Display) -> Self {
        Self { exit, message: message.to_string(), origin: None, remedy: None, complaints: None }
    }

    /// Input or usage that the library refuses.
    #[expect(clippy::needless_pass_by_value, reason = "it is handed to `map_err`")]
    pub(crate) fn refused(error: impl Worded) -> Self {
        Self::new(Exit::BadInput, worded(&error))
    }

    pub(crate) fn remedy(self, remedy: impl Into<String>) -> Self {
        Self { remedy: Some(remedy.into()), ..self }
    }

    pub(crate) fn reading(name: &str, error: &text::Error) -> Self {
        let kind = error.kind();
        let what = if let ErrorKind::Io(error) = kind { of_system(error) } else { worded(kind) };
        Self {
            exit: if matches!(kind, ErrorKind::OutOfMemory) { Exit::OutOfBudget } else { Exit::BadInput },
            message: if error.place().is_some() { what } else { format!("{name}: {what}") },
            origin: error.place().map(|place| Box::new((name.to_owned(), place.clone()))),
            remedy: Remedy::of(kind).as_ref().map(worded),
            complaints: None,
        }
    }
}

/// Tells the user, and returns the exit status.
pub(crate) fn report(error: &anyhow::Error) -> Exit {
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return Exit::Done;
    }
    let failure = error.downcast_ref::<Failure>();
    let origin = failure.and_then(|failure| failure.origin.as_deref()).map(|(name, place)| (name.as_str(), place));
    let level = Level::ERROR.with_name(tr!("label-error"));
    show(level, &message(error), origin, failure.and_then(|failure| failure.remedy.as_deref()));
    failure.map_or(Exit::BadInput, |failure| failure.exit)
}

/// An error with its causes.
pub(crate) fn message(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| cause.downcast_ref().map_or_else(|| cause.to_string(), of_system));
    causes.collect::<Vec<_>>().join(": ")
}

/// What the system says, in the user's language if it is one of the usual things.
pub(crate) fn of_system(error: &io::Error) -> String {
    let id = format!("io-{:?}", error.kind());
    if language::has(&id) { tr!(&id) } else { error.to_string() }
}

pub(crate) fn warn(message: &str) {
    show(Level::WARNING.with_name(tr!("label-warning")), message, None, None);
}

pub(crate) fn warn_of_line(name: &str, warning: &text::Warning) {
    let message = tr!("line-skipped", why = worded(&warning.kind));
    let (level, remedy) = (Level::WARNING.with_name(tr!("label-warning")), worded(&Remedy::from(warning.kind)));
    show(level, &message, Some((name, &warning.place)), Some(&remedy));
}

/// A remark that is no result, such as the seed that was chosen.
pub(crate) fn note(message: &str) {
    // If standard error is gone, there is nobody left to tell.
    _ = writeln!(io::stderr(), "{}", printable_lines(message));
}

/// A message may quote a file's name, or anything else that a user gave.
fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

fn show(level: Level<'_>, message: &str, origin: Option<(&str, &Place)>, remedy: Option<&str>) {
    let mut group = annotate_snippets::Group::with_title(level.primary_title(printable_lines(message)));
    if let Some((name, place)) = origin {
        // The renderer works out the column from the text, so what was cut from a long line is made up for.
        let cut = place.column - 1 - place.excerpt[..place.span.start].chars().count();
        let span = cut + place.span.start..cut + place.span.end;
        let snippet = Snippet::source(".".repeat(cut) + &place.excerpt).path(name).line_start(place.line as usize);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
    }
    let group =
        group.elements(remedy.map(|remedy| Level::HELP.with_name(tr!("label-help")).message(printable_lines(remedy))));
    _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
}

/// For a command whose exit status is its verdict, which must stand even if nobody reads the text.
pub(crate) fn ignore_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}
