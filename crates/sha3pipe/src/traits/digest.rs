//! What the two versions of `digest` have in common. Each version's module names the traits.

/// For any type whose first field is a mode, and which has a `WIPE`.
macro_rules! update {
    ($type:ty, $name:ident) => {
        impl Update for $type {
            #[inline]
            fn update(&mut self, input: &[u8]) {
                Self::WIPE.after_transfer(self.0.may_permute(input), || self.0.update(input));
            }
        }

        impl AlgorithmName for $type {
            fn write_alg_name(f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(stringify!($name))
            }
        }
    };
}

macro_rules! fixed_output {
    ($type:ty, $len:ty) => {
        impl OutputSizeUser for $type {
            type OutputSize = $len;
        }

        impl FixedOutput for $type {
            #[inline]
            fn finalize_into(mut self, output: &mut Output<Self>) {
                Self::WIPE.after(|| self.0.finalize(Ending::with_output_len(output.len()), output));
            }

            // The trait's own form moves the hasher, which leaves a copy behind.
            #[inline]
            fn finalize_fixed(mut self) -> Output<Self> {
                Self::WIPE.after(|| {
                    let mut output = Output::<Self>::default();
                    self.0.finalize(Ending::with_output_len(output.len()), &mut output);
                    output
                })
            }
        }
    };
}

/// For a plain sponge, which can be reset because it has no prefix to remember. `$oid` is the last
/// number of NIST's object identifier for the function.
macro_rules! plain {
    ($type:ty, $rate:ty $(, $oid:literal)?) => {
        impl HashMarker for $type {}

        impl Reset for $type {
            fn reset(&mut self) {
                self.0 = Sponge::new(self.0.function, self.0.kernel);
            }
        }

        impl BlockSizeUser for $type {
            type BlockSize = $rate;
        }

        $(impl AssociatedOid for $type {
            const OID: ObjectIdentifier =
                ObjectIdentifier::new_unwrap(concat!("2.16.840.1.101.3.4.2.", $oid));
        })?
    };
}

macro_rules! fixed_hash {
    ($type:ty, $name:ident, $len:ty, $rate:ty $(, $oid:literal)?) => {
        super::digest::update!($type, $name);
        super::digest::fixed_output!($type, $len);
        super::digest::plain!($type, $rate $(, $oid)?);

        impl FixedOutputReset for $type {
            fn finalize_into_reset(&mut self, output: &mut Output<Self>) {
                Self::WIPE.after(|| self.0.finalize(Ending::default(), output));
                Reset::reset(self);
            }
        }

        // `Hmac` and `Hkdf` want a block-level core. A sponge needs no buffer, so it is its own.
        impl BufferKindUser for $type {
            type BufferKind = Eager;
        }

        impl UpdateCore for $type {
            fn update_blocks(&mut self, blocks: &[Block<Self>]) {
                Self::WIPE.after(|| {
                    for block in blocks {
                        self.0.update(block);
                    }
                });
            }
        }

        impl FixedOutputCore for $type {
            fn finalize_fixed_core(&mut self, buffer: &mut Buffer<Self>, output: &mut Output<Self>) {
                Update::update(self, buffer.get_data());
                FixedOutputReset::finalize_into_reset(self, output);
            }
        }
    };
}

/// Calls a macro with each hash of fixed length: its name, digest, rate and object identifier.
macro_rules! each_fixed_hash {
    ($macro:ident) => {
        $macro!(Sha3_224, U28, U144, 7);
        $macro!(Sha3_256, U32, U136, 8);
        $macro!(Sha3_384, U48, U104, 9);
        $macro!(Sha3_512, U64, U72, 10);
        $macro!(Keccak224, U28, U144);
        $macro!(Keccak256, U32, U136);
        $macro!(Keccak384, U48, U104);
        $macro!(Keccak512, U64, U72);
    };
}

macro_rules! extendable {
    ($($name:ident $(, resets with $rate:ty $(, $oid:literal)?)?;)*) => {$(
        super::digest::update!(crate::$name, $name);

        impl ExtendableOutput for crate::$name {
            type Reader = crate::XofReader;

            fn finalize_xof(mut self) -> Self::Reader {
                self.reader_at(Ending::default())
            }

            // The trait's own form moves the hasher, which leaves a copy behind.
            fn finalize_xof_into(mut self, output: &mut [u8]) {
                Self::WIPE.after(|| self.0.finalize(Ending::default(), output));
            }
        }

        $(
            super::digest::plain!(crate::$name, $rate $(, $oid)?);

            impl ExtendableOutputReset for crate::$name {
                fn finalize_xof_reset(&mut self) -> Self::Reader {
                    Self::WIPE.after(|| {
                        let reader = crate::XofReader(self.0.close(Ending::default()).clone());
                        self.reset();
                        reader
                    })
                }
            }
        )?
    )*};
}

/// A key may have any length; one that is made for the type fills a block, as in `hmac`.
macro_rules! macs {
    ($($name:ident, $len:ty, $rate:ty $(, $customization:literal)?;)*) => {$(
        super::digest::fixed_output!(crate::$name, $len);

        impl MacMarker for crate::$name {}

        impl KeySizeUser for crate::$name {
            type KeySize = $rate;
        }

        impl KeyInit for crate::$name {
            fn new(key: &Key<Self>) -> Self {
                Self::new(key $(, $customization)?)
            }

            fn new_from_slice(key: &[u8]) -> Result<Self, InvalidLength> {
                Self::WIPE.after(|| Ok(Self::new(key $(, $customization)?)))
            }
        }
    )*};
}

/// Implements the traits for every hasher but the hashes of fixed length.
macro_rules! xofs_and_macs {
    () => {
        impl XofReader for crate::XofReader {
            fn read(&mut self, output: &mut [u8]) {
                Self::read(self, output);
            }
        }

        super::digest::extendable! {
            Shake128, resets with U168, 11;
            Shake256, resets with U136, 12;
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

        super::digest::update!(crate::HmacSha3_224, HmacSha3_224);
        super::digest::update!(crate::HmacSha3_256, HmacSha3_256);
        super::digest::update!(crate::HmacSha3_384, HmacSha3_384);
        super::digest::update!(crate::HmacSha3_512, HmacSha3_512);
        super::digest::macs! {
            HmacSha3_224, U28, U144;
            HmacSha3_256, U32, U136;
            HmacSha3_384, U48, U104;
            HmacSha3_512, U64, U72;
            Kmac128, U32, U168, b"";
            Kmac256, U64, U136, b"";
        }
    };
}

pub(super) use {
    each_fixed_hash, extendable, fixed_hash, fixed_output, macs, plain, update, xofs_and_macs,
};
