//! The built-in judge problems: their formats, tests, rules and known mistakes. Depend on `carom`, which has the stable
//! names. What it does not export may change in any release.

pub mod hunt;
pub mod judge;

/// The sentences of the judge's complaints and of the reports.
pub static MESSAGES: carom_prose::Messages = carom_prose::messages!(
    [carom_puzzles::MESSAGES, carom_hunt::MESSAGES],
    "judge",
    "report",
    "mistakes",
    "rules",
    "situations"
);
