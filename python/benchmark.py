"""Times look-ups and checks from Python. Run it with `python -I`, on an installed release build."""

import timeit
from collections import Counter

import oddsmith

CALLS = [
    'mastermind.next(["1123=1,2"])',
    'mastermind.next(["1123=1,2"]).guess',
    'mastermind.score("1122", "1234").black',
    'penney.odds("HHT", "THH")',
    'penney.odds("HHT", "THH").players[1].win',
    'deck.odds("BRR", "BBR").second_wins',
    'number.next(["50=higher"]).guess',
]


def score(guess: str, secret: str) -> tuple[int, int]:
    black = sum(a == b for a, b in zip(guess, secret, strict=True))
    return black, (Counter(guess) & Counter(secret)).total() - black


if __name__ == "__main__":
    for call in CALLS:
        least = min(timeit.repeat(call, globals=vars(oddsmith), number=2000, repeat=15)) / 2000
        print(f"{least * 1e6:8.1f} us  {call}")
    for quick in ("True", "False"):
        call = f"oddsmith.check_scorer(score, quick={quick}).assert_passed()"
        print(f"{timeit.timeit(call, globals=globals(), number=1):8.3f} s   {call}")
