//! What building or running a program may bring to light.

use std::time::Duration;

/// Something that passes here, and may not pass at the judge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// The Java class with `main` has this full name, and must be `Main` in no package.
    JavaClass(String),
    /// The source compiles only under this other standard, such as `C++20`.
    Standard(String),
    /// A run held this many bytes, which is over the limit.
    Memory(u64),
    /// A run took this long, which is over half the limit.
    Time(Duration),
    /// This many inputs were not judged, because the program was [short of stack](crate::Ending::ShortOfStack).
    Stack(usize),
    /// The source calls `scanf_s`, which is Microsoft's own.
    ScanfS,
    /// The source file is not in UTF-8, and the judge's compiler or interpreter would refuse it for that.
    Encoding,
    /// The answers are right, but the program writes to standard error, which some judges hold against it.
    Stderr,
    /// The answers are right, but a sanitizer saw this.
    Sanitizer(String),
}
