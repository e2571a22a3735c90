//! Judges tables of odds: chooses among the readings that a file leaves open, then checks every figure.

mod diagnose;
pub(crate) mod distribution;
mod exact;
mod model;
mod oracle;
mod reading;
mod row;
mod sampling;
mod tally;
mod words;

use oddsmith_solve::Watch;

use crate::error::{Error, Result};
use crate::read::odds::{Column, Measure, Odds, Table, Unit};
use crate::verdict::count;
use crate::{Kind, Options, Setup, Verdict};
use model::Model;
use oracle::{Cast, Oracle};
use reading::{Draws, Orientation, Reading};
use row::Size;
use sampling::Threshold;
use tally::{Sheet, Tally};

/// The tables of one file that get findings of their own.
const MOST_DESCRIBED: usize = 6;

/// A table with the rules that it may be read by.
struct Entry<'a> {
    sheet: Sheet<'a>,
    oracles: Vec<Oracle<'a>>,
    draws: Vec<Draws>,
}

/// One of an entry's readings.
#[derive(Clone, Copy)]
struct Choice {
    model: usize,
    orientation: Orientation,
    draws: Draws,
}

pub(crate) fn judge(odds: &Odds, options: &Options, watch: &dyn Watch) -> Result<Verdict> {
    let (cast, flags) = (&Cast::new(&odds.labels), &options.setup);
    let claimed = |table: &&Table| {
        table
            .columns
            .iter()
            .any(|column| column.measure != Measure::Games)
    };
    let tables = || odds.tables.iter().filter(claimed);
    let columns = tables()
        .flat_map(|table| &table.columns)
        .filter(|column| column.measure != Measure::Games);
    let threshold = Threshold::new(
        options.false_alarms,
        columns
            .map(|column| column.figures.iter().flatten().count())
            .sum(),
    );
    let rules = |table: &Table| (table.setup.game, table.setup.scoring);
    let several = tables()
        .zip(tables().skip(1))
        .any(|(one, next)| rules(one) != rules(next));
    let entry = |table| Entry::new(Sheet::new(table, cast, flags, several, threshold, watch));
    let entries: Vec<_> = tables().map(entry).collect::<Result<_>>()?;
    let orientations = Orientation::allowed(&odds.tables, flags.winner);

    let mut judged = Vec::new();
    for (entry, choice) in entries.iter().zip(choose(&entries, &orientations)?) {
        judged.push((entry, choice, entry.tally(choice)?));
    }
    // Tables that pass have settled the orientation for those that do not.
    let settled = judged
        .iter()
        .find(|(entry, _, tally)| tally.fits() && !entry.sheet.table.nameless)
        .map(|(_, choice, _)| [choice.orientation]);
    let orientations = settled
        .as_ref()
        .map_or(&orientations[..], |settled| settled);
    let mut findings = Findings {
        several,
        ..Findings::default()
    };
    for (entry, choice, tally) in &mut judged {
        findings.add(entry, choice, tally, orientations, options)?;
    }
    let tallies: Vec<_> = judged.iter().map(|(.., tally)| tally).collect();
    findings.verdict(&tallies, &odds.notes, options)
}

