//! Gives each column in a list of pairs its role: as told, by its heading, or else by its place.

use std::ops::Range;

use super::{Column, Heading, Horizon, Measure, PATTERNS, Unit, titled_winner};
use crate::notation::{
    Content, has_figure, is_binary, is_lettered_label, label, pattern, two_labels,
};
use crate::table::{Table, stated::scoring_in};
use crate::{Game, GuessedRoles, Limit, Result, Setup, Side};

/// The figures that a caller may name, in the order that they are guessed to have.
const MEASURES: [(&str, Measure); 4] = [
    ("first_wins", Measure::Wins(Side::First)),
    ("second_wins", Measure::Wins(Side::Second)),
    ("draw", Measure::Draws),
    ("games", Measure::Games),
];

/// Where a row names its patterns.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Players {
    Two(usize, usize),
    /// Both in one cell.
    Together(usize),
    /// One pattern, whose rivals are the other rows, the best reply or nobody.
    One(usize),
}

impl Players {
    /// The first player's column and the second's, which may be one.
    pub(super) fn columns(self) -> (usize, usize) {
        match self {
            Players::Two(first, second) => (first, second),
            Players::Together(only) | Players::One(only) => (only, only),
        }
    }
}

/// A column of figures.
pub(super) struct Figures {
    pub(super) column: usize,
    /// The column that divides this one.
    pub(super) denominator: Option<usize>,
    pub(super) headed: Column,
    /// Columns that agree in these make one table: the rules in the heading, when a game is broken
    /// off, and the column itself if it is one of many that nothing explains.
    pub(super) key: (Setup, Horizon, Option<usize>),
}

impl Figures {
    fn new(column: usize, measure: Measure, open: bool, unit: Option<Unit>) -> Figures {
        let mut headed = Column::default();
        (headed.measure, headed.open, headed.unit) = (measure, open, unit);
        Figures {
            column,
            denominator: None,
            headed,
            key: (Setup::default(), Horizon::Never, None),
        }
    }
}

pub(super) struct Plan<'t> {
    pub(super) table: &'t Table<'t>,
    pub(super) players: Players,
    /// The columns that state rules, such as `scoring`.
    pub(super) rules: Vec<usize>,
    pub(super) figures: Vec<Figures>,
    pub(super) best_replies: bool,
    /// The roles, if some of them are guessed.
    pub(super) guessed: Option<GuessedRoles>,
}

struct Survey<'t, 'a> {
    table: &'t Table<'a>,
    headings: Vec<Heading>,
}

impl<'t> Plan<'t> {
    /// The roles of the columns, unless the table holds no odds.
    pub(super) fn new(table: &'t Table<'t>) -> Result<Option<Self>> {
        let names = table.names.iter().take(Limit::Columns.most() + 1);
        let headings = names.map(|name| Heading::new(name)).collect();
        let survey = Survey { table, headings };
        // Fields that stand beside a list of pairs are about the list, and not about each pair.
        let mut columns = 0..table.width.min(survey.headings.len());
        if let None | Some(Players::One(_)) = survey.players(columns.clone()) {
            columns = 0..survey.headings.len();
        }
        let Some(players) = survey.players(columns.clone()) else {
            return Ok(None);
        };
        Limit::Columns.check(table.width)?;
        let (first, second) = players.columns();
        let others = columns.filter(|&column| column != first && column != second);
        let (rules, free): (Vec<_>, Vec<_>) = others.partition(|&at| survey.states_rule(at));
        let is_reply = |&at: &usize| survey.headings[at].is_reply() && survey.is_lettered(at);
        let other_reply = (free.iter().copied()).find(|at| table.told.is_empty() && is_reply(at));
        let mut figures = survey.all_figures(&free, players);
        if figures.iter().all(|it| it.headed.measure == Measure::Games) {
            return Ok(None);
        }
        let is_vague = |column: usize| {
            let (heading, is_clear) = (&survey.headings[column], survey.is_lettered(column));
            let is_binary = || table.mostly(column, |it| it.len() > 1 && is_binary(it));
            let is_named = heading.names_player() || table.role(column).is_some();
            let is_together = matches!(players, Players::Together(_));
            !is_named && !is_together && (first == second || !is_clear && !is_binary())
        };
        let is_vague = is_vague(first) || is_vague(second);
        let mut roles = vec![("first", first), ("second", second)];
        roles.dedup_by_key(|role| role.1);
        for it in &mut figures {
            it.headed.guessed |= is_vague;
            let role = MEASURES.iter().find(|role| role.1 == it.headed.measure);
            let role = role.filter(|_| other_reply.is_none_or(|at| it.column < at));
            roles.extend(role.map(|role| (role.0, it.column)));
        }
        let roles = GuessedRoles(table.line, table.telling(roles));
        if other_reply.is_some_and(|at| figures.iter().any(|it| it.column > at)) {
            return Err(roles.doubt("there are several columns of replies, each with its figures"));
        }
        Ok(Some(Plan {
            table,
            players,
            rules,
            best_replies: first != second && survey.headings[second].words.has("best optimal"),
            guessed: figures.iter().any(|it| it.headed.guessed).then_some(roles),
            figures,
        }))
    }
}

