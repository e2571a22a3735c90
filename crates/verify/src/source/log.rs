//! Reads a log into a table: by the templates that the caller gives, or by the keys in its lines.

use regex::Regex;

use super::text::Rest;
use crate::notation::{BLACK, FEEDBACK, SECRET, WHITE, is_one_of, pattern};
use crate::table::{Form, Grid, role_named};
use crate::{Error, Limit, Result, quote};

const COLORS: &str = "(?:red|green|blue|yellow|orange|purple|black|white|pink|brown|heads?|tails?)";
const NUMBER: &str = r"[-−<>]?(?:[0-9]+(?:[.,][0-9]+)*|\.[0-9]+)(?:e[-+]?[0-9]+)?";
/// The heading of what a line holds beside its fields.
const REST: &str = "rest of the line";

/// The values in one line, each with its name.
type Entries<'a> = Vec<(&'a str, &'a str)>;
type Roles = Vec<&'static str>;

/// A template, as an expression with a group for each field.
fn compile(template: &str) -> Result<(Regex, Roles)> {
    Limit::TemplateLength.check(template.chars().count())?;
    let (mut expression, mut roles) = (String::from(r"(?i)(?:^|\b|[^\w-])"), Vec::new());
    for piece in pattern!(r"\{(\w*)\}|\s+|\w+|.").captures_iter(template.trim()) {
        let Some(name) = piece.get(1) else {
            let literal = regex::escape(piece[0].trim());
            // Spaces may be missing or many, except between two fields.
            expression += &match piece[0].starts_with(char::is_alphanumeric) {
                true => literal,
                false if literal.is_empty() => r"(?:\s+|\b\s*|^|$|\B\s*?)".into(),
                false => format!(r"\s*{literal}\s*"),
            };
            continue;
        };
        let role = match name.as_str() {
            "" | "_" => REST,
            name => role_named(name)?,
        };
        let value = match role {
            REST => ".*?".into(),
            "black" | "white" | "games" => NUMBER.into(),
            "feedback" => {
                r"[\[(][^\])]*[\])]|-?[0-9]+ ?[a-z]*[ ,;/]+-?[0-9]+ ?[a-z]*|[^\s|;]*".into()
            }
            "first_wins" | "second_wins" | "draw" => {
                format!(r"{NUMBER}(?: ?%|\s*(?:/|:|to)\s*{NUMBER})?|-?inf|nan")
            }
            _ => format!(
                r"[\[(][^\])]*[\])]|{COLORS}(?:[ ,-]+{COLORS})+|\w(?:[ ,-]+\w)+\b|[^\s,;:|=()\[\]]+"
            ),
        };
        expression += &format!("({value})");
        roles.push(role);
    }
    let unfit = |cause: &str| Error::at(0, format!("the template {} {cause}", quote(template)));
    match Regex::new(&expression) {
        _ if roles.iter().all(|&role| role == REST) => Err(unfit("has no field such as {first}")),
        Ok(compiled) => Ok((compiled, roles)),
        Err(_) => Err(unfit("is too long")),
    }
}

/// Reads the lines that fit a template, and gives the roles that head its columns.
pub(crate) fn told(grid: &mut Grid, text: Rest<'_>, templates: &[String]) -> Result<Roles> {
    Limit::Templates.check(templates.len())?;
    let templates = Result::<Vec<_>>::from_iter(templates.iter().map(|it| compile(it)))?;
    let entries = |line| {
        let fits = (templates.iter()).filter_map(|(it, roles)| Some((it.captures(line)?, roles)));
        let best = fits.rev().max_by_key(|(found, _)| found.get_match().len());
        best.map_or(Vec::new(), |(found, roles)| {
            let values = found.iter().skip(1).flatten().map(|it| it.as_str());
            let all = found.get_match();
            let around = [(REST, &line[..all.start()]), (REST, &line[all.end()..])];
            roles.iter().copied().zip(values).chain(around).collect()
        })
    };
    let wanted = "lines that fit --line, with figures or feedback";
    match assemble(grid, text, &entries)? {
        (_, 0) => Err(Error::no_claim(0, wanted)),
        (names, _) => names.into_iter().map(role_named).collect(),
    }
}

