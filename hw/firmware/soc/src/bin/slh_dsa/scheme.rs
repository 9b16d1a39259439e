//! Key generation, signing and verification, in FIPS 205's pure form with an empty context.

use crate::address::Address;
use crate::fors::{self, Fors};
use crate::hashes::{Hardware, hash};
use crate::node::{Node, ZERO, bytes};
use crate::xmss::{self, Scratch, Tree};
use sha3pipe_driver::dma::{Error, Function, Piece};

const LAYERS: usize = 22;
/// The pure form, and the context's length.
const DOMAIN: [u8; 2] = [0, 0];

/// The randomiser, a FORS signature, and a tree's signature for each layer.
pub(crate) type Signature = [Node; HYPERTREE_START + LAYERS * xmss::SIGNATURE_NODES];
const HYPERTREE_START: usize = 1 + fors::SIGNATURE_NODES;

pub(crate) struct PublicKey {
    pub(crate) seed: Node,
    pub(crate) root: Node,
}

pub(crate) struct SecretKey {
    pub(crate) seed: Node,
    pub(crate) prf: Node,
    pub(crate) public: PublicKey,
}

/// A leaf of the hypertree, counted across a layer. The leaf above it has its tree's number.
#[derive(Clone, Copy)]
struct Place {
    tree: u64,
    leaf: usize,
}

impl Place {
    fn above(self) -> Self {
        Self { tree: self.tree >> xmss::HEIGHT, leaf: self.tree as usize % (1 << xmss::HEIGHT) }
    }
}

pub(crate) fn public_key(
    dma: &mut Hardware,
    secret_seed: &Node,
    public_seed: &Node,
) -> Result<PublicKey, Error> {
    let mut address = Address::new(public_seed);
    address.set_tree(LAYERS - 1, 0);
    let mut ends = [ZERO; _];
    let top = Tree::build(dma, &mut address, secret_seed, &mut ends)?;
    Ok(PublicKey { seed: *public_seed, root: top.root() })
}

/// The FORS key that signs a message, and its place under the hypertree.
fn choose(
    dma: &mut Hardware,
    key: &PublicKey,
    randomiser: &Node,
    message: &[u8],
) -> Result<(Fors, Place), Error> {
    let mut digest = [[0; fors::MESSAGE_BYTES + 9]];
    let pieces = [bytes(randomiser), bytes(&key.seed), bytes(&key.root), &DOMAIN[..], message]
        .map(Piece::same);
    dma.hash_records(Function::Shake256, &pieces, &mut digest)?;

    let [digest] = &digest;
    let fors_message = core::array::from_fn(|place| digest[place]);
    let [.., t0, t1, t2, t3, t4, t5, t6, t7, leaf] = *digest;
    let tree = u64::from_be_bytes([t0, t1, t2, t3, t4, t5, t6, t7]);
    let tree = tree % (1 << (xmss::HEIGHT * (LAYERS - 1)));
    let leaf = usize::from(leaf) % (1 << xmss::HEIGHT);
    Ok((Fors::new(leaf, &fors_message), Place { tree, leaf }))
}

pub(crate) fn sign(
    dma: &mut Hardware,
    key: &SecretKey,
    message: &[u8],
    randomness: &Node,
    signature: &mut Signature,
) -> Result<(), Error> {
    let pieces = [bytes(&key.prf), bytes(randomness), &DOMAIN[..], message].map(Piece::same);
    hash(dma, &pieces, &mut signature[0])?;
    let (fors, place) = choose(dma, &key.public, &signature[0], message)?;

    let mut address = Address::new(&key.public.seed);
    address.set_tree(0, place.tree);
    let fors_key = fors.sign(dma, &mut address, &key.seed, &mut signature[1..HYPERTREE_START])?;
    sign_in_hypertree(dma, &mut address, &key.seed, place, fors_key, signature)
}

// In a frame of its own, its buffer can take the place of FORS's.
#[inline(never)]
fn sign_in_hypertree(
    dma: &mut Hardware,
    address: &mut Address,
    secret_seed: &Node,
    mut place: Place,
    mut message: Node,
    signature: &mut Signature,
) -> Result<(), Error> {
    let mut ends = [ZERO; _];
    for (layer, part) in signature[HYPERTREE_START..].as_chunks_mut().0.iter_mut().enumerate() {
        address.set_tree(layer, place.tree);
        let tree = Tree::build(dma, address, secret_seed, &mut ends)?;
        tree.sign(dma, address, secret_seed, place.leaf, &message, part)?;
        message = tree.root();
        place = place.above();
    }
    Ok(())
}

#[inline(never)]
pub(crate) fn verify(
    dma: &mut Hardware,
    key: &PublicKey,
    message: &[u8],
    signature: &Signature,
) -> Result<bool, Error> {
    let (fors, mut place) = choose(dma, key, &signature[0], message)?;
    let mut address = Address::new(&key.seed);
    address.set_tree(0, place.tree);
    let mut node = fors.climb(dma, &mut address, &signature[1..HYPERTREE_START])?;

    let mut scratch = Scratch::new();
    for (layer, part) in signature[HYPERTREE_START..].as_chunks().0.iter().enumerate() {
        address.set_tree(layer, place.tree);
        xmss::climb(dma, &mut address, place.leaf, part, &mut scratch, &mut node)?;
        place = place.above();
    }
    Ok(node == key.root)
}