/// Whether a cell holds two patterns, and not a figure such as `1/2` or `3,5`.
fn is_pair(cell: &str) -> bool {
    let may_be_figure =
        cell.contains(['/', ':', '.']) || pattern!("^[0-9]+,[0-9]+%?$").is_match(cell);
    let is_figure =
        || !cell.contains(char::is_alphabetic) && has_figure(&cell.replace(['0', '1'], ""));
    two_labels(cell).is_some() && !(may_be_figure && is_figure())
}

impl Survey<'_, '_> {
    fn is_lettered(&self, column: usize) -> bool {
        (self.table).mostly(column, |cell| is_lettered_label(cell, &self.table.die))
    }

    fn states_rule(&self, column: usize) -> bool {
        let states = |cell: &str| {
            let mut setup = Setup::of(self.table.setup.game);
            setup.learn_field(&self.table.names[column], cell) && setup.trials.is_none()
        };
        self.table.role(column).is_none() && self.table.mostly(column, states)
    }

    fn players(&self, columns: Range<usize>) -> Option<Players> {
        let (table, heading) = (self.table, |column: usize| &self.headings[column]);
        let may_name = |&at: &usize| {
            let (it, is_own) = (heading(at), at < table.width);
            // What is counted may be 0 or 1, and yet no pattern.
            let is_counted = it.words.only("tricks cards orderings length ties");
            let is_plain = it.measure().is_none() && !it.is_foreign() && !is_counted;
            let is_loose = it.words.only("winner") || has_figure(&table.names[at]);
            let is_named = it.words.has(PATTERNS) && !it.speaks_of_winning()
                || is_loose && self.is_lettered(at);
            let is_free = table.role(at).is_none() && !self.states_rule(at);
            is_free
                && (is_named || is_plain)
                && (is_own || it.names_player() || self.is_lettered(at))
        };
        let free = Vec::from_iter(columns.filter(may_name));
        let those = |test: &dyn Fn(usize) -> bool| {
            Vec::from_iter(free.iter().copied().filter(|&at| test(at)))
        };
        // A column that is headed as a player's is one, whatever is in it.
        let is_player =
            |at| heading(at).words.only("first second") && !table.sample(at).any(has_figure);
        let mut singles = those(&|at| self.is_lettered(at) || is_player(at));
        if singles.is_empty() {
            let is_unnamed = |at: usize| table.is_headed() && table.names[at].is_empty();
            singles =
                those(&|at| !is_unnamed(at) && table.mostly(at, |it| label(it, &None).is_some()));
            let named = singles.iter().filter(|&&at| heading(at).names_player());
            let is_long = table.len() > 2;
            if is_long && (named.count() >= 2 || singles.len() > 2 && table.counts_rows(singles[0]))
            {
                singles.retain(|&at| heading(at).names_player() || !table.counts_rows(at));
            }
        }
        let together = those(&|at| table.mostly(at, is_pair)).first().copied();
        let together = together.filter(|&at| singles.get(1).is_none_or(|&it| at < it));
        let listed = those(&|at| heading(at).words.only("patterns") && self.is_of_reply());
        let is_alone = |at| {
            self.is_lettered(at) || table.mostly(at, is_binary) || heading(at).words.has(PATTERNS)
        };
        let told = (table.told("first"), table.told("second"), &singles[..]);
        Some(match told {
            (Some(first), Some(second), _) => Players::Two(first, second),
            (Some(both), ..) if table.mostly(both, is_pair) => Players::Together(both),
            (Some(first), _, &[second, ..]) => Players::Two(first, second),
            (Some(first), ..) => Players::One(first),
            (_, Some(second), others) => Players::Two(*others.first()?, second),
            _ if let Some(&list) = listed.first() => Players::One(list),
            _ if let Some(both) = together => Players::Together(both),
            (.., &[left, right, ..]) => {
                let sides = [left, right].map(|column| heading(column).ordinal());
                let answers = heading(left).is_reply() && !heading(right).is_reply();
                match answers || sides == [Some(Side::Second), Some(Side::First)] {
                    true => Players::Two(right, left),
                    false => Players::Two(left, right),
                }
            }
            (.., &[only]) if is_alone(only) => Players::One(only),
            _ => return None,
        })
    }

