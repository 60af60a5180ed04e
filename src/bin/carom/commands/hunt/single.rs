//! The hunt in one program, and the search for its fix.

use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use carom_fix::{Dialect, Evidence, MOST_SOURCE_BYTES, Progress, Repair};
use carom_hunt::{Plan, Problem};
use carom_job::Machine;
use carom_run::{Activity, Clock, Driver, Source, Subject, Toolbox};

use super::Args;
use super::report::Report;
use crate::failure::{Exit, Failure};
use crate::language::tr;
use crate::meter::Meter;

/// A run that has taken this long is worth a word in the line of progress.
const LONG_RUN: Duration = Duration::from_millis(500);

/// What the hunts of one command share.
pub(super) struct Hunter<'a, P> {
    pub(super) args: &'a Args,
    pub(super) problem: P,
    pub(super) toolbox: &'a Toolbox,
    /// The problem's own programs.
    pub(super) parts: &'a [Subject<'a>],
    /// What has gone wrong in one of them.
    pub(super) fault: fn(&P) -> Option<Failure>,
    pub(super) seed: u64,
}

/// The source as `--fix` takes it, or why it cannot.
fn editable(source: Option<&Source>) -> Result<(Dialect, &str), Failure> {
    let known = |source: &Source| Dialect::ALL.into_iter().find(|&(_, name)| name == source.language());
    let refusal = match source.and_then(|source| Some((known(source)?.0, &*source.text))) {
        None => tr!("fix-needs-source", languages = Dialect::ALL.map(|(_, name)| name).join(", ")),
        Some((_, text)) if text.len() > MOST_SOURCE_BYTES => tr!("fix-source-too-long", most = MOST_SOURCE_BYTES >> 10),
        Some(editable) => return Ok(editable),
    };
    Err(Failure::new(Exit::BadInput, refusal).remedy(tr!("fix-remedy")))
}

impl<P: Problem> Hunter<'_, P> {
    /// `source` is `None` for the user's own command.
    pub(super) fn hunt(&self, source: Option<Source>, threads: usize) -> Result<Report<P::Explanation>> {
        let deadline = self.args.deadline();
        let report = std::thread::scope(|scope| {
            let subject = match source {
                Some(source) => Subject::build(scope, self.toolbox, source),
                None => Subject::command(self.toolbox, self.args.command.clone()),
            };
            self.hunt_in(&subject.map_err(Failure::from)?, threads, deadline)
        });
        (self.fault)(&self.problem).map_or(report, |fault| Err(fault.into()))
    }

    fn hunt_in(&self, subject: &Subject, threads: usize, deadline: Option<Instant>) -> Result<Report<P::Explanation>> {
        let args = self.args;
        let editable = match editable(subject.source()) {
            Err(refusal) if args.fix && !args.is_grading() => bail!(refusal),
            editable => editable.ok(),
        };
        let (plan, mut meter) = (self.plan(subject), self.meter());
        let machine = Machine::of(|runs| async move { carom_hunt::hunt(&plan, runs).await });
        let driver = Driver {
            toolbox: self.toolbox,
            subject: Some(subject),
            parts: self.parts,
            threads,
            clock: Clock::Work,
            deadline,
        };
        let (mut findings, history) =
            driver.drive(machine, |now| meter.show(|meter| progress(meter, now))).map_err(Failure::from)?;
        meter.clear();

        let evidence = editable.and_then(|source| Evidence::gather(&self.problem, source, &findings, &history));
        let can_be_fixed = evidence.is_some();
        let repair = match evidence.filter(|_| args.fix && (self.fault)(&self.problem).is_none()) {
            Some(evidence) => Some(self.look_for_fix(evidence, &driver)?),
            None => (args.fix && editable.is_some()).then(Repair::default),
        };
        repair.iter().filter_map(|repair| repair.lines()?.first()).for_each(|&line| findings.blame_line(line));
        Ok(Report { findings, repair, can_be_fixed })
    }

    fn plan(&self, subject: &Subject) -> Plan<P> {
        let (args, mut plan) = (self.args, Plan::new(self.problem.clone(), subject.runtime()).seed(self.seed));
        if let Some(source) = subject.source() {
            plan = plan.source(&source.name, &source.text).compiler_messages(subject.compiler_messages()).warm_runs();
        }
        let plan = subject.warnings().fold(plan, Plan::warning);
        let plan = if subject.has_sanitizers() { plan.sanitizers() } else { plan };
        let plan = if args.is_grading() { plan.graded() } else { plan };
        let plan = if args.details { plan.detailed() } else { plan };
        let plan = args.time.into_iter().fold(plan, Plan::fresh_time);
        let plan = args.shrink_time.into_iter().fold(plan, Plan::shrink_time);
        args.timeout.into_iter().fold(plan, Plan::time_limit)
    }

    /// A class has one line of progress for all its hunts.
    fn meter(&self) -> Meter {
        if self.args.is_grading() { Meter::silent() } else { Meter::new() }
    }

    fn look_for_fix(&self, evidence: Evidence<P>, hunt: &Driver) -> Result<Repair> {
        let (budget, threads, progress, mut meter) =
            (self.args.fix_time, hunt.threads, Rc::<Progress>::default(), self.meter());
        let shared = Rc::clone(&progress);
        let machine =
            Machine::of(|runs| async move { carom_fix::search(&evidence, runs, (budget, threads), &shared).await });
        let deadline = hunt.deadline.into_iter().chain(Instant::now().checked_add(budget)).min();
        let line = |meter: &Meter| {
            let (edits, left) =
                (meter.rate(progress.tried.get() as u64, "meter-edits"), budget.saturating_sub(meter.elapsed()));
            tr!("meter-fix", edits = edits, all = progress.listed.get(), seconds = left.as_secs())
        };
        Ok(Driver { clock: Clock::Wall, deadline, ..*hunt }
            .drive(machine, |_| meter.show(line))
            .map_err(Failure::from)?)
    }
}

fn progress(meter: &Meter, Activity { stage, runs, quiet_time }: Activity) -> String {
    let doing = if quiet_time < LONG_RUN {
        meter.rate(runs, "meter-runs")
    } else {
        tr!("meter-waiting", seconds = quiet_time.as_secs())
    };
    format!("{}: {doing}", tr!(&format!("stage-{}", stage.name())))
}
