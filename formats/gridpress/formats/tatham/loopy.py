"""Loopy, which is Slitherlink when its grid is of squares."""

from gridpress.formats.tatham.games import CellGame, Parameters
from gridpress.formats.tatham.spellings import OneCharacter
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle

_TILINGS = (
    "Squares, Triangular, Honeycomb, Snub-Square, Cairo, Great-Hexagonal, Octagonal, Kites, "
    "Floret, Dodecagonal, Great-Dodecagonal, Penrose (kite/dart), Penrose (rhombs), "
    "Great-Great-Dodecagonal, Kagome, Compass-Dodecagonal"
)


class Loopy(CellGame):
    def grid(self, parameters: Parameters) -> Grid:
        if tiling := int(parameters["tiling"] or 0):
            name = dict(enumerate(_TILINGS.split(", "))).get(tiling, "another tiling")
            raise InputError(f"the grid is {name} (t{tiling}); gridpress reads only Squares (t0)")
        return super().grid(parameters)

    def write_parameters(self, puzzle: Puzzle) -> str:
        return f"{super().write_parameters(puzzle)}t0"


LOOPY = Loopy(
    "number", OneCharacter.counting("01234", 0), "(?:t(?P<tiling>[0-9]{1,3}))?(?:d[enth])?", least=3
)
