//! A pack: levels with titles, to be played in order.

mod json;
mod link;
mod rating;

pub use self::rating::Rating;
use crate::draw::{Picture, TooLarge};
use crate::puzzle::Board;
use crate::text::titles::{Title, titles};
use crate::text::{self, Entry, Reader, Warning};
use carom_prose::{Phrase, Worded, phrase};

const MOST_LEVELS: usize = 1000;
/// In characters.
const LONGEST_TITLE: usize = 200;

/// An empty title is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub title: String,
    pub board: Board,
}

/// No board is in it twice, and each is small enough to draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    title: String,
    levels: Vec<Level>,
}

/// Why something cannot go into a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    TitleTooLong,
    /// The title has bytes that were not UTF-8.
    TitleGarbled,
    BoardTooLarge(TooLarge),
    TooManyLevels,
}

impl Worded for Misfit {
    fn phrase(&self) -> Phrase {
        match self {
            Self::TitleTooLong => phrase!("pack-title-too-long", most = LONGEST_TITLE),
            Self::TitleGarbled => phrase!("pack-title-garbled"),
            Self::BoardTooLarge(why) => why.phrase(),
            Self::TooManyLevels => phrase!("pack-too-many-levels", most = MOST_LEVELS),
        }
    }
}

/// What was left out of a text.
#[derive(Debug)]
pub enum Omission {
    Line(Warning),
    /// The board on this line is a level already. Levels count from 1.
    Repeat {
        line: u64,
        level: usize,
    },
}

/// Why a text is no pack.
#[derive(Debug)]
pub enum Error {
    Read(text::Error),
    /// With its line.
    Misfit(u64, Misfit),
}

impl Pack {
    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// # Errors
    /// If the title is too long or garbled.
    pub fn set_title(&mut self, title: &str) -> Result<(), Misfit> {
        tidied(title).map(|title| self.title = title)
    }

    /// Adds the boards of a text with their titles. The text's own title becomes the pack's, if that has none yet.
    ///
    /// # Errors
    /// If the text has a fault, or a board or a title does not fit a pack.
    pub fn read(&mut self, text: &str) -> Result<Vec<Omission>, Error> {
        let (mut spans, mut numbers, mut omissions) = (Vec::new(), Vec::new(), Vec::new());
        for entry in Reader::from(text) {
            match entry.map_err(Error::Read)? {
                Entry::Board { line, last_line, board } => {
                    let repeat = self.push(String::new(), board).map_err(|misfit| Error::Misfit(line, misfit))?;
                    omissions.extend(repeat.map(|index| Omission::Repeat { line, level: index + 1 }));
                    numbers.push(repeat.is_none().then(|| self.levels.len() - 1));
                    spans.push((line, last_line));
                }
                Entry::Warning(warning) => omissions.push(Omission::Line(warning)),
                Entry::Counted { .. } => {}
            }
        }
        // In a file of another encoding, a short title can be valid UTF-8 by chance.
        let is_garbled = text.contains(char::REPLACEMENT_CHARACTER);
        let tidied = |title: Title<'_>| {
            let tidied =
                if is_garbled && !title.text.is_ascii() { Err(Misfit::TitleGarbled) } else { tidied(title.text) };
            tidied.map_err(|misfit| Error::Misfit(title.line, misfit))
        };
        let (heading, titles) = titles(text, &spans);
        if let Some(heading) = heading.filter(|_| self.title.is_empty()) {
            self.title = tidied(heading)?;
        }
        for (index, title) in numbers.into_iter().zip(&titles).filter_map(|(index, &title)| index.zip(title)) {
            self.levels[index].title = tidied(title)?;
        }
        let is_title = |line: u64| titles.iter().flatten().any(|title| title.line == line);
        omissions.retain(|omission| !matches!(omission, Omission::Line(warning) if is_title(warning.place.line)));
        Ok(omissions)
    }

    /// Puts the levels in the order of their keys, of which there is one for each. Equal ones keep their order.
    pub fn sort_by_keys<K: Ord>(&mut self, keys: impl IntoIterator<Item = K>) {
        let mut keyed: Vec<_> = keys.into_iter().zip(self.levels.drain(..)).collect();
        keyed.sort_by(|one, other| one.0.cmp(&other.0));
        self.levels.extend(keyed.into_iter().map(|(_, level)| level));
    }

    /// Adds a level, or returns the index of the one that has this board.
    fn push(&mut self, title: String, board: Board) -> Result<Option<usize>, Misfit> {
        Picture::check_size(board.size()).map_err(Misfit::BoardTooLarge)?;
        if let Some(index) = self.levels.iter().position(|level| level.board == board) {
            return Ok(Some(index));
        }
        if self.levels.len() == MOST_LEVELS {
            return Err(Misfit::TooManyLevels);
        }
        self.levels.push(Level { title, board });
        Ok(None)
    }
}

/// One line, with spaces for control characters.
fn tidied(title: &str) -> Result<String, Misfit> {
    match title.trim() {
        title if title.contains(char::REPLACEMENT_CHARACTER) => Err(Misfit::TitleGarbled),
        title if title.chars().count() > LONGEST_TITLE => Err(Misfit::TitleTooLong),
        title => Ok(title.replace(char::is_control, " ").trim().to_owned()),
    }
}
