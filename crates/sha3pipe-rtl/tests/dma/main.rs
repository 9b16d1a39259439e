//! `sha3pipe_dma` in lockstep with its model, against the `sha3` and `shake` crates.

mod control;
mod errors;
mod features;
#[path = "../shared/oracle.rs"]
mod oracle;
mod random;
mod traffic;
mod workload;

use sha3pipe::Algorithm;
use sha3pipe_model::Lockstep;
use sha3pipe_model::dma::host::Batch;
use sha3pipe_model::dma::{Config, Model};
use sha3pipe_rtl::Rtl;
use sha3pipe_rtl::internal::Builder;
use std::path::Path;
use std::{env, fs};

const RTL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/rtl");

const EVERY_FEATURE: &str = "1:ring:512:3:sha3-256:8+raw-states+hash-chains";

type Pair = Lockstep<Model, Rtl<Config>>;

/// `cargo xtask sim` shares this cache.
fn builder(list: impl AsRef<Path>) -> Builder {
    Builder::new(list.as_ref(), Path::new(env!("CARGO_TARGET_TMPDIR")).join("verilated"))
}

fn rtl(config: Config) -> Rtl<Config> {
    let rtl = builder(Path::new(RTL).join("sha3pipe_dma.f")).build(config);
    rtl.unwrap_or_else(|error| panic!("{error}"))
}

fn pair(config: Config) -> Pair {
    Lockstep::new(Model::new(config), rtl(config))
}

fn config(engine: &str, address_width: usize, descriptors: usize) -> Config {
    let config = Config::new(engine.parse().unwrap()).with_address_width(address_width);
    let config = config.unwrap().with_descriptors(descriptors).unwrap();
    // Only the default block has the default attributes.
    config.with_axi_cache(0b1111).unwrap().with_axi_prot(0b001).unwrap()
}

macro_rules! blocks {
    ($($name:ident = $config:expr $(, #[$ignore:meta])?;)*) => {$(
        mod $name {
            use super::*;
            blocks!(@each $config, [$(#[$ignore])?],
                traffic::random_rings_give_digests_and_touch_nothing_else
                traffic::every_alignment_of_source_and_destination_works
                traffic::a_slow_memory_fills_every_queue_and_loses_nothing
                traffic::a_stop_or_reset_at_a_random_time_leaves_a_working_block
                errors::an_unreadable_descriptor_fails_its_message_alone
                errors::the_highest_address_can_be_used_and_not_passed
                errors::a_descriptor_that_is_reused_too_early_mixes_up_no_messages
                errors::a_message_that_outgrows_the_ring_fails_and_does_not_hang
                errors::a_digest_may_replace_a_part_of_its_message
                control::any_accesses_to_the_registers_match_the_model
                control::a_stop_or_reset_leaves_no_trace_of_a_message
            );
        }
    )*};
    (@each $config:expr, $attributes:tt, $($module:ident::$test:ident)*) => {
        $(blocks!(@one $config, $attributes, $module, $test);)*
    };
    (@one $config:expr, [$($attribute:tt)*], $module:ident, $test:ident) => {
        #[test]
        $($attribute)*
        fn $test() {
            $module::$test($config);
        }
    };
}

blocks! {
    iterative = config("1:ring:64:1", 32, 8);
    bus_of_512_bits = config(EVERY_FEATURE, 64, 512);
    bus_of_64_bits = config("2:ring:64:2+raw-states+hash-chains", 32, 64), #[ignore = "`cargo xtask sim` runs it"];
    bus_of_128_bits = config("2", 40, 4), #[ignore = "`cargo xtask sim` runs it"];
    bus_of_256_bits = config("1:ring:256:32", 32, 16384), #[ignore = "`cargo xtask sim` runs it"];
    bus_of_1024_bits = config("1:chain:1024:2+raw-states+hash-chains", 33, 64), #[ignore = "`cargo xtask sim` runs it"];
    default = Config::default(), #[ignore = "`cargo xtask sim` runs it"];
}

#[test]
fn raw_states_hash_chains_and_repetitions_work_and_fail_alone() {
    features::each_gives_its_results_or_fails_alone(config(EVERY_FEATURE, 64, 512));
}

#[test]
fn a_repetition_past_the_highest_address_fails() {
    features::a_repetition_past_the_highest_address_fails(config(EVERY_FEATURE, 64, 512));
}

#[test]
fn the_count_of_descriptors_wraps() {
    let batch = Batch { descriptor_bytes: 1, ..Batch::new(200, 330) };
    let cycles = batch.run(pair(config(EVERY_FEATURE, 64, 512)), Algorithm::Sha3_256);
    assert!(cycles.unwrap() > 1 << 16);
}

#[test]
fn the_file_list_holds_the_engines() {
    let dma = include_str!("../../rtl/sha3pipe_dma.f");
    assert!(dma.starts_with(include_str!("../../rtl/sha3pipe.f")));
}

/// `cargo xtask sim --stages ...` names its engine here, and `cargo xtask synth` its netlist too.
#[test]
#[ignore = "needs SHA3PIPE_COSIM_TOP"]
fn chosen_top() {
    let config = Config::new(env::var("SHA3PIPE_COSIM_TOP").unwrap().parse().unwrap());
    let Some(list) = env::var_os("SHA3PIPE_COSIM_NETLIST") else {
        return traffic::random_rings_give_digests_and_touch_nothing_else(config);
    };
    // The netlist has the engine as a black box.
    let engine = include_str!("../../rtl/sha3pipe.f").lines().map(|name| format!("{RTL}/{name}\n"));
    fs::write(&list, engine.collect::<String>() + &fs::read_to_string(&list).unwrap()).unwrap();
    let netlist = builder(list).netlist().build(config).unwrap_or_else(|error| panic!("{error}"));
    traffic::check_briefly(&mut Lockstep::new(Model::new(config), netlist));
}
