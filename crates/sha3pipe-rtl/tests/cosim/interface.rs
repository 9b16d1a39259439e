//! What someone sees who instantiates the RTL or links it.

use crate::oracle;
use crate::{FILE_LIST, builder};
use sha3pipe::Algorithm::Sha3_256;
use sha3pipe_model::internal::Sealed;
use sha3pipe_model::{Config, Driver, Inputs, Lockstep, Model, Outputs, Pipeline, Top};
use sha3pipe_rtl::Rtl;

/// The engine with one parameter set, and the RTL's own defaults for the rest.
#[derive(Clone, Debug)]
struct With {
    parameter: &'static str,
    value: usize,
}

fn with(parameter: &'static str, value: usize) -> With {
    With { parameter, value }
}

impl Sealed for With {}

impl Top for With {
    type Inputs = Inputs;
    type Outputs = Outputs;

    fn module(&self) -> &'static str {
        "sha3pipe_engine"
    }

    fn parameters(&self) -> Vec<(&'static str, usize)> {
        vec![(self.parameter, self.value)]
    }

    fn erase_cycles(&self) -> usize {
        Config::new(self.value).map_or(0, |config| config.erase_cycles())
    }
}

#[test]
fn a_bad_parameter_stops_elaboration_with_a_message() {
    let stages = [with("STAGES", 0), with("STAGES", 5), with("TOPOLOGY", 2), with("DATA_W", 96)];
    let others = [with("CONTEXTS", 0), with("CONTEXTS", 33), with("DEFAULT_FUNCTION", 8)];
    let buffers = [1, 16, 100, 8192].map(|blocks| with("BUFFER_BLOCKS", blocks));
    for top in stages.into_iter().chain(others).chain(buffers) {
        let error = builder(FILE_LIST).build(top.clone()).unwrap_err().to_string();
        assert!(error.contains(&format!("sha3pipe_engine: {} must be", top.parameter)), "{error}");
    }
}

#[test]
fn the_rtl_and_the_model_have_the_same_defaults() {
    let mut rtl = builder(FILE_LIST).build(with("STAGES", 3)).unwrap();
    let mut model = Model::new(Config::new(3).unwrap());
    for cycle in 0..400 {
        let inputs = Inputs::beat(cycle as u8 % 32, 0, &[cycle as u8; 100], true);
        assert_eq!(rtl.tick(&inputs), model.tick(&inputs), "cycle {cycle}");
    }
}

#[test]
fn linked_engines_run_on_any_thread() {
    let config = Config::default();
    let pair = || Lockstep::new(Model::new(config), Rtl::new(config).unwrap());
    let pairs = [pair(), pair()];
    let threads = pairs.map(|pair| {
        std::thread::spawn(|| Driver::new(pair).hash_in_turn(Sha3_256, 32, &[[9; 5000]]))
    });
    for thread in threads {
        assert_eq!(
            thread.join().unwrap(),
            Ok(vec![oracle::digest(oracle::SHA3_256, 0, &[9; 5000])])
        );
    }
}

#[test]
fn an_engine_that_is_not_linked_says_how_to_link_it() {
    let error = Rtl::new("3:chain:64:7".parse().unwrap()).unwrap_err().to_string();
    assert!(error.contains("SHA3PIPE_RTL_ENGINES=3:chain:64:7"), "{error}");
}

#[test]
fn a_trace_is_written_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    let config = "1:ring:64:1".parse::<Config>().unwrap();
    let path = folder.path().join("abc.vcd");
    let rtl = builder(FILE_LIST).trace(&path).build(config).unwrap();
    Driver::new(rtl).hash_in_turn(Sha3_256, 32, &[b"abc"]).unwrap();
    let trace = std::fs::read_to_string(&path).unwrap();
    let abc = format!("{:b} ", u32::from_le_bytes(*b"abc\0"));
    assert!(trace.contains("s_axis_tdata") && trace.contains(&abc));
    assert!(builder(FILE_LIST).trace(path.join("below")).build(config).is_err());
    if cfg!(target_os = "linux") {
        let error = builder(FILE_LIST).trace("/dev/full").build(config).unwrap_err().to_string();
        assert!(error.contains("cannot write the trace: No space left"), "{error}");
    }
}
