//! The traits of `digest` 0.11.

use super::*;
use crate::XofReader;
use crate::sponge::Sponge;
use digest_0_11::block_api::{
    Block, Buffer, BufferKindUser, CoreProxy, Eager, FixedOutputCore, UpdateCore,
};
use digest_0_11::common::{AlgorithmName, BlockSizeUser};
use digest_0_11::{
    ExtendableOutput, ExtendableOutputReset, FixedOutput, FixedOutputReset, HashMarker, Output,
    OutputSizeUser, Reset, Update, consts::*,
};

impl digest_0_11::XofReader for XofReader {
    fn read(&mut self, output: &mut [u8]) {
        Self::read(self, output);
    }
}

macro_rules! update {
    ($name:ident) => {
        impl Update for $name {
            fn update(&mut self, input: &[u8]) {
                Self::update(self, input);
            }
        }

        impl AlgorithmName for $name {
            fn write_alg_name(f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(stringify!($name))
            }
        }
    };
}

/// For a plain sponge, which has no prefix to remember.
macro_rules! reset {
    ($name:ident, $rate:ty) => {
        impl Reset for $name {
            fn reset(&mut self) {
                self.0 = Sponge::new(self.0.function, self.0.kernel);
            }
        }

        impl BlockSizeUser for $name {
            type BlockSize = $rate;
        }
    };
}

macro_rules! fixed {
    ($($name:ident, $len:ty, $rate:ty;)*) => {$(
        update!($name);
        reset!($name, $rate);

        impl HashMarker for $name {}

        impl OutputSizeUser for $name {
            type OutputSize = $len;
        }

        impl FixedOutput for $name {
            fn finalize_into(self, output: &mut Output<Self>) {
                *output = self.finalize().into();
            }
        }

        impl FixedOutputReset for $name {
            fn finalize_into_reset(&mut self, output: &mut Output<Self>) {
                *output = self.clone().finalize().into();
                self.reset();
            }
        }

        // `Hmac` and `Hkdf` want a block-level core. A sponge needs no buffer, so it is its own.
        impl BufferKindUser for $name {
            type BufferKind = Eager;
        }

        impl UpdateCore for $name {
            fn update_blocks(&mut self, blocks: &[Block<Self>]) {
                Self::update(self, Block::<Self>::slice_as_flattened(blocks));
            }
        }

        impl FixedOutputCore for $name {
            fn finalize_fixed_core(&mut self, buffer: &mut Buffer<Self>, output: &mut Output<Self>) {
                Self::update(self, buffer.get_data());
                *output = self.clone().finalize().into();
            }
        }

        impl CoreProxy for $name {
            type Core = Self;

            fn compose(mut core: Self, buffer: Buffer<Self>) -> Self {
                Self::update(&mut core, buffer.get_data());
                core
            }

            fn decompose(self) -> (Self, Buffer<Self>) {
                (self, Default::default())
            }
        }
    )*};
}

fixed! {
    Sha3_224, U28, U144;
    Sha3_256, U32, U136;
    Sha3_384, U48, U104;
    Sha3_512, U64, U72;
    Keccak224, U28, U144;
    Keccak256, U32, U136;
    Keccak384, U48, U104;
    Keccak512, U64, U72;
}

macro_rules! extendable {
    ($($name:ident $(, resets with $rate:ty)?;)*) => {$(
        update!($name);

        impl ExtendableOutput for $name {
            type Reader = XofReader;

            fn finalize_xof(self) -> XofReader {
                Self::finalize_xof(self)
            }
        }

        $(
            reset!($name, $rate);

            impl ExtendableOutputReset for $name {
                fn finalize_xof_reset(&mut self) -> XofReader {
                    let reader = self.clone().finalize_xof();
                    self.reset();
                    reader
                }
            }
        )?
    )*};
}

extendable! {
    Shake128, resets with U168;
    Shake256, resets with U136;
    TurboShake128, resets with U168;
    TurboShake256, resets with U136;
    CShake128;
    CShake256;
    Kmac128;
    Kmac256;
    ParallelHash128;
    ParallelHash256;
    Kt128;
    Kt256;
}
