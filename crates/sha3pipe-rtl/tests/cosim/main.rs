//! The RTL in lockstep with the model, against independent implementations.

mod erasure;
mod faults;
mod interface;
mod masked;
mod messages;
#[path = "../shared/oracle.rs"]
mod oracle;
mod timing;
mod traffic;
mod vectors;

use sha3pipe_model::{Config, Lockstep, Model};
use sha3pipe_rtl::Rtl;
use sha3pipe_rtl::internal::Builder;
use std::env;
use std::path::Path;

const FILE_LIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/rtl/sha3pipe.f");

const EVERY_FEATURE: &str = "6:ring+raw-states+hash-chains";
const SMALLEST_STORE: &str = "3:ring:256:2:sha3-256:4+raw-states+hash-chains";
const ONE_ROW: &str = "12:ring:128:4:sha3-256:8+raw-states+hash-chains";
const FIVE_CONTEXTS: &str = "2:ring:1024:5:shake256+raw-states+hash-chains";

type Pair = Lockstep<Model, Rtl>;

/// `cargo xtask sim` shares this cache.
fn builder(file_list: impl AsRef<Path>) -> Builder {
    Builder::new(file_list.as_ref(), Path::new(env!("CARGO_TARGET_TMPDIR")).join("verilated"))
}

fn pair(config: &str) -> Pair {
    let config: Config = config.parse().unwrap();
    let rtl = builder(FILE_LIST).build(config).unwrap_or_else(|error| panic!("{error}"));
    Lockstep::new(Model::new(config), rtl)
}

macro_rules! engines {
    ($($name:ident = $config:expr $(, $check:path)?;)*) => {$(
        #[test]
        fn $name() {
            traffic::check(pair($config)).unwrap_or_else(|failure| panic!("{failure}"));
            $($check($config);)?
        }
    )*};
}

engines! {
    ring_of_1 = "1:ring", timing::full_rate;
    ring_of_2 = "2:ring", timing::full_rate;
    ring_of_3 = "3:ring", timing::full_rate;
    ring_of_4 = "4:ring", timing::full_rate;
    ring_of_6 = "6:ring", timing::full_rate;
    ring_of_8 = "8:ring", timing::full_rate;
    ring_of_12 = "12:ring", timing::one_message;
    ring_of_24 = "24:ring", timing::one_message;
    chain_of_1 = "1:chain+raw-states+hash-chains", timing::full_rate;
    chain_of_2 = "2:chain+raw-states", timing::full_rate;
    chain_of_3 = "3:chain+hash-chains", timing::full_rate;
    chain_of_4 = "4:chain", timing::full_rate;
    chain_of_6 = "6:chain", timing::full_rate;
    chain_of_8 = "8:chain+raw-states+hash-chains", timing::full_rate;
    chain_of_12 = "12:chain", timing::one_message;
    chain_of_24 = "24:chain+raw-states+hash-chains", timing::one_message;
    every_feature = EVERY_FEATURE, timing::full_rate;
    iterative_core = "1:ring:64:1", timing::one_context;
    papers_port = "6:chain:64", timing::one_message;
    smallest_store = SMALLEST_STORE;
    small_store_with_one_row = ONE_ROW;
    five_contexts_and_another_default = FIVE_CONTEXTS, timing::one_message;
}

/// `cargo xtask sim --stages ...` names its engine here, and `cargo xtask synth` its netlist too.
#[test]
#[ignore = "needs SHA3PIPE_COSIM_TOP"]
fn chosen_top() {
    let config: Config = env::var("SHA3PIPE_COSIM_TOP").unwrap().parse().unwrap();
    let netlist = env::var_os("SHA3PIPE_COSIM_NETLIST").map(|list| builder(list).netlist());
    let check = if netlist.is_some() { traffic::check_briefly } else { traffic::check };
    let rtl = netlist.unwrap_or(builder(FILE_LIST)).build(config);
    let pair = Lockstep::new(Model::new(config), rtl.unwrap_or_else(|error| panic!("{error}")));
    check(pair).unwrap_or_else(|failure| panic!("{failure}"));
}
