//! The model behind `Engine`, against independent implementations.

use sha3::Digest;
use sha3pipe::Algorithm;
use sha3pipe::engine::{Context, Engine, EngineError};
use sha3pipe_model::{Config, Driver, Fault, Inputs, Lockstep, Model, Outputs, Pipeline, aesha3};
use shake::digest::ExtendableOutput;

fn driver(config: &str) -> Driver<Model> {
    Driver::new(Model::new(config.parse().unwrap()))
}

fn pattern(len: usize) -> Vec<u8> {
    (0..len).map(|at| (at * 7 + len) as u8).collect()
}

#[test]
fn every_length_gives_the_standard_digest() {
    let messages: Vec<_> = (0..300).map(pattern).collect();
    for config in ["1:ring:64:1", "2:chain", "3", "6", "24:chain"] {
        let digests = driver(config).hash_in_turn(Algorithm::Sha3_512, 64, &messages).unwrap();
        for (message, digest) in messages.iter().zip(digests) {
            assert_eq!(digest, sha3::Sha3_512::digest(message)[..], "{config} {}", message.len());
        }
    }
}

#[test]
fn interleaved_messages_of_different_functions_do_not_mix() {
    let mut engine = driver("6");
    let first = pattern(1000);
    let second = pattern(777);
    let a = engine.open(Algorithm::Keccak256, 32).unwrap();
    let dropped = engine.open(Algorithm::Sha3_224, 28).unwrap();
    let b = engine.open(Algorithm::Shake128, 65_535).unwrap();
    engine.absorb(&[(a, &first[..3]), (dropped, &first), (b, &second[..640])]).unwrap();
    engine.abort(dropped).unwrap();
    engine.absorb(&[(b, &second[640..]), (a, &first[3..])]).unwrap();
    let mut digest = [0; 32];
    let mut output = vec![0; 65_535];
    let mut expected = vec![0; 65_535];
    engine.finish(&mut [(b, &mut output), (a, &mut digest)]).unwrap();
    shake::Shake128::digest_xof(&second, &mut expected);
    assert_eq!(digest, sha3::Keccak256::digest(&first)[..]);
    assert_eq!(output, expected);
}

#[test]
fn more_messages_than_contexts_keep_their_order() {
    let messages: Vec<_> = (0..600).map(|number| pattern(number * 37 % 400)).collect();
    let mut driver = driver("6");
    let held = driver.open(Algorithm::Sha3_256, 32).unwrap();
    driver.absorb(&[(held, b"abc")]).unwrap();
    let digests = driver.hash_many(Algorithm::Sha3_256, 32, &messages).unwrap();
    assert!(messages.iter().map(|bytes| sha3::Sha3_256::digest(bytes).to_vec()).eq(digests));
    let blocks: usize = messages.iter().map(|bytes| bytes.len() / 136 + 1).sum();
    assert_eq!(driver.pipeline().statistics().blocks, blocks as u64);

    let mut digest = [0; 32];
    driver.finish(&mut [(held, &mut digest)]).unwrap();
    assert_eq!(digest, sha3::Sha3_256::digest(b"abc")[..]);
}

#[test]
fn debug_shows_no_key_and_no_state() {
    let mut driver = driver("1");
    driver.hash_many(Algorithm::Sha3_256, 32, &[b"abc"]).unwrap();
    let coprocessor = aesha3::Model::new(aesha3::Config::base());
    for text in [format!("{driver:?}"), format!("{coprocessor:?}")] {
        assert!(!text.contains('[') && text.ends_with(".. }"), "{text}");
    }
}

#[test]
fn a_refused_call_changes_nothing() {
    use Algorithm::{Kmac128, Sha3_256, Shake256};
    let mut engine = driver("2:ring:128:1");
    assert_eq!(engine.open(Kmac128, 32), Err(EngineError::Unsupported(Kmac128)));
    assert_eq!(engine.open(Sha3_256, 31), Err(EngineError::OutputLen(Sha3_256, 31)));
    assert_eq!(engine.open(Shake256, 65_536), Err(EngineError::OutputLen(Shake256, 65_536)));
    let open = engine.open(Sha3_256, 32).unwrap();
    let absent = Context::new(99);
    assert_eq!(engine.open(Sha3_256, 32), Err(EngineError::Full));
    assert_eq!(engine.hash_many(Sha3_256, 32, &[b"x"]), Err(EngineError::Full));
    assert_eq!(engine.absorb(&[(open, b"x"), (open, b"y")]), Err(EngineError::Repeated(open)));
    assert_eq!(engine.absorb(&[(open, b"x"), (absent, b"y")]), Err(EngineError::NotOpen(absent)));
    assert_eq!(engine.finish(&mut [(open, &mut [0; 3])]), Err(EngineError::OutputLen(Sha3_256, 3)));
    let mut digest = [0; 32];
    engine.finish(&mut [(open, &mut digest)]).unwrap();
    assert_eq!(digest, sha3::Sha3_256::digest(b"")[..]);
    assert_eq!(engine.abort(open), Err(EngineError::NotOpen(open)));
    assert_eq!(engine.hash_in_turn(Shake256, 0, &[b"abc"]), Ok(vec![vec![]]));
}

#[test]
fn a_pipeline_that_never_answers_is_a_fault() {
    struct Dead(Config);
    impl Pipeline for Dead {
        fn config(&self) -> &Config {
            &self.0
        }
        fn tick(&mut self, _: &Inputs) -> Result<Outputs, Fault> {
            Ok(Outputs::default())
        }
    }
    let config = Config::default();
    let mut alone = Driver::new(Dead(config));
    let outcome = alone.hash_in_turn(Algorithm::Sha3_256, 32, &[b"abc"]);
    assert!(matches!(outcome, Err(EngineError::Fault(_))));
    assert!(alone.fault().unwrap().to_string().contains("hangs"));

    let fault = Lockstep::new(Model::new(config), Dead(config)).tick(&Inputs::idle()).unwrap_err();
    assert_eq!(
        fault.to_string(),
        "cycle 0: s_axis_tready is 0x01 in the model and 0x00 in the RTL"
    );
}

#[test]
fn impossible_parameters_are_refused() {
    for text in ["", "0", "5", "6:star", "6:ring:96", "6:ring:64:33", "6:ring:64:1:kt128"] {
        assert!(text.parse::<Config>().is_err(), "{text}");
    }
    let widths = [1, 2, 3, 4, 6, 8, 12, 24].map(|n| Config::new(n).unwrap().data_width());
    assert_eq!(widths, [64, 128, 256, 256, 512, 512, 1024, 1024]);
    assert_eq!(Config::default().to_string().parse(), Config::new(6));
}
