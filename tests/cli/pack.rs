//! `pack`, and `generate` as a designer uses it.

use serde_json::{Value, json};

use crate::{carom, outcome};

fn pack(flags: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    outcome(carom(&format!("pack {flags}")).write_stdin(input))
}

fn levels(flags: &str, input: impl Into<Vec<u8>>) -> Value {
    serde_json::from_str(&pack(&format!("--format json {flags}"), input).1).unwrap()
}

fn column(pack: &Value, field: &str) -> Vec<Value> {
    pack["levels"].as_array().unwrap().iter().map(|level| level[field].clone()).collect()
}

#[test]
fn levels_come_in_rising_order_with_the_measures_that_explain_gives() {
    for order in ["tilt --template boards/template.txt --blues 0..1 --fewest 3..12", "mirror --size 6x6 --tight"] {
        let boards = outcome(&mut carom(&format!("generate {order} --unique --count 12 --seed 4"))).1;
        let packed = levels("", boards.as_str());
        let difficulties: Vec<_> = column(&packed, "difficulty").iter().map(|score| score.as_u64().unwrap()).collect();
        assert!(difficulties.is_sorted() && difficulties[0] < difficulties[11], "{difficulties:?}");
        let explained = outcome(carom("explain --json").write_stdin(boards.as_str())).1;
        let explained = json!({"levels": explained.lines().map(|line| line.parse().unwrap()).collect::<Vec<Value>>()});
        for field in ["fewest", "moves", "rotate", "difficulty", "optimal_solutions", "positions", "dead_ends"] {
            assert_eq!(column(&packed, field), column(&explained, field), "{field}");
        }
    }
}

#[test]
fn a_title_in_another_encoding_is_refused_even_if_it_passes_for_utf8() {
    let (status, _, errors) = pack("", b"\xc3\xb9\n1 3\nR.O\n\xc1\xa4\xb4\xe4\n".to_vec());
    assert!(status == 2 && errors.contains("<stdin>:1: this title is not in UTF-8"), "{errors}");
}

#[test]
fn titles_are_found_as_people_write_them() {
    let (a, b) = ("2 3\nR.#\n..O\n", "2 3\nV.H\n#..\n");
    for (text, title, titles) in [
        (format!("{a}{b}"), json!(null), json!([null, null])),
        (format!("첫 판\n{a}answer: 2\n\n{b}"), json!(null), json!(["첫 판", null])),
        (format!("## One\n\nSink it.\n{a}\nAnswer: 2\n\n{b}"), json!(null), json!(["One", null])),
        (format!("Week 3\n\n{a}\n{b}"), json!("Week 3"), json!([null, null])),
        (format!("Week 3\n2\n// One\n{a}2\n1-2\n{b}"), json!("Week 3"), json!(["One", "1-2"])),
        (
            format!("# Week 3\n\n## One\n\n```text\n{a}```\n\n## Two\n\n```\n{b}```\n"),
            json!("Week 3"),
            json!(["One", "Two"]),
        ),
        (format!("1\n{a}\n2\n{b}"), json!(null), json!(["1", "2"])),
        (format!("## 2048\n{a}4\ntitle: 7\n{b}0\n"), json!(null), json!(["2048", "7"])),
        (format!("2\n{a}{b}"), json!(null), json!([null, null])),
        (format!("2\n{a}2\n{b}0\n"), json!(null), json!([null, null])),
        ("Easy (2x3)\nR.#\n..O\n\nN=2 M=3\nV.H\n#..\n".to_owned(), json!(null), json!(["Easy (2x3)", null])),
    ] {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for bytes in [text.clone().into_bytes(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
            let packed = levels("", bytes);
            assert_eq!((&packed["title"], &json!(column(&packed, "title"))), (&title, &titles), "{text}");
        }
    }
    let sorted = levels("--sort --title Mine", format!("Theirs\n\nTilt\n{a}Mirror\n{b}"));
    assert_eq!((&sorted["title"], column(&sorted, "title")), (&json!("Mine"), vec![json!("Mirror"), json!("Tilt")]));
}

#[test]
fn what_cannot_go_into_a_pack_is_named() {
    let (status, _, errors) = pack("", &b"\xc3\xb9 \xc6\xc7\n1 3\nR.O\n"[..]);
    assert!(status == 2 && errors.contains(":1: this title is not in UTF-8"), "{errors}");
    let (status, _, errors) = pack("", "1 3\nR.O\n1 3\nR.O\n");
    assert!(status == 0 && errors.contains(":3: left out, since this board is level 1"), "{errors}");
    assert!(pack("", "Room 1\nR....\n....O\n").2.contains("if this line is a title"));
    assert_eq!(pack("", "Bob\n1 3\nR.O\n").2, "");
    let (status, _, errors) = pack("", "1 3\nR.O\n1 3\nORB\n");
    assert!(status == 0 && errors.contains("level 2 is impossible"), "{errors}");
}

#[test]
fn a_worksheet_keeps_titles_as_text_and_answers_for_its_last_page() {
    let html = pack("--format html --title </title><script>", "<img src=x> & co\n2 3\nR.#\n..O\n").1;
    let (sheet, key) = html.split_once("<section>").unwrap();
    assert!(!html.contains("<script") && !html.contains("<img src=x") && sheet.contains("&lt;img src=x&gt; &amp; co"));
    assert!(key.contains("<code>DR</code>") && !sheet.contains("<code>"));
}

#[test]
fn the_gallery_starts_with_traps_and_rises_within_each_idea() {
    let (status, text, warnings) = outcome(&mut carom("pack boards/gallery.txt --format json"));
    assert_eq!((status, warnings.as_str()), (0, ""));
    let gallery: Value = serde_json::from_str(&text).unwrap();
    assert!(column(&gallery, "dead_ends")[..3].iter().all(|count| count.as_u64() > Some(0)));
    for pair in gallery["levels"].as_array().unwrap().windows(2).filter(|pair| pair[0]["title"] == pair[1]["title"]) {
        assert!(pair[0]["difficulty"].as_u64() <= pair[1]["difficulty"].as_u64(), "{}", pair[1]);
    }
}

#[test]
fn a_board_alone_looks_the_same_however_it_is_solved() {
    let folder = tempfile::tempdir().unwrap();
    let drawn = |board: &str| {
        let path = folder.path().join("board.svg");
        carom("explain --board-only --coordinates --style ink -o").arg(&path).write_stdin(board).assert().success();
        std::fs::read_to_string(path).unwrap()
    };
    // Only the gargoyle's angle tells the solved board from the one whose beam fails.
    assert_eq!(drawn("V.#").replace("rotate(90)", "rotate(0)"), drawn("H.#"));
    assert_eq!(drawn("ROB").len(), drawn("ORB").len());
}
