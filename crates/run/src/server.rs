//! A warm runner: a runtime that stays up to run a program many times, each time with a clean state.
//!
//! The runners are beside their languages' modules. Each works in a workspace, gets the paths of the three streams and
//! the name of the source, prints `ready`, and then answers each line on its standard input with one line:
//!
//! ```text
//! request   MILLISECONDS IS_NEW EDIT ARGUMENT...
//! reply     ENDING MICROSECONDS MEMORY HAS_READ LINE KEEP
//! ```
//!
//! | Word | Meaning |
//! |---|---|
//! | `MILLISECONDS`, `MICROSECONDS` | The processor time that is allowed, and that was taken |
//! | `IS_NEW` | 1 if the source has changed, and has to be compiled |
//! | `EDIT` | For [`EDIT_VARIABLE`](carom_job::EDIT_VARIABLE) |
//! | `ARGUMENT` | For the program's command line, if its language [serves those](crate::languages::Language::serves_arguments) |
//! | `ENDING` | An exit status, minus a signal, `late`, `invalid` (it does not compile) or `declined` (it takes a new process) |
//! | `MEMORY` | The most bytes, or 0 |
//! | `LINE` | With `late`, the line of the loop in which it was spinning, or 0 |
//! | `KEEP` | 0 if the runner is no longer clean |

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout};
use std::time::Duration;

use carom_job::{Ending, Outcome};

use crate::build::Site;
use crate::error::Result;
use crate::process::Process;
use crate::streams::Streams;
use crate::watch::{Limits, Watch};

/// A runner keeps each run's limit itself. It gets this much more, for starting and compiling, before it is ended.
const GRACE: Duration = Duration::from_secs(5);

pub(crate) struct Server {
    process: Process,
    requests: ChildStdin,
    replies: Replies,
    is_ready: bool,
    /// False once it has to be replaced.
    pub(crate) is_sound: bool,
}

impl Server {
    pub(crate) fn new(mut process: Process) -> Option<Self> {
        let (requests, replies) = process.take_pipes()?;
        Some(Self { process, requests, replies: Replies::new(replies)?, is_ready: false, is_sound: true })
    }

    /// The outcome, but for the streams. `None` if it takes a new process to tell.
    pub(crate) fn run(
        &mut self,
        site: &Site,
        streams: &Streams,
        limits: &Limits,
        (is_new, edit): (bool, usize),
        arguments: &[String],
    ) -> Result<Option<Outcome>> {
        self.is_sound = false;
        let outer = Limits { time: limits.time.saturating_add(GRACE), ..*limits };
        let mut watch = Watch::new(site, &self.process, &outer).waiting_at_most(limits.time);
        let request = format!("{} {} {edit}", limits.time.as_millis().clamp(1, 1 << 30), u8::from(is_new));
        let request = arguments.iter().fold(request, |request, word| request + " " + word) + "\n";
        if self.requests.write_all(request.as_bytes()).is_err() {
            return Ok(None);
        }
        let reply = loop {
            match self.replies.next(&mut self.process, watch.patience()) {
                Some(line) if !self.is_ready && line == "ready\n" => self.is_ready = true,
                Some(line) => break line,
                None => {
                    if let Some(ending) = watch.look(&self.process, streams)? {
                        let mut outcome = watch.outcome(&mut self.process, ending);
                        // Whether it got as far as its input is not known here, and that it did not would be a finding.
                        (outcome.is_warm, outcome.has_read_input) = (true, true);
                        return Ok(Some(outcome).filter(|_| self.is_ready));
                    }
                }
            }
        };
        let is_small = !watch.has_grown_large();
        let mut outcome = watch.outcome(&mut self.process, Ending::TimedOut);
        let is_sound = self.is_ready.then(|| read_reply(&reply, &mut outcome)).flatten();
        self.is_sound = is_sound.is_some_and(|(_, is_kept)| is_kept) && is_small;
        if streams.is_flooded()? {
            outcome.ending = Ending::Flooded;
        }
        Ok(is_sound.filter(|&(has_run, _)| has_run).map(|_| outcome))
    }
}

/// Returns whether the program was run, and whether the runner is still clean.
fn read_reply(reply: &str, outcome: &mut Outcome) -> Option<(bool, bool)> {
    let [ending, microseconds, memory, has_read, line, keep] = reply.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    outcome.ending = match ending {
        "declined" => return Some((false, keep == "1")),
        "late" => Ending::TimedOut,
        "invalid" => Ending::NotBuilt,
        status => match status.parse::<i32>().ok()? {
            #[cfg(unix)]
            signal @ -64..0 => crate::watch::ending(std::os::unix::process::ExitStatusExt::from_raw(-signal)),
            status => Ending::Exited(status),
        },
    };
    (outcome.time, outcome.memory) = (Duration::from_micros(microseconds.parse().ok()?), memory.parse().ok()?);
    (outcome.has_read_input, outcome.line) = (has_read == "1", line.parse().ok().filter(|&line| line > 0));
    outcome.is_warm = true;
    Some((true, keep == "1"))
}

#[cfg(target_os = "linux")]
struct Replies(BufReader<ChildStdout>, Vec<u8>);

#[cfg(target_os = "linux")]
impl Replies {
    fn new(pipe: ChildStdout) -> Option<Self> {
        // Half a line must not hold the watch up.
        rustix::fs::fcntl_setfl(&pipe, rustix::fs::OFlags::NONBLOCK).ok()?;
        Some(Self(BufReader::new(pipe), Vec::new()))
    }

    /// The next line, unless it takes longer than `patience`. It is empty at the end.
    fn next(&mut self, process: &mut Process, patience: Duration) -> Option<String> {
        if self.0.buffer().is_empty()
            && !crate::confine::wait_for(self.0.get_ref(), process.supervisor.as_mut(), patience)
        {
            return None;
        }
        std::io::Read::take(&mut self.0, 200).read_until(b'\n', &mut self.1).ok()?;
        Some(String::from_utf8_lossy(&std::mem::take(&mut self.1)).into_owned())
    }
}

#[cfg(not(target_os = "linux"))]
struct Replies(std::sync::mpsc::Receiver<String>);

#[cfg(not(target_os = "linux"))]
impl Replies {
    fn new(pipe: ChildStdout) -> Option<Self> {
        let (sender, receiver) = std::sync::mpsc::channel();
        let relay = move || {
            BufReader::new(pipe).lines().map_while(std::io::Result::ok).try_for_each(|line| sender.send(line + "\n"))
        };
        std::thread::Builder::new().spawn(relay).ok().map(|_| Self(receiver))
    }

    /// The next line, unless it takes longer than `patience`. It is empty at the end.
    fn next(&mut self, _: &mut Process, patience: Duration) -> Option<String> {
        match self.0.recv_timeout(patience) {
            Err(std::sync::mpsc::RecvTimeoutError::Timeout) => None,
            line => Some(line.unwrap_or_default()),
        }
    }
}
