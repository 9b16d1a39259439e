//! Assembly as text. It is written for Rust's `asm!`, so a doubled brace stands for a single one.

/// Appends one line of assembly to a `String`.
macro_rules! emit {
    ($text:expr, $($line:tt)*) => {{
        $text.push_str(&format!($($line)*));
        $text.push('\n');
    }};
}
pub(crate) use emit;

/// The instructions from label 2 up to the branch back to it: the rounds' loop in every kernel.
pub(crate) fn round_loop(text: &str) -> Vec<&str> {
    let lines = text.lines().skip_while(|&line| line != "2:").map(without_comment);
    let mut body: Vec<_> = lines.filter(|line| !line.is_empty() && !line.ends_with(':')).collect();
    body.truncate(body.iter().position(|line| line.ends_with(" 2b")).map_or(0, |last| last + 1));
    body
}

fn without_comment(line: &str) -> &str {
    line.split_once("//").map_or(line, |(code, _)| code).trim()
}
