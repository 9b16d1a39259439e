//! The cores that can be simulated. Zen 4's widths and sizes are those that LLVM quotes from AMD's guide.

/// A set of a core's execution pipes, with one bit for each.
pub(super) type Pipes = u16;

pub(super) const VECTOR: Pipes = 0b1111;
/// The vector pipes that shift, rotate and shuffle.
pub(super) const VECTOR_SHIFTS: Pipes = 0b0110;
/// The two pipes for fused multiply-add. They read three operands, as ternary logic must.
const VECTOR_OF_THREE: Pipes = 0b0011;
pub(super) const VECTOR_STORES: Pipes = 1 << 4;
pub(super) const VECTOR_LOADS: Pipes = 0b011 << 5;
pub(super) const LOADS: Pipes = 0b111 << 5;
pub(super) const STORES: Pipes = 0b110 << 5;
const FIRST_ALU: usize = 8;

/// The pipes that each scheduler serves: two for vectors, and the integer ones taken as one.
pub(super) const SCHEDULERS: [Pipes; 3] = [0b00101, 0b11010, !0b11111];

#[derive(Clone, Copy)]
pub(crate) struct Core {
    /// Instructions a cycle.
    pub(super) dispatch_width: usize,
    /// Instructions between dispatch and retirement.
    pub(super) window: usize,
    /// Vector instructions that wait, in order, for room in a scheduler.
    pub(super) vector_backlog: usize,
    pub(super) scheduler_sizes: [usize; 3],
    pub(super) alus: Pipes,
    pub(super) shifters: Pipes,
    pub(super) vector_latency: u32,
    /// How long a 512-bit instruction keeps its pipe.
    pub(super) cycles_for_512_bits: u32,
    /// The pipes that run ternary logic. Fitted to the timings of Zen 4.
    pub(super) ternary_pipes: Pipes,
    /// How many cycles old the queue lengths are by which a pipe is chosen. Fitted to the timings of Zen 3.
    pub(super) lag: usize,
}

const ZEN_3: Core = Core {
    dispatch_width: 6,
    window: 256,
    vector_backlog: 64,
    scheduler_sizes: [32, 32, 96],
    alus: 0b1111 << FIRST_ALU,
    shifters: 0b0110 << FIRST_ALU,
    vector_latency: 1,
    cycles_for_512_bits: 2,
    ternary_pipes: VECTOR_OF_THREE,
    lag: 2,
};

const ZEN_4: Core = Core { window: 320, ..ZEN_3 };

/// Its three vector schedulers are taken as two.
const ZEN_5: Core = Core {
    dispatch_width: 8,
    window: 448,
    vector_backlog: 96,
    scheduler_sizes: [38, 38, 144],
    alus: 0b111111 << FIRST_ALU,
    shifters: 0b001110 << FIRST_ALU,
    vector_latency: 2,
    cycles_for_512_bits: 1,
    ternary_pipes: VECTOR,
    lag: 2,
};

impl Core {
    pub(crate) fn named(name: &str) -> Option<Self> {
        match name {
            "zen3" => Some(ZEN_3),
            "zen4" => Some(ZEN_4),
            "zen5" => Some(ZEN_5),
            _ => None,
        }
    }

    /// This core, and others like it whose fitted parameters differ. An order that is fast on all
    /// of them owes little to the fit.
    pub(crate) fn variants(self) -> [Self; 4] {
        [
            self,
            Self { lag: 1, ..self },
            Self { lag: 3, ..self },
            Self { ternary_pipes: VECTOR, ..self },
        ]
    }
}
