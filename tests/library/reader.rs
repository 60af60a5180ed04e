use std::io::{self, Read};

use carom::puzzle::Board;
use carom::text::{Entry, Error, ErrorKind, MAX_LINE_BYTES, Reader, Remedy};
use proptest::prelude::*;

use crate::boards::{mirror_boards, seeded, tilt_boards};

/// Gives a few bytes at a time, as a slow pipe does.
pub(crate) struct Trickle<'a>(pub(crate) &'a [u8], pub(crate) usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fn read(input: impl Read) -> Result<Vec<Board>, Error> {
    boards_of(Reader::new(input))
}

fn boards_of(reader: Reader<impl Read>) -> Result<Vec<Board>, Error> {
    let board = |entry| if let Entry::Board { board, .. } = entry { Some(board) } else { None };
    reader.filter_map(|entry| entry.map(board).transpose()).collect()
}

fn boards() -> impl Strategy<Value = Vec<Board>> {
    let mirrors = mirror_boards(2..=6, 2..=20).prop_filter("a gargoyle", |board| board.gargoyle_count() > 0);
    prop::collection::vec(
        prop_oneof![tilt_boards(2..=9, [1..=2, 0..=2, 1..=1]).prop_map(Board::from), mirrors.prop_map(Board::from)],
        1..4,
    )
}

/// The ways in which people keep a board.
fn forms(text: &str) -> Vec<String> {
    let (size, rows) = text.split_once('\n').unwrap();
    let spaced = |gap: &str| {
        rows.lines().map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(gap) + "\n").collect::<String>()
    };
    vec![
        text.to_owned(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n"),
        text.replace('\n', "\n\n"),
        text.replace('\n', " \n\u{a0}\t"),
        text.to_lowercase(),
        text.replace('\\', "₩").replace('R', "G").replace('#', "*"),
        format!("반례 입력:\n{text}answer: 3\n"),
        format!("{size}\n{}", spaced(" ")),
        format!("{size}\n{}", spaced(",")),
        format!("{rows}\n"),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_form_reads_as_the_clean_one(boards in boards(), pace in 1..40usize) {
        let forms: Vec<_> = boards.iter().map(|board| forms(&board.to_string())).collect();
        for form in 0..forms[0].len() {
            let file: String = forms.iter().map(|forms| forms[form].as_str()).collect();
            let utf16: Vec<u8> = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            let marked = format!("\u{feff}{file}");
            prop_assert_eq!(&boards_of(Reader::from(marked.as_str())).unwrap(), &boards, "{}", file);
            for bytes in [file.trim_end().as_bytes(), marked.as_bytes(), &utf16] {
                prop_assert_eq!(&read(bytes).unwrap(), &boards, "{}", file);
                prop_assert_eq!(&read(Trickle(bytes, pace)).unwrap(), &boards, "{}", file);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// Line ends of `\r\n` keep a file off the fast path.
    #[test]
    fn the_fast_path_takes_damaged_files_as_the_slow_one_does(boards in boards(), at: prop::sample::Index, patch in "[#.ORBVH/0-9 x\n]{0,2}") {
        let mut file: String = boards.iter().map(Board::to_string).collect();
        let at = at.index(file.len());
        file.replace_range(at..=at, &patch);
        let outcome = |file: &str| read(file.as_bytes()).map_err(|error| error.to_string());
        prop_assert_eq!(outcome(&file), outcome(&file.replace('\n', "\r\n")), "{}", file);
    }
}

#[test]
fn an_error_names_the_place_and_the_remedy() {
    for (file, place, remedy) in [
        ("2 3\nR.B\n.0.\n", (3, 2), "the letter `O`"),
        ("2 3\nR.B\n.O..\n", (3, 4), "mend the row"),
        ("note\n1000000000 3\nR.O\n", (2, 1), "add the rows"),
        ("1 3\nR.O\n#.#\n", (3, 1), "correct the size line"),
        ("2 2\n.#\n#.\n", (1, 1), "--problem"),
        ("2 2\nRO\nV.\n", (3, 1), "tilt cells"),
        ("hv\n...\n#.#\n", (2, 1), "--problem"),
        ("ob#ro\n", (1, 1), "put a size line above"),
        ("2 2\nR.\n..\n", (1, 1), "where the hole is"),
    ] {
        let error = read(file.as_bytes()).unwrap_err();
        assert_eq!(error.place().map(|place| (place.line, place.column)), Some(place), "{file}");
        assert!(Remedy::of(error.kind()).unwrap().to_string().contains(remedy), "{file}: {error}");
    }
}

#[test]
fn an_endless_line_is_refused() {
    assert!(matches!(read(io::repeat(b'V')).unwrap_err().kind(), ErrorKind::LineTooLong));
    assert_eq!(read(format!("1 {MAX_LINE_BYTES}\n{}\n", "V".repeat(MAX_LINE_BYTES)).as_bytes()).unwrap().len(), 1);
}

#[test]
fn a_board_under_a_size_line_comes_without_waiting_for_more() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waited for more input");
        }
    }
    for typed in ["1 3\nR.O\n", "1 3\r\nr . o\r\n"] {
        assert!(matches!(Reader::new(typed.as_bytes().chain(Silent)).next(), Some(Ok(Entry::Board { .. }))));
    }
}

#[test]
fn a_row_that_belongs_to_no_board_is_not_dropped_in_silence() {
    let entries: Vec<_> = Reader::new(&b"1 3\nR.O\n\n#..B.#\n"[..]).map(Result::unwrap).collect();
    assert!(matches!(&entries[..], [Entry::Board { .. }, Entry::Warning(warning)] if warning.place.line == 4));
}
