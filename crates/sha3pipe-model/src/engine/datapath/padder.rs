//! `sha3pipe_padder`: a beat's lanes, with the first byte of padding after its last byte.

use crate::engine::pkg::{Data, Function, Lanes};
use std::array::from_fn;

pub(crate) fn pad(data: &Data, keep: u128, func: Function) -> Lanes {
    let mut bytes = *data;
    if let [first, rest @ ..] = &mut bytes[keep.trailing_ones() as usize..] {
        *first = func.suffix();
        rest.fill(0);
    }
    from_fn(|lane| u64::from_le_bytes(bytes.as_chunks().0[lane]))
}
