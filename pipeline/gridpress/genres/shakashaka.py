"""Shakashaka: black triangles leave only white rectangles."""

from gridpress.kinds.clues.black_cells import BLACK_CELLS
from gridpress.kinds.layers.triangles import Triangles
from gridpress.model.genre import Genre
from gridpress.model.sheet import Ruling
from gridpress.rules.shading.triangles import CountsTriangles, WhiteRectangles

SHAKASHAKA = Genre(
    name="shakashaka",
    title="Shakashaka",
    known_as={"puzzlink": "shakashaka"},
    credit="Shakashaka first appeared in Puzzle Communication Nikoli, volume 123.",
    goal="Shade half of some of the white cells, making black triangles.",
    clues=(BLACK_CELLS,),
    layers=(Triangles(),),
    rules=(WhiteRectangles(), CountsTriangles()),
    ruling=Ruling("dashed"),
    stars=(1.7, 2.75, 3.1, 4.6),
    setter="shakashaka",
    example="""
        solution-code: row 2
        grid: |
          # . . . .
          . . . . #
          2 . . 3 .
          . . . . 1
          . . . . .
    """,
)
