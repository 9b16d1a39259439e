//! Stands in for `sha3` 0.11 and 0.12, and for `shake`: `use sha3pipe::digest_0_11 as sha3;`.
//!
//! The hashers at the crate's root have the traits of `digest` 0.11 too. The ones here have no
//! methods of their own that could hide those.

pub use crate::{Shake128, Shake256, XofReader as Shake128Reader, XofReader as Shake256Reader};
pub use ::digest_0_11::{self as digest, Digest, ExtendableOutput, Update, XofReader};

use crate::mode::{Ending, Mode};
use crate::sponge::Sponge;
use digest::block_api::{
    Block, Buffer, BufferKindUser, CoreProxy, Eager, FixedOutputCore, UpdateCore,
};
use digest::common::hazmat::{DeserializeStateError, SerializableState, SerializedState};
use digest::common::{AlgorithmName, BlockSizeUser, KeySizeUser};
use digest::const_oid::{AssociatedOid, ObjectIdentifier};
use digest::consts::*;
use digest::{
    CollisionResistance, ExtendableOutputReset, FixedOutput, FixedOutputReset, HashMarker,
    InvalidLength, Key, KeyInit, MacMarker, Output, OutputSizeUser, Reset,
};

macro_rules! serializable_proxy {
    ($type:ty) => {
        /// The 200 bytes of the state and then the count of bytes in the open block, as in
        /// `sha3` 0.12.
        impl SerializableState for $type {
            type SerializedStateSize = U201;

            fn serialize(&self) -> SerializedState<Self> {
                let mut bytes = [self.0.cursor as u8; 201];
                bytes[..200].copy_from_slice(&self.0.state.0);
                bytes.into()
            }

            fn deserialize(bytes: &SerializedState<Self>) -> Result<Self, DeserializeStateError> {
                let [state @ .., cursor] = bytes.0;
                let mut hasher = Self::default();
                hasher.0.state.0 = state;
                hasher.0.cursor = cursor.into();
                hasher.0.is_in_first_block = false;
                if hasher.0.cursor < hasher.0.rate() {
                    Ok(hasher)
                } else {
                    Err(DeserializeStateError)
                }
            }
        }

        impl CoreProxy for $type {
            type Core = Self;

            fn compose(mut core: Self, buffer: Buffer<Self>) -> Self {
                Update::update(&mut core, buffer.get_data());
                core
            }

            fn decompose(self) -> (Self, Buffer<Self>) {
                (self, Default::default())
            }
        }
    };
}

macro_rules! fixed {
    ($name:ident, $($facts:tt)*) => {
        #[doc = concat!("[`crate::", stringify!($name), "`], with the methods of [`Digest`] alone.")]
        pub struct $name(Sponge);

        crate::wipe::clone_and_wipe!($name, |hasher| Self::WIPE, Self(hasher.0.clone()));

        impl $name {
            const WIPE: crate::Wipe = crate::$name::WIPE;
        }

        impl Default for $name {
            #[inline]
            fn default() -> Self {
                Self(crate::$name::new().0)
            }
        }

        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }

        #[cfg(feature = "zeroize")]
        impl zeroize::ZeroizeOnDrop for $name {}

        super::digest::fixed_hash!($name, $name, $($facts)*);
        super::digest::fixed_hash!(crate::$name, $name, $($facts)*);
        serializable_proxy!($name);
        serializable_proxy!(crate::$name);
    };
}
super::digest::each_fixed_hash!(fixed);
super::digest::xofs_and_macs!();

impl CollisionResistance for Shake128 {
    type CollisionResistance = U16;
}

impl CollisionResistance for Shake256 {
    type CollisionResistance = U32;
}
