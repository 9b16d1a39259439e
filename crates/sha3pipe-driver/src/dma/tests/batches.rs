//! Batches of whole messages, and how they fail.

extern crate std;

use super::super::{Cause, Coherent, Descriptor, Dma, Error, Function};
use super::board::{Buffers, board};
use core::ops::ControlFlow;
use sha3::digest::{ExtendableOutput, Update};
use sha3::{Digest, Keccak256, Sha3_224, Sha3_256, Sha3_384, Sha3_512};
use sha3pipe_model::dma::Inputs;
use sha3pipe_model::dma::host::map;
use shake::{Shake128, Shake256};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::string::ToString;
use std::vec::Vec;

/// More than two ringfuls, at odd addresses. The first is empty.
fn messages(bytes: &[u8]) -> Vec<&[u8]> {
    (0..19).map(|index| &bytes[101 * index..][..5 * index]).collect()
}

fn check<const N: usize>(function: Function, oracle: impl Fn(&[u8]) -> Vec<u8>) {
    let (board, mut buffers) = board(64);
    let Buffers { ring, bytes, digests } = &mut *buffers;
    let mut dma = board.driver(ring).unwrap();
    let messages = messages(bytes);
    let digests = &mut digests[3..].as_chunks_mut::<N>().0[..messages.len()];
    let expected: Vec<_> = messages.iter().flat_map(|message| oracle(message)).collect();
    dma.hash_many(function, &messages, digests).unwrap();
    assert_eq!(digests.as_flattened(), expected);

    digests.fill([0; N]);
    let mut sleeps = 0;
    let wait = || {
        sleeps += 1;
        board.sleep()
    };
    dma.hash_many_by_interrupt(function, &messages, digests, wait).unwrap();
    assert_eq!(digests.as_flattened(), expected);
    assert_eq!(sleeps, 3);
    assert!(!board.system.borrow_mut().tick(Inputs::idle()).unwrap().irq_o);
    drop(dma);
    assert!(board.is_stopped());
}

#[test]
fn every_function_gives_its_digests_by_polling_and_by_interrupt() {
    check::<28>(Function::Sha3_224, |message| Sha3_224::digest(message).to_vec());
    check::<32>(Function::Sha3_256, |message| Sha3_256::digest(message).to_vec());
    check::<48>(Function::Sha3_384, |message| Sha3_384::digest(message).to_vec());
    check::<64>(Function::Sha3_512, |message| Sha3_512::digest(message).to_vec());
    check::<32>(Function::Keccak256, |message| Keccak256::digest(message).to_vec());
    fn squeeze<X: Default + Update + ExtendableOutput>(message: &[u8], len: usize) -> Vec<u8> {
        let mut output = std::vec![0; len];
        X::default().chain(message).finalize_xof_into(&mut output);
        output
    }
    check::<1>(Function::Shake128, |message| squeeze::<Shake128>(message, 1));
    check::<99>(Function::Shake256, |message| squeeze::<Shake256>(message, 99));
}

#[test]
fn a_bus_error_names_its_message_and_leaves_no_wrong_digest() {
    for (cause, index) in [
        (Cause::DescriptorError, 2),
        (Cause::SourceError, 10),
        (Cause::DestinationError, 17),
        (Cause::StatusLost, 5),
    ] {
        let (board, mut buffers) = board(64);
        let Buffers { ring, bytes, digests } = &mut *buffers;
        let messages = messages(bytes);
        let digests = &mut digests.as_chunks_mut().0[..19];
        let mut system = board.system.borrow_mut();
        match cause {
            Cause::DescriptorError => system.memory.unreadable.push(board.range(&ring[index])),
            Cause::SourceError => system.memory.unreadable.push(board.range(messages[index])),
            Cause::StatusLost => system.memory.unwritable.push(board.range(&ring[index])),
            _ => system.memory.unwritable.push(board.range(&digests[index])),
        }
        drop(system);
        let mut dma = board.driver(ring).unwrap();
        let error = dma.hash_many::<32>(Function::Sha3_256, &messages, digests).unwrap_err();
        assert_eq!(error, Error::Message { index, cause });
        assert!(error.to_string().starts_with(&std::format!("message {index} has no digest: ")));
        for (number, (message, digest)) in messages.iter().zip(digests).enumerate() {
            assert_eq!(*digest, if number < index { Sha3_256::digest(message).0 } else { [0; 32] });
        }
    }
}

