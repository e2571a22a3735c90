//! Finds the tables in a grid, among titles, headers and footnotes.

use std::ops::Range;

use super::{Form, Grid, Line, OWN_CAPTION, Part, Row, Sorter, Table, Told, agree, scoring_in};
use crate::notation::{Faces, Notation, Style, Words, by_column, is_axis, is_comment};
use crate::{Error, Game, Limit, Result, Setup, quote};

/// Of a long run of prose, only so many lines at either end are taken to speak of a table.
const NEAR: usize = 128;

/// Every table of `grid`, with the settings that its titles and fields state.
pub(crate) fn tables<'a>(grid: &'a Grid, told: &Told<'_>, flags: &Setup) -> Result<Vec<Table<'a>>> {
    let semicolons = grid.parts.iter().any(|it| it.form == Form::Split(b';'));
    let style = Style::of(grid.rows().flat_map(Row::filled), semicolons);
    let die = faces(grid, flags)?;
    let mut finder = Finder {
        grid,
        sorter: Sorter {
            style,
            die,
            told,
            of_words: flags.game == Some(Game::Words),
        },
        tables: Vec::new(),
        prose: Vec::new(),
    };
    (grid.spans()).try_for_each(|(part, rows)| finder.part(part, rows))?;
    let mut tables = finder.finish(flags)?;
    for table in &mut tables {
        table.told = told.columns(&table.names).unwrap_or_default();
        // Before the patterns `p` is the coin's chance, and after them a player's.
        if table.width > 3 && table.names[0] == "p" && table.role(0).is_none() {
            table.names[0] = "bias".into();
        }
    }
    if !told.0.is_empty() && tables.iter().all(|table| table.told.is_empty()) {
        let (line, names) = (tables.first()).map_or((0, &[][..]), |it| (it.line, &it.names));
        let names = Vec::from_iter(names.iter().take(20).map(|name| quote(name))).join(", ");
        let problem = format!("expected the columns that --columns names, found [{names}]");
        return Err(Error::at(line, problem));
    }
    Ok(tables)
}

/// The die that the flags name, or else a column, a field or a caption of `grid`.
fn faces(grid: &Grid, flags: &Setup) -> Result<Faces> {
    let mut stated = Setup::default();
    for index in (0..grid.len()).filter(|&index| index < 16 || index + 8 >= grid.len()) {
        let row = grid.row(index);
        let column = (0..row.len).find(|&at| row.get(at).eq_ignore_ascii_case("alphabet"));
        if let Some(column) = column.filter(|_| row.len > 2 && index + 1 < grid.len()) {
            stated.learn_field("alphabet", grid.row(index + 1).get(column));
        } else if row.text().to_lowercase().contains("alphabet") {
            stated.learn(&row.text(), &mut |_, _| false);
        }
    }
    flags.or(&stated).die()
}

struct Finder<'a, 't> {
    grid: &'a Grid,
    sorter: Sorter<'t>,
    /// The notes of each are, so far, those above it.
    tables: Vec<Table<'a>>,
    /// The rows since the last table.
    prose: Vec<Row<'a>>,
}

