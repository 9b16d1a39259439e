//! Finds the moves in a list that mixes algorithms or lengths.

use super::survey::Survey;
use super::table::{Content, Row};
use crate::files::Origin;
use crate::pipeline::{self, DigestType, Item, Outcome, Request, Settings};
use anyhow::Result;
use std::collections::HashSet;
use std::convert::Infallible;
use std::io;

/// Hashes the strays again with the algorithm and length of each lost entry. A stray that then
/// matches such an entry keeps that digest. Most lists have one algorithm, and nothing is read.
pub(crate) fn try_other_digest_types(settings: &Settings, survey: &mut Survey) -> Result<()> {
    let lost = survey.lost_entries().map(|entry| survey.entries.row(entry));
    let digest_types: HashSet<DigestType> = lost.map(Row::digest_type).collect();
    for digest_type in digest_types {
        for (stray, digest) in find_lost_content(settings, survey, digest_type)? {
            let before = survey.strays.row(stray);
            let name = before.name.to_vec();
            let facts = before.facts;
            let row = Row { name: &name, algorithm: digest_type.algorithm, digest: &digest, facts };
            survey.strays.replace(stray, row);
        }
    }
    Ok(())
}

fn find_lost_content(
    settings: &Settings,
    survey: &Survey,
    digest_type: DigestType,
) -> Result<Vec<(usize, Vec<u8>)>> {
    // Only a regular file has facts, and can be read twice.
    let is_untried = |row: &Row<'_>| row.digest_type() != digest_type && row.facts.is_some();
    if !survey.strays.rows().any(|row| is_untried(&row)) {
        return Ok(Vec::new());
    }
    let lost = survey.lost_entries().map(|entry| survey.entries.row(entry).content());
    let lost: HashSet<Content<'_>> = lost.collect();
    let strays = survey.strays.rows().enumerate();
    let unexplained = strays.filter(|(_, row)| is_untried(row) && !lost.contains(&row.content()));
    let items = unexplained.map(|(stray, row)| {
        Item::File(Request { name: row.name.to_vec(), digest_type, origin: Origin::List }, stray)
    });
    let mut search = Search { lost: &lost, found: Vec::new() };
    pipeline::run(settings, Box::new(items), &mut search, &[], &|_| ())?;
    Ok(search.found)
}

struct Search<'a> {
    lost: &'a HashSet<Content<'a>>,
    found: Vec<(usize, Vec<u8>)>,
}

impl pipeline::Receiver for Search<'_> {
    type File = usize;
    type Event = Infallible;

    fn file(&mut self, request: Request, stray: usize, outcome: Outcome) -> io::Result<()> {
        // A file that fails now keeps the digest of its first reading.
        let Ok(mut hashed) = outcome else { return Ok(()) };
        let digest = hashed.digest.hold(request.digest_type);
        if self.lost.contains(&Content { algorithm: request.digest_type.algorithm, digest }) {
            self.found.push((stray, digest.to_vec()));
        }
        Ok(())
    }

    fn event(&mut self, _: Vec<u8>, event: Infallible) -> io::Result<()> {
        match event {}
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
