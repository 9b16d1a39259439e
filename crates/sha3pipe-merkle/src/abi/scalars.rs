//! Checks a value against a type that has no items.
//!
//! The encoder checks no ranges, and its own reader of text would take `1.5 ether` for a number.

use super::value::Value;
use crate::error::Error;
use alloy_dyn_abi::{DynSolType, Word};
use alloy_primitives::{Address, Function, U256};
use std::borrow::Cow;

/// Sets a word of zeros to the value, for a type that is encoded as one word.
///
/// It writes in place, because to move a word that was just written in parts stalls the CPU.
#[inline]
pub(super) fn fill_word(
    kind: &DynSolType,
    value: &Value<'_>,
    word: &mut Word,
) -> Result<(), Error> {
    const ADDRESS_START: usize = size_of::<Word>() - size_of::<Address>();
    let filled = match *kind {
        DynSolType::Address => fill_exactly(value, &mut word[ADDRESS_START..]),
        DynSolType::Function => fill_exactly(value, &mut word[..size_of::<Function>()]),
        DynSolType::FixedBytes(size) => fill_start(value, &mut word[..size]),
        DynSolType::Uint(bits) => fill_integer(value, word, |number| number.unsigned(bits)),
        DynSolType::Int(bits) => fill_integer(value, word, |number| number.signed(bits)),
        DynSolType::Bool => fill_truth(value, word),
        _ => None,
    };
    filled.ok_or_else(|| mismatch(kind, value))
}

#[cold]
pub(super) fn mismatch(kind: &DynSolType, value: &Value<'_>) -> Error {
    let expected = match kind {
        DynSolType::Address => "20 bytes or 40 hex digits".to_owned(),
        DynSolType::Function => "24 bytes or 48 hex digits".to_owned(),
        DynSolType::FixedBytes(size) => format!("up to {size} bytes or pairs of hex digits"),
        DynSolType::Bytes => "bytes or pairs of hex digits".to_owned(),
        DynSolType::Uint(bits) => format!("a whole number from 0 to 2^{bits} - 1"),
        DynSolType::Int(bits) => format!("a whole number from -2^{0} to 2^{0} - 1", bits - 1),
        DynSolType::Bool => "true or false".to_owned(),
        DynSolType::String => "text".to_owned(),
        DynSolType::FixedArray(_, count) => format!("a list of {count}"),
        DynSolType::Tuple(kinds) => format!("a list of {}", kinds.len()),
        _ => "a list".to_owned(),
    };
    Error::new(format!("{kind} takes {expected}, not {}", value.describe()))
}

fn strip_hex_prefix(text: &str) -> Option<&str> {
    text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"))
}

/// The text without the space around it and without its `0x`.
pub(crate) fn hex_digits(text: &str) -> &str {
    let text = text.trim_ascii();
    strip_hex_prefix(text).unwrap_or(text)
}

/// Fills `bytes` from text that has just enough digits.
fn decode_hex(digits: &str, bytes: &mut [u8]) -> Option<()> {
    // The decoder would skip a second `0x`, and so needs the length to be checked.
    if digits.len() != 2 * bytes.len() {
        return None;
    }
    const_hex::decode_to_slice(digits, bytes).ok()
}

pub(super) fn bytes<'a>(value: &'a Value<'_>) -> Option<Cow<'a, [u8]>> {
    match value {
        Value::Bytes(bytes) => Some(Cow::Borrowed(bytes)),
        // An empty cell is more likely a gap in the data than no bytes, which are written `0x`.
        Value::Text(text) if !text.trim_ascii().is_empty() => {
            let digits = hex_digits(text);
            let mut bytes = vec![0; digits.len() / 2];
            decode_hex(digits, &mut bytes)?;
            Some(Cow::Owned(bytes))
        }
        _ => None,
    }
}

#[inline]
fn fill_exactly(value: &Value<'_>, place: &mut [u8]) -> Option<()> {
    match value {
        Value::Bytes(bytes) if bytes.len() == place.len() => place.copy_from_slice(bytes),
        Value::Text(text) => decode_hex(hex_digits(text), place)?,
        _ => return None,
    }
    Some(())
}

/// Zeros follow a short value, as in Solidity and in OpenZeppelin's package.
fn fill_start(value: &Value<'_>, place: &mut [u8]) -> Option<()> {
    let bytes = bytes(value)?;
    place.get_mut(..bytes.len())?.copy_from_slice(&bytes);
    Some(())
}

#[inline]
fn fill_integer(
    value: &Value<'_>,
    word: &mut Word,
    in_range: impl FnOnce(Integer) -> Option<U256>,
) -> Option<()> {
    *word = in_range(Integer::of(value)?)?.into();
    Some(())
}

fn fill_truth(value: &Value<'_>, word: &mut Word) -> Option<()> {
    let truth: bool = match value {
        Value::Bool(truth) => *truth,
        Value::Text(text) => text.trim_ascii().to_ascii_lowercase().parse().ok()?,
        _ => return None,
    };
    *word = Word::with_last_byte(truth.into());
    Some(())
}

struct Integer {
    is_negative: bool,
    magnitude: U256,
}

impl Integer {
    #[inline]
    fn of(value: &Value<'_>) -> Option<Self> {
        match value {
            Value::Uint(number) => Some(Self { is_negative: false, magnitude: *number }),
            Value::Int(number) => {
                Some(Self { is_negative: number.is_negative(), magnitude: number.unsigned_abs() })
            }
            Value::Text(text) => Self::parse(text.trim_ascii()),
            _ => None,
        }
    }

    /// Takes only forms that JavaScript reads alike, because a dump keeps the text.
    fn parse(text: &str) -> Option<Self> {
        let after_prefix = strip_hex_prefix(text);
        let radix: u32 = if after_prefix.is_some() { 16 } else { 10 };
        let digits = after_prefix.or_else(|| text.strip_prefix(['-', '+'])).unwrap_or(text);
        if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
            return None;
        }
        let magnitude = U256::from_str_radix(digits, radix.into()).ok()?;
        let is_negative = text.starts_with('-') && !magnitude.is_zero();
        Some(Self { is_negative, magnitude })
    }

    #[inline]
    fn unsigned(self, bits: usize) -> Option<U256> {
        let fits = bits == U256::BITS || self.magnitude.bit_len() <= bits;
        if fits && !self.is_negative { Some(self.magnitude) } else { None }
    }

    /// In two's complement.
    fn signed(self, bits: usize) -> Option<U256> {
        let limit = U256::ONE << (bits - 1);
        if self.is_negative && self.magnitude <= limit {
            Some(self.magnitude.wrapping_neg())
        } else if self.magnitude < limit {
            Some(self.magnitude)
        } else {
            None
        }
    }
}
