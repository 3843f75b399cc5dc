"""Yin-Yang: black and white circles, each colour in one piece."""

from gridpress.kinds.clues.pearls import GIVEN_CIRCLES
from gridpress.kinds.layers.circles import BlackAndWhite
from gridpress.model.genre import Genre
from gridpress.rules.connection.rim import BothConnected
from gridpress.rules.shading.blocks import NoPlainBlocks
from gridpress.rules.shading.circles import CirclesStay

YIN_YANG = Genre(
    name="yin-yang",
    title="Yin-Yang",
    aliases=("shiromaru-kuromaru",),
    known_as={"puzzlink": "yinyang"},
    goal="Put a black or a white circle in every empty cell.",
    clues=(GIVEN_CIRCLES,),
    layers=(BlackAndWhite(),),
    rules=(
        CirclesStay(),
        BothConnected("The circles of each colour form one area, joined side to side."),
        NoPlainBlocks("No block of two by two cells is all one colour."),
    ),
    stars=(2.1, 2.5, 3.2, 4.6),
    example="""
        solution-code: row 3
        grid: |
          b . w . . .
          . w . . w .
          . . w w . .
          . . b . . .
          . . . b . .
          . . . . b .
    """,
)
