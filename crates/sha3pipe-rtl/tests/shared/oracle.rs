//! What the engine must give, from the crates `sha3`, `shake` and `keccak`.

use sha3::Digest;
use sha3pipe_model::tuser;
use shake::digest::ExtendableOutput;

pub(crate) const STATE_BYTES: usize = 200;
pub(crate) const ADDRESS_BYTES: usize = 32;

/// The field of `s_axis_tuser`, and of a descriptor's `CONTROL`, with a hash chain's size.
pub(crate) const HASH_CHAIN_SIZE: u32 = 0x300;

// The function codes.
const SHA3_224: u32 = 1;
pub(crate) const SHA3_256: u32 = 2;
const SHA3_384: u32 = 3;
const SHA3_512: u32 = 4;
pub(crate) const SHAKE128: u32 = 5;
pub(crate) const SHAKE256: u32 = 6;
const KECCAK_256: u32 = 7;
const CSHAKE128: u32 = 8;
const CSHAKE256: u32 = 9;

/// By function code, from 1.
const RATES: [usize; 9] = [144, 136, 104, 72, 168, 136, 136, 168, 136];
const SUFFIXES: [u8; 9] = [0x06, 0x06, 0x06, 0x06, 0x1f, 0x1f, 0x01, 0x04, 0x04];

pub(crate) fn rate(code: u32) -> usize {
    RATES[code as usize - 1]
}

pub(crate) fn has_variable_output(code: u32) -> bool {
    matches!(code, SHAKE128 | SHAKE256 | CSHAKE128 | CSHAKE256)
}

/// The length of a result. Zero asks for the default.
pub(crate) fn output_len(code: u32, asked: usize) -> usize {
    if has_variable_output(code) && asked > 0 {
        return asked;
    }
    match code {
        SHA3_224 => 28,
        SHA3_384 => 48,
        SHA3_512 | SHAKE256 | CSHAKE256 => 64,
        _ => 32,
    }
}

/// `header` is a function code, perhaps with `FROM_STATE` and `TO_STATE`.
pub(crate) fn digest(header: u32, asked_len: usize, message: &[u8]) -> Vec<u8> {
    let mut output = vec![0; output_len(header & 0xf, asked_len)];
    match header {
        SHA3_224 => output.copy_from_slice(&sha3::Sha3_224::digest(message)),
        SHA3_256 => output.copy_from_slice(&sha3::Sha3_256::digest(message)),
        SHA3_384 => output.copy_from_slice(&sha3::Sha3_384::digest(message)),
        SHA3_512 => output.copy_from_slice(&sha3::Sha3_512::digest(message)),
        SHAKE128 => shake::Shake128::digest_xof(message, &mut output),
        SHAKE256 => shake::Shake256::digest_xof(message, &mut output),
        KECCAK_256 => output.copy_from_slice(&sha3::Keccak256::digest(message)),
        _ => return sponge(header, output.len(), message),
    }
    output
}

/// No crate has cSHAKE without its prefix, or shows a state.
fn sponge(header: u32, output_len: usize, message: &[u8]) -> Vec<u8> {
    let code = header & 0xf;
    let rate = rate(code);
    let mut state = [0; STATE_BYTES];
    let mut rest = message.to_vec();
    if header & tuser::FROM_STATE != 0 {
        absorb(&mut state, rest.drain(..STATE_BYTES).as_slice());
    }
    let to_state = header & tuser::TO_STATE != 0;
    if !to_state {
        rest.push(SUFFIXES[code as usize - 1]);
        rest.resize(rest.len().next_multiple_of(rate), 0);
        *rest.last_mut().unwrap() |= 0x80;
    }
    for block in rest.chunks(rate) {
        absorb(&mut state, block);
    }
    if to_state {
        return state.to_vec();
    }

    let mut output = Vec::new();
    while output.len() < output_len {
        output.extend(&state[..rate]);
        absorb(&mut state, &[]);
    }
    output.truncate(output_len);
    output
}

fn absorb(state: &mut [u8; STATE_BYTES], block: &[u8]) {
    for (byte, added) in state.iter_mut().zip(block) {
        *byte ^= added;
    }
    let mut lanes = std::array::from_fn(|lane| u64::from_le_bytes(state.as_chunks().0[lane]));
    keccak::Keccak::new().with_f1600(|permute| permute(&mut lanes));
    state.copy_from_slice(lanes.map(u64::to_le_bytes).as_flattened());
}

/// `message` is a seed, an address and a value.
pub(crate) fn hash_chain(message: &[u8], has_prf: bool, first_index: u8, steps: u8) -> Vec<u8> {
    let value_bytes = (message.len() - ADDRESS_BYTES) / 2;
    let (seed, rest) = message.split_at(value_bytes);
    let (address, value) = rest.split_at(ADDRESS_BYTES);
    let mut address = address.to_vec();
    let mut value = value.to_vec();
    let mut index = first_index;
    for step in 0..steps {
        let mut indexed = address.clone();
        indexed[31] ^= index;
        value = digest(SHAKE256, value_bytes, &[seed, &indexed, &value].concat());
        if has_prf && step == 0 {
            address[19] ^= 5;
        } else {
            index = index.wrapping_add(1);
        }
    }
    value
}
