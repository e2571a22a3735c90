//! A list in JSON.

use std::collections::HashMap;

use serde_json::Value;

use super::columns::{Columns, Item};
use super::{Complaint, Entry, Reader, weights};

/// Why `text` is no JSON, if it has JSON's keys.
pub fn fault(text: &str) -> Option<Complaint> {
    let error = serde_json::from_str::<Value>(text).err();
    let error = error.filter(|_| text.contains('{') && text.contains("\":"))?;
    Some((error.line(), format!("it is not valid JSON: {error}")))
}

/// `None` unless `text` is an array or an object.
pub fn entries<T>(
    text: &str,
    read: Reader<T>,
    most: usize,
) -> Option<Result<Vec<Entry<T>>, Complaint>> {
    let value: Value = serde_json::from_str(text).ok()?;
    let is_flat = |members: &serde_json::Map<_, _>| !members.values().any(Value::is_array);
    if let Some(repeat) =
        (value.as_object().filter(|it| is_flat(it))).and_then(|_| repeated_key(text))
    {
        return Some(Err(repeat));
    }
    let mut found = Json {
        rest: text,
        line: 1,
        read,
        most,
        entries: Vec::new(),
    };
    (value.is_array() || value.is_object()).then(|| found.add(&value).map(|()| found.entries))
}

/// The parser keeps only the last of two equal keys.
fn repeated_key(text: &str) -> Option<Complaint> {
    let (mut seen, mut line) = (HashMap::new(), 1);
    text.split(':').find_map(|before| {
        line += before.matches('\n').count();
        let key = before.trim_end().strip_suffix('"')?.rsplit('"').next()?;
        Some((line, super::repeats(seen.insert(key, line)?)))
    })
}

fn text(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), String::from)
}

/// Goes through JSON in the order of its text, so as to know each item's line.
struct Json<'a, T> {
    rest: &'a str,
    line: usize,
    read: Reader<'a, T>,
    most: usize,
    entries: Vec<Entry<T>>,
}

impl<T> Json<'_, T> {
    fn add(&mut self, value: &Value) -> Result<(), Complaint> {
        let Some(values) = value.as_array() else {
            let members = value.as_object().into_iter().flatten();
            return match Vec::from_iter(members.clone().filter(|it| it.1.is_array()))[..] {
                [] => { members }.try_for_each(|(item, weight)| self.push(item, Some(weight))),
                [(_, list)] => self.add(list),
                _ => Err((1, "it holds several lists: give a file with one".into())),
            };
        };
        values.iter().try_for_each(|value| match value {
            Value::Array(pair) if pair.len() == 2 && (self.read)(&text(&pair[0])).is_ok() => {
                self.push(&text(&pair[0]), Some(&pair[1]))
            }
            Value::Object(members)
                if let Some(columns) = Columns::named(members.keys().cloned().collect()) =>
            {
                let cells = Vec::from_iter(members.values().map(text));
                let item = columns.read(cells.clone(), None, self.read);
                cells.iter().for_each(|it| self.pass(it));
                self.keep(item)
            }
            _ => self.push(&text(value), None),
        })
    }

    fn push(&mut self, item: &str, value: Option<&Value>) -> Result<(), Complaint> {
        self.pass(item);
        let weight = |text: String| {
            weights::read(&text).unwrap_or_else(|| Err(format!("{text} is no weight")))
        };
        let weight = value.map(text).map(weight).transpose();
        self.keep((self.read)(item).and_then(|item| Ok((item, weight?))))
    }

    fn pass(&mut self, text: &str) {
        // Only a stretch is searched, since what is escaped is nowhere to be found.
        let near = &self.rest[..self.rest.floor_char_boundary(1000)];
        let (passed, rest) = self
            .rest
            .split_at(near.find(text).map_or(0, |at| at + text.len()));
        (self.rest, self.line) = (rest, self.line + passed.matches('\n').count());
    }

    fn keep(&mut self, item: Result<Item<T>, String>) -> Result<(), Complaint> {
        let (line, (item, weight)) = (self.line, item.map_err(|it| (self.line, it))?);
        self.entries.push(Entry { line, item, weight });
        super::check_count(&self.entries, self.most)
    }
}
