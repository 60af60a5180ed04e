use carom::grid::Size;
use carom::judge::{Case, Problem};
use carom::tilt::{Board, Order, Status};

use crate::boards::sequences;

fn needing(tilts: usize) -> Board {
    Order::new(Size::new(8, 8)).fewest(tilts..=tilts).boards(3).unwrap().next_board(|| true).unwrap()
}

#[test]
fn ten_tilts_are_allowed_and_eleven_are_not() {
    for (tilts, numbers) in [(10, ["1", "10", "10", "10"]), (11, ["0", "-1", "-1", "11"])] {
        for (&problem, number) in Problem::ALL.iter().zip(numbers) {
            assert_eq!(Case::new(problem, needing(tilts).into()).unwrap().number(), number, "{problem}");
        }
    }
}

#[test]
fn the_checker_takes_every_shortest_sequence_and_nothing_else() {
    let open: Board = "#####\n#R..#\n#...#\n#..O#\n##B##\n#####".parse().unwrap();
    for board in [open, needing(4)] {
        let case = Case::new(Problem::MarbleEscape3, board.clone().into()).unwrap();
        let fewest: usize = case.number().parse().unwrap();
        for moves in (0..=fewest + 1).flat_map(sequences) {
            let is_right = moves.len() == fewest && board.replay(&moves).status() == Status::Won;
            assert_eq!(case.check(format!("{fewest} \r\n{moves}\r\n\r\n").as_bytes()).is_ok(), is_right, "{moves}");
        }
        assert!(case.check(format!("{}0\n", case.expected()).as_bytes()).is_err());
        assert!(case.check(case.expected().to_lowercase().as_bytes()).is_err());
    }
}

#[test]
fn the_validator_names_each_departure() {
    let legal = "3 5\n#####\n#ORB#\n#####\n";
    assert_eq!(Problem::MarbleEscape.validate(legal.as_bytes()), []);
    for (file, line, complaint) in [
        (legal.replace('\n', "\r\n"), 1, "CR LF"),
        (legal.trim_end().to_owned(), 4, "newline"),
        (format!("\u{feff}{legal}"), 1, "byte order mark"),
        (format!("{legal}\n"), 5, "blank line"),
        (legal.replace("3 5", "3  5"), 1, "must be written"),
        (legal.replace("B#", "B# "), 3, "space at the end"),
        (legal.replace("B#", "B."), 3, "outermost"),
        (legal.replace('B', "."), 1, "exactly one `B`"),
        ("3 11\n###########\n#ORB......#\n###########\n".to_owned(), 1, "3 to 10"),
    ] {
        let found = Problem::MarbleEscape.validate(file.as_bytes());
        assert!(matches!(&found[..], [only] if only.line == line && only.to_string().contains(complaint)), "{found:?}");
    }
}

#[test]
fn the_suites_reach_the_extremes() {
    let numbers =
        |problem: Problem| problem.suite().map(|test| test.case().number().parse().unwrap()).collect::<Vec<i32>>();
    let tilts = numbers(Problem::MarbleEscape4);
    assert!((1..=13).all(|answer| tilts.contains(&answer)) && tilts.iter().any(|&answer| answer >= 100));
    assert_eq!(numbers(Problem::TombRaider).into_iter().max(), Some(500 * 500 - 2));
}
