//! A list whose headings say where the items are, and the weights if there are any.

use std::io::{Cursor, SeekFrom};

use super::Reader;
use super::weights::{self, Weight};

/// Headings of a column of items. The last may also number the rows.
const ITEMS: [&str; 12] = [
    "word", "answer", "secret", "guess", "solution", "code", "list", "wordlist", "name", "text",
    "item", "number",
];
/// What the heading of a column of weights holds, and what it may be.
const WEIGHTS: [&str; 8] = [
    "weight", "freq", "count", "prob", "prior", "chance", "likel", "occur",
];
const SHORT_WEIGHTS: [&str; 6] = ["p", "n", "w", "wt", "%", "percent"];
/// Words that may stand beside those and change nothing, unlike "log" or "rank".
const QUALIFIERS: [&str; 9] = [
    "", "of", "total", "raw", "rel", "relative", "usage", "per", "million",
];
/// Headings of figures that are no weights.
const OTHERS: [&str; 12] = [
    "",
    "#",
    "id",
    "index",
    "unnamed: 0",
    "no",
    "number",
    "rank",
    "day",
    "date",
    "year",
    "length",
];

pub type Item<T> = (T, Option<Weight>);

/// How surely `text` heads items, the surest least.
pub fn item_heading(text: &str) -> Option<bool> {
    let text = text.to_lowercase();
    let is_it = |item: &&str| {
        text.strip_prefix(item)
            .is_some_and(|it| ["", "s", "es"].contains(&it))
    };
    ITEMS.into_iter().find(is_it).map(|it| it == "number")
}

/// The same for weights.
fn weight_heading(text: &str) -> Option<bool> {
    let text = text.to_lowercase();
    let is_plain = SHORT_WEIGHTS.contains(&&*text) || WEIGHTS.iter().any(|it| text.starts_with(it));
    (is_plain || WEIGHTS.iter().any(|it| text.contains(it))).then_some(!is_plain)
}

/// Whether all of `text` speaks of weights.
fn is_weight_alone(text: &str) -> bool {
    let text = text.to_lowercase();
    let is_plain = |word: &str| {
        let word = word.strip_prefix("word").unwrap_or(word);
        let is_stem = |it: &&str| word.starts_with(it) && !word.ends_with("rank");
        WEIGHTS.iter().any(is_stem) || QUALIFIERS.contains(&word) || item_heading(word).is_some()
    };
    SHORT_WEIGHTS.contains(&&*text) || text.split(|c: char| !c.is_alphabetic()).all(is_plain)
}

pub fn is_heading(text: &str) -> bool {
    item_heading(text).is_some() || weight_heading(text) == Some(false)
}

pub struct Columns {
    names: Vec<String>,
    item: usize,
    weight: Option<usize>,
}

impl Columns {
    pub fn named(names: Vec<String>) -> Option<Columns> {
        let surest = |test: fn(&str) -> Option<bool>| {
            let places = names
                .iter()
                .enumerate()
                .filter_map(|(at, it)| Some((test(it)?, at)));
            places.min().map(|it| it.1)
        };
        let beside = surest(weight_heading).filter(|_| names.len() == 2);
        let item = surest(item_heading).or(beside.map(|it| 1 - it))?;
        let mut weights = Vec::from_iter(
            (0..names.len())
                .filter(|&at| weight_heading(&names[at]).is_some() && is_weight_alone(&names[at])),
        );
        if weights.len() > 1 {
            weights.retain(|&at| names[at].eq_ignore_ascii_case("weight"));
        }
        let weight = (weights.len() == 1).then(|| weights[0]);
        Some(Columns {
            names,
            item,
            weight,
        })
    }

    /// With its separator, if `line` could be a header.
    pub fn of(line: &str) -> Option<(Columns, u8)> {
        let separator = *b"\t;,| "
            .iter()
            .find(|&&it| line.contains(char::from(it)))?;
        let names = splitter(separator)(line);
        let has_figure = names.iter().any(|it| weights::read(it).is_some());
        let columns = Columns::named(names).filter(|_| !has_figure)?;
        let has_weights = columns.names.iter().any(|it| weight_heading(it).is_some());
        (separator != b' ' || has_weights).then_some((columns, separator))
    }

    /// `separator` is what stood between the cells, if they are from a line.
    pub fn read<T>(
        &self,
        mut cells: Vec<String>,
        separator: Option<u8>,
        read: Reader<T>,
    ) -> Result<Item<T>, String> {
        let width = self.names.len();
        while cells.len() > width && cells.pop_if(|it| it.is_empty()).is_some() {}
        // A decimal comma may stand unquoted in the last column.
        if separator == Some(b',')
            && cells.len() == width + 1
            && self.weight == Some(width - 1)
            && cells[width].parse::<u64>().is_ok()
        {
            let weight = cells.split_off(width - 1).join(",");
            cells.push(weight);
        } else if cells.len() > width {
            return Err(format!(
                "it has {} cells, and the header {width}",
                cells.len()
            ));
        }
        let cell = |place: usize| cells.get(place).map_or("", String::as_str);
        let is_unclear = |&at: &usize| {
            at != self.item
                && weights::read(cell(at)).is_some()
                && !OTHERS.contains(&&*self.names[at].to_lowercase())
        };
        if let (None, Some(at)) = (self.weight, (0..width).find(is_unclear)) {
            let name = &self.names[at];
            return Err(format!(
                "the figures under {name:?} could be weights: head them `weight`, or remove them"
            ));
        }
        let weight = |place| {
            let problem = || match cell(place) {
                "" => Err("its weight is missing".into()),
                text => Err(format!("{text:?} is no weight")),
            };
            weights::read(&cell(place).replace(['\u{a0}', '\u{202f}'], "")).unwrap_or_else(problem)
        };
        Ok((read(cell(self.item))?, self.weight.map(weight).transpose()?))
    }
}

/// Cuts one line after another into cells. A quote left open ends with its line.
pub fn splitter(separator: u8) -> impl FnMut(&str) -> Vec<String> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(separator);
    // Making a reader takes ten times as long as reading a line.
    let mut reader = builder.from_reader(Cursor::new(String::new()));
    move |line| {
        *reader.get_mut() = Cursor::new(line.into());
        let rewound = reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        let row = rewound.ok().and_then(|()| reader.records().next()?.ok());
        let cells = row.iter().flatten().map(str::trim);
        let cells = cells.filter(|it| separator != b' ' || !it.is_empty());
        cells.map(String::from).collect()
    }
}
