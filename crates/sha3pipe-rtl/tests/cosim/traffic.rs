//! Random traffic: functions, lengths, interleavings, gaps, back-pressure, malformed messages,
//! aborts and resets. Some messages are longer than the store, and some ask for the longest output.

use crate::Pair;
use proptest::prelude::*;
use proptest::test_runner::{self, RngAlgorithm, TestRng, TestRunner};
use sha3::Digest;
use sha3pipe::Algorithm;
use sha3pipe_model::internal::power_up;
use sha3pipe_model::{Cause, Config, Inputs, Outputs, Pipeline, tuser};
use shake::digest::ExtendableOutput;
use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};

pub(crate) fn oracle(algorithm: Algorithm, message: &[u8], output_len: usize) -> Vec<u8> {
    let mut output = vec![0; output_len];
    match algorithm {
        Algorithm::Sha3_224 => output.copy_from_slice(&sha3::Sha3_224::digest(message)),
        Algorithm::Sha3_256 => output.copy_from_slice(&sha3::Sha3_256::digest(message)),
        Algorithm::Sha3_384 => output.copy_from_slice(&sha3::Sha3_384::digest(message)),
        Algorithm::Sha3_512 => output.copy_from_slice(&sha3::Sha3_512::digest(message)),
        Algorithm::Keccak256 => output.copy_from_slice(&sha3::Keccak256::digest(message)),
        Algorithm::Shake128 => shake::Shake128::digest_xof(message, &mut output),
        Algorithm::Shake256 => shake::Shake256::digest_xof(message, &mut output),
        _ => panic!("the engine does not have {algorithm}"),
    }
    output
}

#[derive(Clone, Debug)]
struct Message {
    tid: u8,
    code: usize,
    blocks: usize,
    /// Bytes more than whole blocks.
    extra: isize,
    output_len: u16,
    flaw: Option<Cause>,
}

#[derive(Clone, Debug)]
struct Scenario {
    messages: Vec<Message>,
    /// Chances in 100, for each cycle or beat.
    gap: u32,
    stall: u32,
    switch: u32,
    /// The receiver takes nothing before this cycle.
    blocked_until: u64,
    resets_at: Vec<u64>,
    seed: u64,
}

fn scenarios(config: &Config) -> impl Strategy<Value = Scenario> + use<> {
    let (store, contexts) = (config.buffer_blocks(), config.contexts() as u8);
    let flaws = vec![Cause::Abort, Cause::Abort, Cause::Function, Cause::Reserved, Cause::Keep];
    let message = (
        prop_oneof![2 => 0..contexts.min(2), 3 => 0..contexts, 1 => 0..32u8],
        0..8usize,
        prop_oneof![90 => 0..2usize, 90 => 0..6usize, 9 => 6..40usize, 1 => store..store + 40],
        prop_oneof![-2..2isize, (0..21isize).prop_map(|lanes| 8 * lanes), 0..168isize],
        prop_oneof![
            40 => prop_oneof![Just(0), 1..700u16, 135..138u16, 167..170u16, Just(272), Just(336)],
            4 => 700..6000u16,
            1 => Just(u16::MAX),
        ],
        prop::option::weighted(0.2, prop::sample::select(flaws)),
    );
    let message = message.prop_map(|(tid, code, blocks, extra, output_len, flaw)| Message {
        tid,
        code,
        blocks,
        extra,
        output_len,
        flaw,
    });
    let chance = || prop_oneof![Just(0), 0..50u32, 90..99u32];
    let blocked_until = prop_oneof![3 => Just(0), 1 => 0..3000u64];
    let resets = prop::collection::vec(prop_oneof![0..60u64, 0..600u64, 0..4000u64], 1..4);
    let resets_at = prop_oneof![7 => Just(Vec::new()), 3 => resets];
    let messages = prop::collection::vec(message, 1..64);
    (messages, chance(), chance(), 0..101u32, blocked_until, resets_at, any::<u64>()).prop_map(
        |(messages, gap, stall, switch, blocked_until, resets_at, seed)| Scenario {
            messages,
            gap,
            stall,
            switch,
            blocked_until,
            resets_at,
            seed,
        },
    )
}

/// A result: its `tid`, its `tuser` and its bytes.
type Packet = (u8, bool, Vec<u8>);

/// A beat, with its message's result if it is the last.
type Beat = (Inputs, Option<Packet>);

fn noise(rng: &mut TestRng) -> Inputs {
    let mut inputs = Inputs::idle();
    rng.fill_bytes(&mut inputs.s_axis_tdata);
    inputs.s_axis_tkeep = rng.random();
    inputs.s_axis_tlast = rng.random();
    inputs.s_axis_tid = rng.random();
    inputs.s_axis_tuser = rng.random();
    inputs
}

