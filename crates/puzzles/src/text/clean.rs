//! The fast path: a whole board exactly as a judge writes it. Anything else is left to the line-by-line reader.

use wide::u8x16;

use super::{Board, Puzzle};
use crate::grid::{Grid, Size, Text};
use crate::tilt;

/// The board that `bytes` begins with, and its length in bytes.
#[inline]
pub(super) fn board(bytes: &[u8], expected: Option<Puzzle>) -> Option<(Board, usize)> {
    let (rows, rest) = number(bytes, b' ')?;
    let (cols, rest) = number(rest, b'\n')?;
    let (text, after) = rest.split_at_checked(rows * (cols + 1))?;
    // Anything but another size line might be a row too many.
    if !after.first().is_none_or(u8::is_ascii_digit) || (1..=rows).any(|row| text[row * (cols + 1) - 1] != b'\n') {
        return None;
    }
    let size = Size::new(rows, cols);
    let fits = |&puzzle: &Puzzle| {
        expected.is_none_or(|expected| expected == puzzle) && puzzle.count_cells(text) == size.area()
    };
    let board = Puzzle::ALL.iter().copied().find(fits)?.board(size, Text::from_slice(text)).ok()?;
    Some((board, bytes.len() - after.len()))
}

/// In a frame: any cell of a tilt board, and any byte at all.
const INSIDE: u8 = 0;
const BEYOND: u8 = 1;
const FRAME_BYTES: usize = 112;

/// For 3 to 10 rows and columns, the outer wall and the line ends of a board's text.
static FRAMES: [[u8; FRAME_BYTES]; 64] = {
    let (mut frames, mut index) = ([[BEYOND; FRAME_BYTES]; 64], 0);
    while index < 64 * FRAME_BYTES {
        let (frame, at) = (index / FRAME_BYTES, index % FRAME_BYTES);
        let (rows, cols) = (3 + frame / 8, 3 + frame % 8);
        let (row, col) = (at / (cols + 1), at % (cols + 1));
        frames[frame][at] = match () {
            () if row >= rows => BEYOND,
            () if col == cols => b'\n',
            () if row == 0 || col == 0 || row + 1 == rows || col + 1 == cols => b'#',
            () => INSIDE,
        };
        index += 1;
    }
    frames
};

/// Like [`board`] for legal input of the judges' tilt problems, which comes by the million. One pass checks all of it.
#[expect(clippy::inline_always, reason = "a call copies each board of a batch once more")]
#[inline(always)]
pub(super) fn judges_tilt_board(bytes: &[u8]) -> Option<(tilt::Board, usize)> {
    let (rows @ 3..=10, rest) = number(bytes, b' ')? else { return None };
    let (cols @ 3..=10, rest) = number(rest, b'\n')? else { return None };
    let (text, length) = (rest.first_chunk::<FRAME_BYTES>()?, rows * (cols + 1));
    let (mut fits, mut pieces) = (u8x16::MAX, 0u128);
    for (&chunk, &frame) in text.as_chunks::<16>().0.iter().zip(FRAMES[(rows - 3) * 8 + cols - 3].as_chunks().0).rev() {
        let (chunk, frame) = (u8x16::from_array(chunk), u8x16::from_array(frame));
        let is = |bytes: u8x16, byte: u8| bytes.simd_eq(u8x16::splat(byte));
        let is_inside = is(frame, INSIDE);
        fits &= chunk.simd_eq(frame) | is_inside | is(frame, BEYOND);
        pieces = pieces << 16 | u128::from((is_inside & !(is(chunk, b'.') | is(chunk, b'#'))).to_bitmask());
    }
    let mut next_piece = || {
        let piece = text.get(pieces.trailing_zeros() as usize).copied().unwrap_or(0);
        pieces &= pieces.wrapping_sub(1);
        u32::from(piece == b'R') | u32::from(piece == b'B') << 1 | u32::from(piece == b'O') << 2
    };
    let has_one_of_each = next_piece() | next_piece() | next_piece() == 0b111 && pieces == 0;
    (has_one_of_each && fits == u8x16::MAX && text[length].is_ascii_digit()).then(|| {
        let grid = Grid::from_text(Size::new(rows, cols), Text::from_buf_and_len(*text, length));
        (tilt::Board::walled_pair(grid), bytes.len() - rest.len() + length)
    })
}

/// A number from 1 to 999 that is followed by `end`, and the bytes after that.
#[inline]
fn number(bytes: &[u8], end: u8) -> Option<(usize, &[u8])> {
    let mut value = 0;
    for (index, &byte) in bytes.iter().enumerate().take(4) {
        match byte {
            b'0'..=b'9' => value = 10 * value + usize::from(byte - b'0'),
            _ => return (byte == end && value > 0).then(|| (value, &bytes[index + 1..])),
        }
    }
    None
}
