//! The registers, and what a stop leaves behind.

use crate::oracle::SHAKE256;
use crate::random::Random;
use crate::workload::{Workload, part};
use crate::{features, pair, rtl};
use sha3pipe_model::Top;
use sha3pipe_model::dma::host::{Memory, System, map};
use sha3pipe_model::dma::{Config, Inputs};
use sha3pipe_rtl::Rtl;

/// The memory has no bytes, so every descriptor is unreadable and every status is lost.
pub(crate) fn any_accesses_to_the_registers_match_the_model(config: Config) {
    let mut system = System::new(pair(config), Memory::new(0, 0, 5));
    let random = &mut Random::new(0);
    let mut statuses = 0;
    let mut interrupts = 0;
    let mut inputs = Inputs::idle();
    for cycle in 0..30_000 {
        inputs.s_axil_awvalid = random.below(4) == 0;
        inputs.s_axil_wvalid = random.below(4) == 0;
        inputs.s_axil_arvalid = random.below(4) == 0;
        inputs.s_axil_bready = random.below(2) == 0;
        inputs.s_axil_rready = random.below(2) == 0;
        let any = random.below(64) as u8;
        inputs.s_axil_awaddr = random.pick(&[any, any, map::CONTROL, map::TAIL]);
        inputs.s_axil_araddr = random.pick(&[any, map::STATUS]);
        let values = [0, 1, 1, random.below(64) as u32 & !map::STOP, 1 << random.below(32)];
        inputs.s_axil_wdata = random.pick(&values);
        inputs.s_axil_wstrb = random.pick(&[0xf, 0xf, 0xf, 0xf, any & 0xf]);
        let outputs = system.tick(inputs.clone()).unwrap_or_else(|fault| panic!("{fault}"));
        if outputs.s_axil_rdata < 64 {
            statuses |= outputs.s_axil_rdata;
        }
        interrupts += u32::from(outputs.irq_o);
        if cycle % 10_000 == 9_999 {
            system.tick(Inputs::default()).unwrap();
        }
    }
    assert!(statuses == 0x3f && interrupts > 0, "the traffic missed a state");
}

fn four_descriptors(config: Config, random: &mut Random) -> Workload {
    let mut workload = Workload::new(config, 2, &mut Random::new(0));
    if config.engine().raw_states() && config.engine().hash_chains() {
        features::add_state_and_hash_chains(&mut workload, random);
        workload.add(SHAKE256, &[part(3, 300 * config.word_bytes())], part(5, 200), random);
        return workload;
    }
    for len in [100, 300 * config.word_bytes(), 7, 5000] {
        workload.add(SHAKE256, &[part(3, len)], part(5, 200), random);
    }
    workload
}

fn idle(system: &mut System<Rtl<Config>>, cycles: usize) {
    for _ in 0..cycles {
        system.tick(Inputs::idle()).unwrap();
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Interruption {
    Stop,
    Reset,
}

/// How the RTL's variables differ from a new block's, on each side of an interruption.
struct Changes {
    before: Vec<u8>,
    after: Vec<u8>,
}

/// The seed chooses the bytes of the messages, and nothing else.
fn interrupt(config: Config, seed: u64, cycles: usize, interruption: Interruption) -> Changes {
    let mut workload = four_descriptors(config, &mut Random::new(seed));
    let mut system = System::new(rtl(config), std::mem::take(&mut workload.memory));
    system.memory.pauses[1] = 70;
    // The variables include pointers, which differ between two simulations but never change.
    let fresh = system.dma.variables();
    let changes =
        |now: Vec<u8>| -> Vec<u8> { now.iter().zip(&fresh).map(|(new, old)| new ^ old).collect() };

    let tail = workload.write_ring(&mut system.memory);
    system.start(workload.ring, workload.order).unwrap();
    system.write(map::TAIL, tail).unwrap();
    idle(&mut system, cycles);
    let before = changes(system.dma.variables());

    if interruption == Interruption::Reset {
        system.tick(Inputs::default()).unwrap();
    }
    system.write(map::CONTROL, map::STOP).unwrap();
    system.wait_for(map::STOPPED, 2000).unwrap();
    idle(&mut system, config.erase_cycles());
    Changes { before, after: changes(system.dma.variables()) }
}

pub(crate) fn a_stop_or_reset_leaves_no_trace_of_a_message(config: Config) {
    let check = |cycles, interruption| {
        let one = interrupt(config, 1, cycles, interruption);
        let other = interrupt(config, 2, cycles, interruption);
        assert!(one.before != other.before || cycles < 300);
        let place = one.after.iter().zip(&other.after).position(|(one, other)| one != other);
        assert_eq!(place, None, "a message shows after a {interruption:?} in cycle {cycles}");
    };
    for cycles in [300, 1500] {
        check(cycles, Interruption::Stop);
        check(cycles, Interruption::Reset);
    }
    // In these cycles, the words of messages come between those of descriptors.
    for cycles in 30..50 {
        check(cycles, Interruption::Reset);
    }
}
