//! Hashes each message that the host sends, and returns the cycles that it took and the digest.
//! `xtask/src/firmware/soc/requests.rs` is the other end, and describes the words.
#![no_std]
#![no_main]

use core::hint::black_box;
use sha3pipe_driver::{Device, Instructions, Peripheral, Port};
use soc::{cycle, receive, send};

/// Ends in the middle of a word, and needs more than one block of output.
const SHAKE_BYTES: usize = 203;

const KEY: &[u8] = b"a key of sixteen bytes or more";
const CUSTOMIZATION: &[u8] = b"sha3pipe";

#[repr(align(8))]
struct Aligned<const N: usize>([u8; N]);

struct Request<'a> {
    function: u32,
    message: &'a [u8],
    /// The bytes of each `update`, or 0 for the whole message in one.
    piece: usize,
}

soc::entry!(serve);

fn serve(peripheral: Peripheral, instructions: Instructions) {
    let mut peripheral = Device::new(peripheral).unwrap();
    let mut instructions = Device::new(instructions).unwrap();
    let mut buffer = Aligned([0; 8192]);
    loop {
        let method = receive();
        // The host sends zeros after its last request.
        if method == 0 {
            return;
        }
        let function = receive();
        let offset = receive() as usize;
        let len = receive() as usize;
        let piece = receive() as usize;
        for word in buffer.0[..(offset + len).next_multiple_of(4)].as_chunks_mut().0 {
            *word = receive().to_le_bytes();
        }
        let request = Request { function, message: &buffer.0[offset..][..len], piece };
        match method {
            1 => in_software(&request),
            2 => in_hardware(&request, &mut peripheral),
            3 => in_hardware(&request, &mut instructions),
            _ => panic!("unknown method {method}"),
        }
    }
}

fn in_software(request: &Request) {
    macro_rules! run {
        ($function:ident) => {
            report(|| sha3pipe::$function(request.message))
        };
    }
    assert!(request.piece == 0, "software takes whole messages");
    match request.function {
        1 => run!(sha3_224),
        2 => run!(sha3_256),
        3 => run!(sha3_384),
        4 => run!(sha3_512),
        code => panic!("unknown function {code}"),
    }
}

fn in_hardware(request: &Request, device: &mut Device<impl Port>) {
    macro_rules! run {
        ($start:expr) => {
            if request.piece == 0 {
                report(|| {
                    let mut hasher = $start;
                    hasher.update(request.message);
                    hasher.finalize()
                })
            } else {
                // An abandoned message must leave no trace in the next.
                $start.update(request.message);
                report(|| {
                    let mut hasher = $start;
                    for piece in request.message.chunks(request.piece) {
                        hasher.update(piece);
                    }
                    hasher.finalize()
                })
            }
        };
    }
    match request.function {
        1 => run!(device.sha3_224()),
        2 => run!(device.sha3_256()),
        3 => run!(device.sha3_384()),
        4 => run!(device.sha3_512()),
        5 if request.piece != 0 => report(|| read_in_pieces(request, device)),
        5 => run!(device.shake128::<SHAKE_BYTES>()),
        6 => run!(device.shake256::<SHAKE_BYTES>()),
        7 => run!(device.keccak256()),
        8 => run!(device.cshake128::<SHAKE_BYTES>(b"", CUSTOMIZATION)),
        9 => run!(device.cshake256::<SHAKE_BYTES>(b"", CUSTOMIZATION)),
        10 => run!(device.kmac128::<SHAKE_BYTES>(KEY, CUSTOMIZATION)),
        11 => run!(device.kmac256::<SHAKE_BYTES>(KEY, CUSTOMIZATION)),
        code => panic!("unknown function {code}"),
    }
}

/// The reader is dropped with most of its output still to come.
fn read_in_pieces(request: &Request, device: &mut Device<impl Port>) -> [u8; SHAKE_BYTES] {
    let mut hasher = device.shake128::<65_535>();
    hasher.update(request.message);
    let mut reader = hasher.into_reader();
    let mut output = [0; SHAKE_BYTES];
    for piece in output.chunks_mut(request.piece) {
        assert!(reader.read(piece) == piece.len(), "the output ended early");
    }
    output
}

/// Counts from before the call until the digest is in RAM.
#[inline(never)]
fn report<const N: usize>(hash: impl FnOnce() -> [u8; N]) {
    let start = cycle();
    let digest = Aligned(hash());
    black_box(&digest);
    send(cycle().wrapping_sub(start));
    for &byte in &digest.0 {
        send(byte.into());
    }
}
