//! Known mistakes, and which of them a program behaves like.

mod diagnosis;
mod false_win;
pub(crate) mod mirror;
pub(crate) mod tilt;

pub(crate) use self::diagnosis::{Diagnosis, Observation, diagnose};
pub(crate) use self::false_win::FalseWin;
use super::Problem;
use carom_puzzles::puzzle::Puzzle;

macro_rules! mistakes {
    ($($variant:ident $name:literal if $applies:expr,)+) => {
        /// A mistake that people make. `messages/en/mistakes.ftl` describes each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Mistake { $($variant,)+ }

        impl Mistake {
            /// Those that can be made in solving a problem.
            pub(crate) fn of(problem: Problem) -> impl Iterator<Item = Self> + Clone {
                [$($applies(problem).then_some(Self::$variant),)+].into_iter().flatten()
            }

            pub(crate) const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }
        }
    };
}

mistakes! {
    Accepts11 "accepts-11" if is_tilt,
    Rejects10 "rejects-10" if is_tilt,
    NoLimit "no-limit" if has_limit,
    KeepsLimit "keeps-limit" if has_no_limit,
    CountsOneShort "counts-one-short" if counts_tilts,
    PrintsCount "prints-count" if Problem::is_yes_or_no,
    PrintsYesOrNo "prints-yes-or-no" if counts_tilts,
    ZeroForImpossible "zero-for-impossible" if wants_count,
    NothingForImpossible "nothing-for-impossible" if always,
    OtherForImpossible "other-for-impossible" if always,
    BothFallingWins "both-falling-wins" if is_tilt,
    BlueFallingEndsSearch "blue-falling-ends-search" if is_tilt,
    BlueFallingSkipsRest "blue-falling-skips-rest" if is_tilt,
    BlueFallingIgnored "blue-falling-ignored" if is_tilt,
    BlueClimbsOut "blue-climbs-out" if is_tilt,
    BlueRollsBackOut "blue-rolls-back-out" if is_tilt,
    VisitedRedOnly "visited-red-only" if is_tilt,
    VisitedSeparately "visited-separately" if is_tilt,
    StartMarkedSwapped "start-marked-swapped" if is_tilt,
    DfsKeepsVisited "dfs-keeps-visited" if is_tilt,
    OverlapAllowed "overlap-allowed" if is_tilt,
    WrongOneStepsBack "wrong-one-steps-back" if is_tilt,
    RedAlwaysFirst "red-always-first" if is_tilt,
    BlueAlwaysFirst "blue-always-first" if is_tilt,
    RearAlwaysFirst "rear-marble-first" if is_tilt,
    RedMustMove "red-must-move" if is_tilt,
    BothMustMove "both-must-move" if is_tilt,
    StartCellsBlock "start-cells-block" if is_tilt,
    RollsOverHole "rolls-over-hole" if is_tilt,
    HoleIsDigitZero "hole-is-digit-zero" if is_tilt,
    LettersMixedUp "letters-mixed-up" if Problem::wants_tilts,
    MovesReversed "moves-reversed" if Problem::wants_tilts,
    WallsAbsorb "walls-absorb" if is_mirror,
    ObstaclesIgnored "obstacles-ignored" if is_mirror,
    MirrorsSwapped "mirrors-swapped" if is_mirror,
    SidesCountAsFaces "sides-count-as-faces" if is_mirror,
    OwnSideAllowed "own-side-allowed" if is_mirror,
    FirstFitNotCheapest "first-fit-not-cheapest" if is_mirror,
    BlockedStateCounted "blocked-state-counted" if is_mirror,
    DeepRecursion "deep-recursion" if is_mirror,
}

fn always(_: Problem) -> bool {
    true
}

fn is_tilt(problem: Problem) -> bool {
    problem.puzzle() == Puzzle::Tilt
}

fn is_mirror(problem: Problem) -> bool {
    problem.puzzle() == Puzzle::Mirror
}

fn has_limit(problem: Problem) -> bool {
    problem.max_tilts().is_some()
}

fn has_no_limit(problem: Problem) -> bool {
    is_tilt(problem) && !has_limit(problem)
}

fn wants_count(problem: Problem) -> bool {
    !problem.is_yes_or_no()
}

fn counts_tilts(problem: Problem) -> bool {
    is_tilt(problem) && wants_count(problem)
}
