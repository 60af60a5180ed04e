//! Waits for the boards of an order, within the time allowed, and prints them.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use carom::order::{Boards, Unmet};
use carom::puzzle::Board;
use carom::tilt::Solver;

use super::Common;
use crate::failure::{Exit, Failure};
use crate::interrupt::{self, Shield};
use crate::language::{tr, worded};
use crate::meter::Meter;

/// Without `--time`, the search gives up after this long without a new board.
const PATIENCE: Duration = Duration::from_secs(30);
/// How often the line of progress is redrawn.
const TICK: Duration = Duration::from_millis(100);

/// Levels are held back, and printed from easy to hard however the search ends. Other boards are printed as they come.
pub(super) fn deliver<B: Into<Board> + Send + 'static>(
    boards: Result<Boards<B>, Unmet>,
    is_for_levels: bool,
    common: &Common,
) -> Result<Exit> {
    let boards = boards.map_err(failure)?.threads(common.threads.requested());
    let print = |board: &Board| io::stdout().write_all(board.to_string().as_bytes());
    if !is_for_levels {
        return receive(boards, common, Into::into, |board| print(&board));
    }
    let (mut levels, _shield) = (Vec::new(), Shield::raise());
    let outcome = receive(
        boards,
        common,
        |board| ranked(board.into()),
        |level| {
            levels.push(level);
            Ok(())
        },
    );
    levels.sort_by_key(|&(rank, _)| rank);
    levels.iter().try_for_each(|(_, board)| print(board))?;
    outcome
}

fn ranked(board: Board) -> ((u64, usize), Board) {
    let explanation = board.explain_watched(&Solver::new().threads(1), None, |_| ControlFlow::Continue(()));
    (explanation.map_or((u64::MAX, usize::MAX), |explanation| explanation.difficulty_key()), board)
}

fn failure(unmet: Unmet) -> Failure {
    Failure::new(if matches!(unmet, Unmet::Unsupported(_)) { Exit::BadInput } else { Exit::Wrong }, worded(&unmet))
}

fn receive<B: Send + 'static, T: Send + 'static>(
    mut boards: Boards<B>,
    common: &Common,
    prepare: fn(B) -> T,
    mut take: impl FnMut(T) -> io::Result<()>,
) -> Result<Exit> {
    // One attempt at a large board can outlast the time allowed, so the search has a thread that can be left behind.
    let (count, (sender, found)) = (common.count, mpsc::sync_channel(1));
    let search =
        move || (0..count).try_for_each(|_| sender.send(boards.next_board(|| true).map(prepare)).map_err(drop));
    std::thread::Builder::new().spawn(search)?;
    let started = Instant::now();
    for made in 0..count {
        let (since, allowed) = common.time.map_or((Instant::now(), PATIENCE), |time| (started, time));
        let mut meter = Meter::new();
        let board = loop {
            if interrupt::is_pending() {
                return Ok(Exit::Done);
            }
            let Some(left) = allowed.checked_sub(since.elapsed()) else {
                let message = tr!("generate-out-of-time", made = made, count = count);
                bail!(Failure::new(Exit::OutOfBudget, message).remedy(tr!("generate-out-of-time-remedy")));
            };
            match found.recv_timeout(left.min(TICK)) {
                Err(RecvTimeoutError::Timeout) => {
                    meter.show(|meter| {
                        tr!("meter-generate", number = made + 1, count = count, seconds = meter.elapsed().as_secs())
                    });
                }
                next => break next?.map_err(failure)?,
            }
        };
        meter.clear();
        take(board)?;
    }
    Ok(Exit::Done)
}
