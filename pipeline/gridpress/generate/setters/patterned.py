"""For clues that are never shaded: a pattern is kept clear for them, and the answer drawn round it.

Left to chance, few cells would be unshaded together with their images, and those in clumps.
"""

from collections.abc import Mapping
from functools import cached_property

from gridpress.generate.setters.default import TrueClues
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import orbit
from gridpress.model.grid import Cell
from gridpress.model.puzzle import Spot
from gridpress.rules.connection.areas import ShadedConnected


class PatternedClues(TrueClues):
    most_stars = 4

    @property
    def usual_symmetry(self) -> str:
        return "half-turn"

    @cached_property
    def connected(self) -> bool:
        """One area takes most of the grid, and settles much of itself. Loose blocks do neither."""
        return self.genre.has(ShadedConnected)

    @cached_property
    def pattern(self) -> set[Cell]:
        grid, chosen = self.spec.grid, set[Cell]()
        density, most_touching = (0.2, 0) if self.connected else (0.33, 2)
        for cell in self.random.sample(grid.cells, len(grid.cells)):
            images = orbit(cell, grid, self.symmetry)
            more = chosen.union(images)
            if all(len(more.intersection(grid.touching[c])) <= most_touching for c in images):
                chosen = more
            if len(chosen) >= density * len(grid.cells):
                break
        return chosen

    def wishes(self, domains: Mapping[Spot, range]) -> list[dict[Spot, int]]:
        self.share = 0.85 if self.connected else 0.52
        clear: list[dict[Spot, int]] = [{spot: 0} for spot in domains if spot in self.pattern]
        return clear + super().wishes({s: domains[s] for s in domains if s not in self.pattern})

    def accepts(self, draft: Draft) -> bool:
        """It is not crammed, and at most one clue in five is a 0."""
        values = [clue.value for clue in draft.puzzle.clues]
        most = (0.27 if self.connected else 0.38) * len(self.spec.grid.cells)
        few = self.spec.every_clue or len(values) <= max(8, most)
        return few and 5 * values.count(0) <= len(values) and any(draft.solution)


SETTERS = (PatternedClues,)
