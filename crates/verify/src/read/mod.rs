//! Gives the cells of a file their roles. Whether its claims hold is for [`judge`](crate::judge).

mod advice;
pub(crate) mod distribution;
mod formulas;
pub(crate) mod odds;
mod pegs;
pub(crate) mod strategy;
pub(crate) mod transcript;

use std::collections::BTreeSet;

use oddsmith_proof::{Certificate, Tree};

use crate::notation::{FRAME_SIZE, pattern};
use crate::source::document::Value;
use crate::source::text::{Rest, decode};
use crate::source::{binary, flatten, graph, json, log, markup, yaml};
use crate::table::{Form, Grid, Table, Told, agree, tables, unchecked};
use crate::{Error, Game, Limit, Options, Result, Setup};
use distribution::Distribution;
use odds::Odds;
use strategy::{Draft, games, graphviz, knuth, nested, rows, word_games};
use transcript::Transcript;

/// What a file holds.
pub(crate) enum Claims {
    Tree(Tree),
    Certificate(Certificate),
    Draft(Box<Draft>),
    Odds(Odds),
    Distribution(Box<Distribution>),
    Transcript(Box<Transcript>),
}

/// The game of one of Oddsmith's own files, or of a tree in a form that only Wordle has.
pub(crate) fn own_game(bytes: &[u8]) -> Option<Game> {
    let text = decode(&bytes[..bytes.len().min(4096)]).unwrap_or_default();
    let is_own = text.contains("version");
    let is_stored = Tree::is_file(bytes) || Certificate::is_file(bytes);
    if is_stored || is_own && pattern!(r#"\bpegs("\s*:\s*|=)[0-9]"#).is_match(&text) {
        return Some(Game::Mastermind);
    }
    let has_mode = is_own && pattern!(r#"\bhard("\s*:\s*|=)(true|false)"#).is_match(&text);
    let has_turns = pattern!(r"\A\s*\p{Ll}+ [BYG]{3,}1\b").is_match(&text);
    (has_mode || has_turns).then_some(Game::Words)
}

/// Reads a file and has its claims judged. Gives also the figures that went unchecked.
pub(crate) fn judged<T>(
    bytes: &[u8],
    options: &Options,
    judge: impl FnOnce(Claims, &Grid) -> Result<T>,
) -> Result<(T, Vec<String>)> {
    Limit::FileSize.check(bytes.len())?;
    let mut reader = Reader {
        grid: Grid::default(),
        told: Told::new(&options.columns)?,
        options,
    };
    let (mut text, mut tables_found) = (String::new(), Vec::new());
    let stored = |error| Error::at(0, error);
    let whole = if Tree::is_file(bytes) {
        Some(Claims::Tree(Tree::from_bytes(bytes).map_err(stored)?))
    } else if Certificate::is_file(bytes) {
        let certificate = Certificate::from_bytes(bytes).map_err(stored)?;
        Some(Claims::Certificate(certificate))
    } else if binary::push(&mut reader.grid, bytes)? {
        reader.listed_games()?.map(Claims::Draft)
    } else {
        text = decode(bytes)?;
        reader.text(&text)?.map(Claims::Draft)
    };
    let mut claims = match whole {
        Some(claims) => claims,
        None => {
            tables_found = tables(&reader.grid, &reader.told, &options.setup)?;
            formulas::refuse(&text, &tables_found)?;
            let claims = in_tables(&reader.grid, &tables_found, &options.setup)?;
            claims.ok_or_else(|| advice::unreadable(&text, &tables_found, &options.setup))?
        }
    };
    let mut stated = Vec::from_iter(tables_found.iter().map(|table| &table.setup));
    let mut boast = None;
    if let Claims::Draft(draft) = &mut claims {
        let titles = Vec::from_iter(reader.grid.notes());
        agree(&titles, &Setup::default(), &options.setup)?;
        boast = draft.learn_optimal(&reader.grid);
        if let Some(size) = pattern!(FRAME_SIZE).find(&text) {
            let wanted = "a whole strategy, and not a data frame with rows left out";
            return Err(Error::expected(0, wanted, size.as_str()));
        }
    }
    match &claims {
        Claims::Draft(draft) => stated.push(&draft.setup),
        Claims::Distribution(it) => stated.push(&it.setup),
        Claims::Odds(odds) => stated.extend(odds.tables.iter().map(|it| &it.setup)),
        _ => {}
    }
    stated.iter().try_for_each(|it| options.setup.admit(it))?;
    let overruled = BTreeSet::from_iter(stated.iter().flat_map(|it| options.setup.overrules(it)));
    drop(text);
    let outcome = judge(claims, &reader.grid)?;
    let mut left = unchecked(&reader.grid, &tables_found);
    let named = |name| format!("the file's `{name}`, which a flag overrules");
    // A file with several scorings keeps them, whatever the flags say.
    let overruled = overruled.into_iter().filter(|&name| name != "scoring");
    left.extend(overruled.map(named).chain(boast));
    Ok((outcome, left))
}

/// The claims of the first kind that some table holds. Tables of other kinds go unchecked.
fn in_tables(grid: &Grid, tables: &[Table<'_>], flags: &Setup) -> Result<Option<Claims>> {
    let may_be = |game| flags.game.is_none_or(|fixed| fixed == game);
    tables.iter().for_each(Table::take_numbering);
    if may_be(Game::Mastermind) || may_be(Game::Words) {
        if let Some(transcript) = transcript::read(tables, flags)? {
            return Ok(Some(Claims::Transcript(transcript.into())));
        } else if let Some(draft) = rows::read(tables) {
            return Ok(Some(Claims::Draft(Box::new(draft?))));
        }
    }
    if may_be(Game::Deck)
        && let Some(claimed) = distribution::read(tables)?
    {
        return Ok(Some(Claims::Distribution(Box::new(claimed))));
    }
    match flags.game {
        Some(Game::Mastermind | Game::Words) => Ok(None),
        _ => Ok(odds::read(grid, tables, flags)?.map(Claims::Odds)),
    }
}

/// Fills a grid. A strategy that is no table is read on the way.
struct Reader<'a> {
    grid: Grid,
    told: Told<'a>,
    options: &'a Options,
}

type Strategy = Result<Option<Box<Draft>>>;

impl Reader<'_> {
    fn may_be_tree(&self) -> bool {
        self.told.0.is_empty()
            && matches!(
                self.options.setup.game,
                None | Some(Game::Mastermind | Game::Words)
            )
    }

    fn games(
        &self,
        lines: impl Iterator<Item = (impl AsRef<str>, u32)> + Clone,
    ) -> Option<Result<(Draft, Grid)>> {
        match &self.options.setup {
            _ if !self.may_be_tree() => None,
            flags if flags.game == Some(Game::Words) => word_games::read(lines, flags),
            flags => games::read(lines, flags),
        }
    }

    fn text(&mut self, text: &str) -> Strategy {
        let (flags, text) = (&self.options.setup, json::without_script(text));
        let (all, trees) = (Rest::new(text, 1), self.may_be_tree());
        let check_lines = || text.lines().try_for_each(|it| Limit::Line.check(it.len()));
        if !self.options.lines.is_empty() {
            check_lines()?;
            let roles = log::told(&mut self.grid, all, &self.options.lines)?;
            (self.told.0).extend(roles.into_iter().map(|role| (role, role)));
        } else if let Some(start) = json::start(text) {
            let mut rest = all;
            (self.grid).push_lines(Form::Notes, rest.advance(start).text, 1)?;
            let python = |error| yaml::parse_python(text).map_err(|_| error);
            return self.document(&json::parse(rest).or_else(python)?);
        } else if trees && let Some(graph) = graph::read(&mut self.grid, text) {
            return graphviz::read(&graph?, &self.grid, flags).map(|draft| Some(draft.into()));
        } else if trees && let Some(draft) = knuth::read(&mut self.grid, text, flags.rule()) {
            return draft.map(|draft| Some(draft.into()));
        } else if !check_lines().and_then(|()| log::keyed(&mut self.grid, all))? {
            return self.lines(all);
        }
        Ok(None)
    }

    /// YAML, a line for each game, or tables among prose.
    fn lines(&mut self, text: Rest<'_>) -> Strategy {
        let document = yaml::is_yaml(text.text).then(|| yaml::parse(text.text));
        let is_nested = document.is_some() && text.text.contains(":\n");
        if !is_nested && let Some(read) = self.games(text.lines()) {
            let (draft, rest) = read?;
            self.grid = rest;
            return Ok(Some(draft.into()));
        }
        let is_list = pattern!(r"\A\s*- \w+:.*\n\s+\w+:").is_match(text.text);
        let is_meant = (is_nested || is_list) && !text.text.contains("\n|");
        match document {
            Some(Ok(document)) if document.scalar().is_none() => {
                let mut rest = text;
                let above = rest.advance(json::preamble(text.text));
                self.grid.push_lines(Form::Notes, above.text, 1)?;
                let strategy = self.document(&document)?;
                // A comment further down is about one entry.
                self.grid.open(Form::Aside);
                for (line, number) in rest.lines() {
                    let comment = pattern!(r"(^|\s)#.*").find(line);
                    self.grid.push(number, comment.map(|it| it.as_str()))?;
                }
                Ok(strategy)
            }
            // Lines with colons in them need not be YAML.
            Some(Err(error)) if is_meant || matches!(error, Error::PastLimit(_)) => Err(error),
            _ if text.text.contains("<tr") => {
                markup::push(&mut self.grid, text).and_then(|()| self.listed_games())
            }
            _ => markup::push(&mut self.grid, text).map(|()| None),
        }
    }

    fn document(&mut self, document: &Value<'_>) -> Strategy {
        if self.may_be_tree()
            && let Some(draft) = nested::read(document, self.options.setup.rule())
        {
            let mut draft = draft?;
            flatten::push_rest(&mut self.grid, document)?;
            draft.versioned = document.get("tree").is_some();
            draft.learn(self.grid.notes())?;
            return Ok(Some(draft.into()));
        }
        flatten::push(&mut self.grid, document)?;
        self.listed_games()
    }

    /// Reads the grid as a row for each game, if it is that.
    fn listed_games(&mut self) -> Strategy {
        let rows = self.grid.rows().map(|row| (games::as_line(row), row.line));
        let read = self.games(rows);
        Ok(read.transpose()?.map(|(draft, rest)| {
            self.grid = rest;
            draft.into()
        }))
    }
}
