//! Parts that know nothing of SHA-3.

pub(super) mod fifo;
