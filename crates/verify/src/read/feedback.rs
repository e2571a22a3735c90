//! Mastermind feedback as other people write it.

use oddsmith_rules::mastermind::{Feedback, ParseError, Rules, Symbols};

use super::text::{Words, is_one_of};

pub(crate) const BLACK: &str =
    "black blacks b bull bulls red reds exact hits position place placed well correct a";
pub(crate) const WHITE: &str =
    "white whites w cow cows c misplaced partial near close wrong colour color blows";
pub(crate) const FEEDBACK: &str =
    "feedback score response result reply answer outcome hint clue marks key grade fb";

/// How to take feedback whose writing does not say which pegs are which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `1,2`, `12` or `XOO`.
    BlackFirst,
    WhiteFirst,
    /// `black * (pegs + 1) + white`.
    Slot,
    /// The place among the possible feedbacks in ascending order, from 0.
    Rank,
}

impl Notation {
    pub(crate) const ALL: [Notation; 4] =
        [Self::BlackFirst, Self::WhiteFirst, Self::Slot, Self::Rank];

    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::BlackFirst => "black, then white",
            Self::WhiteFirst => "white, then black",
            Self::Slot => "black × (pegs + 1) + white",
            Self::Rank => "its place among the possible feedbacks",
        }
    }

    /// Reads feedback, whether or not a board can show it.
    pub(crate) fn read(self, text: &str, pegs: u8) -> Option<Feedback> {
        let text = text.trim();
        let number = text.parse::<u8>().ok();
        let rules = Rules::new(pegs, 1, true).ok()?;
        match self {
            Self::Slot => number.map(|slot| Feedback::new(slot / (pegs + 1), slot % (pegs + 1))),
            Self::Rank => rules.feedbacks().nth(number?.into()),
            Self::BlackFirst | Self::WhiteFirst => unnamed(text, pegs)
                .map(|[first, second]| {
                    if self == Self::BlackFirst {
                        Feedback::new(first, second)
                    } else {
                        Feedback::new(second, first)
                    }
                })
                .or_else(|| named(text, rules)),
        }
    }
}

/// Whether `text` can only be feedback, unlike a lone digit.
pub(crate) fn is_feedback(text: &str) -> bool {
    let lone_digit = text.len() == 1 && text != "0" && text.parse::<u8>().is_ok();
    !text.is_empty()
        && !lone_digit
        && Notation::BlackFirst
            .read(text, 9)
            .is_some_and(|feedback| u16::from(feedback.black) + u16::from(feedback.white) <= 15)
}

/// Two counts, or two kinds of mark.
fn unnamed(text: &str, pegs: u8) -> Option<[u8; 2]> {
    let times = |marks: &str| text.chars().filter(|&c| marks.contains(c)).take(99).count() as u8;
    let only = |marks: &str| text.chars().all(|c| marks.contains(c));
    if text.contains('+') && only("+-. ") {
        return Some([times("+"), times("-")]);
    }
    if only("Xx●■*Oo○□-._· ") {
        return Some([times("Xx●■*"), times("Oo○□")]);
    }
    if pegs > 2 && text.len() == usize::from(pegs) && only("012") {
        return Some([times("2"), times("1")]);
    }
    let mut numbers = text
        .split(|c| " ,;:/|_-.()[]".contains(c))
        .filter(|part| !part.is_empty());
    match (numbers.next()?, numbers.next(), numbers.next()) {
        (first, Some(second), None) => Some([first.parse().ok()?, second.parse().ok()?]),
        (both, None, _) if both.len() <= 2 => {
            both.parse().ok().map(|both: u8| [both / 10, both % 10])
        }
        _ => None,
    }
}

/// `1b2w`, `BWW-`, `B1W2` or `black=1, white=2`.
fn named(text: &str, rules: Rules) -> Option<Feedback> {
    let words = Words::of(text);
    if let [one, first, other, second] = words.iter().collect::<Vec<_>>()[..]
        && let (Ok(first), Ok(second)) = (first.parse(), second.parse())
    {
        return match [one, other].map(|word| (is_one_of(word, BLACK), is_one_of(word, WHITE))) {
            [(true, _), (_, true)] => Some(Feedback::new(first, second)),
            [(_, true), (true, _)] => Some(Feedback::new(second, first)),
            _ => None,
        };
    }
    match Symbols::standard(rules).parse_feedback(&text.replace(['-', '_', '.'], " ")) {
        Ok(feedback) | Err(ParseError::ImpossibleFeedback { feedback, .. }) => Some(feedback),
        Err(_) => None,
    }
}

/// The columns of a table that hold feedback.
#[derive(Clone, Copy)]
pub(crate) enum Columns {
    Together(usize),
    BlackAndWhite(usize, usize),
}

impl Columns {
    /// Finds them among the `headings` that are not `taken`.
    pub(crate) fn find(headings: &[Words], taken: &[usize]) -> Option<Columns> {
        let find = |test: &dyn Fn(&Words) -> bool| {
            (0..headings.len()).find(|column| !taken.contains(column) && test(&headings[*column]))
        };
        let is_black = |heading: &Words| {
            heading.has(BLACK)
                && (!heading.has(WHITE) || (heading.has("position place") && !heading.has("wrong")))
        };
        let pair = find(&is_black).zip(find(&|heading| heading.has(WHITE) && !is_black(heading)));
        pair.map(|(black, white)| Columns::BlackAndWhite(black, white))
            .or_else(|| find(&|heading| heading.has(FEEDBACK)).map(Columns::Together))
    }

    pub(crate) fn text(self, row: super::grid::Row<'_>) -> String {
        let whole = |column| {
            row.get(column)
                .strip_suffix(".0")
                .unwrap_or(row.get(column))
        };
        match self {
            Columns::Together(column) => row.get(column).into(),
            Columns::BlackAndWhite(black, white) => {
                format!("black={} white={}", whole(black), whole(white))
            }
        }
    }
}
