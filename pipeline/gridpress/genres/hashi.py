"""Hashi: single and double bridges join numbered islands."""

from gridpress.kinds.clues.circled import ISLANDS
from gridpress.kinds.layers.bridges import Bridges
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.connection.bridges import BridgesNeverCross, CountsBridges
from gridpress.rules.connection.network import IslandsJoined

BRIDGES = Bridges(ISLANDS)

HASHI = Genre(
    name="hashi",
    title="Hashi",
    aliases=("hashiwokakero", "hashikake", "bridges"),
    known_as={
        "puzzlink": "hashi hashikake bridges",
        "pzprv3": "hashikake",
        "penpa": "hashiwokakero-(hashi/bridges)",
        "tatham": "bridges",
    },
    credit="Hashiwokakero was first published by Nikoli.",
    goal="Join the islands with straight bridges, across or down, at most two between a pair.",
    clues=(ISLANDS,),
    layers=(BRIDGES,),
    ruling=Ruling("none"),  # the frame keeps two puzzles on a page from running together
    rules=(CountsBridges(BRIDGES), BridgesNeverCross(BRIDGES), IslandsJoined(BRIDGES)),
    stars=(1.7, 2.4, 3.0, 3.8),
    setter="hashi",
    example="""
        solution-code: row 5
        grid: |
          1 . 3 . . 2 .
          . . . . . . 2
          . . 5 . 2 . .
          1 . . . . 1 .
          . . 3 . 3 . 5
          . . . . . . .
          2 . . 2 . . 2
    """,
)
