"""A named technique among digits, told as: what the clue asks, what is known, and what follows."""

from collections.abc import Callable, Iterable, Sequence

from gridpress.model.message import Message, say, spelled
from gridpress.model.reasoning.reasoner import Known, Reasoner, is_open, once_only, values_in
from gridpress.model.reasoning.scene import Scene

MOST_RECALLED = 4  # clauses about candidates. Beyond that, the reader is sent to the pencil marks


def recalled(
    scene: Scene, spots: Sequence[int], enough: Callable[[Known], bool]
) -> tuple[Known, list[Message]]:
    """As little knowledge of the spots as is enough, and the sentence that states it."""
    start, actual = (tuple(each[s] for s in spots) for each in (scene.notebook.start, scene.masks))
    known = actual

    def forget(places: Sequence[int], digits: int) -> None:
        nonlocal known
        wider = tuple(m | start[n] & digits if n in places else m for n, m in enumerate(known))
        if wider != known and enough(wider):
            known = wider

    unsettled = [place for place, mask in enumerate(known) if is_open(mask)]
    forget(unsettled, -1)
    for place in sorted(range(len(known)), key=lambda place: -actual[place].bit_count()):
        forget([place], -1)
    for digit in values_in(once_only(start)[0]):
        forget([place for place in unsettled if actual[place].bit_count() > 2], 1 << digit)
    gone = tuple((s, a & ~b) for s, a, b in zip(spots, start, known, strict=True) if a != b)
    if len({mask for _, mask in gone}) > MOST_RECALLED + len(known) - len(unsettled):
        return actual, [say("argument.marks", "look at the candidates that are left there")]
    facts = scene.but(masks=scene.notebook.start, strikes=gone).facts if gone else None
    return known, [say("argument.known", "we know that {known}", known=facts)] if facts else []


def run_of(scene: Scene, spots: Sequence[int]) -> Message:
    """'r4c1 to r1c1' for a whole row or column; else each by name."""
    cells, lines = tuple(map(scene.cell, spots)), scene.grid.row_cells + scene.grid.col_cells
    if cells in lines or cells[::-1] in lines:
        return say("range", "{a} to {b}", a=scene.name(spots[0]), b=scene.name(spots[-1]))
    return scene.listed(spots)


def fillings_of(scene: Scene, spots: Iterable[int], rows: Iterable[Iterable[int]]) -> Message:
    said = say("argument.fillings", "{cells} can only be filled as {ways}")
    return said(cells=run_of(scene, [*spots]), ways=spelled(rows))


class Argument(Reasoner):
    """It must strike no less as more is known, since it is retold from as little as will do."""

    partial, in_chains = True, False
    lists_ways = False  # whether `because` lists what it can hold, so that a digit may be needed

    def asks(self, scene: Scene) -> list[Message]:
        return [scene.demand]

    def because(self, scene: Scene, known: Known) -> list[Message]:
        """The sentences between what is known and the conclusion."""
        return []

    def digit_sets(self, known: Known) -> list[int]:
        """The sets of digits that its cells can hold between them, if it can tell quickly."""
        return []

    def brief(self, known: Known) -> bool:
        """Whether `because` has little to list."""
        return True

    def told(self, scene: Scene, follows: Callable[[Known], bool]) -> list[Message]:
        """All but the conclusion, from just the knowledge that `follows` needs."""
        brief = self.brief(self.known(scene.masks))
        known, said = recalled(
            scene, self.spots, lambda known: follows(known) and (not brief or self.brief(known))
        )
        return [*self.asks(scene), *said, *self.because(scene, known)]

    def reasons(self, scene: Scene) -> list[Message]:
        lost = [(self.spots.index(spot), struck) for spot, struck in scene.strikes]

        def follows(known: Known) -> bool:
            kept = self.narrowed(known)
            return kept is not None and not any(kept[place] & struck for place, struck in lost)

        return [*self.told(scene, follows), scene.conclusion]
