"""Star Battle: so many stars in each row, column and region, and no two touch."""

from gridpress.kinds.clues.rooms import ROOMS
from gridpress.kinds.clues.stars import STARS
from gridpress.kinds.layers.objects import LoneObjects
from gridpress.model.genre import Genre
from gridpress.model.layer import Term, Terms
from gridpress.rules.counting.units import COLUMNS, EACH_REGION, ROWS
from gridpress.rules.shading.touching import NeverTouch, ScatteredInEach

_TERMS = Terms(Term("a star", "stars", "star"), Term("empty", "empty", "empty cell"))

STAR_BATTLE = Genre(
    name="star-battle",
    title="Star Battle",
    aliases=("two not touch", "sternenschlacht"),
    known_as={"puzzlink": "starbattle", "pzl": "starbattle"},
    goal="Place stars in some of the cells, at most one in each.",
    clues=(STARS, ROOMS),
    layers=(LoneObjects(form="star", terms=_TERMS),),
    rules=(
        ScatteredInEach(
            (ROWS, COLUMNS, EACH_REGION),
            STARS,
            "Each row, column and outlined region holds the number of stars shown above the grid.",
        ),
        NeverTouch("Two stars never touch, not even at a corner."),
    ),
    stars=(2.05, 2.6, 3.0, 4.5),
    setter="star_battle",
    example="""
        solution-code: row 2
        stars: 1
        regions: |
          A B B C C D
          A A A C C D
          A A E F C D
          A E E F D D
          A E E E E D
          A A E E E E
    """,
)
