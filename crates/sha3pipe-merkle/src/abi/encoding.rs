//! The types of a row, and Solidity's `abi.encode` for them.

use super::scalars::{self, mismatch};
use super::value::Value;
use crate::error::{Error, quoted};
use alloy_dyn_abi::{DynSolType, DynSolValue, Word};
use std::iter::{repeat, zip};

/// The parser recurses for each bracket, so a longer name could overflow the stack.
const MAX_NAME_BYTES: usize = 1024;

#[derive(Clone)]
pub(crate) struct Encoding {
    /// The types, as a dump spells them.
    names: Vec<String>,
    kinds: Vec<DynSolType>,
    /// If so, the encoding of a row is one word for each value, and needs no allocation.
    has_only_words: bool,
}

impl Encoding {
    pub(crate) fn new(names: &[impl AsRef<str>]) -> Result<Self, Error> {
        if names.is_empty() {
            return Err(Error::new("no types; give one for each value of a row"));
        }
        // OpenZeppelin's package knows tuples only by their brackets.
        let respell = |name: &str| name.trim_ascii().replace("tuple(", "(");
        let names: Vec<String> = names.iter().map(|name| respell(name.as_ref())).collect();
        let kinds: Vec<_> = names.iter().map(|name| parse(name)).collect::<Result<_, _>>()?;
        let has_only_words = kinds.iter().all(is_word);
        Ok(Self { names, kinds, has_only_words })
    }

    pub(crate) fn names(&self) -> &[String] {
        &self.names
    }

    pub(crate) fn kinds(&self) -> &[DynSolType] {
        &self.kinds
    }

    /// Appends the row's encoding. After an error, a part of it may be there.
    #[inline]
    pub(crate) fn encode(&self, row: &[Value<'_>], encoded: &mut Vec<u8>) -> Result<(), Error> {
        if row.len() != self.kinds.len() {
            let types = self.names.join(", ");
            return Err(Error::new(format!(
                "expected values for ({types}), and got {}",
                row.len()
            )));
        }
        if !self.has_only_words {
            let columns = typed_items(&self.kinds, row, "column")?;
            encoded.extend(DynSolValue::Tuple(columns).abi_encode_params());
            return Ok(());
        }
        for (column, (kind, value)) in zip(&self.kinds, row).enumerate() {
            encoded.extend_from_slice(Word::ZERO.as_slice());
            let word = encoded.last_chunk_mut().expect("a word was appended");
            scalars::fill_word(kind, value, word.into())
                .map_err(|error| error.within(format!("column {column}")))?;
        }
        Ok(())
    }
}

fn parse(name: &str) -> Result<DynSolType, Error> {
    let refusal = |cause: &str| Error::new(format!("the type {} {cause}", quoted(name)));
    if name.len() > MAX_NAME_BYTES {
        return Err(refusal("is too long"));
    }
    let Ok(kind) = DynSolType::parse(name) else {
        return Err(refusal(
            "is not one of Solidity's, such as address, uint256 or (bool,bytes)[]",
        ));
    };
    if kind.nesting_depth() > Value::MAX_DEPTH {
        return Err(refusal("is nested too deeply"));
    }
    if kind.to_string().contains("()") {
        return Err(refusal("has an empty tuple"));
    }
    Ok(kind)
}

fn is_word(kind: &DynSolType) -> bool {
    use DynSolType::{Address, Bool, FixedBytes, Function, Int, Uint};
    matches!(kind, Address | Bool | FixedBytes(_) | Function | Int(_) | Uint(_))
}

/// The value as the encoder takes it.
fn typed(kind: &DynSolType, value: &Value<'_>) -> Result<DynSolValue, Error> {
    match (kind, value) {
        (DynSolType::String, Value::Text(text)) => Ok(DynSolValue::String(text.to_string())),
        (DynSolType::Bytes, _) => {
            let bytes = scalars::bytes(value).ok_or_else(|| mismatch(kind, value))?;
            Ok(DynSolValue::Bytes(bytes.into_owned()))
        }
        (DynSolType::Array(item), Value::List(items)) => {
            typed_items(repeat(&**item), items, "item").map(DynSolValue::Array)
        }
        (DynSolType::FixedArray(item, count), Value::List(items)) if items.len() == *count => {
            typed_items(repeat(&**item), items, "item").map(DynSolValue::FixedArray)
        }
        (DynSolType::Tuple(kinds), Value::List(items)) if items.len() == kinds.len() => {
            typed_items(kinds, items, "item").map(DynSolValue::Tuple)
        }
        // Any other value is one word, which the encoder copies as it does a `bytes32`.
        _ => {
            let mut word = Word::ZERO;
            scalars::fill_word(kind, value, &mut word)?;
            Ok(DynSolValue::FixedBytes(word, word.len()))
        }
    }
}

/// `place` is what an error calls one of the values.
fn typed_items<'k>(
    kinds: impl IntoIterator<Item = &'k DynSolType>,
    values: &[Value<'_>],
    place: &str,
) -> Result<Vec<DynSolValue>, Error> {
    let mut items = Vec::with_capacity(values.len());
    for (index, (kind, value)) in zip(kinds, values).enumerate() {
        items.push(typed(kind, value).map_err(|error| error.within(format!("{place} {index}")))?);
    }
    Ok(items)
}
