"""Country Road: rooms along a loop, a number in each, and then as few numbers as will do."""

from collections.abc import Iterable

from gridpress.generate.setters.loop_rooms import RoomsAlongLoop
from gridpress.generate.setters.loops import STRAIGHT, RandomLoop
from gridpress.generate.spec import Draft
from gridpress.model.clue import Clue
from gridpress.rules.loops.rooms import CountsVisits


class CountedRooms(RoomsAlongLoop):
    stretches = (2.5, 2.8, 3.0, 3.4)
    variations = 20
    least = 2
    whole_gaps = True

    def worth(self, drawn: RandomLoop, point: int) -> float:
        """Straight roads make plain rooms."""
        return 0.8 * bool(drawn.ways[point]) + 0.2 * (drawn.ways[point] in STRAIGHT)

    def clues_for(self, bare: Draft, before: Draft | None) -> Iterable[Clue]:
        """No room gets a 0, which puzz.link would take for no number."""
        return (clue for clue in CountsVisits().true_clues(bare.puzzle, bare.answer) if clue.value)


SETTERS = (CountedRooms,)
