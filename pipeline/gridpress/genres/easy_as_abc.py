"""Easy as ABC: each letter once in every line, and the margin shows the first from each side."""

from gridpress.kinds.clues.letters import GIVEN_LETTERS, LETTER_COUNT, OUTSIDE_LETTERS
from gridpress.kinds.layers.letters import SparseLetters
from gridpress.model.genre import Genre
from gridpress.rules.latin.letters import LettersInLines
from gridpress.rules.latin.units import Givens
from gridpress.rules.sight.first_letters import FirstLetters

EASY_AS_ABC = Genre(
    name="easy-as-abc",
    title="Easy as ABC",
    aliases=("abc end view", "end view", "buchstabensalat"),
    known_as={"puzzlink": "easyasabc"},
    goal="Write letters in the grid, at most one to a cell.",
    clues=(GIVEN_LETTERS, OUTSIDE_LETTERS, LETTER_COUNT),
    layers=(SparseLetters(),),
    rules=(Givens(), LettersInLines(), FirstLetters()),
    stars=(2.0, 2.9, 4.0, 5.5),
    setter="letters",
    example="""
        solution-code: row 2
        size: 4
        letters: A-C
        outside:
          - top: . B . .
            left: . A . B
            right: B . . A
    """,
)
