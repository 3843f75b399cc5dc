"""Words for numbered islands: complete, growing, kept apart, or out of reach."""

from gridpress.explain.board import EITHER, OFF, ON
from gridpress.explain.words.phrases import counted, listed
from gridpress.explain.words.scene import Scene, by_the_rule, reasons
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, areas
from gridpress.rules.connection.islands import Island, NoStrayLand


def _land(scene: Scene, *starts: Cell) -> list[Cell]:
    """The area of the first cell, if all of these are land."""
    grid = scene.voice.grid
    known = map(scene.voice.cell, scene.having(OFF, range(len(grid.cells))))
    return next(areas([*starts, *known], grid.neighbours.__getitem__))


def _rival(scene: Scene, land: list[Cell]) -> Clue | None:
    """Another number on this land."""
    own = scene.part.clues[0]
    others = (clue for clue in scene.voice.board.puzzle.of_kind(own.kind) if clue != own)
    return next((clue for clue in others if clue.cells[0] in land), None)


@reasons.register
def _island(condition: Island, scene: Scene) -> list[str]:
    voice, size, home = scene.voice, condition.size, condition.shore()[0]
    own, island = _land(scene, home), f"the island of {scene.clue}"
    if not scene.strikes:
        if rival := _rival(scene, own):
            scene.cited.append(rival)
            return [f"{scene.clue} and {voice.clue(rival)} are on one island"]
        if size is None:
            return by_the_rule(scene)
        if len(own) > size:
            return [f"{island} has {counted(len(own), 'cell')}"]
        return [f"{island} has no room for {counted(size, 'cell')}"]
    if len(own) == size:
        return scene.so(f"{island} is complete")
    return _growing(scene, own, size)


def _growing(scene: Scene, own: list[Cell], size: int | None) -> list[str]:
    voice, home, island = scene.voice, own[0], f"the island of {scene.clue}"
    shore = {voice.board.index[to] for cell in own for to in voice.grid.neighbours[cell]}
    barred: dict[str, list[int]] = {}
    exits = []
    for spot in scene.having(EITHER, sorted(shore)):
        joined = _land(scene, home, voice.cell(spot))
        rival = _rival(scene, joined)
        if spot not in scene.becoming(ON):
            exits += [] if rival or (size and len(joined) > size) else [spot]
        elif rival:
            scene.cited.append(rival)
            barred.setdefault(f"join {scene.clue} to {voice.clue(rival)}", []).append(spot)
        elif size and len(joined) > size:
            barred.setdefault(f"make {island} too large", []).append(spot)
    told = []
    for harm, spots in barred.items():
        place = listed((scene.names([spot]) for spot in spots), "or")
        state = voice.they(ON, len(spots))
        told.append(f"{voice.terms.off.one} at {place} would {harm}, so {state}")
    if unfit := set(scene.becoming(ON)).difference(*barred.values()):
        told += scene.only(unfit).so(f"{island} can neither take nor touch {scene.names(unfit)}")
    if needed := scene.becoming(OFF):
        if size is None:
            return told + by_the_rule(scene.only(needed))
        short = f"{island} needs {counted(size - len(own), 'more cell')}"
        if needed == exits:
            told += scene.only(needed).so(f"{short} and has only one way to grow")
        else:
            which = "any one of " * (len(needed) > 1)
            state = voice.they(OFF, len(needed))
            lack = f"has too little room without {which}{scene.names(needed)}"
            told.append(f"{short} and {lack}, so {state}")
    return told


@reasons.register
def _out_of_reach(condition: NoStrayLand, scene: Scene) -> list[str]:
    voice, spots = scene.voice, scene.becoming(ON)
    if not scene.strikes and scene.reasoner:
        kept = scene.reasoner.narrowed(scene.reasoner.known(scene.masks)) or ()
        spots = [spot for spot, mask in zip(scene.reasoner.spots, kept, strict=False) if not mask][
            :1
        ]
    if not spots:
        scene.cited.extend(clue for part in scene.parts for clue in part.clues)
        return by_the_rule(scene)
    cells = [voice.cell(spot) for spot in spots]
    for island in condition.islands:  # the others could not come so far on an empty grid
        if any(cell in island.reach for cell in cells):
            scene.cited.extend(island.cited())
    if not scene.strikes:
        return [f"no number’s island can reach the {voice.terms.off.one} at {scene.names(spots)}"]
    places = listed((scene.names([spot]) for spot in sorted(spots)), "or")
    state = voice.they(ON, len(spots))
    return [f"no island can reach {places}, so {state}"]
