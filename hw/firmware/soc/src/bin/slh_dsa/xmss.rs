//! One tree of the hypertree: eight Winternitz keys under three levels.

use crate::address::{Address, Type, Word};
use crate::hashes::{Hardware, hash, hash_each, hash_level, same};
use crate::node::{NODE_BYTES, Node, ZERO, bytes, outputs, records};
use sha3pipe_driver::dma::{Error, FirstStep, Piece, Steps};

pub(crate) const HEIGHT: usize = 3;
const LEAVES: usize = 1 << HEIGHT;
const CHAINS: usize = 35;
/// The hashes of a whole chain, and so the largest digit.
const LONGEST: u8 = 15;

/// A Winternitz signature, and then the path to the root.
pub(crate) const SIGNATURE_NODES: usize = CHAINS + HEIGHT;

/// The last three words of an address: a key pair, a chain and zero.
type Tail = [u8; 12];

const fn tail(key_pair: usize, chain: usize) -> Tail {
    [0, 0, 0, key_pair as u8, 0, 0, 0, chain as u8, 0, 0, 0, 0]
}

static CHAIN_TAILS: [[Tail; CHAINS]; LEAVES] = {
    let mut tails = [[tail(0, 0); CHAINS]; LEAVES];
    let mut place = 0;
    while place < LEAVES * CHAINS {
        tails[place / CHAINS][place % CHAINS] = tail(place / CHAINS, place % CHAINS);
        place += 1;
    }
    tails
};

static LEAF_TAILS: [Tail; LEAVES] = {
    let mut tails = [tail(0, 0); LEAVES];
    let mut leaf = 0;
    while leaf < LEAVES {
        tails[leaf] = tail(leaf, 0);
        leaf += 1;
    }
    tails
};

/// The steps of each chain, from the message's digits and those of their checksum.
#[inline(always)]
fn plan_steps(steps: &mut [Steps; CHAINS], message: &Node, steps_of: impl Fn(u8) -> Steps) {
    let (for_message, for_checksum) = steps.split_at_mut(2 * NODE_BYTES);
    let mut checksum = 2 * NODE_BYTES * usize::from(LONGEST);
    for (pair, byte) in for_message.as_chunks_mut().0.iter_mut().zip(bytes(message)) {
        let high = byte >> 4;
        let low = byte & 0xf;
        *pair = [steps_of(high), steps_of(low)];
        checksum -= usize::from(high + low);
    }
    for (steps, shift) in for_checksum.iter_mut().zip([8, 4, 0]) {
        *steps = steps_of((checksum >> shift & 0xf) as u8);
    }
}

/// A whole tree. Node i has the children 2i and 2i + 1, so the root is node 1.
pub(crate) struct Tree([Node; 2 * LEAVES]);

impl Tree {
    /// `address` names the layer and the tree.
    #[inline(never)]
    pub(crate) fn build(
        dma: &mut Hardware,
        address: &mut Address,
        secret_seed: &Node,
        ends: &mut ChainEnds,
    ) -> Result<Self, Error> {
        address.set_type(Type::WotsPrf, 0);
        let whole_chain = Steps { first_index: 0, count: 1 + LONGEST };
        let tails = Piece::each(CHAIN_TAILS.as_flattened());
        let pieces = [address.before(Word::KeyPair), tails, Piece::same(bytes(secret_seed))];
        dma.hash_chains(FirstStep::Prf, &[whole_chain], &pieces, outputs(ends))?;

        let mut nodes = [ZERO; _];
        address.set_type(Type::WotsPublicKey, 0);
        let keys = Piece::each(records::<{ CHAINS * NODE_BYTES }>(ends));
        let pieces = [address.before(Word::KeyPair), Piece::each(&LEAF_TAILS), keys];
        hash_each(dma, &pieces, &mut nodes[LEAVES..])?;

        address.set_type(Type::Tree, 0);
        for height in 1..=HEIGHT {
            let count = LEAVES >> height;
            let (upper, lower) = nodes.split_at_mut(2 * count);
            hash_level(dma, address, height, 0, &lower[..2 * count], &mut upper[count..])?;
        }
        Ok(Self(nodes))
    }

    pub(crate) fn root(&self) -> Node {
        self.0[1]
    }

    #[inline(always)]
    pub(crate) fn sign(
        &self,
        dma: &mut Hardware,
        address: &mut Address,
        secret_seed: &Node,
        leaf: usize,
        message: &Node,
        signature: &mut [Node; SIGNATURE_NODES],
    ) -> Result<(), Error> {
        let (values, path) = signature.split_at_mut(CHAINS);
        address.set_type(Type::WotsPrf, 0);
        let mut steps = [Steps::default(); CHAINS];
        plan_steps(&mut steps, message, |digit| Steps { first_index: 0, count: 1 + digit });
        let tails = Piece::each(&CHAIN_TAILS[leaf]);
        let pieces = [address.before(Word::KeyPair), tails, Piece::same(bytes(secret_seed))];
        dma.hash_chains(FirstStep::Prf, &steps, &pieces, outputs(values))?;

        for (height, sibling) in path.iter_mut().enumerate() {
            *sibling = self.0[(LEAVES + leaf) >> height ^ 1];
        }
        Ok(())
    }
}

/// Room for the end of every chain of a tree.
type ChainEnds = [Node; LEAVES * CHAINS];

/// Room for one key's chains, which serves all layers.
pub(crate) struct Scratch {
    steps: [Steps; CHAINS],
    ends: [Node; CHAINS],
}

impl Scratch {
    pub(crate) fn new() -> Self {
        Self { steps: [Steps::default(); _], ends: [ZERO; _] }
    }
}

/// Replaces the message in `node` with the root that the signature leads to.
#[inline(always)]
pub(crate) fn climb(
    dma: &mut Hardware,
    address: &mut Address,
    leaf: usize,
    signature: &[Node; SIGNATURE_NODES],
    Scratch { steps, ends }: &mut Scratch,
    node: &mut Node,
) -> Result<(), Error> {
    let (values, path) = signature.split_at(CHAINS);
    address.set_type(Type::WotsHash, 0);
    // A chain takes at least one step. One that is at its end already gets its value back below.
    plan_steps(steps, node, |digit| Steps { first_index: digit, count: (LONGEST - digit).max(1) });
    let tails = Piece::each(&CHAIN_TAILS[leaf]);
    let pieces = [address.before(Word::KeyPair), tails, Piece::each(records::<NODE_BYTES>(values))];
    dma.hash_chains(FirstStep::Hash, steps, &pieces, outputs(ends))?;
    for (chain, steps) in steps.iter().enumerate() {
        if steps.first_index == LONGEST {
            ends[chain] = values[chain];
        }
    }

    address.set_type(Type::WotsPublicKey, leaf);
    hash(dma, &[address.whole(), same(ends)], node)?;

    address.set_type(Type::Tree, 0);
    for (below, sibling) in path.iter().enumerate() {
        address.set(Word::Height, below + 1);
        address.set(Word::Index, leaf >> (below + 1));
        let is_left = leaf >> below & 1 == 0;
        let children = if is_left { [*node, *sibling] } else { [*sibling, *node] };
        hash(dma, &[address.whole(), same(&children)], node)?;
    }
    Ok(())
}
