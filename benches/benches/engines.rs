//! The back ends of `Engine` under Criterion. For the model and the RTL this
//! is the speed of the simulation, not of hardware.
#![allow(missing_docs, reason = "Criterion's macros make public functions")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use sha3pipe::Algorithm;
use sha3pipe::engine::{Engine, EngineError, SoftwareEngine};
use sha3pipe_model::{Config, Driver, Model};

const MESSAGES: usize = 16;
const LEN: usize = 4096;

fn hash(engine: &mut dyn Engine) -> Result<[[u8; 32]; MESSAGES], EngineError> {
    let mut inputs = Vec::new();
    for message in sha3pipe_benches::data().chunks(LEN).take(MESSAGES) {
        inputs.push((engine.open(Algorithm::Sha3_256, 32)?, message));
    }
    engine.absorb(&inputs)?;
    let mut digests = [[0; 32]; MESSAGES];
    let mut outputs = Vec::new();
    for (&(handle, _), digest) in inputs.iter().zip(&mut digests) {
        outputs.push((handle, &mut digest[..]));
    }
    engine.finish(&mut outputs)?;
    Ok(digests)
}

fn engines(criterion: &mut Criterion) {
    let engines: Vec<(&str, Box<dyn Engine>)> = vec![
        ("software", Box::new(SoftwareEngine::new())),
        ("model", Box::new(Driver::new(Model::new(Config::default())))),
        #[cfg(feature = "rtl")]
        ("rtl", Box::new(Driver::new(sha3pipe_rtl::Rtl::new(Config::default()).unwrap()))),
    ];
    let expected = hash(&mut SoftwareEngine::new()).unwrap();
    let mut group = criterion.benchmark_group("Engine, 16 × 4 KiB");
    group.throughput(Throughput::Bytes((MESSAGES * LEN) as u64));
    for (name, mut engine) in engines {
        assert_eq!(hash(&mut *engine), Ok(expected), "{name}");
        group.bench_function(name, |bencher| bencher.iter(|| hash(&mut *engine)));
    }
}

criterion_group!(benches, engines);
criterion_main!(benches);
