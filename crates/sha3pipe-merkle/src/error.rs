//! The one error of this crate.

use std::fmt;

/// Why a tree or a proof cannot be made from some input. Its text names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    row: Option<usize>,
    cause: String,
}

impl Error {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { row: None, cause: cause.into() }
    }

    pub(crate) fn in_row(self, row: usize) -> Self {
        Self { row: Some(row), ..self }
    }

    /// Puts a place, such as a column, before the cause.
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Self { cause: format!("{place}: {}", self.cause), ..self }
    }

    /// The index, from zero, of the row that caused the error. `None` if no single row did.
    pub fn row(&self) -> Option<usize> {
        self.row
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(row) = self.row {
            write!(formatter, "row {row}: ")?;
        }
        formatter.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

/// Text that may hold all of the input, cut to fit a message.
pub(crate) fn shortened(text: &str) -> String {
    const SHOWN_CHARACTERS: usize = 120;
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Text from the input, short and without control codes.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", shortened(text))
}
