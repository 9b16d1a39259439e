//! Values in JSON, in forms that JavaScript reads without loss.

use crate::abi::{Value, hex_digits};
use crate::error::{Error, quoted};
use alloy_dyn_abi::DynSolType;
use alloy_primitives::{I256, U256};
use serde_json::Value as Json;
use serde_json::value::RawValue;
use std::iter::{repeat, zip};

/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

pub(super) fn write_list<'k>(
    kinds: impl IntoIterator<Item = &'k DynSolType>,
    values: &[Value<'_>],
) -> Json {
    zip(kinds, values).map(|(kind, value)| write(kind, value)).collect()
}

/// Text stays as it was typed, unless OpenZeppelin's package would refuse it.
fn write(kind: &DynSolType, value: &Value<'_>) -> Json {
    use DynSolType::{Array, Bool, FixedArray, Int, String, Tuple, Uint};
    match (value, kind) {
        (Value::Text(text), String | Int(_) | Uint(_)) => text.as_ref().into(),
        (Value::Text(text), Bool) => text.trim_ascii().to_ascii_lowercase().into(),
        (Value::Text(text), _) => format!("0x{}", hex_digits(text)).into(),
        (Value::Bytes(bytes), _) => const_hex::encode_prefixed(bytes).into(),
        (Value::Uint(number), _) if *number <= MAX_SAFE_INTEGER => number.to::<u64>().into(),
        (Value::Uint(number), _) => number.to_string().into(),
        (Value::Int(number), _) if number.unsigned_abs() <= MAX_SAFE_INTEGER => {
            number.as_i64().into()
        }
        (Value::Int(number), _) => number.to_string().into(),
        (Value::Bool(truth), _) => (*truth).into(),
        (Value::List(items), Tuple(kinds)) => write_list(kinds, items),
        (Value::List(items), Array(item) | FixedArray(item, _)) => {
            write_list(repeat(&**item), items)
        }
        (Value::List(_), _) => unreachable!("the encoding has checked each stored row"),
    }
}

pub(super) fn read_row(json: &RawValue) -> Result<Vec<Value<'static>>, Error> {
    read_list(json, 0)
}

fn read_list(json: &RawValue, depth: usize) -> Result<Vec<Value<'static>>, Error> {
    if depth > Value::MAX_DEPTH {
        return Err(Error::new("its lists are nested too deeply"));
    }
    let items: Vec<&RawValue> = serde_json::from_str(json.get())
        .map_err(|_| Error::new(format!("expected a list, not {}", quoted(json.get()))))?;
    items.into_iter().map(|item| read(item, depth)).collect()
}

fn read(json: &RawValue, depth: usize) -> Result<Value<'static>, Error> {
    let text = json.get();
    let value = match text.as_bytes() {
        [b'[', ..] => Some(Value::List(read_list(json, depth + 1)?)),
        [b'"', ..] => serde_json::from_str::<String>(text).ok().map(Value::from),
        b"true" => Some(Value::Bool(true)),
        b"false" => Some(Value::Bool(false)),
        _ => integer(text).or_else(|| whole_float(text)),
    };
    value.ok_or_else(|| Error::new(format!("no Solidity type takes the JSON {}", quoted(text))))
}

fn integer(text: &str) -> Option<Value<'static>> {
    if text.starts_with('-') {
        return I256::from_dec_str(text).ok().map(Value::Int);
    }
    U256::from_str_radix(text, 10).ok().map(Value::Uint)
}

/// JavaScript writes a number from 10^21 on as `1e+21`, and hashes the exact value of its float.
fn whole_float(text: &str) -> Option<Value<'static>> {
    let number = text.parse::<f64>().ok().filter(|number| number.fract() == 0.0)?;
    integer(&format!("{number:.0}"))
}
