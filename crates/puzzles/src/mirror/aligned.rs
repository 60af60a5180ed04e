//! Counts a row of only gargoyles at the speed of reading it, if their columns are known to be one group.
//!
//! Such a row joins nothing new. Its own path is the opposite of its columns', so all that is left to do is to count
//! each kind of gargoyle. After a few rows without mirrors or obstacles, nearly every row is of this kind.

use wide::u8x16;

/// Columns whose paths are lit together.
#[derive(Default)]
pub(super) struct Aligned {
    /// One of them, if there are any.
    pub(super) anchor: Option<usize>,
    /// For each column, all ones unless it is one of them.
    strangers: Vec<u8>,
}

impl Aligned {
    /// Adds the columns of a row's gargoyles, to the others or in their place.
    pub(super) fn add(&mut self, row: &[u8], first_gargoyle: usize, joins_others: bool) {
        if !joins_others {
            self.strangers.clear();
            self.strangers.resize(row.len(), u8::MAX);
        }
        self.anchor = Some(first_gargoyle);
        self.strangers.iter_mut().zip(row).for_each(|(mark, &cell)| *mark = if cell == b'.' { *mark } else { 0 });
    }

    /// The numbers of `V` and `H`, if all other bytes are floor and all of those are in the columns.
    pub(super) fn count(&self, row: &[u8]) -> Option<[u64; 2]> {
        let ((chunks, rest), (marks, last_marks)) = (row.as_chunks::<16>(), self.strangers.as_chunks::<16>());
        let mut last = ([b'.'; 16], [0; 16]);
        last.0[..rest.len()].copy_from_slice(rest);
        last.1[..rest.len()].copy_from_slice(last_marks);
        let mut counts = [0; 2];
        // A lane of a tally holds 255 at most.
        for (chunks, marks) in chunks.chunks(255).zip(marks.chunks(255)).chain([(&[last.0][..], &[last.1][..])]) {
            let (mut tallies, mut is_plain) = ([u8x16::ZERO; 2], u8x16::MAX);
            for (&chunk, &strangers) in chunks.iter().zip(marks) {
                let [vertical, horizontal, floor] =
                    b"VH.".map(|symbol| u8x16::from_array(chunk).simd_eq(u8x16::splat(symbol)));
                is_plain &= floor | (vertical | horizontal) & !u8x16::from_array(strangers);
                tallies = [tallies[0] - vertical, tallies[1] - horizontal];
            }
            if is_plain != u8x16::MAX {
                return None;
            }
            for (count, tally) in counts.iter_mut().zip(tallies) {
                *count += u64::from(tally.to_array().map(u32::from).iter().sum::<u32>());
            }
        }
        Some(counts)
    }
}
