"""Tapa: one wall of shaded cells, whose runs round each clue are given."""

from gridpress.kinds.clues.rings import RING_NUMBERS
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.model.sheet import DARK
from gridpress.rules.connection.areas import ShadedConnected
from gridpress.rules.counting.counts import CluesUnshaded
from gridpress.rules.runs.rings import RunsInRings
from gridpress.rules.shading.spacing import NoPools
from gridpress.rules.variants.hidden_zero import NoHiddenZero

TAPA = Genre(
    name="tapa",
    title="Tapa",
    known_as={"puzzlink": "tapa", "puzzlink-needs": "shading", "pzl": "tapa"},
    credit="Tapa was invented by Serkan Yürekli.",
    goal="Shade some of the cells to make a wall.",
    clues=(RING_NUMBERS,),
    layers=(Shading(DARK),),
    rules=(
        CluesUnshaded(RING_NUMBERS, "A cell with a clue is never shaded."),
        RunsInRings(),
        ShadedConnected("The shaded cells form one wall, joined side to side."),
        NoPools(),
    ),
    options=("no-hidden-zero",),
    stars=(2.4, 2.75, 3.1, 4.2),
    setter="patterned",
    variants=(NoHiddenZero(),),
    example="""
        solution-code: row 3
        grid: |
          11 .  .  .  5  .
          .  .  7  .  .  .
          .  .  .  .  7  .
          .  33 .  .  .  .
          .  .  .  7  .  .
          .  5  .  .  .  3
    """,
)
