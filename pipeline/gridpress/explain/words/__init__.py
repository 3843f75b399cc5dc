"""Steps in plain words."""

from gridpress.explain.board import Board, values_in
from gridpress.explain.steps import Step
from gridpress.genres.checking import spot_name
from gridpress.model.clue import Clue


class Teller:
    def __init__(self, board: Board) -> None:
        self.board = board

    def key(self, spot: int) -> str:
        """A spot's name in JSON."""
        place = self.board.spots[spot]
        note = self.board.notes.get(place)
        return f"lacking from {note.unit}" if note else spot_name(place)

    def cited(self, step: Step) -> tuple[Clue, ...]:
        parts = (*step.deduction.parts, *step.cleared)
        return tuple(dict.fromkeys(clue for part in parts for clue in part.clues))

    def text(self, step: Step) -> str:
        rules = ", ".join(dict.fromkeys(part.rule.name for part in step.deduction.parts))
        facts = (f"{self.key(s)} is not {values_in(m)}" for s, m in step.deduction.strikes)
        return f"By {rules}: {', '.join(facts)}."
