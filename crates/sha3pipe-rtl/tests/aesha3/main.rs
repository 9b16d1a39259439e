//! The AE$HA-3 coprocessors in lockstep with their model, against independent implementations.

mod erasure;
mod faults;
mod oracle;
mod timing;
mod traffic;
mod vectors;

use sha3pipe_model::Lockstep;
use sha3pipe_model::aesha3::{Config, Model};
use sha3pipe_model::internal::{Packet, Reply, exchange};
use sha3pipe_rtl::Rtl;
use sha3pipe_rtl::internal::Builder;
use std::env;
use std::path::Path;

const HARDWARE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../hw");

type Pair = Lockstep<Model, Rtl<Config>>;

/// `cargo xtask sim` shares this cache.
fn builder(file_list: impl AsRef<Path>) -> Builder {
    Builder::new(file_list.as_ref(), Path::new(env!("CARGO_TARGET_TMPDIR")).join("verilated"))
}

fn rtl_from(hardware: impl AsRef<Path>, config: Config) -> Rtl<Config> {
    let rtl = builder(hardware.as_ref().join("aesha3/aesha3.f")).build(config);
    rtl.unwrap_or_else(|error| panic!("{error}"))
}

fn pair_from(hardware: impl AsRef<Path>, config: Config) -> Pair {
    Lockstep::new(Model::new(config), rtl_from(hardware, config))
}

fn pair(config: Config) -> Pair {
    pair_from(HARDWARE, config)
}

fn without_stalls(pair: &mut Pair, packets: &[Packet]) -> Vec<Reply> {
    exchange(pair, packets, || (true, true)).unwrap_or_else(|fault| panic!("{fault}"))
}

/// `cargo xtask sim --top` picks its tests by the start of these names.
macro_rules! coprocessors {
    ($($name:ident = $config:expr;)*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn random_traffic_gets_the_right_replies() {
                traffic::check(pair($config)).unwrap_or_else(|failure| panic!("{failure}"));
            }

            #[test]
            fn every_command_is_served_or_flagged() {
                traffic::every_command(pair($config));
            }

            #[test]
            fn blocks_follow_at_the_papers_intervals() {
                timing::check(pair($config));
            }

            #[test]
            fn every_short_length_is_served_or_flagged() {
                traffic::every_length(pair($config));
            }

            #[test]
            fn a_reset_leaves_no_trace_of_a_key() {
                erasure::check_reset(&mut rtl_from(HARDWARE, $config));
            }

            #[test]
            fn a_wipe_leaves_no_trace_of_a_key() {
                erasure::check_wipe(&mut rtl_from(HARDWARE, $config));
            }

            #[test]
            fn nist_vectors_pass() {
                vectors::check(pair($config));
            }
        }
    )*};
}

coprocessors! {
    aesha3_base = Config::base();
    aesha3_core = Config::core(true);
    aesha3_core_without_extras = Config::core(false);
}

/// The cores that `cargo xtask synth` sets the shared one against.
#[test]
fn aesha3_base_in_separate_cores_works_too() {
    for config in Config::base().separate() {
        traffic::check(pair(config)).unwrap_or_else(|failure| panic!("{failure}"));
    }
}

/// `cargo xtask synth --top ...` names a netlist here, and its core as `Debug` prints it.
#[test]
#[ignore = "needs SHA3PIPE_COSIM_TOP and SHA3PIPE_COSIM_NETLIST"]
fn chosen_top() {
    let name = env::var("SHA3PIPE_COSIM_TOP").unwrap();
    let list = env::var("SHA3PIPE_COSIM_NETLIST").unwrap();
    let shared = [Config::base(), Config::core(true), Config::core(false)];
    let mut all = shared.into_iter().chain(shared.into_iter().flat_map(Config::separate));
    let config = all.find(|config| name == format!("{config:?}")).unwrap();
    let builder = builder(list).netlist();
    let netlist = || builder.build(config).unwrap_or_else(|error| panic!("{error}"));
    let pair = || Lockstep::new(Model::new(config), netlist());
    if shared.contains(&config) {
        traffic::every_command(pair());
    }
    traffic::check_cases(pair(), 16).unwrap_or_else(|failure| panic!("{failure}"));
    erasure::check_wipe(&mut netlist());
}
