//! `sha3pipe_dma_repeater`: finds the sources of each repetition of a message. The RTL adds the
//! stride once a repetition, and the model multiplies it by the repetition's number.

use super::config::Config;
use super::pkg::{Source, Span};

/// Where a source lies in a repetition. None if it has then moved past the highest address.
pub(super) fn source_in_repetition(
    config: &Config,
    source: Source,
    repetition: u16,
) -> Option<Source> {
    let stride = if source.advances { source.span.len } else { 0 };
    let address = source.span.address.checked_add(stride * u64::from(repetition))?;
    let span = Span { address, ..source.span };
    if config.holds(span) { Some(Source { span, ..source }) } else { None }
}
