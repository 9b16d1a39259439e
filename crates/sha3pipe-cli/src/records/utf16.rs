//! Refuses text that has the byte order mark of UTF-16, but is not valid UTF-16.
//!
//! The decoder would put U+FFFD in place of a stray surrogate, and so give two different lines one
//! digest.

use std::io::{self, Read};

/// Passes on the bytes up to a fault, and then fails.
pub(super) struct StrictUtf16<R> {
    source: R,
    state: State,
    /// The first byte of a code unit whose second is still to come.
    half: Option<u8>,
    awaits_low_surrogate: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    AtStart,
    OtherText,
    LittleEndian,
    BigEndian,
    Broken,
}

impl<R> StrictUtf16<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source, state: State::AtStart, half: None, awaits_low_surrogate: false }
    }

    fn take(&mut self, byte: u8) {
        let Some(first) = self.half.take() else {
            self.half = Some(byte);
            return;
        };
        let unit = match self.state {
            State::LittleEndian => u16::from_le_bytes([first, byte]),
            State::BigEndian => u16::from_be_bytes([first, byte]),
            _ => {
                self.state = match [first, byte] {
                    [0xff, 0xfe] => State::LittleEndian,
                    [0xfe, 0xff] => State::BigEndian,
                    _ => State::OtherText,
                };
                return;
            }
        };
        if matches!(unit, 0xdc00..=0xdfff) != self.awaits_low_surrogate {
            self.state = State::Broken;
        }
        self.awaits_low_surrogate = matches!(unit, 0xd800..=0xdbff);
    }
}

impl<R: Read> Read for StrictUtf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let fault = || Err(io::Error::new(io::ErrorKind::InvalidData, "is not valid UTF-16"));
        if self.state == State::Broken {
            return fault();
        }
        let count = self.source.read(buffer)?;
        for (index, &byte) in buffer[..count].iter().enumerate() {
            if self.state == State::OtherText {
                break;
            }
            self.take(byte);
            if self.state == State::Broken {
                return if index > 0 { Ok(index) } else { fault() };
            }
        }
        let is_wide = matches!(self.state, State::LittleEndian | State::BigEndian);
        let is_cut_short = self.half.is_some() || self.awaits_low_surrogate;
        if count == 0 && !buffer.is_empty() && is_wide && is_cut_short {
            return fault();
        }
        Ok(count)
    }
}
