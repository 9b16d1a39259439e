//! A kernel's text, split into instructions and numbered labels.

use crate::text::START_UNWIND_TABLE;
use anyhow::{Context, Result};

#[derive(Clone)]
pub(super) struct Instruction {
    pub(super) line: usize,
    pub(super) mnemonic: String,
    pub(super) operands: Vec<String>,
}

impl std::fmt::Display for Instruction {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "line {}, `{} {}`", self.line, self.mnemonic, self.operands.join(", "))
    }
}

#[derive(Clone, Default)]
pub(super) struct Program {
    pub(super) instructions: Vec<Instruction>,
    labels: Vec<Label>,
}

#[derive(Clone)]
struct Label {
    name: String,
    /// The index of the instruction after it.
    place: usize,
}

impl Program {
    /// A directive that may change what runs is kept as an instruction, which no processor knows.
    pub(super) fn parse(text: &str) -> Self {
        let blank_lines = "\n".repeat(START_UNWIND_TABLE.matches('\n').count());
        let text = text.replace("\r\n", "\n").replace(START_UNWIND_TABLE, &blank_lines);
        let mut program = Self::default();
        for (line, code) in (1..).zip(text.lines()) {
            let code = code.split_once("//").map_or(code, |(code, _)| code).trim();
            let (mnemonic, operands) = code.split_once(' ').unwrap_or((code, ""));
            if code.is_empty()
                || matches!(mnemonic, ".p2align" | ".option")
                || mnemonic.starts_with(".cfi_")
            {
                continue;
            }
            if let Some(name) = code.strip_suffix(':')
                && name.parse::<u8>().is_ok()
            {
                program.labels.push(Label { name: name.into(), place: program.instructions.len() });
                continue;
            }
            let operands = split_operands(operands);
            program.instructions.push(Instruction { line, mnemonic: mnemonic.into(), operands });
        }
        program
    }

    /// Where a jump to a label such as `2b` or `3f` goes.
    pub(super) fn target(&self, reference: &str, from: usize) -> Result<usize> {
        let places = |suffix| {
            let name = reference.strip_suffix(suffix);
            let named = self.labels.iter().filter(move |label| Some(label.name.as_str()) == name);
            named.map(|label| label.place)
        };
        let back = places('b').rfind(|&place| place <= from);
        let forward = places('f').find(|&place| place > from);
        back.or(forward).with_context(|| format!("there is no label {reference}"))
    }
}

/// Splits at each comma that is not within brackets or braces.
fn split_operands(text: &str) -> Vec<String> {
    let mut depth = 0;
    let parts = text.split(|character| {
        match character {
            '[' | '{' => depth += 1,
            ']' | '}' => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0
    });
    parts.map(str::trim).filter(|part| !part.is_empty()).map(String::from).collect()
}

/// A negative number is given in two's complement. A number with a leading zero is refused,
/// because an assembler would read it as octal.
pub(super) fn number(text: &str) -> Option<u64> {
    if let Some(digits) = text.strip_prefix("0x") {
        return u64::from_str_radix(digits, 16).ok();
    }
    let value: i64 = text.parse().ok()?;
    let is_octal = value != 0 && text.trim_start_matches(['-', '+']).starts_with('0');
    if is_octal { None } else { Some(value as u64) }
}

/// Whether the name is the prefix and then a number in the range.
pub(super) fn is_numbered(name: &str, prefix: &str, range: std::ops::Range<u64>) -> bool {
    name.strip_prefix(prefix).and_then(number).is_some_and(|index| range.contains(&index))
}
