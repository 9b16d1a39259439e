//! For a caller that wants a few digests, and nothing else.

use super::job::{Job, Outcome};
use super::order::{Item, Report};
use super::plan::Plan;
use super::worker::run;
use std::io;

/// The digest of each job, or `None` if its file cannot be read.
pub(crate) fn collect(plan: &'static Plan, jobs: Vec<Job>) -> anyhow::Result<Vec<Option<Vec<u8>>>> {
    let (items, mut digests) = (jobs.into_iter().map(|job| Item::File(job, ())), Vec::new());
    run(plan, Box::new(items), &mut digests, &[], &|_| ())?;
    Ok(digests)
}

impl Report for Vec<Option<Vec<u8>>> {
    type File = ();
    type Event = std::convert::Infallible;

    fn file(&mut self, job: Job, (): (), outcome: Outcome) -> io::Result<()> {
        let mut digest = vec![0; job.function.len as usize];
        self.push(outcome.map(|mut hashed| hashed.digest.read(&mut digest)).ok().map(|()| digest));
        Ok(())
    }

    fn event(&mut self, _: Vec<u8>, event: Self::Event) -> io::Result<()> {
        match event {}
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
