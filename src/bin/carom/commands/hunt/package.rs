//! The files of a problem that is not built in: those of its folder, and those that the flags name.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use carom_run::Source;
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::{Yaml, YamlLoader};

use super::{Args, given};
use crate::failure::{Exit, Failure};
use crate::language::tr;

const USUAL_MILLISECONDS: u64 = 2000;
const USUAL_MEGABYTES: u64 = 512;
/// Where Kattis packages, Polygon and online-judge-tools keep their tests.
const TEST_FOLDERS: [&str; 3] = ["data", "tests", "test"];

#[derive(Default)]
pub(super) struct Package {
    pub(super) reference: Option<PathBuf>,
    pub(super) generators: Vec<PathBuf>,
    pub(super) single_generators: Vec<PathBuf>,
    pub(super) validator: Option<PathBuf>,
    pub(super) checker: Option<PathBuf>,
    pub(super) tests: Vec<PathBuf>,
    /// Whether its one input is the empty one.
    pub(super) is_output_only: bool,
    pub(super) time_limit: Duration,
    pub(super) memory_limit: u64,
}

impl Package {
    /// A flag takes the place of the folder's own part.
    pub(super) fn gather(folder: Option<&Path>, args: &Args) -> Result<Self> {
        let files = folder.map(files_in).transpose()?.unwrap_or_default();
        let metadata = folder.map_or(Ok(Yaml::Null), |folder| yaml(&folder.join("metadata.yaml")))?;
        let sources = |start: &'static str| {
            files.iter().filter(move |file| is_named(file, start) && Source::is_source(file)).cloned()
        };
        let limit = |name: &str, usual| {
            metadata[name].as_i64().filter(|&limit| limit > 0).map_or(usual, |limit| limit.min(1 << 24) as u64)
        };
        let mut package = Self {
            reference: args.reference.clone().or_else(|| sources("correct").next()),
            generators: if args.generator.is_empty() { sources("generator").collect() } else { args.generator.clone() },
            single_generators: sources("singlegen").collect(),
            validator: args.validator.clone().or_else(|| sources("validator").next()),
            checker: args.checker.clone().or_else(|| sources("checker").next()),
            tests: given::named(&args.tests)?,
            is_output_only: metadata["outputOnly"].as_bool() == Some(true),
            time_limit: Duration::from_millis(limit("timeLimitMs", USUAL_MILLISECONDS)),
            memory_limit: limit("memoryLimitMb", USUAL_MEGABYTES) << 20,
        };
        if let Some(folder) = folder {
            package.tests.extend(given::find(folder, 1)?);
            for inner in TEST_FOLDERS.map(|name| folder.join(name)).iter().filter(|inner| inner.is_dir()) {
                package.tests.extend(given::find(inner, usize::MAX)?);
            }
            let is_special = metadata["isSpecialJudge"].as_bool() == Some(true)
                || files.iter().any(|file| is_named(file, "checker"));
            if package.checker.is_none() && is_special {
                bail!(needs_checker(folder));
            }
        }
        let above_tests = args.tests.iter().filter_map(|tests| tests.canonicalize().ok());
        let above_tests =
            above_tests.flat_map(|tests| tests.ancestors().take(3).map(Path::to_owned).collect::<Vec<_>>());
        for place in folder.map(Path::to_owned).into_iter().chain(above_tests) {
            package.refuse_other_judging(&place, Some(&*place) == folder)?;
        }
        Ok(package)
    }

    /// To compare such a problem's outputs as text would blame right programs.
    fn refuse_other_judging(&self, folder: &Path, is_problem: bool) -> Result<()> {
        let (kattis, polygon) = (yaml(&folder.join("problem.yaml"))?, folder.join("problem.xml"));
        let polygon = if polygon.is_file() { given::read(&polygon)? } else { String::new() };
        let says = |word: &str| ["validation", "type"].iter().any(|&key| format!("{:?}", kattis[key]).contains(word));
        let has_interactor = is_problem && files_in(folder)?.iter().any(|file| is_named(file, "interactor"));
        ensure!(
            !(has_interactor || says("interactive") || says("multi-pass") || polygon.contains("<interactor")),
            tr!("problem-interactive", folder = folder.display())
        );
        let has_own_validator = says("custom")
            || polygon.contains("<checker")
            || kattis["validator_flags"].as_str().is_some_and(|flags| flags.contains("tolerance"))
            || ["output_validator", "output_validators"].iter().any(|name| folder.join(name).is_dir());
        ensure!(self.checker.is_some() || !has_own_validator, needs_checker(folder));
        Ok(())
    }
}

fn needs_checker(folder: &Path) -> Failure {
    Failure::new(Exit::BadInput, tr!("problem-needs-checker", folder = folder.display()))
        .remedy(tr!("problem-needs-checker-remedy"))
}

fn is_named(file: &Path, start: &str) -> bool {
    file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(start.as_bytes()))
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().with_context(|| tr!("cannot-read", file = folder.display()))?;
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.sort();
    Ok(files)
}

/// Null if there is no such file.
fn yaml(path: &Path) -> Result<Yaml> {
    let text = if path.is_file() { given::read(path)? } else { String::new() };
    let mut parser = Parser::new_from_str(&text);
    let events = std::iter::from_fn(|| Some(parser.next_token().ok()?.0));
    // A few lines of aliases can stand for gigabytes.
    let has_alias = events.take_while(|event| *event != Event::StreamEnd).any(|event| matches!(event, Event::Alias(_)));
    ensure!(!has_alias, tr!("yaml-alias", file = path.display()));
    let documents = YamlLoader::load_from_str(&text).with_context(|| tr!("cannot-read", file = path.display()))?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}
