//! Finds the items and the weights in the text of a list.

use super::columns::{Columns, Item, item_heading, splitter};
use super::weights::{self, Weight};
use super::{Complaint, Entry, Reader};

/// The lines that may come before the first item.
const MOST_HEADINGS: usize = 4;
/// What a spreadsheet leaves in place of an item. They start as remarks do.
const CELL_ERRORS: [&str; 6] = ["#N/A", "#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!"];

pub fn entries<T: Ord>(
    text: &str,
    read: Reader<T>,
    most: usize,
) -> Result<Vec<Entry<T>>, Complaint> {
    let is_remark = |line: &str| {
        let starts = |it: &&str| line.starts_with(it);
        ["#", "//", "sep=", "```"].iter().any(starts) && !CELL_ERRORS.iter().any(starts)
    };
    // A list in a program follows its name, which may be a word too.
    let unnamed = |line| match str::split_once(line, '=') {
        Some((_, list)) if list.trim_start().starts_with('[') => list.trim(),
        _ => str::trim(line),
    };
    let lines = (1..).zip(text.lines().map(unnamed));
    let lines = lines.filter(|(_, line)| {
        !is_remark(line) && line.contains(char::is_alphanumeric) || read(trimmed(line)).is_ok()
    });
    let lines = Vec::from_iter(lines);
    let (heading, body) = lines.split_at(headings(&lines, read)?);
    let columns = heading.last().and_then(|(_, line)| Columns::of(line));
    let mut columns = columns.map(|(columns, separator)| (columns, separator, splitter(separator)));
    let mut entries = Vec::new();
    for &(line, text) in body {
        let items = match &mut columns {
            Some((columns, separator, cells)) => columns
                .read(cells(text), Some(*separator), read)
                .map(|it| vec![it]),
            None => items(text, read),
        };
        let entry = |(item, weight)| Entry { line, item, weight };
        entries.extend(
            items
                .map_err(|problem| (line, problem))?
                .into_iter()
                .map(entry),
        );
        super::check_count(&entries, most)?;
    }
    check_points(body)?;
    check_pairs(&entries)?;
    match columns {
        Some(_) => {}
        None if read("1").is_ok() && read("1000000").is_ok() => check_thousands(body)?,
        None => check_weights(body, &entries, read)?,
    }
    check_sum(body, &entries).map(|()| entries)
}

/// Where lines hold several numbers or codes, a line of two is not one with its weight for certain.
fn check_pairs<T>(entries: &[Entry<T>]) -> Result<(), Complaint> {
    let several = entries.windows(2).find(|it| it[0].line == it[1].line);
    match several.and_then(|it| Some((it[0].line, entries.iter().find(|it| it.weight.is_some())?)))
    {
        Some((line, weighed)) => Err((
            weighed.line,
            format!(
                "it could end with a weight, but line {line} has several items: put one on each line"
            ),
        )),
        None => Ok(()),
    }
}

/// Two codes to a line are not one with its weight for certain.
fn check_weights<T>(
    body: &[(usize, &str)],
    entries: &[Entry<T>],
    read: Reader<T>,
) -> Result<(), Complaint> {
    let lasts = body
        .iter()
        .zip(entries)
        .map(|((_, text), entry)| (entry, tokens(text).last().unwrap_or("")));
    let mut weights = lasts.filter(|it| it.0.weight.is_some());
    let is_item = |it: (_, &str)| it.1.len() > 2 && read(it.1).is_ok();
    let unclear = weights.clone().next().filter(|_| weights.all(is_item));
    unclear.map_or(Ok(()), |(entry, last)| {
        Err((entry.line, format!("{last} need not be a weight: put one item on each line, or head the columns, as in secret,weight")))
    })
}

/// The stretches between all separators but the comma, with their lines.
fn fields<'a>(body: &[(usize, &'a str)]) -> impl Iterator<Item = (usize, &'a str)> + Clone {
    body.iter().flat_map(|&(line, text)| {
        (text.split([';', '\t', ' ', '"'])).map(move |field| (line, field))
    })
}

/// In a list of numbers 1,500 may be one, unless other commas cannot mark thousands.
fn check_thousands(body: &[(usize, &str)]) -> Result<(), Complaint> {
    let fields = fields(body).map(|(line, it)| (line, trimmed(it)));
    let mut commas = fields.clone().filter(|it| it.1.contains(','));
    let is_one = |it: &(_, &str)| it.1.find(',') < Some(4) && weights::has_thousands(it.1);
    let is_row = |it: &(_, &str)| it.1.matches(',').count() > 1 && fields.clone().count() == 1;
    let padded = commas.clone().find(|it| is_one(it) && it.1.contains(",0"));
    let first = commas.clone().next().filter(|it| !is_row(it));
    let unclear = padded.or(first.filter(|_| commas.all(|it| is_one(&it))));
    unclear.map_or(Ok(()), |(line, it)| {
        Err((line, format!("{it} could be one number: write it without commas, or head the columns, as in secret,weight")))
    })
}

/// Beside a decimal comma, 3.000 may be three thousand.
fn check_points(body: &[(usize, &str)]) -> Result<(), Complaint> {
    let with = |mark| {
        fields(body).find(|it| {
            it.1.contains(mark) && weights::read(it.1).is_some() && !it.1.ends_with(mark)
        })
    };
    match with(',').and_then(|comma| Some((comma, with('.')?))) {
        Some(((_, comma), (line, point))) => Err((
            line,
            format!(
                "{point} has a point and {comma} a comma, so one could mark thousands: write one kind"
            ),
        )),
        None => Ok(()),
    }
}

