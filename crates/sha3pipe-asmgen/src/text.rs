//! Assembly as text. It is written for Rust's `asm!`, so a doubled brace stands for a single one.

/// Appends one line of assembly to a `String`.
macro_rules! emit {
    ($text:expr, $($line:tt)*) => {{
        $text.push_str(&format!($($line)*));
        $text.push('\n');
    }};
}
pub(crate) use emit;

/// Opens the unwind information of a naked function, for which the compiler writes none.
pub(crate) const START_UNWIND_TABLE: &str =
    ".if {debugger_only}\n.cfi_sections .debug_frame\n.endif\n.cfi_startproc";

/// The instructions from label 2 up to the branch back to it: the rounds' loop in every kernel.
pub(crate) fn round_loop(text: &str) -> Vec<&str> {
    let (_, from_label) = text.split_once("\n2:\n").unwrap_or_default();
    let mut body: Vec<_> = instructions(from_label).collect();
    let branch_back = body.iter().position(|line| line.ends_with(" 2b"));
    body.truncate(branch_back.map_or(0, |index| index + 1));
    body
}

/// The lines that hold an instruction, without their comments.
pub(crate) fn instructions(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| is_instruction(line)).map(without_comment)
}

/// Whether the line has more than a comment or a label.
pub(crate) fn is_instruction(line: &str) -> bool {
    let code = without_comment(line);
    !code.is_empty() && !code.ends_with(':')
}

fn without_comment(line: &str) -> &str {
    line.split_once("//").map_or(line, |(code, _)| code).trim()
}

/// Spreads the lines of two streams evenly over one text.
pub(crate) fn interleave<S: AsRef<str>>(
    first: impl IntoIterator<Item = S>,
    second: impl IntoIterator<Item = S>,
) -> String {
    let first = Vec::from_iter(first);
    let second = Vec::from_iter(second);
    // Each stream steps by the length of the other, so both cover the same range of places.
    let first_places = (0usize..).step_by(second.len().max(1));
    let second_places = (0usize..).step_by(first.len().max(1));
    let mut lines: Vec<_> = first_places.zip(first).collect();
    lines.extend(second_places.zip(second));
    lines.sort_by_key(|&(place, _)| place);
    lines.iter().flat_map(|(_, line)| [line.as_ref(), "\n"]).collect()
}

#[test]
fn interleaving_keeps_the_order_of_each_stream() {
    assert_eq!(interleave(["a", "b"], ["1", "2", "3", "4"]), "a\n1\n2\nb\n3\n4\n");
    assert_eq!(interleave([], ["1", "2"]), "1\n2\n");
}
