//! The position that the flags and a file's settings describe, and whether the two agree.

use std::collections::BTreeMap;

use oddsmith_proof::{Game as _, Numbered, Position, Prior, Ruleset};
use oddsmith_rules::mastermind::{Code, Rules, Symbols};

use crate::notation::Spelling;
use crate::{Error, FeedbackRule, Game, Result, Setup, quote};

/// Where a game starts, and how it is written.
pub(crate) type Start = (Position<Numbered>, Spelling);

impl Setup {
    pub(crate) fn board(&self, pegs: u8, colors: u8, repeats: bool) -> Result<Rules> {
        let (zero, whites) = (
            self.leading_zero != Some(false),
            self.rule() != FeedbackRule::Black,
        );
        let rules = Rules::new(pegs, colors, repeats).and_then(|it| it.varied(zero, whites));
        rules.map_err(Error::rules)
    }

    /// Whether only some codes may be the secret.
    pub(crate) fn has_list(&self) -> bool {
        let is_listed = self.listed.as_ref().is_some_and(|it| !it.is_empty());
        is_listed || self.lists.is_some() || self.distinct_secrets == Some(true)
    }
}

pub(crate) fn on_board(symbols: Symbols, setup: &Setup) -> Result<Start> {
    let (mut position, spelling) = (Position::new(symbols.rules()), Spelling::Board(symbols));
    for clue in setup.clues.iter().flatten() {
        let unreadable = |error| Error::Rules(format!("the clue {}: {error}", quote(clue)));
        (position.clues).push(symbols.parse_clue(clue).map_err(unreadable)?);
    }
    position.prior = flagged_secrets(&symbols, setup)?;
    if let Some(text) = &setup.listed {
        let (flagged, own) = (position.numbered(), own_secrets(text, &symbols, setup)?);
        position.prior = own;
        if flagged.prior.is_some() {
            same_secrets(
                (&position.numbered(), &spelling),
                (&flagged, &spelling),
                "tree",
            )?;
        }
    }
    Ok((limited(position.numbered(), setup), spelling))
}

pub(crate) fn with_words(setup: &Setup) -> Result<Start> {
    let missing =
        || Error::rules("a strategy for words is judged on a list: give it with --secrets");
    let (lists, hard) = (
        setup.lists.as_ref().ok_or_else(missing)?,
        setup.hard == Some(true),
    );
    let game = lists.words(
        setup.rule().scoring(),
        hard,
        setup.clues.as_deref().unwrap_or(&[]),
    );
    let (words, position) = game.map_err(Error::Rules)?;
    Ok((limited(position, setup), Spelling::Words(words.into())))
}

/// A position, under the limits that `setup` adds.
pub(crate) fn limited(mut position: Position<Numbered>, setup: &Setup) -> Position<Numbered> {
    position.max_guesses = setup.max_guesses.or(position.max_guesses);
    position.consistent |= setup.consistent == Some(true);
    position
}

fn flagged_secrets(symbols: &Symbols, setup: &Setup) -> Result<Option<Prior>> {
    let (rules, distinct) = (symbols.rules(), setup.distinct_secrets == Some(true));
    if let Some(lists) = &setup.lists {
        return lists
            .codes(symbols, distinct)
            .map(Some)
            .map_err(Error::Rules);
    } else if !distinct || !rules.repeats() {
        return Ok(None);
    }
    let unfit = |error| Error::Rules(format!("--distinct-secrets: {error}"));
    let secrets = setup
        .board(rules.pegs(), rules.colors(), false)
        .map_err(unfit)?;
    Prior::even(secrets.codes()).map(Some).map_err(Error::rules)
}

/// The list in one of Oddsmith's own text files: `1123:5,1124`.
fn own_secrets(text: &str, symbols: &Symbols, setup: &Setup) -> Result<Option<Prior>> {
    let entry = |text: &str| -> Result<(Code, u64)> {
        let (code, weight) = text.split_once(':').unwrap_or((text, "1"));
        let read = symbols.parse_code(code).ok().zip(weight.parse().ok());
        read.ok_or_else(|| Error::expected(0, "a code and its weight in `secrets`", text))
    };
    let entries = text.split([',', ' ']).filter(|it| !it.is_empty());
    let entries = Result::<Vec<_>>::from_iter(entries.map(entry))?;
    let prior = (!entries.is_empty())
        .then(|| Prior::new(entries))
        .transpose();
    let prior = prior.map_err(|error| Error::Rules(format!("the file's `secrets`: {error}")))?;
    Ok(prior.map(|it| it.scaled_by(setup.scale.unwrap_or(1))))
}

