//! Lists of words or codes as people keep them, each with a weight or without.

mod columns;
mod json;
mod lines;
mod weights;

use std::collections::HashMap;
use std::hash::Hash;
use std::path::PathBuf;

use oddsmith_proof::Prior;
use oddsmith_rules::Guess;

use crate::engine::error::{Error, Result};
use weights::Weight;

/// The text of a list: one word or code to a line, each with an optional weight after it; CSV; or JSON.
#[derive(Clone, Debug)]
pub struct List {
    name: PathBuf,
    text: String,
}

/// Reads one word or code, or says why the text is none.
type Reader<'a, T> = &'a dyn Fn(&str) -> std::result::Result<T, String>;

/// A line, and what is wrong with it.
type Complaint = (usize, String);

pub(in crate::engine) struct Entry<T> {
    pub line: usize,
    pub item: T,
    weight: Option<Weight>,
}

fn repeats(line: usize) -> String {
    format!("it repeats line {line}, so its weight is unclear")
}

/// Refuses the entry after the `most`, so that the rest of a long list is never read.
fn check_count<T>(entries: &[Entry<T>], most: usize) -> std::result::Result<(), Complaint> {
    let refusal = |it: &Entry<T>| Err((it.line, format!("it is past the limit of {most} entries")));
    entries.get(most).map_or(Ok(()), refusal)
}

impl List {
    /// The most bytes in a list.
    pub const MAX_BYTES: u64 = 32 << 20;

    /// The list with this text. An error calls it `name`.
    pub fn new(name: impl Into<PathBuf>, text: impl Into<String>) -> List {
        let (name, text) = (name.into(), text.into());
        List { name, text }
    }

    /// The list in a file.
    #[cfg(feature = "verify")]
    pub fn read(path: impl Into<PathBuf>) -> Result<List> {
        use std::io::Read;
        let (path, mut bytes) = (path.into(), Vec::new());
        let file = std::fs::File::open(&path);
        let read = file.and_then(|it| it.take(List::MAX_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|error| Error::in_file(&path, error))? as u64 > List::MAX_BYTES {
            return Err(List::new(path, "").too_large());
        }
        Ok(List::new(path, auto_encoder::auto_encode_bytes(&bytes)))
    }

    fn too_large(&self) -> Error {
        Error::in_file(&self.name, "it is past the limit of 32 MiB for a list")
    }

    pub(in crate::engine) fn refusal(&self, (line, problem): Complaint) -> Error {
        Error::in_file(&self.name, format!("line {line}: {problem}"))
    }

    /// The first few thousand words, whatever they stand for.
    pub(in crate::engine) fn first_words(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.split(['\n', '\r']);
        lines.flat_map(lines::tokens).take(5000)
    }

    /// Its items, if `read` takes them all, or else those of its first words that it takes.
    pub(in crate::engine) fn sample(&self, read: Reader<String>, most: usize) -> Vec<String> {
        match self.entries(read, most) {
            Ok(entries) => entries.into_iter().map(|it| it.item).collect(),
            Err(_) => {
                let words = self.first_words().filter(|it| !columns::is_heading(it));
                words.filter_map(|it| read(it).ok()).collect()
            }
        }
    }

    /// Its items, each once. With their repeats there may be `most`.
    pub(in crate::engine) fn entries<T: Clone + Eq + Hash + Ord>(
        &self,
        read: Reader<T>,
        most: usize,
    ) -> Result<Vec<Entry<T>>> {
        if self.text.len() as u64 > List::MAX_BYTES {
            return Err(self.too_large());
        } else if self.text.contains('\0') {
            return Err(Error::in_file(
                &self.name,
                "it is not text: save the list as text, CSV or JSON",
            ));
        }
        let text = self
            .text
            .replace('\u{feff}', "")
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let entries = json::entries(&text, read, most).unwrap_or_else(|| {
            lines::entries(&text, read, most).map_err(|it| json::fault(&text).unwrap_or(it))
        });
        let mut entries = entries.map_err(|it| self.refusal(it))?;
        let (mut seen, mut repeat) = (HashMap::new(), None);
        entries.retain(|entry| {
            let Some(&(line, has_weight)) = seen.get(&entry.item) else {
                return seen
                    .insert(entry.item.clone(), (entry.line, entry.weight.is_some()))
                    .is_none();
            };
            if has_weight || entry.weight.is_some() {
                repeat.get_or_insert((entry.line, repeats(line)));
            }
            false
        });
        match repeat {
            Some(repeat) => Err(self.refusal(repeat)),
            None if entries.is_empty() => Err(Error::in_file(&self.name, "the list is empty")),
            None => Ok(entries),
        }
    }

    /// Its `entries` as secrets. One with no weight has the weight 1.
    pub(in crate::engine) fn prior<T, C: Guess>(
        &self,
        entries: &[Entry<T>],
        code: impl Fn(&T) -> Option<C>,
    ) -> Result<Prior<C>> {
        let secrets = entries
            .iter()
            .filter_map(|it| Some((code(&it.item)?, it.weight.as_ref())));
        let (codes, weights): (Vec<_>, Vec<_>) = secrets.unzip();
        let too_light = || {
            Error::in_file(
                &self.name,
                "its weights are too small to round: multiply them all by a power of ten",
            )
        };
        let (whole, scale) = weights::whole(&weights).ok_or_else(too_light)?;
        let prior = Prior::new(codes.into_iter().zip(whole));
        Ok(prior
            .map_err(|error| Error::in_file(&self.name, error))?
            .scaled_by(scale))
    }
}
