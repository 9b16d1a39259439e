//! Many messages at once, on software lanes or on a hardware pipeline.

mod software;

pub use software::SoftwareEngine;

use crate::Algorithm;
use core::fmt;

/// The place of one open message in an [`Engine`]: a number below
/// [`Engine::contexts`]. It is reused after the message ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Context(usize);

impl Context {
    /// For those who implement [`Engine`].
    pub const fn new(index: usize) -> Self {
        Self(index)
    }

    /// The context's number.
    pub const fn index(self) -> usize {
        self.0
    }
}

/// Something that hashes several messages at once.
///
/// The messages that are named in one call share lanes or pipeline slots, so
/// name as many as you can. A call that fails with anything but
/// [`EngineError::Fault`] has changed nothing.
pub trait Engine {
    /// How many messages can be open at once.
    fn contexts(&self) -> usize;

    /// Starts a message whose digest will have `output_len` bytes.
    fn open(&mut self, algorithm: Algorithm, output_len: usize) -> Result<Context, EngineError>;

    /// Appends bytes to open messages. Each context may be named once.
    fn absorb(&mut self, inputs: &[(Context, &[u8])]) -> Result<(), EngineError>;

    /// Ends messages, writes their digests and frees their contexts. Each
    /// buffer has the length that was given to [`open`](Self::open).
    fn finish(&mut self, outputs: &mut [(Context, &mut [u8])]) -> Result<(), EngineError>;

    /// Drops a message and frees its context.
    fn abort(&mut self, context: Context) -> Result<(), EngineError>;
}

/// Why an [`Engine`] refused a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineError {
    /// Every context holds an open message.
    Full,
    /// The engine lacks this algorithm.
    Unsupported(Algorithm),
    /// The engine cannot give this many bytes of this algorithm, or a buffer
    /// does not have the length that its message was opened with.
    OutputLen(Algorithm, usize),
    /// The context holds no open message.
    NotOpen(Context),
    /// The context is named twice in one call.
    Repeated(Context),
    /// The hardware or its simulation failed; all open messages are lost.
    Fault(&'static str),
}

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Full => f.write_str("every context is in use; finish or abort a message first"),
            Self::Unsupported(algorithm) => write!(f, "this engine does not have {algorithm}"),
            Self::OutputLen(algorithm, len) => {
                write!(f, "this engine cannot give {len} bytes of {algorithm} here")
            }
            Self::NotOpen(context) => write!(f, "context {} holds no open message", context.0),
            Self::Repeated(context) => write!(f, "context {} is named twice in a call", context.0),
            Self::Fault(cause) => write!(f, "the engine failed: {cause}"),
        }
    }
}

impl core::error::Error for EngineError {}
