//! Looks at cells sixteen at a time, with the vector instructions that every processor of the target has.

use wide::u8x16;

/// All ones in each lane that holds one of `symbols`.
#[inline]
fn matches<const N: usize>(chunk: [u8; 16], symbols: [u8; N]) -> u8x16 {
    symbols.iter().fold(u8x16::ZERO, |found, &symbol| found | u8x16::from_array(chunk).simd_eq(u8x16::splat(symbol)))
}

/// Bit `i` is set if `block[i]` is one of `symbols`.
#[inline]
pub(crate) fn mask<const N: usize>(block: &[u8; 64], symbols: [u8; N]) -> u64 {
    let chunks = block.as_chunks::<16>().0.iter().rev();
    chunks.fold(0, |mask, &chunk| mask << 16 | u64::from(matches(chunk, symbols).to_bitmask()))
}

/// Likewise for the first `length` of `bytes`, up to 64. It is quickest if more bytes follow.
#[inline]
pub(crate) fn leading_mask<const N: usize>(bytes: &[u8], length: usize, symbols: [u8; N]) -> u64 {
    let Some(chunks) = bytes.as_chunks::<16>().0.get(..length.div_ceil(16)) else {
        return bytes[..length].iter().rfold(0, |mask, byte| mask << 1 | u64::from(symbols.contains(byte)));
    };
    let mask = chunks.iter().rfold(0, |mask, &chunk| mask << 16 | u64::from(matches(chunk, symbols).to_bitmask()));
    mask & u64::MAX >> (64 - length)
}

/// How many bytes are one of `symbols`.
#[inline]
pub(crate) fn count<const N: usize>(bytes: &[u8], symbols: [u8; N]) -> usize {
    let Some(&last) = bytes.last_chunk::<16>() else {
        return bytes.iter().filter(|byte| symbols.contains(byte)).count();
    };
    let (chunks, rest) = bytes.as_chunks::<16>();
    // The last sixteen bytes overlap the whole chunks; only the lanes beyond them count.
    let beyond: [u8; 16] = std::array::from_fn(|lane| RAMP[lane + rest.len() % 16]);
    let mut tallies = matches(last, symbols) & u8x16::from_array(beyond);
    let mut total = 0;
    // A lane holds 255 at most.
    for run in chunks.chunks(254) {
        tallies = run.iter().fold(tallies, |tallies, &chunk| tallies - matches(chunk, symbols));
        total += tallies.to_array().map(u32::from).iter().sum::<u32>() as usize;
        tallies = u8x16::ZERO;
    }
    total
}

const RAMP: [u8; 32] =
    *b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01";

/// The numbers of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let lowest = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            lowest
        })
    })
}

/// Mirrors an 8x8 bit matrix, a byte to a row, in its main diagonal: swaps ever smaller off-diagonal squares.
#[inline]
pub(crate) fn transpose(matrix: u64) -> u64 {
    let swaps = [(28, 0x0000_0000_f0f0_f0f0), (14, 0x0000_cccc_0000_cccc), (7, 0x00aa_00aa_00aa_00aa)];
    swaps.into_iter().fold(matrix, |matrix, (distance, squares)| {
        let differing = (matrix ^ matrix >> distance) & squares;
        matrix ^ differing ^ differing << distance
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_agree_with_a_plain_loop_at_every_length() {
        for length in (0..70).chain([4063, 4064, 4080, 4081, 9000]) {
            let mixed: Vec<u8> = (0..length).map(|index| b"ab.b"[index * index % 7 % 4]).collect();
            assert_eq!(count(&mixed, *b"ab"), mixed.iter().filter(|byte| b"ab".contains(byte)).count());
            assert_eq!(count(&vec![b'a'; length], *b"a"), length);
        }
    }

    #[test]
    fn transposing_swaps_row_and_column() {
        for bit in 0..64 {
            assert_eq!(transpose(1 << bit), 1 << (bit % 8 * 8 + bit / 8));
        }
    }
}
