//! The library's speed cases, for Criterion and for `cargo xtask bench` alike.

mod callers;
mod short;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod signing;

use digest::{Digest, ExtendableOutput};
use sha3pipe::{Keccak256, Kt128, Sha3_224, Sha3_256, Sha3_384, Sha3_512, Shake256};
use sha3pipe_bench_peers as peers;
use std::hint::black_box;

/// One way to do a case's work. It writes its digests to the buffer.
pub struct Contender {
    /// The crate or program.
    pub name: &'static str,
    /// Does the work once.
    pub run: Run,
}

type Run = Box<dyn FnMut(&mut [u8])>;

/// Work that sha3pipe, the first contender, and its peers each do.
pub struct Case {
    /// What is hashed, and how.
    pub name: String,
    /// Bytes hashed in one run.
    pub bytes: usize,
    /// Bytes of digests that one run writes.
    pub output_len: usize,
    /// Ours first.
    pub contenders: Vec<Contender>,
    /// Whether they all must write the same bytes.
    pub has_same_digests: bool,
}

impl Case {
    /// A case without peers yet.
    pub fn new(
        name: String,
        bytes: usize,
        output_len: usize,
        ours: impl FnMut(&mut [u8]) + 'static,
    ) -> Self {
        Self { name, bytes, output_len, contenders: Vec::new(), has_same_digests: true }
            .against("sha3pipe", ours)
    }

    /// For a comparison with other work.
    #[must_use]
    pub fn with_other_digests(self) -> Self {
        Self { has_same_digests: false, ..self }
    }

    /// Adds a peer.
    #[must_use]
    pub fn against(mut self, name: &'static str, run: impl FnMut(&mut [u8]) + 'static) -> Self {
        self.contenders.push(Contender { name, run: Box::new(run) });
        self
    }
}

/// Bytes without a pattern that every case cuts its messages from.
pub fn data() -> &'static [u8] {
    static DATA: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| {
        let mut data = vec![0; 16 << 20];
        sha3pipe::turboshake128(b"benchmark", &mut data);
        data
    });
    &DATA
}

type Messages = &'static [&'static [u8]];

fn messages(lens: impl IntoIterator<Item = usize>) -> Messages {
    let mut rest = data();
    lens.into_iter().filter_map(|len| rest.split_off(..len)).collect::<Vec<_>>().leak()
}

/// Lengths spread evenly over 0 to 2 KiB, in no order.
fn mixed(count: usize) -> Messages {
    let (pairs, _) = data().as_chunks();
    let random = pairs[..count].iter().map(|&pair| u16::from_le_bytes(pair));
    messages(random.map(|number| usize::from(number) % 2049))
}

fn total(messages: Messages) -> usize {
    messages.iter().map(|message| message.len()).sum()
}

fn size(bytes: usize) -> String {
    match bytes {
        ..1024 => format!("{bytes} B"),
        1024..0x10_0000 => format!("{} KiB", bytes >> 10),
        _ => format!("{} MiB", bytes >> 20),
    }
}

/// A contender that hashes the messages one by one, to digests of `N` bytes.
fn each<const N: usize, D: AsRef<[u8]>>(
    messages: Messages,
    hash: impl Fn(&[u8]) -> D,
) -> impl FnMut(&mut [u8]) {
    move |output| {
        for (message, digest) in black_box(messages).iter().zip(output.as_chunks_mut::<N>().0) {
            digest.copy_from_slice(hash(message).as_ref());
        }
    }
}

macro_rules! hash_many {
    ($name:expr, $hash:ident, $len:literal, $messages:expr) => {{
        let messages: Messages = $messages;
        Case::new($name, total(messages), $len * messages.len(), move |output| {
            $hash::hash_many(black_box(messages), output.as_chunks_mut().0);
        })
    }};
}

macro_rules! against_a_loop {
    ($name:expr, $hash:ident, $len:literal, $messages:expr) => {{
        let messages = $messages;
        hash_many!($name, $hash, $len, messages)
            .against("sha3", each::<$len, _>(messages, |message| sha3::$hash::digest(message)))
    }};
}

fn one_message(len: usize) -> Case {
    let one = messages([len]);
    let with_sha3 = |message: &[u8]| sha3::Sha3_256::digest(message);
    let with_asm = |message: &[u8]| <keccak_asm::Sha3_256 as keccak_asm::Digest>::digest(message);
    let name = format!("one message, {}", size(len));
    Case::new(name, len, 32, each::<32, _>(one, sha3pipe::sha3_256))
        .against("sha3", each::<32, _>(one, with_sha3))
        .against("keccak-asm", each::<32, _>(one, with_asm))
}

