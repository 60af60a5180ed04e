//! A verdict as a checker that is built on testlib gives it.

use std::path::Path;

use anyhow::Result;
use carom::judge::Fault;

use super::{Verdict, describe};
use crate::failure::{self, Exit};
use crate::files;

/// `wants_xml` is testlib's `-appes`.
pub(super) fn report(verdict: Result<Verdict>, file: Option<&Path>, wants_xml: bool) -> Exit {
    // The statuses are 0 to 3, which mean other things in carom's own table.
    let ((exit, label, outcome), message) = match verdict {
        Ok(Ok(number)) => ((Exit::Done, "ok", "accepted"), format!("{number} is right")),
        Ok(Err(fault)) if is_of_form(fault.as_ref()) => {
            ((Exit::BadInput, "wrong output format", "presentation-error"), describe(fault.as_ref()))
        }
        Ok(Err(fault)) => ((Exit::Wrong, "wrong answer", "wrong-answer"), describe(fault.as_ref())),
        Err(error) => ((Exit::OutOfBudget, "FAIL", "fail"), failure::message(&error)),
    };
    let text = if wants_xml {
        format!(
            "<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome = \"{outcome}\">{}</result>\n",
            html_escape::encode_text(&message)
        )
    } else {
        message.clone()
    };
    if let Some(Err(error)) = file.map(|file| files::write_bytes(file, text.as_bytes())) {
        return report(Err(error), None, false);
    }
    failure::note(&format!("{label} {message}"));
    exit
}

fn is_of_form(fault: Option<&Fault>) -> bool {
    match fault {
        Some(Fault::Answer { found, .. }) => {
            found.parse::<i64>().is_err() && !found.to_lowercase().ends_with("solvable")
        }
        Some(Fault::Empty | Fault::Surplus(_) | Fault::NoMoves | Fault::Letter(_)) | None => true,
        Some(_) => false,
    }
}
