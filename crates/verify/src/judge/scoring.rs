//! Judges the answers of a scoring function, and names the bugs that give them all.

use std::collections::HashSet;

use oddsmith_proof::{Numbered, Position, Words};
use oddsmith_rules::mastermind::Code;

use super::board::Board;
use super::bugs::{self, Bug};
use crate::notation::{Answer, Spelling};
use crate::read::transcript::{Scored, Transcript};
use crate::start::with_words;
use crate::{
    Error, FeedbackRule, GuessedRoles, Kind, MOST_MISTAKES, Mistake, Options, Result, Verdict,
    count,
};

/// Counts right and wrong answers, and keeps the bugs that give every one of them.
#[derive(Default)]
pub(crate) struct Marker {
    rule: FeedbackRule,
    answers: u64,
    pub(crate) wrong: u64,
    suspects: Vec<Bug>,
    letters: [Vec<char>; 2],
    pub(crate) mistakes: Vec<Mistake>,
}

impl Marker {
    pub(crate) fn new(rule: FeedbackRule) -> Marker {
        Marker {
            rule,
            suspects: bugs::under(rule).into(),
            ..Marker::default()
        }
    }

    /// Takes the answer that is `given` on `line` for a guess and a secret.
    pub(crate) fn mark(&mut self, line: u32, codes: [&str; 2], given: Answer, exact: Answer) {
        let exact = exact.as_far_as(given);
        self.answers += 1;
        self.wrong += u64::from(given != exact);
        if !self.suspects.is_empty() {
            for (letters, text) in self.letters.iter_mut().zip(codes) {
                letters.splice(.., text.chars());
            }
            let [guess, secret] = &self.letters;
            (self.suspects).retain(|(.., rule)| rule(guess, secret).as_far_as(given) == given);
        }
        if given != exact && self.mistakes.len() < MOST_MISTAKES {
            let [right, not] = [exact, given].map(|answer| match answer {
                Answer::Pegs(black, Some(white)) => format!("{black} black and {white} white"),
                Answer::Pegs(..) if self.rule != FeedbackRule::Likeness => {
                    format!("{answer} black")
                }
                _ => answer.to_string(),
            });
            let [guess, secret] = codes;
            let problem =
                format!("the guess {guess} against the secret {secret} scores {right}, not {not}");
            (self.mistakes).push(Mistake::new(
                line,
                given.to_string(),
                exact.to_string(),
                problem,
            ));
        }
    }

    pub(crate) fn verdict(mut self, details: impl IntoIterator<Item = String>) -> Verdict {
        let (answers, wrong) = (count(self.answers, "feedback"), self.wrong);
        let mut findings = vec![match wrong {
            0 => format!("Checked {answers}: none is wrong."),
            1 => format!("1 of {answers} is wrong."),
            _ => format!("{wrong} of {answers} are wrong."),
        }];
        let mut seen = HashSet::new();
        (self.suspects).retain(|bug| wrong > 0 && seen.insert(bug.0));
        if let [(_, bug, _), others @ ..] = &self.suspects[..] {
            let others =
                String::from_iter(others.iter().map(|it| format!(" So does this: {}.", it.1)));
            let rule = "That rule gives every one of these answers.";
            findings.push(format!("Likely bug: {bug}. {rule}{others}"));
        }
        findings.extend(details);
        let mut verdict = Verdict::new(Kind::Transcript, wrong == 0, self.answers, findings);
        (verdict.wrong, verdict.mistakes) = (wrong, self.mistakes);
        verdict.bugs = self.suspects.iter().map(|bug| bug.0).collect();
        verdict
    }
}

pub(crate) fn judge(transcript: &Transcript, options: &Options) -> Result<Verdict> {
    let (rows, text) = (
        &transcript.rows,
        |code| &transcript.codes[code as usize][..],
    );
    let (exact, game) = (referee(transcript)?, game(transcript, options)?);
    let (mut marker, mut off) = (Marker::new(transcript.setup.rule()), 0);
    for row in rows {
        let exact = exact(row.codes);
        off += usize::from(exact.blacks() != row.given.blacks());
        marker.mark(row.line, row.codes.map(text), row.given, exact);
    }
    // If no heading says what the columns are, a file may be right in another order.
    let is_swapped = marker.wrong > 0
        && marker
            .suspects
            .iter()
            .any(|it| bugs::ORDERS.contains(&it.0));
    if let (Some(roles), true) = (
        &transcript.guessed,
        is_swapped || off * 2 > rows.len().max(2),
    ) {
        let doubt = "no heading says what each column holds, and the feedback is wrong as guessed";
        return Err(roles.doubt(doubt));
    }
    let mut details = Vec::from_iter(marker.mistakes.iter().map(Mistake::sentence));
    let unlisted = marker.wrong - details.len() as u64;
    details.extend((unlisted > 0).then(|| format!("{unlisted} more are not listed.")));
    details.extend(transcript.guessed.iter().map(GuessedRoles::finding));
    let blacks_alone = rows
        .iter()
        .any(|row| matches!(row.given, Answer::Pegs(_, None)));
    details.extend(match marker.rule {
        rule if transcript.is_of_words() => {
            Some(format!("Read as words, with --feedback {}.", rule.name()))
        }
        _ => blacks_alone.then(|| "Only the blacks are given.".into()),
    });
    let mut verdict = marker.verdict(details);
    verdict.unchecked.clone_from(&transcript.unread);
    // A game for every secret is a strategy, in which none may be lost.
    let ends = (rows.chunk_by(|a, b| a.codes[1] == b.codes[1])).filter_map(<[_]>::last);
    let lost = ends.clone().filter(|end| end.codes[0] != end.codes[1]);
    let all = || (transcript.symbols.len()).saturating_pow(text(0).chars().count() as u32);
    let games = game.as_ref().map_or_else(all, |it| it.0.secrets().len());
    if verdict.passed && ends.count() == games && lost.clone().count() * 2 < games {
        let fault = |end: &Scored| {
            let [guess, secret] = end.codes.map(text);
            let problem = format!("the game for {secret} never finds it");
            Mistake::new(end.line, guess.into(), secret.into(), problem)
        };
        verdict.blame(lost.map(fault).collect(), 0);
    }
    if options.complete {
        verdict.demand(missing(transcript, game)?);
    }
    Ok(verdict)
}

