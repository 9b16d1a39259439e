// What OpenZeppelin's package makes of each case. Cases and answers are JSON on the standard streams.

const { readFileSync } = require("node:fs");
const { StandardMerkleTree } = require("@openzeppelin/merkle-tree");

function answer({ dump, rows, types, options, subsets = [] }) {
  const tree = dump ? StandardMerkleTree.load(dump) : StandardMerkleTree.of(rows, types, options);
  return {
    root: tree.root,
    dump: tree.dump(),
    proofs: Array.from(tree.entries(), ([index]) => tree.getProof(index)),
    indices: Array.from(tree.entries(), ([, row]) => tree.leafLookup(row)),
    multiproofs: subsets.map((subset) => tree.getMultiProof(subset)),
  };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
