//! SLH-DSA-SHAKE-128f of FIPS 205, with deterministic signatures and an empty context.
//!
//! **This is not a vetted signature library.** It does not wipe its secrets, and has no defence
//! against faults.
//!
//! The standard walks one tree and one chain at a time. But the message's digest names all the trees
//! of a signature, so here each step of all their chains, and each of their levels, is one batch.

use sha3pipe::{BatchHasher, Shake256};

/// The result of every hash but the message's.
pub(crate) type Node = [u8; 16];

// The parameters of table 2, where they are d, h', len, w - 1, k and a.
const LAYERS: usize = 22;
const XMSS_HEIGHT: usize = 3;
const CHAINS: usize = 35;
const STEPS: usize = 15;
const FORS_TREES: usize = 33;
const FORS_HEIGHT: usize = 6;

const FORS_NODES: usize = FORS_TREES * (1 + FORS_HEIGHT);
const XMSS_NODES: usize = CHAINS + XMSS_HEIGHT;
const SIGNATURE_BYTES: usize = size_of::<Node>() * (1 + FORS_NODES + LAYERS * XMSS_NODES);
/// What precedes the message in a pure signature with an empty context.
const DOMAIN: [u8; 2] = [0, 0];

pub(crate) struct PublicKey {
    pub(crate) seed: Node,
    pub(crate) root: Node,
}

pub(crate) struct SecretKey {
    seed: Node,
    prf: Node,
    pub(crate) public: PublicKey,
}

impl SecretKey {
    /// Algorithm 18.
    pub(crate) fn from_seeds(seed: Node, prf: Node, public_seed: Node) -> Self {
        let hasher = Hasher::new(&public_seed);
        let top = KeyPair { layer: LAYERS - 1, tree: 0, leaf: 0 };
        let (trees, _) = hasher.xmss_trees(&seed, &[top]);
        Self { seed, prf, public: PublicKey { seed: public_seed, root: trees.root(0) } }
    }

    /// Algorithms 19 and 22.
    pub(crate) fn sign(&self, message: &[u8]) -> Vec<u8> {
        let hasher = Hasher::new(&self.public.seed);
        let randomizer: Node = shake(&[&self.prf, &self.public.seed, &DOMAIN, message]);
        let Choice { fors_leaves, signers } = self.public.choose(&randomizer, message);
        let mut signature = vec![randomizer];

        let (fors, secrets) = hasher.fors_trees(&self.seed, signers[0]);
        for leaf in fors_leaves {
            signature.push(secrets[leaf]);
            signature.extend(fors.path(leaf));
        }
        let mut signed = hasher.one(signers[0].address(Kind::ForsRoots), fors.roots());

        let (trees, chains) = hasher.xmss_trees(&self.seed, &signers);
        for (layer, signer) in signers.iter().enumerate() {
            let revealed = digits(&signed).into_iter().enumerate();
            signature.extend(revealed.map(|(chain, step)| chains[layer][step][chain]));
            signature.extend(trees.path((layer << XMSS_HEIGHT) + signer.leaf));
            signed = trees.root(layer);
        }
        signature.into_flattened()
    }
}

impl PublicKey {
    /// Algorithms 20 and 24.
    pub(crate) fn verify(&self, message: &[u8], signature: &[u8]) -> bool {
        if signature.len() != SIGNATURE_BYTES {
            return false;
        }
        let hasher = Hasher::new(&self.seed);
        let (nodes, _) = signature.as_chunks();
        let (fors, layers) = nodes[1..].split_at(FORS_NODES);
        let Choice { fors_leaves, signers } = self.choose(&nodes[0], message);

        let address = signers[0].address(Kind::ForsTree);
        let (openings, _) = fors.as_chunks::<{ 1 + FORS_HEIGHT }>();
        let opened = fors_leaves.iter().zip(openings);
        let leaves = hasher.each(opened.map(|(&leaf, nodes)| (address.at(0, leaf), &nodes[..1])));
        let paths: Vec<_> = openings.iter().map(|nodes| &nodes[1..]).collect();
        let roots = hasher.climb(address, leaves, &fors_leaves, &paths);
        let mut signed = hasher.one(signers[0].address(Kind::ForsRoots), &roots);

        for (signer, nodes) in signers.iter().zip(layers.chunks(XMSS_NODES)) {
            let (revealed, path) = nodes.split_at(CHAINS);
            let ends = hasher.finish_chains(*signer, revealed, digits(&signed));
            let leaf = hasher.one(signer.address(Kind::WotsKey), &ends);
            signed = hasher.climb(signer.tree_address(), vec![leaf], &[signer.leaf], &[path])[0];
        }
        signed == self.root
    }

