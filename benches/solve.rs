//! The solvers beside baselines that anyone can rerun. All boards are seeded.

use std::collections::{HashSet, VecDeque};
use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::Duration;

use carom::grid::{Dir, Pos, Size};
use carom::mirror;
use carom::text::Reader;
use carom::tilt::{Board, Cell, Game, Method, Progress, Solver, Status};
use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};

type Solve<'a> = &'a dyn Fn(&Board) -> Option<usize>;

fn successors<'a>(game: &Game<'a>) -> impl Iterator<Item = Game<'a>> + use<'a> {
    let tilted = Dir::ALL.map(|dir| {
        let mut game = game.clone();
        game.tilt(dir);
        game
    });
    tilted.into_iter().filter(|game| game.status() != Status::Lost)
}

fn plain_rules(board: &Board) -> Option<usize> {
    let (mut queue, mut seen) = (VecDeque::from([(board.play(), 0)]), HashSet::new());
    while let Some((game, tilts)) = queue.pop_front() {
        for game in successors(&game) {
            if game.status() == Status::Won {
                return Some(tilts + 1);
            }
            if seen.insert(game.clone()) {
                queue.push_back((game, tilts + 1));
            }
        }
    }
    None
}

fn pathfinding_bfs(board: &Board) -> Option<usize> {
    let path = pathfinding::prelude::bfs(&board.play(), successors, |game| game.status() == Status::Won)?;
    Some(path.len() - 1)
}

/// Walls on a fifth of the cells, and marbles and holes strewn among them.
fn strewn(side: usize, [reds, blues, holes]: [usize; 3], seed: u64) -> Board {
    use rand_chacha::rand_core::{Rng, SeedableRng};
    let mut cells = [(Cell::Red, reds), (Cell::Blue, blues), (Cell::Hole, holes), (Cell::Wall, side * side / 5)]
        .map(|(cell, count)| vec![cell; count])
        .concat();
    cells.resize(side * side, Cell::Floor);
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    cells.sort_by_cached_key(|_| random.next_u64());
    Board::from_fn(Size::new(side, side), |pos: Pos| cells[pos.row * side + pos.col]).unwrap()
}

fn versus(criterion: &mut Criterion, name: &str, boards: &[Board]) {
    let by = |method| move |board: &Board| Solver::new().method(method).solve(board).unwrap().map(|moves| moves.len());
    let solvers: [(_, Solve<'_>); 4] = [
        ("carom", &by(Method::Bfs)),
        ("backtrack", &by(Method::Backtrack)),
        ("plain", &plain_rules),
        ("pathfinding", &pathfinding_bfs),
    ];
    let mut group = criterion.benchmark_group(name);
    for (name, solve) in solvers {
        group.bench_function(name, |bencher| bencher.iter(|| boards.iter().filter_map(solve).sum::<usize>()));
        assert!(boards.iter().take(100).all(|board| solve(board) == solvers[0].1(board)));
    }
}

fn tilt(criterion: &mut Criterion) {
    versus(criterion, "1000 pairs 8x8", &(0..1000).map(|seed| strewn(8, [1, 1, 1], seed)).collect::<Vec<_>>());
    versus(
        criterion,
        "10 boards of 4 marbles 10x10",
        &(0..10).map(|seed| strewn(10, [3, 1, 1], seed)).collect::<Vec<_>>(),
    );

    // Nobody can solve such a crowd to the end, so each search stops after the same number of positions.
    let mut group = criterion.benchmark_group("20,000 positions");
    for (side, marbles) in [(48, 500), (152, 5000)] {
        let watch =
            |now: &Progress| if now.positions < 20_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        let search = |board: &Board| Solver::new().solve_watched(board, watch);
        // On most random crowds, some red marble is seen at once to be trapped.
        let crowds = (0..).map(|seed| strewn(side, [20, marbles - 20, 1], seed));
        let board = crowds.take(100).find(|board| search(board).is_err()).unwrap();
        group.bench_function(format!("{marbles} marbles {side}x{side}"), |bencher| bencher.iter(|| search(&board)));
    }
}

fn mirror(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("mirror");
    for (name, rows, density) in
        [("dense", 500, 1.0), ("dense", 5000, 1.0), ("sparse", 500, 0.02), ("sparse", 5000, 0.02)]
    {
        let size = Size::new(rows, 500);
        let board = mirror::Order::new(size).density(density).boards(1).unwrap().next_board(|| true).unwrap();
        let (text, case) = (board.to_string(), format!("{name} {size}"));
        group.throughput(Throughput::Elements(size.area() as u64));
        group.bench_function(BenchmarkId::new("stream", &case), |bencher| {
            bencher.iter(|| Reader::new(black_box(text.as_bytes())).counting_large_mirrors().next());
        });
        group.bench_function(BenchmarkId::new("list", &case), |bencher| bencher.iter(|| board.solve()));
        if rows == 500 {
            group.bench_function(BenchmarkId::new("trace", &case), |bencher| bencher.iter(|| board.explain(None)));
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(2));
    targets = tilt, mirror
}
criterion_main!(benches);
