//! Keeps the rows as they were given, in little memory.
//!
//! A value is a tag, a length and its content. The length counts the items of a list, and otherwise
//! bytes. It has seven bits to a byte, with the low ones first.

use crate::abi::Value;
use alloy_primitives::{I256, U256};

const TEXT: u8 = 0;
const BYTES: u8 = 1;
const UINT: u8 = 2;
const INT: u8 = 3;
const BOOL: u8 = 4;
const LIST: u8 = 5;

/// In a byte of a length, says that another follows.
const MORE: u8 = 0x80;

/// Only one row in so many has its offset stored. The others are found by skipping rows from there.
const ROWS_PER_START: usize = 16;

#[derive(Clone)]
pub(super) struct Rows {
    columns: usize,
    len: usize,
    packed: Vec<u8>,
    starts: Vec<usize>,
}

impl Rows {
    pub(super) fn new(columns: usize) -> Self {
        Self { columns, len: 0, packed: Vec::new(), starts: Vec::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The row must have a value for each column.
    #[inline]
    pub(super) fn push(&mut self, row: &[Value<'_>]) {
        if self.len.is_multiple_of(ROWS_PER_START) {
            self.starts.push(self.packed.len());
        }
        self.len += 1;
        for value in row {
            self.pack(value);
        }
    }

    pub(super) fn get(&self, index: usize) -> Option<Vec<Value<'_>>> {
        let start = *self.starts.get(index / ROWS_PER_START)?;
        let mut rest = &self.packed[start..];
        skip(&mut rest, index % ROWS_PER_START * self.columns)?;
        unpack_list(&mut rest, self.columns)
    }

    fn pack(&mut self, value: &Value<'_>) {
        match value {
            Value::Text(text) => self.pack_bytes(TEXT, text.as_bytes()),
            Value::Bytes(bytes) => self.pack_bytes(BYTES, bytes),
            Value::Uint(number) => self.pack_number(UINT, number),
            Value::Int(number) => self.pack_number(INT, &number.into_raw()),
            Value::Bool(truth) => self.pack_bytes(BOOL, &[u8::from(*truth)]),
            Value::List(items) => {
                self.pack_header(LIST, items.len());
                for item in items {
                    self.pack(item);
                }
            }
        }
    }

    /// Without its leading zeros.
    #[inline]
    fn pack_number(&mut self, tag: u8, number: &U256) {
        let limbs = number.as_limbs();
        let top = limbs.iter().rposition(|&limb| limb != 0).unwrap_or(0);
        let len = size_of::<u64>() * (top + 1) - limbs[top].leading_zeros() as usize / 8;
        self.pack_header(tag, len);
        // To copy all and then cut is faster than a copy of varying length.
        let end = self.packed.len() + len;
        self.packed.extend_from_slice(&number.to_le_bytes::<32>());
        self.packed.truncate(end);
    }

    #[inline]
    fn pack_bytes(&mut self, tag: u8, bytes: &[u8]) {
        self.pack_header(tag, bytes.len());
        self.packed.extend_from_slice(bytes);
    }

    #[inline]
    fn pack_header(&mut self, tag: u8, mut len: usize) {
        self.packed.push(tag);
        while len >= usize::from(MORE) {
            self.packed.push(len as u8 | MORE);
            len >>= 7;
        }
        self.packed.push(len as u8);
    }
}

fn skip(rest: &mut &[u8], count: usize) -> Option<()> {
    for _ in 0..count {
        let tag = *rest.split_off_first()?;
        let len = unpack_len(rest)?;
        if tag == LIST {
            skip(rest, len)?;
        } else {
            *rest = rest.get(len..)?;
        }
    }
    Some(())
}

fn unpack_list<'a>(rest: &mut &'a [u8], count: usize) -> Option<Vec<Value<'a>>> {
    (0..count).map(|_| unpack(rest)).collect()
}

fn unpack<'a>(rest: &mut &'a [u8]) -> Option<Value<'a>> {
    let tag = *rest.split_off_first()?;
    let len = unpack_len(rest)?;
    if tag == LIST {
        return unpack_list(rest, len).map(Value::List);
    }
    let content = rest.split_off(..len)?;
    match tag {
        TEXT => str::from_utf8(content).ok().map(Value::from),
        BYTES => Some(Value::from(content)),
        UINT => Some(Value::Uint(U256::from_le_slice(content))),
        INT => Some(Value::Int(I256::from_raw(U256::from_le_slice(content)))),
        BOOL => Some(Value::Bool(content == [1])),
        _ => None,
    }
}

fn unpack_len(rest: &mut &[u8]) -> Option<usize> {
    let mut len = 0;
    let mut shift = 0;
    loop {
        let byte = *rest.split_off_first()?;
        len |= usize::from(byte & !MORE) << shift;
        if byte & MORE == 0 {
            return Some(len);
        }
        shift += 7;
    }
}
