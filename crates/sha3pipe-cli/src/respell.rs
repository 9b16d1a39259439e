//! Finds a listed file whose name was spelt another way on another system.

use crate::list::Doubts;
use crate::sys::exists;
use unicode_normalization::UnicodeNormalization;

/// No system has longer paths.
const LONGEST: usize = 32 << 10;

/// The spelling that exists, for a name that does not.
pub(crate) fn respell(name: &[u8], doubts: Doubts) -> Option<Vec<u8>> {
    if name.len() > LONGEST {
        return None;
    }
    let mut spellings = vec![name.to_vec()];
    let mut also = |allowed: bool, change: fn(&[u8]) -> Vec<u8>| {
        let changed = spellings.iter().filter(|_| allowed).map(|name| change(name));
        let new: Vec<_> = changed.filter(|name| !spellings.contains(name)).collect();
        spellings.extend(new);
    };
    also(doubts.carriage_return, |name| [name, b"\r"].concat());
    also(doubts.mode_mark, |name| name.get(1..).unwrap_or_default().to_vec());
    also(doubts.blanks, |name| name.trim_ascii().to_vec());
    also(true, with_slashes);
    also(str::from_utf8(name).is_err(), from_windows_1252);
    let found = |spelling: Vec<u8>| match exists(&spelling) {
        true => Some(spelling),
        false => recompose(str::from_utf8(&spelling).ok().filter(|text| !text.is_ascii())?),
    };
    spellings.into_iter().find_map(found)
}

pub(crate) fn with_slashes(name: &[u8]) -> Vec<u8> {
    name.iter().map(|&byte| if byte == b'\\' { b'/' } else { byte }).collect()
}

/// To UTF-8. The code page is Latin-1 but for the 32 bytes from 0x80.
fn from_windows_1252(name: &[u8]) -> Vec<u8> {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let decode = |&byte: &u8| {
        let special = byte.checked_sub(0x80).and_then(|at| FROM_0X80.chars().nth(at.into()));
        special.unwrap_or(byte.into())
    };
    name.iter().map(decode).collect::<String>().into()
}

/// Tries both forms of accents, a folder at a time, as a tree may have come from several systems.
fn recompose(name: &str) -> Option<Vec<u8>> {
    name.split_inclusive('/').try_fold(Vec::new(), |parent, part| {
        let forms: [String; 3] = [part.into(), part.nfc().collect(), part.nfd().collect()];
        forms.iter().map(|form| [&parent[..], form.as_bytes()].concat()).find(|path| exists(path))
    })
}
