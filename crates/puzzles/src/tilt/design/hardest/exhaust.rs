//! Tries every layout of a size.
//!
//! A set of open cells is a number, a bit for each cell. Of a set's flips and turns only the greatest is rated. Only
//! connected sets are: open cells that red cannot get to are as good as walls, unless blue is shut in there. In that
//! case red plays alone, which is checked on its own. The [sieve](super::sieve) spares rating nearly every hole.

use super::sieve::Sieve;
use super::{Standing, Watch};
use crate::grid::{Size, scan};
use crate::tilt::design::layout::{Layout, MOST_SIDE};
use crate::tilt::design::rating::Rater;
use crate::tilt::design::records::Record;
use crate::work::Pool;

/// A thread takes this many sets at a time.
const CHUNK: u64 = 1 << 10;
/// A round has at most this many chunks for each thread, and fewer if they bring more layouts than this.
const ROUND_CHUNKS: usize = 1024;
const ROUND_LAYOUTS: u64 = 2_000_000;

pub(super) fn chunks(size: Size) -> u64 {
    (1u64 << size.area().min(63)).div_ceil(CHUNK)
}

pub(super) fn run(
    size: Size,
    (shard, shards): (u64, u64),
    mut standing: Standing,
    pool: &Pool,
    watch: Watch<'_>,
) -> Standing {
    let space = Space::new(size);
    let chunks = chunks(size);
    // Chunks are dealt out by a hash, because their numbers' low bits say how much work is in them.
    let is_mine = |chunk: &u64| (chunk.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 24) % shards == shard;
    let mut mine = (0..chunks.saturating_sub(standing.chunks))
        .rev()
        .filter(is_mine)
        .filter(|&chunk| space.may_be_worth_rating(chunk))
        .peekable();
    let mut portion = 1;
    while let Some(&first) = mine.peek() {
        standing.chunks = chunks - first - 1;
        standing.done = Some(space.share_of_work(standing.chunks as f64 / chunks as f64));
        if watch(&standing).is_break() {
            return standing;
        }
        let round: Vec<_> = mine.by_ref().take(portion * pool.threads()).collect();
        let forks = pool.map(round.len(), |index| {
            let (mut fork, mut rater) = (standing.fork(), Rater::new());
            let mut sieve = Sieve::new();
            let sets = round[index] * CHUNK..((round[index] + 1) * CHUNK).min(space.all + 1);
            sets.filter(|&open| space.is_worth_rating(open))
                .for_each(|open| space.rate(open, &mut sieve, &mut rater, &mut fork));
            fork
        });
        let busiest = forks.iter().map(|fork| fork.layouts).max().unwrap_or(0);
        portion = (2 * portion).min(ROUND_CHUNKS).min((ROUND_LAYOUTS / (busiest + 1)) as usize + 1);
        for fork in forks {
            standing.merge(fork);
        }
    }
    (standing.chunks, standing.done) = (chunks, Some(1.0));
    standing.best.iter_mut().for_each(|record| record.is_proved = shards == 1);
    standing
}

struct Space {
    size: Size,
    all: u64,
    first_col: u64,
}

impl Space {
    fn new(size: Size) -> Self {
        Self { size, all: (1 << size.area()) - 1, first_col: (0..size.rows).map(|row| 1 << (row * size.cols)).sum() }
    }

    /// A set is rated when the greatest of its images comes up, so the first chunks have most of the work.
    fn share_of_work(&self, share_of_chunks: f64) -> f64 {
        let images = if self.size.rows == self.size.cols { 8 } else { 4 };
        (1.0 - (1.0 - share_of_chunks).powi(images)).min(0.999)
    }

    fn row(&self, open: u64, row: usize) -> u64 {
        open >> (row * self.size.cols) & ((1 << self.size.cols) - 1)
    }

