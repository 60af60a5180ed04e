//! Where one run at a time takes place: a workspace, the streams, and a warm runner.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;

use carom_job::{Denial, EDIT_VARIABLE, Ending, Job, Outcome, Program, Runtime, Stage, Variant};

use crate::confine::Access;
use crate::error::Result;
use crate::languages::Served;
use crate::process::{Launch, Process, Role};
use crate::server::Server;
use crate::streams::{self, Streams};
use crate::subject::{Build, Compilation, Subject, Wanted};
use crate::watch::{self, Limits};
use crate::workspace::{self, Workspace};

/// How much is kept of each end of a program's errors.
const KEPT_BYTES: u64 = Job::USUAL_KEPT_BYTES as u64;
/// A runner that declines this many runs in a row is given up.
const MOST_DECLINED: usize = 3;

pub(crate) struct Station<'a> {
    subject: &'a Subject<'a>,
    workspace: Workspace,
    streams: Streams,
    /// The edited source that is in the workspace, unless it is the original.
    script: Option<Arc<Variant>>,
    runner: Option<Runner>,
    declined: usize,
}

struct Runner {
    server: Server,
    build: Arc<Build>,
    /// The edited source that it has compiled.
    script: Option<Arc<Variant>>,
}

fn is_same(one: Option<&Arc<Variant>>, other: Option<&Arc<Variant>>) -> bool {
    one.map(Arc::as_ptr) == other.map(Arc::as_ptr)
}

fn edit_of(job: &Job) -> (Option<&Arc<Variant>>, usize) {
    if let Program::Edited(variant, edit) = job.program() { (Some(variant), *edit) } else { (None, 0) }
}

impl<'a> Station<'a> {
    pub(crate) fn new(subject: &'a Subject<'a>) -> Result<Self> {
        let workspace = Workspace::new(subject.toolbox.new_folder()?)?;
        let streams = Streams::new(workspace.root.path())?;
        Ok(Self { subject, workspace, streams, script: None, runner: None, declined: 0 })
    }

    pub(crate) fn run(&mut self, job: &Job, is_wanted: Wanted) -> Result<Outcome> {
        let subject = self.subject;
        let is_native = subject.runtime() == Runtime::Native;
        // A native program starts so quickly that its prepared inputs can have a new process each. What it reads before
        // it is set then differs from run to run, as it does at the judge.
        let is_prepared =
            !matches!(job.stage(), Stage::Fresh | Stage::Fix) && !matches!(job.program(), Program::Part(_));
        let is_warm =
            job.may_be_warm() && self.declined < MOST_DECLINED && !(is_native && is_prepared) && self.can_serve(job);
        if is_warm
            && !is_native
            && let Some(outcome) = self.attempt(job, &subject.original, true, is_wanted)?
        {
            return Ok(outcome);
        }
        let build = match subject.build_of(job.program(), is_wanted)? {
            Ok(build) => build,
            Err(complaints) => {
                let mut outcome = Outcome::new(Ending::NotBuilt, "");
                outcome.errors = complaints;
                return Ok(outcome);
            }
        };
        let mut is_warm = is_warm && is_native;
        loop {
            if let Some(outcome) = self.attempt(job, &build, std::mem::take(&mut is_warm), is_wanted)? {
                return Ok(outcome);
            }
        }
    }

    /// The runners of interpreters know of one file only.
    fn can_serve(&self, job: &Job) -> bool {
        let Some(source) = self.subject.source() else { return false };
        let takes_companions = match source.language.runtime() {
            Runtime::Native => true,
            Runtime::Jvm => edit_of(job).0.is_none(),
            _ => false,
        };
        (source.companions.is_empty() || takes_companions)
            && (job.arguments().is_empty() || source.language.serves_arguments())
    }

