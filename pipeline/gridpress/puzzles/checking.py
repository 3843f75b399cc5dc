"""Judging a finished answer with the rules' predicates. No encoding is involved."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.rule import Condition
from gridpress.puzzles.registry import domains_of, genre_of, rules_of


@dataclass(frozen=True, slots=True)
class Violation:
    rule: str
    spots: tuple[Spot, ...]
    puzzle: Puzzle = field(repr=False, compare=False)
    condition: Condition | None = field(default=None, compare=False)  # none for a stray value

    def __str__(self) -> str:
        names = places(self.puzzle, self.spots[:9])
        return f"{self.rule} at {' '.join(names)}{' ...' if self.spots[9:] else ''}"


def places(puzzle: Puzzle, spots: Iterable[Spot]) -> tuple[str, ...]:
    """The spots as their layers name them, such as "r1c1" or "r1c1 top"."""
    layer_of = {spot: layer for layer in genre_of(puzzle).layers for spot in layer.spots(puzzle)}
    return tuple(layer_of[spot].spot_key(spot, puzzle) for spot in spots)


def broken(conditions: Iterable[Condition], answer: Mapping[Spot, int]) -> Iterator[Condition]:
    value = answer.__getitem__
    return (each for each in conditions if not each.holds([*map(value, each.spots)]))


def violations(puzzle: Puzzle, solution: Solution) -> list[Violation]:
    """Every condition that the answer breaks. None means that it solves the puzzle.

    One that stops short of the added layers is judged by the conditions that lie within it.
    """
    domains = domains_of(puzzle)
    short = len(solution) < len(domains) and bool(genre_of(puzzle).added_layers)
    answer = dict(zip(domains, solution, strict=not short))

    def judged(conditions: Iterable[Condition]) -> Iterable[Condition]:
        return (c for c in conditions if answer.keys() >= {*c.spots}) if short else conditions

    if strays := tuple(spot for spot, value in answer.items() if value not in domains[spot]):
        return [Violation("digit-range", strays, puzzle)]
    return [
        Violation(rule.name, tuple(condition.spots), puzzle, condition)
        for rule in rules_of(puzzle)
        for whole in broken(judged(rule.conditions(puzzle)), answer)
        for condition in broken(whole.parts(), answer)
    ]
