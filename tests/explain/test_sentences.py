"""No sentence is false or broken, in generated puzzles of every genre and every variant rule.

GRIDPRESS_SWEEP=20 reads twenty more puzzles of each, in larger sizes too.
"""

import os
from dataclasses import replace
from functools import cache

import pytest

from explain.solved import each_puzzle, walkthrough_of
from explain.truthful import faults
from gridpress.explain import explain
from gridpress.generate.attempts import attempt
from gridpress.generate.batch import batch_for
from gridpress.model.errors import InputError
from gridpress.model.message import Message, say
from gridpress.puzzles import GENRES, find_rule
from gridpress.rules.latin.distinct import numbered

SEEDS = range(1 + int(os.environ.get("GRIDPRESS_SWEEP", "0")))
OF_SUDOKU = [rule.name for rule in GENRES["sudoku"].variants]
NOT_GENERATED = {"candidates", "shaded-beside-walls", "every-cell"}  # our examples have those
ROOMY = {"entropic", "nabner", "split-peas", "connected-cage"}
KINDS = [
    *GENRES,
    *(f"sudoku+{name}" for name in OF_SUDOKU if name not in NOT_GENERATED),
    *(
        f"{name}+{rule.name}"
        for name, genre in GENRES.items()
        for rule in genre.variants
        if rule.name not in {*OF_SUDOKU, *NOT_GENERATED}
    ),
]


def sides_for(genre, rules, seed):
    """The sizes to try, in order: not every rule has a puzzle in every size."""
    if genre != "sudoku" or not rules:
        return 5 + seed % 3, 6, 8, 4
    rule = find_rule(GENRES[genre], rules[0])
    small = not seed % 2 and rule.name not in ROOMY and (rule.reads or rule.name == "doppelganger")
    return (getattr(rule, "side", None) or (4 if small else 6),)


@cache
def generated(kind, seed=0):
    genre, *rules = kind.split("+")
    for side in sides_for(genre, rules, seed):
        try:
            spec = batch_for(genre, side, count=1, rules=rules, seed=seed).spec
        except InputError:
            continue
        if puzzle := next(filter(None, (attempt(spec, n, 120) for n in range(60))), None):
            return explain(puzzle, 300)
    pytest.fail(f"no puzzle of {kind} was generated")


def check(walkthrough):
    found = faults(walkthrough)
    assert not found, "\n".join(map(str, found))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", SEEDS)
def test_generated_puzzles(kind, seed):
    check(generated(kind, seed))


@each_puzzle
def test_our_examples(source):
    check(walkthrough_of(source))


def changed(value, key, change):
    if isinstance(value, tuple):
        return tuple(changed(each, key, change) for each in value)
    if not isinstance(value, Message):
        return value
    if value.key == key:
        return change(value)
    return value(**{name: changed(blank, key, change) for name, blank in value.blanks.items()})


def planted(walkthrough, key, change):
    """The walkthrough with each message of that key changed."""

    def spoilt(step):
        return replace(step, sentences=changed(step.sentences, key, change))

    steps = walkthrough.deductions
    return replace(walkthrough, steps=tuple(map(spoilt, steps)))


def other_digit(message, blank):
    return message(**{blank: tuple(digit % 4 + 1 for digit in message.blanks[blank])})


PLANTED = {
    "an empty list": ("sudoku", "single.causes", lambda m: m(cells=()), "empty slot"),
    "a lost blank": ("sudoku", "single", lambda m: replace(m, blanks={}), "empty slot"),
    "a stray comma": ("sudoku", "single.causes", lambda _: say("as", "as , "), "broken grammar"),
    "a cell off the board": ("sudoku", "single", lambda m: m(cell="r9c9"), "strange cell"),
    "another row": ("sudoku", "last-cell", lambda m: m(unit=numbered("row", 1)), "strange unit"),
    "another digit": (
        "sudoku",
        "single.causes",
        lambda m: other_digit(m, "digit"),
        "strange digit",
    ),
    "a wrong value": (
        "calcudoku",
        "fact.is",
        lambda m: other_digit(m, "values"),
        "false conclusion",
    ),
    "a digit left out": (
        "sudoku",
        "single.causes",
        lambda _: say("luck", "luck"),
        "does not follow",
    ),
    "a line left out": ("nonogram", "clue.runs", lambda _: say("x", "it"), "does not follow"),
}


@pytest.mark.parametrize(("kind", "key", "change", "fault"), PLANTED.values(), ids=PLANTED)
def test_a_planted_fault_is_found(kind, key, change, fault):
    assert fault in {each.kind for each in faults(planted(generated(kind), key, change))}
