"""Smullyanic Dynasty: knights tell the truth about the knaves around them, and knaves lie."""

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.cells import Shading
from gridpress.model.genre import Genre
from gridpress.model.layer import Term, Terms
from gridpress.rules.connection.areas import UnshadedConnected
from gridpress.rules.counting.liars import CountsLieWhenShaded
from gridpress.rules.shading.spacing import ShadedApart

_TERMS = Terms(Term("a knave", "knaves", "knave"), Term("a knight", "knights", "knight"))

SMULLYANIC_DYNASTY = Genre(
    name="smullyanic-dynasty",
    title="Smullyanic Dynasty",
    aliases=("smullyan", "smullyanic"),
    known_as={
        "puzzlink": "smullyan",
        "puzzlink-needs": "shading",
        "puzzlink-site": "https://pzprxs.vercel.app/p",
    },
    credit="Smullyanic Dynasty was invented by Adam R. Wood (Zotmeister).",
    goal="Every cell is a knight, who tells the truth, or a knave, who lies. Shade the knaves.",
    clues=(NUMBERS,),
    layers=(Shading(terms=_TERMS),),
    rules=(
        ShadedApart("Two knaves never share a side, though they may touch at a corner."),
        UnshadedConnected("The knights form one area, joined side to side."),
        CountsLieWhenShaded(NUMBERS),
    ),
    stars=(2.5, 3.0, 3.6, 4.4),
    setter="smullyanic_dynasty",
    since=1,
    example="""
        solution-code: row 2
        grid: |
          1 1 0 1 3
          3 1 1 2 2
          1 2 2 1 1
          1 2 1 3 2
          3 2 2 3 1
    """,
)
