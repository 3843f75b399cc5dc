"""Words for numbers that lie when shaded: the true case, the lying case, and both at once."""

from dataclasses import replace

from gridpress.explain.board import EITHER, OFF, ON
from gridpress.explain.words.counting import counts, packings
from gridpress.explain.words.phrases import number, plural
from gridpress.explain.words.scene import Scene, after, by_the_rule, reasons
from gridpress.rules.counting.liars import LiesWhenShaded
from gridpress.rules.spacing import Apart


def _untrue(scene: Scene, claim: int) -> str | None:
    """Why the number cannot be true, if it cannot."""
    things, around = scene.voice.things, scene.part.spots[1:]
    have, blank = len(scene.having(ON, around)), scene.having(EITHER, around)
    if have > claim:
        return f"{scene.clue} already touches {things(have)}, so it cannot be true"
    fits = (n for n in range(claim - have, -1, -1) if any(map(len, packings(scene, blank, n))))
    room = have + next(fits, 0)
    if room == claim:
        return None
    rows, cols = (set(each) for each in zip(*map(scene.voice.cell, scene.part.spots), strict=True))
    if claim > 2 and len(rows) == len(cols) == 2:
        return f"a corner’s domain holds at most {things(2)}, so {scene.clue} cannot be true"
    why = ", as no two may share a side" if room < have + len(blank) else ""
    space = f"{'only ' * bool(room)}{things(room)}"
    return f"there is room for {space} around {scene.clue}{why}, so it cannot be true"


def _as_liar(scene: Scene) -> tuple[int, list[int], list[int]]:
    """If it lies: its domain's count so far, the open cells that it clears, and the rest."""
    own, *around = scene.part.spots
    pairs = [part.spots for part in scene.parts if isinstance(part.condition, Apart)]
    beside = {spot for pair in pairs if own in pair for spot in pair}
    blank = scene.having(EITHER, around)
    have = 1 + len(scene.having(ON, around))
    return have, [s for s in blank if s in beside], [s for s in blank if s not in beside]


@reasons.register
def _liar(condition: LiesWhenShaded, scene: Scene) -> list[str]:
    voice, claim, (own, *around) = scene.voice, condition.number, scene.part.spots
    exactly = f"{'exactly ' * bool(claim)}{voice.things(claim)}"
    on = voice.terms.on.one
    have, beside, rest = _as_liar(scene)
    if scene.masks[own] == OFF:
        return counts(scene, f"the true {claim} at {scene.names([own])}", claim, around)
    if scene.masks[own] == ON:
        if not scene.strikes:
            if have != claim:
                return by_the_rule(scene)
            return [f"{scene.clue} is {on} telling the truth, with {exactly} in its domain"]
        lies = f"{scene.clue} lies, so its domain must not hold {exactly}"
        return [lies, *scene.so(f"it holds {number(have)} so far, itself included")]
    untrue = _untrue(scene, claim)
    cleared = f"{scene.names(beside)} would be {plural(len(beside), *voice.terms.off[:2])} and "
    honest = f"{cleared * bool(beside)}its domain would hold {exactly}, itself included"
    no_lie = f"if {scene.clue} were {on}, {honest}, so it would be telling the truth"
    if not scene.strikes:
        return [untrue, f"yet as {on} it would be telling the truth"] if untrue else [no_lie]
    verdict, others = scene.only([own]), scene.only(around)
    if verdict.strikes:
        told = verdict.so(untrue or no_lie)
        settled = replace(others, masks=after(scene.masks, verdict.strikes))
        if untrue:  # its neighbours need no argument
            plain = settled.only(beside)
            told += plain.so(f"no two {voice.terms.on.many} share a side") if plain.strikes else []
            settled = replace(settled.only(rest), masks=after(settled.masks, plain.strikes))
        return told + (_liar(condition, settled) if settled.strikes else [])
    return _either_way(scene, claim)


def _either_way(scene: Scene, claim: int) -> list[str]:
    """The number may be true or not, and it makes no difference to these cells."""
    voice, (have, beside, rest) = scene.voice, _as_liar(scene)
    owed, blank = claim - have + 1, sorted(beside + rest)
    true = f"it needs {voice.things(owed, more=have > 1)} from {scene.names(blank)}"
    if not owed:
        true = (
            f"it already has its {voice.things(claim)}" if claim else f"it allows {voice.things(0)}"
        )
    elif 1 < owed < len(blank):
        true += ", no two sharing a side"
    lying = [f"its neighbours are {voice.terms.off.many}"] * bool(beside)
    if not {spot for spot, _ in scene.strikes} <= set(beside):
        so_far = f"it holds {number(have)} without {scene.names(rest)}"
        lying.append(f"its domain must not hold exactly {number(claim)}, and {so_far}")
    return [
        f"if {scene.clue} is true, {true}",
        f"if it is {voice.terms.on.one}, {'; '.join(lying)}",
        f"either way, {voice.facts(scene.strikes)}",
    ]
