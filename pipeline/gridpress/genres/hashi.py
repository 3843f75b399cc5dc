"""Hashi: single and double bridges join numbered islands."""

from gridpress.kinds.clues.circled import CIRCLED_NUMBERS
from gridpress.kinds.layers.bridges import Bridges
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.connection.bridges import BridgesNeverCross, CountsBridges, IslandsJoined

BRIDGES = Bridges(CIRCLED_NUMBERS)

HASHI = Genre(
    name="hashi",
    title="Hashi",
    aliases=("hashiwokakero", "hashikake", "bridges"),
    known_as={
        "puzzlink": "hashi hashikake bridges",
        "pzprv3": "hashikake",
        "penpa": "hashiwokakero-(hashi/bridges)",
    },
    credit="Hashiwokakero was first published by Nikoli.",
    goal="Join the islands with straight bridges, across or down, at most two between a pair.",
    clues=(CIRCLED_NUMBERS,),
    layers=(BRIDGES,),
    ruling=Ruling("none", frame=False),
    rules=(CountsBridges(BRIDGES), BridgesNeverCross(BRIDGES), IslandsJoined(BRIDGES)),
    example="""
        solution-code: row 3
        grid: |
          2 . 4 . . 3 .
          . . . . . . 1
          . . 5 . 1 . .
          2 . . . . 1 .
          . . 3 . 2 . 4
          . . . . . . .
          3 . . 3 . . 3
    """,
)