    /// Whether some column holds the wins of a reply.
    fn is_of_reply(&self) -> bool {
        (self.headings.iter()).any(|it| it.is_reply() && it.speaks_of_winning())
    }

    /// The columns of figures among the `free` ones.
    fn all_figures(&self, free: &[usize], players: Players) -> Vec<Figures> {
        let (table, (first, second)) = (self.table, players.columns());
        let is_figure = |cell| !matches!(table.style.cell(cell), None | Some(Content::Blank));
        let is_needed = |&at: &usize| {
            let it = &self.headings[at];
            let is_index = at < first
                && (table.names[at].is_empty() || it.is_foreign() || it.words.only("label"));
            let is_bias = at >= table.width && table.width > 0 && it.words.only("p");
            // Figures that cannot be are refused, and not passed over.
            let is_absurd = |cell| pattern!(r"(?i)^([-−]\.?[0-9]|[-+.]?inf)").is_match(cell);
            let holds_figures = table.sample(at).any(is_figure)
                || (it.measure().is_some() && at < table.width && table.sample(at).any(is_absurd))
                || (at < table.width && it.words.has("wins draws probability"));
            let is_other = self.lists_replies(at, second) || self.stem(at, "denominator").is_some();
            let is_other = is_other || it.is_compound();
            table.role(at).is_some() || (holds_figures && !is_index && !is_bias && !is_other)
        };
        let mut free = Vec::from_iter(free.iter().copied().filter(is_needed));
        let mut figures = Vec::from_iter(free.iter().filter_map(|&at| self.figures(at, players)));
        // Beside `p1_cards_wins`, `p1_cards` counts cards.
        let kind = |it: &Figures| (it.headed.measure, it.key.0.scoring);
        let said = Vec::from_iter(figures.iter().filter(|it| !it.headed.guessed).map(kind));
        figures.retain(|it| !it.headed.guessed || !said.contains(&kind(it)));
        free.retain(|&at| at < table.width && figures.iter().all(|it| it.column != at));
        let (many, alone) = (free.len() > 3, free.len() == 1);
        if figures.iter().all(|it| it.headed.measure == Measure::Games)
            && (!many || (free.len() <= 8 && !table.is_headed()))
        {
            // Each row may be a sentence, such as `THH beats HHH with chance 7/8`.
            let mut between = (first..second).map(|at| Heading::new(table.cell(0, at).text));
            let verb = between.find(Heading::speaks_of_winning);
            let said = verb.map(|it| [Side::First, Side::Second][usize::from(it.is_loss())]);
            let titled =
                (said.or(titled_winner(&table.notes)).filter(|_| alone)).map(Measure::Wins);
            figures.extend(free.iter().enumerate().map(|(place, &column)| {
                let measure = titled.unwrap_or(MEASURES[if many { 0 } else { place }].1);
                let open = many || (alone && titled.is_none());
                let mut figures = Figures::new(column, measure, open, None);
                figures.headed.guessed = many || !open && said.is_none() || table.is_headed();
                figures.key.2 = many.then_some(column);
                figures
            }));
        }
        figures
    }

    /// Whether a column headed `ties` names replies as good as the one in the column `reply`.
    fn lists_replies(&self, column: usize, reply: usize) -> bool {
        let table = self.table;
        let like_reply = |(ties, reply): (&str, &str)| {
            (ties.split_whitespace())
                .all(|it| it.len() == reply.len() && !it.contains(['.', ',', '/', '%']))
        };
        let is_exact =
            |at| table.cell(0, at).text.contains('/') || self.stem(at, "numerator").is_some();
        let mut cells = table.sample(column).zip(table.sample(reply));
        self.headings[column].words.only("ties")
            && (self.headings[reply].words.only("reply") || (0..self.headings.len()).any(is_exact))
            && cells.all(like_reply)
    }

