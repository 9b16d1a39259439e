//! AArch64: two states in the vector registers, one in the general registers, or both at once.
//!
//! The vector and the integer units work side by side, so one loop interleaves a vector round with
//! one or two scalar rounds. With two, one scalar state runs beside the first half of the vector
//! rounds and another beside the second half.
//!
//! In: `x0` points at the 25 words, each of which holds the vector states and then the scalar ones.
//! After them come the addresses at which the constants of this pass and of the last pass end, the
//! shortcuts, and room for spills.
//!
//! `x1` points at the constants, of which each turn of the loop takes one row. A row has the vector
//! round's constant twice, and then the constants of two scalar rounds. If only the first plane is
//! needed, the last pass ends a row early, and a short turn after the loop takes that row.
//!
//! This is inline assembly that leaves `sp`, `x18` and `x29` to the compiler, whose unwind
//! information therefore holds at each instruction.

mod frame;
mod neon;
mod scalar;
mod transfer;

use crate::keccak::ONLY_FIRST_PLANE;
use crate::order::Order;
use crate::text::{emit, interleave};
use anyhow::Result;
use frame::Frame;
pub(crate) use neon::Instructions;
use scalar::SPARE;
use transfer::{FIRST_PLANE, Holder, OTHER_PLANES, branch_on_shortcut, load, store};

const CONSTANTS_ROW: usize = 32;
/// Where the constants of a turn's two scalar rounds lie in their row.
const FIRST_SCALAR_CONSTANT: usize = 16;
const SECOND_SCALAR_CONSTANT: usize = 24;

pub(crate) fn generate(
    vector: Option<Instructions>,
    scalars: usize,
    order: &mut Order,
) -> Result<String> {
    let first_scalar = if vector.is_some() { 2 } else { 0 };
    let frame = Frame { stride: 8 * (first_scalar + scalars).next_power_of_two() };
    let pass_end = frame.pass_end();
    let in_scalars: Vec<_> =
        (first_scalar..first_scalar + scalars).map(|state| Holder::Scalar { state }).collect();
    let mut at_start = Vec::new();
    let mut at_end = Vec::new();
    if vector.is_some() {
        at_start.push(Holder::Vector);
        at_end.push(Holder::Vector);
    }
    at_start.extend(in_scalars.first());
    at_end.extend(in_scalars.last());

    let mut text = String::new();
    load(&mut text, frame, &at_start);
    // The loop is not aligned, because LLVM cannot write Windows's unwind information for code with
    // an alignment directive in it.
    emit!(text, "2:\n// One turn of the loop.");
    text += &turn(vector, scalars, frame, 25, order)?;
    // The round's last instructions have left the spare register free.
    emit!(text, "add x1, x1, #{CONSTANTS_ROW}\nldr {SPARE}, {pass_end}\ncmp x1, {SPARE}\nb.ne 2b");
    // With two scalar states, the general registers change hands after the first pass.
    if let [done, next] = in_scalars[..] {
        emit!(text, "ldr {SPARE}, {}\ncmp x1, {SPARE}\nb.eq 3f", frame.last_end());
        emit!(text, "str {SPARE}, {pass_end}");
        branch_on_shortcut(&mut text, frame, ONLY_FIRST_PLANE, "6f");
        store(&mut text, frame, &[done], OTHER_PLANES);
        emit!(text, "6:");
        store(&mut text, frame, &[done], FIRST_PLANE);
        load(&mut text, frame, &[next]);
        emit!(text, "b 2b\n3:");
    }
    branch_on_shortcut(&mut text, frame, ONLY_FIRST_PLANE, "7f");
    store(&mut text, frame, &at_end, OTHER_PLANES);
    emit!(text, "b 8f\n7:\n// The last turn, for the first plane alone.");
    text += &turn(vector, scalars, frame, FIRST_PLANE.len(), order)?;
    emit!(text, "8:");
    store(&mut text, frame, &at_end, FIRST_PLANE);
    Ok(text)
}

/// The rounds of one row of constants, which end with the first `needed` words of each state.
fn turn(
    vector: Option<Instructions>,
    scalars: usize,
    frame: Frame,
    needed: usize,
    order: &mut Order,
) -> Result<String> {
    let vector_round = match vector {
        Some(instructions) => neon::round(instructions, frame, needed, order)?,
        None => Vec::new(),
    };
    let scalar_rounds = match scalars {
        0 => Vec::new(),
        1 => scalar::round(frame, 0, needed, order)?,
        _ => {
            let first = scalar::round(frame, FIRST_SCALAR_CONSTANT, 25, order)?;
            let second = scalar::round(frame, SECOND_SCALAR_CONSTANT, needed, order)?;
            [first, second].concat()
        }
    };
    Ok(interleave(vector_round, scalar_rounds))
}
