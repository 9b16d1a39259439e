//! `sha3pipe_dma_repeater`: moves the sources of a repeated message on. The RTL adds where this
//! multiplies.

use super::config::Config;
use super::pkg::{Source, Span};

/// A source as it is in a repetition, unless it lies beyond the addresses there.
pub(super) fn moved(config: &Config, source: Source, repetition: u16) -> Option<Source> {
    let stride = if source.advances { source.span.len } else { 0 };
    let address = source.span.address.checked_add(stride * u64::from(repetition))?;
    let span = Span { address, ..source.span };
    config.holds(span).then_some(Source { span, ..source })
}
