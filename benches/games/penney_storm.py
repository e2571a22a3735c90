"""Penney's game in the model checker Storm, with exact numbers. It needs stormpy 2.

Usage: penney_storm.py LENGTH | FIRST SECOND

Prints the first player's chance for every pair of that length, or for one pair, and then the
seconds that Storm took (for one pair, the median of 11 runs). The clock runs while Storm builds
and checks a chain, but not while Python works out its states.
"""

import itertools
import statistics
import sys
import time

import stormpy

HALF = stormpy.Rational("1/2")
FIRST_WINS = stormpy.parse_property('P=? [F "first"]')


def chain(first: str, second: str) -> tuple[list[list[int]], int]:
    """Give each state's successors after heads and tails, and the first player's final state."""
    starts = {it[:length] for it in (first, second) for length in range(len(it) + 1)}
    numbers = {state: number for number, state in enumerate(sorted(starts))}

    def after(state: str, flip: str) -> int:
        seen = state if state in (first, second) else state + flip
        while seen not in numbers:
            seen = seen[1:]
        return numbers[seen]

    return [sorted(after(state, flip) for flip in "HT") for state in numbers], numbers[first]


def solve(first: str, second: str) -> tuple[str, float]:
    """Give the first player's chance, and the seconds that Storm took."""
    successors, goal = chain(first, second)
    start = time.perf_counter()
    builder = stormpy.datastructures.SparseMatrixBuilder[stormpy.Rational](force_dimensions=False)
    for state, targets in enumerate(successors):
        for target in targets:
            builder.add_next_value(state, target, HALF)
    labels = stormpy.models.StateLabeling(len(successors))
    for label, state in (("init", 0), ("first", goal)):
        labels.add_label(label)
        labels.add_label_to_state(label, state)
    parts = stormpy.models.SparseModelComponents[stormpy.Rational](builder.build(), labels)
    model = stormpy.models.SparseDtmc[stormpy.Rational](parts)
    chance = stormpy.model_checking(model, FIRST_WINS, only_initial_states=True)[0].value
    return str(chance), time.perf_counter() - start


def main() -> None:
    """Solve and print what the arguments ask for."""
    match sys.argv[1:]:
        case [length]:
            patterns = ["".join(it) for it in itertools.product("HT", repeat=int(length))]
            runs = [solve(*pair) for pair in itertools.permutations(patterns, 2)]
            print(*(chance for chance, _ in runs), sum(seconds for _, seconds in runs), sep="\n")
        case [first, second]:
            runs = [solve(first, second) for _ in range(11)]
            print(runs[0][0], statistics.median(seconds for _, seconds in runs), sep="\n")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
