"""The deck game as one would first solve it: a dictionary of positions, card by card.

Usage: deck_dictionary.py tricks|cards

Prints "first second first_wins second_wins draws" for all 56 pairs of length 3 on
52 cards, and then the seconds that the counting took.
"""

import itertools
import sys
import time
from collections import defaultdict

HALF = 26

# Red cards left, the last two cards of the pile, the first player's lead, the pile's size.
Position = tuple[int, str, int, int]


def count(first: str, second: str, by_cards: bool) -> tuple[int, int, int]:
    """Count the orderings that the first player wins, that the second wins, and draws."""
    positions: dict[Position, int] = {(HALF, "", 0, 0): 1}
    for left in range(2 * HALF, 0, -1):
        following: dict[Position, int] = defaultdict(int)
        for (red, tail, lead, pile), ways in positions.items():
            for card, red_left in (("R", red - 1), ("B", red)):
                if not 0 <= red_left < left:
                    continue
                seen = tail + card
                if seen == first:
                    following[red_left, "", lead + pile + 1, 0] += ways
                elif seen == second:
                    following[red_left, "", lead - pile - 1, 0] += ways
                else:
                    following[red_left, seen[-2:], lead, pile + by_cards] += ways
        positions = following
    ends = [(lead, ways) for (_, _, lead, _), ways in positions.items()]
    return (
        sum(ways for lead, ways in ends if lead > 0),
        sum(ways for lead, ways in ends if lead < 0),
        sum(ways for lead, ways in ends if lead == 0),
    )


def main() -> None:
    """Solve and print every pair."""
    if sys.argv[1:] not in (["tricks"], ["cards"]):
        sys.exit(__doc__)
    patterns = ["".join(cards) for cards in itertools.product("RB", repeat=3)]
    pairs = list(itertools.permutations(patterns, 2))
    start = time.perf_counter()
    counts = [count(first, second, sys.argv[1] == "cards") for first, second in pairs]
    seconds = time.perf_counter() - start
    for pair, outcome in zip(pairs, counts, strict=True):
        print(*pair, *outcome)
    print(seconds)


if __name__ == "__main__":
    main()
