//! What a seed makes, on any machine and any number of threads.

use crate::{carom, outcome};

/// The flags of `generate`, and the FNV-1a hash of what it printed. A release may change these.
const TILT_SEEDS: &[(&str, u64)] = &[
    ("tilt --count 20 --seed 1", 0xfe62_4a2b_b032_f131),
    ("tilt --size 8x8 --fewest 10..15 --tight --count 5 --seed 7", 0xb0c2_68ba_e74c_c8e9),
    ("tilt --size 7x9 --fewest 12 --unique --count 5 --seed 2026", 0x548b_c716_d885_8b1f),
    ("tilt --size 16x16 --fewest 20.. --count 2 --seed 18446744073709551615", 0xd36a_990b_44aa_4704),
    ("tilt --size 7x7 --impossible --count 20 --seed 1", 0xc01d_735d_ad34_930f),
    ("tilt --size 4x5 --fewest 2 --count 6 --seed 7", 0xbe84_e7ee_f7dc_20a3),
    ("tilt --size 3x7 --count 8 --seed 2026", 0x8b68_938b_9a9b_7ab9),
    ("tilt --size 7x7 --reds 2 --blues 2 --fewest 5..9 --count 10 --seed 18446744073709551615", 0x8f35_5175_ab78_962f),
    ("tilt --size 8x8 --reds 3 --blues 0 --fewest 8 --unique --count 5 --seed 1", 0xa1a9_9154_fe98_9a92),
    ("tilt --size 6x7 --reds 1 --blues 3 --fewest 6 --tight --count 3 --seed 7", 0x53ae_ba23_6ad2_3d7a),
    ("tilt --size 10x10 --reds 5 --blues 2 --fewest 12 --count 3 --seed 2026", 0x9269_16a5_c0b5_1570),
    ("tilt --size 6x6 --reds 2 --blues 1 --impossible --count 10 --seed 18446744073709551615", 0x066c_ca0e_bfed_abf9),
    ("tilt --size 18x20 --fewest 9 --count 3 --seed 1", 0x7b9c_44da_2bd1_ee4e),
    ("tilt --size 40x30 --reds 3 --fewest 6 --count 2 --seed 7", 0xda97_67bf_f57c_7513),
    ("tilt --template boards/template.txt --reds 1..2 --walls 0..6 --fewest 4..9 --count 5 --seed 1", 0),
    ("tilt --size 7x7 --targets red,any --fewest 6 --count 3 --seed 7", 0),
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