    /// `None` if it was to be warm, and takes a new process.
    fn attempt(&mut self, job: &Job, build: &Arc<Build>, is_warm: bool, is_wanted: Wanted) -> Result<Option<Outcome>> {
        let (compiled, variant) = (self.subject.compiled.as_deref(), edit_of(job).0);
        let scripts = compiled.filter(|_| self.subject.runtime() != Runtime::Native);
        let scripts = scripts.map_or_else(Vec::new, |compiled| compiled.files(variant.map(|variant| &*variant.source)));
        self.workspace.prepare(
            &scripts,
            !scripts.is_empty() && !is_same(self.script.as_ref(), variant),
            job.input(),
        )?;
        self.script = variant.cloned();
        let kept = job.kept_bytes() as u64;
        self.streams.reset(job.input(), kept)?;
        for (name, text) in job.attachments() {
            fs::write(self.workspace.folder.join(name), text)?;
        }
        let file = job.file().and_then(|name| self.workspace.put_file(name, job.input()));
        let folder = self.workspace.folder.clone();
        let limits = Limits { time: job.time_limit(), folder: compiled.map(|_| &*folder), is_wanted };
        let outcome = match compiled {
            Some(compiled) if is_warm => self.run_warm(job, compiled, build, &limits)?,
            _ => Some(self.run_cold(job, build, file.is_some(), &limits)?),
        };
        let Some(mut outcome) = outcome else { return Ok(None) };
        self.streams.collect(&mut outcome, [kept, KEPT_BYTES])?;
        outcome.has_read_input |= file.as_ref().map_or(Ok(false), |input| streams::was_read(&input.file))?;
        if (compiled.is_some() || file.is_some()) && outcome.output.trim().is_empty() {
            outcome.written_file = self.workspace.written_file(file.as_ref(), kept);
        }
        if let Some(compiled) = compiled {
            self.interpret(job, compiled, build, &mut outcome)?;
        }
        Ok(Some(outcome))
    }

    /// Takes out of an outcome what is due to carom's own ways.
    fn interpret(&self, job: &Job, compiled: &Compilation, build: &Build, outcome: &mut Outcome) -> Result<()> {
        if job.is_sanitized() {
            for report in self.reports().read_dir()?.flatten() {
                outcome.errors += &streams::ends(&File::open(report.path())?, KEPT_BYTES)?;
            }
            workspace::clear(&self.reports())?;
        }
        if !outcome.errors.is_empty() {
            outcome.errors = compiled.in_users_terms(&outcome.errors, &[&self.workspace.folder, &build.folder]);
        }
        let runtime = self.subject.runtime();
        // A runtime looks around the system by itself, and the JVM tries out a socket when it loads its file library.
        outcome.denials.retain(|denial| match denial {
            Denial::Read(path) | Denial::Write(path) if crate::confine::is_of_system(path) => {
                compiled.source.text.contains(path)
            }
            Denial::Network => runtime != Runtime::Jvm || compiled.source.text.contains("java.net"),
            _ => true,
        });
        let is_full = outcome.ending == Ending::MemoryFault || outcome.errors.contains("Maximum call stack size");
        if is_full && self.subject.toolbox.is_short_of_stack && [Runtime::Python, Runtime::Node].contains(&runtime) {
            outcome.ending = Ending::ShortOfStack;
        }
        Ok(())
    }

    /// The sanitizers write here, since a program may close or redirect its standard error.
    fn reports(&self) -> PathBuf {
        self.workspace.root.path().join("reports")
    }

    fn launch<'b>(&'b self, argv: &'b [OsString], build: &Build, role: Role) -> Launch<'b> {
        let tool = self.subject.compiled.as_ref().map(|compiled| &compiled.tool);
        let own = [self.workspace.root.path(), &build.folder, &self.subject.toolbox.site.supplies];
        let readable = tool.iter().flat_map(|tool| &tool.folders).cloned().chain(own.map(PathBuf::from)).collect();
        let access = Access { readable, writable: vec![self.workspace.folder.clone()] };
        Launch { argv, env: &[], folder: Some(&self.workspace.folder), tool, access, role }
    }

