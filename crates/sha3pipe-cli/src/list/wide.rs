//! UTF-16 and UTF-32.

#[derive(Clone, Copy)]
pub(super) struct Wide {
    pub(super) unit_len: usize,
    big_endian: bool,
}

impl Wide {
    /// By the byte order mark, or by the zero bytes of ASCII text.
    pub(super) fn detect(start: &[u8]) -> Option<Self> {
        let (unit_len, big_endian) = match start {
            [0xff, 0xfe, 0, 0, ..] | [1..0x80, 0, 0, 0, 1..0x80, 0, 0, 0, ..] => (4, false),
            [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..0x80, 0, 0, 0, 1..0x80, ..] => (4, true),
            [0xff, 0xfe, ..] | [1..0x80, 0, 1..0x80, 0, ..] => (2, false),
            [0xfe, 0xff, ..] | [0, 1..0x80, 0, 1..0x80, ..] => (2, true),
            _ => return None,
        };
        Some(Self { unit_len, big_endian })
    }

    pub(super) fn units(self, bytes: &[u8]) -> impl Iterator<Item = u32> {
        let push = |unit: u32, byte: &u8| unit << 8 | u32::from(*byte);
        bytes.chunks_exact(self.unit_len).map(move |unit| match self.big_endian {
            true => unit.iter().fold(0, push),
            false => unit.iter().rfold(0, push),
        })
    }

    pub(super) fn decode(self, bytes: &[u8]) -> String {
        if self.unit_len == 2 {
            let units: Vec<u16> = self.units(bytes).map(|unit| unit as u16).collect();
            return String::from_utf16_lossy(&units);
        }
        let chars = self.units(bytes).map(char::from_u32);
        chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    }
}
