//! Random traffic: functions, lengths, interleavings, gaps, back-pressure, malformed messages,
//! aborts and resets. Some messages are longer than the store, and some ask for the longest output.

use crate::messages::{Beat, Kind, Message, Packet, messages, noise};
use proptest::prelude::*;
use proptest::test_runner::{self, RngAlgorithm, TestRng, TestRunner};
use sha3pipe_model::internal::power_up;
use sha3pipe_model::{Config, Inputs, Outputs, Pipeline};
use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};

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
    let chance = || prop_oneof![Just(0), 0..50u32, 90..99u32];
    let blocked_until = prop_oneof![3 => Just(0), 1 => 0..3000u64];
    let resets = prop::collection::vec(prop_oneof![0..60u64, 0..600u64, 0..4000u64], 1..4);
    let resets_at = prop_oneof![7 => Just(Vec::new()), 3 => resets];
    let messages = prop::collection::vec(messages(config), 1..64);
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
        let Some(Packet { tid, flagged, bytes }) = self.due.front() else {
            prop_assert_eq!(port, Outputs::default(), "the port shows something after the end");
            return Ok(());
        };
        if port.m_axis_tvalid && !ready {
            self.stalled = Some(port);
        } else if port.m_axis_tvalid {
            let kept = port.bytes();
            prop_assert_eq!(port.m_axis_tid, *tid);
            prop_assert_eq!(port.m_axis_tuser, *flagged);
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

fn drop_rest_of_message(queue: &mut VecDeque<Beat>) {
    while let Some(beat) = queue.pop_front() {
        if beat.result.is_some() {
            break;
        }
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

fn run(
    pair: &mut impl Pipeline,
    scenario: &Scenario,
    reached: &mut Reached,
) -> Result<(), TestCaseError> {
    let config = *pair.config();
    let seed = [scenario.seed.to_le_bytes(); 4].concat();
    let rng = &mut TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
    let mut queues = BTreeMap::<u8, VecDeque<Beat>>::new();
    for message in &scenario.messages {
        queues.entry(message.tid).or_default().extend(message.beats(&config, rng));
    }
    // After a case that failed, the model and the RTL still differ in the cycle of this reset.
    _ = pair.tick(&Inputs::default());
    power_up(pair).map_err(|fault| TestCaseError::fail(fault.to_string()))?;

    let mut monitor = Monitor::default();
    let mut offered = None::<Beat>;
    let mut tid = 0;
    let mut open = [false; 32];
    let mut quiet = 0;
    let mut refused = 0;
    let mut was_reset = false;
    let steps = |message: &Message| match message.kind {
        Kind::HashChain { steps, .. } => usize::from(steps),
        _ => 0,
    };
    let hash_chain_cycles = 24 * scenario.messages.iter().map(steps).sum::<usize>();
    for cycle in 0.. {
        if offered.is_none() && !queues.is_empty() && !rng.random_ratio(scenario.gap, 100) {
            if !queues.contains_key(&tid) || rng.random_ratio(scenario.switch, 100) {
                tid = *queues.keys().nth(rng.random_range(0..queues.len())).unwrap();
            }
            offered = queues.get_mut(&tid).unwrap().pop_front();
            open[usize::from(tid)] = offered.as_ref().is_some_and(|beat| beat.result.is_none());
            queues.retain(|_, queue| !queue.is_empty());
        }
        let mut inputs = match &offered {
            Some(beat) => beat.inputs.clone(),
            None => noise(rng),
        };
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
            && let Some(beat) = offered.take()
        {
            monitor.due.extend(beat.result);
            quiet = 0;
        }
        if !inputs.rst_ni {
            was_reset = true;
            reached.reset_at_work |= !monitor.due.is_empty();
            // The messages that had begun are lost; the others go on.
            monitor = Monitor::default();
            offered = None;
            for (tid, queue) in &mut queues {
                if std::mem::take(&mut open[usize::from(*tid)]) {
                    drop_rest_of_message(queue);
                }
            }
            queues.retain(|_, queue| !queue.is_empty());
        }
        if queues.is_empty() && offered.is_none() && monitor.due.is_empty() && quiet > 40 {
            break;
        }
        prop_assert!(
            quiet < 5000 + 24 * config.buffer_blocks() + hash_chain_cycles,
            "cycle {}: the engine hangs",
            cycle
        );
    }
    let known = |message: &&Message| usize::from(message.tid) < config.contexts();
    for message in scenario.messages.iter().filter(known) {
        let whole = !was_reset && message.flaw.is_none() && message.kind == Kind::Plain;
        reached.longer_than_store |= whole && message.blocks > config.buffer_blocks();
        let is_shake = crate::oracle::has_variable_output(message.code);
        reached.longest_output |= whole && is_shake && message.output_len == u16::MAX;
    }
    Ok(())
}

/// Runs seeded scenarios. The error has the smallest that fails, and why.
fn run_cases(
    pair: impl Pipeline,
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
    let pair = RefCell::new(pair);
    let reached = RefCell::new(Reached::default());
    let outcome = runner.run(&scenarios, |scenario| {
        let pair = &mut *pair.borrow_mut();
        run(pair, &scenario, &mut reached.borrow_mut())
    });
    outcome.map_err(|failure| failure.to_string())?;
    Ok(reached.into_inner())
}

/// Fewer and shorter scenarios, for a netlist, which runs far slower.
pub(crate) fn check_briefly(pair: impl Pipeline) -> Result<(), String> {
    let scenarios = scenarios(pair.config()).prop_map(|mut scenario| {
        scenario.messages.truncate(24);
        for message in &mut scenario.messages {
            message.blocks %= 8;
            message.output_len %= 700;
        }
        scenario.gap %= 50;
        scenario.stall %= 50;
        scenario.blocked_until %= 500;
        scenario.resets_at = if scenario.seed % 2 == 0 { vec![100] } else { Vec::new() };
        scenario
    });
    match run_cases(pair, scenarios, 24)? {
        Reached { reset_at_work: true, .. } => Ok(()),
        reached => Err(format!("the cases are too few: {reached:?}")),
    }
}

pub(crate) fn check(pair: impl Pipeline) -> Result<(), String> {
    let cases = std::env::var("PROPTEST_CASES").map_or(48, |text| text.parse().unwrap());
    let store = pair.config().buffer_blocks();
    // Chance too seldom gives a sound message with both a long input and the longest output.
    let scenarios = scenarios(pair.config()).prop_map(move |mut scenario| {
        if scenario.seed % 12 == 0 {
            scenario.messages[0] = Message::longest(store + 1);
            scenario.resets_at.clear();
        }
        scenario
    });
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
