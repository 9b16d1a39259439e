//! The table of kernels whose instructions are ordered by a search.

use crate::aarch64::{self, Instructions};
use crate::order::Order;
use crate::x86::avx512::{self, Vendor};
use crate::x86::{avx2_x4, avx2_x5, avx2_x16, bmi};
use anyhow::{Context, Result};
use std::path::PathBuf;

pub(crate) struct Kernel {
    /// Names its order and its generated file.
    pub(crate) name: &'static str,
    pub(crate) generate: fn(&mut Order) -> Result<String>,
    /// How many states it permutes at once.
    pub(crate) states: usize,
    /// How many rounds each state makes in one turn of the loop, on average.
    pub(crate) rounds_a_turn: usize,
    pub(crate) entry: Entry,
    /// The CPUs that choose it, as the simulator or `llvm-mca` names them.
    pub(crate) cpus: &'static [&'static str],
}

/// What a kernel expects in its registers. Its generator says more.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Entry {
    Bmi,
    Avx2,
    Avx2WithBmi,
    Avx512,
    Neon,
    NeonSha3,
}

const AVX2_CPUS: &[&str] = &["znver3", "znver1", "skylake"];
/// Includes CPUs with AVX-512, to show whether `bmi` or the vector round is faster for one message.
const BMI_CPUS: &[&str] =
    &["znver3", "znver1", "skylake", "zen4", "zen5", "sapphirerapids", "icelake-server"];
const AMD: &[&str] = &["zen4", "zen5"];
const INTEL: &[&str] = &["sapphirerapids", "icelake-server"];

pub(crate) const KERNELS: &[Kernel] = &[
    Kernel {
        name: "bmi",
        generate: bmi::generate,
        states: 1,
        rounds_a_turn: 2,
        entry: Entry::Bmi,
        cpus: BMI_CPUS,
    },
    Kernel {
        name: "avx2_x4",
        generate: avx2_x4::generate,
        states: 4,
        rounds_a_turn: 1,
        entry: Entry::Avx2,
        cpus: AVX2_CPUS,
    },
    Kernel {
        name: "avx2_x5",
        generate: avx2_x5::generate,
        states: 5,
        rounds_a_turn: 2,
        entry: Entry::Avx2WithBmi,
        cpus: AVX2_CPUS,
    },
    Kernel {
        name: "avx2_x16",
        generate: avx2_x16::generate,
        states: 16,
        rounds_a_turn: 1,
        entry: Entry::Avx2,
        cpus: AVX2_CPUS,
    },
    Kernel {
        name: "avx512_x1_amd",
        generate: |order| avx512::generate(1, Vendor::Amd, order),
        states: 1,
        rounds_a_turn: 2,
        entry: Entry::Avx512,
        cpus: AMD,
    },
    Kernel {
        name: "avx512_x4_amd",
        generate: |order| avx512::generate(4, Vendor::Amd, order),
        states: 4,
        rounds_a_turn: 2,
        entry: Entry::Avx512,
        cpus: AMD,
    },
    Kernel {
        name: "avx512_x8_zen4",
        generate: |order| avx512::generate(8, Vendor::Amd, order),
        states: 8,
        rounds_a_turn: 2,
        entry: Entry::Avx512,
        cpus: &["zen4"],
    },
    Kernel {
        name: "avx512_x8_zen5",
        generate: |order| avx512::generate(8, Vendor::Amd, order),
        states: 8,
        rounds_a_turn: 2,
        entry: Entry::Avx512,
        cpus: &["zen5"],
    },
    Kernel {
        name: "avx512_x1_intel",
        generate: |order| avx512::generate(1, Vendor::Intel, order),
        states: 1,
        rounds_a_turn: 2,
        entry: Entry::Avx512,
        cpus: INTEL,
    },
    Kernel {
        name: "avx512_x4_intel",
        generate: |order| avx512::generate(4, Vendor::Intel, order),
        states: 4,
        rounds_a_turn: 2,
        entry: Entry::Avx512,
        cpus: INTEL,
    },
    Kernel {
        name: "avx512_x8_intel",
        generate: |order| avx512::generate(8, Vendor::Intel, order),
        states: 8,
        rounds_a_turn: 2,
        entry: Entry::Avx512,
        cpus: INTEL,
    },
    Kernel {
        name: "scalar",
        generate: |order| aarch64::generate(None, 1, order),
        states: 1,
        rounds_a_turn: 1,
        entry: Entry::Neon,
        cpus: &["neoverse-n1", "neoverse-n2", "neoverse-v1", "neoverse-v2"],
    },
    Kernel {
        name: "neon_x2",
        generate: |order| aarch64::generate(Some(Instructions::Base), 0, order),
        states: 2,
        rounds_a_turn: 1,
        entry: Entry::Neon,
        cpus: &["cortex-a72"],
    },
    Kernel {
        name: "neon_x4",
        generate: |order| aarch64::generate(Some(Instructions::Base), 2, order),
        states: 4,
        rounds_a_turn: 1,
        entry: Entry::Neon,
        cpus: &["neoverse-n1"],
    },
    Kernel {
        name: "sha3_x2",
        generate: |order| aarch64::generate(Some(Instructions::ALL_SHA3), 0, order),
        states: 2,
        rounds_a_turn: 1,
        entry: Entry::NeonSha3,
        cpus: &["apple-m1"],
    },
    Kernel {
        name: "sha3_x4",
        generate: |order| {
            aarch64::generate(Some(Instructions::Sha3 { eor3: 5, bcax: 15 }), 2, order)
        },
        states: 4,
        rounds_a_turn: 1,
        entry: Entry::NeonSha3,
        cpus: &["neoverse-n2", "neoverse-v1", "neoverse-v2"],
    },
];

impl Kernel {
    pub(crate) fn named(name: &str) -> Result<&'static Self> {
        let names: Vec<_> = KERNELS.iter().map(|kernel| kernel.name).collect();
        let kernel = KERNELS.iter().find(|kernel| kernel.name == name);
        kernel.with_context(|| format!("no kernel is named {name}; there are: {}", names.join(" ")))
    }

    /// As Rust names it.
    pub(crate) fn architecture(&self) -> &'static str {
        if matches!(self.entry, Entry::Neon | Entry::NeonSha3) { "aarch64" } else { "x86_64" }
    }

    pub(crate) fn order_path(&self) -> PathBuf {
        format!("{}/orders/{}.txt", env!("CARGO_MANIFEST_DIR"), self.name).into()
    }

    /// An empty file stands for the generator's own order.
    pub(crate) fn stored_order(&self) -> Result<Order> {
        Order::parse(&xshell::Shell::new()?.read_file(self.order_path())?)
    }

    pub(crate) fn stored_code(&self) -> Result<String> {
        let code = self.stored_order().and_then(|mut order| (self.generate)(&mut order));
        code.with_context(|| format!("in {}", self.order_path().display()))
    }

    /// Turns a template for `asm!` into plain assembly. `{any}`, the register that the compiler
    /// would choose, becomes the only one that is left for it.
    pub(crate) fn for_assembler(&self, code: &str) -> String {
        let any = if self.architecture() == "aarch64" { "x19" } else { "rbx" };
        code.replace("{any}", any).replace("{{", "{").replace("}}", "}")
    }
}
