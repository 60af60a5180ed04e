//! The tree of backtracking, and the layers and queue of breadth-first search.

use std::collections::VecDeque;
use std::io::{self, Write};

use super::{Row, Script, Tone};
use crate::draw::json::{cell, letters, object};
use crate::draw::text::at;
use crate::grid::Dir;
use crate::tilt::lesson::{Cut, Fate, Lesson, Step, Trace};
use crate::tilt::{Board, Colour, Method};
use carom_prose::Page;
use carom_prose::Words;
use carom_prose::say;

const MOST_MARBLES: usize = 4;
const MOST_QUEUED: usize = 12;
const MOST_LAYERS: usize = 40;

const fn name(method: Method) -> &'static str {
    match method {
        Method::Bfs => "bfs",
        Method::Backtrack => "backtrack",
    }
}

pub(super) fn script(page: &mut Page, lesson: &Lesson, fewest: Option<usize>) -> Script {
    summary(page, lesson, fewest);
    let (words, method) = (&page.words, name(lesson.method));
    Script {
        intro: say!(words, &format!("lesson-intro-{method}"), limit = lesson.limit.unwrap_or(0)),
        memory_title: say!(words, &format!("lesson-memory-{method}")),
        rows: match lesson.method {
            Method::Bfs => layers(words, lesson),
            Method::Backtrack => tree(words, lesson),
        },
        summary: std::mem::take(&mut page.blocks),
        rotate: Vec::new(),
    }
}

fn marbles(words: &Words, board: &Board, moves: &[Dir]) -> String {
    let game = board.replay(moves);
    if game.marbles().len() > MOST_MARBLES {
        return say!(words, "lesson-marbles", n = game.marbles().len());
    }
    let by_colour = [Colour::Red, Colour::Blue].into_iter().flat_map(|colour| {
        let marbles = game.marbles().iter().filter(move |marble| marble.colour == colour);
        marbles.map(move |marble| say!(words, "lesson-marble", colour = colour.name(), at = at(marble.pos)))
    });
    by_colour.collect::<Vec<_>>().join(" ")
}

/// A position is named after the tilts that lead to it.
fn position(words: &Words, moves: &[Dir]) -> String {
    if moves.is_empty() { say!(words, "lesson-start") } else { letters(moves) }
}

/// Tilts from one position that follow each other and are cut for one reason share a row.
fn runs(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
    steps.chunk_by(|step, next| {
        let is_idle = matches!(step.fate, Fate::Cut(Cut::NothingMoved | Cut::SameAxis));
        is_idle && next.fate == step.fate && parent(next) == parent(step)
    })
}

fn parent(step: &Step) -> &[Dir] {
    &step.moves[..step.moves.len() - 1]
}

fn why_safe(words: &Words, cut: Cut) -> String {
    say!(words, &format!("lesson-why-{}", cut.name()))
}

fn row(words: &Words, board: &Board, run: &[Step], depth: usize) -> Row {
    let step = &run[0];
    let (text, tone) = match step.fate {
        Fate::Kept => (marbles(words, board, &step.moves), Tone::Plain),
        Fate::Wins => (say!(words, "lesson-wins", n = step.moves.len(), moves = letters(&step.moves)), Tone::Win),
        Fate::Cut(cut) => (say!(words, "lesson-cut", why = say!(words, &format!("lesson-{}", cut.name()))), Tone::Cut),
    };
    let tilts: Vec<_> = run.iter().map(|step| letters(&step.moves[parent(step).len()..])).collect();
    let moves = letters(if step.fate == Fate::Cut(Cut::SameAxis) { parent(step) } else { &step.moves });
    let reason = if let Fate::Cut(cut) = step.fate { Some(why_safe(words, cut)) } else { None };
    Row { depth, label: tilts.join(" "), text, tone, moves, reason, ..Row::default() }
}

/// For the steps after number `done` and before number `next`, if there are any. The board stays as it is.
fn gap(words: &Words, rows: &[Row], depth: usize, [done, next]: [u64; 2]) -> Option<Row> {
    let moves = rows.last().map(|row| row.moves.clone()).unwrap_or_default();
    (next > done + 1).then(|| Row { moves, ..Row::gap(words, depth, done + 1, next - done - 1) })
}

fn tree(words: &Words, Lesson { board, trace, .. }: &Lesson) -> Vec<Row> {
    let (mut best, mut done) = (say!(words, "lesson-no-win-yet"), 0);
    let memory =
        |branch: &[Dir], best: &str| vec![say!(words, "lesson-branch", moves = position(words, branch)), best.into()];
    let (label, text) = (position(words, &[]), marbles(words, board, &[]));
    let mut rows = vec![Row { label, text, memory: memory(&[], &best), ..Row::default() }];
    for run in runs(&trace.steps) {
        let (step, depth) = (&run[0], run[0].moves.len());
        rows.extend(gap(words, &rows, depth, [done, step.number]));
        done = run[run.len() - 1].number;
        if step.fate == Fate::Wins {
            best = say!(words, "lesson-best", n = depth, moves = letters(&step.moves));
        }
        let branch = if step.fate == Fate::Kept { &step.moves } else { parent(step) };
        rows.push(Row { memory: memory(branch, &best), ..row(words, board, run, depth) });
    }
    rows.extend(gap(words, &rows, 1, [done, trace.step_count + 1]));
    rows
}

