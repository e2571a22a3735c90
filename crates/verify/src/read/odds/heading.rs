//! What the words above a column or a matrix say about its figures.

use super::claims::{Column, Measure, Unit};
use crate::Side;
use crate::notation::{Words, is_one_of, pattern};
use crate::table::Row;
use crate::table::stated::{GAMES, names};

const WINS: &str = "win wins won winner winning beats beat victories favour favor";
const LOSSES: &str = "loss losses lose loses lost beaten";
const DRAWS: &str = "draw draws drawn tie ties tied";
const SHARES: &str = "prob probs probability probabilities chance chances rate rates share fraction frac \
                      proportion freq frequency decimal exact";
const PERCENTS: &str = "% pct percent percents percentage percentages perc";
const COUNTS: &str = "count counts num number times";
const MEANS: &str = "mean avg average expected";
const FLIPS: &str = "flips tosses rolls waiting wait duration";
const FOREIGN: &str = "se sd std stderr stdev error err ci low high lower upper min max diff difference \
                       delta margin advantage edge seconds seed z rank id index unnamed orderings within after unfinished often ring log";
pub(super) const PATTERNS: &str =
    "pattern patterns seq sequence sequences choice pick combo combination pair pairs matchup";
const REPLIES: &str = "reply response counter best optimal";

/// When a game with the coin is broken off.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Horizon {
    Never,
    Flips(usize),
    /// After the flips that another column states.
    AsStated,
}

/// A heading, taken apart.
pub(super) struct Heading {
    pub(super) words: Words,
    /// What its form says of the figures, as in `P(B first)` and `b:a`.
    form: Option<Unit>,
}

/// The one name for a player that `word` is a form of.
fn player_name(word: &str) -> &str {
    match word {
        "one" | "first" | "a" => "1",
        "two" | "second" | "b" => "2",
        "my" | "mine" | "i" => "me",
        "your" | "yours" => "you",
        "opp" | "opponents" => "opponent",
        "col" | "cols" | "columns" => "column",
        "rows" => "row",
        _ => word,
    }
}

impl Heading {
    pub(super) fn new(text: &str) -> Heading {
        // A setting such as `p = 0.1` names no player, and a rival or `A vs B:` no winner.
        let aside = pattern!(r"(?i)\w+ ?= ?[0-9][0-9.,/]*|^.* vs?\.? .*:|^against \w+ |first.to.");
        let text = &pattern!("^1 ?[-−] ?").replace(text, "not ");
        let words = Words::of(&aside.replace_all(text, ""));
        let is_ratio =
            pattern!(r"(?i)^(a|b|p?[12]|first|second) ?[:/] ?(a|b|p?[12]|first|second)$");
        let is_chance = pattern!(r"(?i)^pr? ?[(\[]").is_match(text);
        let is_chance = is_chance.then_some(Unit::Share);
        let form = is_chance.or(is_ratio.is_match(text).then_some(Unit::Ratio));
        Heading { words, form }
    }

    /// The words that could name a player, in order.
    fn names(&self) -> Vec<&str> {
        let pairs = self.words.iter().zip(self.words.iter().skip(1).chain([""]));
        let words = pairs.filter(|&pair| pair != ("first", "trick"));
        words.map(|(word, _)| player_name(word)).collect()
    }

    /// Whether it could head nothing but a player's patterns.
    pub(super) fn names_player(&self) -> bool {
        let is_named = self.words.has(PATTERNS) || self.words.has("player opponent outer inner");
        is_named || self.is_reply() || self.ordinal().is_some()
    }

    /// The player that it names first by number or by axis.
    pub(super) fn ordinal(&self) -> Option<Side> {
        self.names().into_iter().find_map(|name| match name {
            "1" | "row" => Some(Side::First),
            "2" | "column" => Some(Side::Second),
            _ => None,
        })
    }

