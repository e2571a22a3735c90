//! Asks a program for the odds of pairs of patterns, and judges its answers as a table.

use oddsmith_rules::deck::Scoring;
use oddsmith_rules::penney::{Letters, Pattern};
use oddsmith_solve::Watch;

use super::{Program, Stop, spread};
use crate::notation::Style;
use crate::table::{Form, Grid, Told, tables};
use crate::{Error, Game, Limit, Options, Verdict, judge, read};

const QUICK_PAIRS: usize = 16;
const HEADER: [&str; 5] = ["first", "second", "first_wins", "second_wins", "draw"];

/// A line of output, and the cells of its row.
type Answer = (u32, Vec<String>);

pub(super) fn test(program: &mut Program<'_>, game: Game) -> Result<Verdict, Stop> {
    let (mut options, watch) = (program.options.clone(), program.watch);
    Limit::ProgramLength.check(options.length)?;
    if options.length == 0 {
        return Err(Error::rules("a pattern has at least one letter").into());
    } else if options.setup.alphabet.is_some() {
        return Err(Error::rules("a program is tested with a coin or a deck, not a die").into());
    }
    // The protocol leaves no reading open.
    let is_litts = game == Game::Penney && options.setup.settled(None)?.is_litts();
    options.setup.game = Some(if is_litts { Game::Points } else { game });
    options.setup.scoring.get_or_insert(Scoring::Tricks);
    options.setup.draws_left_out.get_or_insert(false);
    let letters = [Letters::HeadsTails, Letters::RedBlack][usize::from(game == Game::Deck)];
    let all = || Pattern::all(options.length);
    let pairs = all().flat_map(|first| all().map(move |second| [first, second]));
    let most = options.quick.then_some(QUICK_PAIRS);
    let pairs = spread(Vec::from_iter(pairs.filter(|it| it[0] != it[1])), most);
    let (mut rows, total) = (Vec::<Answer>::new(), pairs.len() as u64);
    let mut each = options.clone();
    each.false_alarms /= QUICK_PAIRS as f64;
    for pair in pairs {
        let pair = pair.map(|it| it.spell(letters).to_string());
        watch.progress(rows.len() as u64, total);
        program.say(pair.join(" "));
        let wanted = "the first's wins, and as in every answer perhaps the second's and the draws";
        let row = program.answer(wanted, &|| pair.join(" "), |line| {
            let words = line.split_whitespace();
            let figures = words.map(|it| it.trim_end_matches([',', ';']));
            let readable = (figures.clone()).all(|it| Style::default().figure(it).is_some());
            let row = Vec::from_iter(pair.iter().cloned().chain(figures.map(String::from)));
            let fits = rows.first().is_none_or(|first| first.1.len() == row.len());
            (readable && fits && (3..=HEADER.len()).contains(&row.len())).then_some(row)
        })?;
        rows.push((program.line(), row));
        let is_wrong = |row| judged(row, &each, watch).is_ok_and(|verdict| !verdict.passed);
        if options.quick && is_wrong(&rows[rows.len() - 1..]) {
            break;
        }
    }
    program.finish()?;
    let mut verdict = judged(&rows, &options, watch)?;
    if options.quick {
        (verdict.findings).push("Tested on a sample of the pairs.".into());
    }
    Ok(verdict)
}

fn judged(rows: &[Answer], options: &Options, watch: &dyn Watch) -> Result<Verdict, Error> {
    let mut grid = Grid::default();
    grid.open(Form::Headed);
    grid.push(0, &HEADER[..rows[0].1.len()])?;
    (rows.iter()).try_for_each(|(line, row)| grid.push(*line, row))?;
    let tables = tables(&grid, &Told::default(), &options.setup)?;
    let odds = read::odds::read(&grid, &tables, &options.setup)?.unwrap_or_default();
    judge::odds::judge(&odds, &grid, options, watch)
}
