//! One thread's loop: fill a round with files, hash it, share out work.

use super::Team;
use super::round::{Open, ROUND_FILES, Round};
use crate::run::input::Opener;
use crate::run::pool::{Done, Queue, Ticket};
use crate::run::{Item, Outcome};
use crate::settings::Function;
use sha3pipe::AnyHasher;
use std::cmp::Reverse;
use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, Scope};

/// Less than this is hashed sooner than another thread wakes up.
const WORTH_SHARING: u64 = 256 << 10;
/// A file that decides alone how long the run takes.
const HUGE: u64 = 64 << 20;

const THREADS_ON_SPINNING_DISK: usize = 2;

pub(super) struct Worker<'a, 'r> {
    team: &'a Team<'a, 'r>,
    opener: Opener<'a>,
    queue: Queue,
    round: Round,
    /// An input that is read apart from the lanes, once they are empty.
    alone: Option<Open>,
    done: Vec<(Ticket, Done)>,
    fresh: Option<(Function, AnyHasher<'static>)>,
    /// This worker's share of [`Team::huge_files`].
    huge_files: usize,
    has_company: bool,
}

impl<'a, 'r> Worker<'a, 'r> {
    pub(super) fn new(team: &'a Team<'a, 'r>) -> Self {
        Self {
            team,
            opener: Opener::new(team.settings, team.own_files),
            queue: Queue::new(),
            round: Round::new(team.lanes, team.unclosed_per_worker),
            alone: None,
            done: Vec::new(),
            fresh: None,
            huge_files: 0,
            has_company: false,
        }
    }

    /// The first worker has a `scope` in which to start the others.
    pub(super) fn work<'s>(mut self, mut scope: Option<&'s Scope<'s, '_>>)
    where
        'a: 's,
    {
        let pool = self.team.pool;
        self.has_company = scope.is_none() && self.team.workers > 1;
        while self.is_busy() || pool.wait(&mut self.queue, &mut self.round.open) {
            self.fill_round();
            self.round.hash(&mut self.done);
            pool.deliver(&mut self.done, false);
            if let Some(scope) = scope.take_if(|_| self.has_work_to_share()) {
                self.start_others(scope);
            }
            self.share();
            if self.round.open.is_empty()
                && let Some(file) = self.alone.take()
            {
                self.hash_alone(file);
            }
        }
    }

    fn is_busy(&self) -> bool {
        !self.round.open.is_empty() || !self.queue.is_empty()
    }

    fn has_work_to_share(&self) -> bool {
        !self.queue.iter().all(|(_, item)| matches!(item, Item::Event(_)))
            || self.has_files_to_share()
            || self.team.pool.has_more()
    }

    fn has_files_to_share(&self) -> bool {
        self.round.open.iter().filter(|file| file.remaining() >= WORTH_SHARING).count() > 1
    }

    fn start_others<'s>(&mut self, scope: &'s Scope<'s, '_>)
    where
        'a: 's,
    {
        let team = self.team;
        let spare_disk = team.settings.args.threads.is_none() && self.opener.is_on_spinning_disk();
        let workers =
            if spare_disk { team.workers.min(THREADS_ON_SPINNING_DISK) } else { team.workers };
        for _ in 1..workers {
            // If the system refuses a thread, the others do its part.
            let started =
                thread::Builder::new().spawn_scoped(scope, move || Worker::new(team).work(None));
            self.has_company |= started.is_ok();
        }
    }

    /// A message goes fastest with the core to itself, so the only huge file gets that.
    fn is_reserved(&self) -> bool {
        self.has_company && self.huge_files == 1 && self.team.huge_files.load(Relaxed) == 1
    }

    fn fill_round(&mut self) {
        let team = self.team;
        let wants_more = self.round.staying(team.lanes) < team.files_per_worker
            && self.alone.is_none()
            && !self.is_reserved();
        if wants_more && self.queue.is_empty() {
            team.pool.take(&mut self.queue);
        }
        let mut items = self.round.open.len();
        // With no files to add, those that are open get larger pieces.
        self.round.begin(if wants_more && !self.queue.is_empty() { team.lanes } else { items });
        while wants_more
            && self.alone.is_none()
            && items < ROUND_FILES
            && self.round.has_room(team.files_per_worker)
        {
            let Some((ticket, item)) = team.pool.next(&mut self.queue) else { break };
            items += 1;
            match self.start(ticket, item) {
                Some(file) if file.is_hashed_alone() => self.alone = Some(file),
                Some(file) => self.round.add(file),
                None => {}
            }
        }
        team.pool.progress.add(self.round.end_reading());
    }

    /// Opens an item, or notes why it is done already.
    fn start(&mut self, ticket: Ticket, item: Item) -> Option<Open> {
        let done = match item {
            Item::Event(event) => Done::Event(event),
            Item::File(mut job) => {
                let opened = self.opener.open(&mut job);
                match opened.and_then(|input| Ok((self.fresh_hasher(job.function)?, input))) {
                    Ok((hasher, input)) => return Some(Open::new(ticket, job, hasher, input)),
                    Err(outcome) => Done::File(job, outcome),
                }
            }
        };
        self.done.push((ticket, done));
        None
    }

    /// Cloning saves absorbing a key or a customization string for each file.
    fn fresh_hasher(&mut self, function: Function) -> Result<AnyHasher<'static>, Outcome> {
        if let Some((_, hasher)) = self.fresh.as_ref().filter(|(made_for, _)| *made_for == function)
        {
            return Ok(hasher.clone());
        }
        let hasher = self.team.settings.hasher(function);
        let hasher = hasher.map_err(|error| Outcome::Failed(io::Error::other(error)))?;
        Ok(self.fresh.insert((function, hasher)).1.clone())
    }

    /// Lets other threads have what this one would keep waiting.
    fn share(&mut self) {
        if !self.has_company {
            return;
        }
        let pool = self.team.pool;
        self.count_huge_files();
        if self.alone.is_some() || self.is_reserved() {
            pool.give_back(std::mem::take(&mut self.queue));
        }
        if !pool.has_idle_thread() {
            return;
        }
        if !self.queue.is_empty() {
            let kept = if self.round.open.is_empty() { self.queue.len().div_ceil(2) } else { 0 };
            pool.give_back(self.queue.split_off(kept));
        } else if self.has_files_to_share() {
            pool.hand_over(|| split_evenly(&mut self.round.open));
            self.count_huge_files();
        }
    }

    fn count_huge_files(&mut self) {
        let count = self.round.open.iter().filter(|file| file.remaining() >= HUGE).count();
        if count != self.huge_files {
            self.team.huge_files.fetch_add(count.wrapping_sub(self.huge_files), Relaxed);
            self.huge_files = count;
        }
    }

    fn hash_alone(&mut self, file: Open) {
        if file.is_stream() {
            self.team.pool.deliver(&mut self.done, true);
        }
        self.round.hash_alone(file, &self.team.drainer, &mut self.done);
        self.team.pool.deliver(&mut self.done, true);
    }
}

/// Takes away about half of the bytes that remain, but never the largest file.
fn split_evenly(files: &mut Vec<Open>) -> Vec<Open> {
    files.sort_by_key(|file| Reverse(file.remaining()));
    let (mut kept, mut given) = (0u64, 0u64);
    let give = |file: &mut Open| {
        let is_given = given < kept;
        let share = if is_given { &mut given } else { &mut kept };
        *share = share.saturating_add(file.remaining());
        is_given
    };
    files.extract_if(.., give).collect()
}
