mod delivery;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use carom::grid::Size;
use carom::{mirror, tilt};

use self::delivery::deliver;
use crate::failure::{Exit, Failure};
use crate::input;
use crate::language::tr;
use crate::options::{Seed, Threads, one_to, parsed};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  carom generate tilt --size 10x10 --fewest 25 --unique
  carom generate tilt --template boards/template.txt --reds 1..2 --walls 0..6 --unique --count 40
  carom generate mirror --size 500x500 --shape snake")]
pub(crate) struct Args {
    #[command(subcommand)]
    puzzle: Puzzle,
}

#[derive(clap::Subcommand)]
enum Puzzle {
    /// Tilt boards; by default, with an outer wall and one hole
    Tilt(TiltArgs),
    /// Mirror boards
    Mirror(MirrorArgs),
}

#[derive(clap::Args)]
struct Common {
    /// Rows and columns, such as 10x10; a tilt board's outer wall counts
    #[arg(long, value_name = "RxC", default_value = "10x10", value_parser = parsed::<Size>)]
    size: Size,
    /// How many boards, all different even when flipped or turned
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = one_to::<10_000_000>)]
    count: u32,
    #[command(flatten)]
    seed: Seed,
    /// Give up after this long, such as 10s or 2m [default: after 30s without a new board]
    #[arg(long, value_name = "TIME", value_parser = crate::options::duration)]
    time: Option<Duration>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  carom generate tilt --size 8x8 --fewest 10..15 --tight --count 5")]
struct TiltArgs {
    /// A file with a board in which ? is a free cell and all others stay as they are
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    template: Option<PathBuf>,
    /// The fewest tilts: a number, or a range that includes its ends, such as 10..15 or 20..
    #[arg(long, value_name = "N", value_parser = range)]
    fewest: Option<RangeInclusive<usize>>,
    /// Boards that no number of tilts wins
    #[arg(long, conflicts_with_all = ["fewest", "unique"])]
    impossible: bool,
    /// The number of red marbles, or a range such as 1..2 [default: 1, or what the template or the targets need]
    #[arg(long, value_name = "N", value_parser = range, alias = "red")]
    reds: Option<RangeInclusive<usize>>,
    /// The number of blue marbles, or a range [default: 1, or what the template or the targets need]
    #[arg(long, value_name = "N", value_parser = range, alias = "blue")]
    blues: Option<RangeInclusive<usize>>,
    /// The number of walls other than an outer wall, or a range
    #[arg(long, value_name = "N", value_parser = range)]
    walls: Option<RangeInclusive<usize>>,
    /// Targets to rest on, in place of the hole: a list of any, red and blue, such as red,any
    #[arg(long, value_name = "LIST", value_enum, value_delimiter = ',', alias = "target", hide_possible_values = true)]
    targets: Vec<TargetName>,
    /// Exactly one shortest solution
    #[arg(long)]
    unique: bool,
    /// Taking away any inner wall or blue marble changes the answer
    #[arg(long)]
    tight: bool,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  carom generate mirror --size 20x30 --density 0.3 --fewest 25")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
struct MirrorArgs {
    /// The fewest rotations: a number, or a range that includes its ends, such as 3..8
    #[arg(long, value_name = "N", value_parser = range)]
    fewest: Option<RangeInclusive<usize>>,
    /// Exactly one best solution
    #[arg(long)]
    unique: bool,
    /// No mirror or obstacle that no beam can touch
    #[arg(long)]
    tight: bool,
    /// Boards that can be solved (the default)
    #[arg(long)]
    solvable: bool,
    /// Boards with one small hidden conflict
    #[arg(long, conflicts_with_all = ["fewest", "solvable", "unique"])]
    impossible: bool,
    /// About this share of the cells holds a piece, from 0 to 1
    #[arg(long, value_name = "SHARE", value_parser = share)]
    density: Option<f64>,
    /// The overall form
    #[arg(long, value_enum, default_value_t = ShapeName::Mixed)]
    shape: ShapeName,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum ShapeName {
    /// All kinds of piece, spread evenly
    Mixed,
    /// One beam that winds over the whole board
    Snake,
    /// All gargoyles in one group
    OneGroup,
    /// Many groups of at most six gargoyles
    SmallGroups,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum TargetName {
    Any,
    Red,
    Blue,
}

fn range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (low, high) = ["..=", "..", "-"].iter().find_map(|dots| text.split_once(dots)).unwrap_or((text, text));
    let ends = low.parse().ok().zip(if high.is_empty() { Some(usize::MAX) } else { high.parse().ok() });
    ends.filter(|(low, high)| low <= high).map(|(low, high)| low..=high).ok_or_else(|| tr!("bad-range"))
}

fn share(text: &str) -> Result<f64, String> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or_else(|| tr!("bad-share"))
}

pub(crate) fn run(args: Args) -> Result<Exit> {
    match args.puzzle {
        Puzzle::Tilt(args) => {
            let order = match &args.template {
                Some(path) => {
                    let template = input::text(path)?.parse();
                    tilt::Order::from_template(template.map_err(|error| Failure::reading(&input::name(path), &error))?)
                }
                None => tilt::Order::new(args.common.size),
            };
            let order = order.targets(args.targets.iter().map(|name| match name {
                TargetName::Any => None,
                TargetName::Red => Some(tilt::Colour::Red),
                TargetName::Blue => Some(tilt::Colour::Blue),
            }));
            let order = args.reds.into_iter().fold(order, tilt::Order::reds);
            let order = args.blues.into_iter().fold(order, tilt::Order::blues);
            let order = args.walls.into_iter().fold(order, tilt::Order::walls);
            let order = args.fewest.into_iter().fold(order, tilt::Order::fewest);
            let order = if args.impossible { order.impossible() } else { order };
            let order = if args.unique { order.unique() } else { order };
            let order = if args.tight { order.tight() } else { order };
            deliver(order.boards(args.common.seed.resolve()), order.is_for_levels(), &args.common)
        }
        Puzzle::Mirror(args) => {
            let order = mirror::Order::new(args.common.size).shape(match args.shape {
                ShapeName::Mixed => mirror::Shape::Mixed,
                ShapeName::Snake => mirror::Shape::Snake,
                ShapeName::OneGroup => mirror::Shape::OneGroup,
                ShapeName::SmallGroups => mirror::Shape::SmallGroups,
            });
            let order = args.density.into_iter().fold(order, mirror::Order::density);
            let order = args.fewest.into_iter().fold(order, mirror::Order::fewest);
            let order = if args.impossible { order.impossible() } else { order };
            let order = if args.unique { order.unique() } else { order };
            let order = if args.tight { order.tight() } else { order };
            deliver(order.boards(args.common.seed.resolve()), order.is_for_levels(), &args.common)
        }
    }
}