/// The one orientation, and the rules for each table, that fit a sample of the rows best.
fn choose(entries: &[Entry<'_>], orientations: &[Orientation]) -> Result<Vec<Choice>> {
    let all = orientations.iter().map(|&orientation| {
        let chosen: Vec<_> = entries
            .iter()
            .map(|entry| entry.choose(orientation))
            .collect::<Result<_>>()?;
        Ok((
            chosen.iter().map(|(cost, _)| cost).sum(),
            chosen.into_iter().map(|(_, choice)| choice).collect(),
        ))
    });
    cheapest(all).map(|(_, choices)| choices)
}

/// The first candidate of the least cost or, if none can be tried at all, the first error.
fn cheapest<T>(candidates: impl Iterator<Item = Result<(f64, T)>>) -> Result<(f64, T)> {
    let mut best = None;
    for candidate in candidates {
        best = Some(match (best, candidate) {
            (_, Ok(perfect @ (0.0, _))) => return Ok(perfect),
            (Some(Ok((least, _))), Ok(better)) if better.0 < least - 1e-6 => Ok(better),
            // A reading that cannot be tried may be the right one, so only a fair fit outranks it.
            (Some(Err(_)), Ok(better)) if better.0 < Tally::HOPELESS => Ok(better),
            (Some(Ok((least, _))), Err(error @ Error::NeedsTrials(_)))
                if least >= Tally::HOPELESS =>
            {
                Err(error)
            }
            (Some(known), _) => known,
            (None, first) => first,
        });
    }
    best.unwrap_or_else(|| Err(Error::rules("no game fits these flags")))
}

impl<'a> Sheet<'a> {
    /// If the file holds `several` games or scorings, its own labels tell them apart whatever the flags say.
    fn new(
        table: &'a Table,
        cast: &'a Cast<'a>,
        flags: &Setup,
        several: bool,
        threshold: Threshold,
        watch: &'a dyn Watch,
    ) -> Sheet<'a> {
        let mut setup = flags.or(&table.setup);
        if several {
            setup.game = table.setup.game.or(setup.game);
            setup.scoring = table.setup.scoring.or(setup.scoring);
        }
        let games = table
            .setup
            .trials
            .or(flags.trials)
            .map(|games| games as f64);
        Sheet {
            table,
            cast,
            setup,
            size: Size {
                games,
                stated: table.setup.trials.is_some(),
                enumerated: false,
            },
            threshold,
            watch,
        }
    }
}

impl<'a> Entry<'a> {
    fn new(sheet: Sheet<'a>) -> Result<Entry<'a>> {
        let (table, cast) = (sheet.table, sheet.cast);
        let models = Model::allowed(
            &sheet.setup,
            table
                .pairs
                .first()
                .and_then(|pair| cast.letters(pair.first)),
            !sheet.has_decimals() && !sheet.has_counts(),
        )?;
        let lengths = table
            .columns
            .iter()
            .any(|column| matches!(column.measure, Measure::MeanFlips | Measure::FlipsVariance));
        let draws = match sheet.setup.draws_left_out {
            Some(true) => vec![Draws::LeftOut],
            None if sheet.may_omit_draws() => vec![Draws::Counted, Draws::LeftOut],
            _ => vec![Draws::Counted],
        };
        Ok(Entry {
            oracles: models
                .into_iter()
                .map(|model| Oracle::new(model, cast, lengths))
                .collect(),
            draws,
            sheet,
        })
    }

    fn reading(&self, choice: Choice) -> Reading<'_> {
        Reading {
            oracle: &self.oracles[choice.model],
            orientation: choice.orientation,
            draws: choice.draws,
            swapped: false,
        }
    }

    fn choose(&self, orientation: Orientation) -> Result<(f64, Choice)> {
        let is_free = self.sheet.table.nameless && self.sheet.setup.winner.is_none();
        let other = Orientation {
            other_winner: !orientation.other_winner,
            ..orientation
        };
        let mut choices = Vec::new();
        for (model, oracle) in self.oracles.iter().enumerate() {
            for orientation in [orientation, other]
                .into_iter()
                .take(1 + usize::from(is_free))
            {
                choices.extend(self.draws.iter().map(|&draws| Choice {
                    model,
                    orientation,
                    draws,
                }));
            }
            let may_be_draws =
                is_free && oracle.model.has_draws() && self.sheet.table.columns.len() == 1;
            choices.extend(may_be_draws.then_some(Choice {
                model,
                orientation,
                draws: Draws::Alone,
            }));
        }
        let sample = self.sheet.sample();
        cheapest(choices.into_iter().map(|choice| {
            Ok((
                self.sheet.tally(&sample, self.reading(choice))?.cost(),
                choice,
            ))
        }))
    }

    fn tally(&self, choice: Choice) -> Result<Tally> {
        self.sheet.tally(
            &Vec::from_iter(0..self.sheet.table.pairs.len()),
            self.reading(choice),
        )
    }
}

/// Sentences by their rank in the verdict.
#[derive(Default)]
struct Findings {
    /// Whether the file holds several games or scorings.
    several: bool,
    causes: Vec<String>,
    readings: Vec<String>,
    faults: Vec<String>,
    failed_tables: usize,
    repeats: Option<u64>,
}

