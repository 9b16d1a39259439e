//! SLH-DSA-SHAKE-128f (FIPS 205) on the DMA block with `HASH_CHAINS`. It shows the hardware's speed
//! on a whole scheme, and is not a vetted signature library: it wipes no secret, for one.
//!
//! It runs the one operation that the host asks for, and returns its cycles and its result.
//! `xtask/src/firmware/soc/slh_dsa.rs` is the other end.
#![no_std]
#![no_main]

mod address;
mod fors;
mod hashes;
mod node;
mod scheme;
mod xmss;

use bytemuck::{bytes_of, bytes_of_mut};
use hashes::Hardware;
use node::{Node, ZERO};
use scheme::{PublicKey, SecretKey, Signature};
use sha3pipe_driver::dma::Descriptor;
use sha3pipe_driver::{Instructions, Peripheral};
use soc::{receive, receive_bytes, send, send_bytes, timed};

const LONGEST_MESSAGE: usize = 1024;

soc::entry!(serve);

fn serve(_: Peripheral, _: Instructions) {
    let mut ring = [Descriptor::EMPTY; 8];
    let dma = &mut soc::dma(&mut ring);
    match receive() {
        1 => serve_keygen(dma),
        2 => serve_sign(dma),
        3 => serve_verify(dma),
        operation => panic!("unknown operation {operation}"),
    }
}

// Each has its own frame, so that the stack's depth is that of one operation.
#[inline(never)]
fn serve_keygen(dma: &mut Hardware) {
    let secret_seed = receive_node();
    let public_seed = receive_node();
    let public = timed(|| scheme::public_key(dma, &secret_seed, &public_seed));
    send_bytes(bytes_of(&public.unwrap().root));
}

#[inline(never)]
fn serve_sign(dma: &mut Hardware) {
    let key = SecretKey { seed: receive_node(), prf: receive_node(), public: receive_public_key() };
    let mut buffer = [0; LONGEST_MESSAGE];
    let message = receive_message(&mut buffer);
    let mut signature: Signature = [ZERO; _];
    // The deterministic variant has the public seed as its randomness.
    timed(|| scheme::sign(dma, &key, message, &key.public.seed, &mut signature)).unwrap();
    send_bytes(bytes_of(&signature));
}

#[inline(never)]
fn serve_verify(dma: &mut Hardware) {
    let key = receive_public_key();
    let mut buffer = [0; LONGEST_MESSAGE];
    let message = receive_message(&mut buffer);
    let mut signature: Signature = [ZERO; _];
    receive_bytes(bytes_of_mut(&mut signature));
    let is_valid = timed(|| scheme::verify(dma, &key, message, &signature));
    send(is_valid.unwrap().into());
}

fn receive_node() -> Node {
    let mut node = ZERO;
    receive_bytes(bytes_of_mut(&mut node));
    node
}

fn receive_public_key() -> PublicKey {
    PublicKey { seed: receive_node(), root: receive_node() }
}

fn receive_message(buffer: &mut [u8]) -> &[u8] {
    let message = &mut buffer[..receive() as usize];
    receive_bytes(message);
    message
}
