//! A pack as a word for a link: text, compressed by zlib, in base64 for URLs.
//!
//! The text is the pack's title and then, for each level, a form feed, its title, a line feed and its board. Links outlive
//! releases, so whatever decodes today must always decode to the same pack.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::{Pack, tidied};

const NEXT_LEVEL: char = '\x0c';
/// With more, the word could be too long for the page.
const MOST_TEXT_BYTES: usize = 1 << 20;

impl Pack {
    /// `None` if the pack has over 1 MiB of text.
    pub fn to_word(&self) -> Option<String> {
        Some(URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(self.link_text()?.as_bytes(), 10)))
    }

    /// The text in that word, for a caller that has zlib already.
    pub fn link_text(&self) -> Option<String> {
        let levels = self.levels.iter().map(|level| format!("{NEXT_LEVEL}{}\n{}", level.title, level.board));
        let text: String = std::iter::once(self.title.clone()).chain(levels).collect();
        (text.len() <= MOST_TEXT_BYTES).then_some(text)
    }

    /// `None` if the word is no pack's. zlib's checksum gives away one that was cut short or changed.
    pub fn from_word(word: &str) -> Option<Self> {
        let bytes = decompress_to_vec_zlib_with_limit(&URL_SAFE_NO_PAD.decode(word).ok()?, MOST_TEXT_BYTES).ok()?;
        let mut parts = str::from_utf8(&bytes).ok()?.split(NEXT_LEVEL);
        let mut pack = Self { title: tidied(parts.next()?).ok()?, levels: Vec::new() };
        for part in parts {
            let (title, board) = part.split_once('\n')?;
            pack.push(tidied(title).ok()?, board.parse().ok()?).ok()?;
        }
        (!pack.levels.is_empty()).then_some(pack)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This is never updated.
    const WORD: &str = "eNoBJQDa_1dlZWsgMwzssqsg7YyQCjIgMwpSLiMKLi5PCgwKMSAzClYvSArkRgnU";

    #[test]
    fn the_format_is_frozen() {
        let mut pack = Pack::default();
        pack.read("Week 3\n\n첫 판\n2 3\nR.#\n..O\n\n1 3\nV/H\n").unwrap();
        assert_eq!(Pack::from_word(WORD).as_ref(), Some(&pack));
        assert_eq!(Pack::from_word(&pack.to_word().unwrap()), Some(pack));
    }

    #[test]
    fn no_part_of_a_word_passes_for_a_pack() {
        assert!((0..WORD.len()).all(|length| Pack::from_word(&WORD[..length]).is_none()));
    }
}
