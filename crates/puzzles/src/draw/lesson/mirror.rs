//! The sets of union-find, beam by beam, and then the sum over the groups.

use std::io::{self, Write};

use serde::Serialize;

use super::{Row, Script, Tone};
use crate::draw::diagram::Ray;
use crate::draw::json::{cell, object};
use crate::draw::lighting::corners;
use crate::draw::text::at;
use crate::grid::Pos;
use crate::mirror::Cell;
use crate::mirror::lesson::{Effect, Item, Lesson, Side, Step, rotated};
use carom_prose::Page;
use carom_prose::Words;
use carom_prose::say;

/// The most groups whose sets are shown at once: the ones that changed last.
const MOST_GROUPS: usize = 12;

/// Such as `3V`.
fn name(item: Item) -> String {
    format!("{}{}", item.gargoyle() + 1, Cell::gargoyle(item.facing()).symbol())
}

const fn effect_name(effect: Effect) -> &'static str {
    match effect {
        Effect::Joins => "joins",
        Effect::Agrees => "agrees",
        Effect::RulesOut => "rules-out",
        Effect::Contradicts => "contradicts",
    }
}

fn group(words: &Words, sides: &[Side; 2]) -> String {
    let [first, second] = sides.each_ref().map(|side| {
        let more = (side.size > side.items.len()).then(|| format!("+{}", side.size - side.items.len()));
        let items = side.items.iter().map(|&item| name(item)).chain(more).collect::<Vec<_>>().join(" ");
        let id = if side.is_ruled_out { "lesson-side-ruled-out" } else { "lesson-side" };
        say!(words, id, set = format!("{{{items}}}"), n = side.rotations)
    });
    format!("{first}, {second}")
}

fn beam_row(words: &Words, lesson: &Lesson, step: &Step) -> Row {
    let (near, far) = (step.near, step.far.unwrap_or(step.near));
    let kind = if step.effect == Effect::Agrees && near == far { "returns" } else { effect_name(step.effect) };
    let text = say!(
        words,
        &format!("lesson-beam-{kind}"),
        dir = step.beam.leaves.to_string(),
        at = at(step.beam.to),
        near = name(near),
        far = name(far),
        not_near = name(near.opposite()),
        not_far = name(far.opposite()),
    );
    let light = if matches!(step.effect, Effect::Joins | Effect::Agrees) { "good" } else { "failing" };
    Row {
        depth: 1,
        label: name(near),
        text,
        tone: if step.effect == Effect::Agrees { Tone::Cut } else { Tone::Plain },
        note: (step.effect != Effect::Agrees).then(|| group(words, &step.sides)),
        rays: vec![Ray { corners: corners(&lesson.board, step.beam), light, step: None }],
        cells: spots(lesson, &[near, far]),
        // A path back to its own gargoyle's side would need both ways at once.
        rotated: [near]
            .into_iter()
            .chain((far.gargoyle() != near.gargoyle()).then_some(far))
            .filter_map(|item| rotated(&lesson.board, &lesson.gargoyles, item))
            .map(spot)
            .collect(),
        ..Row::default()
    }
}

fn spots(lesson: &Lesson, items: &[Item]) -> Vec<(usize, usize)> {
    items.iter().map(|item| lesson.gargoyles[item.gargoyle()]).map(spot).collect()
}

const fn spot(pos: Pos) -> (usize, usize) {
    (pos.row, pos.col)
}

pub(super) fn script(page: &mut Page, lesson: &Lesson) -> Script {
    let words = &page.words;
    let heading = |id, memory| Row { text: say!(words, id), tone: Tone::Heading, memory, ..Row::default() };
    let gap = |count: usize| (count > 0).then(|| Row::gap(words, 1, 0, count as u64));
    let (mut rows, mut done) = (vec![heading("lesson-beams", Vec::new())], 0);
    let mut groups = Vec::<(usize, String)>::new();
    let shown = |groups: &[(usize, String)]| groups.iter().take(MOST_GROUPS).map(|(_, text)| text.clone()).collect();
    for step in &lesson.steps {
        if let Some(gap) = gap(step.number - done - 1) {
            rows.push(gap);
            groups.clear();
        }
        done = step.number;
        groups.retain(|(root, _)| !step.groups.0.contains(root));
        groups.insert(0, (step.groups.1, group(words, &step.sides)));
        rows.push(Row { memory: shown(&groups), ..beam_row(words, lesson, step) });
    }
    rows.extend(gap(lesson.step_count - done));
    if lesson.fewest.is_some() {
        let memory: Vec<_> = lesson.sums.iter().take(MOST_GROUPS).map(|sum| group(words, &sum.sides)).collect();
        rows.push(heading("lesson-sums", memory.clone()));
        rows.extend(lesson.sums.iter().map(|sum| Row {
            depth: 1,
            label: format!("+{} = {}", sum.sides[0].rotations, sum.total),
            text: group(words, &sum.sides),
            memory: memory.clone(),
            cells: spots(lesson, &sum.sides[0].items),
            settled: Some(sum.total),
            ..Row::default()
        }));
        rows.extend(gap(lesson.group_count - lesson.sums.len()).map(|gap| Row { settled: lesson.fewest, ..gap }));
    }
    let outcome = match (lesson.fewest, lesson.steps.last()) {
        (Some(fewest), _) => say!(words, "lesson-rotations", n = fewest),
        (None, Some(Step { effect: Effect::Contradicts, .. })) => say!(words, "lesson-contradiction"),
        (None, _) => say!(words, "lesson-both-ruled-out"),
    };
    let counts = say!(words, "lesson-work", gargoyles = lesson.gargoyles.len(), beams = lesson.step_count);
    let (intro, memory_title) = (say!(words, "lesson-intro-union-find"), say!(words, "lesson-memory-union-find"));
    page.heading(&outcome);
    page.paragraph(&counts);
    let rotate = lesson.rotate.iter().copied().map(spot).collect();
    Script { intro, memory_title, rows, rotate, summary: std::mem::take(&mut page.blocks) }
}

fn item_json(lesson: &Lesson, item: Item) -> impl Serialize + use<> {
    object!(name: name(item), at: cell(lesson.gargoyles[item.gargoyle()]), facing: Cell::gargoyle(item.facing()).symbol())
}

fn sides_json(sides: &[Side; 2]) -> impl Serialize + use<> {
    sides.each_ref().map(|side| {
        let items: Vec<_> = side.items.iter().map(|&item| name(item)).collect();
        object!(items: items, size: side.size, rotations: side.rotations, ruled_out: side.is_ruled_out)
    })
}

pub(super) fn json(lesson: &Lesson, out: impl Write) -> io::Result<()> {
    let steps = lesson.steps.iter().map(|step| {
        object! {
            number: step.number,
            from: item_json(lesson, step.near),
            leaves: step.beam.leaves.letter(),
            to: step.far.map(|far| item_json(lesson, far)),
            effect: effect_name(step.effect),
            sides: sides_json(&step.sides),
        }
    });
    let object = object! {
        puzzle: "mirror",
        method: "union-find",
        fewest: lesson.fewest,
        step_count: lesson.step_count,
        steps: steps.collect::<Vec<_>>(),
        group_count: lesson.fewest.map(|_| lesson.group_count),
        groups: lesson.sums.iter().map(|sum| object!(sides: sides_json(&sum.sides), total: sum.total)).collect::<Vec<_>>(),
    };
    Ok(serde_json::to_writer(out, &object)?)
}
