//! The memory that a kernel is given, and no other.

use super::logic::Bit;
use super::word::Word;
use anyhow::{Result, bail, ensure};
use std::ops::Range;

/// Regions lie so far apart that no offset leads from one to another.
const SPACING: u64 = 1 << 20;

struct Region {
    start: u64,
    bits: Vec<Bit>,
    /// Whether each byte has been written.
    is_set: Vec<bool>,
    is_writable: bool,
}

impl Region {
    /// The indices of so many bytes at an address, if they all lie in this region.
    fn bytes_at(&self, address: u64, len: usize) -> Option<Range<usize>> {
        let start = usize::try_from(address.checked_sub(self.start)?).ok()?;
        let end = start.checked_add(len)?;
        if end <= self.is_set.len() { Some(start..end) } else { None }
    }
}

#[derive(Default)]
pub(super) struct Memory {
    regions: Vec<Region>,
}

impl Memory {
    /// Adds a writable region with nothing in it. It gets no more alignment than is asked, so
    /// that a kernel which needs more fails.
    pub(super) fn buffer(&mut self, len: usize, alignment: u64) -> u64 {
        let start = SPACING * (self.regions.len() as u64 + 1) + alignment;
        let bits = vec![Bit::ZERO; 8 * len];
        self.regions.push(Region { start, bits, is_set: vec![false; len], is_writable: true });
        start
    }

    /// Adds a region that can only be read.
    pub(super) fn table(&mut self, contents: &Word, alignment: u64) -> u64 {
        let start = SPACING * (self.regions.len() as u64 + 1) + alignment;
        let is_set = vec![true; contents.width() / 8];
        self.regions.push(Region { start, bits: contents.0.clone(), is_set, is_writable: false });
        start
    }

    pub(super) fn load(&mut self, address: u64, width: usize) -> Result<Word> {
        let (region, bytes) = self.find(address, width)?;
        ensure!(!region.is_set[bytes.clone()].contains(&false), "reads memory that is not set");
        Ok(Word(region.bits[8 * bytes.start..8 * bytes.end].to_vec()))
    }

    pub(super) fn store(&mut self, address: u64, word: &Word) -> Result<()> {
        let (region, bytes) = self.find(address, word.width())?;
        ensure!(region.is_writable, "writes to memory that it may only read");
        region.bits[8 * bytes.start..8 * bytes.end].copy_from_slice(&word.0);
        region.is_set[bytes].fill(true);
        Ok(())
    }

    /// Sets a bit that lies so many bits after an address. The rest of a new byte is unknown.
    pub(super) fn set_bit(&mut self, address: u64, offset: usize, bit: Bit) -> Result<()> {
        let (region, bytes) = self.find(address + offset as u64 / 8, 8)?;
        let byte = &mut region.bits[8 * bytes.start..8 * bytes.end];
        if !region.is_set[bytes.start] {
            byte.fill(Bit::Unknown);
            region.is_set[bytes.start] = true;
        }
        byte[offset % 8] = bit;
        Ok(())
    }

    pub(super) fn bit(&mut self, address: u64, offset: usize) -> Result<Bit> {
        let (region, bytes) = self.find(address + offset as u64 / 8, 8)?;
        let bit = region.bits[8 * bytes.start + offset % 8];
        Ok(if region.is_set[bytes.start] { bit } else { Bit::Unknown })
    }

    fn find(&mut self, address: u64, width: usize) -> Result<(&mut Region, Range<usize>)> {
        for region in &mut self.regions {
            if let Some(bytes) = region.bytes_at(address, width / 8) {
                return Ok((region, bytes));
            }
        }
        bail!("reaches outside its memory")
    }
}

pub(super) fn ensure_aligned(address: u64, width: usize) -> Result<()> {
    ensure!(address.is_multiple_of(width as u64 / 8), "the address is not aligned");
    Ok(())
}
