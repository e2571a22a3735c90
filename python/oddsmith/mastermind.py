"""Mastermind: the best guess, whole strategies, and proofs that they are optimal.

A clue is a guess with its black and white pegs, as in `"1123=1,2"`, or in any other spelling of the
command line. The `evidence` of an answer is `"certified"`, `"searched"`, `"best-found"` or `"rule"`.

`secrets` is a path, the codes themselves, or a mapping from each to its weight. A total is then the
sum of weight times guesses: a `Fraction`, unless the weights are whole numbers.
"""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal

from ._answers import Answer, Printing, Record, Table, answer
from ._answers import table as _table
from ._types import Listed, MaybeFraction, MaybeNone, Path, Words

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Ranked(Record):
    """One of the best guesses. It is `possible` if it may be the secret."""

    guess: str
    mean: Fraction | MaybeNone
    total: int | MaybeFraction
    possible: bool


class Hint(Answer):
    """The guess to play. The `mean`, `total` and `worst` count it and the guesses after it.

    They are `None` while a wrong clue may be yet to come.
    """

    guess: str
    remaining: int
    mean: Fraction | MaybeNone
    total: int | MaybeFraction | MaybeNone
    worst: int | MaybeNone
    proved: bool
    evidence: str
    source: str
    candidates: list[str] | None
    ruled_out: list[str] | None
    certain: list[str] | None
    fixed: list[str | None] | None
    ranking: list[Ranked] | None
    ranking_evidence: str | None
    explanation: list[str] | None


class Feedback(Answer):
    """The key pegs of a guess."""

    black: int
    white: int


class Strategy(Answer):
    """How a whole strategy does. `histogram[0]` counts the secrets found on the first guess."""

    opening: str
    mean: Fraction | MaybeNone
    total: int | MaybeFraction
    lower_bound: int | MaybeFraction | None
    secrets: int
    worst: int
    histogram: list[int]
    strategy: str
    proved: bool
    evidence: str
    certified: bool | None
    finished: bool | None
    explanation: list[str] | None


class Proof(Answer):
    """How far a ledger has come. Only plain Mastermind has a `header`."""

    opening: str | None
    mean: Fraction | None
    total: int | MaybeFraction | None
    pieces: int
    checked: int
    proved: bool
    evidence: str
    finished: bool
    header: str | MaybeNone
    crc32: str


class Bound(Answer):
    """Whether no strategy totals less than `at_least`. If one does, `total` is the least."""

    holds: bool
    at_least: int
    fits: bool
    total: int | None


class Optimum(Record):
    """The least total on one board."""

    pegs: int
    colors: int
    repeats: bool
    consistent: bool
    max_guesses: int | None
    total: int
    mean: Fraction
    opening: str
    evidence: str


class Contender(Record):
    """One strategy of a comparison. With weights, `within_rows` is `None`."""

    strategy: str
    opening: str
    total: int | MaybeFraction
    mean: Fraction | MaybeNone
    excess: Fraction
    worst: int
    within_rows: Fraction | MaybeNone
    secrets: int
    histogram: list[int]
    proved: bool
    finished: bool
    evidence: str
    against_maker: Fraction | None


class Secret(Record):
    """A code and all its `relabellings`: how often the maker hides one, and the `mean` that it costs."""

    secret: str
    relabellings: int
    chance: Fraction
    mean: Fraction


class Share(Record):
    """A tree in the breaker's mix, as in a `.json` file. It is played under a random relabelling."""

    chance: Fraction
    worst: int
    tree: dict[str, Any]


class Value(Answer):
    """Both players' mixes, and the means that they assure. There is a `value` if those meet."""

    value: Fraction | None
    lower_bound: Fraction
    upper_bound: Fraction
    proved: bool
    evidence: str
    maker: list[Secret]
    breaker: list[Share]


class Turn(Record):
    """One guess of a game, and what it added to the mean."""

    guess: str
    feedback: str
    remaining: int
    mean: Fraction | MaybeNone
    best: str
    best_mean: Fraction | MaybeNone
    cost: Fraction
    proved: bool
    evidence: str


class Review(Answer):
    """What each guess of a game cost."""

    turns: list[Turn]
    secret: str
    won: bool
    total_cost: Fraction
    all_proved: bool


def next(
    clues: Words = (),
    *,
    pegs: int = 4,
    colors: int | None = None,
    no_repeats: bool = False,
    consistent: bool = False,
    symbols: Words | None = None,
    secrets: Listed | None = None,
    distinct_secrets: bool = False,
    no_leading_zero: bool = False,
    feedback: Literal["pegs", "black"] = "pegs",
    strategy: str = "optimal",
    max_guesses: int | Literal["least"] | None = None,
    rank: int | bool = False,
    lies: int = 0,
    seed: int = 0,
    explain: bool = False,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: float | None = None,
    **printing: Unpack[Printing],
) -> Hint:
    """The best guess after `clues`. With `rank` it also lists the best five, or so many.

    With `lies=1` one clue may be wrong. A search gets three seconds unless `time_limit` is given.
    `seed` draws the tree of the strategy `"equilibrium"`: keep it for a whole game.

    >>> next(["1123=1,2"]).mean
    Fraction(263, 84)
    """
    return answer(Hint, "mastermind next", locals())


