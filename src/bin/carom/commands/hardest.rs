use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use carom::grid::Size;
use carom::tilt::{Hardest, Record, Standing};
use clap::builder::{PathBufValueParser, TypedValueParser};
use indicatif::HumanCount;

use crate::failure::{self, Exit, Failure};
use crate::language::{tr, worded};
use crate::meter::Meter;
use crate::options::{Seed, Threads, parsed};
use crate::{files, input, interrupt};

const BETWEEN_SAVES: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  carom hardest --size 7x8 --exhaustive --checkpoint 7x8.txt\n  carom hardest --size 10x10 --time 60s"
)]
pub(crate) struct Args {
    /// Rows and columns with the outer wall, up to 16x16
    #[arg(long, value_name = "RxC", value_parser = parsed::<Size>)]
    size: Size,
    /// Stop after this long and print the best board so far, as Ctrl-C does [default: 60s; no limit if exhaustive]
    #[arg(long, value_name = "TIME", value_parser = crate::options::duration)]
    time: Option<Duration>,
    /// Try every board, which proves the maximum
    #[arg(long, conflicts_with = "seed")]
    exhaustive: bool,
    /// Do part K of N of an exhaustive search, counted from 1
    #[arg(long, value_name = "K/N", requires = "exhaustive", value_parser = shard)]
    shard: Option<(u64, u64)>,
    /// Save an exhaustive search's progress in this file every few seconds, and go on from it if it exists
    #[arg(long, value_name = "FILE", requires = "exhaustive", alias = "resume", value_parser = PathBufValueParser::new().try_map(files::on_disk))]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
}

fn shard(text: &str) -> Result<(u64, u64), String> {
    let numbers = text.split_once('/').and_then(|(part, parts)| part.parse().ok().zip(parts.parse().ok()));
    numbers.filter(|&(_, parts)| parts <= 1_000_000).ok_or_else(|| tr!("bad-shard"))
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let (part, parts) = args.shard.unwrap_or((1, 1));
    let search = Hardest::new(args.size).and_then(|search| search.shard(part, parts)).map_err(Failure::refused)?;
    let search = search.threads(args.threads.requested());
    let allowed = args.time.unwrap_or(if args.exhaustive { Duration::MAX } else { Duration::from_mins(1) });
    let _shield = interrupt::Shield::raise();
    let start = match args.checkpoint.as_ref().filter(|path| path.metadata().is_ok_and(|file| file.len() > 0)) {
        Some(path) => search
            .resume(&input::text_to_update(path)?)
            .map_err(|error| anyhow!("{}: {}", path.display(), worded(&error)))?,
        None => Standing::default(),
    };
    let save = |standing: &Standing| {
        args.checkpoint.iter().try_for_each(|path| files::write_bytes(path, search.checkpoint(standing).as_bytes()))
    };
    save(&start)?;
    let (mut meter, earlier, mut next_save, mut saved) = (Meter::new(), start.layouts, BETWEEN_SAVES, Ok(()));
    let watch = |standing: &Standing| {
        if meter.elapsed() >= next_save {
            (saved, next_save) = (save(standing), meter.elapsed() + BETWEEN_SAVES);
        }
        meter.show(|meter| {
            let done = standing.done.map_or(tr!("meter-seconds", seconds = meter.elapsed().as_secs()), |done| {
                format!("{:.1}%", 100.0 * done)
            });
            let best = standing.best.as_ref().map_or(0, |record| record.tilts);
            tr!(
                "meter-hardest",
                done = done,
                tilts = best,
                layouts = meter.rate(standing.layouts - earlier, "meter-layouts")
            )
        });
        let is_over = meter.elapsed() >= allowed || interrupt::is_pending() || saved.is_err();
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let standing = if args.exhaustive {
        search.exhaust_from(start, watch).map_err(Failure::refused)?
    } else {
        search.search(args.seed.resolve(), watch)
    };
    interrupt::acknowledge();
    meter.clear();

    // Scripts read this line, so it is always in English.
    let layouts =
        format!("{} layouts ({}/s)", HumanCount(standing.layouts), meter.per_second(standing.layouts - earlier));
    if let Some(best) = &standing.best {
        io::stdout().write_all(best.board.to_string().as_bytes())?;
        failure::note(&format!("{} tilts, {}; {layouts}", best.tilts, status(best, &standing, args)));
    } else {
        failure::note(&format!("no board that can be won; {layouts}"));
    }
    saved.and_then(|()| save(&standing))?;
    if let Some(done) = standing.done.filter(|&done| done < 1.0) {
        let stopped = Failure::new(Exit::OutOfBudget, tr!("hardest-stopped", percent = format!("{:.1}", 100.0 * done)));
        bail!(stopped.remedy(tr!(if args.checkpoint.is_some() {
            "hardest-run-again"
        } else {
            "hardest-use-checkpoint"
        })));
    }
    Ok(Exit::Done)
}

fn status(best: &Record, standing: &Standing, args: &Args) -> String {
    match (args.shard, Record::of_size(args.size)) {
        _ if best.is_proved => "proved to be the most".to_owned(),
        (Some((part, parts)), _) if standing.done == Some(1.0) => format!("the most in part {part} of {parts}"),
        (_, Some(record)) if best.tilts > record.tilts => format!("which beats the record of {}", record.tilts),
        (_, Some(record)) if record.is_proved => format!("the best found (the proved maximum is {})", record.tilts),
        (_, Some(record)) => format!("the best found (the record is {})", record.tilts),
        (_, None) => "the best found".to_owned(),
    }
}
