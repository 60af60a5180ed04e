//! Boards inside comments, literals and notes: the clean board, or an error that names a line.

use carom::puzzle::Board;
use carom::text::{Entry, Reader};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::boards::{mirror_boards, seeded, tilt_boards};

#[derive(Debug, PartialEq)]
enum Outcome {
    /// The rows of each board, joined by spaces, and the lines that drew a warning.
    Read(Vec<String>, Vec<u64>),
    Refused(Option<u64>),
}

fn rows_of(board: &Board) -> Vec<String> {
    board.to_string().lines().skip(1).map(String::from).collect()
}

fn outcome(text: &str) -> Outcome {
    let (mut boards, mut warnings) = (Vec::new(), Vec::new());
    for entry in Reader::from(text) {
        match entry {
            Ok(Entry::Board { board, .. }) => boards.push(rows_of(&board).join(" ")),
            Ok(Entry::Warning(warning)) => warnings.push(warning.place.line),
            Ok(other) => panic!("{other:?}"),
            Err(error) => return Outcome::Refused(error.place().map(|place| place.line)),
        }
    }
    Outcome::Read(boards, warnings)
}

fn clean(board: &Board) -> Outcome {
    Outcome::Read(vec![rows_of(board).join(" ")], vec![])
}

#[test]
fn a_board_is_picked_out_of_the_text_around_it() {
    for text in [
        "// 3 4\n// R..#\n// .#B.\n// ..O.\nint main() {}\n",
        "//3 4\n//R..#\n//.#B.\n//..O.\n",
        "# 3 4\n# R..#\n# .#B.\n# ..O.\n# answer: 2\n",
        "/*\nR..#\n.#B.\n..O.\n*/\n",
        "/**\n * Fails on:\n * R..#\n * .#B.\n * ..O.\n */\n",
        "> 3 4\n> R..#\n> .#B.\n> ..O.\n\nThanks!\n",
        "-- R..#\n-- .#B.\n-- ..O.\n",
        "1: R..#\n2: .#B.\n3: ..O.\n",
        "grid = [\"R..#\",\n        \".#B.\",\n        \"..O.\"]\n",
        "grid = ['R..#', '.#B.', '..O.']\n",
        "[['R', '.', '.', '#'], ['.', '#', 'B', '.'], ['.', '.', 'O', '.']]\n",
        "char a[3][5] = {\n  {\"R..#\"},\n  {\".#B.\"},\n  {\"..O.\"}\n};\n",
        "input = \"3 4\\nR..#\\n.#B.\\n..O.\"\n",
        "String s = \"3 4\\n\" +\n  \"R..#\\n\" +\n  \".#B.\\n\" +\n  \"..O.\\n\";\n",
        "s = \"\"\"3 4\nR..#\n.#B.\n..O.\"\"\"\n",
        "3 4\nR..#  <- start\n.#B.\n..O.  // the hole\n",
        "3 4 R..# .#B. ..O.\n",
        "(2, 4)\nR..#\n.#B.\n..O.\n",
        "3x4\nR..#\n.#B.\n..O.\n",
        "N=3 M=4\nR..#\n.#B.\n..O.\n",
        "3 4\nR..#\n.#B.\n..O.\n1\nR\n",
        "3 4\nR..#\n.#B.\n..O.\n\n3\nRDR\n",
        "<h2>Input</h2>\n<pre>\n3 4\nR..#\n.#B.\n..O.\n</pre>\n",
        "R..#<br>\n.#B.<br>\n..O.<br>\n",
        "3\n4\nR..#\n.#B.\n..O.\n",
        "R..#\r\r\n.#B.\r\r\n..O.\r\r\n",
        "###########\n# Level 1 #\n###########\n\nR..#\n.#B.\n..O.\n",
        "////////\n////////\n3 4\nR..#\n.#B.\n..O.\n",
        "```\nR..#\n.#B.\n..O.\n```\n",
    ] {
        assert_eq!(outcome(text), Outcome::Read(vec!["R..# .#B. ..O.".to_owned()], vec![]), "{text}");
    }
}