    fn run_cold(&self, job: &Job, build: &Build, has_file: bool, limits: &Limits) -> Result<Outcome> {
        let role = if job.traces_denials() { Role::TracedRun } else { Role::Run };
        let mut env = vec![(EDIT_VARIABLE, OsString::from(edit_of(job).1.to_string()))];
        let argv: Vec<_> = build.built.argv.iter().cloned().chain(job.arguments().iter().map(Into::into)).collect();
        let absolute: Vec<_>;
        let mut launch = self.launch(&argv, build, role);
        if self.subject.compiled.is_none() {
            // A command runs where the user is, but nothing is ever written there.
            absolute =
                build.built.argv.iter().map(|word| if has_file { made_absolute(word) } else { word.clone() }).collect();
            launch =
                Launch { argv: &absolute, folder: launch.folder.filter(|_| has_file), role: Role::Command, ..launch };
        } else if job.is_sanitized() {
            fs::create_dir_all(self.reports())?;
            launch.access.writable.push(self.reports());
            // A leak is no fault at a judge, and a failed assertion of the standard library needs a trace to find its line.
            let log = format!("log_path=\"{}\"", self.reports().join("report").display());
            env.push(("ASAN_OPTIONS", format!("detect_leaks=0:handle_abort=1:{log}").into()));
            env.push(("UBSAN_OPTIONS", format!("print_stacktrace=1:{log}").into()));
        }
        let (env, site): (Vec<_>, _) =
            (env.iter().map(|(name, value)| (*name, &**value)).collect(), &self.subject.toolbox.site);
        let mut process = Process::start(site, &Launch { env: &env, ..launch }, &self.streams, Some(limits.time))?;
        watch::until_end(site, &mut process, &self.streams, limits)
    }

    fn run_warm(
        &mut self,
        job: &Job,
        compiled: &Compilation,
        build: &Arc<Build>,
        limits: &Limits,
    ) -> Result<Option<Outcome>> {
        let (variant, edit) = edit_of(job);
        // A runner of the JVM cannot go back to the classes that were built before it started.
        let fits =
            |runner: &Runner| Arc::ptr_eq(&runner.build, build) && (variant.is_some() || runner.script.is_none());
        let runner = self
            .runner
            .take()
            .filter(fits)
            .map_or_else(|| self.start_runner(job, compiled, build), |runner| Ok(Some(runner)))?;
        let Some(mut runner) = runner else {
            self.declined = MOST_DECLINED;
            return Ok(None);
        };
        let is_new = !is_same(runner.script.as_ref(), variant);
        let outcome =
            runner.server.run(&self.subject.toolbox.site, &self.streams, limits, (is_new, edit), job.arguments())?;
        runner.script = variant.cloned();
        self.runner = Some(runner).filter(|runner| runner.server.is_sound);
        self.declined = if outcome.is_some() { 0 } else { self.declined + 1 };
        Ok(outcome)
    }

    fn start_runner(&self, job: &Job, compiled: &Compilation, build: &Arc<Build>) -> Result<Option<Runner>> {
        let (toolbox, language, tool) = (self.subject.toolbox, compiled.source.language, &compiled.tool);
        let arguments: Vec<_> = self.streams.arguments().chain([(&compiled.file).into()]).collect();
        let task = |supplies| Served {
            site: &toolbox.site,
            tool,
            supplies,
            arguments: &arguments,
            built: &build.built,
            program_arguments: job.arguments(),
        };
        let Some((argv, env)) = toolbox.supplies(language, tool).and_then(|supplies| language.serve(&task(supplies)))
        else {
            return Ok(None);
        };
        let env: Vec<_> = env.iter().map(|(name, value)| (*name, &**value)).collect();
        let launch = Launch { env: &env, ..self.launch(&argv, build, Role::Server) };
        let server = Server::new(Process::start(&toolbox.site, &launch, &self.streams, None)?);
        Ok(server.map(|server| Runner { server, build: Arc::clone(build), script: None }))
    }
}

fn made_absolute(word: &OsStr) -> OsString {
    std::path::absolute(word).ok().filter(|path| path.exists()).map_or_else(|| word.to_owned(), Into::into)
}
