//! Any text as the fragment of an address. What it carries must survive being shared again.

#![no_main]

use carom::puzzle::Board;
use carom_engine::link::{decode, encode};

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    let Ok(Some(text)) = decode(fragment) else { return };
    assert_eq!(decode(&encode(&text).unwrap()), Ok(Some(text.clone())));
    if let Ok(board) = text.parse::<Board>() {
        let shared = decode(&encode(&board.to_string()).unwrap()).unwrap().unwrap();
        assert_eq!(shared.parse::<Board>().unwrap(), board);
    }
});
