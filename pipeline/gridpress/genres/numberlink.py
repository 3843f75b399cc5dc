"""Numberlink: paths that join equal numbers and never meet."""

from gridpress.kinds.clues.ends import PAIRS
from gridpress.kinds.layers.paths import PATHS
from gridpress.model.genre import Genre
from gridpress.rules.paths.filling import EveryCellUsed
from gridpress.rules.paths.pairs import JoinsPairs, NoBranches

NUMBERLINK = Genre(
    name="numberlink",
    title="Numberlink",
    aliases=("number link", "arukone", "nanbarinku"),
    known_as={
        "puzzlink": "numlin numberlink arukone",
        "puzzlink-ids": "arukone=every-cell",
        "puzzlink-flags": "e-every-cell",
        "pzprv3-form": "lettered",
    },
    goal="Join each pair of equal numbers by a path from cell to cell, going across or down.",
    clues=(PAIRS,),
    layers=(PATHS,),
    rules=(NoBranches(), JoinsPairs()),
    options=("every-cell",),
    stars=(1.58, 2.95, 3.65, 4.9),
    setter="numberlink",
    variants=(EveryCellUsed(),),
    example="""
        solution-code: row 2
        grid: |
          1 2 . 3 .
          . . . 2 .
          3 . . 1 .
          . 4 . 4 .
          . . . . .
    """,
)