/// Reads lines like `first: HHT, second: THH, wins: 25%` or `guess=1122 secret=1234 black=1`,
/// and tells whether `text` is such a log.
pub(crate) fn keyed(grid: &mut Grid, text: Rest<'_>) -> Result<bool> {
    let filled = text.text.lines().filter(|line| !line.trim().is_empty());
    let top = || filled.clone().take(200);
    let named = Vec::from_iter(top().take(30).flat_map(of_guesses).map(|(key, _)| key));
    let keys = |line| Vec::from_iter(pairs(stamped(line).1).into_iter().map(|(key, _)| key));
    let keys = Vec::from_iter(top().map(keys));
    let repeated = (keys.windows(2)).find(|two| two[0].len() >= 3 && two[0] == two[1]);
    // A record may also take a line for each key.
    let all = keys.concat();
    let cycle = (3..=all.len() / 2).find(|&n| all[..n] == all[n..2 * n]);
    let cycle = cycle.filter(|_| top().all(|line| !line.starts_with(' ')));
    if top().any(|line| pattern!(r"^\s*(- |[0-9]+:( \S+)?$)|: \{").is_match(line)) {
        Ok(false)
    } else if named.contains(&"guess") && named.contains(&"secret") {
        assemble(grid, text, &of_guesses).map(|_| true)
    } else if let Some(names) = repeated.map(|it| &it[0][..]).or(cycle.map(|n| &all[..n])) {
        let fits = |entries: &Entries<'_>| entries.iter().all(|(key, _)| names.contains(key));
        let entries = |line| match (stamped(line).0, pairs(stamped(line).1)) {
            (_, own) if own.is_empty() || !fits(&own) => Vec::new(),
            (stamp, own) => [own, vec![(REST, stamp)]].concat(),
        };
        assemble(grid, text, &entries).map(|_| true)
    } else {
        Ok(false)
    }
}

/// Parts the time and the level that a logger writes from the rest of a line.
fn stamped(line: &str) -> (&str, &str) {
    let stamp = pattern!(r"^\[?[0-9][-0-9:.,/TZ ]{7,}\]?[ -]*(\[?[A-Z]{4,}\]?[ :-]+)?");
    line.split_at(stamp.find(line).map_or(0, |it| it.end()))
}

/// The keys and values of a line that holds nothing else.
fn pairs(line: &str) -> Entries<'_> {
    let has_several = line.matches([':', '=']).count() > 1;
    let mut joints = [", ", ";", "|", "\t", " "].into_iter();
    let joint = joints.find(|&it| has_several && line.trim().contains(it));
    let cells = line.split(joint.unwrap_or("\n"));
    let cells = cells.filter(|it| !it.trim().is_empty());
    let pair = |cell| {
        let (key, value) = str::split_once(cell, [':', '='])?;
        (key.trim_start().starts_with(char::is_alphabetic)).then(|| (key.trim(), value.trim()))
    };
    cells.map(pair).collect::<Option<_>>().unwrap_or_default()
}

