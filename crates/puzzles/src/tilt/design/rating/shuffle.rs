//! The rating alone, by AVX2 byte shuffles, for layouts of up to 30 lanes an axis: nearly all of judge size.
//!
//! An axis has a table with a row for each lane of red and a byte for each place of blue. A tilt sends a row to one
//! row of the other table and rearranges its bytes, so a row is updated by two shuffles, with no branch. The tables
//! are updated in turn until nothing changes. A byte is 255 less the tilts that win, or 0 if none do.

use std::arch::x86_64::{
    __m256i, _mm_cvtsi32_si128, _mm256_adds_epu8, _mm256_blendv_epi8, _mm256_broadcastsi128_si256, _mm256_cmpeq_epi8,
    _mm256_cmpgt_epi8, _mm256_max_epu8, _mm256_or_si256, _mm256_set1_epi8, _mm256_setzero_si256, _mm256_shuffle_epi8,
    _mm256_sub_epi8, _mm256_subs_epu8, _mm256_testz_si256, _mm256_xor_si256, _mm256_zextsi128_si256,
};

use wide::bytemuck::{cast, cast_ref};

use super::lanes::{Lanes, NOWHERE};

const MOST_LANES: usize = 30;
/// Blue's place is a lane plus two, or one of these if it shares red's lane.
const BLUE_BACK: usize = 0;
const BLUE_FORWARD: usize = 1;
/// The rows beyond those of the lanes: nothing wins from the first, and in the second red has sunk.
const LOST: usize = 30;
const WON: usize = 31;

type Table = [__m256i; 32];

/// Where one row's bytes come from, for a tilt to each side.
#[derive(Clone, Copy)]
struct Sources {
    row: [u8; 2],
    /// Shuffles of that row's lower and upper half.
    places: [[__m256i; 2]; 2],
    /// When red is second in a shared lane it gets to another row. This is the index of that one byte.
    second: [u16; 2],
}

pub(super) struct Shuffler([[Sources; MOST_LANES]; 2]);

impl Shuffler {
    pub(super) fn new() -> Self {
        Self([[Sources { row: [0; 2], places: cast([0u8; 128]), second: [0; 2] }; MOST_LANES]; 2])
    }

    /// The rating, unless the processor lacks AVX2 or the layout does not fit in bytes.
    #[expect(unsafe_code, reason = "measured: 4 µs for a deep 10x10 layout, against 15 µs for the search on a queue")]
    pub(super) fn rate(&mut self, lanes: &[Lanes; 2]) -> Option<usize> {
        let fits = lanes.iter().all(|lanes| lanes.count <= MOST_LANES) && is_x86_feature_detected!("avx2");
        // SAFETY: the function is safe but for its need of AVX2, which was just detected.
        fits.then(|| unsafe { self.settle(lanes) }).filter(|&tilts| tilts < 254)
    }

    #[target_feature(enable = "avx2")]
    fn settle(&mut self, lanes: &[Lanes; 2]) -> usize {
        let mut tables = [[_mm256_setzero_si256(); 32]; 2];
        for axis in 0..2 {
            tables[axis][WON] = splat(255);
            plan(&lanes[axis], &mut self.0[axis]);
        }
        let [rows, cols] = &mut tables;
        let [across, down] = [0, 1].map(|axis| &self.0[axis][..lanes[axis].count]);
        update(rows, across, cols);
        while update(cols, down, rows) && update(rows, across, cols) {}
        // Negating makes each byte its tilts plus one, and leaves 0 as it is.
        let mut most = splat(1);
        for &row in rows[..across.len()].iter().chain(&cols[..down.len()]) {
            most = _mm256_max_epu8(most, _mm256_sub_epi8(splat(0), row));
        }
        usize::from(cast::<_, [u8; 32]>(most).into_iter().fold(1, u8::max) - 1)
    }
}

#[target_feature(enable = "avx2")]
fn splat(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}

#[target_feature(enable = "avx2")]
fn plan(lanes: &Lanes, plans: &mut [Sources; MOST_LANES]) {
    let ramp: __m256i = cast(std::array::from_fn::<u8, 32, _>(|place| place as u8));
    for (side, red_leads) in [BLUE_FORWARD, BLUE_BACK].into_iter().enumerate() {
        let mut stops = [NOWHERE; 32];
        stops[2..].copy_from_slice(&lanes.front[side][..MOST_LANES]);
        let unused = _mm256_cmpgt_epi8(ramp, splat(lanes.count as u8 + 1));
        let apart = _mm256_or_si256(_mm256_adds_epu8(cast(stops), splat(2)), unused);
        for (red, plan) in plans[..lanes.count].iter_mut().enumerate() {
            let (front, second, own) = (lanes.front[side][red], lanes.second[side][red], splat(red as u8 + 2));
            // Lanes are numbered line by line, so their order is that of the marbles in the crossing lane.
            let order =
                _mm256_blendv_epi8(splat(BLUE_BACK as u8), splat(BLUE_FORWARD as u8), _mm256_cmpgt_epi8(ramp, own));
            let meets = _mm256_cmpeq_epi8(apart, splat(front.wrapping_add(2) | front & 0x80));
            let places = _mm256_or_si256(_mm256_blendv_epi8(apart, order, meets), _mm256_cmpeq_epi8(ramp, own));
            let leading = _mm256_cmpeq_epi8(ramp, splat(red_leads as u8));
            let places = _mm256_blendv_epi8(places, splat(second.saturating_add(2)), leading);
            // A shuffle gives 0 for an index with its top bit set, which these sums do to the other half's indices.
            let halves = [places, _mm256_xor_si256(places, splat(16))];
            plan.places[side] = [_mm256_adds_epu8(halves[0], splat(0x70)), _mm256_adds_epu8(halves[1], splat(0x70))];
            plan.row[side] = front.min(WON as u8);
            plan.second[side] = u16::from(second.min(LOST as u8)) * 32 + u16::from(front.wrapping_add(2) % 32);
        }
    }
}

/// Works `table` out from `other`, and says whether that changed it.
#[target_feature(enable = "avx2")]
fn update(table: &mut Table, plans: &[Sources], other: &Table) -> bool {
    let (halves, bytes): (&[[_; 2]; 32], &[u8; 1024]) = (cast_ref(other), cast_ref(other));
    let mut changes = _mm256_setzero_si256();
    for (row, plan) in table.iter_mut().zip(plans) {
        let [back, forward] = plan.second.map(|index| i32::from(bytes[usize::from(index) % 1024]));
        let mut best =
            _mm256_zextsi128_si256(_mm_cvtsi32_si128(back << (8 * BLUE_BACK) | forward << (8 * BLUE_FORWARD)));
        for (source, places) in plan.row.iter().zip(&plan.places) {
            for (&half, &places) in halves[usize::from(*source) % 32].iter().zip(places) {
                best = _mm256_max_epu8(best, _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(half), places));
            }
        }
        best = _mm256_subs_epu8(best, splat(1));
        changes = _mm256_or_si256(changes, _mm256_xor_si256(best, std::mem::replace(row, best)));
    }
    _mm256_testz_si256(changes, changes) == 0
}
