//! Builds the parts of a problem side by side, and has them checked.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use carom_job::Machine;
use carom_parts::{Assembled, Fault, Given, Part, Parts};
use carom_run::{Clock, Driver, Source, Subject, Toolbox};
use pariter::IteratorExt;

use super::given;
use super::package::Package;
use crate::failure::{self, Exit, Failure};
use crate::files;
use crate::language::{self, tr};
use crate::meter::Meter;

/// Where a checkout of testcase.ac keeps it, from its root.
const TESTLIB: &str = "third_party/testlib/testlib.h";

pub(super) fn failure_of(fault: &Fault) -> Failure {
    let message = format!("{}\n\n{}", fault.message.text(language::current()), fault.details);
    Failure::new(Exit::BadInput, message.trim_end()).remedy(tr!("problem-at-fault"))
}

/// A part's source, with the files beside it that it includes or imports.
fn source_of(path: &Path) -> Result<Source, carom_run::Error> {
    let (mut source, folder) = (Source::read(path)?, files::parent(path));
    let real = folder.canonicalize().unwrap_or_default();
    let beside = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let others: Vec<_> = beside
        .chain(real.ancestors().map(|root| root.join(TESTLIB)))
        .filter(|other| other.file_name() != path.file_name() && other.is_file())
        .collect();
    while let Some(other) = others.iter().find(|other| source.needs(other)) {
        source.add_companion(Path::new(other.file_name().unwrap_or_default()), &Source::bytes_of(other)?);
    }
    Ok(source)
}

fn build<'a>(toolbox: &'a Toolbox, path: &Path, is_solution: bool) -> Result<Subject<'a>, Failure> {
    source_of(path).and_then(|source| Subject::part(toolbox, source, is_solution)).map_err(|error| {
        let is_missing =
            |line: &str| line.contains("testlib.h") && (line.contains("No such file") || line.contains("not found"));
        if error.complaints.as_ref().is_some_and(|said| said.lines().any(is_missing)) {
            return Failure::new(Exit::BadInput, tr!("testlib-missing", file = path.display()))
                .remedy(tr!("testlib-remedy"));
        }
        let has_compiled = error.complaints.is_none();
        let failure = Failure::from(error);
        if has_compiled { failure } else { failure.remedy(tr!("problem-at-fault")) }
    })
}

/// The problem, and its programs in the order in which its jobs number them.
pub(super) fn assemble(mut package: Package, toolbox: &Toolbox) -> Result<(Assembled, Vec<Subject<'_>>)> {
    let answer_of = |path: &PathBuf| Some(path.with_added_extension("out")).filter(|answer| answer.is_file());
    let mut tests = given::load(&package.tests)?;
    tests.extend(package.is_output_only.then(|| Given {
        name: "outputOnly".into(),
        input: String::new(),
        answer: None,
    }));
    if package.reference.is_none() {
        let all = tests.len();
        tests.retain(|test| test.answer.is_some());
        package.single_generators.retain(|path| answer_of(path).is_some());
        if tests.is_empty() && package.single_generators.is_empty() {
            bail!(Failure::new(Exit::BadInput, tr!("problem-no-answers")).remedy(tr!("problem-no-answers-remedy")));
        } else if tests.len() < all || !package.generators.is_empty() {
            failure::warn(&tr!("problem-no-reference"));
        }
        package.generators.clear();
    } else if tests.is_empty() && package.generators.is_empty() && package.single_generators.is_empty() {
        bail!(Failure::new(Exit::BadInput, tr!("problem-no-inputs")).remedy(tr!("problem-no-inputs-remedy")));
    }

    let mut paths = Vec::new();
    let mut part = |path: &PathBuf| {
        paths.push(path.clone());
        Part { number: paths.len() - 1, name: path.display().to_string() }
    };
    let mut parts = Parts {
        reference: package.reference.as_ref().map(&mut part),
        generators: package.generators.iter().map(&mut part).collect(),
        single_generators: Vec::new(),
        validator: package.validator.as_ref().map(&mut part),
        checker: package.checker.as_ref().map(&mut part),
        time_limit: package.time_limit,
        memory_limit: package.memory_limit,
    };
    for path in &package.single_generators {
        parts.single_generators.push((part(path), answer_of(path).as_deref().map(given::read).transpose()?));
    }
    let (threads, reference) = (toolbox.threads(), package.reference.as_ref());
    let build = move |path: &PathBuf| build(toolbox, path, Some(path) == reference);
    let results: Vec<_> = std::thread::scope(|scope| {
        paths
            .iter()
            .parallel_map_scoped_custom(scope, |map| map.threads(threads).buffer_size(paths.len().max(1)), build)
            .collect()
    });
    let subjects = results.into_iter().collect::<Result<Vec<_>, _>>()?;
    let is_interactive =
        |subject: &Subject| subject.source().is_some_and(|source| source.text.contains("registerInteraction("));
    ensure!(
        !subjects.iter().any(is_interactive),
        tr!("problem-interactive", folder = files::parent(&paths[0]).display())
    );

    let (driver, mut meter) = (
        Driver { toolbox, subject: None, parts: &subjects, threads, clock: Clock::Wall, deadline: None },
        Meter::new(),
    );
    let machine = Machine::of(|runs| carom_parts::prepare(parts, tests, runs));
    let prepared = driver.drive(machine, |_| meter.show(|_| tr!("meter-parts"))).map_err(Failure::from)?;
    let problem = prepared.map_err(|fault| failure_of(&fault))?;
    Ok((problem.ok_or_else(|| Failure::new(Exit::OutOfBudget, tr!("hunt-incomplete")))?, subjects))
}
