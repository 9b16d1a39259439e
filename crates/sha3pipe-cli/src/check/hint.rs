//! Hints at why a check may not be the one that was meant. A hint is never a pass.

use crate::files::sys;
use crate::list::tag;
use crate::options::Args;
use crate::pipeline::{Function, Job};
use crate::ui::command;
use sha2::{Digest, Sha224, Sha256, Sha384, Sha512};
use sha3pipe::{Algorithm, AnyHasher};

/// A file must be this small to be read again for a hint.
const LARGEST_SAMPLE: u64 = 16 << 20;

pub(super) fn no_file_found(args: &Args) -> String {
    let way_out = match args.relative_to_list || args.paths.is_empty() {
        true => String::new(),
        false => format!(
            ", and {} takes them from the list's folder",
            command("--relative-to-list", &[])
        ),
    };
    format!("no listed file was found; names are relative to the working directory{way_out}")
}

/// The options about the algorithm that none of these functions has a use for.
pub(super) fn unused_options(args: &Args, used: &[Function]) -> impl Iterator<Item = &'static str> {
    let unused = |suits: &dyn Fn(&Function) -> bool| !used.is_empty() && !used.iter().any(suits);
    let options = [
        ("--algorithm", args.algorithm.is_some_and(|given| unused(&|it| it.algorithm == given))),
        ("--length", args.length.is_some_and(|given| unused(&|it| it.len == given))),
        (
            "--customization",
            args.customization.is_some() && unused(&|it| it.algorithm.takes_customization()),
        ),
        (
            "--block-size",
            args.block_size.is_some() && unused(&|it| it.algorithm.takes_block_size()),
        ),
    ];
    options.into_iter().filter_map(|(option, is_unused)| is_unused.then_some(option))
}

/// For a job whose algorithm was a guess, when nothing has matched.
pub(crate) fn doubt_algorithm(job: &Job, digest: &[u8], is_list: bool) -> String {
    let (finding, subject) =
        if is_list { ("no entry matches", "the list") } else { ("no match", "the digest") };
    let hint = match other_algorithm(&job.name, digest) {
        Some(other) => format!("{subject} may be {other}"),
        None => format!("if {subject} is of another algorithm, name that with -a"),
    };
    format!("{finding} as {}; {hint}", tag(job.function.algorithm))
}

/// The other algorithm that gives this digest for the file, and what to do about it.
fn other_algorithm(name: &[u8], digest: &[u8]) -> Option<String> {
    let path = sys::path(name);
    path.metadata().ok().filter(|info| info.is_file() && info.len() <= LARGEST_SAMPLE)?;
    let content = std::fs::read(path).ok()?;
    let sha2 = match digest.len() {
        28 => Sha224::digest(&content).to_vec(),
        32 => Sha256::digest(&content).to_vec(),
        48 => Sha384::digest(&content).to_vec(),
        _ => Sha512::digest(&content).to_vec(),
    };
    if sha2 == digest {
        let bits = digest.len() * 8;
        return Some(format!("SHA-{bits}, which is SHA-2 (try sha{bits}sum)"));
    }
    let gives_digest = |algorithm: &&Algorithm| {
        let builder = AnyHasher::builder(**algorithm).output_len(digest.len() as u64);
        builder.build().is_ok_and(|mut hasher| {
            let mut computed = vec![0; digest.len()];
            hasher.update(&content);
            hasher.finalize_into(&mut computed);
            computed == digest
        })
    };
    let found = Algorithm::ALL.iter().filter(|it| !it.needs_key()).find(gives_digest)?;
    let way_out = command(&format!("-a {found}"), &[]);
    Some(format!("{} (try {way_out})", tag(*found).replace("KECCAK", "Keccak")))
}
