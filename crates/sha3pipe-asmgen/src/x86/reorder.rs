//! The order of single instructions, in one or two rounds whose registers are already chosen.
//!
//! A core gives each instruction its port as it is dispatched, so even the order of independent
//! instructions changes the speed.

use crate::order::Order;
use crate::text::{emit, instructions, is_instruction};
use anyhow::{Result, ensure};
use std::collections::HashMap;

const OPENING: &str = "// In the order of the list: ";
const CLOSING: &str = "// The end of that list.";

/// The round's instructions, in the order of the named list. Without one, they stay as they are.
///
/// Dependencies are found by comparing the operands' text. So the round must have no branch, read
/// no flag, and always spell a register or an address the same way.
pub(super) fn reorder(order: &Order, list: &str, round: &str) -> Result<String> {
    let lines: Vec<_> = instructions(round).collect();
    let with_comments: Vec<_> = round.lines().filter(|line| is_instruction(line)).collect();
    let sequence = order.sequence(list, lines.len())?;
    let awaited = awaited(&lines);
    let mut is_placed = vec![false; lines.len()];
    let mut text = format!("{OPENING}{list}\n");
    for index in sequence {
        let is_ready = awaited[index].iter().all(|&earlier| is_placed[earlier]);
        ensure!(is_ready, "{list} puts instruction {index} before one that it must follow");
        is_placed[index] = true;
        emit!(text, "{}", with_comments[index]);
    }
    emit!(text, "{CLOSING}");
    Ok(text)
}

/// A round that [`reorder`] has written.
pub(crate) struct Round<'a> {
    pub(crate) list: &'a str,
    pub(crate) lines: Vec<&'a str>,
}

pub(crate) fn rounds(code: &str) -> Vec<Round<'_>> {
    let mut rounds = Vec::new();
    for after_opening in code.split(OPENING).skip(1) {
        if let Some((list, rest)) = after_opening.split_once('\n')
            && let Some((body, _)) = rest.split_once(CLOSING)
        {
            rounds.push(Round { list, lines: instructions(body).collect() });
        }
    }
    rounds
}

/// The instructions that have touched an operand since it was last written.
#[derive(Default)]
struct Uses {
    writer: Option<usize>,
    readers: Vec<usize>,
}

/// For each instruction, the earlier ones that it must follow. Each writes its first operand.
pub(crate) fn awaited(lines: &[&str]) -> Vec<Vec<usize>> {
    let mut awaited = Vec::new();
    let mut operand_uses: HashMap<&str, Uses> = HashMap::new();
    for (index, line) in lines.iter().enumerate() {
        let (_, operands) = line.split_once(' ').unwrap_or_default();
        let mut earlier = Vec::new();
        for (position, operand) in operands.split(", ").enumerate() {
            let uses = operand_uses.entry(operand).or_default();
            earlier.extend(uses.writer);
            if position == 0 {
                earlier.append(&mut uses.readers);
                uses.writer = Some(index);
            } else {
                uses.readers.push(index);
            }
        }
        earlier.retain(|&other| other != index);
        awaited.push(earlier);
    }
    awaited
}

#[test]
fn an_instruction_passes_only_those_that_share_no_written_operand() {
    let code = "mov a, [m]\nxor b, a\nmov a, c\nmov [m], d\nxor e, c\n";
    let with = |list: &str| reorder(&Order::parse(&format!("sequence: {list}"))?, "sequence", code);
    let reordered = with("4 0 3 1 2").unwrap();
    let expected = ["xor e, c", "mov a, [m]", "mov [m], d", "xor b, a", "mov a, c"];
    assert_eq!(rounds(&reordered)[0].lines, expected);
    for list in ["1 0 2 3 4", "0 2 1 3 4", "3 0 1 2 4"] {
        assert!(with(list).unwrap_err().to_string().contains("must follow"), "{list}");
    }
}
