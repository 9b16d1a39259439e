//! What depends on the number of states: the registers, and how words get in and out of them.

use crate::graph::{RegisterFile, SpillSlot};
use crate::text::emit;

const RATE: &str = "qword ptr [rsi + 8]";

/// The rates of FIPS 202, in words.
const RATES: [usize; 5] = [9, 13, 17, 18, 21];

/// One of two words that are read from the input together.
#[derive(Clone, Copy)]
enum Half {
    Low,
    High,
}

#[derive(Clone, Copy)]
pub(super) struct Width {
    pub(super) states: usize,
}

impl Width {
    fn prefix(self) -> &'static str {
        match self.states {
            1 => "xmm",
            4 => "ymm",
            _ => "zmm",
        }
    }

    fn register(self, index: usize) -> String {
        format!("{}{index}", self.prefix())
    }

    /// While the states are in registers, their memory is free for spills.
    pub(super) fn registers(self) -> RegisterFile {
        let slot = |word| SpillSlot { store: self.store("$0", word), load: self.load("$d", word) };
        RegisterFile {
            names: (0..32).map(|index| self.register(index)).collect(),
            copy: "vmovdqa64 $d, $0".into(),
            spills: (0..25).map(slot).collect(),
        }
    }

    /// The instruction that moves one word of every state.
    fn move_mnemonic(self) -> &'static str {
        if self.states == 1 { "vmovq" } else { "vmovdqa64" }
    }

    fn address(self, word: usize) -> String {
        let size = if self.states == 1 { "q" } else { self.prefix() };
        format!("{size}word ptr [rdi + {}]", 8 * self.states * word)
    }

    fn load(self, register: &str, word: usize) -> String {
        format!("{} {register}, {}", self.move_mnemonic(), self.address(word))
    }

    fn store(self, register: &str, word: usize) -> String {
        format!("{} {}, {register}", self.move_mnemonic(), self.address(word))
    }

    /// Word n goes to register n.
    pub(super) fn load_words(self, text: &mut String, words: impl Iterator<Item = usize>) {
        for word in words {
            emit!(text, "{}", self.load(&self.register(word), word));
        }
    }

    pub(super) fn store_words(self, text: &mut String, words: impl Iterator<Item = usize>) {
        for word in words {
            emit!(text, "{}", self.store(&self.register(word), word));
        }
    }

    pub(super) fn broadcast(self, address: &str) -> String {
        format!("qword ptr [{address}]{{{{1to{}}}}}", self.states.max(2))
    }

    /// XORs a block into the states, two words at a time, and stops at the rate. Where only one word
    /// is wanted, it is read together with a neighbour inside the block, so no read passes the end.
    pub(super) fn absorb(self, text: &mut String) {
        self.absorb_pair(text, 0, &[Half::Low]);
        for word in (1..21).step_by(2) {
            if RATES.contains(&word) {
                emit!(text, "cmp {RATE}, {}\nje 5f", 8 * word);
            }
            if RATES.contains(&(word + 1)) {
                emit!(text, "cmp {RATE}, {}\njne 8f", 8 * word + 8);
                self.absorb_pair(text, word - 1, &[Half::High]);
                emit!(text, "jmp 5f\n8:");
            }
            self.absorb_pair(text, word, &[Half::Low, Half::High]);
        }
        emit!(text, "5:\nadd rax, {RATE}");
    }

    /// Reads two words of each input from `first` on, and XORs the chosen ones into the states.
    fn absorb_pair(self, text: &mut String, first: usize, chosen: &[Half]) {
        let r = self.prefix();
        let input = |lane: usize, word: usize| format!("r{} + rax + {}", 8 + lane, 8 * word);
        if self.states == 1 {
            for &half in chosen {
                let word = first + half as usize;
                emit!(text, "vpxorq {r}{word}, {r}{word}, {}", self.broadcast(&input(0, word)));
            }
            return;
        }
        // Register 25 gathers the pairs of the even lanes, and 26 those of the odd lanes.
        for lane in 0..self.states {
            let to = 25 + lane % 2;
            let pair = format!("xmmword ptr [{}]", input(lane, first));
            match lane / 2 {
                0 => emit!(text, "vmovdqu64 xmm{to}, {pair}"),
                quarter => emit!(text, "vinserti32x4 {r}{to}, {r}{to}, {pair}, {quarter}"),
            }
        }
        for &half in chosen {
            let word = first + half as usize;
            let unpack = match half {
                Half::Low => "vpunpcklqdq",
                Half::High => "vpunpckhqdq",
            };
            emit!(text, "{unpack} {r}27, {r}25, {r}26");
            emit!(text, "vpxorq {r}{word}, {r}{word}, {r}27");
        }
    }
}