impl Findings {
    fn add(
        &mut self,
        entry: &Entry<'_>,
        choice: &mut Choice,
        tally: &mut Tally,
        orientations: &[Orientation],
        options: &Options,
    ) -> Result<()> {
        let sheet = &entry.sheet;
        if tally.sampled > 0 {
            let counted = sheet.table.columns.iter().filter(|column: &&Column| {
                column.unit == Some(Unit::Count) && column.measure.is_outcome()
            });
            let counts = counted
                .flat_map(|column| column.figures.iter().flatten())
                .map(|figure| figure.value() as u64);
            self.repeats = self
                .repeats
                .or(sampling::common_factor(counts, options.false_alarms));
        }
        self.failed_tables += usize::from(tally.wrong > 0);
        if tally.wrong > 0 && self.failed_tables <= MOST_DESCRIBED {
            let cause = self.explain(entry, choice, tally, orientations)?;
            let model = &entry.oracles[choice.model].model;
            let cause = cause.map(|cause| {
                if self.several {
                    format!("{cause} That is for {model}.")
                } else {
                    cause
                }
            });
            self.causes
                .extend(cause.filter(|cause| !self.causes.contains(cause)));
            let reading = entry.reading(*choice);
            self.faults.extend(
                tally
                    .worst
                    .iter()
                    .map(|(row, fault)| words::fault(sheet, reading, *row, fault)),
            );
        }
        let reading = format!(
            "Read as {}.",
            entry
                .reading(*choice)
                .describe(sheet.table, tally.conditional)
        );
        let repeats = self.readings.contains(&reading)
            || (!self.readings.is_empty()
                && sheet
                    .table
                    .columns
                    .iter()
                    .all(|column| column.measure == Measure::Draws));
        if tally.claims > 0 && self.readings.len() < MOST_DESCRIBED && !repeats {
            self.readings.push(reading);
        }
        Ok(())
    }

    /// Why a table fails. If a bug shows under another reading, that becomes the `choice`.
    fn explain(
        &self,
        entry: &Entry<'_>,
        choice: &mut Choice,
        tally: &mut Tally,
        orientations: &[Orientation],
    ) -> Result<Option<String>> {
        if let Some(diagnosis) = diagnose::diagnose(entry, orientations, tally) {
            if let Some(other) = diagnosis.choice {
                let again = entry.tally(other)?;
                if again.wrong > 0 {
                    (*choice, *tally) = (other, again);
                }
            }
            return Ok(Some(diagnosis.sentence));
        }
        let unsized_decimals = tally.sampled == 0 && entry.sheet.has_decimals();
        Ok(match diagnose::sample_size(&entry.sheet, entry.reading(*choice), tally) {
            Some(_) if unsized_decimals => return Err(Error::NeedsTrials("the figures scatter around the exact values as a sample's do")),
            Some(games) if tally.sampled > 0 && self.repeats.is_none() => Some(format!(
                "Likely bug: the figures scatter as a sample of only about {} games would, so decks repeat or the number of games is overstated.",
                words::roughly(games)
            )),
            _ => unsized_decimals.then(|| "The figures were taken as exact. If they come from a simulation, give its number of games with --trials.".into()),
        })
    }

    fn verdict(self, tallies: &[&Tally], notes: &[String], options: &Options) -> Result<Verdict> {
        let sum = |part: fn(&Tally) -> u64| tallies.iter().map(|tally| part(tally)).sum::<u64>();
        let (claims, wrong, sampled) = (
            sum(|tally| tally.claims),
            sum(|tally| tally.wrong),
            sum(|tally| tally.sampled),
        );
        if claims == 0 {
            return Err(Error::at(
                0,
                "expected figures for two different patterns, found no claim to check",
            ));
        }
        let mut findings = Vec::from_iter(
            (wrong > 0 || self.repeats.is_none()).then(|| words::headline(claims, wrong, sampled)),
        );
        findings.extend(self.repeats.map(|factor| {
            format!("Likely bug: every count is a multiple of {factor}, so decks repeat: the same games were counted {factor} times, or the counts were scaled up.")
        }));
        findings.extend(
            self.causes
                .into_iter()
                .chain(self.readings)
                .chain(self.faults),
        );
        findings.extend((sampled > 0).then(|| words::sensitivity(tallies, options.false_alarms)));
        let blank = sum(|tally| tally.blank);
        findings.extend((blank > 0).then(|| {
            format!(
                "Left blank, and so not checked: {}.",
                count(blank, "figure")
            )
        }));
        findings.extend_from_slice(notes);
        Ok(Verdict::new(
            Kind::Odds,
            wrong == 0 && self.repeats.is_none(),
            claims,
            findings,
        ))
    }
}
