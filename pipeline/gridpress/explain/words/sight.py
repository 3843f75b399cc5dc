"""Words for numbers that count the cells in sight."""

from collections.abc import Sequence
from itertools import takewhile

from gridpress.explain.board import EITHER, OFF, ON
from gridpress.explain.words.phrases import counted, listed, number
from gridpress.explain.words.scene import Scene, reasons
from gridpress.rules.sight.views import Sees

WAYS = ("upward", "to the left", "to the right", "downward")  # as in ORTHOGONAL


def _run(scene: Scene, ray: Sequence[int], *through: int) -> int:
    return len([*takewhile(lambda spot: scene.masks[spot] in through, ray)])


def _choices(scene: Scene, rays: Sequence[Sequence[int]], target: int) -> str:
    """Where each view may stop, short of seeing too many that way alone."""
    views = []
    for way, ray in zip(WAYS, rays, strict=True):
        most = _run(scene, ray, OFF, EITHER)
        stops = [n for n in range(most) if scene.masks[ray[n]] == EITHER] + [most]
        if (stops := [n for n in stops if n < target]) not in ([], [0]):
            views.append(f"{listed(stops, 'or')} {way}")
    return f"{scene.clue} must see {counted(target - 1, 'other cell')}, from {'; '.join(views)}"


@reasons.register
def _sight(condition: Sees, scene: Scene) -> list[str]:
    target, clue = condition.number, scene.clue
    rays = [scene.part.spots[ray] for ray in condition.rays]
    sure = [_run(scene, ray, OFF) for ray in rays]
    most = [_run(scene, ray, OFF, EITHER) for ray in rays]
    seen, possible = 1 + sum(sure), 1 + sum(most)
    if not scene.strikes:
        if seen > target:
            return [f"{clue} sees at least {counted(seen, 'cell')}"]
        if possible < target:
            return [f"{clue} can see only {counted(possible, 'cell')}"]
        return [f"{_choices(scene, rays, target)}, and no choice adds up"]
    if seen == target:
        return scene.so(f"{clue} already sees {counted(seen, 'cell')}, its own included")
    if possible == target:
        return scene.so(f"{clue} needs every cell that it can still see")
    spare = possible - target
    where = {spot: (way, far) for way, ray in enumerate(rays) for far, spot in enumerate(ray)}
    clear, totals = scene.becoming(OFF), {}
    for spot in scene.becoming(ON):
        way, far = where[spot]
        totals[spot] = seen - sure[way] + far + 1 + _run(scene, rays[way][far + 1 :], OFF)
    needed = all(far < most[way] - spare for way, far in map(where.__getitem__, clear))
    if not needed or any(total <= target for total in totals.values()):
        facts = scene.voice.facts(scene.strikes)
        return [_choices(scene, rays, target), f"in every choice that adds up, {facts}"]
    told = []
    if len(ways := {where[spot][0] for spot in clear}) == 1:
        way = ways.pop()
        limit = (
            f"{clue} can count at most {number(possible - most[way])} without looking {WAYS[way]}"
        )
        told += scene.only(clear).so(f"{limit}, so it needs {number(most[way] - spare)} that way")
    elif ways:
        limit = f"{clue} has only {counted(possible, 'cell')} in view"
        told += scene.only(clear).so(f"{limit}, so no view can be cut by more than {number(spare)}")
    for spot, total in totals.items():
        supposed = f"if {'it' if told else clue} saw {scene.names([spot])}"
        told += scene.only([spot]).so(f"{supposed}, it would see at least {counted(total, 'cell')}")
    return told
