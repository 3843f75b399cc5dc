"""Words for a loop: its ends, its closing, and its pearls."""

from gridpress.explain.board import EITHER, OFF, ON
from gridpress.explain.words.phrases import listed
from gridpress.explain.words.scene import Scene, by_the_rule, reasons
from gridpress.model.grid import Cell, areas
from gridpress.rules.loops.pearls import AtPearl, StraightThrough, TurnsAt
from gridpress.rules.loops.single import OnePiece, PassesOrMisses

AXES = ("vertically", "horizontally")
ARMS = (("up", "down"), ("left", "right"))
NOWHERE = -1  # an edge beyond the frame


@reasons.register
def _point(condition: PassesOrMisses, scene: Scene) -> list[str]:
    point, ends = scene.voice.point(condition.point), len(scene.having(ON))
    if not scene.strikes:
        return [f"the loop {'branches' if ends > 2 else 'comes to a dead end'} at {point}"]
    why = ("{} is a dead end", "there is only one way on from {}", "there can be no branch at {}")
    return scene.so(why[ends].format(point))


@reasons.register
def _one_piece(condition: OnePiece, scene: Scene) -> list[str]:
    links: dict[Cell, list[Cell]] = {}
    for a, b in map(scene.voice.edge, scene.having(ON)):
        links.setdefault(a, []).append(b)
        links.setdefault(b, []).append(a)
    pieces = list(areas(links, links.__getitem__))
    closed = [piece for piece in pieces if all(len(links[point]) == 2 for point in piece)]
    if not scene.strikes:
        if closed and pieces[1:]:
            shortest = sorted(closed, key=len)[0]
            point = scene.voice.point(min(shortest))
            return [f"the line through {point} closes into a loop and leaves the rest out"]
        if any(len(onward) > 2 for onward in links.values()):
            return ["the loop branches"]
        return by_the_rule(scene) if links else ["no loop is left to draw"]
    if closed:
        return scene.so("the loop is closed and there may be no other")
    spots = scene.becoming(OFF)
    ends = [set(scene.voice.edge(spot)) for spot in spots]
    if scene.becoming(ON) or not all(any(two <= set(p) for p in pieces) for two in ends):
        return by_the_rule(scene)
    subject = f"a line along {listed((scene.names([spot]) for spot in spots), 'or')}"
    unused = f"the loop avoids {'them' if spots[1:] else 'it'}"
    return [f"{subject} would close the loop early and leave other lines out, so {unused}"]


def _arms(condition: AtPearl, scene: Scene) -> list[tuple[list[int], list[tuple[int, int]]]]:
    """For each axis, its spots, and the masks of its two arms as (near, far)."""
    masks = condition.axes([scene.masks[spot] for spot in scene.part.spots], OFF)
    spots = condition.axes(scene.part.spots, NOWHERE)
    return [([*a, *b], list(arms)) for (a, b), arms in zip(spots, masks, strict=True)]


@reasons.register
def _white(condition: StraightThrough, scene: Scene) -> list[str]:
    axes, clue = [arms for _, arms in _arms(condition, scene)], scene.clue
    entered = [any(near == ON for near, _ in arms) for arms in axes]
    bars = {}
    for axis, arms in enumerate(axes):
        if any(near == OFF for near, _ in arms):
            bars[axis] = f"{AXES[axis]}, where the way is blocked"
        elif all(far == ON for _, far in arms):
            bars[axis] = f"{AXES[axis]}, where it could not turn on either side"
    if not scene.strikes:
        if all(entered):
            return [f"the loop turns at {clue}"]
        ways = [bars[axis] for axis in bars if entered[axis] or not any(entered)]
        return [f"the loop must pass {clue} {', or '.join(ways)}"] if ways else by_the_rule(scene)
    if any(entered):
        axis, reason = entered.index(True), f"the line must run straight through {clue}"
    elif bars:
        axis, reason = 1 - min(bars), f"the loop cannot pass {clue} {bars[min(bars)]}"
    else:
        return by_the_rule(scene)
    far = _arms(condition, scene)[axis][0][1::2]
    turn, through = scene.only(far), scene.only(set(scene.part.spots) - set(far))
    told = through.so(reason) if through.strikes else []
    if turn.strikes:
        lead = "it" if told else f"the line through {clue}"
        told += turn.so(f"{lead} runs straight on at one side and must turn at the other")
    return told


@reasons.register
def _black(condition: TurnsAt, scene: Scene) -> list[str]:
    taken, blocked = [], []
    for (spots, arms), ways in zip(_arms(condition, scene), ARMS, strict=True):
        used = [way for way, (near, _) in zip(ways, arms, strict=True) if near == ON]
        shut = [way for way, arm in zip(ways, arms, strict=True) if OFF in arm]
        if not scene.strikes:
            if len(used) == 2:
                return [f"the loop runs straight through {scene.clue}"]
            if len(shut) == 2 or set(used) & set(shut):
                way = listed(shut if len(shut) == 2 else used, "or")
                return [f"the loop cannot run two cells {way} from {scene.clue}, as it must"]
        elif scene.only(scene.having(EITHER, set(spots) - {NOWHERE})).strikes:
            taken += used
            blocked += [] if used else shut
    clauses = [f"has no room for a straight leg of two cells going {listed(blocked, 'or')}"]
    clauses *= bool(blocked)
    if taken:
        legs = "legs" if taken[1:] else "a leg"
        clauses.append(f"has {legs} going {listed(taken)}, which must run two cells from a turn")
    return scene.so(f"{scene.clue} {listed(clauses)}") if clauses else by_the_rule(scene)