    /// Which of two players it names first, going by the words that tell their own headings apart.
    fn named(&self, players: [&Heading; 2], vague: &str) -> Option<Side> {
        let [first, second] = players.map(Heading::names);
        let telling = |name: &&str| !is_one_of(name, PATTERNS) && !is_one_of(name, vague);
        let mut names = self.names().into_iter().filter(telling);
        let name = names.find(|name| first.contains(name) != second.contains(name))?;
        Some([Side::Second, Side::First][usize::from(first.contains(&name))])
    }

    /// The player that it names in any way. `Player` alone names one only beside, say, `Dealer`.
    pub(super) fn side(&self, players: [&Heading; 2]) -> Option<Side> {
        let clear = self.named(players, "player p s").or(self.ordinal());
        clear.or_else(|| self.named(players, "p s"))
    }

    /// Whether it says outright that its figures are wins or chances.
    pub(super) fn is_chance(&self) -> bool {
        let is_share = self.unit().is_some_and(|unit| unit != Unit::Count);
        self.speaks_of_winning() || is_share || self.words.only("p value result")
    }

    pub(super) fn is_reply(&self) -> bool {
        self.words.has(REPLIES)
    }

    pub(super) fn is_loss(&self) -> bool {
        let is_against = self.words.iter().take(2).eq(["odds", "against"]);
        self.words.has(LOSSES) && !self.words.has(WINS) || is_against && self.ordinal().is_some()
    }

    /// Whether its figures are the opposite of an outcome, or two outcomes together.
    pub(super) fn is_compound(&self) -> bool {
        let joins = |one, other| self.words.has_pair(one, "or plus") && self.words.has(other);
        self.words.has("not doesn never") || joins(WINS, DRAWS) || joins(DRAWS, WINS)
    }

    pub(super) fn is_foreign(&self) -> bool {
        self.words.has(FOREIGN) && !self.words.only("orderings")
            || self.words.has_pair("p", "value")
    }

    pub(super) fn speaks_of_winning(&self) -> bool {
        self.words.has(WINS) || self.words.has(LOSSES)
    }

    /// What the column measures, if its heading says. Wins are put down to the first player.
    pub(super) fn measure(&self) -> Option<Measure> {
        let has = |words| self.words.has(words);
        let undrawn = (self.words).has_pair("no without excluding excl ignoring", DRAWS);
        if self.is_foreign() {
            None
        } else if has(DRAWS) && !undrawn && !self.speaks_of_winning() {
            Some(Measure::Draws)
        } else if self.speaks_of_winning() {
            Some(Measure::Wins(Side::First))
        } else if has("variance") {
            Some(Measure::FlipsVariance)
        } else if has(MEANS) && has("tricks") {
            self.ordinal().is_none().then_some(Measure::MeanTricks)
        } else if has(FLIPS) || self.words.only("mean") || (has(MEANS) && has("length")) {
            Some(Measure::MeanFlips)
        } else if names(&self.words, GAMES) || self.words.only("total orderings") {
            Some(Measure::Games)
        } else {
            (self.unit().is_some() || self.words.only("p value result"))
                .then_some(Measure::Wins(Side::First))
        }
    }

    /// What a heading of `penney odds --within` measures, and after how many flips.
    pub(super) fn broken_off(&self) -> Option<(Measure, Horizon)> {
        let wins = Measure::Wins(Side::First);
        let flips = |text: &str| text.parse().ok().map(Horizon::Flips);
        Some(match self.words.iter().collect::<Vec<_>>()[..] {
            ["win", "within"] => (wins, Horizon::AsStated),
            ["within", "tie"] => (Measure::Draws, Horizon::AsStated),
            ["within", "unfinished"] => (Measure::Unfinished, Horizon::AsStated),
            ["wins" | "seen", "within", number] => (wins, flips(number)?),
            ["tie", "within", number] => (Measure::Draws, flips(number)?),
            ["open", "after", number] => (Measure::Unfinished, flips(number)?),
            _ => return None,
        })
    }

    pub(super) fn unit(&self) -> Option<Unit> {
        let named = |words, unit| self.words.has(words).then_some(unit);
        let share = named(PERCENTS, Unit::Percent).or(named(SHARES, Unit::Share));
        let other = named(COUNTS, Unit::Count).or(named("odds", Unit::OddsToOne));
        share.or(other).or(self.form)
    }
}