    /// The cells, and their neighbours.
    fn grown(&self, cells: u64) -> u64 {
        let (cols, inner) = (self.size.cols, !self.first_col);
        (cells | (cells << 1 & inner) | (cells & inner) >> 1 | cells << cols | cells >> cols) & self.all
    }

    /// False if no set of a chunk is connected, or if the chunk's first row makes each less than its own flip.
    fn may_be_worth_rating(&self, chunk: u64) -> bool {
        let (fixed, Size { rows, cols }) = (chunk * CHUNK, self.size);
        let top = self.row(fixed, rows - 1);
        let is_top_fixed = 1 << ((rows - 1) * cols) >= CHUNK;
        !(is_top_fixed && top < top.reverse_bits() >> (64 - cols))
            && (self.is_connected(fixed) || self.is_connected(fixed | (CHUNK - 1) & self.all))
    }

    /// Whether a set is connected, and no flip or turn of it is greater.
    fn is_worth_rating(&self, open: u64) -> bool {
        let Size { rows, cols } = self.size;
        let turned = |open: u64| open.reverse_bits() >> (64 - rows * cols);
        let flipped = |open: u64| (0..rows).fold(0, |flipped, row| flipped << cols | self.row(open, row));
        let leads = |image: u64| open >= turned(image) && open >= flipped(image) && open >= turned(flipped(image));
        let transposed = || scan::bits(open).map(|cell| 1 << (cell % cols * cols + cell / cols)).sum();
        // Most sets fail the first test, which is the cheapest.
        self.row(open, rows - 1) >= self.row(open, 0)
            && leads(open)
            && self.is_connected(open)
            && (rows != cols || (open >= transposed() && leads(transposed())))
    }

    fn is_connected(&self, open: u64) -> bool {
        let mut reached = open & open.wrapping_neg();
        loop {
            match self.grown(reached) & open {
                more if more == reached => return reached == open,
                more => reached = more,
            }
        }
    }

    fn rate(&self, open: u64, sieve: &mut Sieve, rater: &mut Rater, standing: &mut Standing) {
        let suspects = sieve.suspects(self.size, open, standing.tilts());
        standing.layouts += u64::from((open ^ suspects).count_ones());
        if suspects == 0 {
            return;
        }
        let rows: [u16; MOST_SIDE] =
            std::array::from_fn(|row| if row < self.size.rows { self.row(open, row) as u16 } else { 0 });
        let cell_apart = scan::bits(self.all & !self.grown(open)).next().map(|cell| self.size.pos(cell));
        for hole in scan::bits(suspects) {
            let layout = Layout { size: self.size, open: rows, hole: self.size.pos(hole) };
            let rating = rater.rate(&layout);
            standing.consider(rater, &layout, rating);
            if let Some(blue) = cell_apart.filter(|_| rater.lanes() > standing.tilts()) {
                for board in layout.floor().filter_map(|red| layout.board(red, blue)) {
                    let tilts = board.solve().ok().flatten().map_or(0, |moves| moves.len());
                    standing.offer(Some(Record { board, tilts, is_proved: false }));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tilt::{Method, Solver};

    /// Blue is in red's way wherever it stands in a corridor, so only a blue that is shut in lets red go all the way.
    #[test]
    fn a_blue_that_is_shut_in_is_tried() {
        let (space, mut standing) = (Space::new(Size::new(3, 3)), Standing::default());
        // The rows are `.##`, `..#` and `#..`, so the cell at the top right touches none of it.
        let staircase = 0b110_011_001;
        space.rate(staircase, &mut Sieve::new(), &mut Rater::new(), &mut standing);
        let best = standing.best.unwrap();
        let blue = best.board.marbles().find(|marble| marble.colour == crate::tilt::Colour::Blue).unwrap();
        assert_eq!((best.tilts, blue.pos), (4, crate::grid::Pos::new(1, 3)));
        assert_eq!(Solver::new().method(Method::Backtrack).solve(&best.board).unwrap().unwrap().len(), 4);
    }
}