fn against_batches(mut case: Case, count: usize, peers: Vec<(&'static str, peers::Batch)>) -> Case {
    let records = &data()[..case.bytes];
    for (name, peer) in peers {
        case = case.against(name, move |output| peer(black_box(records), count, output));
    }
    case
}

fn keccak_batch(count: usize, len: usize) -> Case {
    let name = format!("Keccak-256, {count} × {}", size(len));
    let case = hash_many!(name, Keccak256, 32, messages(vec![len; count]));
    against_batches(case, count, peers::keccak256())
}

fn shake_batch<const OUTPUT: usize>(count: usize, len: usize) -> Case {
    let name = format!("SHAKE256, {count} × {} to {OUTPUT} B", size(len));
    let messages = messages(vec![len; count]);
    let case = Case::new(name, count * len, count * OUTPUT, move |output| {
        Shake256::hash_many(black_box(messages), output.as_chunks_mut::<OUTPUT>().0);
    });
    against_batches(case, count, peers::shake256())
}

fn kt128() -> Case {
    let ours = |output: &mut [u8]| {
        let mut hasher = Kt128::new();
        hasher.update(data());
        hasher.finalize_into(output);
    };
    Case::new("KT128, 16 MiB".into(), data().len(), 32, ours)
        .against("k12", |output| k12::Kt128::digest_xof(data(), output))
}

/// Every case that runs on one core beside other crates.
pub fn library_cases() -> Vec<Case> {
    let mut cases = vec![one_message(64), one_message(1 << 20)];
    for (count, len) in [(1024, 64), (256, 1024), (64, 16 << 10)] {
        let name = format!("hash_many, {}", size(len));
        cases.push(against_a_loop!(name, Sha3_256, 32, messages(vec![len; count])));
    }
    cases.push(against_a_loop!("hash_many, 0 to 2 KiB".into(), Sha3_256, 32, mixed(1024)));
    let kibibytes = messages([1024; 256]);
    cases.push(against_a_loop!("SHA3-224 hash_many, 1 KiB".into(), Sha3_224, 28, kibibytes));
    cases.push(against_a_loop!("SHA3-384 hash_many, 1 KiB".into(), Sha3_384, 48, kibibytes));
    cases.push(against_a_loop!("SHA3-512 hash_many, 1 KiB".into(), Sha3_512, 64, kibibytes));
    cases.extend([20, 32, 64, 1024].map(|len| keccak_batch(1024, len)));
    cases.extend([shake_batch::<32>(1024, 64), shake_batch::<544>(256, 34)]);
    cases.extend([4, 6, 9, 16].map(|count| keccak_batch(count, 64)));
    cases.extend([4, 6, 9, 16].map(|count| keccak_batch(count, 1024)));
    cases.push(kt128());
    cases.extend(callers::caller_cases());
    #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
    cases.extend(signing::signing_case());
    cases.extend(short::short_cases());
    cases.retain(|case| case.contenders.len() > 1);
    cases
}

/// Batches of 1 to 33 beside our own loop, in three groups: short, long and mixed messages.
pub fn cliff_cases() -> [(&'static str, Vec<Case>); 3] {
    let group = |all: Messages| {
        let case = |count: usize| {
            hash_many!(count.to_string(), Sha3_256, 32, &all[..count])
                .against("one by one", each::<32, _>(&all[..count], sha3pipe::sha3_256))
        };
        (1..=33).map(case).collect()
    };
    [
        ("64 B", group(messages([64; 33]))),
        ("1 KiB", group(messages([1024; 33]))),
        ("0 to 2 KiB", group(mixed(33))),
    ]
}

/// `par_hash_many` on some threads beside one.
pub fn thread_case(threads: usize) -> anyhow::Result<Case> {
    // A turn must be long beside the time that an idle virtual core takes to wake.
    let messages: Messages = messages([1024; 16 << 10]).repeat(4 * threads).leak();
    let on = |threads: usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        anyhow::Ok(move |output: &mut [u8]| {
            pool.install(|| Sha3_256::par_hash_many(messages, output.as_chunks_mut().0))
        })
    };
    let name = format!("par_hash_many, {threads} threads");
    Ok(Case::new(name, total(messages), 32 * messages.len(), on(threads)?)
        .against("one thread", on(1)?))
}
