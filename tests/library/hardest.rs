//! The searches for the hardest board of a size.

use std::ops::ControlFlow;

use carom::grid::Size;
use carom::tilt::{Hardest, HardestError, Record, Standing};

use crate::boards::plain_fewest;

fn go_on_if(is_wanted: bool) -> ControlFlow<()> {
    if is_wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

#[test]
fn the_exhaustive_search_proves_the_known_maxima_whole_or_in_shards() {
    let most = |search: Hardest| {
        search.exhaust(|_| go_on_if(true)).unwrap().best.map(|record| (record.tilts, record.is_proved))
    };
    for (size, tilts) in [(Size::new(5, 5), 7), (Size::new(5, 6), 10), (Size::new(6, 6), 17), (Size::new(6, 7), 26)] {
        let search = Hardest::new(size).unwrap();
        assert_eq!(most(search), Some((tilts, true)));
        assert_eq!((1..=3).filter_map(|part| most(search.shard(part, 3).unwrap())).max(), Some((tilts, false)));
        assert_eq!(Record::of_size(size).map(|record| record.tilts), Some(tilts));
    }
}

#[test]
fn a_search_that_is_stopped_after_every_round_ends_as_one_that_is_not() {
    let whole = Hardest::new(Size::new(6, 6)).unwrap();
    for search in [whole, whole.shard(2, 3).unwrap()] {
        let (mut standing, mut stops) = (Standing::default(), 0);
        while standing.done != Some(1.0) {
            let (saved, mut rounds) =
                (search.resume(&search.checkpoint(&standing).replace('\n', "\r\n")).unwrap(), 0..1);
            standing =
                search.threads(1 + stops % 2).exhaust_from(saved, |_| go_on_if(rounds.next().is_some())).unwrap();
            stops += 1;
        }
        assert!(stops > 5, "{stops}");
        assert_eq!(standing, search.exhaust(|_| go_on_if(true)).unwrap());
    }
}

#[test]
fn only_a_whole_checkpoint_of_the_same_search_is_resumed() {
    let search = Hardest::new(Size::new(5, 6)).unwrap();
    let text = search.checkpoint(&search.exhaust(|_| go_on_if(true)).unwrap());
    for other in [Hardest::new(Size::new(6, 5)).unwrap(), search.shard(1, 2).unwrap()] {
        assert_eq!(other.resume(&text), Err(HardestError::OtherCheckpoint));
    }
    assert_eq!(search.resume(&text.replace(": 4 chunks", ": 5 chunks")), Err(HardestError::OtherCheckpoint));
    for length in 0..text.trim_end().len() {
        assert_eq!(search.resume(&text[..length]), Err(HardestError::OtherCheckpoint), "{length}");
    }
}

#[test]
fn the_search_finds_deep_boards_and_the_same_on_any_threads() {
    for (size, tilts) in [(Size::new(3, 5), 1), (Size::new(9, 4), 14), (Size::new(6, 7), 26), (Size::new(9, 10), 55)] {
        let is_short = |standing: &Standing| standing.best.as_ref().is_none_or(|best| best.tilts < tilts);
        let watch = |standing: &Standing| go_on_if(standing.layouts < 3_000_000 && is_short(standing));
        let [alone, shared] = [1, 3].map(|threads| Hardest::new(size).unwrap().threads(threads).search(1, watch));
        assert!(!is_short(&alone) && alone == shared, "{alone:?}");
        let Record { board, tilts, .. } = alone.best.unwrap();
        assert_eq!((board.size(), plain_fewest(&board, usize::MAX)), (size, Some(tilts)));
    }
}