#[test]
fn what_could_be_another_board_is_refused_at_its_line() {
    for (text, line) in [
        ("board: R.B.\n.R..\n..O.\n", 1),
        ("V.V\nX.X\nH.H\n", 2),
        ("V.V\nH.H\n// the lower half\nV.V\nH.H\n", 3),
        ("V..V\nV…\nH..H\n", 2),
        ("3x4\nR..#\n..O.\n", 1),
        ("N=3, M=4\nR..#\n..O.\n", 1),
        ("2x4\nR..#\n..O.\n.#B.\n", 4),
        ("R..# .#B. ..O.\n", 1),
        ("####   ####\n#RO#   #OR#\n####   ####\n", 1),
        ("R,.,,B\n.,,.,O\n", 1),
        ("R\t\t\n\t\tO\n", 2),
        ("R\t.\n\t.\tO\n", 2),
        ("R #\n #O\n", 2),
        ("|   | V |\n|   | H |\n", 1),
        ("[\n  [\n    \"V\",\n    \"H\"\n  ]\n]\n", 3),
        ("V.H\n\nH.V\n", 1),
        ("H\n\n1 3\nR.O\n", 1),
        ("//V.H\n//H.V\n", 1),
        ("s = \"\"\"\nH\\\\.\n\\\\V.\n\"\"\"\n", 2),
        ("[\"V.H\",\n \"H\\\\\"]\n", 2),
        ("// 3 4\n// R..#\n// .#B\n// ..O.\n", 3),
        ("[\"R..#\",\n \".#X.\",\n \"..O.\"]\n", 2),
    ] {
        assert_eq!(outcome(text), Outcome::Refused(Some(line)), "{text}");
    }
}

#[test]
fn a_title_between_boards_of_one_width_draws_a_warning_unless_it_clearly_parts_them() {
    let two = |rows: &str| vec![rows.to_owned(); 2];
    assert_eq!(outcome("Case 1\nV.\n.H\nCase 2\nV.\n.H\n"), Outcome::Read(two("V. .H"), vec![4]));
    assert_eq!(outcome("V.\n.H\n-----\nV.\n.H\n"), Outcome::Read(two("V. .H"), vec![]));
    assert_eq!(outcome("####\n#RO#\n####\nnext\n####\n#RO#\n####\n"), Outcome::Read(two("#### #RO# ####"), vec![]));
}

#[test]
fn a_scrap_between_boards_gets_a_warning_and_no_answer() {
    for scrap in ["OR", "H", "V/H", "H\nV", "/\\/\n\\/\\", "x = \"R.O\""] {
        let found = outcome(&format!("1 3\nR.O\n\n{scrap}\n\n1 2\nVH\n"));
        assert_eq!(found, Outcome::Read(vec!["R.O".into(), "VH".into()], vec![4]), "{scrap}");
    }
    assert_eq!(outcome("R..\n..O\n\nOR\n"), Outcome::Read(vec!["R.. ..O".into()], vec![4]));
}

#[test]
fn two_lone_numbers_are_a_size_or_end_in_the_side_of_a_square() {
    for (numbers, rows) in [("1\n2", "VH"), ("1\n2", "VH H."), ("3\n2", "VH H."), ("3\n2", "VH H. .V")] {
        for end in ["", "\n", "\n\n", "\n4\n"] {
            let text = format!("{numbers}\n{}{end}", rows.replace(' ', "\n"));
            assert_eq!(outcome(&text), Outcome::Read(vec![rows.into()], vec![]), "{text}");
        }
    }
}

fn boards() -> impl Strategy<Value = Board> {
    let mirrors = mirror_boards(2..=6, 3..=9).prop_filter("a gargoyle", |board| board.gargoyle_count() > 0);
    prop_oneof![tilt_boards(3..=9, [1..=2, 0..=2, 1..=1]).prop_map(Board::from), mirrors.prop_map(Board::from)]
}

/// What opens the text, what stands before and after each line, and what closes it.
const WRAPPINGS: &[[&str; 4]] = &[
    ["", "// ", "", ""],
    ["int x;\n", "    //\t", "", "int y;\n"],
    ["", "/// ", "", ""],
    ["import sys\n", "# ", "", "print(1)\n"],
    ["", "* ", "", ""],
    ["/**\n", " * ", "", " */\n"],
    ["/*\n", "", "", "*/\n"],
    ["'''\n", "", "", "'''\n"],
    ["She wrote:\n", "> ", "", ""],
    ["", ">> ", "", ""],
    ["", "-- ", "", ""],
    ["", "- ", "", ""],
    ["", "% ", "", ""],
    ["", "; ", "", ""],
    ["", "| ", " |", ""],
    ["", "`", "`", ""],
    ["", "", "<br>", ""],
    ["", "<p>", "</p>", ""],
    ["", "/* ", " */", ""],
    ["rows = [\n", "    '", "',", "]\n"],
    ["String in =\n", "    + \"", "\\n\"", ";\n"],
    ["", "rows.add(\"", "\");", ""],
];

