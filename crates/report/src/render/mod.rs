//! A renderer for each format.

mod csv;
mod json;
mod math;
mod text;

use std::io::{self, Write};

use crate::{Format, MAX_DIGITS, Options, Report};

/// Why a report was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The format cannot show this report. Nothing was written.
    #[error("{format} does not suit this output: {reason}")]
    Unsuited {
        /// The format asked for.
        format: Format,
        /// What stands in the way.
        reason: String,
    },
    /// More decimal places were asked for than [`MAX_DIGITS`]. Nothing was written.
    #[error("{0} digits are past the limit of {MAX_DIGITS}")]
    TooManyDigits(usize),
    /// The destination failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    fn unsuited(format: Format, reason: impl Into<String>) -> Error {
        let reason = reason.into();
        Error::Unsuited { format, reason }
    }
}

impl Report {
    /// Writes the report to `out`, in many small pieces: give it a buffer.
    pub fn write(&self, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
        if let Some(digits) = options.digits.filter(|&digits| digits > MAX_DIGITS) {
            return Err(Error::TooManyDigits(digits));
        }
        match options.format {
            Format::Text => Ok(text::write(self, options, out)?),
            Format::Json => Ok(json::write(self, options, out)?),
            Format::Csv => csv::write(self, options, out),
            format => Err(Error::unsuited(format, "it has no renderer")),
        }
    }

    /// The report as a string.
    pub fn to_string(&self, options: &Options) -> Result<String, Error> {
        let mut bytes = Vec::new();
        self.write(options, &mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// `text` with line breaks, escapes and other control characters turned into spaces.
fn printable(text: &str) -> std::borrow::Cow<'_, str> {
    match text.contains(char::is_control) {
        true => text.replace(char::is_control, " ").into(),
        false => text.into(),
    }
}

/// Breaks `text` at spaces into lines of at most `limit` columns, where its words allow.
fn wrap(text: &str, limit: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0;
    for word in text.split(' ') {
        let width = crate::grid::width(word);
        match lines.last_mut() {
            Some(line) if used + 1 + width <= limit => {
                *line += " ";
                *line += word;
                used += 1 + width;
            }
            _ => {
                lines.push(word.to_owned());
                used = width;
            }
        }
    }
    lines
}
