"""A program for `oddsmith verify --run`, in each of its four roles.

oddsmith verify --run 'python3 examples/verify.py scorer' --as scorer
"""

import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from itertools import product


def score(guess: str, secret: str) -> str:
    black = sum(ours == theirs for ours, theirs in zip(guess, secret, strict=True))
    shared = sum(min(guess.count(color), secret.count(color)) for color in set(guess))
    return f"{black} {shared - black}"


def scorer() -> Iterator[str]:
    for line in sys.stdin:
        yield score(*line.split())


def breaker() -> Iterator[str]:
    """Plays the lowest code that may still be the secret."""
    for line in sys.stdin:
        _new, pegs, colors = line.split()
        symbols = "123456789"[: int(colors)]
        left = ["".join(code) for code in product(symbols, repeat=int(pegs))]
        while left:
            guess = left.pop(0)
            yield guess
            feedback = sys.stdin.readline().strip()
            left = [code for code in left if score(guess, code) == feedback]


def penney() -> Iterator[str]:
    """Conway's leading numbers."""

    def leading(x: str, y: str) -> int:
        return sum(1 << k for k in range(len(x)) if x.endswith(y[: k + 1]))

    for line in sys.stdin:
        a, b = line.split()
        wins, losses = leading(b, b) - leading(b, a), leading(a, a) - leading(a, b)
        yield str(Fraction(wins, wins + losses))


def orderings(first: str, second: str) -> list[int]:
    """How many orderings of 52 cards each player wins by tricks, and how many are drawn."""

    @cache
    def count(red: int, black: int, recent: str, lead: int) -> list[int]:
        if red < 0 or black < 0:
            return [0, 0, 0]
        if recent in (first, second):
            return count(red, black, "", lead + (1 if recent == first else -1))
        if red == black == 0:
            return [lead > 0, lead < 0, lead == 0]
        if not (first.startswith(recent) or second.startswith(recent)):
            return count(red, black, recent[1:], lead)
        after_red = count(red - 1, black, recent + "R", lead)
        after_black = count(red, black - 1, recent + "B", lead)
        return [r + b for r, b in zip(after_red, after_black, strict=True)]

    return count(26, 26, "", 0)


def deck() -> Iterator[str]:
    for line in sys.stdin:
        counts = orderings(*line.split())
        yield " ".join(str(Fraction(count, sum(counts))) for count in counts)


ROLES: list[Callable[[], Iterator[str]]] = [scorer, breaker, penney, deck]

if __name__ == "__main__":
    for answer in {role.__name__: role for role in ROLES}[sys.argv[1]]():
        print(answer, flush=True)