/// Whatever the engine is to ignore is filled with noise.
fn beats(message: &Message, config: &Config, rng: &mut TestRng) -> Vec<Beat> {
    let &Message { tid, code, blocks, extra, output_len, flaw } = message;
    let algorithm =
        code.checked_sub(1).map_or(config.default_function(), |at| tuser::FUNCTIONS[at]);
    let mut bytes = vec![0; (blocks * algorithm.rate()).saturating_add_signed(extra)];
    rng.fill_bytes(&mut bytes);
    let width = config.data_width() / 8;
    let mut chunks: Vec<&[u8]> = bytes.chunks(width).collect();
    if bytes.is_empty() || (bytes.len() % width == 0 && rng.random()) {
        chunks.push(&[]);
    }
    let mut beats = Vec::new();
    for (at, chunk) in chunks.iter().enumerate() {
        let (last, ignored) = (at + 1 == chunks.len(), noise(rng));
        let splits = !last && rng.random_ratio(1, 8);
        let header = code as u32 | tuser::output_len(output_len);
        let mut user = if at == 0 { header } else { ignored.s_axis_tuser & !0x30 };
        user |= if splits || (!last && rng.random()) { tuser::MORE } else { 0 };
        let mut beat = Inputs::beat(tid, user, chunk, last || splits);
        beat.s_axis_tdata[chunk.len()..].copy_from_slice(&ignored.s_axis_tdata[chunk.len()..]);
        beats.push(beat);
    }
    if let Some(cause) = flaw {
        spoil(&mut beats, cause, width, rng);
    }
    let chosen = algorithm.has_variable_output() && output_len > 0;
    let output_len = if chosen { output_len.into() } else { algorithm.default_output_len() };
    let result = match (usize::from(tid) >= config.contexts()).then_some(Cause::Id).or(flaw) {
        Some(cause) => (tid, true, vec![cause as u8]),
        None => (tid, false, oracle(algorithm, &bytes, output_len)),
    };
    let results = vec![None; beats.len() - 1].into_iter().chain([Some(result)]);
    beats.into_iter().zip(results).collect()
}

fn spoil(beats: &mut Vec<Inputs>, cause: Cause, width: usize, rng: &mut TestRng) {
    let (at, last) = (rng.random_range(0..beats.len()), beats.len() - 1);
    match cause {
        Cause::Function => beats[0].s_axis_tuser |= 8,
        Cause::Reserved => beats[0].s_axis_tuser |= 1 << rng.random_range(6..16),
        Cause::Keep if at < last && rng.random() => {
            beats[at].s_axis_tkeep >>= rng.random_range(1..width);
        }
        Cause::Keep => {
            let gap = rng.random_range(0..width - 1);
            beats[at].s_axis_tkeep = (beats[at].s_axis_tkeep | 2 << gap) & !(1 << gap);
        }
        _ => {
            beats.truncate(at + 1);
            let mut abort = noise(rng);
            (abort.s_axis_tvalid, abort.s_axis_tid) = (true, beats[at].s_axis_tid);
            abort.s_axis_tuser = beats[at].s_axis_tuser | tuser::ABORT;
            beats[at] = abort;
        }
    }
}

/// Checks the output port against AXI4-Stream and against the results that are due.
#[derive(Default)]
struct Monitor {
    due: VecDeque<Packet>,
    arriving: Vec<u8>,
    stalled: Option<Outputs>,
}

impl Monitor {
    fn watch(&mut self, outputs: &Outputs, ready: bool, width: usize) -> Result<(), TestCaseError> {
        let mut port = outputs.clone();
        port.s_axis_tready = false;
        if let Some(stalled) = self.stalled.take() {
            prop_assert_eq!(&port, &stalled, "a beat changed before it was taken");
        }
        let Some((tid, flagged, bytes)) = self.due.front() else {
            prop_assert_eq!(port, Outputs::default(), "the port shows something after the end");
            return Ok(());
        };
        if port.m_axis_tvalid && !ready {
            self.stalled = Some(port);
        } else if port.m_axis_tvalid {
            let kept = port.bytes();
            prop_assert_eq!((port.m_axis_tid, port.m_axis_tuser), (*tid, *flagged));
            prop_assert!(kept.len() == width || (port.m_axis_tlast && !kept.is_empty()));
            prop_assert_eq!(port.m_axis_tkeep.count_ones() as usize, kept.len());
            prop_assert!(port.m_axis_tdata[kept.len()..].iter().all(|&byte| byte == 0));
            self.arriving.extend(kept);
            if port.m_axis_tlast {
                prop_assert_eq!(&std::mem::take(&mut self.arriving), bytes);
                self.due.pop_front();
            }
        }
        Ok(())
    }
}

/// What the scenarios have reached, as far as the ports show it.
#[derive(Debug, Default)]
struct Reached {
    full_store: bool,
    longer_than_store: bool,
    longest_output: bool,
    reset_at_work: bool,
}