    /// The player that `heading` names.
    fn side(&self, heading: &Heading, players: Players) -> Option<Side> {
        match players {
            Players::Two(first, second) => {
                let [first, second] = [first, second].map(|column| &self.headings[column]);
                let wins = |it: &Heading| it.words.only("winner") && heading.is_chance();
                let reply = second.is_reply() && heading.measure().is_some();
                let implied = (reply || wins(second)).then_some(Side::Second);
                (heading.side([first, second]).or(implied)).or(wins(first).then_some(Side::First))
            }
            Players::Together(both) => {
                let names = pattern!(r"(?i)\bvs?\b").split(&self.table.names[both]);
                match &Vec::from_iter(names.map(Heading::new))[..] {
                    [first, second, ..] => heading.side([first, second]),
                    _ => heading.ordinal(),
                }
            }
            Players::One(column) => {
                let is_second =
                    self.headings[column].words.only("first") && heading.words.has("second");
                let is_implied = is_second || self.is_of_reply() && !heading.speaks_of_winning();
                Some([Side::First, Side::Second][usize::from(heading.is_reply() || is_implied)])
            }
        }
    }

    /// The heading of `column` without its last word, if that is `ending`.
    fn stem(&self, column: usize, ending: &str) -> Option<String> {
        let words = Vec::from_iter(self.headings[column].words.iter());
        words.strip_suffix(&[ending]).map(|stem| stem.join(" "))
    }

    fn figures(&self, column: usize, players: Players) -> Option<Figures> {
        let (table, stem) = (self.table, self.stem(column, "numerator"));
        let (name, is_race) = (&table.names[column], matches!(players, Players::One(_)));
        let heading = Heading::new(stem.as_deref().unwrap_or(name));
        let (side, mut rules) = (self.side(&heading, players), Setup::default());
        rules.learn(name, &mut |_, _| false);
        let mut figures = Figures::new(column, Measure::Wins(Side::First), false, heading.unit());
        let (headed, (own, horizon, _)) = (&mut figures.headed, &mut figures.key);
        (own.bias, own.trials, own.scoring) =
            (rules.bias, rules.trials, scoring_in(&heading.words));
        own.game = heading.words.has("coin").then_some(Game::Penney);
        if let Some(role) = table.role(column) {
            headed.measure = MEASURES.iter().find(|it| it.0 == role)?.1;
            return Some(figures);
        } else if let Some(broken_off) = heading.broken_off() {
            let is_stated = (self.headings.iter()).any(|it| it.words.has_pair("within", "flips"));
            (is_race && (is_stated || broken_off.1 != Horizon::AsStated)).then_some(())?;
            ((headed.measure, *horizon), own.game) = (broken_off, Some(Game::Penney));
        } else {
            let is_implied = (side.is_some() && !is_race) || *own != Setup::default();
            let is_plain =
                !heading.is_foreign() && !heading.words.has("mean avg average expected length");
            let is_bare = stem.as_deref() == Some("");
            let is_own = column < table.width || table.width == 0;
            let implied = ((is_implied && is_own || is_bare) && is_plain).then_some(headed.measure);
            let wins = |it: &Heading| it.speaks_of_winning() && scoring_in(&it.words).is_none();
            let counts_tricks = heading.words.only("tricks") && self.headings.iter().any(wins);
            let hint = side.or(titled_winner(&table.notes));
            let player = hint.unwrap_or(Side::First);
            headed.measure = match heading.measure().or(implied)? {
                _ if counts_tricks => Measure::MeanTricks,
                Measure::Wins(_) if heading.is_loss() => Measure::Wins(player.other()),
                Measure::Wins(_) => Measure::Wins(player),
                other => other,
            };
            // Nothing says which key of a map of maps is the first player.
            headed.open = hint.is_none() || table.names[0] == "outer";
            headed.hinted = hint.is_some();
            headed.guessed =
                !is_bare && matches!(headed.measure, Measure::Wins(_)) && !heading.is_chance();
            (own.scoring).take_if(|_| headed.measure == Measure::MeanTricks);
        }
        let divides = |&other: &usize| stem.is_some() && self.stem(other, "denominator") == stem;
        figures.denominator = (0..self.headings.len()).find(divides);
        let is_told = |(role, measure): &(&str, Measure)| {
            *measure == figures.headed.measure && table.told(role).is_some()
        };
        (!MEASURES.iter().any(is_told)).then_some(figures)
    }
}
