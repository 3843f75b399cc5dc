"""A step among digits in words. Solvers keep pencil marks there, so chains are told briefly."""

from collections.abc import Sequence

from gridpress.explain.steps import CASES, Deduction
from gridpress.model.layer import FEW, grouped, tells_rest
from gridpress.model.message import Message, counted, listed, say, spelled
from gridpress.model.reasoning import Scene, is_open, values_in
from gridpress.model.reasoning.arguments import run_of
from gridpress.rules.latin.distinct import is_written, seen_by_variant

MOST_LISTED = 4  # fillings
MOST_SIFTED = 8  # fillings of one clue, to be tried against another
MOST_RECALLED = 3  # cells whose candidates a reason repeats
MOST_NAMED = 8  # conditions in a case analysis

_FIRST_SIFTED = Message(
    "both.first",
    "with the candidates left, the first demand lets {cells} read {own}; of these, the second "
    "allows only {ways}",
)
_SECOND_SIFTED = Message(
    "both.second",
    "with the candidates left, the second demand lets {cells} read {own}; of these, the first "
    "allows only {ways}",
)

Rows = list[tuple[int, ...]] | None


def sentences(scene: Scene, found: Deduction) -> list[Message]:
    if found.chain:
        return xy_wing(scene) or _supposition(scene, found)
    if found.technique == CASES:
        return _cases(scene)
    scene = scene.but(technique=found.technique, pattern=found.pattern)
    if not found.premises:
        return _last_candidate(scene)
    if found.pattern:
        return scene.premise.condition.reasons(scene)
    clues = [premise for premise in scene.premises if not premise.condition.distinct]
    own = found.reasoner.reasons(scene) if found.reasoner else []
    return own or scene.own_reasons(clues) or _by_demands(scene)


def _last_candidate(scene: Scene) -> list[Message]:
    ((spot, _),) = scene.strikes
    note, digit = scene.notebook.note(spot), values_in(scene.after[spot])
    single = say("naked-single", "naked single: every digit but {digit} is ruled out of {cell}")
    if scene.notebook.layer(spot).has_gaps:
        single = say("naked-single.gap", "no letter can go in {cell}, so it is empty")
        if any(digit):
            single = say(
                "naked-single.filled",
                "naked single: {cell} cannot be empty, and every letter but {digit} is ruled out",
            )
    said = [single(digit=digit, cell=scene.name(spot))]
    return (note.reasons(scene) or said) if note else said + _seen_by_variants(scene, spot)


def _seen_by_variants(scene: Scene, spot: int) -> list[Message]:
    holders: dict[int, list[int]] = {}
    for peer in sorted(scene.notebook.peers[spot]):
        if not scene.notebook.note(peer) and is_written(scene, peer):
            holders.setdefault(scene.masks[peer], []).append(peer)
    alike = (holders[digit] for digit in sorted(holders))
    return [said for each in alike for said in seen_by_variant(scene, each, [spot])]


def _by_demands(scene: Scene) -> list[Message]:
    """What one clue demands, or two; why that bites; and what follows."""
    clues = [premise for premise in scene.premises if not premise.condition.distinct]
    demands = list(dict.fromkeys(scene.about(clue).demand for clue in clues))
    spots = list(dict.fromkeys(spot for premise in scene.premises for spot in premise.spots))
    digits = all(scene.notebook.layer(spot).pencilled for spot in spots)
    masks, rows = scene.masks, scene.fillings(spots) if digits else None  # shading reads as nothing
    if len(demands) > 2:
        every = say("all.left", "with the candidates left, these together mean that {facts}")
        return [*demands, every(facts=scene.facts)]
    if len(demands) > 1:
        return [*demands, _together(scene, spots, rows), scene.conclusion]
    several = sum(is_open(masks[spot]) for spot in spots) > 1
    if rows and len(rows) <= MOST_LISTED and several and len(clues[0].spots) > 2:
        works = say("fillings", "that works only if {cells} read {ways}")
        if rows != scene.as_written.fillings(spots):
            works = say("fillings.left", "with the candidates left, {cells} must read {ways}")
        return [*demands, works(cells=run_of(scene, spots), ways=spelled(rows)), scene.conclusion]
    if known := _recalled(scene, spots):
        last = say("recalled", "since {known:, and }, it follows that {facts}", known=known)
    elif any(masks[spot] != scene.notebook.start[spot] for spot in spots):
        last = say("candidates-left", "with the candidates left, that means {facts}")
    else:
        last = scene.conclusion
    return [*demands, last(facts=scene.facts)]


