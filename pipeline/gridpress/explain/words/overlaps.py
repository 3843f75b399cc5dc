"""Words for two conditions that must agree on the spots which they share."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from gridpress.explain.board import EITHER, Part, values_in
from gridpress.explain.words.counting import subject
from gridpress.explain.words.phrases import listed, number
from gridpress.explain.words.scene import Scene
from gridpress.rules.counting.counts import Count

Filling = dict[int, int]


def label(scene: Scene, part: Part) -> str:
    if isinstance(part.condition, Count):
        return subject(replace(scene, parts=[part]))
    if part.clues:
        return listed(map(scene.voice.clue, part.clues))
    return f"the rule for {scene.names(part.spots)}"


def _fillings(scene: Scene, head: Part, plain: Sequence[Part]) -> list[Filling]:
    options = product(*(values_in(scene.masks[spot]) for spot in head.spots))
    rows = [dict(zip(head.spots, row, strict=True)) for row in options if head.condition.holds(row)]
    for part in plain:
        if set(part.spots) <= set(head.spots):
            rows = [row for row in rows if part.condition.holds([row[s] for s in part.spots])]
    return rows


def overlap(scene: Scene, heads: Sequence[Part]) -> list[str]:
    voice, facts = scene.voice, scene.voice.facts(scene.strikes, scene.near)
    names = [label(scene, head) for head in heads]
    shared = scene.having(EITHER, sorted(set(heads[0].spots) & set(heads[1].spots)))
    plain = [part for part in scene.parts if part not in heads]
    sides = [_fillings(scene, head, plain) for head in heads]
    if not shared:
        return [f"every way to satisfy both {listed(names)} agrees that {facts}"]
    opening = f"{listed(names)} both bear on {scene.names(shared)}"

    def count(row: Filling) -> int:
        return sum(row[spot] for spot in shared)

    counts = [{*map(count, rows)} for rows in sides]
    low, high = max(map(min, counts)), min(map(max, counts))
    left = [row for rows in sides for row in rows if low <= count(row) <= high]
    if not any(s in row and struck >> row[s] & 1 for s, struck in scene.strikes for row in left):
        order, limits = ("the first", "the second"), []
        if low > min(map(min, counts)):
            who = order[min(counts[1]) == low]
            limits.append(f"{who} needs at least {voice.things(low)} there")
        if high < max(map(max, counts)):
            who = order[max(counts[1]) == high]
            limits.append(f"{who} allows {'at most ' * bool(high)}{voice.things(high)} there")
        if limits:
            return [opening, *scene.so(listed(limits))]
    first, second = ({tuple(s for s in shared if row[s]) for row in rows} for rows in sides)
    agreed = sorted(first & second)
    if len(agreed) > 3:
        return [opening, f"in all {number(len(agreed))} ways to fill those that suit both, {facts}"]
    ways = ", or ".join(scene.names(way) if way else "none" for way in agreed)
    suits = f"to suit both, the {voice.terms.on.thing}s among those must be: {ways}"
    return [opening, suits, f"{'whichever it is,' if agreed[1:] else 'so'} {facts}"]
