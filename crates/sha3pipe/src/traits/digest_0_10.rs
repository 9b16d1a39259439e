//! Stands in for `sha3` 0.10: `use sha3pipe::digest_0_10 as sha3;`.
//!
//! The hashers at the crate's root have the traits of `digest` 0.10 too. The ones here have no
//! methods of their own that could hide those, and `hmac::Hmac` 0.12 takes no others.

pub use crate::{Shake128, Shake256, XofReader as Shake128Reader, XofReader as Shake256Reader};
pub use ::digest_0_10::{self as digest, Digest};

use crate::mode::{Ending, Mode};
use crate::sponge::Sponge;
use digest::block_buffer::Eager;
use digest::const_oid::{AssociatedOid, ObjectIdentifier};
use digest::consts::*;
use digest::core_api::{
    AlgorithmName, Block, BlockSizeUser, Buffer, BufferKindUser, CoreWrapper, FixedOutputCore,
    UpdateCore,
};
use digest::crypto_common::KeySizeUser;
use digest::{
    ExtendableOutput, ExtendableOutputReset, FixedOutput, FixedOutputReset, HashMarker,
    InvalidLength, Key, KeyInit, MacMarker, Output, OutputSizeUser, Reset, Update, XofReader,
};

macro_rules! fixed {
    ($name:ident, $($facts:tt)*) => {
        super::digest::fixed_hash!(crate::$name, $name, $($facts)*);

        #[doc = concat!("[`crate::", stringify!($name), "`], with the methods of [`Digest`] alone.")]
        pub type $name = CoreWrapper<crate::$name>;
    };
}
super::digest::each_fixed_hash!(fixed);
super::digest::xofs_and_macs!();
