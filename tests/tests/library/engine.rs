//! The software back end of `Engine`.

use crate::oracle::Parameters;
use crate::pattern;
use sha3pipe::engine::{Context, Engine, EngineError, SoftwareEngine};
use sha3pipe::{Algorithm, Kernel};

#[test]
fn interleaved_messages_of_mixed_algorithms_match() {
    let unkeyed: Vec<_> =
        Algorithm::ALL.iter().copied().filter(|algorithm| !algorithm.needs_key()).collect();
    for kernel in Kernel::available() {
        for kinds in [2, unkeyed.len()] {
            let engine: &mut dyn Engine = &mut SoftwareEngine::new().with_kernel(kernel);
            let algorithms: Vec<_> =
                unkeyed[..kinds].iter().copied().cycle().take(engine.contexts()).collect();
            let messages: Vec<_> =
                (0..algorithms.len()).map(|seed| pattern(seed * 311, seed)).collect();
            let contexts: Vec<_> = algorithms
                .iter()
                .map(|&algorithm| engine.open(algorithm, algorithm.default_output_len()).unwrap())
                .collect();
            assert_eq!(engine.open(Algorithm::Sha3_256, 32), Err(EngineError::Full));

            let (heads, tails): (Vec<_>, Vec<_>) =
                messages.iter().map(|message| message.split_at(message.len() / 3)).unzip();
            for pieces in [heads, tails] {
                let inputs: Vec<_> = contexts.iter().copied().zip(pieces).rev().collect();
                engine.absorb(&inputs).unwrap();
            }
            let mut digests: Vec<_> = algorithms
                .iter()
                .map(|algorithm| vec![0; algorithm.default_output_len()])
                .collect();
            let buffers = digests.iter_mut().map(Vec::as_mut_slice);
            let mut outputs: Vec<_> = contexts.iter().copied().zip(buffers).collect();
            engine.finish(&mut outputs).unwrap();
            for ((algorithm, message), digest) in algorithms.into_iter().zip(messages).zip(digests)
            {
                assert_eq!(
                    digest,
                    Parameters::of(algorithm).expected(&message),
                    "{algorithm}, {kernel}"
                );
            }
        }
    }
}

#[test]
fn a_refused_call_changes_nothing() {
    use {Algorithm::*, EngineError::*};
    let mut engine = SoftwareEngine::new();
    assert_eq!(engine.open(Kmac128, 32), Err(Unsupported(Kmac128)));
    assert_eq!(engine.open(Sha3_256, 31), Err(OutputLen(Sha3_256, 31)));
    let kept = engine.open(Sha3_256, 32).unwrap();
    let aborted = engine.open(Sha3_256, 32).unwrap();
    engine.abort(aborted).unwrap();

    let beyond = Context::new(usize::MAX);
    assert_eq!(engine.abort(aborted), Err(NotOpen(aborted)));
    assert_eq!(engine.absorb(&[(kept, b"x"), (aborted, b"x")]), Err(NotOpen(aborted)));
    assert_eq!(engine.absorb(&[(kept, b"x"), (beyond, b"x")]), Err(NotOpen(beyond)));
    assert_eq!(engine.absorb(&[(kept, b"x"), (kept, b"x")]), Err(Repeated(kept)));
    assert_eq!(engine.finish(&mut [(kept, &mut [0; 33])]), Err(OutputLen(Sha3_256, 33)));

    let mut digest = [0; 32];
    engine.finish(&mut [(kept, &mut digest)]).unwrap();
    assert_eq!(digest.to_vec(), Parameters::of(Sha3_256).expected(b""));
    assert_eq!(engine.abort(kept), Err(NotOpen(kept)));
}
