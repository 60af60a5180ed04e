//! What a problem that is made of parts adds to a report: where the output first goes wrong.

use carom_hunt::{Explanation, Failure, Pace, TestCase, Trial};
use carom_job::{Runs, Stage};
use carom_prose::{Messages, Page, excerpt, phrase, say};

use crate::case::Case;
use crate::compare::{Difference, difference};
use crate::parts::Judge;

/// What is known of a wrong output.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// What the checker said, if there is one.
    complaint: Option<String>,
    /// The part without which the counterexample cannot be shrunk.
    missing: Option<&'static str>,
}

impl Comparison {
    pub(crate) async fn gather(judge: &Judge, runs: &Runs, trial: Option<&Trial<Case>>) -> Self {
        let missing = judge.parts.validator.as_ref().map_or(Some("validator"), |_| None);
        let mut found =
            Self { complaint: None, missing: judge.parts.reference.as_ref().map_or(Some("reference"), |_| missing) };
        let Some(trial) = trial.filter(|trial| trial.outcome.is_clean() && trial.pace == Pace::InTime) else {
            return found;
        };
        _ = confirm_answer(judge, runs, &trial.case).await;
        let checked = judge.check(runs, [trial.case.text(), trial.answer(), trial.case.expected()]).await;
        // Of a traceback, the last line is the complaint.
        let said = checked.map(|outcome| outcome.output + "\n" + &outcome.errors);
        found.complaint = said.map(|said| excerpt(said.trim().lines().last().unwrap_or_default(), 1));
        found
    }
}

/// A reference that reads what it has not set may answer otherwise in a new process.
async fn confirm_answer(judge: &Judge, runs: &Runs, case: &Case) -> Option<()> {
    let reference = judge.parts.reference.as_ref()?;
    let again = runs.run(judge.job(reference, Stage::Diagnosis, case.text())).await?;
    if again.is_clean() && case.accepts(runs, &again.output).await? {
        return Some(());
    }
    let message = phrase!("reference-unsteady", name = reference.name).with("origin", case.origin().clone());
    judge.blame(runs, message, &[case.text(), case.expected(), &again.output])
}

impl Explanation for Comparison {
    type Case = Case;
    type Rule = ();

    const MESSAGES: &'static Messages = &crate::MESSAGES;

    fn write_note(&self, page: &mut Page, failure: &Failure<Case>) {
        let (words, trial) = (page.words, &failure.trial);
        let has_answered = trial.outcome.is_clean() && !trial.answer().trim().is_empty();
        let item = |item: Option<&str>| match item {
            Some("") => say!(words, "item-blank"),
            Some(item) => format!("\"{}\"", excerpt(&item.chars().take(60).collect::<String>(), 1)),
            None => say!(words, "item-end"),
        };
        let wrong = match (&self.complaint, difference(trial.answer(), trial.case.expected())) {
            (Some(said), _) if said.is_empty() => Some(say!(words, "checker-rejects")),
            (Some(said), _) => Some(say!(words, "checker-says", said = said.as_str())),
            (None, Some(Difference { place: [line, place], got, expected })) if has_answered => {
                let [line, place] = [line, place].map(|number| number.to_string());
                Some(say!(
                    words,
                    "first-difference",
                    line = line,
                    item = place,
                    expected = item(expected),
                    got = item(got)
                ))
            }
            (None, _) => None,
        };
        let missing = self.missing.map(|part| say!(words, &format!("shrinking-needs-{part}")));
        wrong.into_iter().chain(missing).for_each(|sentence| page.paragraph(&sentence));
    }
}
