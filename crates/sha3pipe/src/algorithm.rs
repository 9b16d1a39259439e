//! The names of the functions, for code that chooses one at run time.

use core::{fmt, str::FromStr};

/// What the table below says of one algorithm.
struct Row {
    name: &'static str,
    /// The number in the name.
    strength: usize,
    family: Family,
}

/// Defines the enum and its rows from one table.
macro_rules! algorithms {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $strength:literal, $family:ident;)*) => {
        /// A function of the Keccak family. The order of the variants, and their values as
        /// integers, may change between versions: store the [`name`](Self::name).
        ///
        /// ```
        /// use sha3pipe::Algorithm;
        /// assert_eq!("SHA3_256".parse(), Ok(Algorithm::Sha3_256));
        /// assert_eq!(Algorithm::Shake128.to_string(), "shake128");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$doc])* $variant,)*
        }

        impl Algorithm {
            /// Every algorithm.
            pub const ALL: &'static [Self] = &[$(Self::$variant,)*];

            const fn row(self) -> Row {
                match self {
                    $(Self::$variant => Row { name: $name, strength: $strength, family: Family::$family },)*
                }
            }
        }
    };
}

algorithms! {
    /// SHA3-224 (FIPS 202).
    Sha3_224 = "sha3-224", 224, Sha3;
    /// SHA3-256 (FIPS 202).
    Sha3_256 = "sha3-256", 256, Sha3;
    /// SHA3-384 (FIPS 202).
    Sha3_384 = "sha3-384", 384, Sha3;
    /// SHA3-512 (FIPS 202).
    Sha3_512 = "sha3-512", 512, Sha3;
    /// SHAKE128 (FIPS 202).
    Shake128 = "shake128", 128, Shake;
    /// SHAKE256 (FIPS 202).
    Shake256 = "shake256", 256, Shake;
    /// Keccak-224, with the padding from before FIPS 202.
    Keccak224 = "keccak-224", 224, Keccak;
    /// Keccak-256, with the padding from before FIPS 202, as in Ethereum.
    Keccak256 = "keccak-256", 256, Keccak;
    /// Keccak-384, with the padding from before FIPS 202.
    Keccak384 = "keccak-384", 384, Keccak;
    /// Keccak-512, with the padding from before FIPS 202.
    Keccak512 = "keccak-512", 512, Keccak;
    /// cSHAKE128 (SP 800-185).
    CShake128 = "cshake128", 128, CShake;
    /// cSHAKE256 (SP 800-185).
    CShake256 = "cshake256", 256, CShake;
    /// KMAC128 (SP 800-185).
    Kmac128 = "kmac128", 128, Kmac;
    /// KMAC256 (SP 800-185).
    Kmac256 = "kmac256", 256, Kmac;
    /// ParallelHash128 (SP 800-185).
    ParallelHash128 = "parallelhash128", 128, ParallelHash;
    /// ParallelHash256 (SP 800-185).
    ParallelHash256 = "parallelhash256", 256, ParallelHash;
    /// TurboSHAKE128 (RFC 9861).
    TurboShake128 = "turboshake128", 128, TurboShake;
    /// TurboSHAKE256 (RFC 9861).
    TurboShake256 = "turboshake256", 256, TurboShake;
    /// KT128, also known as KangarooTwelve (RFC 9861).
    Kt128 = "kt128", 128, Kt;
    /// KT256 (RFC 9861).
    Kt256 = "kt256", 256, Kt;
    /// HMAC (FIPS 198-1) over SHA3-224.
    HmacSha3_224 = "hmac-sha3-224", 224, Hmac;
    /// HMAC (FIPS 198-1) over SHA3-256.
    HmacSha3_256 = "hmac-sha3-256", 256, Hmac;
    /// HMAC (FIPS 198-1) over SHA3-384.
    HmacSha3_384 = "hmac-sha3-384", 384, Hmac;
    /// HMAC (FIPS 198-1) over SHA3-512.
    HmacSha3_512 = "hmac-sha3-512", 512, Hmac;
}

/// Algorithms that differ only in their capacity.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    Sha3,
    Shake,
    Keccak,
    CShake,
    Kmac,
    ParallelHash,
    TurboShake,
    Kt,
    Hmac,
}

impl Algorithm {
    /// The name in lower case, as the command line spells it.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// Looks an algorithm up for a constant. If there is no such one, the constant fails to compile.
    #[inline]
    pub(crate) const fn of(family: Family, strength: usize) -> Self {
        let mut index = 0;
        loop {
            let row = Self::ALL[index].row();
            if row.family as u8 == family as u8 && row.strength == strength {
                return Self::ALL[index];
            }
            index += 1;
        }
    }

    pub(crate) const fn family(self) -> Family {
        self.row().family
    }

    /// The capacity in bytes. In bits, it is twice the number in the name.
    const fn capacity(self) -> usize {
        self.row().strength / 4
    }

    /// The bytes that one permutation absorbs.
    pub const fn rate(self) -> usize {
        200 - self.capacity()
    }

    /// The digest's length in bytes. Where there is a choice, this is the
    /// shortest that gives full collision resistance: 32 for the 128 forms and
    /// 64 for the 256 forms.
    pub const fn default_output_len(self) -> usize {
        if self.has_variable_output() { self.capacity() } else { self.capacity() / 2 }
    }

    /// Whether the caller chooses the output's length.
    pub const fn has_variable_output(self) -> bool {
        !matches!(self.family(), Family::Sha3 | Family::Keccak | Family::Hmac)
    }

    /// Whether a shorter digest is the start of a longer one. KMAC's and ParallelHash's is not.
    pub const fn is_xof(self) -> bool {
        matches!(self.family(), Family::Shake | Family::CShake | Family::TurboShake | Family::Kt)
    }

    /// Whether it needs a key.
    pub const fn needs_key(self) -> bool {
        matches!(self.family(), Family::Kmac | Family::Hmac)
    }

    /// Whether it takes a customization string.
    pub const fn takes_customization(self) -> bool {
        matches!(self.family(), Family::CShake | Family::Kmac | Family::ParallelHash | Family::Kt)
    }

    /// Whether it takes a block size.
    pub const fn takes_block_size(self) -> bool {
        matches!(self.family(), Family::ParallelHash)
    }

    /// Whether it cuts a message into leaves, so that one message can fill
    /// lanes and threads.
    pub const fn is_tree(self) -> bool {
        matches!(self.family(), Family::ParallelHash | Family::Kt)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Algorithm {
    type Err = UnknownAlgorithm;

    /// Letter case, hyphens and underscores are ignored.
    fn from_str(text: &str) -> Result<Self, UnknownAlgorithm> {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !b"-_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        let found = Self::ALL.iter().find(|known| letters(known.name()).eq(letters(text)));
        found.copied().ok_or(UnknownAlgorithm)
    }
}

/// The text names no [`Algorithm`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownAlgorithm;

impl fmt::Display for UnknownAlgorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unknown algorithm")
    }
}

impl core::error::Error for UnknownAlgorithm {}
