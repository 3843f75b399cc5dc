"""A solver's answer, judged by the rules: which of them it breaks, and where."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import compress
from typing import Literal

from gridpress.inference import prepared
from gridpress.model.errors import InputError, abridged
from gridpress.model.grid import cell_name
from gridpress.model.proof import DEFAULT_TIMEOUT
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.rule import Condition
from gridpress.puzzles import domains_of, genre_of, rules_of, violations
from gridpress.puzzles.checking import places
from gridpress.puzzles.wording import rule_in_words, wording_of
from gridpress.solve import verify
from gridpress.solve.doubts import doubts, left_out, only_in_title

MOST_NAMED = 9


@dataclass(frozen=True, slots=True)
class Mistake:
    rule: str
    sentence: str  # what the rule asks
    places: tuple[str, ...]  # cells, sides or steps, named as in `explain --json`
    cells: tuple[str, ...]  # those at or beside the places, such as "r1c1"
    clues: tuple[str, ...]  # such as "the 3 at r1c1"

    def __str__(self) -> str:
        where = abridged(self.clues or self.places, MOST_NAMED)
        return f"{self.sentence} See {where}." if where else self.sentence


@dataclass(frozen=True, slots=True)
class Checked:
    """True only if the answer is correct."""

    verdict: Literal["correct", "wrong", "unverified"]
    mistakes: tuple[Mistake, ...]  # under the rules that were understood
    notes: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.verdict == "correct"


def check(
    puzzle: Puzzle, answer: object, *, timeout: float = DEFAULT_TIMEOUT, infer: bool = True
) -> Checked:
    """Judge a finished answer: a Solution, or what `to_json` or `to_text` would give for one.

    Raises InputError if it is not in the form of an answer to this puzzle.
    """
    puzzle, timeout = prepared(puzzle, timeout, infer)
    mistakes = tuple(dict.fromkeys(_mistakes(puzzle, _solution(puzzle, answer))))
    notes = (*only_in_title(puzzle), *puzzle.remarks)
    if reasons := _doubts(puzzle, timeout):
        return Checked("unverified", mistakes, (*reasons, *notes))
    return Checked("wrong" if mistakes else "correct", mistakes, (*left_out(puzzle), *notes))


def _doubts(puzzle: Puzzle, timeout: float) -> list[str]:
    if not puzzle.understood:
        return doubts(puzzle)
    if puzzle.stated or not (puzzle.about.prose or puzzle.assumed):
        return []
    # The rules were guessed. As in `verify`, the guess stands if it gives just one solution.
    proof = verify(puzzle, timeout)
    return [] if proof.solution is not None else list(proof.notes)


def _solution(puzzle: Puzzle, answer: object) -> Solution:
    layers = genre_of(puzzle).answer
    if isinstance(answer, str) and not answer.lstrip().startswith(("[", "{")):
        return layers.from_text(puzzle, answer.splitlines())
    if isinstance(answer, str):
        try:
            answer = json.loads(answer)
        except (ValueError, RecursionError) as error:
            raise InputError(f"the answer starts as JSON, but is not: {error}") from None
    if not isinstance(answer, tuple | list) or not all(isinstance(each, int) for each in answer):
        return layers.from_json(puzzle, answer)
    if len(answer) != (wanted := len(layers.spots(puzzle))):
        raise InputError(f"the answer has {len(answer)} values, but this puzzle takes {wanted}")
    return tuple(map(int, answer))


def _mistakes(puzzle: Puzzle, solution: Solution) -> Iterator[Mistake]:
    domains = domains_of(puzzle)
    answer = dict(zip(domains, solution, strict=True))
    rules, kinds = {rule.name: rule for rule in rules_of(puzzle)}, genre_of(puzzle).kinds
    for found in violations(puzzle, solution):
        if (condition := found.condition) is None:
            for values in dict.fromkeys(domains[spot] for spot in found.spots):
                spots = [spot for spot in found.spots if domains[spot] == values]
                yield Mistake(*_stray(values), *_named(puzzle, spots), ())
            continue
        rule = rules[found.rule]
        # A rule with no sentence of its own is stated by the genre's goal, which comes first.
        sentence = condition.unsaid or rule_in_words(rule, puzzle) or wording_of(puzzle).lines()[0]
        clues = tuple(str(kinds[clue.kind].describe(clue)) for clue in condition.cited())
        yield Mistake(rule.name, sentence, *_named(puzzle, _at_fault(condition, answer)), clues)


def _stray(values: range) -> tuple[str, str]:
    """The rule and sentence for a spot that holds none of its values."""
    if len(values) == 1:
        return "left-empty", "Nothing may be put here."
    return "digit-range", f"Only a number from {values[0]} to {values[-1]} belongs here."


def _at_fault(condition: Condition, answer: Mapping[Spot, int]) -> Iterable[Spot]:
    values = [answer[spot] for spot in condition.spots]
    if condition.distinct:
        return [spot for spot in condition.spots if values.count(answer[spot]) > 1]
    return condition.at_fault(values)


def _named(puzzle: Puzzle, spots: Iterable[Spot]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The spots as their layers name them, and the cells at which they show."""
    layers, wanted = genre_of(puzzle).answer, set(spots)
    every = layers.spots(puzzle)
    marked = tuple(int(spot in wanted) for spot in every)
    cells = layers.differing(puzzle, marked, (0,) * len(every))
    return places(puzzle, compress(every, marked)), tuple(map(cell_name, cells))
