//! `sha3pipe_linker`: who owns which block buffer, and the list of each message's jobs.

use crate::engine::common::fifo::Fifo;
use crate::engine::pkg::{Job, Link};

/// The end of a context's list: the buffer that its next block is written to.
#[derive(Clone, Copy)]
struct Tail {
    buffer: usize,
    /// The context's message has had a job.
    begun: bool,
}

#[derive(Clone)]
pub(super) struct Linker {
    free: Fifo<usize>,
    freed_q: Option<usize>,
    tails: Vec<Tail>,
    /// With `pushed_q` and `buffer_q`.
    link_q: Option<Link>,
    pub(super) linked: Option<Link>,
    jobs: Vec<Link>,
}

impl Linker {
    pub(super) fn new(contexts: usize, buffers: usize) -> Self {
        Self {
            free: Fifo::new(contexts..buffers),
            freed_q: None,
            tails: (0..contexts).map(|buffer| Tail { buffer, begun: false }).collect(),
            link_q: None,
            linked: None,
            jobs: vec![Link::default(); buffers],
        }
    }

    /// The buffer that a context is filling. None if the engine has no such context.
    pub(super) fn tail(&self, id: u8) -> Option<usize> {
        self.tails.get(usize::from(id)).map(|tail| tail.buffer)
    }

    pub(super) fn job(&self, buffer: usize) -> Link {
        self.jobs[buffer]
    }

    pub(super) fn room(&self, push: bool) -> bool {
        self.free.staged.is_some() || (self.free.head.is_some() && !push)
    }

    pub(super) fn clock(&mut self, push: Option<Job>, ticket: usize, freed: Option<usize>) {
        self.linked = self.link_q;
        if let Some(link) = self.link_q {
            self.jobs[link.buffer] = link;
        }
        self.link_q = None;
        if let Some(job) = push
            && let Some(fresh) = self.free.head
        {
            self.link_q = Some(self.append(job, fresh, ticket));
        }
        self.free.clock(self.freed_q, push.is_some(), |_| true);
        self.freed_q = freed;
    }

    /// Gives a job the buffer that its context has filled, and the context the `fresh` one.
    fn append(&mut self, job: Job, fresh: usize, ticket: usize) -> Link {
        let new = Tail { buffer: fresh, begun: !job.result.last };
        let old = match self.tails.get_mut(usize::from(job.result.id)) {
            Some(tail) => std::mem::replace(tail, new),
            None => Tail { buffer: fresh, begun: false },
        };
        Link { buffer: old.buffer, next: fresh, first: !old.begun, ticket, job }
    }
}
