"""Words for numbers that count: full, needing every cell, or hard to pack."""

from collections.abc import Iterator, Sequence
from itertools import islice

from gridpress.explain.board import EITHER, OFF, ON
from gridpress.explain.words.phrases import counted, number
from gridpress.explain.words.scene import Scene, by_the_rule, reasons
from gridpress.rules.counting.counts import Count
from gridpress.rules.counting.rooms import CountsInRooms
from gridpress.rules.loops.single import PassesOrMisses
from gridpress.rules.spacing import Apart

MOST_WAYS = 3  # that are spelled out


def packings(scene: Scene, spots: Sequence[int], count: int) -> Iterator[tuple[int, ...]]:
    """The ways to shade so many of the open spots, as far apart as the scene's parts demand."""
    pairs = {part.spots for part in scene.parts if isinstance(part.condition, Apart)}
    pairs |= {pair[::-1] for pair in pairs}

    def ways(free: list[int], owed: int) -> Iterator[tuple[int, ...]]:
        if not owed:
            yield ()
            return
        for index, spot in enumerate(free[: max(0, len(free) - owed + 1)]):
            rest = [other for other in free[index + 1 :] if (spot, other) not in pairs]
            yield from ((spot, *way) for way in ways(rest, owed - 1))

    shaded = scene.having(ON)
    return ways([s for s in spots if all((s, other) not in pairs for other in shaded)], count)


def subject(scene: Scene) -> str:
    part = scene.part
    if not part.clues:
        first, second = (set(scene.voice.edge(spot)) for spot in part.spots[:2])
        return scene.voice.point((first & second).pop())
    if not part.clues[0].cells:
        return "the grid"
    return f"the room of {scene.clue}" if isinstance(part.rule, CountsInRooms) else scene.clue


def counts(scene: Scene, who: str, target: int, spots: Sequence[int]) -> list[str]:
    voice = scene.voice
    have, blank = len(scene.having(ON, spots)), scene.having(EITHER, spots)
    owed = target - have
    needs = f"{who} needs {voice.things(owed, more=have > 0)}"
    place = "side" if voice.loop else "cell"
    if owed < 0:
        return [f"{who} has {voice.things(have)}, {number(-owed)} too many"]
    corners = [p for p in scene.parts if isinstance(p.condition, PassesOrMisses)]
    if any(len(part.spots) > 2 for part in corners):
        points = (p.condition.point for p in corners if isinstance(p.condition, PassesOrMisses))
        where = voice.point(next(points)) if len(corners) == 1 else "one of its corners"
        how = "any other choice" if scene.strikes else "every choice"
        return scene.so(
            f"{who} takes {voice.things(target)}, and {how} leaves a branch or dead end at {where}"
        )
    if not owed:
        full = f"already has its {voice.things(target)}" if target else f"allows {voice.things(0)}"
        return scene.so(f"{who} {full}")
    if owed >= len(blank):
        left = f"{'only ' * bool(blank)}{counted(len(blank), place)} left"
        return scene.so(f"{needs} and has {left}")
    if corners:
        both = "; likewise ".join(scene.names(part.spots) for part in corners)
        tied = f"at the corner of the grid the loop takes both or neither of {both}"
        return [tied, *scene.so(needs)] if scene.strikes else [f"{needs}, and {tied}"]
    ways = list(islice(packings(scene, blank, owed), MOST_WAYS + 1))
    apart = "with no two sharing a side"
    if not ways:
        return [f"{needs}, and they do not fit {apart}"]
    if len(ways) == 1:
        return scene.so(f"{needs}, and {apart} there is only one way to fit them")
    if len(ways) <= MOST_WAYS and owed <= MOST_WAYS:
        options = ", or ".join(map(scene.names, ways))
        opening = f"{needs}, {apart}: {options}"
        return [opening, f"whichever it is, {voice.facts(scene.strikes)}"]
    return [needs, f"however they are fitted {apart}, {voice.facts(scene.strikes)}"]


@reasons.register
def _count(condition: Count, scene: Scene) -> list[str]:
    if scene.part.clues:
        return counts(scene, subject(scene), condition.number, scene.part.spots)
    if len(scene.part.spots) < condition.number:
        return by_the_rule(scene)
    visit = f"the loop must visit {subject(scene)}"
    ways = len(scene.part.spots) - len(scene.having(OFF))
    if (have := len(scene.having(ON))) >= condition.number:
        return scene.so(f"the loop already has {counted(have, 'end')} at {subject(scene)}")
    return scene.so(f"{visit}, which has {'only ' * bool(ways)}{counted(ways, 'way')} in or out")
