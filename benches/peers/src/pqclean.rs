//! PQClean's AVX2 code for SPHINCS+-SHAKE-128f-simple. That forerunner of SLH-DSA-SHAKE-128f
//! computes as many hashes of the same lengths, but its signatures differ.
#![allow(unsafe_code)]

use std::ffi::c_int;

/// The length of a signature.
pub const SIGNATURE_BYTES: usize = 17_088;

unsafe extern "C" {
    #[link_name = "PQCLEAN_SPHINCSSHAKE128FSIMPLE_AVX2_crypto_sign_seed_keypair"]
    fn seed_keypair(public: &mut [u8; 32], secret: &mut [u8; 64], seeds: &[u8; 48]) -> c_int;
    #[link_name = "PQCLEAN_SPHINCSSHAKE128FSIMPLE_AVX2_crypto_sign_signature"]
    fn sign(
        signature: &mut [u8; SIGNATURE_BYTES],
        signature_len: &mut usize,
        message: *const u8,
        message_len: usize,
        secret: &[u8; 64],
    ) -> c_int;
}

/// Like our example, the peer signs without asking the system for random bytes.
#[unsafe(export_name = "PQCLEAN_randombytes")]
unsafe extern "C" fn fixed_bytes(output: *mut u8, len: usize) -> c_int {
    // SAFETY: the caller passes room for `len` bytes.
    unsafe { output.write_bytes(0, len) };
    0
}

/// A key pair. It exists only on a CPU with AVX2.
pub struct SecretKey([u8; 64]);

impl SecretKey {
    /// `None` without AVX2.
    pub fn from_seeds(seeds: &[u8; 48]) -> Option<Self> {
        if !is_x86_feature_detected!("avx2") {
            return None;
        }
        let mut secret = [0; 64];
        // SAFETY: the CPU has AVX2, and the arrays have the sizes of `api.h`.
        unsafe { seed_keypair(&mut [0; 32], &mut secret, seeds) };
        Some(Self(secret))
    }

    /// Writes the message's signature.
    pub fn sign(&self, message: &[u8], signature: &mut [u8; SIGNATURE_BYTES]) {
        // SAFETY: the CPU has AVX2, the arrays have the sizes of `api.h`, and the message is a slice.
        unsafe { sign(signature, &mut 0, message.as_ptr(), message.len(), &self.0) };
    }
}
