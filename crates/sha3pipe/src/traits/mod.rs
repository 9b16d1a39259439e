//! The traits of other crates.

#[cfg(any(feature = "digest-0_10", feature = "digest-0_11"))]
mod digest;
#[cfg(feature = "digest-0_10")]
pub mod digest_0_10;
#[cfg(feature = "digest-0_11")]
pub mod digest_0_11;

#[cfg(feature = "zeroize")]
mod wiping {
    use crate::*;

    macro_rules! zeroize_on_drop {
        ($($type:ty),*) => {$( impl zeroize::ZeroizeOnDrop for $type {} )*};
    }
    zeroize_on_drop!(Sha3_224, Sha3_256, Sha3_384, Sha3_512);
    zeroize_on_drop!(Keccak224, Keccak256, Keccak384, Keccak512);
    zeroize_on_drop!(Shake128, Shake256, TurboShake128, TurboShake256, CShake128, CShake256);
    zeroize_on_drop!(Kmac128, Kmac256, HmacSha3_224, HmacSha3_256, HmacSha3_384, HmacSha3_512);
    zeroize_on_drop!(TupleHash128, TupleHash256, ParallelHash128, ParallelHash256, Kt128, Kt256);
    zeroize_on_drop!(AnyHasher<'_>, XofReader, SavedState);
}
