//! What a file says about its game: in fields, in `key=value` comments and in titles.

use num_rational::BigRational;
use num_traits::One;
use oddsmith_rules::deck::Scoring;
use oddsmith_solve::penney::Alphabet;
use regex::{Captures, Regex};

use super::grid::Row;
use crate::notation::{Notation, Style, Words, has_figure, is_one_of, pattern, start_of};
use crate::{Error, FeedbackRule, Game, Result, Setup};

/// Stands in the caption of every table that Oddsmith prints.
pub(crate) const OWN_CAPTION: &str = ". Exact, by ";
/// Words for the games of a sample.
pub(crate) const GAMES: &str = "n games trials decks simulations sims samples runs iterations \
                                shuffles deals rep reps repetitions";
const FILLERS: &str = "n of num number nb no count total per pair each played simulated the size \
                       time meta metadata rules config settings params parameters deck info";
const CHANCES: &str = "p pr prob probability chance bias biased coin";
const COIN: &str = "coin coins flip flips toss tosses heads die";
const DECK: &str = "deck decks card cards tricks humble nishiyama";
const LONGEST_NOTE: usize = 10_000;

/// Whether `key` is one of `names`, give or take words like `number of`.
pub(crate) fn names(key: &Words, names: &str) -> bool {
    key.has(names) && key.only(&format!("{names} {FILLERS}"))
}

fn whole<T: TryFrom<u64>>(text: &str) -> Option<T> {
    let millions = text.strip_suffix(" million");
    let (number, scale) = millions.map_or((text, 1.0), |number| (number, 1e6));
    let figure = Style::of([number].into_iter(), false).figure(number)?;
    let is_whole = figure.is_whole() || scale > 1.0;
    T::try_from(is_whole.then(|| (figure.value() * scale).round() as u64)?).ok()
}

fn yes_or_no(text: &str) -> Option<bool> {
    let yes = is_one_of(text, "true yes 1");
    (yes || is_one_of(text, "false no 0")).then_some(yes)
}

/// The scoring that a heading or a key names.
pub(crate) fn scoring_in(words: &Words) -> Option<Scoring> {
    match (words.has("trick tricks"), words.has("card cards")) {
        _ if words.has_pair("first 1", "trick") => Some(Scoring::FirstTrick),
        (true, false) => Some(Scoring::Tricks),
        (false, true) => Some(Scoring::Cards),
        _ => None,
    }
}

/// The scoring that a sentence names. There, `52 cards` or `with cards` name none.
fn scoring_in_prose(words: &Words) -> Option<Scoring> {
    let named = |noun| {
        words.has_pair("by most more total scoring score on", noun)
            || words.has_pair(noun, "scoring won wins win ties draws count")
    };
    let terse = words.iter().count() <= 3 && !words.has("with deck 52 game red black");
    let is_idiom = words.has_pair("the a this", "trick card");
    match (named("trick tricks"), named("card cards")) {
        _ if words.has_pair("first", "trick") => Some(Scoring::FirstTrick),
        (true, false) => Some(Scoring::Tricks),
        (false, true) => Some(Scoring::Cards),
        (false, false) if is_idiom => None,
        (false, false) if terse || !words.has("card cards") => scoring_in(words),
        _ => None,
    }
}

/// The game that some words name, unless they name both.
pub(crate) fn game_in(words: &Words) -> Option<Game> {
    match (words.has(COIN), words.has(DECK)) {
        _ if words.has("litt")
            || words.has_pair("every each more most", "occurrence occurrences") =>
        {
            Some(Game::Points)
        }
        (true, false) => Some(Game::Penney),
        (false, true) => Some(Game::Deck),
        _ => None,
    }
}

fn is_fair(words: &Words) -> bool {
    words.has("fair") && words.only("a the with for fair coin penney s game odds results")
}

