//! Parses the values of options.

use sha3pipe::Algorithm;

/// What `-a` may say.
#[derive(Clone, Copy)]
pub(super) enum Name {
    One {
        algorithm: Algorithm,
        /// The bytes of output, if the name implies a length.
        length: Option<u64>,
    },
    /// As in `cksum`: `-l` gives the size.
    Sha3,
}

pub(super) fn algorithm(text: &str) -> Result<Name, String> {
    let name = match text.to_ascii_lowercase().as_str() {
        "sha3" | "sha-3" => return Ok(Name::Sha3),
        // The numbers are those of `sha3sum`, whose SHAKE gives one block.
        "128000" => return Ok(Name::One { algorithm: Algorithm::Shake128, length: Some(168) }),
        "256000" => return Ok(Name::One { algorithm: Algorithm::Shake256, length: Some(136) }),
        "224" | "256" | "384" | "512" => format!("sha3-{text}"),
        _ => text.into(),
    };
    match name.parse() {
        Ok(algorithm) => Ok(Name::One { algorithm, length: None }),
        Err(error) => Err(format!("{error}; {}", advice(text))),
    }
}

fn advice(typed: &str) -> String {
    let names: Vec<_> = Algorithm::ALL.iter().map(|algorithm| algorithm.name()).collect();
    match likely_name(&typed.to_ascii_lowercase(), &names) {
        Some(name) => format!("did you mean '{name}'?"),
        None => format!("choose from {}", names.join(", ")),
    }
}

/// The name that is closest to what was typed, if over half of it is right.
fn likely_name(typed: &str, names: &[&'static str]) -> Option<&'static str> {
    if matches!(typed, "k12" | "kangarootwelve") {
        return Some("kt128");
    }
    let distance = |name: &str| strsim::damerau_levenshtein(typed, name);
    // A tie goes to the 256-bit form.
    let closest = names.iter().min_by_key(|name| (distance(name), !name.ends_with("256")))?;
    if 2 * distance(closest) < closest.len() { Some(closest) } else { None }
}

pub(super) fn bytes_in(bits: &str) -> Result<u64, &'static str> {
    match bits.parse::<u64>() {
        Ok(bits) if bits > 0 && bits % 8 == 0 => Ok(bits / 8),
        _ => Err("the length is in bits, a positive multiple of 8"),
    }
}

pub(super) fn count(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(count @ 1..) => Ok(count),
        _ => Err("it must be a whole number, at least 1"),
    }
}
