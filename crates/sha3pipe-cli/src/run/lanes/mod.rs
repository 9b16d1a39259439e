//! Hashing in software: shares the threads and descriptors out among the workers.

mod round;
mod worker;

pub(super) use round::Open;

use super::RESERVED_DESCRIPTORS;
use super::drain::Drainer;
use super::pool::Pool;
use crate::settings::Settings;
use crate::sys::{self, FileId};
use std::sync::atomic::AtomicUsize;
use std::thread;
use worker::Worker;

/// For small files, system calls are most of the time, and one can close many.
const CLOSED_TOGETHER: usize = 24;

/// What all the workers see.
struct Team<'a, 'r> {
    settings: &'static Settings,
    pool: &'a Pool<'r>,
    own_files: &'a [FileId],
    lanes: usize,
    workers: usize,
    files_per_worker: usize,
    unclosed_per_worker: usize,
    huge_files: AtomicUsize,
    drainer: Drainer<'a, 'r>,
}

pub(super) fn run(
    settings: &'static Settings,
    pool: &Pool<'_>,
    own_files: &[FileId],
    lanes: usize,
) {
    let args = &settings.args;
    let cores = settings.cores();
    let (workers, files) = if args.sequential { (1, 1) } else { (cores, lanes) };
    // Each worker also keeps a directory open.
    let spare =
        sys::spare_descriptors(workers * (files + 1 + CLOSED_TOGETHER) + RESERVED_DESCRIPTORS);
    let spare = spare.saturating_sub(RESERVED_DESCRIPTORS).max(2);
    let workers = workers.min(spare / 2);
    let files_per_worker = files.min(spare / workers - 1);
    let unclosed_per_worker = if args.sequential {
        0
    } else {
        (spare / workers - 1 - files_per_worker).min(CLOSED_TOGETHER)
    };
    let (huge_files, drainer) = (AtomicUsize::new(0), Drainer::new(pool, cores));
    let team = Team {
        settings,
        pool,
        own_files,
        lanes,
        workers,
        files_per_worker,
        unclosed_per_worker,
        huge_files,
        drainer,
    };

    // The other threads would wait for ever on the results of one that has panicked.
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        print_panic(panic);
        std::process::exit(101);
    }));
    thread::scope(|scope| Worker::new(&team).work((workers > 1).then_some(scope)));
}
