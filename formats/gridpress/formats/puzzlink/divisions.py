"""The clues of divisions: given borders, dots at the centres of regions, and holes."""

from gridpress.formats.codecs import adding
from gridpress.formats.puzzlink.blocks import LinkBlock, RoomWalls
from gridpress.formats.puzzlink.body import Body
from gridpress.formats.puzzlink.slots import BITS, RUNS, empty_run
from gridpress.kinds.clues.centres import CENTRES, COLOURS, dot_at, point_of, points_of
from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.clues.rooms import BORDERS
from gridpress.model.clue import Clue
from gridpress.model.grid import edge
from gridpress.model.puzzle import Puzzle

MOST_SKIPPED = 7  # empty places that a dot's own digit can stand for


class GivenBorders(RoomWalls):
    """Left out where there are none."""

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        walls = () if body.finished else self.read_walls(body, puzzle.grid)
        return adding(puzzle, (Clue(BORDERS.name, wall) for wall in walls))

    def write(self, puzzle: Puzzle) -> str:
        walls = {edge(*clue.cells) for clue in puzzle.of_kind(BORDERS.name)}
        return self.write_walls(walls, puzzle.grid) if walls else ""


class DotsAndHoles(LinkBlock):
    """A hex digit is a dot, black if it is odd, and half of it counts the empty places after."""

    def read(self, body: Body, puzzle: Puzzle) -> Puzzle:
        points, cells, at, clues = points_of(puzzle.grid), puzzle.grid.cells, 0, []
        while at < len(points):
            if (digit := body.number(1, 36)) < 16:
                clues.append(dot_at(points[at], COLOURS[digit % 2]))
            at += digit // 2 + 1 if digit < 16 else digit - 15
        if body.text[body.at - 1] in RUNS and at > len(points):
            body.remarks.append("the link's last run of empty places overshoots; check its size")
        holes = () if body.finished else BITS.read(body, len(cells))
        return adding(puzzle, [*clues, *(Clue(HOLES.name, (cells[at],)) for at in holes)])

    def write(self, puzzle: Puzzle) -> str:
        points, cols = points_of(puzzle.grid), puzzle.grid.cols
        black = {point_of(dot): dot.value == "black" for dot in puzzle.of_kind(CENTRES.name)}
        places = [at for at, point in enumerate(points) if point in black]
        text = empty_run(places[0] if places else len(points))
        for at, then in zip(places, [*places[1:], None], strict=False):
            gap = then - at - 1 if then else max(len(points) - at - 1, MOST_SKIPPED)
            skipped = min(gap, MOST_SKIPPED)
            text += f"{2 * skipped + black[points[at]]:x}{empty_run(gap - skipped)}"
        holes = {row * cols + col: 1 for row, col in puzzle.closed}
        return text + (BITS.write(holes, len(puzzle.grid.cells)) if holes else "")


GIVEN_BORDERS, DOTS_AND_HOLES = GivenBorders(), DotsAndHoles()
