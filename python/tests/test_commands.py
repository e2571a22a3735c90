"""The package against the command line, whose path is in the variable ODDSMITH."""

import inspect
import json
import keyword
import os
import re
import shlex
import subprocess
import typing
from collections.abc import Callable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

import pytest

import oddsmith

# These talk with a person at a terminal, or are about the command line itself.
FOR_TERMINALS = {"play", "completions", "man", "help"}

# Between them they use every command. A flag's value is text here, as a user may give it too.
LINES = """\
mastermind next 1123=1,2
mastermind next 1122=1,1 3456=0,2 --rank 3 --explain --threads 1 --memory 50MB
mastermind next RRG=1,1 --pegs 3 --symbols RGBY --consistent --max-guesses least
mastermind next 123=0,1 --pegs 3 --colors 7 --no-repeats --strategy knuth --time-limit 60
mastermind score 1122 1234
mastermind solve --pegs 3 --opening 112 --explain --output a.json --certificate a.cert --bounds a.csv
mastermind solve --pegs 3 --work w --shard 1/2
mastermind prove --pegs 3 --colors 3 --ledger a.ledger --threads 1
mastermind bound --pegs 3 --at-least 900
mastermind optima
mastermind value --pegs 3 --colors 4
mastermind next --pegs 3 --colors 4 --strategy equilibrium --seed 5
mastermind compare --pegs 3 --strategy knuth,entropy --rows 4
mastermind review 3632 1122 1344 3632
mastermind crib --pegs 2 --format markdown --depth 2
mastermind next 212=1 --pegs 3 --colors 4 --feedback black --no-leading-zero
mastermind next 112=1,1 --pegs 3 --colors 4 --lies 1
mastermind next --pegs 3 --secrets codes.txt --rank 2
mastermind score 2123 2132 --feedback black --no-leading-zero
mastermind solve --pegs 3 --secrets codes.txt
mastermind prove --pegs 3 --secrets codes.txt --ledger a.ledger --threads 1
mastermind bound --pegs 3 --distinct-secrets --at-least 900
mastermind compare --pegs 3 --secrets codes.txt --strategy optimal,entropy
mastermind review 123 112 123 --pegs 3 --distinct-secrets
mastermind crib --pegs 2 --feedback black --format text
words next bat=bgg --secrets words.txt --guesses more.txt --rank 2 --explain
words next bat=2 --secrets words.txt --feedback likeness --lies 1
words solve --secrets words.txt --guesses more.txt --hard --opening hat --output a.json
words prove --secrets words.txt --feedback pegs --consistent --ledger a.ledger --threads 1
words review mat bat chm mat --secrets words.txt --guesses more.txt
penney odds HHT THH
penney odds HTH HHT TTT --bias 1/3 --within 9 --method markov --explain
penney odds ABRA --alphabet ABR
penney reply HTH --bias 0.6 --explain
penney odds HHT HTT TT --bias p --within 4
penney reply HHT --bias p
penney table --bias p --length 2
penney table --bias p --matrix
penney points HH HT --flips 100 --bias 1/3
penney points HH HT --flips 4 --bias p
penney opening --length 4
penney table --length 2
penney table --matrix --bias 1/3
penney table --format latex --style percent --digits 1 --decimal-comma --caption 50% --standalone
penney table --format typst --label tab:a --width 8cm --columns 3,first --common-denominator
penney reply HTH --bias p --format svg --bare
penney cycle --alphabet ABC --length 2
deck odds BRR BBR --scoring cards
deck odds BBR RBB --red 5 --black 6 --score 1,0 --pile B
deck reply BR --red 4 --black 4 --explain
deck table --coin
deck table --matrix --length 2 --red 3 --black 3
deck distribution BRR BBR --red 40 --black 40
deck distribution BRR BBR --of tricks --red 4 --black 5 --score 1,1 --pile R
number next 50=higher --min 0 --max 2^64-2
number next --strategy mcmc --seed 3 --iterations 20 --sigma N/3 --beta 5
number solve --max 1000
number solve --secrets codes.txt
number next 123=higher --secrets codes.txt
number next --strategy equilibrium --max 30 --seed 2
number value --min 0 --max 12
number solve --strategy mcmc --games 20
number compare --games 20 --max 10
number compare --games 20 --max 10 --format svg
export mastermind --lang c --pegs 3 --layout fast --prefix my
export mastermind --lang rust --from given.json
export mastermind --lang python --pegs 2
export mastermind --lang js --pegs 3 --secrets codes.txt --feedback black --hints
export penney --lang js --bias 1/3 --length 2
export deck --lang c --red 3 --black 3 --output deck.h
vectors mastermind --pegs 2 --all
vectors positions --pegs 3 --count 4 --seed 5
vectors penney --bias 1/3
vectors deck --red 4 --black 4
verify given.json --optimal
verify given.csv --columns second_wins=x --bias 1/2 --strict""".splitlines()


