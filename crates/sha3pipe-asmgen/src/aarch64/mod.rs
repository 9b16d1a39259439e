//! AArch64: two states in the vector registers, one in the general registers, or both at once.
//!
//! The vector and the integer units work side by side, so one loop interleaves a vector round with
//! one or two scalar rounds. With two, one scalar state runs beside the first half of the vector
//! rounds and another beside the second half.
//!
//! In: `x0` points at the 25 words, each of which holds the vector states and then the scalar ones.
//! After them come the addresses at which the constants of this pass and of the last pass end, and
//! room for spills. `x1` points at the constants. A row of them is the vector round's twice, and then
//! those of two scalar rounds that go twice as fast.
//!
//! This is inline assembly that leaves `sp`, `x18` and `x29` to the compiler, whose unwind
//! information therefore holds at each instruction.

mod frame;
mod neon;
mod scalar;

use crate::order::Order;
use crate::text::{emit, interleave};
use anyhow::Result;
use frame::Frame;
pub(crate) use neon::Instructions;

const CONSTANTS_ROW: usize = 32;

pub(crate) fn generate(
    vector: Option<Instructions>,
    scalars: usize,
    order: &mut Order,
) -> Result<String> {
    let first_scalar = if vector.is_some() { 2 } else { 0 };
    let frame = Frame { stride: 8 * (first_scalar + scalars).next_power_of_two() };
    let (pass_end, last_end) = (frame.after_words(0), frame.after_words(1));
    let vector_round = vector.map(|it| neon::round(it, frame, order)).transpose()?;
    let mut scalar_rounds = Vec::new();
    for constant in [&[][..], &[0], &[16, 24]][scalars] {
        scalar_rounds.extend(scalar::round(frame, *constant, order)?);
    }

    let mut text = String::new();
    if vector.is_some() {
        neon::transfer(&mut text, "ldr", frame);
    }
    if scalars > 0 {
        scalar::load(&mut text, frame, first_scalar);
    }
    // The loop is not aligned: LLVM cannot write Windows's unwind information for a function that is.
    emit!(text, "2:\n// One step of the loop.");
    text += &interleave(vector_round.unwrap_or_default(), scalar_rounds);
    // The round's last instructions have left this register free.
    let spare = scalar::SPARE;
    emit!(text, "add x1, x1, #{CONSTANTS_ROW}\nldr {spare}, {pass_end}\ncmp x1, {spare}\nb.ne 2b");
    if scalars == 2 {
        emit!(text, "ldr {spare}, {last_end}\ncmp x1, {spare}\nb.eq 3f\nstr {spare}, {pass_end}");
        scalar::store(&mut text, frame, first_scalar);
        scalar::load(&mut text, frame, first_scalar + 1);
        emit!(text, "b 2b\n3:");
    }
    if scalars > 0 {
        scalar::store(&mut text, frame, first_scalar + scalars - 1);
    }
    if vector.is_some() {
        neon::transfer(&mut text, "str", frame);
    }
    Ok(text)
}
