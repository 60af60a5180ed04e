//! An exhaustive search's progress as text: what search it is, how far it has come, and its best board.
//!
//! ```text
//! carom hardest --size 6x6 --exhaustive --shard 1/1
//! checkpoint 1: 20 chunks done, 51234 layouts
//! 6 6
//! ...
//! ```

use super::{Hardest, HardestError, Standing, exhaust};
use crate::tilt::{Board, Record};

const NO_BOARD: &str = "no board yet";

impl Hardest {
    fn heading(&self) -> String {
        let (rows, cols, (shard, shards)) = (self.inner.rows + 2, self.inner.cols + 2, self.shard);
        format!("carom hardest --size {rows}x{cols} --exhaustive --shard {}/{shards}", shard + 1)
    }

    /// A text from which [`Hardest::resume`] gives this standing of an exhaustive search back.
    pub fn checkpoint(&self, standing: &Standing) -> String {
        let board = standing.best.as_ref().map_or_else(|| format!("{NO_BOARD}\n"), |record| record.board.to_string());
        format!(
            "{}\ncheckpoint 1: {} chunks done, {} layouts\n{board}",
            self.heading(),
            standing.chunks,
            standing.layouts
        )
    }

    /// The standing to give to [`Hardest::exhaust_from`].
    ///
    /// # Errors
    /// If the text is no checkpoint of this size and shard.
    pub fn resume(&self, checkpoint: &str) -> Result<Standing, HardestError> {
        let read = || {
            let mut lines = checkpoint.splitn(3, '\n');
            lines.next().filter(|heading| heading.trim() == self.heading())?;
            let counts = lines.next()?.trim().strip_prefix("checkpoint 1: ")?.strip_suffix(" layouts")?;
            let (chunks, layouts) = counts.split_once(" chunks done, ")?;
            let best = match lines.next()?.trim() {
                NO_BOARD => None,
                text => {
                    let is_legal = |board: &Board| {
                        board.size().inner() == self.inner && board.counts.is_pair() && board.counts.walled
                    };
                    let board = text.parse().ok().filter(is_legal)?;
                    Some(Record { tilts: board.solve().ok()??.len(), board, is_proved: false })
                }
            };
            Some(Standing {
                best,
                layouts: layouts.parse().ok()?,
                done: None,
                chunks: chunks.parse().ok().filter(|&chunks| chunks <= exhaust::chunks(self.inner))?,
            })
        };
        read().ok_or(HardestError::OtherCheckpoint)
    }
}
