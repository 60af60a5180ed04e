//! Orders for levels, and the difficulty by which levels are sorted.

use carom::grid::{Pos, Size, Symmetry};
use carom::order::{Refusal, Unmet};
use carom::puzzle::Board;
use carom::tilt::{Cell, Order, Solver, Status, Template};
use carom::{mirror, tilt};

use crate::boards::{plain_fewest, sequences};
use crate::orders::take;

const OPEN: &str = "?????\n?????\n??O??\n?????\n?????";

fn from(template: &str) -> Order {
    Order::from_template(template.parse().unwrap())
}

fn count(board: &tilt::Board, wanted: Cell) -> usize {
    board.cells().filter(|&(_, cell)| cell == wanted).count()
}

fn difficulty(board: &tilt::Board) -> Option<u64> {
    Solver::new().explain(board, None).unwrap().survey.unwrap().difficulty
}

fn assert_no_near_twins(boards: impl IntoIterator<Item = impl Into<Board>>) {
    let mut earlier: Vec<String> = Vec::new();
    for board in boards.into_iter().map(Into::into) {
        let views = Symmetry::ALL.map(|symmetry| board.transformed(symmetry).to_string());
        for (view, other) in views.iter().flat_map(|view| earlier.iter().map(move |other| (view, other))) {
            assert!(view.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() > 2, "{view}{other}");
        }
        earlier.push(board.to_string());
    }
}

#[test]
fn levels_keep_to_their_template_and_ranges_on_any_threads() {
    let order = from(OPEN).reds(1..=2).blues(0..=2).walls(2..=4).fewest(3..=6).unique();
    let boards = take(order.boards(3), 1, 60);
    assert_eq!(take(order.boards(3), 3, 60), boards);
    for board in &boards {
        let fewest = plain_fewest(board, 6).unwrap();
        assert_eq!(sequences(fewest).filter(|moves| board.replay(moves).status() == Status::Won).count(), 1);
        assert_eq!((board.cell(Pos::new(2, 2)), count(board, Cell::Hole)), (Some(Cell::Hole), 1));
        assert!(fewest >= 3 && (2..=4).contains(&count(board, Cell::Wall)), "{board}");
        // Nor is any the position that another gets to by its first tilt.
        let next = board.replay(&board.solve().unwrap().unwrap()[..1]).remaining().unwrap();
        assert!(Symmetry::ALL.iter().all(|&symmetry| !boards.contains(&next.transformed(symmetry))));
    }
    let mut marbles: Vec<_> = boards.iter().map(|board| (count(board, Cell::Red), count(board, Cell::Blue))).collect();
    marbles.sort_unstable();
    marbles.dedup();
    assert_eq!(marbles, [(1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)]);
    assert_no_near_twins(boards);
}

#[test]
fn fixed_cells_stay_even_if_they_are_idle_and_count_towards_the_ranges() {
    let template = "#######\n#R??.?#\n#?????#\n#???###\n#???#B#\n#######";
    for board in take(from(template).walls(4..=5).tight().fewest(2..=9).boards(1), 0, 5) {
        let text = board.to_string();
        assert!(text[4..].chars().zip(template.chars()).all(|(cell, fixed)| fixed == '?' || cell == fixed), "{board}");
        assert_eq!([Cell::Red, Cell::Blue, Cell::Hole].map(|cell| count(&board, cell)), [1; 3]);
        assert!((4..=5).contains(&(count(&board, Cell::Wall) - 22)), "{board}");
    }
    assert_eq!(from(template).walls(0..=2).boards(1).err(), Some(Unmet::Impossible(Refusal::TooManyFixed('#', 3))));
    assert_eq!(from("R?O").reds(2).boards(1).err(), Some(Unmet::Impossible(Refusal::TooFewFreeCells(1, 2))));
}

#[test]
fn a_small_template_runs_out() {
    let mut boards = from("??O").blues(0).boards(1).unwrap();
    assert!(boards.next_board(|| true).is_ok());
    assert_eq!(boards.next_board(|| true), Err(Unmet::Exhausted(1)));
}

#[test]
fn a_template_is_read_as_a_board_is() {
    let clean: Template = "R??\n?#?".parse().unwrap();
    for text in ["2 3\r\nR??\r\n?#?\r\n", "Is it hard?\n\n  G ? ?\n  ? * ?\n", "r,?,?\n?,#,?", "// R??\n// ?#?"] {
        assert_eq!(text.parse::<Template>().unwrap(), clean, "{text}");
    }
    let error = "2 3\n???\n?x?".parse::<Template>().unwrap_err();
    let place = error.place().unwrap();
    assert_eq!((place.line, place.column, place.excerpt.as_str()), (3, 2, "?x?"));
}

#[test]
fn difficulty_counts_wrong_turns_and_ignores_flips() {
    let rated = |text: &str| difficulty(&text.parse().unwrap());
    assert_eq!(rated("R.###\n#..##\n##..#\n###.O"), Some(7));
    // Half the plays sink blue first, and undo that.
    assert_eq!(rated("OB#.RO"), Some(2));
    assert_eq!(rated("ORB"), None);
    for board in take(from(OPEN).reds(1..=2).fewest(4..=9).boards(2), 0, 10) {
        assert!(difficulty(&board) >= plain_fewest(&board, 9).map(|tilts| tilts as u64));
        assert!(Symmetry::ALL.iter().all(|&symmetry| difficulty(&board.transformed(symmetry)) == difficulty(&board)));
    }
}

#[test]
fn a_mirror_groups_difficulty_is_the_mean_of_a_right_and_a_wrong_guess() {
    let rated =
        |text: &str| text.parse::<mirror::Board>().unwrap().explain(None).unwrap().solution.unwrap().difficulty();
    // The right guess takes one rotation. The wrong one takes two, and three more.
    assert_eq!([rated("VVH"), rated("VH"), rated("VVV"), rated("#HH")], [3, 1, 0, 2]);
}

#[test]
fn mirror_levels_are_unique_and_tight_and_offer_a_choice() {
    let order = mirror::Order::new(Size::new(4, 5)).fewest(2..=3).unique().tight();
    let boards = take(order.boards(1), 1, 30);
    assert_eq!(take(order.boards(1), 3, 30), boards);
    for board in &boards {
        let gargoyles: Vec<_> = board.gargoyles().collect();
        let (mut costs, mut lit) = (Vec::new(), Vec::new());
        for choice in 0..1u32 << gargoyles.len() {
            let rotate: Vec<_> =
                (0..).zip(&gargoyles).filter(|(bit, _)| choice >> bit & 1 == 1).map(|(_, &pos)| pos).collect();
            let turned = board.rotated(&rotate).unwrap();
            costs.extend(turned.is_solved().then_some(rotate.len()));
            lit.extend(turned.beams().flat_map(|beam| turned.beam_path(beam)).map(|(pos, _)| pos));
        }
        costs.sort_unstable();
        assert!(matches!(costs[..], [best @ 2..=3, next, ..] if next > best), "{board}");
        let is_used = |(pos, cell): (Pos, mirror::Cell)| {
            cell == mirror::Cell::Floor || cell.facing().is_some() || lit.contains(&pos)
        };
        assert!(board.cells().all(is_used) && board.to_string().contains(['/', '\\']), "{board}");
    }
    assert_no_near_twins(boards);
}
