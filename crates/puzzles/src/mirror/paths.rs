//! A union-find over light paths, each either lit or dark, with a parity bit and a price for either choice.

/// A statement about a path: twice its number for "it is lit", plus one for "it is dark".
pub(super) type Claim = u32;

/// Path 0 is always dark, so this claim is false. It is the root of its group for ever.
pub(super) const FALSE: Claim = 0;

pub(super) struct Paths {
    /// For each claim, one that is equal to it. That is about an earlier path, except at a group's root.
    links: Vec<Claim>,
    /// For each claim, the rotations that it costs if true. They are summed over a group only when it is settled.
    prices: Vec<u64>,
    pub(super) is_contradictory: bool,
}

impl Paths {
    pub(super) fn new() -> Self {
        Self { links: vec![FALSE, FALSE ^ 1], prices: vec![0; 2], is_contradictory: false }
    }

    pub(super) fn len(&self) -> usize {
        self.links.len() / 2
    }

    /// Adds paths that nothing constrains yet, and returns the claim that the first is lit.
    #[inline]
    pub(super) fn add(&mut self, count: u32) -> Claim {
        let first = self.links.len() as Claim;
        self.links.extend(first..first + 2 * count);
        self.prices.resize(self.links.len(), 0);
        first
    }

    #[inline]
    pub(super) fn charge(&mut self, claim: Claim, rotations: u64) {
        self.prices[claim as usize] += rotations;
    }

    #[inline]
    pub(super) fn links(&self) -> &[Claim] {
        &self.links
    }

    /// The equal claim about the group's root.
    pub(super) fn root(&mut self, claim: Claim) -> Claim {
        root(&mut self.links, claim)
    }

    /// Makes the claims of each pair equal.
    pub(super) fn equate(&mut self, pairs: &[[Claim; 2]]) {
        let links = &mut self.links[..];
        for &[one, other] in pairs {
            let (one, other) = (root(links, one), root(links, other));
            if one ^ other == 1 {
                self.is_contradictory = true;
            } else {
                link(links, one.max(other), one.min(other));
            }
        }
    }

    /// Links every claim straight to its root, and moves its price there.
    fn flatten(&mut self) {
        let (links, prices) = (&mut self.links[..], &mut self.prices[..]);
        for lit in (2..links.len()).step_by(2) {
            let root = links[links[lit] as usize];
            link(links, lit as Claim, root);
            let moved = [lit, lit + 1].map(|claim| std::mem::take(&mut prices[claim]));
            prices[root as usize] += moved[0];
            prices[root as usize ^ 1] += moved[1];
        }
    }

    /// Forgets every group that none of the `live` claims is about, and returns what those groups cost.
    pub(super) fn retire(&mut self, live: &mut [Claim]) -> u64 {
        self.flatten();
        let mut kept = vec![0; 2];
        let mut renamed = vec![Claim::MAX; self.len()];
        renamed[0] = FALSE;
        for claim in live {
            let root = self.links[*claim as usize] as usize;
            if renamed[root / 2] == Claim::MAX {
                renamed[root / 2] = kept.len() as Claim;
                kept.extend([root & !1, root | 1].map(|claim| std::mem::take(&mut self.prices[claim])));
            }
            *claim = renamed[root / 2] ^ (root as Claim & 1);
        }
        let cheaper = self.prices[2..].as_chunks().0.iter().map(|&[lit, dark]| lit.min(dark));
        let cost = self.prices[1] + cheaper.sum::<u64>();
        self.prices.clear();
        self.prices.extend(kept);
        self.links.clear();
        self.links.extend(0..self.prices.len() as Claim);
        cost
    }

    /// Settles every group the cheaper way, and returns a test for whether a claim is then true.
    pub(super) fn settle(mut self) -> impl Fn(Claim) -> bool {
        self.flatten();
        move |claim| {
            let root = self.links[claim as usize] as usize;
            (root & 1 == 1) == (root < 2 || self.prices[root | 1] < self.prices[root & !1])
        }
    }
}

#[inline]
fn link(links: &mut [Claim], claim: Claim, earlier: Claim) {
    (links[claim as usize], links[claim as usize ^ 1]) = (earlier, earlier ^ 1);
}

/// Most claims are at most two links away from their root, so those are taken without a branch.
#[inline]
fn root(links: &mut [Claim], mut claim: Claim) -> Claim {
    loop {
        let grandparent = links[links[claim as usize] as usize];
        if links[grandparent as usize] == grandparent {
            return grandparent;
        }
        link(links, claim, grandparent);
        claim = grandparent;
    }
}