const NOTES: &[&str] = &["  // here", "  # here", " <- red", "   (start)", " 여기", "\tnote", " is the top"];
const LABELS: &[&str] = &["board: ", "input = ", "예제 ", "1) ", "Case #1: "];
const ASIDES: &[&str] = &["// lower half", "# comment", "oops", "(계속)", "..."];

#[derive(Clone, Debug)]
enum Blemish {
    Note(Index, &'static str),
    Label(&'static str),
    Aside(Index, &'static str),
    WrongCell(Index, Index, char),
    LostCell(Index, Index),
}

fn blemishes() -> impl Strategy<Value = Blemish> {
    let index = any::<Index>;
    prop_oneof![
        (index(), select(NOTES)).prop_map(|(row, note)| Blemish::Note(row, note)),
        select(LABELS).prop_map(Blemish::Label),
        (index(), select(ASIDES)).prop_map(|(row, aside)| Blemish::Aside(row, aside)),
        (index(), index(), select(&['0', 'X', '·'][..])).prop_map(|(row, col, by)| Blemish::WrongCell(row, col, by)),
        (index(), index()).prop_map(|(row, col)| Blemish::LostCell(row, col)),
    ]
}

fn wrapped(board: &Board, rows: Vec<String>, has_size: bool, [open, before, after, close]: [&str; 4]) -> String {
    let size = has_size.then(|| format!("{} {}", board.size().rows, board.size().cols));
    let escape = |line: String| if before.ends_with(['"', '\'']) { line.replace('\\', "\\\\") } else { line };
    let lines = size.into_iter().chain(rows).map(|line| [before, &escape(line), after, "\n"].concat());
    [open, &lines.collect::<String>(), close].concat()
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_margin_is_no_part_of_the_board(board in boards(), has_size: bool, wrapping in select(WRAPPINGS)) {
        let text = wrapped(&board, rows_of(&board), has_size, wrapping);
        let found = outcome(&text);
        prop_assert!(found == clean(&board) || matches!(found, Outcome::Refused(Some(_))), "{text}{found:?}");
    }

    #[test]
    fn a_blemish_never_gives_another_board_in_silence(
        board in boards(),
        has_size: bool,
        wrapping in prop_oneof![Just([""; 4]), select(WRAPPINGS)],
        blemish in blemishes(),
    ) {
        let mut rows = rows_of(&board);
        let (height, width) = (rows.len(), board.size().cols);
        match blemish {
            Blemish::Note(row, note) => rows[row.index(height)].push_str(note),
            Blemish::Label(label) => rows[0].insert_str(0, label),
            Blemish::Aside(row, aside) => rows.insert(1 + row.index(height - 1), aside.to_owned()),
            Blemish::WrongCell(row, col, by) => {
                rows[row.index(height)].replace_range(col.index(width)..=col.index(width), &by.to_string());
            }
            Blemish::LostCell(row, col) => drop(rows[row.index(height)].remove(col.index(width))),
        }
        // Some damage spells other sound text: `...` is a row, and `//` an empty comment.
        prop_assume!(rows.iter().all(|row| row != "//"));
        prop_assume!(width > 3 || !matches!(blemish, Blemish::Aside(_, "...")));
        let text = wrapped(&board, rows, has_size, wrapping);
        let found = outcome(&text);
        let is_told = match &found {
            Outcome::Read(_, warnings) => !warnings.is_empty(),
            Outcome::Refused(line) => line.is_some(),
        };
        prop_assert!(is_told || found == clean(&board), "{text}{found:?}");
    }

    #[test]
    fn cells_that_look_like_a_margin_are_still_cells(
        inner in mirror_boards(2..=5, 1..=6).prop_filter("a gargoyle", |board| board.gargoyle_count() > 0),
        start in select(&["#", "*", "/", "//", "##", "///"][..]),
        gap in select(&["", " "][..]),
        has_size: bool,
    ) {
        let rows: Vec<_> = rows_of(&inner.into()).iter().map(|row| [start, row].concat()).collect();
        let size = if has_size { format!("{} {}\n", rows.len(), rows[0].len()) } else { String::new() };
        let spaced = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(gap) + "\n";
        let text = size + &rows.iter().map(spaced).collect::<String>();
        let is_doubled = |row: &String| row.contains("\\\\");
        prop_assume!(has_size || !(rows.iter().all(|row| row.starts_with("//")) || rows.iter().all(is_doubled)));
        prop_assert_eq!(outcome(&text), Outcome::Read(vec![rows.join(" ").replace('*', "#")], vec![]), "{}", text);
    }
}