impl<'a> Finder<'a, '_> {
    fn part(&mut self, part: &'a Part, rows: Range<usize>) -> Result<()> {
        let (grid, all) = (self.grid, || Vec::from_iter(rows.clone().map(|i| i as u32)));
        match part.form {
            Form::Aside => {}
            _ if rows.is_empty() => {}
            Form::Notes => self.prose.extend(rows.map(|row| grid.row(row))),
            Form::Fields => self.add(part, &[], Vec::new())?,
            Form::Headed if rows.len() == 1 => self.prose.push(grid.row(rows.start)),
            Form::Headed => self.add(part, &[grid.row(rows.start)], all().split_off(1))?,
            Form::Split(_) | Form::Cells => self.mixed(part, rows)?,
        }
        Ok(())
    }

    /// Finds each run of data, and the header above it.
    fn mixed(&mut self, part: &'a Part, rows: Range<usize>) -> Result<()> {
        let (grid, known) = (self.grid, self.tables.len());
        let mut lines = self.sorter.sort(grid, rows.clone(), part.form);
        lines.retain(|&(_, line)| line != Line::Rule);
        let (mut above, mut header) = (&lines[..0], Vec::new());
        for run in lines.chunk_by(|a, b| (a.1 == Line::Data) == (b.1 == Line::Data)) {
            let first = grid.row(run[0].0 as usize);
            if run[0].1 != Line::Data {
                let last = self.tables[known..].last().and_then(|it| it.rows().last());
                if last.is_some_and(|last| self.sorter.is_stray(first, last)) {
                    let wanted = "a row with the same separators as those above";
                    return Err(Error::expected(first.line, wanted, &first.text()));
                }
                above = run;
                (self.prose).extend(run.iter().map(|&(row, _)| grid.row(row as usize)));
                continue;
            }
            let (body, own) = (run.iter().map(|it| it.0), header_of(grid, above, first));
            let inherits = own.is_empty() && self.tables.len() > known;
            if inherits && !self.is_new_title() {
                self.prose.clear();
                (self.tables.last_mut().into_iter()).for_each(|it| it.body.extend(body.clone()));
                continue;
            }
            header = if inherits { header } else { own };
            // The upper rows of a header may be titles too.
            let named = header.iter().rev().find(|row| row.span().len() > 1);
            (self.prose).retain(|row| named.is_none_or(|it| it.cell(0).id != row.cell(0).id));
            self.add(part, &header, body.collect())?;
        }
        Ok(())
    }

    /// Whether the prose between two runs of rows makes the second a table of its own.
    fn is_new_title(&self) -> bool {
        let setup = Setup::stated_in(self.prose.iter().copied());
        let outcome = "win wins draws ties losses secret";
        let is_square =
            |it: &Table<'_>| it.len() >= 4 && (it.len()..=it.len() + 1).contains(&it.width);
        setup != Setup::default()
            || (self.prose.iter()).any(|row| Words::of(&row.text()).has(outcome))
            || (self.tables.last()).is_some_and(|last| !last.is_headed() && is_square(last))
    }

    fn add(&mut self, part: &'a Part, header: &[Row<'a>], body: Vec<u32>) -> Result<()> {
        Limit::Tables.check(self.tables.len() + 1)?;
        let scope = part.scope.iter().flatten().flat_map(|rows| rows.clone());
        let mut notes = std::mem::take(&mut self.prose);
        notes.extend(scope.take(2 * NEAR).map(|row| self.grid.row(row)));
        let mut table = Table {
            grid: self.grid,
            line: header.first().or(notes.last()).map_or(0, |row| row.line),
            names: headings(header),
            width: 0,
            body,
            fields: Vec::new(),
            notes,
            part,
            setup: Setup::default(),
            told: Vec::new(),
            style: self.sorter.style,
            die: self.sorter.die.clone(),
        };
        table.style.bits = part.bits;
        let ends = || table.rows().take(NEAR).map(|row| row.span().end);
        let (least, most) = (ends().min().unwrap_or(0), ends().max().unwrap_or(0));
        let names = || table.names.iter().map(String::as_str);
        let is_keyed = is_axis(names(), &table.die) || !by_column(names()).is_empty();
        let width = if header.is_empty() { most } else { least };
        table.width = table.names.len().max(width);
        // The labels of the rows may have not even an empty heading.
        let unnamed = table.width - table.names.len();
        let is_indexed = unnamed == 1 && table.counts_rows(0);
        let start = table.names.len() * usize::from(!is_keyed && !is_indexed);
        (table.names).splice(start..start, vec![String::new(); unnamed]);
        if let Some(first) = table.body.first().filter(|_| header.is_empty()) {
            table.line = self.grid.row(*first as usize).line;
        }
        let cells = header.iter().flat_map(|row| row.cells());
        let labels = cells.filter(|it| self.sorter.is_heading(it.text));
        self.grid.mark(labels.filter_map(|cell| cell.id));
        self.tables.push(table);
        Ok(())
    }

    /// Gives each table its captions, and learns from them.
    fn finish(mut self, flags: &Setup) -> Result<Vec<Table<'a>>> {
        if self.tables.is_empty() && self.prose.iter().any(|row| row.len == 2) {
            self.add(&self.grid.parts[0], &[], Vec::new())?;
        }
        let (mut tables, mut below) = (Vec::<Table<'_>>::new(), self.prose);
        for mut table in self.tables {
            match tables.last_mut() {
                Some(list) if table.sums_up(list) => list.adopt(&table),
                Some(last) if table.width == 1 && last.sums_up(&table) => {
                    table.adopt(last);
                    table.notes.append(&mut last.notes);
                    *last = table;
                }
                _ => tables.push(table),
            }
        }
        // What a later section says, or a pointer to elsewhere, is no caption.
        let end = below.iter().position(|row| row.get(0).starts_with("##"));
        below.truncate(end.unwrap_or(below.len()));
        below.retain(|row| !Words::of(&row.text()).has("try compare see next future"));
        // Captions stand below their tables, unless the first stands above.
        let untitled = tables.first().is_some_and(|it| it.notes.is_empty());
        let is_own = below.iter().any(|row| row.text().contains(OWN_CAPTION));
        let follow = is_own || (untitled && below.last().is_some_and(|row| row.len == 1));
        for (index, table) in tables.iter_mut().enumerate().rev() {
            if index == 0 {
                table.notes.append(&mut below);
            } else if follow {
                std::mem::swap(&mut table.notes, &mut below);
            } else {
                below.clear();
            }
        }
        // In Litt's game a number of flips is a rule, so the titles are read with that in mind.
        let fresh = Setup::of(flags.game.filter(|&it| it == Game::Points));
        let mut running = fresh.clone();
        for table in &mut tables {
            if follow || table.part.scope.is_some() {
                running = fresh.clone();
            }
            // Whether codes repeat is often said of one set of examples alone.
            running.repeats = None;
            let is_title = |it: &&Row<'_>| table.part.scope.is_none() || it.len != 2;
            let titles = table.notes.iter().filter(is_title);
            agree(&Vec::from_iter(titles.copied()), &running, flags)?;
            for key in table.part.name.split(" / ") {
                let key = Words::of(key);
                running.scoring = scoring_in(&key).or(running.scoring);
                running.learn_game(&key);
            }
            if table.notes.len() > 2 * NEAR {
                table.notes.drain(NEAR..table.notes.len() - NEAR);
            }
            for &note in &table.notes {
                running.learn_row(note, &mut |_, _| false);
                // Among the fields of one pair, `p` is its chance.
                let is_bias = table.width > 0 && note.get(0) == "p";
                if is_bias && running.learn_field("bias", note.get(1)) {
                    note.take();
                }
                if note.len == 2 && !note.get(0).is_empty() && !is_comment(note.get(0)) {
                    table.names.push(note.get(0).into());
                    table.fields.push(note.cell(1));
                }
            }
            table.setup = running.clone();
            // What the other columns mean depends on the game.
            let mut columns = table.names[..table.width].iter();
            if let Some(column) = columns.position(|it| it.eq_ignore_ascii_case("game")) {
                table.setup.learn_field("game", table.cell(0, column).text);
            }
            let order = table.names.iter().find_map(|name| Notation::stated(name));
            table.setup.order = order.or(running.order);
        }
        Ok(tables)
    }
}

