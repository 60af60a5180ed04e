//! Numbers every way to fill the free cells, each once, so that a small order can be shown to have no more boards.

use super::Generator;
use crate::order::SMALL_SPACE;
use crate::tilt::Cell;

/// How many there are of each kind of cell.
type Mix = [(Cell, usize); 5];

impl Generator {
    fn mixes(&self) -> impl Iterator<Item = Mix> {
        let room = self.template.free.len() - self.holes;
        self.reds.clone().take_while(move |&reds| reds <= room).flat_map(move |reds| {
            self.blues.clone().take_while(move |&blues| reds + blues <= room).flat_map(move |blues| {
                self.walls.clone().map_while(move |walls| {
                    let floor = (Cell::Floor, (room - reds - blues).checked_sub(walls)?);
                    Some([floor, (Cell::Wall, walls), (Cell::Red, reds), (Cell::Blue, blues), (Cell::Hole, self.holes)])
                })
            })
        })
    }

    /// The number of fillings, if that is at most [`SMALL_SPACE`].
    pub(super) fn filling_count(&self) -> Option<u64> {
        self.mixes().try_fold(0, |sum, mix| Some(sum + arrangements(mix)?).filter(|&sum| sum <= SMALL_SPACE))
    }

    /// What stands on each free cell in the filling with this number.
    pub(super) fn filling(&self, mut number: u64) -> Option<Vec<Cell>> {
        let mut counted = self.mixes().map_while(|mix| Some((mix, arrangements(mix)?)));
        let (mut mix, mut ways) = counted.find(|&(_, ways)| is_among_next(ways, &mut number))?;
        let next_cell = |cells_left: usize| {
            // Each kind comes first in its share of the arrangements.
            let share = |count: usize| ways * count as u64 / cells_left as u64;
            let (cell, count) = mix.iter_mut().find(|(_, count)| is_among_next(share(*count), &mut number))?;
            (ways, *count) = (share(*count), *count - 1);
            Some(*cell)
        };
        (1..=self.template.free.len()).rev().map(next_cell).collect()
    }
}

/// Whether `number` is below `count`. If not, it is lowered by that much.
fn is_among_next(count: u64, number: &mut u64) -> bool {
    number.checked_sub(count).map(|rest| *number = rest).is_none()
}

/// The multinomial coefficient, if it is at most [`SMALL_SPACE`].
fn arrangements(mix: Mix) -> Option<u64> {
    let mut cells = mix[0].1 as u64;
    mix[1..].iter().flat_map(|&(_, count)| 1..=count as u64).try_fold(1, |ways, alike| {
        cells += 1;
        Some(ways * cells / alike).filter(|&ways| ways <= SMALL_SPACE)
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::tilt::Order;

    #[test]
    fn every_filling_within_the_ranges_has_one_number() {
        let order = Order::from_template("???\n???".parse().unwrap()).reds(1..=2).blues(0..=4).walls(1..=3);
        let generator = Generator::new(&order).unwrap();
        let kinds = [Cell::Floor, Cell::Wall, Cell::Red, Cell::Blue, Cell::Hole];
        let all = (0..5usize.pow(6)).map(|number| (0..6).map(|at| kinds[number / 5usize.pow(at) % 5]).collect());
        let fits = |cells: &Vec<Cell>| {
            let counts = kinds.map(|kind| cells.iter().filter(|&&cell| cell == kind).count());
            matches!(counts, [_, 1..=3, 1..=2, _, 1])
        };
        let (expected, count): (HashSet<_>, _) = (all.filter(fits).collect(), generator.filling_count().unwrap());
        assert_eq!(count, expected.len() as u64);
        assert_eq!((0..count).filter_map(|number| generator.filling(number)).collect::<HashSet<_>>(), expected);
    }
}
