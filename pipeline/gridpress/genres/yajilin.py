"""Yajilin: arrows count shaded cells, and one loop visits all the rest."""

from gridpress.kinds.clues.arrows import ARROW_NUMBERS
from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.genre import Genre
from gridpress.model.sheet import DARK
from gridpress.rules.counting.arrows import CountsAlongArrow
from gridpress.rules.loops.inside import ShadedOutside
from gridpress.rules.loops.shaded import LoopVisitsUnshaded
from gridpress.rules.loops.single import SingleLoop
from gridpress.rules.shading.spacing import ShadedApart

YAJILIN = Genre(
    name="yajilin",
    title="Yajilin",
    aliases=("yajirin", "arrow ring"),
    known_as={
        "puzzlink": "yajilin yajirin",
        "puzzlink-flags": "o=shaded-outside b",
        "pzl": "yajilin",
    },
    credit="Yajilin was first published by Nikoli.",
    goal="Shade some cells, and draw one closed loop from centre to centre, going across or down.",
    clues=(ARROW_NUMBERS,),
    layers=(Shading(DARK), THROUGH_CELLS),
    rules=(
        LoopVisitsUnshaded(),
        SingleLoop(THROUGH_CELLS, unless_no_room=True),
        ShadedApart(),
        CountsAlongArrow(ARROW_NUMBERS),
    ),
    stars=(2.1, 2.95, 3.6, 4.6),
    setter="yajilin",
    variants=(ShadedOutside(),),
    example="""
        solution-code: row 3
        grid: |
          .  .  2v .  .  .
          .  .  .  .  .  .
          .  .  .  1< .  .
          .  .  0> .  .  .
          .  .  .  .  .  .
          .  .  .  1^ .  .
    """,
)