fn run(pair: &mut Pair, scenario: &Scenario, reached: &mut Reached) -> Result<(), TestCaseError> {
    let config = *pair.config();
    let seed = [scenario.seed.to_le_bytes(); 4].concat();
    let rng = &mut TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
    let mut queues = BTreeMap::<u8, VecDeque<Beat>>::new();
    for message in &scenario.messages {
        queues.entry(message.tid).or_default().extend(beats(message, &config, rng));
    }
    // The case before may have failed with the two apart, so these outputs are not compared.
    _ = pair.tick(&Inputs::default());
    power_up(pair).map_err(|fault| TestCaseError::fail(fault.to_string()))?;

    let (mut monitor, mut offered) = (Monitor::default(), None::<Beat>);
    let (mut tid, mut open, mut quiet) = (0, [false; 32], 0);
    let (mut refused, mut was_reset) = (0, false);
    for cycle in 0.. {
        if offered.is_none() && !queues.is_empty() && !rng.random_ratio(scenario.gap, 100) {
            if !queues.contains_key(&tid) || rng.random_ratio(scenario.switch, 100) {
                tid = *queues.keys().nth(rng.random_range(0..queues.len())).unwrap();
            }
            offered = queues.get_mut(&tid).unwrap().pop_front();
            open[usize::from(tid)] = matches!(offered, Some((_, None)));
            queues.retain(|_, queue| !queue.is_empty());
        }
        let mut inputs = offered.as_ref().map_or_else(|| noise(rng), |(beat, _)| beat.clone());
        inputs.m_axis_tready =
            cycle >= scenario.blocked_until && !rng.random_ratio(scenario.stall, 100);
        inputs.rst_ni = !scenario.resets_at.contains(&cycle);
        let outputs = pair.tick(&inputs).map_err(|fault| TestCaseError::fail(fault.to_string()))?;
        monitor.watch(&outputs, inputs.m_axis_tready, config.data_width() / 8)?;
        // Beats and block edges hold the input up for a few cycles only.
        refused = if outputs.s_axis_tready || was_reset { 0 } else { refused + 1 };
        reached.full_store |= refused > 100;
        quiet = if outputs.m_axis_tvalid { 0 } else { quiet + 1 };
        if outputs.s_axis_tready
            && let Some((_, result)) = offered.take()
        {
            monitor.due.extend(result);
            quiet = 0;
        }
        if !inputs.rst_ni {
            was_reset = true;
            reached.reset_at_work |= !monitor.due.is_empty();
            // The messages that had begun are lost; the others go on.
            (monitor, offered) = (Monitor::default(), None);
            for (tid, queue) in &mut queues {
                while std::mem::take(&mut open[usize::from(*tid)]) {
                    open[usize::from(*tid)] = matches!(queue.pop_front(), Some((_, None)));
                }
            }
            queues.retain(|_, queue| !queue.is_empty());
        }
        if queues.is_empty() && offered.is_none() && monitor.due.is_empty() && quiet > 40 {
            break;
        }
        prop_assert!(
            quiet < 5000 + 24 * config.buffer_blocks(),
            "cycle {}: the engine hangs",
            cycle
        );
    }
    let known = |message: &&Message| usize::from(message.tid) < config.contexts();
    for message in scenario.messages.iter().filter(known) {
        let whole = !was_reset && message.flaw.is_none();
        reached.longer_than_store |= whole && message.blocks > config.buffer_blocks();
        let is_shake = matches!(message.code, 5 | 6);
        reached.longest_output |= whole && is_shake && message.output_len == u16::MAX;
    }
    Ok(())
}

/// Runs seeded scenarios. The error has the smallest that fails, and why.
fn run_cases(
    pair: Pair,
    scenarios: impl Strategy<Value = Scenario>,
    cases: u32,
) -> Result<Reached, String> {
    let config = test_runner::Config {
        cases,
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Default::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let shared = RefCell::new((pair, Reached::default()));
    let outcome = runner.run(&scenarios, |scenario| {
        let (pair, reached) = &mut *shared.borrow_mut();
        run(pair, &scenario, reached)
    });
    outcome.map_err(|failure| failure.to_string())?;
    Ok(shared.into_inner().1)
}

/// Fewer and shorter scenarios, for a netlist, which runs far slower.
pub(crate) fn check_briefly(pair: Pair) -> Result<(), String> {
    let scenarios = scenarios(pair.config()).prop_map(|mut scenario| {
        scenario.messages.truncate(24);
        for message in &mut scenario.messages {
            (message.blocks, message.output_len) = (message.blocks % 8, message.output_len % 700);
        }
        (scenario.gap, scenario.stall) = (scenario.gap % 50, scenario.stall % 50);
        scenario.blocked_until %= 500;
        scenario.resets_at = if scenario.seed % 2 == 0 { vec![100] } else { Vec::new() };
        scenario
    });
    match run_cases(pair, scenarios, 24)? {
        Reached { reset_at_work: true, .. } => Ok(()),
        reached => Err(format!("the cases are too few: {reached:?}")),
    }
}

pub(crate) fn check(pair: Pair) -> Result<(), String> {
    let cases = std::env::var("PROPTEST_CASES").map_or(48, |text| text.parse().unwrap());
    let scenarios = scenarios(pair.config());
    match run_cases(pair, scenarios, cases)? {
        Reached {
            full_store: true,
            longer_than_store: true,
            longest_output: true,
            reset_at_work: true,
        } => Ok(()),
        reached => Err(format!("{cases} cases are too few: {reached:?}")),
    }
}
