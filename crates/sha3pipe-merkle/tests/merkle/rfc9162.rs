//! The algorithms of RFC 9162, section 2.1, step by step. They share nothing with the crate.

pub(crate) type Digest = Vec<u8>;

pub(crate) struct Rfc(pub(crate) fn(&[u8]) -> Digest);

/// The largest power of two that is smaller than `n`.
fn k_of(n: usize) -> usize {
    let mut k = 1;
    while 2 * k < n {
        k *= 2;
    }
    k
}

fn is_odd(number: u64) -> bool {
    number % 2 == 1
}

impl Rfc {
    fn node(&self, left: &[u8], right: &[u8]) -> Digest {
        self.0(&[&[1], left, right].concat())
    }

    /// Section 2.1.1.
    pub(crate) fn root(&self, entries: &[Vec<u8>]) -> Digest {
        match entries {
            [] => self.0(b""),
            [entry] => self.0(&[&[0], &entry[..]].concat()),
            _ => {
                let (left, right) = entries.split_at(k_of(entries.len()));
                self.node(&self.root(left), &self.root(right))
            }
        }
    }

    /// Section 2.1.3.2.
    pub(crate) fn includes(
        &self,
        (size, root): (u64, &[u8]),
        index: u64,
        entry: &[u8],
        path: &[Digest],
    ) -> bool {
        if index >= size {
            return false;
        }
        let mut first = index;
        let mut second = size - 1;
        let mut r = self.root(&[entry.to_vec()]);
        for p in path {
            if second == 0 {
                return false;
            }
            if is_odd(first) || first == second {
                r = self.node(p, &r);
                while !is_odd(first) && first != 0 {
                    first >>= 1;
                    second >>= 1;
                }
            } else {
                r = self.node(&r, p);
            }
            first >>= 1;
            second >>= 1;
        }
        second == 0 && r == root
    }

    /// Section 2.1.4.2, for `0 < old_size < size`.
    pub(crate) fn extends(
        &self,
        (old_size, old_root): (u64, &[u8]),
        (size, root): (u64, &[u8]),
        path: &[Digest],
    ) -> bool {
        if path.is_empty() {
            return false;
        }
        let mut path = path.to_vec();
        if old_size.is_power_of_two() {
            path.insert(0, old_root.to_vec());
        }
        let mut first = old_size - 1;
        let mut second = size - 1;
        while is_odd(first) {
            first >>= 1;
            second >>= 1;
        }
        let mut fr = path[0].clone();
        let mut sr = path[0].clone();
        for c in &path[1..] {
            if second == 0 {
                return false;
            }
            if is_odd(first) || first == second {
                fr = self.node(c, &fr);
                sr = self.node(c, &sr);
                while !is_odd(first) && first != 0 {
                    first >>= 1;
                    second >>= 1;
                }
            } else {
                sr = self.node(&sr, c);
            }
            first >>= 1;
            second >>= 1;
        }
        fr == old_root && sr == root && second == 0
    }
}
