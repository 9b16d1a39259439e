//! Five states: the four-state round and the scalar round, interleaved.
//!
//! In: `rdi` points at the words, each of 64 bytes with the four states and then the fifth. `rsi` is
//! as for the scalar round, and after what it points at come the shuffles and the four states' spare
//! buffer. `rdx` points at the first of the four-state round's constants.

use super::avx2_x4::{self, Places};
use super::{Buffer, LEAVE_AVX, Parts, bmi};
use crate::keccak::Given;
use crate::order::Order;
use crate::text::interleave;
use anyhow::Result;

pub(crate) fn generate(order: &mut Order) -> Result<String> {
    let state = Buffer::new("rdi", 0, 64);
    let spare = Buffer::new("rsi", 192, 32);
    let places = |from, to, constant| Places {
        from,
        to,
        constant: Buffer::new("rdx", constant, 32),
        shuffles: Buffer::new("rsi", 128, 32),
        given: Given::Everything,
    };
    let four = avx2_x4::parts(order, places(state, spare, 0), places(spare, state, 32))?;
    let fifth = bmi::parts(order, Buffer { offset: 32, ..state }, 32)?;
    let both = |vector: &str, scalar: &str| interleave(vector.lines(), scalar.lines());
    let parts = Parts {
        start: both(&four.start, &fifth.start),
        short_start: both(&four.short_start, &fifth.short_start),
        out: both(&four.out, &fifth.out),
        back: both(&four.back, &fifth.back),
        first_plane: both(&four.first_plane, &fifth.first_plane),
        other_planes: both(&four.other_planes, &fifth.other_planes),
    };
    Ok(format!("{}{LEAVE_AVX}\n", bmi::two_rounds_a_turn(parts.reordered(order)?, 32)))
}