    fn choose(&self, randomizer: &Node, message: &[u8]) -> Choice {
        let digest: [u8; 34] = shake(&[randomizer, &self.seed, &self.root, &DOMAIN, message]);
        let bits = |start: usize, count: usize| {
            let bit = |at: usize| u64::from(digest[at / 8] >> (7 - at % 8) & 1);
            (start..start + count).fold(0, |number, at| number << 1 | bit(at))
        };
        let fors_leaves = std::array::from_fn(|tree| {
            (tree << FORS_HEIGHT) + bits(tree * FORS_HEIGHT, FORS_HEIGHT) as usize
        });
        // The tree is the low 63 bits of bytes 25 to 32, and the leaf the low 3 bits of byte 33.
        let mut tree = bits(25 * 8 + 1, 63);
        let mut leaf = bits(33 * 8 + 5, XMSS_HEIGHT);
        let signers = std::array::from_fn(|layer| {
            let signer = KeyPair { layer, tree, leaf: leaf as usize };
            leaf = tree % (1 << XMSS_HEIGHT);
            tree >>= XMSS_HEIGHT;
            signer
        });
        Choice { fors_leaves, signers }
    }
}

/// What the digest of a message selects.
struct Choice {
    /// One of each tree, counted through all the trees.
    fors_leaves: [usize; FORS_TREES],
    /// One of each layer, from the bottom.
    signers: [KeyPair; LAYERS],
}

fn shake<const LEN: usize>(parts: &[&[u8]]) -> [u8; LEN] {
    let mut hasher = Shake256::new();
    for part in parts {
        hasher.update(part);
    }
    let mut digest = [0; LEN];
    hasher.finalize_into(&mut digest);
    digest
}

/// The step that a WOTS+ signature reveals of each chain: a node's hex digits, then their checksum's.
fn digits(node: &Node) -> [usize; CHAINS] {
    let mut digits = [0; CHAINS];
    let (own, checks) = digits.split_at_mut(2 * node.len());
    for (pair, &byte) in own.as_chunks_mut().0.iter_mut().zip(node) {
        *pair = [usize::from(byte >> 4), usize::from(byte & 0xf)];
    }
    let checksum: usize = own.iter().map(|digit| STEPS - digit).sum();
    checks.copy_from_slice(&[checksum >> 8, checksum >> 4 & 0xf, checksum & 0xf]);
    digits
}

/// The types of address, in section 4.2.
#[derive(Clone, Copy)]
enum Kind {
    WotsChain,
    WotsKey,
    XmssTree,
    ForsTree,
    ForsRoots,
    WotsSecret,
    ForsSecret,
}

/// The standard's ADRS, which makes the input of each hash unique.
#[derive(Clone, Copy)]
struct Address([u8; 32]);

impl Address {
    /// The last two words: a chain and its step, or a node's height and its index.
    fn at(mut self, first: usize, second: usize) -> Self {
        self.0[24..28].copy_from_slice(&(first as u32).to_be_bytes());
        self.0[28..].copy_from_slice(&(second as u32).to_be_bytes());
        self
    }
}

/// A leaf of the hypertree.
#[derive(Clone, Copy)]
struct KeyPair {
    layer: usize,
    tree: u64,
    leaf: usize,
}

impl KeyPair {
    fn address(self, kind: Kind) -> Address {
        let mut bytes = [0; 32];
        bytes[3] = self.layer as u8;
        bytes[8..16].copy_from_slice(&self.tree.to_be_bytes());
        bytes[19] = kind as u8;
        bytes[23] = self.leaf as u8;
        Address(bytes)
    }