/// The rows, among the `lines` above it, that head the table which starts with `first`.
fn header_of<'a>(grid: &'a Grid, lines: &[(u32, Line)], first: Row<'_>) -> Vec<Row<'a>> {
    let (row, values) = (|at: usize| grid.row(lines[at].0 as usize), first.span());
    let fits = |&at: &usize| {
        let (names, end) = (row(at).filled().count(), row(at).span().end);
        // One heading may stand alone beside an index that has none.
        let is_row = names > 1 || first.len == 1 || (first.len, end) == (2, 2);
        is_row && names + 1 >= first.filled().count() && end <= first.len + 1
    };
    let near = || (0..lines.len()).rev().take(2);
    let known = |kind| near().find(|&at| lines[at].1 == kind);
    let Some(main) = (known(Line::Axis).or(known(Line::Header))).or_else(|| near().find(fits))
    else {
        return Vec::new();
    };
    // A data frame's upper headings start past its index, whose name may stand below them.
    let margin = values.start.min(row(main).span().start);
    let is_upper = |&at: &usize| row(at).span().start > margin && row(at).span().end <= first.len;
    let top = (0..main).rev().take(5).take_while(is_upper).last();
    let index = row(main)
        .span()
        .start
        .max(margin + usize::from(lines[main].1 == Line::Axis));
    let is_index = |&at: &usize| (margin + 1..=index).contains(&row(at).span().end);
    let rows = (top.unwrap_or(main)..=main).chain((main + 1..lines.len()).filter(is_index));
    rows.map(row).collect()
}

/// The heading of each column, from top to bottom. An upper heading holds until the next.
fn headings(header: &[Row<'_>]) -> Vec<String> {
    let width = header.iter().map(|row| row.span().end).max().unwrap_or(0);
    let (mut names, mut below) = (vec![String::new(); width], 0..0);
    for row in header.iter().rev() {
        let mut held = "";
        for (column, name) in names.iter_mut().enumerate() {
            let own = row.get(column);
            if own.is_empty() && name.is_empty() {
                // Past the dots of a data frame, the upper heading may be one that it left out.
                held = if held.is_empty() { "" } else { "unnamed" };
                continue;
            }
            let spans = own.is_empty() && below.len() > 1;
            held = if spans { held } else { own };
            *name = match (name.is_empty(), below.len()) {
                (false, 1) if !held.is_empty() && row.span().len() > 1 => format!("{name}\\{held}"),
                _ => format!("{held} {name}").trim().into(),
            };
        }
        below = row.span();
    }
    // NumPy writes a header as a comment.
    if let Some(rest) = names.first().and_then(|first| first.strip_prefix("# ")) {
        names[0] = rest.into();
    }
    names
}
