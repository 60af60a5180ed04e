//! The languages whose sources can be edited.

/// A language with a grammar here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the languages' names")]
pub enum Dialect {
    C,
    Cpp,
    Python,
    Java,
    JavaScript,
}

impl Dialect {
    /// Each with its usual name.
    pub const ALL: [(Self, &str); 5] = [
        (Self::C, "C"),
        (Self::Cpp, "C++"),
        (Self::Python, "Python"),
        (Self::Java, "Java"),
        (Self::JavaScript, "JavaScript"),
    ];

    pub(crate) fn is_native(self) -> bool {
        match self {
            Self::C | Self::Cpp => true,
            Self::Python | Self::Java | Self::JavaScript => false,
        }
    }
}