/// Refuses titles that give one setting two values, unless the `flags` settle it. A section starts
/// afresh, and the first lines may still speak of the table `before`.
pub(crate) fn agree(notes: &[Row<'_>], before: &Setup, flags: &Setup) -> Result<()> {
    let mut earlier = None;
    for (text, line) in notes.iter().take(1000).map(|it| (it.text(), it.line)) {
        let (words, mut own) = (Words::of(&text), Setup::default());
        earlier.take_if(|_| text.starts_with("##"));
        own.learn(&text, &mut |_, _| false);
        own.learn_field("bias", if is_fair(&words) { "1/2" } else { "" });
        let is_old = earlier.is_none() && own.or(before) == *before;
        if words.are_few() && !text.starts_with(['-', '*']) && !is_old {
            let (own, known) = (flags.or(&own), earlier.unwrap_or_default());
            if let Some(name) = own.overrules(&known).first().map(|it| it.replace('_', "-")) {
                let problem = format!("the titles disagree: say which holds with --{name}");
                return Err(Error::at(line, problem));
            }
            earlier = Some(own.or(&known));
        }
    }
    Ok(())
}

/// Offers `take` each key and value in a sentence, and tells whether it left no figure behind.
pub(crate) fn phrases(text: &str, take: &mut dyn FnMut(&str, &str) -> bool) -> bool {
    // Values that hold punctuation, or that stand far from their key, come first.
    let forms: [&Regex; 7] = [
        pattern!(r"(?<key>symbols)=(?<value>\S+)"),
        pattern!(r"(?<key>clues)=(?<value>(\S+=([0-9]+(,[0-9]+)?|[byg]+\b) ?)*)"),
        pattern!(r"(?i)(?<key>alphabet)[ =:]+(?<value>\S*[^\s.,;:)])"),
        pattern!(r"(?<key>score) of (?<value>[0-9]+ to [0-9]+)"),
        pattern!(r"(?<key>([A-Za-z_()]+[ -]){0,2}[A-Za-z_()]+) ?[=:]\s*(?<value>[\w.,/%-]*[\w%])"),
        pattern!(concat!(
            r"(?i)\b(?<key>(?:(first|worst|max|total) )?(heads|tails|bias|mean|average|total|worst|",
            r"case|opening|guess(es)?)( probability| chance)?)\s(is |of |with )?",
            r"(?<value>[0-9][\w.,/]*\w%?|[0-9])(?<noun> (secrets|codes|games|pegs|nodes))?"
        )),
        pattern!(concat!(
            r"(?<value>(\B-)?\b[0-9]([0-9.,/]*[0-9])?( million|%)?) ",
            r"(random |simulated |shuffled )?(?<key>[A-Za-z]{2,})"
        )),
    ];
    let mut rest = start_of(text, LONGEST_NOTE).replace("[H]", "(H)");
    for form in forms {
        let kept = form.replace_all(&rest, |found: &Captures<'_>| {
            let (key, value) = (&found["key"], &found["value"]);
            let shorter = (key.match_indices([' ', '-'])).map(|(gap, _)| &key[gap + 1..]);
            let mut keys = [key].into_iter().chain(shorter);
            match found.name("noun").is_none() && keys.any(|key| take(key, value)) {
                true => " ".into(),
                false => found[0].to_owned(),
            }
        });
        rest = kept.into_owned();
    }
    let names = pattern!(r"(?i)\b((player|table|figure) [0-9]\b|[12](st|nd))");
    text.len() <= LONGEST_NOTE && !has_figure(&names.replace_all(&rest, ""))
}

