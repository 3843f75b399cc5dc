"""Words for the plain rules of shading: neighbours, twins, runs, pools and connection."""

from gridpress.explain.board import OFF, ON
from gridpress.explain.words.phrases import plural
from gridpress.explain.words.scene import Scene, reasons
from gridpress.model.grid import areas
from gridpress.rules.connection.areas import Connected
from gridpress.rules.counting.rooms import SomeShaded
from gridpress.rules.latin.repeats import OneUnshadedAtMost
from gridpress.rules.spacing import Apart, NoPool

FEW = 3  # cells that are named one by one


@reasons.register
def _apart(condition: Apart, scene: Scene) -> list[str]:
    things = f"{scene.voice.terms.on.thing}s"
    if scene.strikes:
        return scene.so(f"{things} never share a side")
    return [f"the {things} {scene.names(scene.part.spots)} share a side"]


@reasons.register
def _twins(condition: OneUnshadedAtMost, scene: Scene) -> list[str]:
    (row, col), (other_row, _) = map(scene.voice.cell, scene.part.spots[:2])
    line = f"row {row + 1}" if row == other_row else f"column {col + 1}"
    off, kept = scene.voice.terms.off.one, scene.names(scene.having(OFF))
    if scene.strikes:
        return scene.so(f"{line} already has an {off} {condition.number} at {kept}")
    return [f"{line} has two {off} {condition.number}s, at {kept}"]


@reasons.register
def _run(condition: SomeShaded, scene: Scene) -> list[str]:
    first, *_, last = (scene.names([spot]) for spot in scene.part.spots)
    run = f"{scene.voice.terms.off.one} run from {first} to {last}"
    return scene.so(
        f"an {run} would cross two walls" if scene.strikes else f"the {run} crosses two walls"
    )


@reasons.register
def _pool(condition: NoPool, scene: Scene) -> list[str]:
    sea = f"{scene.names(scene.having(ON))} {scene.voice.state(ON, 3)}"
    return scene.so(f"{sea} and must not become a pool" if scene.strikes else f"{sea}, a 2×2 pool")


def _cut_off(condition: Connected, scene: Scene, without: int | None = None) -> str:
    """The smallest group that is parted from the others of its colour, with its verb."""
    inside, index = ON if condition.shaded else OFF, scene.voice.board.index
    cells = [
        scene.voice.cell(s) for s in scene.part.spots if scene.masks[s] & inside and s != without
    ]
    found = areas(cells, condition.grid.neighbours.__getitem__)
    groups = [scene.having(inside, map(index.__getitem__, area)) for area in found]
    group = min(filter(None, groups), key=len)
    if len(group) <= FEW:
        verb = plural(len(group), "is", "are") if without is None else "would be"
        return f"{scene.names(group)} {verb}"
    start = condition.grid.neighbours[scene.voice.cell(without)] if without is not None else ()
    named = min(group, key=lambda spot: (scene.voice.cell(spot) not in start, spot))
    return f"the group at {scene.names([named])} {'is' if without is None else 'would be'}"


@reasons.register
def _connected(condition: Connected, scene: Scene) -> list[str]:
    inside, outside = (ON, OFF) if condition.shaded else (OFF, ON)
    voice, things = scene.voice, f"{scene.voice.term(inside).thing}s"
    if not scene.strikes:
        return [f"{_cut_off(condition, scene)} cut off from the other {things}"]
    told = []
    if gates := sorted(scene.becoming(inside)):
        first, *others = gates
        supposed = f"if {scene.names([first])} were {voice.term(outside).one}"
        cut = f"{_cut_off(condition, scene, first)} cut off from the other {things}"
        told += scene.only([first]).so(f"{supposed}, {cut}")
        if others:
            links = f"{scene.names(others)} {plural(len(others), 'is', 'are each')}"
            only = f"the only link between two groups of {things}"
            told.append(f"likewise {links} {only}, so {voice.they(inside, len(others))}")
    if lost := scene.becoming(outside):
        reach = f"no path joins {scene.names(lost)} to the {things}"
        told.append(f"{reach}, so {voice.they(outside, len(lost))}")
    return told
