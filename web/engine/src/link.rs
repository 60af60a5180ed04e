//! The part of an address that carries a board: `#board=` and the percent-encoded judge text. Or a pack: `#pack=` and
//! the word that the library makes of it.
//!
//! Links outlive releases, so whatever decodes today must always decode to the same text.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::MAX_INPUT_BYTES;

const FIELD: &str = "board=";

/// For judge text, this gives what JavaScript's `encodeURIComponent` does.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.');

/// A fragment of more than [`MAX_INPUT_BYTES`] bytes, not counting its `#`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLong;

/// The fragment, with its `#`, that [`decode`] turns back into `text`.
///
/// # Errors
/// If it would be too long to decode.
pub fn encode(text: &str) -> Result<String, TooLong> {
    let fields = format!("{FIELD}{}", utf8_percent_encode(text, ESCAPED));
    if fields.len() > MAX_INPUT_BYTES { Err(TooLong) } else { Ok(format!("#{fields}")) }
}

/// The text that a fragment carries, or `None` if it has no `board` field. Takes linear time.
///
/// Fields are separated by `&`, and the first `board` counts. People type and mangle links, so nothing is malformed:
/// `+` is a space, any character that should have been escaped stands for itself, as does a `%` that starts no
/// escape, and bytes that are not UTF-8 become U+FFFD. Whether the text is a board is for the reader to say.
///
/// # Errors
/// If the fragment is too long.
pub fn decode(fragment: &str) -> Result<Option<String>, TooLong> {
    let fields = fragment.strip_prefix('#').unwrap_or(fragment);
    if fields.len() > MAX_INPUT_BYTES {
        return Err(TooLong);
    }
    let value = fields.split('&').find_map(|field| field.strip_prefix(FIELD));
    Ok(value.map(|value| percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned()))
}

/// The word of a fragment's `pack` field, without any punctuation that a chat program took for part of the link.
pub(crate) fn pack_word(fragment: &str) -> Option<&str> {
    let value = fragment.trim_start_matches('#').split('&').find_map(|field| field.strip_prefix("pack="))?;
    value.split(|symbol: char| !(symbol.is_ascii_alphanumeric() || "-_".contains(symbol))).next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_is_frozen() {
        assert_eq!(encode("2 3\nR.#\nB.O\n").unwrap(), "#board=2%203%0AR.%23%0AB.O%0A");
        assert_eq!(encode("1 4\nV/\\H\n").unwrap(), "#board=1%204%0AV%2F%5CH%0A");
    }

    #[test]
    fn any_text_comes_back() {
        for text in ["", "a+b & c=%41", "#board=", "구슬\r\n\0"] {
            assert_eq!(decode(&encode(text).unwrap()), Ok(Some(text.to_owned())));
        }
    }

    #[test]
    fn mangled_links_decode() {
        for (fragment, text) in [
            ("#board=1+3%0d%0AR#O", "1 3\r\nR#O"),
            ("board=V/\\H", "V/\\H"),
            ("#from=chat&board=RO&board=OR", "RO"),
            ("#board=%%2%zz%", "%%2%zz%"),
            ("#board=%E2%82RO", "\u{fffd}RO"),
        ] {
            assert_eq!(decode(fragment), Ok(Some(text.to_owned())), "{fragment}");
        }
    }

    #[test]
    fn other_fragments_carry_nothing() {
        for fragment in ["", "#", "#board", "#keyboard=RO", "##board=RO"] {
            assert_eq!(decode(fragment), Ok(None), "{fragment}");
        }
    }

    #[test]
    fn both_directions_have_the_same_limit() {
        let longest = ".".repeat(MAX_INPUT_BYTES - FIELD.len());
        let fragment = encode(&longest).unwrap();
        assert_eq!(decode(&fragment), Ok(Some(longest.clone())));
        assert_eq!(decode(&(fragment + ".")), Err(TooLong));
        assert_eq!(encode(&(longest + ".")), Err(TooLong));
    }
}
