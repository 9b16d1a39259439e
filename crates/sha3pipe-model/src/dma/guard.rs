//! `sha3pipe_dma_guard`: finds the oldest descriptor whose copy the scheduler may still need.

use super::scheduler::Visit;

#[derive(Clone, Default)]
pub(super) struct Guard {
    visit: Option<Visit>,
    /// A lap is one visit of the scheduler to each context.
    oldest_in_lap: u16,
    pub(super) oldest: u16,
}

impl Guard {
    pub(super) fn clock(&mut self, visit: Option<Visit>) {
        let Some(Visit { context, number }) = std::mem::replace(&mut self.visit, visit) else {
            return;
        };
        let starts_lap = context == 0;
        let is_older = number.wrapping_sub(self.oldest_in_lap).cast_signed() < 0;
        if starts_lap {
            self.oldest = self.oldest_in_lap;
        }
        if starts_lap || is_older {
            self.oldest_in_lap = number;
        }
    }
}