/// Refuses `flags` that name another game than that of a stored file, which is called `what`.
/// Gives the spelling that they ask for.
pub(crate) fn agreed(own: &Position<Numbered>, flags: &Setup, what: &str) -> Result<Spelling> {
    let spelling = Spelling::of(&own.rules).ok_or_else(|| Error::rules("its game is unknown"))?;
    let other = |thing: &str| {
        let problem = format!("the {what} is for {spelling}, and the flags name {thing}");
        Err(Error::Rules(problem))
    };
    let game = own.rules.board().map_or(Game::Words, |_| Game::Mastermind);
    let mut setup = flags.settled(Some(game))?;
    if *setup.feedback.get_or_insert(spelling.rule()) != spelling.rule() {
        return other(&format!("--feedback {}", setup.rule().name()));
    }
    let own_clues = || Vec::from_iter(own.clues.iter().map(|&it| spelling.show_clue(it)));
    let (flagged, theirs) = match &spelling {
        Spelling::Board(symbols) => {
            let rules = symbols.rules();
            let (pegs, colors) = (setup.pegs, setup.colors);
            let (pegs, colors) = (
                pegs.unwrap_or(rules.pegs()),
                colors.unwrap_or(rules.colors()),
            );
            setup.leading_zero.get_or_insert(rules.leading_zero());
            if setup
                .board(pegs, colors, setup.repeats.unwrap_or(rules.repeats()))
                .ok()
                != Some(rules)
            {
                return other("another board");
            }
            on_board(setup.symbols_for(rules)?, &setup)?
        }
        Spelling::Words(words) if *setup.hard.get_or_insert(words.is_hard()) != words.is_hard() => {
            return other(["hard mode", "no hard mode"][usize::from(words.is_hard())]);
        }
        Spelling::Words(_) if setup.lists.is_some() => {
            setup.clues.get_or_insert_with(own_clues);
            with_words(&setup)?
        }
        Spelling::Words(_) if setup.clues.is_some() => {
            return Err(Error::rules(
                "a clue is read by the lists: give them with --secrets",
            ));
        }
        Spelling::Words(_) => return Ok(spelling),
    };
    let ours = if game == Game::Words {
        &spelling
    } else {
        &theirs
    };
    let clues = flagged.clues.iter().map(|&it| theirs.show_clue(it));
    if flags.clues.is_some() && !clues.eq(own.clues.iter().map(|&it| ours.show_clue(it))) {
        let problem = format!("the {what} starts after other clues than the flags name");
        return Err(Error::Rules(problem));
    } else if flagged.prior.is_some() {
        same_secrets((own, ours), (&flagged, &theirs), what)?;
    }
    if let (Spelling::Words(ours), Spelling::Words(theirs)) = (ours, &theirs) {
        let extra = |one: &oddsmith_proof::Words, other: &oddsmith_proof::Words| {
            one.words()
                .iter()
                .find(|it| other.read_code(it).is_none())
                .cloned()
        };
        let ours_alone = extra(ours, theirs)
            .map(|it| format!("allows the guess {it}, which is on neither list"));
        let theirs_alone =
            || extra(theirs, ours).map(|it| format!("does not allow the listed guess {it}"));
        if let Some(problem) = ours_alone.or_else(theirs_alone) {
            return Err(Error::Rules(format!("the {what} {problem}")));
        }
    }
    Ok(theirs)
}

type Written<'a> = (&'a Position<Numbered>, &'a Spelling);

/// Names a secret that the file's `own` position and the `flagged` one weigh differently.
fn same_secrets(own: Written<'_>, flagged: Written<'_>, what: &str) -> Result<()> {
    let [ours, theirs] = [own, flagged].map(|(position, spelling)| {
        let all = || Vec::from_iter(position.rules.all_codes().map(|it| (it, 1)));
        let listed = position
            .prior
            .as_ref()
            .map_or_else(all, |it| it.secrets().into());
        let weight = |whole| num_rational::Ratio::new(whole, scale(position));
        BTreeMap::from_iter(
            listed
                .into_iter()
                .map(|it| (spelling.show(it.0), weight(it.1))),
        )
    });
    let differs = |it: &&String| ours.get(*it) != theirs.get(*it);
    let Some(secret) = ours.keys().chain(theirs.keys()).find(differs) else {
        return Ok(());
    };
    let cause = match (ours.get(secret), theirs.get(secret)) {
        (Some(one), Some(other)) => format!("it gives {secret} the weight {one}, and they {other}"),
        (Some(_), None) => format!("only it has {secret}"),
        _ => format!("it lacks {secret}"),
    };
    Err(Error::Rules(format!(
        "the {what} is for other secrets than the flags name: {cause}"
    )))
}

/// What a total is divided by, to be in the units of the weights as they were given.
pub(crate) fn scale(position: &Position<Numbered>) -> u64 {
    position.prior.as_ref().map_or(1, Prior::scale)
}
