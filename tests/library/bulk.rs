//! The reader's short cuts for input in bulk give what it reads line by line, also when a byte is wrong.

use carom::grid::Size;
use carom::mirror::{self, Cell};
use carom::text::{Entry, Reader};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::boards::{seeded, tilt_boards};
use crate::reader::Trickle;

type Entries = Vec<Result<Entry, String>>;

fn entries(reader: Reader<impl std::io::Read>) -> Entries {
    reader.map(|entry| entry.map_err(|error| format!("{error:?}"))).collect()
}

/// Rows of only gargoyles in chosen columns, as a solution has them but for some that are turned; and a few others.
fn rows_of_gargoyles() -> impl Strategy<Value = mirror::Board> {
    let cells = [vec![Cell::Floor; 2], vec![Cell::Vertical; 3], vec![Cell::Horizontal; 3]].concat();
    let rare = prop::collection::vec(
        (any::<Index>(), select(vec![Cell::Slash, Cell::Backslash, Cell::Obstacle, Cell::Vertical])),
        0..4,
    );
    (2..40usize, 1..90usize).prop_flat_map(move |(rows, cols)| {
        let is_used = prop::collection::vec(prop::bool::weighted(0.8), cols);
        (prop::collection::vec(select(cells.clone()), rows * cols), is_used, rare.clone()).prop_map(
            move |(mut cells, is_used, rare)| {
                cells
                    .iter_mut()
                    .zip(is_used.iter().cycle())
                    .filter(|(_, is_used)| !**is_used)
                    .for_each(|(cell, _)| *cell = Cell::Floor);
                for (index, cell) in rare {
                    *index.get_mut(&mut cells) = cell;
                }
                cells[0] = Cell::Vertical;
                mirror::Board::from_fn(Size::new(rows, cols), |pos| cells[pos.row * cols + pos.col]).unwrap()
            },
        )
    })
}

fn typos() -> impl Strategy<Value = Option<(Index, u8)>> {
    prop::option::of((any::<Index>(), select(&b"#.RBOVH/ \n\r1\0\x01"[..])))
}

fn mistyped(text: String, typo: Option<(Index, u8)>) -> Vec<u8> {
    let mut bytes = text.into_bytes();
    if let Some((index, byte)) = typo {
        *index.get_mut(&mut bytes) = byte;
    }
    bytes
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn judges_boards_are_taken_as_they_are_read(
        boards in prop::collection::vec(tilt_boards(1..=9, [1..=1, 1..=1, 1..=1]), 2..9), typo in typos(), most in 1..5usize,
    ) {
        let text = mistyped(boards.iter().map(ToString::to_string).collect(), typo);
        let (mut reader, mut taken) = (Reader::new(&text[..]), Entries::new());
        while let Some(entry) = reader.next() {
            let mut more = Vec::new();
            reader.take_judge_tilt_boards(&mut more, most);
            taken.push(entry.map_err(|error| format!("{error:?}")));
            taken.extend(more.into_iter().map(Ok));
        }
        prop_assert_eq!(taken, entries(Reader::new(Trickle(&text, 1))));
    }

    #[test]
    fn rows_of_gargoyles_are_counted_as_their_beams_are_traced(board in rows_of_gargoyles()) {
        let cost = |group: &mirror::Group| [group.kept, group.turned].iter().filter(|state| !state.is_blocked).map(|state| state.rotations).min();
        let traced = board.explain(None).unwrap().solution.ok().and_then(|solution| solution.groups.iter().map(cost).sum());
        prop_assert_eq!(board.fewest_rotations(), traced);
    }

    #[test]
    fn rows_of_gargoyles_stream_as_they_are_read(
        board in rows_of_gargoyles(), end in select(vec!["\n", "\r\n"]), has_size: bool, typo in typos(),
    ) {
        let text = board.to_string();
        let text = if has_size { &text } else { text.split_once('\n').unwrap().1 };
        let text = mistyped(format!("{text}\n{text}").replace('\n', end), typo);
        let [whole, trickled] = [usize::MAX, 1].map(|most| entries(Reader::new(Trickle(&text, most)).counting_large_mirrors()));
        prop_assert_eq!(whole, trickled);
    }
}