fn layers(words: &Words, Lesson { board, trace, .. }: &Lesson) -> Vec<Row> {
    let (mut rows, mut done, mut layer) = (Vec::<Row>::new(), 0, None);
    // It is known only until the first step that is left out.
    let mut queue = Some(VecDeque::from([position(words, &[])]));
    let shown = |queue: &Option<VecDeque<String>>| {
        let more = queue.as_ref().and_then(|queue| queue.len().checked_sub(MOST_QUEUED + 1));
        let more = more.map(|count| say!(words, "and-more", n = count + 1));
        queue.iter().flatten().take(MOST_QUEUED).cloned().chain(more).collect::<Vec<_>>()
    };
    for family in trace.steps.chunk_by(|step, next| parent(step) == parent(next)) {
        let from = parent(&family[0]);
        if let Some(gap) = gap(words, &rows, 1, [done, family[0].number]) {
            rows.push(gap);
            queue = None;
        }
        done = family[family.len() - 1].number;
        if layer.replace(from.len()) != Some(from.len()) {
            let text = say!(words, "lesson-layer", depth = from.len(), n = trace.layers[from.len()]);
            rows.push(Row { text, tone: Tone::Heading, memory: shown(&queue), moves: letters(from), ..Row::default() });
        }
        queue.as_mut().and_then(VecDeque::pop_front);
        let label = say!(words, "lesson-take", position = position(words, from));
        let text = marbles(words, board, from);
        rows.push(Row { depth: 1, label, text, memory: shown(&queue), moves: letters(from), ..Row::default() });
        for run in runs(family) {
            if let (Some(queue), Fate::Kept) = (&mut queue, run[0].fate) {
                queue.push_back(letters(&run[0].moves));
            }
            rows.push(Row { memory: shown(&queue), ..row(words, board, run, 2) });
        }
        if let Some(last) = rows.last_mut().filter(|last| queue.is_some() && last.tone != Tone::Win) {
            last.note = Some(say!(words, "lesson-queue", n = last.memory.len(), queue = last.memory.join(" ")));
        }
    }
    rows.extend(gap(words, &rows, 1, [done, trace.step_count + 1]));
    rows
}

fn summary(page: &mut Page, lesson: &Lesson, fewest: Option<usize>) {
    let (words, trace, method) = (&page.words, &lesson.trace, name(lesson.method));
    let outcome = match (&trace.best, lesson.limit) {
        _ if !trace.is_finished => {
            let answer =
                fewest.map_or_else(|| say!(words, "lesson-no-answer"), |n| say!(words, "lesson-answer", n = n));
            format!("{} {answer}", say!(words, "lesson-stopped", n = trace.step_count))
        }
        (Some(best), _) => say!(words, "tilt-solved", n = best.len(), moves = letters(best)),
        (None, Some(limit)) => say!(words, "lesson-none-within", n = limit),
        (None, None) => say!(words, "lesson-none"),
    };
    let visited = |trace: &Trace| {
        if trace.is_finished { trace.visited.to_string() } else { say!(words, "lesson-over", n = trace.visited) }
    };
    let mut layers: Vec<_> = trace.layers.iter().take(MOST_LAYERS).map(u64::to_string).collect();
    layers.extend((trace.layers.len() > MOST_LAYERS).then(|| "…".to_owned()));
    let counts = say!(
        words,
        &format!("lesson-visited-{method}"),
        n = visited(trace),
        rival = visited(&lesson.rival),
        layers = layers.join(" ")
    );
    let savings = lesson.savings.iter().map(|(cut, without)| {
        let text = match without.as_ref().filter(|_| trace.is_finished) {
            Some(without) => say!(words, "lesson-saving", n = trace.cuts(*cut), without = visited(without)),
            None => say!(words, "lesson-cuts", n = trace.cuts(*cut)),
        };
        (say!(words, &format!("lesson-{}", cut.name())), format!("{text}. {}", why_safe(words, *cut)))
    });
    let savings: Vec<_> = savings.collect();
    let unpruned = say!(words, "lesson-unpruned", n = visited(&lesson.unpruned));
    page.heading(&outcome);
    page.paragraph(&counts);
    page.gap();
    page.table(&savings, true);
    if trace.is_finished {
        page.paragraph(&unpruned);
    }
}

pub(super) fn json(lesson: &Lesson, fewest: Option<usize>, out: impl Write) -> io::Result<()> {
    let (trace, count) = (&lesson.trace, |trace: &Trace| trace.is_finished.then_some(trace.visited));
    let steps = trace.steps.iter().map(|step| {
        let game = lesson.board.replay(&step.moves);
        let marbles = game.marbles().iter().map(|marble| object!(colour: marble.colour.name(), at: cell(marble.pos)));
        object! {
            number: step.number,
            moves: letters(&step.moves),
            fate: match step.fate {
                Fate::Kept => "kept",
                Fate::Wins => "wins",
                Fate::Cut(cut) => cut.name(),
            },
            marbles: (marbles.len() <= 100).then(|| marbles.collect::<Vec<_>>()),
        }
    });
    let cuts = lesson.savings.iter().map(|(cut, without)| {
        object!(name: cut.name(), count: trace.cuts(*cut), visited_without: without.as_ref().and_then(count))
    });
    let (bfs, backtrack) = if lesson.method == Method::Bfs { (trace, &lesson.rival) } else { (&lesson.rival, trace) };
    let object = object! {
        puzzle: "tilt",
        method: name(lesson.method),
        fewest: fewest,
        moves: trace.best.as_deref().filter(|_| trace.is_finished).map(letters),
        limit: lesson.limit,
        finished: trace.is_finished,
        visited: object!(bfs: count(bfs), backtrack: count(backtrack), unpruned: count(&lesson.unpruned)),
        layers: &trace.layers,
        cuts: cuts.collect::<Vec<_>>(),
        step_count: trace.step_count,
        steps: steps.collect::<Vec<_>>(),
    };
    Ok(serde_json::to_writer(out, &object)?)
}
