"""The option that paths leave no cell empty."""

from collections.abc import Iterable

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.paths import Paths
from gridpress.model.message import Message, counted, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import OFF, ON, Scene
from gridpress.model.rule import Condition, Rule
from gridpress.rules.loops.single import Visit


class CellUsed(Visit):
    def reasons(self, scene: Scene) -> list[Message]:
        if len(scene.having(ON)) >= self.number:
            said = say("used.full", "{cell} already has {n:word} lines", n=len(scene.having(ON)))
        else:
            said = say("used.needed", "{cell} must be used, and has {n||only |only }{n} in or out")
            said = said(n=counted(len(scene.spots) - len(scene.having(OFF)), "way"))
        return scene.so(said(cell=scene.subject))


class EveryCellUsed(Rule):
    name = "every-cell"
    aliases = ("fill-grid", "full-grid", "all-cells")
    heading = "Every cell"
    sentence = "The paths must use every cell."
    needs = (Paths,)
    seldom_binds = True  # a good puzzle fills its grid without being told to

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        ends = {clue.cells[0] for clue in puzzle.of_kind(NUMBERS.name)}
        return (CellUsed(steps, 2) for c, steps in puzzle.grid.edges_at.items() if c not in ends)
