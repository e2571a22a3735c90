//! Tells a table that is wrong from one that may have been misread.

use num_rational::BigRational;
use oddsmith_rules::penney::Letters;
use oddsmith_solve::Watch;

use super::{Judged, Model, Tally};
use crate::notation::{Words, has_figure, pattern};
use crate::read::odds::{Layout, Measure, Odds, unread_bias};
use crate::table::{Cell, Grid, Row};
use crate::{Error, Game, Options, Result, Side, Verdict};

/// What stays unchecked if only the fit says that the wins in a matrix are the column player's. If
/// words name the other player, only the caller can tell swapped players from exchanged axes.
pub(super) fn guessed_winner(all: &[Judged<'_>]) -> Result<Option<String>> {
    let turned = all.iter().filter(|it| it.1.orientation.other_winner);
    let mut guessed = None;
    for table in turned.map(|it| it.0.sheet.table) {
        let open = table.columns.iter().find(|it| it.open);
        if let Some(Measure::Wins(side)) = open.filter(|it| it.hinted).map(|it| it.measure) {
            let problem = "the figures fit only if the players or the axes are swapped".into();
            let line = table.pairs.first().map_or(0, |it| it.line);
            let axis = if side == Side::First { "row" } else { "column" };
            return Err(Error::doubt(line, problem, "--winner", axis.into()));
        }
        guessed = guessed.or(open.filter(|_| table.layout == Layout::Matrix));
    }
    Ok(guessed.map(|_| "the winner, which only the fit says: give --winner column".into()))
}

/// Whether a table that was read as Penney's game has draws, and half its figures wrong.
pub(super) fn draws_unduly((entry, reading, tally): &Judged<'_>) -> bool {
    let draws = (entry.sheet.table.columns.iter()).filter(|it| it.measure == Measure::Draws);
    matches!(reading.oracle.model, Model::Coin(..))
        && tally.wrong * 2 >= tally.claims
        && (draws.flat_map(|it| it.figures.iter().flatten())).any(|it| !it.is_zero())
}

/// Gives the doubt, if there is one, that keeps a failing `verdict` from standing.
pub(super) fn raise(
    odds: &Odds,
    grid: &Grid,
    all: &Tally,
    verdict: &Verdict,
    options: &Options,
    watch: &dyn Watch,
) -> Result<()> {
    let ([claims, wrong], flags) = (all.guessed, &options.setup);
    let is_misread = verdict.bugs.iter().all(|&bug| bug == "players-swapped");
    if let Some(roles) = &odds.guessed
        && (wrong * 2 > claims && wrong == all.wrong && is_misread)
    {
        let problem =
            "the headings do not say what the columns hold, and as guessed most are wrong";
        return Err(roles.doubt(problem));
    } else if flags.game.is_some() || flags.bias.is_some() || flags.scoring.is_some() {
        return Ok(());
    }
    // A stray word may have named the deck, and a tiny `bias` may be that of an estimate.
    let stated = || odds.tables.iter().map(|it| &it.setup);
    let [tiny, half] = [20, 2].map(|parts| BigRational::new(1.into(), parts.into()));
    let is_tossed = odds.labels.letters(0) == Some(Letters::HeadsTails);
    let is_dealt = stated().any(|it| it.game == Some(Game::Deck) || it.scoring.is_some());
    let is_tiny = stated().all(|it| it.bias.as_ref().is_some_and(|bias| *bias < tiny));
    let mut fair = options.clone();
    (fair.setup.game, fair.setup.bias) = (Some(Game::Penney), Some(half));
    let fits = || super::judge(odds, grid, &fair, watch).is_ok_and(|it| it.wrong == 0);
    if (is_tiny || is_tossed && is_dealt) && fits() {
        let (flag, value) = [("--game", "penney"), ("--bias", "1/2")][usize::from(is_tiny)];
        let problem = "the figures fit a fair coin, but the file seems to name other rules";
        let line = odds.tables[0].pairs.first().map_or(0, |it| it.line);
        return Err(Error::doubt(line, problem.into(), flag, value.into()));
    }
    let is_of_coin = |row: &Row<'_>| {
        let (words, chance) = (Words::of(&row.text()), pattern!(r"(^|[=\[] ?)0[.,][0-9]"));
        let is_named = words.has("coin heads tails p h") && has_figure(&row.text());
        is_named || words.has("biased unfair") || chance.is_match(&row.text())
    };
    let is_lost = all.wrong * 2 >= all.claims && verdict.bugs.is_empty();
    let is_open = is_lost && stated().all(|it| it.bias.is_none());
    let own = pattern!(r"(^|[^,] )Mean (flips|tricks)|each row is starred");
    let has_rules = stated().any(|it| it.own_caption.is_some() || it.red.or(flags.red).is_some());
    let rows = || grid.rows().take_while(|_| is_open);
    if let Some(row) = rows().find(|row| !has_rules && own.is_match(&row.text())) {
        let problem = "no caption states the rules: give --bias, --alphabet, or --red and --black";
        return Err(Error::at(row.line, problem));
    }
    let mut notes = rows().filter(|row| is_tossed && !row.cells().any(Cell::is_checked));
    notes.find(is_of_coin).map(unread_bias).map_or(Ok(()), Err)
}
