//! A value of a row, before its type is known.

use crate::error::quoted;
use alloy_primitives::{Address, FixedBytes, I256, U256};
use std::borrow::Cow;

/// One value of a row. The Solidity type of its column decides what it means.
///
/// Make one with `Value::from`. It is checked against that type when its row is used.
///
/// | Type | Takes |
/// |---|---|
/// | `uintN`, `intN` | `Uint`, `Int`, or `Text` in decimal or in hex after `0x` |
/// | `address`, `bytesN`, `bytes`, `function` | `Bytes`, or `Text` in hex of either case |
/// | `bool` | `Bool`, or the `Text` `true` or `false` |
/// | `string` | `Text` |
/// | Arrays and tuples | `List` |
#[derive(Clone, Debug, PartialEq, Eq)]
// With a one-byte tag, the compiler moves a value in unaligned pieces, and reading it stalls the CPU.
#[repr(u64)]
pub enum Value<'a> {
    /// A string, or the text of a number, an address, bytes or a Boolean.
    Text(Cow<'a, str>),
    /// An address or a string of bytes.
    Bytes(Cow<'a, [u8]>),
    /// A number without a sign.
    Uint(U256),
    /// A number with a sign.
    Int(I256),
    /// True or false.
    Bool(bool),
    /// The items of an array or a tuple.
    List(Vec<Value<'a>>),
}

impl Value<'_> {
    /// How deep arrays and tuples may lie within each other.
    pub const MAX_DEPTH: usize = 32;

    /// The value as an error message shows it.
    pub(crate) fn describe(&self) -> String {
        match self {
            Self::Text(text) => quoted(text),
            Self::Bytes(bytes) => format!("{} bytes", bytes.len()),
            Self::Uint(number) => number.to_string(),
            Self::Int(number) => number.to_string(),
            Self::Bool(truth) => truth.to_string(),
            Self::List(items) => format!("a list of {}", items.len()),
        }
    }
}

macro_rules! conversions {
    ($($($source:ty),+ => |$name:ident| $value:expr;)+) => {$($(
        impl<'a> From<$source> for Value<'a> {
            #[inline]
            fn from($name: $source) -> Self {
                $value
            }
        }
    )+)+};
}

conversions! {
    &'a str, &'a String, String => |text| Self::Text(text.into());
    &'a [u8], Vec<u8> => |bytes| Self::Bytes(bytes.into());
    &'a Address => |address| Self::Bytes(address.as_slice().into());
    Address => |address| Self::Bytes(address.to_vec().into());
    u8, u16, u32, u64, u128, usize => |number| Self::Uint(U256::from(number));
    i8, i16, i32, i64, i128 => |number| Self::Int(I256::unchecked_from(number));
    U256 => |number| Self::Uint(number);
    I256 => |number| Self::Int(number);
    bool => |truth| Self::Bool(truth);
    Vec<Value<'a>> => |items| Self::List(items);
}

impl<'a, const N: usize> From<&'a [u8; N]> for Value<'a> {
    fn from(bytes: &'a [u8; N]) -> Self {
        Self::from(bytes.as_slice())
    }
}

impl<'a, const N: usize> From<&'a FixedBytes<N>> for Value<'a> {
    fn from(bytes: &'a FixedBytes<N>) -> Self {
        Self::from(bytes.as_slice())
    }
}