/// A spreadsheet's last row may be its sum, and "total" is a word of five letters.
fn check_sum<T>(body: &[(usize, &str)], entries: &[Entry<T>]) -> Result<(), Complaint> {
    let (Some((last, others)), Some((_, text))) = (entries.split_last(), body.last()) else {
        return Ok(());
    };
    let is_named = tokens(&text.to_lowercase()).any(|it| ["total", "totals", "sum"].contains(&it));
    let sum = || {
        others
            .iter()
            .map(|it| it.weight.as_ref())
            .sum::<Option<Weight>>()
    };
    match is_named && last.weight.is_some() && last.weight == sum() {
        true => Err((
            last.line,
            "it could be the sum of the others: remove it, or else move it up".into(),
        )),
        false => Ok(()),
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;:=|\"'()[]".contains(c)
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(is_gap)
}

/// The stretches of a line between spaces and marks.
pub fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let tokens = line.split(|c: char| c.is_whitespace() || ",;:=|\"[]{}()\u{feff}".contains(c));
    tokens
        .map(|it| it.trim_matches(['\'', '‘', '’', '“', '”']))
        .filter(|it| !it.is_empty())
}

/// How many lines stand above the first item.
fn headings<T: Ord>(lines: &[(usize, &str)], read: Reader<T>) -> Result<usize, Complaint> {
    let first = |(_, line): &(usize, &str)| {
        let items = items(line, read).ok()?;
        Some((items.len(), items.into_iter().next()?.0))
    };
    let has_commas = |text: &str| text.contains([',', ';', '\t']);
    let later = Vec::from_iter(lines.iter().skip(1).take(50).filter_map(first));
    let mut count = 0;
    for (place, line @ &(number, text)) in lines
        .iter()
        .enumerate()
        .take(MOST_HEADINGS.min(lines.len().saturating_sub(1)))
    {
        let words = Vec::from_iter(tokens(text));
        let (next, is_capital) = (lines[place + 1].1, |text: &str| {
            text.starts_with(char::is_uppercase)
        });
        let stands_out = text.ends_with(':') || is_capital(text) && !is_capital(next);
        let are_items =
            |text| tokens(text).all(|it| read(it).is_ok() && weights::read(it).is_none());
        let is_heading = match (first(line), &words[..]) {
            _ if Columns::of(text).is_some() && !(are_items(text) && are_items(next)) => {
                return Ok(place + 1);
            }
            (None, [word]) => item_heading(word).is_some() || text.ends_with(':'),
            // A line that is mostly items, ends with a weight or looks like the next was meant as an entry.
            (None, [one, .., last]) => {
                let has_figure = words.len() == 2
                    && (weights::read(last).is_some()
                        || last.starts_with(|c: char| c.is_ascii_digit()));
                let items = words.iter().filter(|it| read(it).is_ok()).count();
                let starts_as_one =
                    read(one).is_ok() && words.iter().any(|it| weights::read(it).is_some());
                let is_like_next = are_items(next)
                    && match tokens(next).count() {
                        1 => has_commas(text) && items > 0,
                        _ => has_commas(text) == has_commas(next),
                    };
                let is_title = stands_out || words.iter().any(|it| item_heading(it).is_some());
                !has_figure
                    && !starts_as_one
                    && (is_title || !is_like_next)
                    && (2 * items < words.len()
                        || 2 * items == words.len() && (stands_out || read(one).is_err()))
            }
            (Some((1, item)), [word]) if item_heading(word).is_some() => {
                let is_sorted = later.len() > 3 && later.is_sorted_by_key(|it| &it.1);
                if !stands_out && !is_sorted {
                    let cure = "start the line with # if it is a heading, or else move it down";
                    return Err((
                        number,
                        format!("{word:?} could be a heading or on the list: {cure}"),
                    ));
                }
                stands_out || item > later[0].1
            }
            (Some((2.., _)), _) => {
                (stands_out || words.iter().any(|it| item_heading(it).is_some()))
                    && !has_commas(text)
                    && later.len() > 3
                    && later.iter().all(|it| it.0 == 1)
            }
            _ => false,
        };
        if !is_heading {
            break;
        }
        count += 1;
    }
    Ok(count)
}

/// An item with or without a weight, or several items.
fn items<T>(line: &str, read: Reader<T>) -> Result<Vec<Item<T>>, String> {
    let words = Vec::from_iter(tokens(line));
    let whole = |text: &str| read(trimmed(text));
    if let Ok(item) = whole(line) {
        return Ok(vec![(item, None)]);
    }
    let each = words.iter().map(|word| read(word).map(|item| (item, None)));
    let each = each.collect::<Result<Vec<_>, _>>();
    // In a list of numbers, `5;0,25` is one with its weight.
    let has_decimal_comma = words.len() == 3
        && line.matches(',').count() == 1
        && line.ends_with(&format!("{},{}", words[1], words[2]))
        && weights::read(words[2]).is_some();
    if words.len() > 2 && each.is_ok() && !has_decimal_comma {
        return each;
    }
    // A code may have a gap after each of its pegs.
    for (at, _) in line.match_indices(is_gap).take(64) {
        if let (Ok(item), Some(weight)) = (whole(&line[..at]), weights::read(trimmed(&line[at..])))
        {
            return Ok(vec![(item, Some(weight?))]);
        }
    }
    match &words[..] {
        [number, word]
            if number
                .strip_suffix('.')
                .is_some_and(|it| it.parse::<u32>().is_ok()) =>
        {
            Ok(vec![(read(word)?, None)])
        }
        [number, word]
            if read(word).is_ok() && read(number).is_err() && weights::read(number).is_some() =>
        {
            Err(format!(
                "{number} could be a weight or a row's number: put weights last, or head the columns, as in count,word"
            ))
        }
        [word, other] if read(word).is_ok() && each.is_err() => Err(format!(
            "{other:?} is neither a weight nor on a list like this"
        )),
        _ => each,
    }
}