def program(*words: str) -> str:
    run = subprocess.run(
        [os.environ["ODDSMITH"], *words], capture_output=True, text=True, check=False
    )
    assert run.stdout or "--output" in words, run.stderr
    return run.stdout


def commands(*path: str) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    """Each command with its flags, as the help lists them."""
    text = program(*path, "-h")
    listed = re.findall(
        r"^  ([a-z]+)", text.partition("Commands:\n")[2].split("\n\n")[0], re.MULTILINE
    )
    for name in sorted(set(listed) - FOR_TERMINALS):
        yield from commands(*path, name)
    if not listed:
        yield path, re.findall(r"^      --([a-z-]+)", text, re.MULTILINE)


def function(path: typing.Iterable[str]) -> Callable[..., Any]:
    found: Any = oddsmith
    for name in path:
        found = getattr(found, name)
    return typing.cast(Callable[..., Any], found)


def as_keyword(flag: str) -> str:
    name = flag.replace("-", "_")
    return name + "_" * keyword.iskeyword(name)


def test_each_command_has_a_function_with_a_keyword_for_each_flag_and_is_compared() -> None:
    found = dict(commands())
    assert len(found) > 25
    for path, flags in found.items():
        names = {*inspect.signature(function(path)).parameters, *oddsmith.Printing.__annotations__}
        assert {as_keyword(flag) for flag in flags} <= names, path
        assert function(path).__doc__
        assert any(line.startswith(" ".join(path)) for line in LINES), path


def call(line: str) -> Any:
    start, *flags = (shlex.split(part) for part in line.split(" --"))
    depth = 1 if start[0] == "verify" else 2
    called, words = function(start[:depth]), start[depth:]
    keywords = {as_keyword(name): value[0] if value else True for name, *value in flags}
    if "clues" in inspect.signature(called).parameters:
        return called(words, **keywords)
    return called(*words, **keywords)


def declarations(record: type) -> dict[str, list[str]]:
    """Each field's kinds as written, since `MaybeNone` and `MaybeFormula` are both `Any`."""
    fields = (inspect.get_annotations(owner).items() for owner in reversed(record.__mro__))
    return {name: hint.split(" | ") for own in fields for name, hint in own}


def assert_same(ours: Any, theirs: Any) -> None:
    """`ours` has an attribute for each field of `theirs`, and declares it."""
    if isinstance(ours, oddsmith.Formula):
        assert {name: [*map(str, getattr(ours, name))] for name in theirs} == theirs
    elif isinstance(ours, dict):
        assert ours == theirs
    elif isinstance(theirs, dict):
        declared = declarations(type(ours))
        for name, value in theirs.items():
            assert as_keyword(name) in declared or name.endswith("_exact"), (type(ours), name)
            assert_same(getattr(ours, as_keyword(name)), value)
        for name, kinds in declared.items():
            value = getattr(ours, name)
            if value is None:
                assert {"None", "MaybeNone"} & {*kinds}, name
            elif isinstance(value, oddsmith.Formula):
                assert {"Formula", "MaybeFormula"} & {*kinds}, name
            assert "Fraction" not in kinds or not isinstance(value, str), name
    elif isinstance(theirs, list):
        for item, other in zip(ours, theirs, strict=True):
            assert_same(item, other)
    else:
        assert (str(ours) if isinstance(ours, Fraction) else ours) == theirs


@pytest.mark.parametrize("line", LINES)
def test_both_give_one_answer(line: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    def enter(name: str) -> Path:
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        program("mastermind", "solve", "--pegs", "2", "--output", "given.json")
        Path("given.csv").write_text("first,second,x\nHHH,THH,7/8\nHTH,HHT,3/4\n")
        Path("codes.txt").write_text("112 0.5\n123 2\n321 1/3\n456\n665\n")
        Path("words.txt").write_text("bat 2.5\ncat\nhat\nmat\nrat\ntab\n")
        Path("more.txt").write_text("chm\n")
        return tmp_path / name

    is_text = line.startswith("export") or "--format" in line
    theirs = enter("theirs")
    printed = program(*shlex.split(line), *([] if is_text else ["--format", "json"]))
    ours = enter("ours")
    answer = call(line)
    assert {it.name for it in ours.iterdir()} == {it.name for it in theirs.iterdir()}
    if line.startswith("export"):
        # The command line starts the file with itself.
        printed = printed or (theirs / "deck.h").read_text()
        assert answer == printed.partition("\n")[2]
    elif is_text:
        assert str(answer) == printed
    else:
        assert_same(answer, json.loads(printed))
        assert answer.to_json() == printed
