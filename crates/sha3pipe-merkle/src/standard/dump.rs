//! OpenZeppelin's JSON form of a tree, in both directions.

use super::json;
use super::nodes::{Node, ROOT};
use super::tree::StandardTree;
use crate::error::{Error, quoted, shortened};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;
use std::iter::zip;

const FORMAT: &str = "standard-v1";

/// The lists are written from iterators. They are read as raw JSON, so that an error has its index.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
struct Dump<Tree, Values> {
    format: Format,
    leaf_encoding: Vec<String>,
    tree: Tree,
    values: Values,
}

#[derive(Serialize, Deserialize)]
enum Format {
    #[serde(rename = "standard-v1")]
    StandardV1,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry<Row> {
    value: Row,
    tree_index: usize,
}

/// A list that is written without being held in memory.
struct Streamed<Items>(Items);

impl<Items: Iterator<Item: Serialize> + Clone> Serialize for Streamed<Items> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

impl StandardTree {
    /// The JSON that `StandardMerkleTree.load` of OpenZeppelin's package takes.
    ///
    /// Bytes become hex, and a number that JavaScript would round becomes decimal text.
    #[expect(clippy::missing_panics_doc, reason = "neither `expect` can fail")]
    pub fn dump(&self) -> String {
        let entry = |(index, &position): (usize, &u32)| {
            let row = self.rows.get(index).expect("each position has a row");
            let value = json::write_list(self.encoding.kinds(), &row);
            Entry { value, tree_index: position as usize - ROOT }
        };
        let dump = Dump {
            format: Format::StandardV1,
            leaf_encoding: self.types().to_vec(),
            tree: Streamed(self.nodes[ROOT..].iter().map(const_hex::encode_prefixed)),
            values: Streamed(self.positions.iter().enumerate().map(entry)),
        };
        serde_json::to_string(&dump).expect("JSON has a form for text, numbers and lists")
    }

    /// Reads the JSON of [`dump`](Self::dump), or of OpenZeppelin's package, and checks every hash.
    ///
    /// The dump's leaves need not be sorted.
    ///
    /// # Errors
    /// If the dump is of another format or damaged. The error names the row, or else the node.
    pub fn load(json: &str) -> Result<Self, Error> {
        // Some editors put a byte order mark first.
        let json = json.trim_start_matches('\u{feff}');
        let dump: Dump<Vec<&RawValue>, Vec<&RawValue>> =
            serde_json::from_str(json).map_err(|error| {
                Error::new(format!("not a {FORMAT} dump: {}", shortened(&error.to_string())))
            })?;
        let mut builder = Self::builder(&dump.leaf_encoding)?;
        let mut indices = Vec::with_capacity(dump.values.len());
        for (row, entry) in dump.values.into_iter().enumerate() {
            let entry: Entry<&RawValue> = serde_json::from_str(entry.get()).map_err(|_| {
                Error::new("expected an object with a value and a treeIndex from 0 up").in_row(row)
            })?;
            let values = json::read_row(entry.value).map_err(|error| error.in_row(row))?;
            builder.push(&values)?;
            indices.push(entry.tree_index);
        }
        let tree = builder.build_with(|nodes| place_leaves(nodes, &indices, &dump.tree))?;
        check_parents(&tree.nodes, &dump.tree)?;
        Ok(tree)
    }
}

fn read_node(json: &RawValue) -> Option<Node> {
    let text: &str = serde_json::from_str(json.get()).ok()?;
    const_hex::decode_to_array(text).ok()
}

/// Appends the leaves in the order of the dump's tree, and returns their positions. Each row's
/// `treeIndex` must name a leaf of that tree which equals the row's hash.
fn place_leaves(
    nodes: &mut Vec<Node>,
    indices: &[usize],
    tree: &[&RawValue],
) -> Result<Vec<u32>, Error> {
    let count = indices.len();
    if tree.len() != 2 * count - 1 {
        return Err(wrong_size(indices, tree.len()));
    }
    nodes.resize(2 * count, Node::default());
    let (leaves, placed) = nodes.split_at_mut(count);
    let first_leaf = count - ROOT;
    for (row, (leaf, &index)) in zip(&*leaves, indices).enumerate() {
        let refusal = |cause: String| Err(Error::new(cause).in_row(row));
        if !(first_leaf..tree.len()).contains(&index) {
            let last_leaf = tree.len() - 1;
            return refusal(format!(
                "its treeIndex is {index}, but the leaves are {first_leaf} to {last_leaf}"
            ));
        }
        if read_node(tree[index]) != Some(*leaf) {
            return refusal(format!("its values do not hash to its leaf, tree[{index}]"));
        }
        if placed[index - first_leaf] == *leaf {
            return refusal(format!("an earlier row has the same treeIndex, {index}"));
        }
        placed[index - first_leaf] = *leaf;
    }
    Ok(indices.iter().map(|index| (index + ROOT) as u32).collect())
}

fn wrong_size(indices: &[usize], node_count: usize) -> Error {
    let count = indices.len();
    let sizes = format!("{count} rows need {} nodes, but the tree has {node_count}", 2 * count - 1);
    if let Some(row) = indices.iter().position(|&index| index >= node_count) {
        return Error::new(format!("its leaf is missing: {sizes}")).in_row(row);
    }
    Error::new(sizes)
}

/// From the leaves up, so that the error names the damage and not what follows from it.
fn check_parents(nodes: &[Node], tree: &[&RawValue]) -> Result<(), Error> {
    let parents = &nodes[ROOT..nodes.len() / 2];
    for (index, (parent, json)) in zip(parents, tree).enumerate().rev() {
        if read_node(json) != Some(*parent) {
            let stored = quoted(json.get().trim_matches('"'));
            return Err(Error::new(format!(
                "tree[{index}] is not the hash of its children: {stored}"
            )));
        }
    }
    Ok(())
}
