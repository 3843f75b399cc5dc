"""One codec for each of his games. Its form is the program's name, which a genre is `known_as`."""

from gridpress.formats.codecs import Codec
from gridpress.formats.tatham.games import CellGame, Game
from gridpress.formats.tatham.spellings import NUMBERS, OneCharacter

CODECS: tuple[Codec[Game], ...] = (
    Codec(("number",), "tatham.bridges.BRIDGES", form="bridges"),
    Codec(("room", "target"), "tatham.keen.KEEN", form="keen"),
    Codec(
        ("black cell",),
        CellGame(
            "black cell",
            OneCharacter({"B": None} | {str(n): n for n in range(5)}),
            "(?:b[0-9]+)?(?:s[0-9])?r?(?:d[0-9])?",
            least=2,
        ),
        form="lightup",
    ),
    Codec(("number",), "tatham.dominosa.DOMINOSA", form="dominosa"),
    Codec(("number",), "tatham.divisions.FILLING", form="filling"),
    Codec(("centre dot",), "tatham.divisions.GALAXIES", form="galaxies"),
    Codec(("number",), "tatham.loopy.LOOPY", form="loopy"),
    Codec(
        ("number",),
        CellGame("number", OneCharacter.counting("0123456789", 0), "(?:h[01])?", least=3),
        form="mosaic",
    ),
    Codec(("runs",), "tatham.pattern.PATTERN", form="pattern"),
    Codec(
        ("pearl",),
        CellGame("pearl", OneCharacter({"W": "white", "B": "black"}), "(?:d[et])?n?", least=5),
        form="pearl",
    ),
    Codec(("number",), CellGame("number", NUMBERS), form="range"),
    Codec(("number",), CellGame("number", NUMBERS, "(?:e[0-9.]+)?a?"), form="rect"),
    Codec(("number",), "tatham.singles.SINGLES", form="singles"),
    Codec(("point number",), "tatham.slant.SLANT", form="slant"),
    Codec(("given", "region"), "tatham.solo.SOLO", form="solo"),
    Codec(("tree", "line count"), "tatham.tents.TENTS", form="tents"),
    Codec(("outside", "given"), "tatham.towers.TOWERS", form="towers"),
    Codec(("given", "inequality-signs"), "tatham.unequal.UNEQUAL", form="unequal"),
    Codec(("bit",), "tatham.unruly.UNRULY", form="unruly"),
)

NOT_ON_PAPER = {
    "mines": "a game ID of Tatham's Mines holds the hidden mines and a first click, but no clues: "
    "its numbers appear only in play, so it is not a Minesweeper puzzle for paper"
}
