//! Deals the input out in batches.

use std::path::PathBuf;

use anyhow::Result;
use carom::puzzle::{Board, Detail};
use carom::text::Entry;

use super::Job;
use super::batch::Batch;
use crate::failure::Failure;
use crate::input::{self, StreamReader};

/// The work in a full batch, in units of a cell read: about 500 boards of judge size.
const FULL: usize = 1 << 16;
const JUDGES_BOARD: usize = 116;

pub(super) struct Feed {
    files: std::vec::IntoIter<PathBuf>,
    current: Option<(String, StreamReader)>,
    dealt: u64,
    /// The work dealt out so far.
    pub(super) weight: usize,
}

impl Feed {
    pub(super) fn new(files: Vec<PathBuf>) -> Self {
        Self { files: files.into_iter(), current: None, dealt: 0, weight: 0 }
    }

    /// Fills `batch` with what has arrived, waiting for the first entry only. False at the end of the input.
    pub(super) fn fill(&mut self, batch: &mut Batch, job: &Job) -> bool {
        batch.entries.clear();
        batch.failure = self.read(batch, job).err();
        if batch.failure.is_some() {
            (self.files, self.current) = Default::default();
        }
        batch.number = self.dealt;
        self.dealt += 1;
        batch.failure.is_some() || !batch.entries.is_empty()
    }

    fn read(&mut self, batch: &mut Batch, job: &Job) -> Result<()> {
        while batch.entries.is_empty() {
            let Some((name, reader)) = &mut self.current else {
                let Some(path) = self.files.next() else { break };
                let reader = input::reader(&path, job.format.problem(), &job.memory)?;
                let reader =
                    if job.format.detail() == Detail::Count { reader.counting_large_mirrors() } else { reader };
                self.current = Some((input::name(&path), reader));
                continue;
            };
            batch.name.clone_from(name);
            let (mut next, mut weight) = (reader.next(), 0);
            while let Some(entry) = next {
                let entry = entry.map_err(|error| Failure::reading(name, &error))?;
                weight += self::weight(&entry);
                batch.entries.push(entry);
                let before = batch.entries.len();
                reader.take_judge_tilt_boards(&mut batch.entries, FULL.saturating_sub(weight).div_ceil(JUDGES_BOARD));
                weight += JUDGES_BOARD * (batch.entries.len() - before);
                next = if weight < FULL { reader.next_buffered() } else { None };
            }
            self.weight = self.weight.saturating_add(weight);
            if batch.entries.is_empty() {
                self.current = None;
            }
        }
        Ok(())
    }
}

/// A rough price, so that slow boards come in small batches and keep every thread busy.
#[inline]
fn weight(entry: &Entry) -> usize {
    let Entry::Board { board, .. } = entry else { return 256 };
    match board {
        Board::Tilt(board) if board.marble_count() > 2 => board.size().area() + (256 << board.marble_count().min(8)),
        _ => board.size().area() + 16,
    }
}