#[test]
fn the_block_has_stopped_when_a_wait_ends_early_and_works_afterwards() {
    let (board, mut buffers) = board(64);
    let Buffers { ring, bytes, digests } = &mut *buffers;
    let mut dma = board.driver(ring).unwrap();
    let messages = [&bytes[..]];
    let digests = &mut digests.as_chunks_mut::<32>().0[..1];
    let mut hash = |wait: &dyn Fn() -> ControlFlow<()>| {
        dma.hash_many_by_interrupt(Function::Sha3_256, &messages, digests, wait)
    };
    let stopped = Err(Error::Message { index: 0, cause: Cause::Stopped });
    let stop_from_outside = || {
        board.system.borrow_mut().write(map::CONTROL, map::STOP).unwrap();
        board.sleep()
    };
    assert_eq!(hash(&|| ControlFlow::Break(())), stopped);
    assert!(board.is_stopped());
    assert_eq!(hash(&stop_from_outside), stopped);
    assert!(board.is_stopped());
    let reset = || {
        board.system.borrow_mut().tick(Inputs::default()).unwrap();
        ControlFlow::Continue(())
    };
    assert_eq!(hash(&reset), stopped);
    assert!(board.is_stopped());
    assert!(catch_unwind(AssertUnwindSafe(|| hash(&|| panic!("in wait")))).is_err());
    assert!(board.is_stopped());
    assert_eq!(hash(&|| board.sleep()), Ok(()));
    assert_eq!(digests[0], Sha3_256::digest(bytes).0);
}

#[test]
fn giving_up_between_two_ringfuls_hashes_no_more() {
    let (board, mut buffers) = board(64);
    let Buffers { ring, bytes, digests } = &mut *buffers;
    let mut dma = board.driver(ring).unwrap();
    let messages = messages(bytes);
    let digests = &mut digests.as_chunks_mut::<32>().0[..19];
    let too_late = || {
        _ = board.sleep();
        ControlFlow::Break(())
    };
    let result = dma.hash_many_by_interrupt(Function::Sha3_256, &messages, digests, too_late);
    assert_eq!(result, Err(Error::Message { index: 8, cause: Cause::Stopped }));
    assert_eq!(digests[7], Sha3_256::digest(messages[7]).0);
    assert_eq!(digests[8], [0; 32]);
}

#[test]
fn the_count_of_descriptors_wraps() {
    let (board, mut buffers) = board(64);
    let Buffers { ring, bytes, digests } = &mut *buffers;
    let mut dma = board.driver(ring).unwrap();
    let messages = &messages(bytes)[..7];
    let digests = &mut digests.as_chunks_mut::<32>().0[..7];
    for _ in 0..66_000 / 7 {
        digests.fill([0; 32]);
        dma.hash_many(Function::Sha3_256, messages, digests).unwrap();
        assert_eq!(digests[6], Sha3_256::digest(messages[6]).0);
    }
}

#[test]
fn wrong_arguments_are_errors() {
    let (narrow, mut buffers) = board(32);
    assert_eq!(narrow.driver(&mut buffers.ring).err(), Some(Error::Ring));
    let (board, mut buffers) = board(64);
    assert_eq!(board.driver(&mut []).err(), Some(Error::Ring));
    board.is_fenced.replace(true);
    let mut dma = board.driver(&mut buffers.ring).unwrap();
    assert_eq!(dma.hash_many(Function::Sha3_256, &[""], &mut [[0; 31]]), Err(Error::DigestLength));
    assert_eq!(dma.hash_many(Function::Shake128, &[""], &mut [[]]), Err(Error::DigestLength));
    assert_eq!(dma.hash_many::<32>(Function::Sha3_256, &[""], &mut []), Err(Error::DigestCount));

    let mut registers = [0x5333_0001; 16];
    let mut ring = [Descriptor::EMPTY];
    // SAFETY: these are 64 aligned bytes that nothing else uses, and no block is behind them.
    let other =
        unsafe { Dma::new(crate::Peripheral::new(registers.as_mut_ptr()), &mut ring, Coherent) };
    assert_eq!(other.err(), Some(Error::UnknownDevice(0x5333_0001)));
    assert_eq!(registers, [0x5333_0001; 16]);
}