impl Setup {
    /// What the first lines of some prose state.
    pub(crate) fn stated_in<'a>(rows: impl Iterator<Item = Row<'a>>) -> Setup {
        let (mut setup, rows) = (Setup::default(), rows.take(128));
        rows.for_each(|row| _ = setup.learn(&row.text(), &mut |_, _| false));
        setup
    }

    /// Takes in the game that some words suggest. Litt's has a coin too, so once named it holds.
    pub(super) fn learn_game(&mut self, words: &Words) {
        if !self.is_litts() {
            self.game = game_in(words).or(self.game);
        }
    }

    /// Takes in a field such as `pegs: 4`, and tells whether it was one.
    pub(crate) fn learn_field(&mut self, key: &str, value: &str) -> bool {
        fn set<T>(field: &mut Option<T>, value: Option<T>) -> bool {
            value.map(|value| *field = Some(value)).is_some()
        }
        let (key, text) = (Words::of(key), || value.to_owned());
        let is = |wanted: &str| names(&key, wanted);
        let is_chance_of = |side| key.has(side) && is(&format!("{side} {CHANCES}"));
        let chance =
            || Some(Style::default().figure(value)?.rational()).filter(|p| *p <= One::one());
        // In Litt's game a small `n` is the length of a game, and no sample.
        let is_length =
            || is("flip flips tosses") || key.only("n") && whole::<u64>(value) <= Some(1000);
        if self.is_litts() && is_length() {
            set(&mut self.flips, whole(value))
        } else if is(GAMES) {
            set(&mut self.trials, whole(value).filter(|&games| games > 0))
        } else if is("scoring scored mode metric variant") {
            set(&mut self.scoring, scoring_in(&Words::of(value)))
        } else if is("game") {
            let named = [("penney", Game::Penney), ("points", Game::Points)];
            let named = named
                .iter()
                .find(|it| is_one_of(value, it.0))
                .map(|it| it.1);
            set(&mut self.game, named.or(game_in(&Words::of(value))))
        } else if key.has("red") && is("red cards") {
            set(&mut self.red, whole(value))
        } else if key.has("black") && is("black cards") {
            set(&mut self.black, whole(value))
        } else if is_chance_of("tails tail") || is_chance_of("t") && key.has(CHANCES) {
            set(&mut self.bias, chance().map(|p| BigRational::one() - p))
        } else if is_chance_of("bias heads head") || is_chance_of("h") && key.has(CHANCES) {
            set(&mut self.bias, chance())
        } else if key.only("score") {
            let score = |text| whole::<u16>(text).map(i32::from);
            let scores = value.split_once(" to ").or(value.split_once(' '));
            let lead = scores.and_then(|(first, second)| Some(score(first)? - score(second)?));
            set(&mut self.lead, lead)
        } else if key.only("pile") {
            let is_cards = value.chars().all(|card| "RBrb01".contains(card));
            set(&mut self.pile, is_cards.then(text))
        } else if key.has_pair("within", "flips") && is("within flips") {
            set(&mut self.within, whole(value))
        } else if is("alphabet") && Alphabet::parse(value).is_ok() {
            set(&mut self.alphabet, Some(text()))
        } else if is("pegs positions holes slots") {
            set(&mut self.pegs, whole(value))
        } else if is("colors colours") {
            set(&mut self.colors, whole(value))
        } else if key.has("repeats duplicates") && is("repeats duplicates allow") {
            let repeats = yes_or_no(value).map(|yes| yes != key.has("no"));
            set(&mut self.repeats, repeats)
        } else if is("symbols") {
            set(&mut self.symbols, (!value.is_empty()).then(text))
        } else if is("clues") {
            let clues = pattern!(r"\S+=([0-9]+(,[0-9]+)?|[byg]+\b)").find_iter(value);
            self.clues = Some(clues.map(|clue| clue.as_str().into()).collect());
            true
        } else if key.only("feedback") {
            set(&mut self.feedback, FeedbackRule::named(value))
        } else if key.has("hard") && key.only("hard mode") {
            set(&mut self.hard, yes_or_no(value))
        } else if key.has_pair("leading", "zero") && key.only("leading zero no") {
            set(
                &mut self.leading_zero,
                yes_or_no(value).map(|yes| yes != key.has("no")),
            )
        } else if key.has_pair("distinct", "secrets") && key.only("distinct secrets") {
            set(&mut self.distinct_secrets, yes_or_no(value))
        } else if is("consistent") {
            set(&mut self.consistent, yes_or_no(value))
        } else {
            key.has_pair("max", "guesses") && set(&mut self.max_guesses, whole(value))
        }
    }

    /// Takes in a title, a caption or a comment, and tells whether it left no figure behind.
    /// What is no setting is offered to `other`.
    pub(crate) fn learn(&mut self, text: &str, other: &mut dyn FnMut(&str, &str) -> bool) -> bool {
        let words = Words::of(text);
        self.own_caption = self.own_caption.or(text.find(OWN_CAPTION).map(drop));
        self.learn_game(&words);
        self.scoring = scoring_in_prose(&words).or(self.scoring);
        self.order = Notation::stated(text).or(self.order);
        let unique =
            pattern!(r"(?i)\b(no|without)[ _-]?(repeats|duplicates|(repeat|dup)\w+ (col|dig))");
        self.repeats = unique.is_match(text).then_some(false).or(self.repeats);
        if is_fair(&words) {
            self.bias = None;
        }
        if words.has_pair("draws ties", "excluded left omitted dropped")
            || words.has_pair("excluding without ignoring", "draws ties")
        {
            self.draws_left_out = Some(true);
        }
        if let Some(pile) = pattern!(r"(\w+) turned since").captures(text) {
            self.learn_field("pile", &pile[1]);
        }
        let is_test = words.has("significant significance chi test value alpha level");
        phrases(text, &mut |key, value| match key {
            "p" | "(p" | "P" if !is_test => self.learn_field("bias", value),
            // `Feedback: black, white` is an order, and no rule.
            _ if is_one_of(key, "feedback")
                && (!text.contains('=') || words.has("white whites")) =>
            {
                false
            }
            // In prose, `n = 3` is a pattern's length and `1 deck` is no sample.
            _ if is_one_of(key, GAMES) && whole::<u64>(value) < Some(64) => false,
            _ => self.learn_field(key, value) || other(key, value),
        })
    }

    /// Takes in a field or a line of prose, and marks it as read if nothing of it is left.
    pub(crate) fn learn_row(&mut self, row: Row<'_>, other: &mut dyn FnMut(&str, &str) -> bool) {
        let (key, value) = (row.get(row.span().start), row.get(row.span().start + 1));
        let is_field = row.span().len() == 2 && !has_figure(key);
        let read = is_field && (self.learn_field(key, value) || other(key, value));
        // The name of a figure is no title: `mean_tricks` tells nothing of the scoring.
        let is_figure = is_field && Style::default().cell(value).is_some();
        if read || (!is_figure && self.learn(&row.text(), other)) {
            row.take();
        }
    }
}
