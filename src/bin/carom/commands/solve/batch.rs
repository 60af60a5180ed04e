//! Some boards that one thread solves, and then prints when their turn comes.
//!
//! A board that proves large is put off until that turn. It then gets every core and all the memory, and the answers
//! before it are on the screen while it runs.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use carom::puzzle::{Answer, Board};
use carom::text::Entry;
use carom::tilt::Progress;

use super::Job;
use super::format::Outcome;
use crate::input;
use crate::memory::shortfall;
use crate::meter::Meter;

/// The memory that each thread may use for a board without waiting for its turn.
pub(super) const TRIAL_BYTES: u64 = 8 << 20;

#[derive(Default)]
pub(super) struct Batch {
    /// Its place in the order of printing.
    pub(super) number: u64,
    /// The input that the entries come from.
    pub(super) name: String,
    pub(super) entries: Vec<Entry>,
    /// What ended the input after these entries.
    pub(super) failure: Option<anyhow::Error>,
    answers: Vec<u8>,
    pauses: Vec<Pause>,
}

/// An entry that needs attention between the answers around it.
struct Pause {
    entry: usize,
    /// The length of the answers before it.
    offset: usize,
    is_put_off: bool,
}

impl Batch {
    /// Whether it holds so much memory that no other batch should be read meanwhile.
    pub(super) fn is_bulky(&self) -> bool {
        matches!(self.entries.last(), Some(Entry::Board { board, .. }) if board.size().area() > 1 << 20)
    }

    pub(super) fn solve(&mut self, job: &Job) -> io::Result<()> {
        self.answers.clear();
        self.pauses.clear();
        let memory = job.memory.given.map_or(TRIAL_BYTES, |_| job.memory.for_work().min(TRIAL_BYTES));
        let solver = job.solver.threads(1).memory(memory);
        // A trial gives up long before memory could change its course, so it finds the moves that a full search would.
        let patience = match (self.number, self.entries.len()) {
            (0, 1) => 0,
            (_, 1) => memory / 64,
            _ => memory / 8,
        };
        let watch = |now: &Progress| {
            if now.memory > patience { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };

        for (index, entry) in self.entries.iter().enumerate() {
            let (offset, out) = (self.answers.len(), &mut self.answers);
            let answer = match entry {
                Entry::Board { board, .. } => job.format.work_out(board, &solver, watch).ok().filter(Outcome::is_whole),
                Entry::Counted { fewest, .. } => Some(Outcome::Answer(Answer::RotationCount(*fewest))),
                _ => None,
            };
            let is_put_off = answer.map(|answer| job.format.write(answer, out)).transpose()?.is_none();
            if is_put_off || !input::broken_limits(entry, job.format.problem()).is_empty() {
                self.pauses.push(Pause { entry: index, offset, is_put_off });
            }
        }
        Ok(())
    }

    /// Prints the answers. A board that was put off may use `memory()` bytes.
    pub(super) fn print(&mut self, job: &Job, memory: impl Fn() -> u64) -> Result<()> {
        let (mut out, mut printed) = (io::stdout().lock(), 0);
        for pause in &self.pauses {
            out.write_all(&self.answers[std::mem::replace(&mut printed, pause.offset)..pause.offset])?;
            let entry = &self.entries[pause.entry];
            input::warn(&self.name, entry, job.format.problem());
            if let (true, Entry::Board { line, board, .. }) = (pause.is_put_off, entry) {
                let mut out = BufWriter::with_capacity(1 << 16, &mut out);
                let answer = match job.memory.given.is_none().then(|| solve_modest(board, job)).flatten() {
                    Some(answer) => answer,
                    None => solve_large(
                        board,
                        &format!("{}:{line}", self.name),
                        job,
                        memory().saturating_sub(board.size().area() as u64),
                    )?,
                };
                job.format.write(answer, &mut out)?;
                out.flush()?;
            }
        }
        out.write_all(&self.answers[printed..])?;
        out.flush()?;
        self.failure.take().map_or(Ok(()), Err)
    }
}

/// A second trial, on every core. Asking the machine for its free memory would be a good part of a search this short.
fn solve_modest(board: &Board, job: &Job) -> Option<Outcome> {
    let solver = job.solver.threads(job.threads.requested()).memory(8 * TRIAL_BYTES);
    let watch =
        |now: &Progress| if now.memory > TRIAL_BYTES { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    (board.size().area() as u64 <= TRIAL_BYTES / 4)
        .then(|| job.format.work_out(board, &solver, watch).ok().filter(Outcome::is_whole))?
}

fn solve_large(board: &Board, origin: &str, job: &Job, memory: u64) -> Result<Outcome> {
    let (solver, mut meter) = (job.solver.threads(job.threads.requested()).memory(memory), Meter::new());
    let answer = job.format.work_out(board, &solver, |progress| {
        meter.show_search(progress);
        ControlFlow::Continue(())
    });
    meter.clear();
    answer.map_err(|unfinished| job.memory.exhausted(format!("{origin}: {}", shortfall(unfinished, memory))).into())
}