    fn tree_address(self) -> Address {
        Self { leaf: 0, ..self }.address(Kind::XmssTree)
    }
}

/// Trees of one height. A level holds the nodes of all of them, from the first tree to the last.
struct Forest {
    levels: Vec<Vec<Node>>,
}

impl Forest {
    fn roots(&self) -> &[Node] {
        &self.levels[self.levels.len() - 1]
    }

    fn root(&self, tree: usize) -> Node {
        self.roots()[tree]
    }

    /// The siblings on the way from a leaf to its root.
    fn path(&self, leaf: usize) -> impl Iterator<Item = Node> {
        (0..self.levels.len() - 1).map(move |height| self.levels[height][(leaf >> height) ^ 1])
    }
}

/// The chains of one key pair after each step.
type Chains = [[Node; CHAINS]; STEPS + 1];

/// The input of a chain's step: an address and a node. As a digest it is only the node, so a batch
/// writes its results straight into the inputs of the next.
#[derive(Clone, Copy)]
struct Link([u8; 48]);

impl Link {
    fn new(address: Address, node: &Node) -> Self {
        let mut bytes = [0; 48];
        bytes[..32].copy_from_slice(&address.0);
        bytes[32..].copy_from_slice(node);
        Self(bytes)
    }

    fn set_step(&mut self, step: usize) {
        self.0[31] = step as u8;
    }

    fn node(&self) -> Node {
        std::array::from_fn(|at| self.0[32 + at])
    }
}

impl AsRef<[u8]> for Link {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl AsMut<[u8]> for Link {
    fn as_mut(&mut self) -> &mut [u8] {
        &mut self.0[32..]
    }
}

/// PRF, F, H and T of section 11.1 are all SHAKE256 of the public seed, an address and some nodes.
struct Hasher(Shake256);

impl Hasher {
    fn new(public_seed: &Node) -> Self {
        let mut hasher = Shake256::new();
        hasher.update(public_seed);
        Self(hasher)
    }

    /// The inputs must have the same count of nodes.
    fn each(&self, inputs: impl Iterator<Item = (Address, impl AsRef<[Node]>)>) -> Vec<Node> {
        let mut records = Vec::new();
        let mut count = 0;
        for (address, nodes) in inputs {
            records.extend_from_slice(&address.0);
            records.extend_from_slice(nodes.as_ref().as_flattened());
            count += 1;
        }
        let mut nodes = vec![Node::default(); count];
        if let Some(size) = records.len().checked_div(count) {
            self.0.hash_records(&records, size, nodes.as_flattened_mut());
        }
        nodes
    }

    fn one(&self, address: Address, nodes: &[Node]) -> Node {
        self.each([(address, nodes)].into_iter())[0]
    }

    /// `address` takes a node's height, and its index in its level.
    fn forest(
        &self,
        leaves: Vec<Node>,
        height: usize,
        address: impl Fn(usize, usize) -> Address,
    ) -> Forest {
        let mut levels = vec![leaves];
        for height in 1..=height {
            let pairs = levels[height - 1].as_chunks::<2>().0.iter().enumerate();
            levels.push(self.each(pairs.map(|(index, pair)| (address(height, index), pair))));
        }
        Forest { levels }
    }

    /// The FORS trees of a key pair, and the secret of each leaf.
    fn fors_trees(&self, seed: &Node, signer: KeyPair) -> (Forest, Vec<Node>) {
        let address = signer.address(Kind::ForsSecret);
        let leaves = 0..FORS_TREES << FORS_HEIGHT;
        let secrets = self.each(leaves.map(|leaf| (address.at(0, leaf), [*seed])));

        let address = signer.address(Kind::ForsTree);
        let numbered = secrets.iter().enumerate();
        let leaves = self.each(numbered.map(|(leaf, &secret)| (address.at(0, leaf), [secret])));
        let forest = self.forest(leaves, FORS_HEIGHT, |height, index| address.at(height, index));
        (forest, secrets)
    }

