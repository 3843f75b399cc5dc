"""Country Road: rooms along a loop, a number in each, and then as few numbers as will do."""

from collections.abc import Iterable

from gridpress.generate.judging import doubtful_cells, judge
from gridpress.generate.setters.loop_rooms import RoomsAlongLoop
from gridpress.generate.setters.loops import STRAIGHT, RandomLoop
from gridpress.generate.spec import Draft
from gridpress.model.clue import Clue
from gridpress.model.puzzle import Puzzle
from gridpress.rules.loops.rooms import CountsVisits

MENDINGS = 60


class CountedRooms(RoomsAlongLoop):
    stretches = (2.5, 2.8, 3.0, 3.4)
    variations = 20
    least = 2
    whole_gaps = True

    def worth(self, drawn: RandomLoop, point: int) -> float:
        """Straight roads make plain rooms."""
        return 0.8 * bool(drawn.ways[point]) + 0.2 * (drawn.ways[point] in STRAIGHT)

    def draft(self, puzzle: Puzzle) -> Draft | None:
        """Rooms that are too hard with every number are given up before any thinning is tried."""
        draft = super().draft(puzzle)
        for _ in range(MENDINGS):
            if not draft:
                break
            if doubtful := doubtful_cells(draft, self.clock):
                draft = self.vary(draft, doubtful)
            elif judge(draft, self.spec.difficulty or 4, self.clock).miss <= 0:
                return draft
            else:
                break
        return None

    def clues_for(self, bare: Draft, before: Draft | None) -> Iterable[Clue]:
        """No room gets a 0, which puzz.link would take for no number."""
        return (clue for clue in CountsVisits().true_clues(bare.puzzle, bare.answer) if clue.value)


SETTERS = (CountedRooms,)
