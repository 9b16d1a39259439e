//! Makes one array of digests from the chunks of a column.
//!
//! A null takes no bytes in that array. So the digests of the other rows lie end to end, and each
//! batch writes them in their final place.
#![allow(unsafe_code, reason = "checking the text for UTF-8 would read all of it again")]

use super::layouts::values_of;
use super::{hex, memory};
use crate::steps::Steps;
use arrow_array::cast::AsArray;
use arrow_array::{Array, ArrayRef, LargeBinaryArray, LargeStringArray};
use arrow_buffer::{NullBuffer, NullBufferBuilder, OffsetBuffer};
use pyo3::prelude::*;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub(super) struct Format {
    pub(super) digest_len: usize,
    pub(super) is_hex: bool,
}

impl Format {
    /// The bytes of a row that is not null.
    fn width(self) -> usize {
        if self.is_hex { 2 * self.digest_len } else { self.digest_len }
    }
}

pub(super) fn of(chunks: &[ArrayRef], format: Format, steps: &mut Steps<'_>) -> PyResult<ArrayRef> {
    let rows = chunks.iter().map(|chunk| chunk.len()).fold(0, usize::saturating_add);
    let mut offsets = memory::zeros::<i64>(rows.saturating_add(1))?;
    let mut nulls = NullBufferBuilder::new(rows);
    let chunk_nulls: Vec<_> = chunks.iter().map(|chunk| chunk.logical_nulls()).collect();
    for (chunk, chunk_nulls) in chunks.iter().zip(&chunk_nulls) {
        match chunk_nulls {
            Some(chunk_nulls) => nulls.append_buffer(chunk_nulls),
            None => nulls.append_n_non_nulls(chunk.len()),
        }
    }
    let nulls = nulls.finish();
    let count = rows - nulls.as_ref().map_or(0, NullBuffer::null_count);
    let mut bytes = memory::zeros::<u8>(count.saturating_mul(format.width()))?;
    write_ends(&mut offsets[1..], nulls.as_ref(), format.width(), steps)?;

    if !bytes.is_empty() {
        let mut writer = Writer { format, steps, waiting: Vec::new(), unwritten: &mut bytes };
        for (chunk, chunk_nulls) in chunks.iter().zip(&chunk_nulls) {
            writer.write_chunk(chunk, chunk_nulls.as_ref())?;
        }
        writer.hash_waiting()?;
    }

    let offsets = OffsetBuffer::new(offsets.into());
    if format.is_hex {
        // SAFETY: there is an offset for each row and one more, they end with `bytes`, and those are ASCII.
        return Ok(Arc::new(unsafe {
            LargeStringArray::new_unchecked(offsets, bytes.into(), nulls)
        }));
    }
    Ok(Arc::new(LargeBinaryArray::new(offsets, bytes.into(), nulls)))
}

/// The rows between two looks at the signals.
const STEP_ROWS: usize = 4096;

/// The offset at which each row ends.
fn write_ends(
    ends: &mut [i64],
    nulls: Option<&NullBuffer>,
    width: usize,
    steps: &mut Steps<'_>,
) -> PyResult<()> {
    let mut offset = 0;
    for (step, ends) in ends.chunks_mut(STEP_ROWS).enumerate() {
        for (row, end) in (step * STEP_ROWS..).zip(ends) {
            let is_valid = nulls.is_none_or(|nulls| nulls.is_valid(row));
            offset += usize::from(is_valid) * width;
            *end = offset as i64;
        }
        steps.check_signals()?;
    }
    Ok(())
}

struct Writer<'a, 's> {
    format: Format,
    steps: &'a mut Steps<'s>,
    /// Values wait for those of later chunks, so that small chunks fill the lanes too.
    waiting: Vec<&'a [u8]>,
    unwritten: &'a mut [u8],
}

impl<'a> Writer<'a, '_> {
    fn write_chunk(&mut self, chunk: &'a dyn Array, nulls: Option<&NullBuffer>) -> PyResult<()> {
        match nulls {
            Some(nulls) => {
                self.write_rows(chunk, nulls.valid_indices(), nulls.len() - nulls.null_count())
            }
            None => self.write_rows(chunk, 0..chunk.len(), chunk.len()),
        }
    }

    fn write_rows(
        &mut self,
        chunk: &'a dyn Array,
        rows: impl Iterator<Item = usize>,
        count: usize,
    ) -> PyResult<()> {
        // A slice or a small chunk may use only a few values of a large dictionary.
        if let Some(dictionary) = chunk.as_any_dictionary_opt()
            && dictionary.values().len() <= count / 2
        {
            let digests = of(&[dictionary.values().clone()], self.format, self.steps)?;
            return self.copy_rows(&dictionary.with_values(digests), rows);
        }
        let values = values_of(chunk)?;
        let portion = self.steps.portion();
        for row in rows {
            self.waiting.push(values(row));
            if self.waiting.len() == portion {
                self.hash_waiting()?;
            }
        }
        Ok(())
    }

    fn copy_rows(
        &mut self,
        digests: &dyn Array,
        rows: impl Iterator<Item = usize>,
    ) -> PyResult<()> {
        self.hash_waiting()?;
        let digests = values_of(digests)?;
        let portion = self.steps.portion();
        let mut unchecked = 0;
        for row in rows {
            self.take_room(1).copy_from_slice(digests(row));
            unchecked += 1;
            if unchecked == portion {
                unchecked = 0;
                self.steps.check_signals()?;
            }
        }
        Ok(())
    }

    fn hash_waiting(&mut self) -> PyResult<()> {
        let count = self.waiting.len();
        let room = self.take_room(count);
        let start = room.len() - count * self.format.digest_len;
        self.steps.hash_each(&self.waiting, &mut room[start..])?;
        if self.format.is_hex {
            hex::expand(room);
        }
        self.waiting.clear();
        Ok(())
    }

    fn take_room(&mut self, rows: usize) -> &'a mut [u8] {
        let room = self.unwritten.split_off_mut(..rows * self.format.width());
        room.expect("every row that is not null has been counted")
    }
}
