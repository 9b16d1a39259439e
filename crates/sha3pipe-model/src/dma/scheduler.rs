//! `sha3pipe_dma_scheduler`: gives the contexts turns, and cuts their messages into bursts.

use super::config::Config;
use super::pkg::{Burst, GROUP_WORDS, Message, Source, Span, Status};
use super::repeater::source_in_repetition;

/// How far a message has been read.
#[derive(Clone, Copy)]
struct Progress {
    message: Message,
    /// The number of its first descriptor.
    first: u16,
    /// The number of the descriptor that is being read.
    number: u16,
    /// What is left of that descriptor, once it has been begun.
    rest: Option<Source>,
}

#[derive(Clone, Copy, Default)]
enum Step {
    #[default]
    Pick,
    Load(Progress),
    Cut(Progress),
    Issue(Progress),
    Save(Progress),
}

/// What a message has read since its context was picked. A turn can end only on a full beat.
#[derive(Clone, Copy, Default)]
struct Turn {
    /// The bytes that it has put into an unfinished beat.
    filled: usize,
    /// The bus words that it has read.
    words: usize,
    /// It has read its share, and now reads only what fills the unfinished beat.
    tops_up: bool,
}

/// What the scheduler does in one cycle.
#[derive(Default)]
pub(super) struct Actions {
    pub(super) burst: Option<Burst>,
    pub(super) takes_message: bool,
    /// The context that it looks at, and the first descriptor which that context may still need.
    pub(super) visit: Option<Visit>,
}

#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) context: usize,
    pub(super) number: u16,
}

#[derive(Clone, Default)]
pub(super) struct Scheduler {
    step: Step,
    context: usize,
    next_context: usize,
    saved: [Option<Progress>; 32],
    /// The first descriptor of the next message to be started.
    unstarted: u16,
    turn: Turn,
}

impl Scheduler {
    pub(super) fn clock(
        &mut self,
        config: &Config,
        sources: &[Source],
        waiting: Option<Message>,
        reader_is_ready: bool,
    ) -> Actions {
        let mut burst = None;
        match self.step {
            Step::Pick => return self.pick(config, waiting),
            Step::Load(progress) => self.step = Step::Cut(progress),
            Step::Cut(progress) => self.step = Step::Issue(progress),
            Step::Issue(progress) if reader_is_ready => {
                burst = Some(self.issue(config, sources, progress));
            }
            Step::Issue(_) => {}
            Step::Save(progress) => {
                self.saved[self.context] = Some(progress);
                self.step = Step::Pick;
            }
        }
        if burst.is_some_and(|burst| burst.ends_message && !burst.message.has_more_repetitions()) {
            return Actions { burst, ..self.pick(config, waiting) };
        }
        Actions { burst, ..Actions::default() }
    }

    fn pick(&mut self, config: &Config, waiting: Option<Message>) -> Actions {
        self.context = self.next_context;
        self.next_context = (self.context + 1) % config.engine().contexts();
        self.turn = Turn::default();

        let mut progress = self.saved[self.context].take();
        let takes_message = progress.is_none() && waiting.is_some();
        if takes_message {
            progress = waiting.map(|message| self.start(message));
        }
        self.step = progress.map_or(Step::Pick, Step::Load);
        let number = progress.map_or(self.unstarted, |progress| progress.number);
        Actions { burst: None, takes_message, visit: Some(Visit { context: self.context, number }) }
    }

    fn start(&mut self, mut message: Message) -> Progress {
        let mut number = self.unstarted;
        // Nothing is read of a message that has failed.
        if message.failure.is_some() {
            number = message.last;
            message.repetitions = 0;
        }
        self.unstarted = message.last.wrapping_add(1);
        Progress { message, first: number, number, rest: None }
    }

    fn issue(&mut self, config: &Config, sources: &[Source], mut progress: Progress) -> Burst {
        let mut source = progress.rest.unwrap_or_else(|| load(config, sources, &mut progress));
        let Progress { message, first, number, .. } = progress;
        let word_bytes = config.word_bytes();
        let address = source.span.address;
        let len = self.burst_len(word_bytes, source.span);
        source.span.advance(len);
        // The burst exhausts its descriptor if it reads the last of it.
        let exhausts = source.span.len == 0;
        let ends_message = exhausts && source.is_last;
        let is_steps = source.is_steps;
        let burst = Burst { message, context: self.context, address, len, is_steps, ends_message };

        if ends_message && message.has_more_repetitions() {
            let message = Message { repetition: message.repetition + 1, ..message };
            self.step = Step::Load(Progress { message, first, number: first, rest: None });
            self.turn = Turn::default();
            return burst;
        }

        let is_hashed = len > 0 && !is_steps;
        let turn = &mut self.turn;
        if is_hashed {
            turn.filled = (turn.filled + len) % word_bytes;
            turn.words += burst.words(word_bytes);
            let has_read_its_share = !exhausts || turn.words >= GROUP_WORDS;
            turn.tops_up |= has_read_its_share && !message.is_repeated();
        }
        let progress = if exhausts {
            Progress { number: number.wrapping_add(1), rest: None, ..progress }
        } else {
            Progress { rest: Some(source), ..progress }
        };
        self.step = if is_hashed && turn.filled == 0 && !message.is_repeated() {
            Step::Save(progress)
        } else if exhausts {
            Step::Load(progress)
        } else {
            Step::Cut(progress)
        };
        burst
    }

    fn burst_len(&self, word_bytes: usize, source: Span) -> usize {
        let group_bytes = (GROUP_WORDS * word_bytes) as u64;
        let mut len = source.len.min(group_bytes - source.address % group_bytes) as usize;
        if self.turn.tops_up {
            len = len.min(word_bytes - self.turn.filled);
        }
        len
    }
}

/// The source of the descriptor that comes next. It is empty once the message has failed.
fn load(config: &Config, sources: &[Source], progress: &mut Progress) -> Source {
    let message = &mut progress.message;
    let source = sources[usize::from(progress.number) % sources.len()];
    if message.failure.is_none() {
        match source_in_repetition(config, source, message.repetition) {
            Some(source) => return source,
            None => message.failure = Some(Status::BadAddress),
        }
    }
    Source { is_last: progress.number == message.last, ..Source::default() }
}
