//! Suggests another algorithm when no file matches. The check fails all the same.

use super::table::Row;
use crate::files::sys;
use crate::list::tag;
use crate::options::rerun;
use sha2::{Digest, Sha224, Sha256, Sha384, Sha512};
use sha3pipe::{Algorithm, AnyHasher};

/// A file must be this small to be read again for a hint.
const LARGEST_SAMPLE: u64 = 16 << 20;

/// For an entry whose file differs.
pub(crate) fn doubt_algorithm(entry: Row<'_>, is_list: bool) -> String {
    let finding = if is_list { "no entry matches" } else { "no match" };
    let subject = if is_list { "the list" } else { "the digest" };
    let hint = match other_algorithm(entry.name, entry.digest) {
        Some(other) => format!("{subject} may be {other}"),
        None => format!("if {subject} is of another algorithm, name that with -a"),
    };
    format!("{finding} as {}; {hint}", tag(entry.algorithm))
}

/// The other algorithm that gives this digest for the file, and what to do about it.
fn other_algorithm(name: &[u8], digest: &[u8]) -> Option<String> {
    let path = sys::path(name);
    if !path.metadata().is_ok_and(|info| info.is_file() && info.len() <= LARGEST_SAMPLE) {
        return None;
    }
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
    let mut unkeyed = Algorithm::ALL.iter().filter(|algorithm| !algorithm.needs_key());
    let found = unkeyed.find(gives_digest)?;
    let way_out = rerun(&format!("-a {found}"), &[]);
    Some(format!("{} (try {way_out})", tag(*found).replace("KECCAK", "Keccak")))
}
