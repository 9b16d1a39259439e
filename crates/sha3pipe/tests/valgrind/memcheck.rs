//! Requests to Valgrind's Memcheck. It reports each branch and address that depends on
//! undefined bytes, so a secret is marked as undefined.
#![allow(unsafe_code)]

// From `valgrind.h` and `memcheck.h`.
const RUNNING_ON_VALGRIND: usize = 0x1001;
const COUNT_ERRORS: usize = 0x1201;
const MAKE_MEM_UNDEFINED: usize = 0x4d43_0001;
const MAKE_MEM_DEFINED: usize = 0x4d43_0002;
const GET_VBITS: usize = 0x4d43_0008;

/// Gives zero outside Valgrind.
///
/// # Safety
/// What the request writes is valid for writes.
unsafe fn request(code: usize, [a, b, c]: [usize; 3]) -> usize {
    let mut answer = 0;
    // SAFETY: the rotations make two full turns, so a CPU changes only its flags. Valgrind
    // knows the sequence, reads the six words and writes what the caller allows.
    unsafe {
        std::arch::asm!(
            "rol rdi, 3", "rol rdi, 13", "rol rdi, 61", "rol rdi, 51", "xchg rbx, rbx",
            in("rax") &[code, a, b, c, 0, 0],
            inout("rdx") answer,
            options(nostack),
        );
    }
    answer
}

/// Bytes in an allocation of exactly their size, so that Memcheck sees any access beyond them.
pub(crate) fn secret(len: usize) -> Box<[u8]> {
    let mut bytes: Box<[u8]> = (0..len).map(|index| (index % 251) as u8).collect();
    // SAFETY: this request writes nothing.
    unsafe { request(MAKE_MEM_UNDEFINED, [bytes.as_mut_ptr().expose_provenance(), len, 0]) };
    bytes
}

/// Allows branches on a value that came from secrets.
pub(crate) fn declassify<T>(mut value: T) -> T {
    let address = (&raw mut value).expose_provenance();
    // SAFETY: this request writes nothing.
    unsafe { request(MAKE_MEM_DEFINED, [address, size_of::<T>(), 0]) };
    value
}

/// Memcheck must have followed the secrets to every byte, or its silence would mean nothing.
#[track_caller]
pub(crate) fn assert_secret(bytes: &[u8]) {
    let mut undefined_bits = vec![0u8; bytes.len()];
    let from = bytes.as_ptr();
    let to = undefined_bits.as_mut_ptr();
    // SAFETY: the request writes a byte for each of `bytes`.
    unsafe { request(GET_VBITS, [from.expose_provenance(), to.expose_provenance(), bytes.len()]) };
    assert!(!undefined_bits.contains(&0), "an output byte does not depend on the secrets");
}

/// How many faults of any kind Memcheck finds while the code runs. The count is the
/// process's, so tests must run one at a time.
pub(crate) fn reports(code: impl FnOnce()) -> usize {
    // SAFETY: these requests write nothing.
    let ask = |code| unsafe { request(code, [0; 3]) };
    assert!(ask(RUNNING_ON_VALGRIND) != 0, "this test must run under Valgrind");
    let before = ask(COUNT_ERRORS);
    code();
    ask(COUNT_ERRORS) - before
}
