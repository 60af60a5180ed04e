//! The gargoyles that turn together.
//!
//! The sweep joins all paths that must be dark in one group. Here an obstacle only ends its paths, so the groups are
//! those that beams make.

use super::{Choice, Group};
use crate::grid::scan;
use crate::mirror::Board;
use crate::mirror::paths::{Claim, Paths};

impl Board {
    /// The gargoyles that turn together, if the board can be solved.
    pub fn groups(&self) -> Vec<Group> {
        let (mut paths, rotates, blocked) = self.joined_paths();
        let mut is_blocked = vec![false; 2 * paths.len()];
        for claim in blocked {
            is_blocked[paths.root(claim) as usize] = true;
        }
        // For each root, its group, and the claim that the group's first gargoyle rotates.
        let mut found: Vec<Option<(u32, Claim)>> = vec![None; paths.len()];
        let mut groups = Vec::new();
        for (pos, rotates) in self.gargoyles().zip(rotates) {
            let rotates = paths.root(rotates);
            let (number, turned) = *found[rotates as usize / 2].get_or_insert_with(|| {
                let choice = |claim: Claim| Choice { rotations: 0, is_blocked: is_blocked[claim as usize] };
                groups.push(Group { gargoyles: Vec::new(), kept: choice(rotates ^ 1), turned: choice(rotates) });
                (groups.len() as u32 - 1, rotates)
            });
            let group = &mut groups[number as usize];
            group.gargoyles.push(pos);
            group.turned.rotations += usize::from(rotates == turned);
            group.kept.rotations += usize::from(rotates != turned);
        }
        groups
    }

    /// The paths, the claim that each gargoyle rotates, and the claims that light an obstacle.
    fn joined_paths(&self) -> (Paths, Vec<Claim>, Vec<Claim>) {
        let (mut paths, mut rotates, mut blocked, mut unions) = (Paths::new(), Vec::new(), Vec::new(), Vec::new());
        let mut columns: Vec<Claim> = (0..self.size().cols).map(|_| paths.add(1)).collect();
        for row in self.grid.rows() {
            let mut along = paths.add((1 + scan::count(row, *b"/") + 2 * scan::count(row, *b"#")) as u32);
            let mut last = along;
            let mut fresh = || {
                last += 2;
                last
            };
            for (&cell, above) in row.iter().zip(&mut columns).filter(|&(&cell, _)| cell != b'.') {
                match cell {
                    b'\\' => std::mem::swap(above, &mut along),
                    b'/' => {
                        unions.push([*above, along]);
                        along = fresh();
                        *above = along;
                    }
                    b'#' => {
                        blocked.extend([*above, along]);
                        (*above, along) = (fresh(), fresh());
                        blocked.extend([*above, along]);
                    }
                    _ => {
                        unions.push([*above, along ^ 1]);
                        rotates.push(*above ^ Claim::from(cell == b'V'));
                    }
                }
            }
            paths.equate(&unions);
            unions.clear();
        }
        (paths, rotates, blocked)
    }
}

#[cfg(test)]
mod tests {
    use super::super::Proof;
    use super::super::links::{Spread, blocked};
    use super::*;
    use crate::grid::{Axis, Pos};
    use crate::work::SeededRng;

    /// The group of `first`, by following its beams.
    fn traced(spread: &mut Spread<'_>, first: Pos, facing: Axis) -> Group {
        spread.run([(first, facing)]);
        let mut gargoyles = spread.reached.clone();
        gargoyles.sort_unstable();
        let choice = |turn: fn(Axis) -> Axis| {
            let mut facings = gargoyles.iter().map(|&pos| (pos, turn(spread.mark(pos).unwrap().facing)));
            let is_rotated = |&(pos, facing): &(Pos, Axis)| spread.board.grid.at(pos).facing() != Some(facing);
            let rotations = facings.clone().filter(is_rotated).count();
            Choice { rotations, is_blocked: facings.any(|(pos, facing)| blocked(spread.board, pos, facing).is_some()) }
        };
        Group { kept: choice(|facing| facing), turned: choice(Axis::across), gargoyles }
    }

    /// Rows that suit some lighting of their paths, but for a rare cell.
    fn nearly_solvable(rng: &mut SeededRng, cols: usize) -> Vec<Vec<u8>> {
        let (floor, kinds) = (rng.below(10), [&b"VH\\/#"[..], b"VH\\/", b"VH\\", b"VH"][rng.below(4)]);
        let mut above: Vec<bool> = (0..cols).map(|_| rng.below(2) == 0).collect();
        let rows = 1 + rng.below(40);
        let mut row = || {
            let mut left = rng.below(2) == 0;
            let cell = |above: &mut bool| {
                let cell = if rng.below(10) < floor { b'.' } else { kinds[rng.below(kinds.len())] };
                match cell {
                    b'\\' => std::mem::swap(above, &mut left),
                    b'/' if *above == left => (*above, left) = [rng.below(2) == 0; 2].into(),
                    b'V' | b'H' if *above != left => {}
                    b'#' if !*above && !left => {}
                    _ if rng.below(20 * cols) > 0 => return b'.',
                    _ => {}
                }
                cell
            };
            above.iter_mut().map(cell).collect()
        };
        (0..rows).map(|_| row()).collect()
    }

    #[test]
    fn groups_and_counts_are_those_of_the_traced_beams() {
        let mut solvable = 0;
        for seed in 0..300 {
            let mut rng = SeededRng::new(seed, 0);
            let cols = [1 + rng.below(8), 62 + rng.below(5), 700][rng.below(3)];
            let rows = nearly_solvable(&mut rng, cols);
            let text = format!("{} {cols}\n{}\n", rows.len(), String::from_utf8(rows.join(&b'\n')).unwrap());
            let Ok(crate::puzzle::Board::Mirror(board)) = text.parse() else { continue };
            if Proof::find(&board).is_some() {
                assert_eq!((board.fewest_rotations(), board.solve()), (None, None), "{text}");
                continue;
            }
            let mut spread = Spread::new(&board);
            let group = |pos| {
                let facing = board.grid.at(pos).facing().filter(|_| spread.mark(pos).is_none())?;
                Some(traced(&mut spread, pos, facing))
            };
            let groups: Vec<_> = board.gargoyles().filter_map(group).collect();
            let cheaper = |group: &Group| {
                [group.kept, group.turned].iter().filter(|it| !it.is_blocked).map(|it| it.rotations).min()
            };
            assert_eq!(board.groups(), groups, "{text}");
            assert_eq!(board.fewest_rotations(), groups.iter().map(cheaper).sum(), "{text}");
            solvable += 1;
        }
        assert!((100..280).contains(&solvable), "{solvable}");
    }
}