def _together(scene: Scene, spots: Sequence[int], rows: Rows) -> Message:
    """Two clues: at best, the few fillings that one allows, and those that the other leaves."""
    if not rows or len(rows) > MOST_LISTED:
        return say("both.try", "try the fillings that are left, and keep those that suit both")
    plain = [premise for premise in scene.premises if premise.condition.distinct]
    clues = [premise for premise in scene.premises if premise not in plain]
    said = say("both.met", "with the candidates left, both are met only if {cells} read {ways}")
    demands = grouped((clue, scene.about(clue).demand) for clue in clues)
    for alike, sifted in zip(demands.values(), (_FIRST_SIFTED, _SECOND_SIFTED), strict=True):
        own = scene.but(premises=[*alike, *plain]).fillings(spots)
        if own and len(own) <= MOST_SIFTED:
            said = sifted(own=spelled(own))
            break
    return said(cells=run_of(scene, spots), ways=spelled(rows))


def _recalled(scene: Scene, spots: Sequence[int]) -> tuple[Message, ...]:
    """The candidates of a few cells, which with the demand are enough for the strikes."""
    start, masks, after, lost = scene.notebook.start, scene.masks, scene.after, dict(scene.strikes)
    narrowed = [spot for spot in spots if masks[spot] != start[spot]]
    wrong = [
        (spots.index(s), ~after[s] if tells_rest(values_in(after[s]), values_in(m)) else m)
        for s, m in lost.items()
    ]
    for known in ([spot for spot in narrowed if spot not in lost], narrowed):
        if known[MOST_RECALLED:] or any(masks[s].bit_count() > FEW for s in lost if s in known):
            break
        told = [mask if spot in known else start[spot] for spot, mask in enumerate(masks)]
        rows = scene.but(masks=told).fillings(spots)
        if rows and not any(m >> row[place] & 1 for row in rows for place, m in wrong):
            return tuple(scene.holds(spot, masks[spot]) for spot in known)
    return ()


def _sources(scene: Scene) -> Message:
    first, *others = scene.premises
    premises = [first, *(premise for premise in others if not premise.condition.piecemeal)]
    return listed(dict.fromkeys(scene.about(premise).subject for premise in premises))


def _supposition(scene: Scene, found: Deduction) -> list[Message]:
    """A short story that ends in the rule which breaks."""
    ((spot, guess),), (*links, end) = found.strikes, found.chain
    now, moves = scene.but(strikes=((spot, ~guess),), supposed=True), []
    for link in links:
        now = link.following(now)
        moves.append(link.reasoner.briefly(now) or now.because(_sources(now)))
    now = end.following(now)
    first, *rest = (
        end.reasoner.reasons(now)
        or now.premise.condition.reasons(now)
        or [say("unsatisfied", "nothing is left that satisfies {it}", it=_sources(now))]
    )
    story = [say("then.briefly", "then {moves:; }", moves=tuple(moves) or (first,))]
    story += [say("but-now", "but now {it}", it=first)] if moves else []
    supposed = say("suppose", "suppose {guess}", guess=scene.holds(spot, guess))
    return [supposed, *story, *rest, scene.conclusion]


def xy_wing(scene: Scene) -> list[Message]:
    """A supposition retold as an XY-wing, if its own groups make one."""
    ((target, digit),), masks = scene.strikes, scene.masks
    groups = [set(premise.spots) for premise in scene.premises if premise.condition.distinct]

    def seen_from(spot: int) -> list[int]:
        near = {other for group in groups if spot in group for other in group} - {spot, target}
        return [s for s in sorted(near) if masks[s].bit_count() == 2 and not scene.notebook.note(s)]

    wings = [spot for spot in seen_from(target) if masks[spot] & digit]
    paths = ((a, pivot, b) for a in wings for pivot in seen_from(a) for b in seen_from(pivot))
    for first, pivot, second in paths:
        if second in wings and masks[first] ^ masks[second] == masks[pivot]:
            x, y = (
                say("digit", "{digit}", digit=values_in(masks[wing] & ~digit))
                for wing in (first, second)
            )
            a, b = (scene.holds(wing, digit) for wing in (first, second))
            return [
                say("xy-wing", "XY-wing: {pivot}", pivot=scene.holds(pivot, masks[pivot])),
                say("xy-wing.cases", "if it is {x}, {a}; if it is {y}, {b}", x=x, y=y, a=a, b=b),
                scene.either_way,
            ]
    return []


def _cases(scene: Scene) -> list[Message]:
    sources = list(dict.fromkeys(scene.about(premise).subject for premise in scene.premises))
    many = counted(len(sources), "clue and unit", "clues and units")
    said = say(
        "cases.digits",
        "case analysis, as no short argument was found: trying every possibility against "
        "{sources} shows that {facts}",
    )
    return [said(sources=many if sources[MOST_NAMED:] else listed(sources), facts=scene.facts)]
