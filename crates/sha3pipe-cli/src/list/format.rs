//! The forms of a line.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    #[default]
    Plain,
    Tagged,
    Json,
    /// Plain, with the `*` of binary mode.
    Starred,
    /// The digest alone. Without a name, the line cannot be checked.
    Nameless,
    /// The digest's bytes, without a line end.
    Raw,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Format {
    pub(crate) layout: Layout,
    pub(crate) base64: bool,
    /// Lines end in NUL, as with `-z`.
    pub(crate) zero: bool,
    /// The lines go to a terminal, so a name's control characters are escaped. A file never has this.
    pub(crate) terminal: bool,
}

impl Format {
    pub(crate) fn line_end(self) -> u8 {
        if self.zero { 0 } else { b'\n' }
    }
}

impl std::fmt::Display for Format {
    /// As the journal of an unfinished run stores it.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let layout = match self.layout {
            Layout::Plain => "plain",
            Layout::Tagged => "tagged",
            Layout::Json => "json",
            Layout::Starred => "starred",
            Layout::Nameless => "nameless",
            Layout::Raw => "raw",
        };
        let digits = if self.base64 { "base64" } else { "hex" };
        write!(f, "{layout} {digits} {}", if self.zero { "nul" } else { "newline" })
    }
}
