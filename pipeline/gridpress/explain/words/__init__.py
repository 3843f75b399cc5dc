"""Steps in plain words: what follows, and why, in the genre's own terms."""

from typing import Protocol

from gridpress.explain.board import Board
from gridpress.explain.steps import Step
from gridpress.explain.words.digits import DigitTeller
from gridpress.explain.words.marks import MarkTeller
from gridpress.model.clue import Clue


class Teller(Protocol):
    board: Board

    def key(self, spot: int) -> str:
        """A spot's name in JSON."""

    def cited(self, step: Step) -> tuple[Clue, ...]:
        """The clues that the step needs."""

    def text(self, step: Step) -> str: ...


def teller_for(board: Board) -> Teller:
    return MarkTeller(board) if board.yes_or_no else DigitTeller(board)