def score(
    guess: str,
    secret: str,
    *,
    pegs: int = 4,
    colors: int | None = None,
    no_repeats: bool = False,
    consistent: bool = False,
    symbols: Words | None = None,
    secrets: Listed | None = None,
    distinct_secrets: bool = False,
    no_leading_zero: bool = False,
    feedback: Literal["pegs", "black"] = "pegs",
    **printing: Unpack[Printing],
) -> Feedback:
    """The black and white pegs that `guess` gets against `secret`."""
    return answer(Feedback, "mastermind score", locals())


def solve(
    clues: Words = (),
    *,
    pegs: int = 4,
    colors: int | None = None,
    no_repeats: bool = False,
    consistent: bool = False,
    symbols: Words | None = None,
    secrets: Listed | None = None,
    distinct_secrets: bool = False,
    no_leading_zero: bool = False,
    feedback: Literal["pegs", "black"] = "pegs",
    strategy: str = "optimal",
    max_guesses: int | Literal["least"] | None = None,
    opening: str | None = None,
    output: Path | None = None,
    certificate: Path | None = None,
    bounds: Path | None = None,
    work: Path | None = None,
    shard: str | None = None,
    explain: bool = False,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: float | None = None,
    **printing: Unpack[Printing],
) -> Strategy:
    """A whole strategy, always by search.

    `output` gets the tree (.tree, .json, .dot or .txt), `certificate` its proof, and `bounds` a CSV.
    The folder `work` keeps finished work, so that a later call goes on from it.
    """
    return answer(Strategy, "mastermind solve", locals())


def prove(
    clues: Words = (),
    *,
    ledger: Path,
    pegs: int = 4,
    colors: int | None = None,
    no_repeats: bool = False,
    consistent: bool = False,
    symbols: Words | None = None,
    secrets: Listed | None = None,
    distinct_secrets: bool = False,
    no_leading_zero: bool = False,
    feedback: Literal["pegs", "black"] = "pegs",
    max_guesses: int | Literal["least"] | None = None,
    opening: str | None = None,
    shard: str | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: float | None = None,
    **printing: Unpack[Printing],
) -> Proof:
    """Proves the optimum piece by piece, going on from what the file `ledger` holds."""
    return answer(Proof, "mastermind prove", locals())


def bound(
    clues: Words = (),
    *,
    at_least: int,
    pegs: int = 4,
    colors: int | None = None,
    no_repeats: bool = False,
    consistent: bool = False,
    symbols: Words | None = None,
    secrets: Listed | None = None,
    distinct_secrets: bool = False,
    no_leading_zero: bool = False,
    feedback: Literal["pegs", "black"] = "pegs",
    max_guesses: int | None = None,
    opening: str | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: float | None = None,
    **printing: Unpack[Printing],
) -> Bound:
    """Checks by search that no strategy totals less than `at_least` further guesses."""
    return answer(Bound, "mastermind bound", locals())


def optima(
    **printing: Unpack[Printing],
) -> Table[Optimum]:
    """The least total of guesses on every board that is solved."""
    return _table(Optimum, "mastermind optima", locals())


def value(
    *,
    pegs: int = 4,
    colors: int | None = None,
    no_repeats: bool = False,
    consistent: bool = False,
    symbols: Words | None = None,
    secrets: Listed | None = None,
    distinct_secrets: bool = False,
    no_leading_zero: bool = False,
    feedback: Literal["pegs", "black"] = "pegs",
    max_guesses: int | Literal["least"] | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: float | None = None,
    **printing: Unpack[Printing],
) -> Value:
    """The mean of guesses when the code-maker plays to win, and how both sides should play."""
    return answer(Value, "mastermind value", locals())


def compare(
    clues: Words = (),
    *,
    pegs: int = 4,
    colors: int | None = None,
    no_repeats: bool = False,
    consistent: bool = False,
    symbols: Words | None = None,
    secrets: Listed | None = None,
    distinct_secrets: bool = False,
    no_leading_zero: bool = False,
    feedback: Literal["pegs", "black"] = "pegs",
    strategy: Words | None = None,
    max_guesses: int | Literal["least"] | None = None,
    rows: int = 12,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: float | None = None,
    **printing: Unpack[Printing],
) -> Table[Contender]:
    """Every strategy side by side, or those named. `time_limit` is for each."""
    return _table(Contender, "mastermind compare", locals())


def review(
    secret: str,
    *guesses: Words,
    pegs: int = 4,
    colors: int | None = None,
    no_repeats: bool = False,
    consistent: bool = False,
    symbols: Words | None = None,
    secrets: Listed | None = None,
    distinct_secrets: bool = False,
    no_leading_zero: bool = False,
    feedback: Literal["pegs", "black"] = "pegs",
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: float | None = None,
    **printing: Unpack[Printing],
) -> Review:
    """What each of the `guesses` cost against the best one."""
    return answer(Review, "mastermind review", locals())


def crib(
    *,
    pegs: int = 4,
    colors: int | None = None,
    no_repeats: bool = False,
    consistent: bool = False,
    symbols: Words | None = None,
    secrets: Listed | None = None,
    distinct_secrets: bool = False,
    no_leading_zero: bool = False,
    feedback: Literal["pegs", "black"] = "pegs",
    strategy: str = "optimal",
    max_guesses: int | Literal["least"] | None = None,
    depth: int | None = None,
    time_limit: float | None = None,
    **printing: Unpack[Printing],
) -> Strategy:
    """A strategy to print and follow at a real board: whole, or its first `depth` guesses."""
    return answer(Strategy, "mastermind crib", locals())