/// What follows each word that names a guess, a secret or feedback. `Guess 3:` gives a turn too.
fn of_guesses(line: &str) -> Entries<'_> {
    let key = pattern!(r"[A-Za-z]+[ #0-9]*[:=]>?|->");
    let mut keys = key.find_iter(line).peekable();
    let mut entries = vec![(REST, &line[..keys.peek().map_or(0, |key| key.start())])];
    while let Some(key) = keys.next() {
        let end = keys.peek().map_or(line.len(), |next| next.start());
        let word = key.as_str().trim_end_matches(|c: char| !c.is_alphabetic());
        let names = ["guess", "secret", "black", "white", "feedback"].into_iter();
        let mut roles = names.zip(["guess", SECRET, BLACK, WHITE, FEEDBACK]);
        let role = roles.find(|(_, words)| is_one_of(word, words));
        let turn = key.as_str().trim_matches(|c: char| !c.is_ascii_digit());
        let value = line[key.end()..end].trim_matches([' ', ',', ';', '|', '\t']);
        match (role, value.split_once("=>")) {
            (Some((role, _)), Some((value, pegs))) => {
                entries.extend([(role, value), ("feedback", pegs)])
            }
            (Some((role, _)), None) => entries.push((role, value.trim_end_matches(" -"))),
            (None, _) if word.is_empty() => entries.push(("feedback", value)),
            (None, _) => entries.push((REST, &line[key.start()..end])),
        }
        let is_turn = word.eq_ignore_ascii_case("guess") && !turn.is_empty();
        entries.extend(is_turn.then_some(("turn", turn)));
    }
    let has_role = entries.iter().any(|(role, _)| *role != REST);
    if has_role { entries } else { Vec::new() }
}

/// Gathers the entries of the lines into rows, and gives their names and number. A row ends where one of its names
/// comes again. What names a player holds until the next, and a guess waits for its feedback.
fn assemble<'a>(
    grid: &mut Grid,
    text: Rest<'a>,
    entries: &dyn Fn(&'a str) -> Entries<'a>,
) -> Result<(Vec<&'a str>, usize)> {
    const HELD: &str = "secret first second games";
    let (mut names, mut rows) = (Vec::new(), Vec::<(u32, Entries<'_>)>::new());
    let (mut notes, mut cells) = (Vec::new(), 0);
    for (line, number) in text.lines().filter(|(line, _)| !line.trim().is_empty()) {
        let mut own = entries(line);
        own.retain(|&(name, value)| name != REST || !value.trim().is_empty());
        for (name, _) in own.iter().filter(|(name, _)| *name != REST) {
            names.extend((!names.contains(name)).then_some(name));
        }
        cells += own.len() + 1;
        Limit::Columns.check(names.len())?;
        Limit::Cells.check(cells)?;
        let is_new = |row: &Entries<'_>| {
            let repeats = |name| Some(&name) == names.first() || row.iter().any(|it| it.0 == name);
            own.iter().any(|&(name, _)| name != REST && repeats(name))
        };
        match rows.last_mut() {
            _ if own.is_empty() => notes.push((number, line.to_owned())),
            Some(row) if !is_new(&row.1) => *row = (number, [&row.1[..], &own].concat()),
            _ => rows.push((number, own)),
        }
    }
    let (mut held, mut count) = (vec![""; names.len()], 0);
    grid.open(Form::Headed);
    let line = rows.first().map_or(0, |row| row.0);
    grid.push(line, names.iter().chain(&[REST]))?;
    for (line, row) in rows {
        let all = |name| Vec::from_iter(row.iter().filter(|it| it.0 == name).map(|it| it.1));
        for (&name, value) in names.iter().zip(&mut held) {
            let kept = if is_one_of(name, HELD) { *value } else { "" };
            let given = all(name);
            *value = given.first().unwrap_or(&kept);
            let numbers = given.iter().filter_map(|it| it.parse::<f64>().ok());
            if given.len() > 1 && numbers.clone().zip(numbers.skip(1)).any(|(a, b)| a != b) {
                let problem = format!("expected one value for {}, found two", quote(name));
                return Err(Error::at(line, problem));
            }
        }
        let is_key = |name| name == REST || is_one_of(name, HELD) || is_one_of(name, "guess turn");
        // Anything else that a line gives twice is left over.
        let extra = names.iter().flat_map(|&name| all(name).into_iter().skip(1));
        let rest = Vec::from_iter(extra.chain(all(REST))).join(" ");
        if row.iter().any(|it| !is_key(it.0)) {
            count += 1;
            grid.push(line, held.iter().chain([&&rest[..]]))?;
        } else {
            notes.push((line, [all("guess").concat(), rest].join(" ")));
        }
    }
    grid.open(Form::Notes);
    (notes.into_iter()).try_for_each(|(line, text)| grid.push(line, [text]))?;
    Ok((names, count))
}
