//! JSON and YAML as one kind of nested value, which keeps every scalar as it was written.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt;

use saphyr_parser::{Event, Parser};
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::grid::Grid;
use super::text::is_one_of;
use crate::error::{Error, Result};

/// The deepest nesting read.
pub(crate) const MOST_NESTING: usize = 120;

/// A scalar, list or map, and the line that it starts on.
pub(crate) struct Value<'a> {
    pub(crate) line: u32,
    pub(crate) shape: Shape<'a>,
}

pub(crate) type Entry<'a> = (Cow<'a, str>, Value<'a>);

pub(crate) enum Shape<'a> {
    Scalar(Cow<'a, str>),
    List(Box<[Value<'a>]>),
    Map(Box<[Entry<'a>]>),
}

impl<'a> Value<'a> {
    pub(crate) fn scalar(&self) -> Option<&str> {
        match &self.shape {
            Shape::Scalar(text) => Some(text),
            _ => None,
        }
    }

    /// The items of a list; none for anything else.
    pub(crate) fn items(&self) -> &[Value<'a>] {
        match &self.shape {
            Shape::List(items) => items,
            _ => &[],
        }
    }

    /// The entries of a map; none for anything else.
    pub(crate) fn entries(&self) -> &[Entry<'a>] {
        match &self.shape {
            Shape::Map(entries) => entries,
            _ => &[],
        }
    }

    /// The value under the first key that is one of the space-separated `keys`.
    pub(crate) fn get(&self, keys: &str) -> Option<&Value<'a>> {
        let found = self.entries().iter().find(|(key, _)| is_one_of(key, keys));
        found.map(|(_, value)| value)
    }

    /// A scalar, or a list of scalars with spaces between.
    pub(crate) fn text(&self) -> Option<Cow<'_, str>> {
        match &self.shape {
            Shape::Scalar(text) => Some(text.as_ref().into()),
            Shape::List(items) => {
                let parts: Option<Vec<_>> = items.iter().map(Value::scalar).collect();
                Some(parts?.join(" ").into())
            }
            Shape::Map(_) => None,
        }
    }

    /// Calls `each` with every field of a record, the keys of inner maps joined to the outer ones.
    pub(crate) fn fields<'s>(&'s self, name: &str, each: &mut impl FnMut(&str, Cow<'s, str>)) {
        if let Some(text) = self.text() {
            return each(name, text);
        }
        for (key, value) in self.entries() {
            match name {
                "" => value.fields(key, each),
                _ => value.fields(&format!("{name} {key}"), each),
            }
        }
    }
}

/// The most fields in a record.
const MOST_FIELDS: usize = 256;

/// A grid with a row for each record: first its `keys`, under the headings `key_names`, then its fields.
pub(crate) fn records<'s, 'a: 's, const N: usize>(
    key_names: [&str; N],
    records: impl Iterator<Item = ([&'s str; N], &'s Value<'a>)> + Clone,
) -> Result<Grid> {
    let mut names: Vec<String> = key_names.map(String::from).into();
    for (_, record) in records.clone() {
        record.fields("", &mut |name, _| {
            if names.len() <= MOST_FIELDS && !names[N..].iter().any(|known| known == name) {
                names.push(name.into());
            }
        });
    }
    if names.len() > MOST_FIELDS {
        return Err(Error::PastLimit(format!(
            "{MOST_FIELDS} fields in a list of records"
        )));
    }
    let mut grid = Grid::default();
    let first_line = records.clone().next().map_or(0, |(_, record)| record.line);
    grid.push(
        first_line,
        names
            .iter()
            .map(|name| if name.is_empty() { "value" } else { name }),
    );
    for (keys, record) in records {
        let mut cells: Vec<Cow<str>> = keys.map(Cow::from).into();
        cells.resize(names.len(), "".into());
        record.fields("", &mut |name, text| {
            if let Some(column) = names[N..].iter().position(|known| known == name) {
                cells[N + column] = text;
            }
        });
        grid.push(record.line, cells);
    }
    Ok(grid)
}

/// JSON with every bare word and number in quotes, so that `0.50` keeps its digits and `NaN` is read.
pub(crate) struct Json {
    quoted: String,
    /// The line of each string, list and map, in order.
    lines: Vec<u32>,
}

impl Json {
    /// Prepares `text`, whose first line has the number `line`.
    pub(crate) fn new(text: &str, mut line: u32) -> Result<Json> {
        let mut json = Json {
            quoted: "\n".repeat(line as usize - 1),
            lines: Vec::new(),
        };
        let (mut rest, mut depth) = (text, 0usize);
        let is_mark = |c: char| c.is_whitespace() || "{}[],:\"".contains(c);
        while let Some(first) = rest.chars().next() {
            let length = match first {
                '"' => string_length(rest),
                _ if is_mark(first) => first.len_utf8(),
                _ => rest.find(is_mark).unwrap_or(rest.len()),
            };
            let token;
            (token, rest) = rest.split_at(length);
            match first {
                '\n' => line += 1,
                '[' | '{' => depth += 1,
                ']' | '}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > MOST_NESTING {
                return Err(too_deep(MOST_NESTING, line));
            }
            if !is_mark(first) || "\"[{".contains(first) {
                json.lines.push(line);
            }
            let wrap = if is_mark(first) { "" } else { "\"" };
            json.quoted.extend([wrap, token.trim_matches('\''), wrap]);
        }
        Ok(json)
    }

    /// The one value in the text, or a list if it has several, as JSON Lines does.
    pub(crate) fn parse(&self) -> Result<Value<'_>> {
        let mut parser = serde_json::Deserializer::from_str(&self.quoted);
        let (lines, mut values) = (RefCell::new(self.lines.iter()), Vec::new());
        while values.is_empty() || parser.end().is_err() {
            values.push(Lined(&lines).deserialize(&mut parser).map_err(|error| {
                let message = error.to_string();
                let cause = message.split(" at line ").next().unwrap_or(&message);
                Error::at(error.line() as u32, format!("expected JSON: {cause}"))
            })?);
        }
        Ok(one_or_list(values))
    }
}

/// The length of the quoted string that starts `text`, or of all the text if it never ends.
pub(crate) fn string_length(text: &str) -> usize {
    let mut escaped = false;
    let closes = |byte: u8| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    text.bytes()
        .skip(1)
        .position(closes)
        .map_or(text.len(), |last| last + 2)
}

pub(crate) fn too_deep(most: usize, line: u32) -> Error {
    Error::PastLimit(format!("{most} levels of nesting, on line {line}"))
}

fn one_or_list(mut values: Vec<Value<'_>>) -> Value<'_> {
    match values.len() {
        1 => values.remove(0),
        _ => Value {
            line: 1,
            shape: Shape::List(values.into()),
        },
    }
}

/// Builds values, and takes the line of each from a list.
#[derive(Clone, Copy)]
struct Lined<'s, 'l>(&'s RefCell<std::slice::Iter<'l, u32>>);

impl<'de> DeserializeSeed<'de> for Lined<'_, '_> {
    type Value = Value<'de>;

    fn deserialize<D: Deserializer<'de>>(
        self,
        parser: D,
    ) -> std::result::Result<Value<'de>, D::Error> {
        let line = self.0.borrow_mut().next().copied().unwrap_or(0);
        Ok(Value {
            line,
            shape: parser.deserialize_any(self)?,
        })
    }
}

impl<'de> Visitor<'de> for Lined<'_, '_> {
    type Value = Shape<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> std::result::Result<Shape<'de>, E> {
        Ok(Shape::Scalar(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> std::result::Result<Shape<'de>, E> {
        Ok(Shape::Scalar(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(
        self,
        mut list: A,
    ) -> std::result::Result<Shape<'de>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Shape::List(items.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> std::result::Result<Shape<'de>, A::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = map.next_entry_seed(self, self)? {
            entries.push((into_key(key), value));
        }
        Ok(Shape::Map(entries.into()))
    }
}

fn into_key(key: Value<'_>) -> Cow<'_, str> {
    match key.shape {
        Shape::Scalar(text) => text,
        _ => key.text().unwrap_or_default().into_owned().into(),
    }
}

/// Reads YAML. Aliases are refused, as they let a small file stand for a huge one.
pub(crate) fn parse_yaml(text: &str) -> Result<Value<'_>> {
    let (mut items, mut outer) = (Vec::new(), Vec::new());
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            Error::at(
                error.marker().line() as u32,
                format!("expected YAML: {}", error.info()),
            )
        })?;
        let line = span.start.line() as u32;
        match event {
            Event::Scalar(text, ..) => items.push(Value {
                line,
                shape: Shape::Scalar(text),
            }),
            Event::SequenceStart(..) | Event::MappingStart(..) if outer.len() == MOST_NESTING => {
                return Err(too_deep(MOST_NESTING, line));
            }
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                outer.push((line, std::mem::take(&mut items)));
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let (line, siblings) = outer.pop().unwrap_or_default();
                let mut inner = std::mem::replace(&mut items, siblings).into_iter();
                let shape = match event {
                    Event::SequenceEnd => Shape::List(inner.collect()),
                    _ => Shape::Map(
                        std::iter::from_fn(|| Some((into_key(inner.next()?), inner.next()?)))
                            .collect(),
                    ),
                };
                items.push(Value { line, shape });
            }
            Event::Alias(_) => {
                return Err(Error::at(
                    line,
                    "expected a value written out, found a YAML alias",
                ));
            }
            _ => {}
        }
    }
    Ok(one_or_list(items))
}
