"""Steps in plain words, for the genres whose answer is digits."""

from collections.abc import Callable

from gridpress.explain.board import Board
from gridpress.explain.patterns import FISH, SETS
from gridpress.explain.steps import Step
from gridpress.explain.words.digits import named, stories
from gridpress.explain.words.digits.clues import by_clues
from gridpress.explain.words.digits.names import Names
from gridpress.explain.words.phrases import counted
from gridpress.model.clue import Clue


def _givens(names: Names, step: Step) -> str:
    return f"Start from the {counted(len(step.decided), 'given digit').removeprefix('one ')}."


_TELLINGS: dict[str, Callable[[Names, Step], str]] = {
    "givens": _givens,
    "hidden single": named.hidden_single,
    "naked single": named.naked_single,
    "pointing": named.intersection,
    "claiming": named.intersection,
    "case analysis": stories.case_analysis,
    **{f"naked {name}": named.naked_set for name in SETS.values()},
    **{f"hidden {name}": named.hidden_set for name in SETS.values()},
    **dict.fromkeys(FISH.values(), named.fish),
}


class DigitTeller:
    def __init__(self, board: Board) -> None:
        self.board, self.names = board, Names(board)

    def key(self, spot: int) -> str:
        """A spot's name in JSON."""
        unit = self.names.noted(spot)
        return f"lacking from {unit}" if unit else self.names.spot(spot)

    def cited(self, step: Step) -> tuple[Clue, ...]:
        parts = (*step.deduction.parts, *step.cleared)
        return tuple(dict.fromkeys(clue for part in parts for clue in part.clues))

    def text(self, step: Step) -> str:
        names, found = self.names, step.deduction
        if found.chain:
            return named.xy_wing(names, step) or stories.supposition(names, step)
        if telling := _TELLINGS.get(found.technique):
            return telling(names, step)
        return by_clues(names, found.parts, step.before, found.strikes)
