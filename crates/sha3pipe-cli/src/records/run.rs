//! The command. It stops at the first fault, so that no digest takes another's place.

use super::batch::Batches;
use super::buffer::Buffer;
use super::utf16::StrictUtf16;
use super::{fixed, lines};
use crate::files::{Input, Origin};
use crate::list::escape::shown;
use crate::list::{Layout, decode};
use crate::options::{Cut, Records};
use crate::ui::{Output, RAW_ON_TERMINAL, cause, usage};
use anyhow::{Result, anyhow};
use std::io::{self, Read, Write};

/// Returns true, or the first fault.
pub(crate) fn hash_records(command: &Records) -> Result<bool> {
    let output = Output::stdout()?;
    if command.format.layout == Layout::Raw && output.is_terminal() {
        return Err(usage(RAW_ON_TERMINAL));
    }
    let mut batches = Batches::new(command, output)?;
    let mut opener = command.settings.opener(&[]);
    let threads = command.settings.cores();
    for name in &command.names {
        let label = shown(name);
        let fault = |error: io::Error| anyhow!("{label}: {}", cause(&error));
        let input = opener.open(name, Origin::Argument).map_err(fault)?;
        input.await_writer().map_err(fault)?;
        let source = Source { input: Some(input) };

        let result = match command.cut {
            Cut::Records { size } => {
                fixed::hash(Buffer::new(source, threads), size, &label, &mut batches)
            }
            cut => {
                let text = Buffer::new(decode(StrictUtf16::new(source)), threads);
                lines::hash(text, cut == Cut::HexLines, &label, &mut batches)
            }
        };
        batches.output.flush()?;
        result?;
    }
    Ok(true)
}

struct Source {
    /// `None` once it has ended.
    input: Option<Input>,
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(input) = &mut self.input else { return Ok(0) };
        if buffer.is_empty() {
            return Ok(0);
        }
        let piece = input.read_at_least(1, buffer)?;
        if piece.is_last {
            self.input = None;
        }
        Ok(piece.len)
    }
}
