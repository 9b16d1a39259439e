//! `sha3pipe_dma_scheduler`: gives the contexts turns, and cuts their messages into bursts.

use super::config::Config;
use super::pkg::{Burst, GROUP_WORDS, Message, Source, Span};

/// How far a message has been read.
#[derive(Clone, Copy)]
struct Progress {
    message: Message,
    descriptor: u16,
    /// What is left of that descriptor, once it has been begun.
    rest: Option<Source>,
}

#[derive(Clone, Copy, Default)]
enum Step {
    #[default]
    Pick,
    /// The cycles until the burst can be issued.
    Prepare(Progress, usize),
    Save(Progress),
}

/// The RTL compares and cuts, and before that it may have to look up and load a descriptor.
const CUT_CYCLES: usize = 2;
const LOAD_CYCLES: usize = 2 + CUT_CYCLES;

#[derive(Clone, Default)]
pub(super) struct Scheduler {
    saved: [Option<Progress>; 32],
    context: usize,
    step: Step,
    /// The bytes that the turn has put into an unfinished beat.
    filled: usize,
    /// The bus words that the turn has read.
    words: usize,
    tops_up: bool,
}

impl Scheduler {
    pub(super) fn takes_message(&self) -> bool {
        matches!(self.step, Step::Pick) && self.saved[self.context].is_none()
    }

    /// Returns the burst that is issued in this cycle.
    pub(super) fn clock(
        &mut self,
        config: &Config,
        sources: &[Source],
        waiting: Option<Message>,
        is_ready: bool,
    ) -> Option<Burst> {
        match self.step {
            Step::Pick => {
                let begin =
                    |message: Message| Progress { message, descriptor: message.first, rest: None };
                (self.filled, self.words, self.tops_up) = (0, 0, false);
                match self.saved[self.context].take().or(waiting.map(begin)) {
                    Some(progress) => self.step = Step::Prepare(progress, LOAD_CYCLES),
                    None => self.pass(config),
                }
            }
            Step::Prepare(progress, 0) => {
                return is_ready.then(|| self.issue(config, sources, progress));
            }
            Step::Prepare(progress, cycles) => self.step = Step::Prepare(progress, cycles - 1),
            Step::Save(progress) => {
                self.saved[self.context] = Some(progress);
                self.pass(config);
            }
        }
        None
    }

    fn pass(&mut self, config: &Config) {
        (self.step, self.context) = (Step::Pick, (self.context + 1) % config.engine().contexts());
    }

    fn issue(&mut self, config: &Config, sources: &[Source], mut progress: Progress) -> Burst {
        let Progress { message, descriptor, rest } = progress;
        let mut source = match message.failure {
            None => rest.unwrap_or(sources[usize::from(descriptor) % sources.len()]),
            Some(_) => Source { span: Span::default(), is_last: true },
        };
        let (word, address) = (config.word_bytes(), source.span.address);
        let group = (GROUP_WORDS * word) as u64;
        let wanted = if self.tops_up { (word - self.filled) as u64 } else { group };
        let len = wanted.min(group - address % group).min(source.span.len) as usize;
        source.span.advance(len);
        let is_exhausted = source.span.len == 0;
        let ends_message = is_exhausted && source.is_last;
        let burst = Burst { message, context: self.context, address, len, ends_message };

        self.filled = (self.filled + len) % word;
        self.words += burst.words(word);
        self.tops_up |= !is_exhausted || self.words >= GROUP_WORDS;
        progress.rest = Some(source).filter(|_| !is_exhausted);
        progress.descriptor = descriptor.wrapping_add(is_exhausted.into());
        if ends_message {
            self.pass(config);
        } else if self.filled == 0 && len > 0 {
            self.step = Step::Save(progress);
        } else {
            self.step =
                Step::Prepare(progress, if is_exhausted { LOAD_CYCLES } else { CUT_CYCLES });
        }
        burst
    }
}
