//! A source's edits, made ready to run with as few builds as the language allows.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use carom_hunt::Problem;
use carom_job::{Ending, Job, Program, Stage, Variant};

use crate::edits::Edit;
use crate::schema::{self, Choice};
use crate::syntax::Syntax;
use crate::tester::Tester;

/// One error can hide another, so a schema may take several builds to lose all its faulty edits.
const MOST_BUILDS: usize = 5;
/// A schema whose error names no edit is halved, down to this many edits.
const LEAST_HALVED: usize = 100;

enum State {
    /// It can go into a schema, and has not yet.
    Waiting(Vec<Choice>),
    /// It is in the schema of this number.
    Woven(usize),
    Refused,
}

pub(crate) struct Batch<'a> {
    pub(crate) source: &'a str,
    pub(crate) edits: Vec<Edit>,
    /// Whether each edit is built and run as the judge would.
    pub(crate) is_faithful: bool,
    is_native: bool,
    schemas: Vec<Arc<Variant>>,
    /// By the edit's number. One that has no state is built by itself.
    states: HashMap<usize, State>,
}

/// A source that is built by itself.
pub(crate) fn alone(source: String, is_faithful: bool) -> Program {
    Program::Edited(Arc::new(Variant { source, is_faithful }), 0)
}

impl<'a> Batch<'a> {
    pub(crate) fn new(syntax: &Syntax<'a>, edits: Vec<Edit>, is_faithful: bool) -> Self {
        let is_native = syntax.dialect.is_native();
        let waiting = |(number, edit)| Some((number, State::Waiting(schema::choices(syntax, edit)?)));
        let states = edits.iter().enumerate().filter(|_| is_native && !is_faithful).filter_map(waiting).collect();
        Self { source: syntax.text, edits, is_faithful, is_native, schemas: Vec::new(), states }
    }

    pub(crate) fn is_waiting(&self, number: usize) -> bool {
        matches!(self.states.get(&number), Some(State::Waiting(_)))
    }

    /// Whether trying the edit costs a run of a native compiler.
    pub(crate) fn is_costly(&self, number: usize) -> bool {
        self.is_native && !self.states.contains_key(&number)
    }

    /// Compiles the first `count` of these edits that are waiting, into as many schemas as `parts`.
    pub(crate) async fn weave(
        &mut self,
        tester: &Tester<'_, impl Problem>,
        numbers: impl Iterator<Item = usize>,
        count: usize,
        parts: usize,
    ) {
        let numbers: Vec<_> = numbers.filter(|&number| self.is_waiting(number)).take(count).collect();
        let mut shares: Vec<_> = numbers.chunks(numbers.len().div_ceil(parts).max(1)).collect();
        while !shares.is_empty() {
            let mut halves = Vec::new();
            let built = tester.runs.all(shares.iter().map(|share| self.build_schema(tester, share))).await;
            for (share, built) in shares.iter().zip(built) {
                match built {
                    Some((program, kept)) => {
                        self.states.extend(share.iter().map(|&number| (number, State::Refused)));
                        self.states.extend(kept.into_iter().map(|number| (number, State::Woven(self.schemas.len()))));
                        self.schemas.push(program);
                    }
                    None if share.len() > LEAST_HALVED => halves.extend(share.chunks(share.len().div_ceil(2))),
                    None => self.states.retain(|number, _| !share.contains(number)),
                }
            }
            shares = halves;
        }
    }

    /// The program, and the edits that the compiler let into it.
    async fn build_schema(
        &self,
        tester: &Tester<'_, impl Problem>,
        share: &[usize],
    ) -> Option<(Arc<Variant>, Vec<usize>)> {
        let mut kept = share.to_vec();
        for _ in 0..MOST_BUILDS {
            let choices = kept.iter().filter_map(|number| match self.states.get(number)? {
                State::Waiting(choices) => Some((*number, &choices[..])),
                State::Woven(_) | State::Refused => None,
            });
            let variant = Arc::new(Variant { source: schema::weave(self.source, choices), is_faithful: false });
            // The shortest run shows whether it builds.
            let job = Job::new(Stage::Fix, String::new(), Duration::from_millis(1));
            let outcome = tester.runs.run(job.of(Program::Edited(Arc::clone(&variant), self.edits.len()))).await?;
            if outcome.ending != Ending::NotBuilt {
                return Some((variant, kept));
            }
            let blamed = Some(schema::blamed(&outcome.errors)).filter(|blamed| !blamed.is_empty())?;
            kept.retain(|number| !blamed.contains(number));
        }
        None
    }

    /// The program as it is.
    pub(crate) fn unedited(&self) -> Program {
        match self.schemas.first() {
            Some(schema) => Program::Edited(Arc::clone(schema), self.edits.len()),
            None => alone(self.source.to_owned(), self.is_faithful),
        }
    }

    /// The program under an edit, unless that is known not to compile.
    pub(crate) fn edited(&self, number: usize) -> Option<Program> {
        match self.states.get(&number) {
            Some(&State::Woven(schema)) => Some(Program::Edited(Arc::clone(&self.schemas[schema]), number)),
            Some(State::Refused) => None,
            Some(State::Waiting(_)) | None => Some(alone(self.edits[number].source(self.source), self.is_faithful)),
        }
    }
}
