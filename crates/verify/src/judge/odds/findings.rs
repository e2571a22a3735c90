//! Gathers what each table shows into one verdict.

use super::{Bug, Entry, Orientation, Reading, Tally, diagnose, sampling, sentences};
use crate::read::odds::{Measure, Unit};
use crate::{Error, Kind, MOST_LISTED, MOST_MISTAKES, Mistake, Options, Result, Verdict};

/// The tables of one file that get findings of their own.
const MOST_DESCRIBED: usize = 6;
const REPEATS: &str = "repeated-decks";

/// A table, its reading, and what that shows.
pub(super) type Judged<'a> = (&'a Entry<'a>, Reading<'a>, Tally);

/// Sentences by their rank in the verdict.
#[derive(Default)]
pub(super) struct Findings {
    /// Whether the file holds several games or scorings.
    pub(super) several: bool,
    /// Those under which a bug may show.
    pub(super) orientations: Vec<Orientation>,
    causes: Vec<String>,
    readings: Vec<String>,
    faults: Vec<String>,
    mistakes: Vec<Mistake>,
    bugs: Vec<&'static str>,
    failed_tables: usize,
    repeats: Option<u64>,
    /// Whether some table's chances all stop at the first decimal place.
    is_coarse: bool,
}

impl Findings {
    pub(super) fn add(&mut self, table: &mut Judged<'_>, options: &Options) -> Result<()> {
        let (sheet, columns) = (&table.0.sheet, &table.0.sheet.table.columns);
        let tally = &table.2;
        if tally.sampled > 0 && self.repeats.is_none() {
            let counted = (columns.iter())
                .filter(|it| it.unit == Some(Unit::Count) && it.measure.is_outcome());
            let counts = counted.flat_map(|column| column.figures.iter().flatten());
            let counts = counts.map(|figure| figure.value() as u64);
            self.repeats = sampling::common_factor(counts, options.false_alarms);
        }
        let shares = columns.iter().filter(|it| it.unit == Some(Unit::Share));
        let shares = shares.flat_map(|column| column.figures.iter().flatten());
        let steps = shares.map(|it| if it.percent { 0.0 } else { it.step() });
        self.is_coarse |= tally.sampled == 0 && steps.reduce(f64::min) > Some(0.05);
        self.failed_tables += usize::from(tally.wrong > 0);
        let is_described = tally.wrong > 0 && self.failed_tables <= MOST_DESCRIBED;
        let cause = is_described.then(|| self.explain(table)).transpose()?;
        let (_, reading, tally) = &*table;
        if let Some(mut cause) = cause.flatten() {
            if self.several {
                cause += &format!(" That is for {}.", reading.oracle.model);
            }
            (self.causes).extend((!self.causes.contains(&cause)).then_some(cause));
        }
        for (rank, (row, fault)) in tally.worst.iter().enumerate() {
            let mistake = sentences::fault(sheet, *reading, *row, fault);
            (self.faults).extend((is_described && rank < MOST_LISTED).then(|| mistake.sentence()));
            (self.mistakes).extend((self.mistakes.len() < MOST_MISTAKES).then_some(mistake));
        }
        let reading = reading.describe(sheet.table, tally.conditional);
        let reading = format!("Read as {reading}.");
        let only_draws = columns.iter().all(|it| it.measure == Measure::Draws);
        let repeats = self.readings.contains(&reading) || (only_draws && !self.readings.is_empty());
        if tally.claims > 0 && self.readings.len() < MOST_DESCRIBED && !repeats {
            self.readings.push(reading);
        }
        Ok(())
    }

    /// Why a table fails. If a bug shows under another reading, that becomes the `reading`.
    fn explain(&mut self, (entry, reading, tally): &mut Judged<'_>) -> Result<Option<String>> {
        if let Some(diagnosis) = diagnose::diagnose(entry, &self.orientations, tally) {
            if let Some(other) = diagnosis.reading {
                let again = entry.tally(other)?;
                if again.wrong > 0 {
                    (*reading, *tally) = (other, again);
                }
            }
            self.bugs.extend(diagnosis.bugs.iter().map(|bug| bug.0));
            let words =
                |bugs: Vec<Bug>| Vec::from_iter(bugs.into_iter().map(|it| it.1)).join(", and ");
            let rival = (diagnosis.rival).map(|it| format!(" They also fit {}.", words(it)));
            let (bug, rival) = (words(diagnosis.bugs), rival.unwrap_or_default());
            return Ok(Some(format!("Likely bug: the figures fit {bug}.{rival}")));
        }
        let (sheet, is_sample) = (&entry.sheet, tally.sampled > 0);
        let unsized_decimals = !is_sample && sheet.has_decimals();
        Ok(match diagnose::sample_size(sheet, *reading, tally) {
            Some(_) if unsized_decimals => return Err(Error::NeedsTrials { counts: false }),
            Some(games) if is_sample && self.repeats.is_none() && diagnose::is_random(sheet, tally, games) => {
                self.bugs.push(REPEATS);
                Some(format!(
                    "Likely bug: the figures scatter as a sample of only about {} games would, so decks repeat or the number of games is overstated.",
                    sentences::roughly(games)
                ))
            }
            _ => unsized_decimals.then(|| "The figures were taken as exact. If they come from a simulation, give its number of games with --trials.".into()),
        })
    }

    pub(super) fn verdict(mut self, all: &Tally, options: &Options) -> Result<Verdict> {
        if all.claims == 0 {
            return Err(Error::no_claim(0, "figures for two different patterns"));
        }
        let headline = sentences::headline(all.claims, all.wrong, all.sampled);
        let mut findings =
            Vec::from_iter((all.wrong > 0 || self.repeats.is_none()).then_some(headline));
        findings.extend(self.repeats.map(|factor| {
            self.bugs.push(REPEATS);
            format!("Likely bug: every count is a multiple of {factor}, so decks repeat: the same games were counted {factor} times, or the counts were scaled up.")
        }));
        findings.extend([self.causes, self.readings, self.faults].concat());
        findings
            .extend((all.sampled > 0).then(|| sentences::sensitivity(all, options.false_alarms)));
        let coarse = "The figures have one decimal place, so an error below 0.1 may not show.";
        findings.extend((self.is_coarse && all.wrong == 0).then(|| coarse.into()));
        let passed = all.wrong == 0 && self.repeats.is_none();
        let mut verdict = Verdict::new(Kind::Odds, passed, all.claims, findings);
        self.mistakes.sort_by_key(|mistake| mistake.line);
        self.bugs.sort_unstable();
        self.bugs.dedup();
        (verdict.wrong, verdict.mistakes, verdict.bugs) = (all.wrong, self.mistakes, self.bugs);
        verdict.unchecked.extend(sentences::blanks(&all.blank));
        Ok(verdict)
    }
}
