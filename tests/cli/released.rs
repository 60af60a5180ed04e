//! What a seed makes, on any machine and any number of threads.

use crate::{carom, outcome};

/// The flags of `generate`, and the FNV-1a hash of what it printed. A release may change these.
const TILT_SEEDS: &[(&str, u64)] = &[
    ("tilt --count 20 --seed 1", 0x1e86_1d1d_bfa9_6b16),
    ("tilt --size 8x8 --fewest 10..15 --tight --count 5 --seed 7", 0x249c_0b29_356d_e8c1),
    ("tilt --size 7x9 --fewest 12 --unique --count 5 --seed 2026", 0x758f_f266_dd67_0d0b),
    ("tilt --size 16x16 --fewest 20.. --count 2 --seed 18446744073709551615", 0xa384_c7ef_2053_08b9),
    ("tilt --size 7x7 --impossible --count 20 --seed 1", 0x692a_5f91_bf1f_c18c),
    ("tilt --size 4x5 --fewest 2 --count 6 --seed 7", 0x50c9_cecc_924e_28da),
    ("tilt --size 3x7 --count 8 --seed 2026", 0xfc6f_e2e3_5b6e_bdab),
    ("tilt --size 7x7 --reds 2 --blues 2 --fewest 5..9 --count 10 --seed 18446744073709551615", 0x097c_c4ca_7f7a_70fc),
    ("tilt --size 8x8 --reds 3 --blues 0 --fewest 8 --unique --count 5 --seed 1", 0x1323_3679_5694_3ff8),
    ("tilt --size 6x7 --reds 1 --blues 3 --fewest 6 --tight --count 3 --seed 7", 0xbeee_3685_5553_4ba4),
    ("tilt --size 10x10 --reds 5 --blues 2 --fewest 12 --count 3 --seed 2026", 0xdab1_172f_bfe7_b8f7),
    ("tilt --size 6x6 --reds 2 --blues 1 --impossible --count 10 --seed 18446744073709551615", 0x0162_20f0_cb0c_38b9),
    ("tilt --size 18x20 --fewest 9 --count 3 --seed 1", 0x507b_fba3_045e_0584),
    ("tilt --size 40x30 --reds 3 --fewest 6 --count 2 --seed 7", 0xe696_ce4b_5845_c4c7),
    ("tilt --size 200x200 --fewest 9 --seed 1", 0xf461_cd17_7227_8e8e),
    (
        "tilt --template boards/template.txt --reds 1..2 --walls 0..6 --fewest 4..9 --count 5 --seed 1",
        0x0431_e170_ccc3_9ea9,
    ),
    ("tilt --size 7x7 --targets red,any --fewest 6 --count 3 --seed 7", 0xc400_af94_8145_e7c5),
];

/// What release 0.1.0 made. These are never updated: the code is mended.
const MIRROR_SEEDS: &[(&str, u64)] = &[
    ("mirror --count 20 --seed 2026", 0x95ab_ce2f_a129_7e39),
    ("mirror --size 9x14 --fewest 12 --density 0.7 --count 5 --seed 18446744073709551615", 0x4382_3313_bae6_cc9f),
    ("mirror --size 8x8 --fewest 50 --count 2 --seed 1", 0x7bea_e36d_8226_75bb),
    ("mirror --size 12x12 --shape one-group --count 5 --seed 7", 0xe0a4_1359_140f_1026),
    ("mirror --size 12x12 --shape small-groups --count 5 --seed 2026", 0x0ddc_c86e_2056_abfd),
    ("mirror --size 60x60 --shape small-groups --density 0.8 --seed 18446744073709551615", 0xa31a_6ad2_6542_c238),
    ("mirror --size 9x6 --shape snake --fewest 3 --count 5 --seed 1", 0x34a3_b14b_9a54_82d1),
    ("mirror --size 7x7 --impossible --count 10 --seed 7", 0xb526_339b_91a5_93ed),
    ("mirror --size 1x3 --fewest 1 --count 12 --seed 2026", 0x043a_9040_4c7a_b048),
];

#[test]
fn each_seed_makes_its_boards_on_any_threads() {
    for &(flags, expected) in TILT_SEEDS.iter().chain(MIRROR_SEEDS) {
        for threads in [1, 3] {
            let (status, boards, _) = outcome(&mut carom(&format!("generate {flags} --threads {threads} --time 10m")));
            let hash = boards
                .bytes()
                .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
            assert_eq!((status, hash), (0, expected), "{flags}");
        }
    }
}
