//! The command that is running, for a message that suggests a change to it.

use crate::ui::quoted;

/// A longer command, as from a wildcard, would bury the message.
const LONGEST_SHOWN: usize = 500;

/// The command with some words added, and some left out.
pub(crate) fn rerun(added: &str, left_out: &[&str]) -> String {
    let words = std::env::args_os().skip(1).map(|word| quoted(word.as_encoded_bytes()));
    let words = words.filter(|word| !left_out.contains(&word.as_str()));
    let words = words.collect::<Vec<_>>().join(" ");
    if words.len() < LONGEST_SHOWN {
        format!("`sha3pipe {added} {words}`")
    } else {
        format!("the same command with {added}")
    }
}