    /// The XMSS tree of each signer, and the signer's own chains.
    fn xmss_trees(&self, seed: &Node, signers: &[KeyPair]) -> (Forest, Vec<Chains>) {
        let mut leaves = Vec::new();
        let mut chains = Vec::new();
        // Two trees have 16 leaves, which fill the lanes of any kernel.
        for signers in signers.chunks(2) {
            let (new_leaves, new_chains) = self.xmss_leaves(seed, signers);
            leaves.extend(new_leaves);
            chains.extend(new_chains);
        }
        let trees = self.forest(leaves, XMSS_HEIGHT, |height, index| {
            let width = 1 << (XMSS_HEIGHT - height);
            signers[index / width].tree_address().at(height, index % width)
        });
        (trees, chains)
    }

    /// Algorithm 6, for all key pairs in the signers' trees. Nearly all of the time is spent here.
    fn xmss_leaves(&self, seed: &Node, signers: &[KeyPair]) -> (Vec<Node>, Vec<Chains>) {
        let neighbours =
            |&signer| (0..1 << XMSS_HEIGHT).map(move |leaf| KeyPair { leaf, ..signer });
        let key_pairs: Vec<_> = signers.iter().flat_map(neighbours).collect();
        let links = |kind| {
            let mut links = Vec::with_capacity(key_pairs.len() * CHAINS);
            for key_pair in &key_pairs {
                let address = key_pair.address(kind);
                links.extend((0..CHAINS).map(|chain| Link::new(address.at(chain, 0), seed)));
            }
            links
        };
        let nodes_of = |links: &[Link], key_pair: usize| -> [Node; CHAINS] {
            std::array::from_fn(|chain| links[key_pair * CHAINS + chain].node())
        };

        let mut current = links(Kind::WotsChain);
        let mut next = current.clone();
        self.0.hash_suffixes(&links(Kind::WotsSecret), &mut current);
        let mut chains = vec![[[Node::default(); CHAINS]; STEPS + 1]; signers.len()];
        for step in 0..=STEPS {
            for (tree, (signer, own)) in signers.iter().zip(&mut chains).enumerate() {
                own[step] = nodes_of(&current, (tree << XMSS_HEIGHT) + signer.leaf);
            }
            if step < STEPS {
                for link in &mut current {
                    link.set_step(step);
                }
                self.0.hash_suffixes(&current, &mut next);
                std::mem::swap(&mut current, &mut next);
            }
        }
        let addresses = key_pairs.iter().map(|key_pair| key_pair.address(Kind::WotsKey));
        let ends = (0..).map(|key_pair| nodes_of(&current, key_pair));
        (self.each(addresses.zip(ends)), chains)
    }

    /// Takes each chain from the step that was revealed to its end, as in algorithm 8.
    fn finish_chains(
        &self,
        signer: KeyPair,
        revealed: &[Node],
        starts: [usize; CHAINS],
    ) -> Vec<Node> {
        let address = signer.address(Kind::WotsChain);
        let mut nodes = revealed.to_vec();
        for step in 0..STEPS {
            let started = (0..CHAINS).filter(|&chain| starts[chain] <= step);
            let inputs = started.clone().map(|chain| (address.at(chain, step), [nodes[chain]]));
            for (chain, node) in started.zip(self.each(inputs)) {
                nodes[chain] = node;
            }
        }
        nodes
    }

    /// Takes each node from its leaf up its path, and gives the roots.
    fn climb(
        &self,
        address: Address,
        mut nodes: Vec<Node>,
        leaves: &[usize],
        paths: &[&[Node]],
    ) -> Vec<Node> {
        for height in 0..paths[0].len() {
            nodes = self.each(nodes.iter().zip(leaves).zip(paths).map(|((&node, leaf), path)| {
                let index = leaf >> height;
                let sibling = path[height];
                let pair = if index % 2 == 0 { [node, sibling] } else { [sibling, node] };
                (address.at(height + 1, index / 2), pair)
            }));
        }
        nodes
    }
}
