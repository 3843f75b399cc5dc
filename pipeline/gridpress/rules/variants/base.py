"""The shape of most variant rules: each clue on its own gives a few conditions."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from gridpress.kinds.clues.lines import LINES
from gridpress.kinds.paths import is_closed
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, cell_name
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Notebook, Premise, Reasoner, Scene
from gridpress.model.rule import Condition
from gridpress.rules.latin.doppelganger import Doppelganger
from gridpress.rules.latin.units import LatinRule
from gridpress.rules.variants.steps.innies import rule_of_45
from gridpress.rules.variants.steps.pairs import Partners, is_pair, two_neighbours
from gridpress.rules.variants.steps.sums import sum_steps

SUMS_TRIED_FROM = 2.2  # trying every filling of a sum comes after its named techniques


class ClueRule(LatinRule):
    needs_one_to_n = False  # whether it presumes that a line holds every digit from 1 to N
    called = ""  # a clue's name in a walkthrough, if not its kind's: "the cage at {first}"
    demands = ""  # what a clue asks, in one clause: "digits rise along {clue}"
    pairs_technique = ""  # what players call it when two of its cells narrow each other

    @abstractmethod
    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]: ...

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.read_by(self.name):
            for condition in self.of_clue(clue, puzzle):
                condition.clue = clue
                yield condition

    def check(self, puzzle: Puzzle) -> None:
        super().check(puzzle)
        if self.needs_one_to_n and Doppelganger.name in puzzle.rules:
            raise InputError(
                f"{self.name} presumes the digits 1 to {puzzle.grid.rows}, so it has no agreed "
                f"meaning together with {Doppelganger.name}"
            )

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        for _, own in groupby(premises, lambda premise: id(premise.condition.clue)):
            yield from self.steps(list(own), notebook)
        for premise in premises:
            yield from sum_steps(premise, notebook)
            if self.pairs_technique and is_pair(premise):
                yield Partners(premise, notebook, self.pairs_technique)
        yield from two_neighbours(premises, notebook)
        yield from rule_of_45(premises, notebook)

    def steps(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        """The techniques for one whole clue, given its premises."""
        yield from ()

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        """What `called` and `demands` may quote."""
        cells = tuple(map(cell_name, clue.cells))
        return {"first": cells[0], "cells": cells, "value": clue.value, "top": scene.grid.rows}

    def subject(self, scene: Scene) -> Message | None:
        clue = scene.premise.condition.cited()[0]
        if not self.called:
            return None
        named = Message(f"{self.name}.called", self.called, self.blanks(clue, scene))
        if "{first}" in self.called and (own := self._told_apart_at(clue, scene.puzzle)):
            return say("clue.through", "{clue} through {cell}", clue=named, cell=cell_name(own))
        return named

    def _told_apart_at(self, clue: Clue, puzzle: Puzzle) -> Cell | None:
        """A cell of its own, if others start where it does, as arrows do from one circle."""
        alike = (c for c in puzzle.read_by(self.name) if c != clue and c.cells[0] == clue.cells[0])
        taken = {cell for other in alike for cell in other.cells}
        own = [cell for cell in clue.cells if cell not in taken]
        return own[-1] if own and taken else None

    def demand(self, scene: Scene) -> Message | None:
        blanks = {**self.blanks(scene.premise.condition.cited()[0], scene), "clue": scene.subject}
        return Message(f"{self.name}.demands", self.demands, blanks) if self.demands else None


class NumberedRule(ClueRule):
    """A rule whose clues may give a number in place of the usual one."""

    numbered = True
    least = 0
    more: str  # added to the sentence if any clue does

    @abstractmethod
    def usual(self, side: int) -> int: ...

    def number(self, clue: Clue, puzzle: Puzzle) -> int:
        return self.usual(puzzle.grid.rows) if clue.number is None else clue.number

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if clue.value is not None and (clue.number is None or clue.number < self.least):
            raise InputError(
                f"the {self.name} clue at {clue.place} must have a number from {self.least} up"
            )
        return replace(clue, value=None) if clue.value == self.usual(puzzle.grid.rows) else clue

    def messages(self, puzzle: Puzzle) -> list[Message]:
        numbered = any(clue.value is not None for clue in puzzle.read_by(self.name))
        return [self.say(usual=self.usual(puzzle.grid.rows)), *self.say_more(numbered)]

    def blanks(self, clue: Clue, scene: Scene) -> dict[str, object]:
        return {**super().blanks(clue, scene), "value": self.number(clue, scene.puzzle)}


class WholeLine(ClueRule):
    reads: ClueKind = LINES
    whole_line = True


class OpenLine(WholeLine):
    """A rule that has no meaning on a closed line."""

    lacks = "ends"

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        if is_closed(clue.cells):
            line = f"the {self.name.removesuffix('-line')} line at {clue.place}"
            raise InputError(f"{line} is closed, so it has no {self.lacks}")
        return clue


class DigitsRule(ClueRule):
    """A rule whose clues list digits."""

    def check(self, puzzle: Puzzle) -> None:
        super().check(puzzle)
        for clue in puzzle.read_by(self.name):
            digits_of(clue, puzzle)


def digits_of(clue: Clue, puzzle: Puzzle) -> tuple[int, ...]:
    """A clue's list of digits. Raises InputError for one that the puzzle does not use."""
    assert isinstance(clue.value, tuple)
    first, last = int(Doppelganger.name not in puzzle.rules), puzzle.grid.rows
    for digit in clue.value:
        if not first <= digit <= last:
            raise InputError(
                f"the {digit} in the {clue.kind} clue at {clue.place} is not a digit from "
                f"{first} to {last}"
            )
    return clue.value