/// What a matrix measures, going by its `title` and `corner`.
pub(super) fn matrix_measure(title: &str, corner: &str) -> Column {
    let mut column = Column::default();
    let sentences = || title.split(['.', ';', '\n']).chain([corner]);
    let sentences = || sentences().map(Heading::new);
    let about_outcome = |heading: &Heading| heading.speaks_of_winning() || heading.words.has(DRAWS);
    let about_length = || sentences().find(|heading| heading.words.has(FLIPS));
    let subject = sentences().find(about_outcome).or_else(about_length);
    let subject = subject.unwrap_or_else(|| Heading::new(""));
    let in_passing = subject.words.iter().count() > 4 && subject.unit().is_none();
    let is_aside = in_passing || subject.words.has("excluded left omitted dropped");
    let winner = winner_phrase(&subject);
    let axis = |words, side| winner.words.has(words).then_some(side);
    let by_axis = axis("row rows", Side::First).or(axis("col column columns", Side::Second));
    let known = by_axis.or_else(|| side_by_name(&winner, title, corner));
    let side = known.or(winner.ordinal()).unwrap_or(Side::First);
    let side = [side, side.other()][usize::from(subject.is_loss())];
    (column.measure, column.open) = match subject.measure() {
        Some(Measure::Draws) if !is_aside => (Measure::Draws, false),
        Some(measure @ (Measure::MeanFlips | Measure::FlipsVariance)) => (measure, false),
        _ => (Measure::Wins(side), known.is_none()),
    };
    column.hinted = winner.words.has("first second 1 2") && subject.words.are_few();
    column
}

/// The player whose wins some `titles` say that a table holds. Prose may speak of anything.
pub(super) fn titled_winner(titles: &[Row<'_>]) -> Option<Side> {
    let titles = titles.iter().map(|title| Heading::new(&title.text()));
    let is_title = |it: &Heading| it.words.are_few() && !it.words.has("always can");
    let mut titles = titles.filter(Heading::speaks_of_winning).filter(is_title);
    titles.find_map(|it| {
        let winner = Some(winner_phrase(&it)).filter(|it| it.words.has("first second 1 2"))?;
        Some([winner.ordinal()?, winner.ordinal()?.other()][usize::from(it.is_loss())])
    })
}

/// The few words that say who wins: those just before the verb, or else those just after it.
fn winner_phrase(sentence: &Heading) -> Heading {
    const REACH: usize = 3;
    let words: Vec<_> = sentence.words.iter().collect();
    let is_verb = |word: &&str| is_one_of(word, WINS) || is_one_of(word, LOSSES);
    let verb = words.iter().position(is_verb).unwrap_or(0);
    let before = Heading::new(&words[verb.saturating_sub(REACH)..verb].join(" "));
    if before.ordinal().is_some() || before.words.has("my i me you your opponent reply") {
        return before;
    }
    Heading::new(&words[verb..words.len().min(verb + 2 * REACH)].join(" "))
}

/// The axis of the player that `winner` names, going by `Rows: …`, `Columns: …` or the corner.
fn side_by_name(winner: &Heading, title: &str, corner: &str) -> Option<Side> {
    let after = |axis: &regex::Regex| Some(axis.captures(title)?.get(1)?.as_str());
    let rows = after(pattern!(r"(?i)\brows? ?[:=]([^.;,\n]*)"));
    let is_no_axis = Heading::new(corner).speaks_of_winning() || corner.contains('/');
    let (rows, columns) = match (rows, after(pattern!(r"(?i)\bcolumns? ?[:=]([^.;,\n]*)"))) {
        (None, None) if is_no_axis && !corner.contains('\\') => return None,
        (None, None) => corner.split_once('\\').unwrap_or((corner, "")),
        (rows, columns) => (rows.unwrap_or(""), columns.unwrap_or("")),
    };
    let (rows, columns) = (Heading::new(rows), Heading::new(columns));
    let named = winner.named([&rows, &columns], "player p s");
    named.or_else(|| (winner.ordinal()? != rows.ordinal()?).then_some(Side::Second))
}
