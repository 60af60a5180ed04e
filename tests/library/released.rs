//! Programs that were written against release 0.1.0, and upgraded as CHANGELOG.md says. They name every item that it
//! documented, so a change here needs an upgrade step there.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::ControlFlow;

use carom::grid::{self, Axis, Dir, Pos, Size, Symmetry};
use carom::judge::{self, Case, CaseError, Departure, Fault, Limit, ParseProblemError, Problem, Test};
use carom::order::{Boards, Unmet};
use carom::puzzle::{Board, Puzzle};
use carom::text::{self, Decoded, Entry, ErrorKind, Place, Reader, Remedy, Warning, WarningKind};
use carom::{mirror, tilt};

type Checked = Result<(), Box<dyn std::error::Error>>;

type IsKind = fn(&ErrorKind) -> bool;

const fn is_value<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
const fn is_key<T: Clone + Debug + Eq + Hash + Send + Sync>() {}
const fn is_data<T: Clone + Debug + PartialEq + Send + Sync>() {}
const fn is_text<T: Display + std::str::FromStr>() {}
const fn is_error<T: std::error::Error + Send + Sync + 'static>() {}
const fn is_sent<T: Send>() {}

const _: () = {
    is_value::<(Dir, Axis, Pos, Size, Symmetry, Puzzle, Problem, mirror::Cell, mirror::End, mirror::Beam, mirror::Shape)>(
    );
    is_value::<(tilt::Cell, tilt::Colour, tilt::Marble, tilt::Roll, tilt::Stop, tilt::Status, tilt::Method)>();
    is_key::<(Board, tilt::Board, mirror::Board, tilt::Moves, tilt::Game<'_>)>();
    is_data::<(Entry, Place, Warning, Case, Departure, tilt::Explanation, tilt::Standing, mirror::Explanation)>();
    is_text::<Pos>();
    is_text::<Size>();
    is_text::<Problem>();
    is_text::<Board>();
    is_text::<tilt::Moves>();
    is_error::<grid::ParseError>();
    is_error::<text::Error>();
    is_error::<ErrorKind>();
    is_error::<WarningKind>();
    is_error::<Unmet>();
    is_error::<CaseError>();
    is_error::<Fault>();
    is_error::<Limit>();
    is_error::<ParseProblemError>();
    is_error::<tilt::BoardError>();
    is_error::<tilt::HardestError>();
    is_error::<tilt::ParseMovesError>();
    is_error::<tilt::Unfinished>();
    is_error::<mirror::BoardError>();
    is_sent::<(Boards<tilt::Board>, Reader<Decoded<std::fs::File>>, Test, tilt::Hardest, tilt::Order, mirror::Order)>();
};

#[test]
fn grids() -> Checked {
    const SIZE: Size = Size::new(2, 3);
    const BACK: (Dir, Axis, char, [Dir; 2]) =
        (Dir::Left.opposite(), Dir::Up.axis().across(), Dir::Down.letter(), Axis::ALL[1].dirs());
    assert_eq!(BACK, (Dir::Right, Axis::Horizontal, 'D', Axis::Vertical.dirs()));
    assert_eq!(
        (Dir::from_letter('u'), Pos::new(0, 2).step(Dir::ALL[3], SIZE)),
        (Some(Dir::Up), Some(Pos { row: 1, col: 2 }))
    );
    assert_eq!((SIZE.area(), SIZE.positions().count(), SIZE.contains("2,3".parse()?)), (6, 6, true));
    assert_eq!("2x3".parse(), Ok(Size { rows: 2, cols: 3 }));
    assert_eq!(("".parse::<Pos>(), "".parse::<Size>()), (Err(grid::ParseError::Pos), Err(grid::ParseError::Size)));
    Ok(())
}

#[test]
fn playing_tilt() -> Checked {
    use tilt::{Cell, Colour, Game, Marble, Roll, Status, Stop};
    let cells = [Cell::Red, Cell::Floor, Cell::Blue, Cell::Wall, Cell::Hole, Cell::Wall];
    let board = tilt::Board::from_fn(Size::new(2, 3), |pos| cells[3 * pos.row + pos.col])?;
    assert_eq!((board.to_string(), board.marble_count(), Cell::Hole.symbol()), ("2 3\nR.B\n#O#\n".into(), 2, 'O'));
    assert_eq!(board.cells().last(), board.cell(Pos::new(1, 2)).map(|cell| (Pos::new(1, 2), cell)));
    assert_eq!((board.transformed(Symmetry::ALL[4]).size(), tilt::Board::MAX_CELLS), (Size::new(3, 2), 1 << 24));
    assert_eq!(tilt::Board::from_fn(Size::new(1, 1), |_| Cell::Red), Err(tilt::BoardError::NoHole));

    let (outlives_the_game, rest): (&tilt::Board, _) = {
        let mut game: Game<'_> = board.play();
        let rolls: Vec<Roll> = game.tilt(Dir::Right);
        assert!(matches!(
            rolls[..],
            [
                Roll { colour: Colour::Blue, stop: Stop::Wall, .. },
                Roll {
                    from: Pos { col: 0, .. },
                    to: Pos { col: 1, .. },
                    stop: Stop::Behind(Marble { pos: Pos { col: 2, .. }, .. }),
                    ..
                },
            ]
        ));
        assert_eq!((game.status(), game.marbles()[0].colour), (Status::Playing, Colour::Red));
        (game.board(), game.remaining())
    };
    let moves: tilt::Moves = [Dir::Right, Dir::Down].into_iter().collect();
    assert_eq!(
        (outlives_the_game.solve()?, rest.map(|rest| rest.solve())),
        (Some(moves.clone()), Some(Ok(Some("D".parse()?))))
    );
    assert_eq!(
        (board.replay(&moves).status(), board.replay(&[Dir::Left, Dir::Down]).status()),
        (Status::Won, Status::Lost)
    );
    // A method call on the moves finds the slice's, and borrows them.
    let borrowed: Vec<&Dir> = moves.into_iter().collect();
    assert_eq!((borrowed.len(), moves[0], tilt::Moves::default().len()), (2, Dir::Right, 0));
    Ok(())
}

#[test]
fn solving_and_explaining_tilt() -> Checked {
    use tilt::{Attempt, Cause, Explanation, Method, Progress, Reason, Slip, Solver, Survey, Unfinished};
    const SOLVER: Solver = Solver::new().max_tilts(1).method(Method::Backtrack).threads(1).memory(1 << 20);
    let board: tilt::Board = "R.B\n#O#".parse()?;
    let go_on = |_: &Progress| ControlFlow::Continue(());
    assert_eq!((SOLVER.solve(&board)?, SOLVER.solve_watched(&board, go_on)?), (None, None));
    assert!(matches!(
        SOLVER.memory(0).solve(&board),
        Err(Unfinished {
            cause: Cause::OutOfMemory,
            progress: Progress { ruled_out: 0, best_known: None, positions: 1, memory: 1.., .. },
            ..
        })
    ));
    assert!(
        matches!(SOLVER.explain(&board, None)?.solution, Err(Reason::OverLimit { limit: 1, moves, .. }) if moves.len() == 2)
    );
    let Explanation { board: same, survey, attempt, .. } =
        Solver::default().method(Method::Bfs).explain_watched(&board, Some(&[Dir::Left]), go_on)?;
    assert!(same == board && matches!(survey, Some(Survey { optimal_solutions: 1, positions: 3, dead_ends: 0, .. })));
    assert!(matches!(attempt, Some(Attempt {
        moves, unplayed: 0, status: tilt::Status::Playing, not_optimal: Some(Slip { tilt: 1, better: Dir::Right, .. }), unwinnable: None, is_over_limit: false, rest: Some(_), ..
    }) if moves.len() == 1));
    for (text, cells) in [("R#O", 1), ("RR#O", 2), ("ORB", 1), ("RO#R\n###.\n..#.\nO.##", 3)] {
        let size = match Solver::new().explain(&text.parse()?, None)?.solution {
            Err(Reason::HoleOutOfReach { cells, .. } | Reason::WalledIn { cells, .. }) => cells.len(),
            Err(Reason::BlueFallsToo { example, .. } | Reason::RedsRemain { left: 1, example, .. }) => example.len(),
            Err(Reason::Exhausted | _) | Ok(_) => 0,
        };
        assert_eq!(size, cells, "{text}");
    }
    Ok(())
}

#[test]
fn mirrors() -> Checked {
    use mirror::{Attempt, Beam, BoardError, Cell, Choice, End, Explanation, Group, Link, Proof, Solution};
    let cells = [Cell::Vertical, Cell::Floor, Cell::Horizontal, Cell::Obstacle, Cell::Slash, Cell::Backslash];
    let (board, first) = (mirror::Board::from_fn(Size::new(2, 3), |pos| cells[3 * pos.row + pos.col])?, Pos::new(0, 0));
    assert_eq!((board.fewest_rotations(), board.solve(), board.is_solved()), (Some(1), Some(vec![first]), false));
    assert_eq!((board.gargoyles().count(), board.gargoyle_count(), board.cells().count()), (2, 2, board.size().area()));
    assert_eq!((board.cell(first).and_then(Cell::facing), Cell::Slash.symbol()), (Some(Axis::Vertical), '/'));
    assert_eq!(
        board.transformed(Symmetry::ALL[0]).rotated(&[Pos::new(0, 1)]),
        Err(BoardError::NoGargoyle(Pos::new(0, 1)))
    );
    assert_eq!(
        mirror::Board::from_fn(Size::new(2, mirror::Board::MAX_CELLS), |_| Cell::Floor),
        Err(BoardError::TooLarge)
    );
    assert!(board.solve_memory() < board.explain_memory());
    let ends = board.beams().map(|Beam { from, leaves, to, arrives, end, .. }| (from == to && leaves != arrives, end));
    assert!(ends.eq([(true, End::Face), (false, End::Obstacle), (false, End::Side), (true, End::Face)]));

    let Explanation { solution: Ok(solution), attempt: Some(Attempt { rotate, board: turned, failing, .. }), .. } =
        board.explain(Some(&[first]))?
    else {
        return Err("unsolved".into());
    };
    assert!(turned.is_solved() && failing.is_empty() && solution.tied_groups() == 0);
    let Solution { rotate: best, groups, .. } = solution;
    assert!(best == rotate && !groups[0].is_tied());
    assert!(
        matches!(&groups[..], [Group { gargoyles, kept: Choice { is_blocked: true, .. }, turned: Choice { rotations: 1, .. }, .. }] if gargoyles.len() == 2)
    );
    let proof = "/H\n\\/".parse::<mirror::Board>()?.explain(None)?.solution;
    assert!(matches!(proof, Err(Proof { first, facing, links, obstacles: None, .. })
        if matches!(links[..], [Link { beam, is_lit: true | false, facing: forced, .. }] if beam.to == first && forced != facing)));
    Ok(())
}

#[test]
fn reading() -> Checked {
    let input = format!("1 3\nR.O\n\n#..B.#\n\n10 1000\n{}", format!("{}\n", "V".repeat(1000)).repeat(10));
    let reader: Reader<Decoded<&[u8]>> = Reader::new(input.as_bytes()).memory(1 << 20);
    assert!(matches!(&reader.collect::<Result<Vec<_>, _>>()?[..], [
        Entry::Board { line: 1, board: Board::Tilt(_), .. },
        Entry::Warning(Warning { kind: WarningKind::StrayRow, place: Place { line: 4, column: 1, excerpt, span, .. }, .. }),
        Entry::Board { board: board @ Board::Mirror(_), .. },
    ] if excerpt.len() == span.end && board.puzzle() == Puzzle::Mirror && board.size().rows == 10));
    let mut counting =
        Reader::from(&input[input.find("10 ").ok_or("no size")?..]).expecting(Puzzle::Mirror).counting_large_mirrors();
    assert!(matches!(
        counting.next(),
        Some(Ok(Entry::Counted { line: 1, size: Size { cols: 1000, .. }, fewest: Some(0), .. }))
    ));

    let kinds: [(&str, IsKind); 8] = [
        ("", |kind| matches!(kind, ErrorKind::NoBoard)),
        ("1 2\nRO\n1 2\nRO", |kind| matches!(kind, ErrorKind::SecondBoard { line: 3, .. })),
        ("1 3\nR.0", |kind| matches!(kind, ErrorKind::BadCell { found: '0', puzzle: Some(Puzzle::Tilt), .. })),
        ("1 3\nRO", |kind| matches!(kind, ErrorKind::RowLength { found: 2, expected: 3, has_size_line: true, .. })),
        ("2 2\nRO", |kind| matches!(kind, ErrorKind::MissingRows { found: 1, expected: 2, .. })),
        ("1 2\nRO\n..\n", |kind| matches!(kind, ErrorKind::ExtraRow { expected: 1, .. })),
        ("1 2\n.#", |kind| matches!(kind, ErrorKind::UnknownPuzzle)),
        ("1 2\n.O", |kind| matches!(kind, ErrorKind::Tilt(tilt::BoardError::NoRed))),
    ];
    for (input, is_expected) in kinds {
        let error: text::Error = input.parse::<Board>().err().ok_or(input)?;
        let (remedy, place): (_, Option<&Place>) = (Remedy::of(error.kind()), error.place());
        assert!(is_expected(error.kind()) && remedy.is_some() && place.is_none_or(|place| place.line > 0), "{input}");
    }
    let other = "VH".parse::<tilt::Board>().err().ok_or("read")?;
    assert!(matches!(other.kind(), ErrorKind::OtherPuzzle { found: Puzzle::Mirror, expected: Puzzle::Tilt, .. }));
    let doubt = Remedy::from(WarningKind::StrayNumber);
    assert_eq!(Remedy::of(text::Error::from(ErrorKind::Doubt(WarningKind::StrayNumber)).kind()), Some(doubt));
    let others = [
        ErrorKind::LineTooLong,
        ErrorKind::OutOfMemory,
        ErrorKind::Mirror(mirror::BoardError::Empty),
        ErrorKind::Io(std::io::ErrorKind::Other.into()),
    ];
    assert!(others.iter().all(|kind| !kind.to_string().is_empty()) && text::MAX_LINE_BYTES == judge::MAX_FILE_BYTES);
    assert_eq!((Puzzle::Tilt.to_string(), Puzzle::Mirror.to_string()), ("tilt".into(), "mirror".into()));
    Ok(())
}

#[test]
fn judging() -> Checked {
    use Problem::{MarbleEscape, MarbleEscape2, MarbleEscape3, MarbleEscape4, TombRaider};
    const FACTS: (u32, Puzzle, Option<usize>) = (MarbleEscape3.id(), TombRaider.puzzle(), MarbleEscape.max_tilts());
    assert_eq!((FACTS, "tombraider".parse()), ((15644, Puzzle::Mirror, Some(10)), Ok(TombRaider)));
    assert_eq!(Problem::ALL[..5], [MarbleEscape, MarbleEscape2, MarbleEscape3, MarbleEscape4, TombRaider]);
    let board = Board::from("R.B\n#O#".parse::<tilt::Board>()?);
    let case = Case::with_solver(MarbleEscape3, board.clone(), tilt::Solver::new())?;
    assert_eq!((case.problem(), case.board(), case.expected(), case.number()), (MarbleEscape3, &board, "2\nRD\n", "2"));
    assert!(
        matches!(["", "3", "2", "2\nR!", "2\nR", "2\nLD", "2\nRR", "2\nRD\n0"].map(|output| case.check(output.as_bytes()).err()), [
        Some(Fault::Empty), Some(Fault::Answer { expected, found, .. }), Some(Fault::NoMoves), Some(Fault::Letter('!')),
        Some(Fault::MoveCount { expected: 2, found: 1, .. }), Some(Fault::BlueFalls(2)), Some(Fault::RedRemains), Some(Fault::Surplus(_)),
    ] if expected < found)
    );
    assert_eq!(Case::new(TombRaider, board.clone()), Err(CaseError::OtherPuzzle(TombRaider)));
    assert!(matches!(
        MarbleEscape4.broken_limits(&"RO".parse()?)[..],
        [Limit::Size { least: 3, most: 10, .. }, Limit::OuterWall, Limit::Count { symbol: 'B', found: 0, .. }]
    ));
    assert_eq!(TombRaider.broken_limits(&board), [Limit::Puzzle(Puzzle::Mirror)]);
    assert!(matches!(TombRaider.validate(b"1 1\nV")[..], [Departure { line: 2, column: 2, .. }]));
    let test: Test = MarbleEscape2.suite().next().ok_or("no test")?;
    assert!(!test.name().is_empty() && test.size() == test.case().board().size());
    Ok(())
}

#[test]
fn designing() -> Checked {
    use mirror::Shape;
    use tilt::{Hardest, HardestError, Record, Standing};
    let tilt_order = tilt::Order::new(Size::new(5, 6)).impossible().fewest(6..=6).reds(1).blues(1);
    let mut boards: Boards<tilt::Board> = tilt_order.boards(1)?.threads(1);
    assert_eq!(boards.next_board(|| false), Err(Unmet::Stopped));
    assert_eq!(boards.next_board(|| true)?.solve()?.map(|moves| moves.len()), Some(6));
    let reason = |unmet| match unmet {
        Unmet::Impossible(why) | Unmet::Unsupported(why) => why.to_string(),
        Unmet::Exhausted(count) => count.to_string(),
        _ => String::new(),
    };
    assert_ne!(tilt_order.unique().tight().reds(0).boards(1).err().map(reason).unwrap_or_default(), "");
    let order = [Shape::Snake, Shape::OneGroup, Shape::SmallGroups, Shape::Mixed]
        .into_iter()
        .fold(mirror::Order::new(Size::new(2, 6)), mirror::Order::shape);
    assert_eq!(order.fewest(2).boards(1)?.next_board(|| true)?.to_string(), "2 6\nHHVVV.\nV....#\n");
    assert!(order.impossible().density(0.0).boards(1).is_err());

    let search = Hardest::new(Size::new(5, 5))?.threads(1);
    let Standing { best, done, .. } = search.shard(1, 1)?.exhaust(|_| ControlFlow::Continue(()))?;
    assert!(done.is_some() && matches!(best, Some(Record { tilts: 7, is_proved: true, .. })));
    assert_eq!(
        (search.shard(0, 1).err(), Hardest::new(Size::new(3, 3)).err()),
        (Some(HardestError::NoSuchShard), Some(HardestError::TooSmall(Size::new(3, 3))))
    );
    assert!(Record::all().any(|record| Some(&record) == Record::of_size(Size::new(5, 5)).as_ref()));
    Ok(())
}

#[cfg(feature = "draw")]
#[test]
fn drawing() -> Checked {
    use carom::draw::{Frame, Language, ParseLanguageError, Picture, Report, TooLarge};
    let language: Result<Language, ParseLanguageError> = "ko".parse();
    assert_eq!((language, Language::default().tag()), (Ok(Language::Korean), Language::English.tag()));
    let report = Report::from(tilt::Solver::new().explain(&"R.O".parse()?, None)?);
    assert!(report.text(Language::English, 80).len() < report.clone().coloured_text(Language::English, 80).len());
    let mut json = Vec::new();
    report.write_json(&mut json)?;
    assert!(json.starts_with(br#"{"puzzle":"tilt","fewest":1,"moves":"R""#));
    let picture: Picture = report.picture()?;
    assert!(
        picture.svg() != picture.sheet()
            && matches!(picture.frames().next(), Some(Frame { svg, milliseconds: 1.., .. }) if svg.starts_with("<svg"))
    );
    let wide = Report::from("V".repeat(101).parse::<mirror::Board>()?.explain(None)?);
    assert!(matches!(wide.picture().err(), Some(TooLarge::Board(Size { cols: 101, .. }) | TooLarge::Steps(0))));
    Ok(())
}
