//! The languages that carom speaks.

use std::str::FromStr;

/// A language for prose. Answers, judge formats and JSON are the same in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `ko`
    Korean,
}

/// A tag that names neither English nor Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are en and ko")]
#[non_exhaustive]
pub struct ParseLanguageError;

/// Takes a language tag or a locale, such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
impl FromStr for Language {
    type Err = ParseLanguageError;

    fn from_str(tag: &str) -> Result<Self, ParseLanguageError> {
        let primary = tag.split(['-', '_', '.']).next().unwrap_or_default();
        let known = [Self::English, Self::Korean];
        known.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary)).ok_or(ParseLanguageError)
    }
}

impl Language {
    /// `en` or `ko`.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locales_name_their_language() {
        assert_eq!("ko_KR.UTF-8".parse(), Ok(Language::Korean));
        assert_eq!("en-GB".parse(), Ok(Language::English));
        assert_eq!("kok".parse::<Language>(), Err(ParseLanguageError));
    }
}
