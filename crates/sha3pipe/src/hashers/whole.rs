//! The methods of a plain sponge without parameters, which can take whole messages in batches.

/// A function of `crate::batch`, on the detected kernel and on a chosen one.
macro_rules! on_kernels {
    ($(#[$doc:meta])* panics $cause:literal, $name:ident, $with:ident($($argument:ident: $type:ty),*)) => {
        $(#[$doc])*
        ///
        /// # Panics
        #[doc = $cause]
        #[track_caller]
        pub fn $name($($argument: $type),*) {
            Self::$with(Kernel::detect(), $($argument),*);
        }

        #[doc = concat!("[`", stringify!($name), "`](Self::", stringify!($name), ") on a chosen kernel.")]
        ///
        /// # Panics
        #[doc = $cause]
        #[track_caller]
        pub fn $with(kernel: Kernel, $($argument: $type),*) {
            crate::batch::$name(Self::FUNCTION, kernel, $($argument),*);
        }
    };
}

/// `$output` is the type of one digest, and `$sent_output` the same for other threads.
macro_rules! whole_messages {
    ($name:ident, $output:ty, $sent_output:ty) => {
        impl $name {
            const FUNCTION: Function = Function::of(Algorithm::$name);

            /// Starts an empty message.
            #[inline]
            pub fn new() -> Self {
                Self(Sponge::new(Self::FUNCTION, Kernel::detect()))
            }

            super::whole::on_kernels! {
                /// Hashes each message into its digest, on lanes. Messages may have any
                /// lengths: a lane takes the next as soon as its own ends.
                panics "If the counts differ.",
                hash_many, hash_many_with(messages: &[impl AsRef<[u8]>], digests: &mut [$output])
            }

            super::whole::on_kernels! {
                /// Hashes records of `record_len` bytes that lie back to back, as in a layer
                /// of a Merkle tree. `as_flattened` turns a slice of digests into such bytes.
                panics "If `records` is not exactly one record for each digest.",
                hash_chunks, hash_chunks_with(records: &[u8], record_len: usize, digests: &mut [$output])
            }
        }

        #[cfg(feature = "rayon")]
        impl $name {
            super::whole::on_kernels! {
                /// [`hash_many`](Self::hash_many) on the threads of the current rayon pool.
                panics "If the counts differ.",
                par_hash_many,
                par_hash_many_with(messages: &[impl AsRef<[u8]> + Sync], digests: &mut [$sent_output])
            }

            super::whole::on_kernels! {
                /// [`hash_chunks`](Self::hash_chunks) on the threads of the current rayon pool.
                panics "If `records` is not exactly one record for each digest.",
                par_hash_chunks,
                par_hash_chunks_with(records: &[u8], record_len: usize, digests: &mut [$sent_output])
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::new()
            }
        }
    };
}

pub(super) use {on_kernels, whole_messages};
