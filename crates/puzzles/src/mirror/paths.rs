//! A union-find over light paths, each either lit or dark, with a parity bit and a price for either choice.

/// A statement about a path: twice its number for "it is lit", plus one for "it is dark".
pub(super) type Claim = u32;

/// Path 0 is always dark, so this claim is false. It is the root of its group for ever.
pub(super) const FALSE: Claim = 0;

/// No claim is about path 1. A link that would change nothing is written there, so that no later read has to wait for it.
const SCRAP: usize = 1;

pub(super) struct Paths {
    /// For each path, a claim that is equal to its own. It is about an earlier path, except at a group's root.
    links: Vec<Claim>,
    /// For each claim, the rotations that it costs if true. They are summed over a group only when it is settled.
    prices: Vec<u64>,
    pub(super) is_contradictory: bool,
}

impl Paths {
    pub(super) fn new() -> Self {
        Self { links: vec![FALSE; 2], prices: vec![0; 4], is_contradictory: false }
    }

    pub(super) fn len(&self) -> usize {
        self.links.len()
    }

    /// Adds paths that nothing constrains yet, and returns the claim that the first is lit.
    #[inline]
    pub(super) fn add(&mut self, count: u32) -> Claim {
        let first = self.links.len() as Claim;
        self.links.extend((first..first + count).map(|path| 2 * path));
        self.prices.resize(2 * self.links.len(), 0);
        2 * first
    }

    #[inline]
    pub(super) fn charge(&mut self, claim: Claim, rotations: u64) {
        self.prices[claim as usize] += rotations;
    }

    #[inline]
    fn parent(&self, claim: Claim) -> Claim {
        self.links[claim as usize / 2] ^ (claim & 1)
    }

    /// The equal claim about the group's root. Most are at most two links away, so those are taken without a branch.
    #[inline]
    pub(super) fn root(&mut self, mut claim: Claim) -> Claim {
        loop {
            let grandparent = self.parent(self.parent(claim));
            if self.parent(grandparent) == grandparent {
                return grandparent;
            }
            self.links[claim as usize / 2] = grandparent ^ (claim & 1);
            claim = grandparent;
        }
    }

    /// Makes a claim about a root equal to one about the same or an earlier root. False if that is a contradiction.
    #[inline]
    pub(super) fn link(&mut self, claim: Claim, earlier: Claim) -> bool {
        if claim ^ earlier == 1 {
            self.is_contradictory = true;
            return false;
        }
        self.links[std::hint::select_unpredictable(claim == earlier, SCRAP, claim as usize / 2)] =
            earlier ^ (claim & 1);
        true
    }

    /// Makes two claims equal, and returns the same claim about their common root.
    pub(super) fn equate(&mut self, a: Claim, b: Claim) -> Claim {
        let (a, b) = (self.root(a), self.root(b));
        self.link(a.max(b), a.min(b));
        a.min(b)
    }

    /// Links every path straight to its root, and moves its prices there.
    fn flatten(&mut self) {
        self.links[SCRAP] = FALSE;
        for path in 0..self.links.len() {
            let root = self.parent(self.links[path]);
            self.links[path] = root;
            let prices = [0, 1].map(|dark| std::mem::take(&mut self.prices[2 * path + dark]));
            self.prices[root as usize] += prices[0];
            self.prices[root as usize ^ 1] += prices[1];
        }
    }

    /// The cheaper of the two claims about a root, once flattened.
    fn choice(&self, root: usize) -> usize {
        2 * root + usize::from(root == 0 || self.prices[2 * root + 1] < self.prices[2 * root])
    }

    /// Forgets every group that none of the `live` claims is about, and returns what those groups cost.
    pub(super) fn retire(&mut self, live: &mut [Claim]) -> u64 {
        self.flatten();
        let mut kept = Self::new();
        let mut renamed = vec![Claim::MAX; self.links.len()];
        renamed[0] = FALSE;
        for claim in live {
            let root = self.parent(*claim) as usize;
            if renamed[root / 2] == Claim::MAX {
                renamed[root / 2] = kept.add(1);
                for dark in 0..2 {
                    kept.charge(renamed[root / 2] + dark as Claim, std::mem::take(&mut self.prices[root & !1 | dark]));
                }
            }
            *claim = renamed[root / 2] ^ (root as Claim & 1);
        }
        let cost = (0..self.links.len()).map(|path| self.prices[self.choice(path)]).sum();
        *self = Self { is_contradictory: self.is_contradictory, ..kept };
        cost
    }

    /// Settles every group the cheaper way, and returns a test for whether a claim is then true.
    pub(super) fn settle(mut self) -> impl Fn(Claim) -> bool {
        self.flatten();
        move |claim| {
            let root = self.parent(claim) as usize;
            root == self.choice(root / 2)
        }
    }
}