/// The right answer for a guess and a secret, as places among the transcript's codes.
fn referee(transcript: &Transcript) -> Result<Box<dyn Fn([u32; 2]) -> Answer>> {
    let texts = transcript.codes.iter();
    if !transcript.is_of_words() {
        let color = |symbol| transcript.symbols.get_index_of(&symbol).unwrap_or(0) as u8;
        let code = |text: &String| Code::new(&Vec::from_iter(text.chars().map(color)));
        let codes = Option::<Vec<_>>::from_iter(texts.map(code));
        let codes = codes.ok_or_else(|| Error::rules("its codes fit no board"))?;
        return Ok(Box::new(move |[guess, secret]| {
            codes[guess as usize].score(codes[secret as usize]).into()
        }));
    }
    let words = Words::new(texts.clone(), transcript.setup.rule().scoring(), false);
    let words = std::sync::Arc::new(words.map_err(Error::rules)?);
    let (game, spelling) = (Numbered::shared(words.clone()), Spelling::Words(words));
    let codes = Vec::from_iter(texts.filter_map(|text| game.read_code(text)));
    Ok(Box::new(move |[guess, secret]| {
        spelling.answer(game.score(codes[guess as usize], codes[secret as usize]))
    }))
}

type Limited = Option<(Position<Numbered>, Spelling)>;

/// The game, if not every code may be a guess and a secret. A row from another one is refused.
fn game(transcript: &Transcript, options: &Options) -> Result<Limited> {
    let mut setup = transcript.setup.clone();
    if !setup.has_list() && setup.leading_zero != Some(false) {
        let needs_lists = options.complete && transcript.is_of_words();
        let problem = "--complete needs the lists of words: give them with --secrets";
        return if needs_lists {
            Err(Error::rules(problem))
        } else {
            Ok(None)
        };
    }
    (setup.clues, setup.repeats) = (None, setup.repeats.or(Some(true)));
    let texts = Vec::from_iter(transcript.codes.iter().map(String::as_str));
    let board = match transcript.is_of_words() {
        true => Board::of_words(&texts, with_words(&setup)?, &setup),
        false => Board::of(&texts, &setup, None)?,
    };
    let (position, spelling) = (board.position, board.spelling);
    for row in &transcript.rows {
        let [guess, secret] = row.codes.map(|it| it as usize);
        if board.codes[guess].is_none() {
            let wanted = format!("a guess {}", spelling.wanted());
            return Err(Error::expected(row.line, &wanted, texts[guess]));
        } else if !board.codes[secret].is_some_and(|it| position.fits(it)) {
            return Err(Error::expected(
                row.line,
                "a secret that the flags allow",
                texts[secret],
            ));
        }
    }
    Ok(Some((position, spelling)))
}

/// How many pairs of a guess and a secret are missing, in words.
fn missing(transcript: &Transcript, game: Limited) -> Result<Option<String>> {
    let (setup, texts) = (&transcript.setup, &transcript.codes);
    let mut pairs = HashSet::<_>::from_iter(transcript.rows.iter().map(|row| row.codes));
    let (all, rules) = match game {
        Some((it, rules)) => (
            u64::from(it.rules.codes()) * it.secrets().len() as u64,
            rules.to_string(),
        ),
        None => {
            let (pegs, repeats) = (texts[0].chars().count(), setup.repeats.unwrap_or(true));
            let colors = setup.colors.unwrap_or(transcript.symbols.len() as u8);
            let rules = setup.board(pegs as u8, colors, repeats)?;
            let is_code = |&it: &u32| repeats || !crate::notation::has_repeats(&texts[it as usize]);
            pairs.retain(|pair| pair.iter().all(is_code));
            (u64::from(rules.code_count()).pow(2), rules.to_string())
        }
    };
    let there = pairs.len() as u64;
    Ok((there < all).then(|| format!("it has {there} of the {all} pairs of codes with {rules}")))
}
