"""Galaxies: each dot is the centre of a region that a half turn leaves as it was."""

from gridpress.kinds.clues.centres import CENTRES
from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.layers.division import PictureDivision
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.regions.symmetric import SymmetricAboutDots

GALAXIES = Genre(
    name="galaxies",
    title="Galaxies",
    aliases=("spiral galaxies", "tentai show", "tentaisho", "galaxien"),
    known_as={"puzzlink": "tentaisho", "tatham": "galaxies"},
    credit="Galaxies was first published by Nikoli, as Tentai Show.",
    goal="Divide the grid along its lines into regions, called galaxies.",
    clues=(CENTRES, HOLES),
    layers=(PictureDivision("galaxy"),),
    rules=(SymmetricAboutDots(),),
    ruling=Ruling("dashed"),
    stars=(1.58, 2.05, 3.0, 3.9),
    setter="galaxies",
    example="""
        solution-code: row 2
        grid: |
          . . . . o . . . .
          . . . . . . . . .
          o . . . . . . o .
          . . . . o . . . .
          . o . . . . . . .
          . . . . . . . . .
          . . . . o . . . .
          . . . . . . . . .
          . . . o . . . o .
    """,
)
