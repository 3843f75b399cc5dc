"""No digit repeats in a group of cells, and the words for the patterns that follow from it."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import cast

from gridpress.model.encoder import Encoder
from gridpress.model.layer import grouped
from gridpress.model.message import Message, say, word
from gridpress.model.reasoning import (
    Known,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    is_open,
    once_only,
    values_in,
)
from gridpress.model.rule import Condition, Options

SEES = Message("single.sees", "the {digit} at {source} sees {cells} ({unit})")


@cache
def numbered(kind: str, number: int) -> Message:
    """The name of a unit, such as "row 3"."""
    return say("unit", "{kind} {number}", kind=word(kind), number=number)


def is_written(scene: Scene, spot: int) -> bool:
    """Whether a digit stands there already. A last candidate may not have been written yet."""
    if not scene.notebook.note(spot):
        return spot in scene.written or not is_open(scene.notebook.start[spot])
    digit, peers = scene.masks[spot], scene.notebook.peers[spot]
    return not is_open(digit) and not any(scene.masks[peer] & digit for peer in peers)


def seen_by_variant(scene: Scene, sources: Sequence[int], cells: Iterable[int]) -> list[Message]:
    """Where only a variant rule lets these digits see a cell, which a reader may well miss."""
    notebook, seen = scene.notebook, []
    for cell in sorted(cells):
        groups = [group for group in notebook.unrepeated_at[cell] if group.condition.distinct]
        ways = [(source, group) for source in sources for group in groups if source in group.spots]
        if ways and not any(g.rule in notebook.genre.rules or g.rule.replaces for _, g in ways):
            source, group = ways[0]
            said = SEES(source=scene.name(source), unit=group.condition.unit)
            seen.append((cell, said(digit=values_in(scene.masks[source]))))
    return [said(cells=scene.listed(spots)) for said, spots in grouped(seen).items()]


@dataclass(slots=True, eq=False)
class Distinct(Condition):
    """No digit repeats."""

    unit: Message = field()

    piecemeal = distinct = True

    def holds(self, values: Sequence[int]) -> bool:
        return len(set(values)) == len(values)

    def encode(self, encoder: Encoder) -> None:
        encoder.distinct([encoder.digit[spot] for spot in self.spots])

    def narrow(self, options: Options) -> None:
        each = [options[spot] for spot in self.spots]
        taken = set().union(*(digits for digits in each if len(digits) == 1))
        for digits in each:
            if len(digits) > 1:
                digits -= taken

    def likeness(self) -> Hashable:
        return type(self)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield NoRepeat([premise])
        if notebook.holds_every_digit(premise):
            yield OnlyPlace([premise])

    def reasons(self, scene: Scene) -> list[Message]:
        if not (pattern := scene.pattern):
            return [] if scene.strikes else self._repeat(scene)
        if pattern.family == "hidden" and len(pattern.spots) == 1:
            return self.hidden_single(scene, *pattern.spots, pattern.digits)
        units, before = [premise.condition.unit for premise in scene.premises], []
        if pattern.family == "naked":
            said = say("naked", "{name}: {where}, {cells} can only be {digits}, in some order")
        elif pattern.family == "hidden":
            said = say(
                "hidden",
                "{name}: {where}, the digits {digits} fit only {cells}, which leaves no room there "
                "for another digit",
            )
        elif pattern.family == "intersection":
            before = self.must_hold(scene, pattern.digits)
            said = say(
                "pointing", "{name}: the {digits} of {unit} is in {places}, and so in {other}"
            )
            said = said(unit=self.unit, other=units[1], places=scene.listed(pattern.spots, "or"))
        else:
            size = len(units) // 2
            said = say(
                "fish",
                "{name}: the {digits}s of {bases} must lie in {covers}, so those {size:word} lines "
                "have no other {digits}",
            )(bases=tuple(units[:size]), covers=tuple(units[size:]), size=size)
        said = said(
            name=word(scene.technique), where=self.where(), cells=scene.listed(pattern.spots)
        )
        return [*before, said(digits=values_in(pattern.digits)), scene.conclusion]

    def where(self) -> Message:
        return say("unit.in", "in {unit}", unit=self.unit)

    def must_hold(self, scene: Scene, digit: int) -> list[Message]:
        """Where a unit may lack a digit, the sentence that says why it is not this one."""
        return []

    def hidden_single(self, scene: Scene, spot: int, digit: int) -> list[Message]:
        why, seen = self.must_hold(scene, digit), list[Message]()
        cells = (each for each in scene.spots if each != spot and not scene.notebook.note(each))
        if empty := {each for each in cells if not is_written(scene, each)}:
            said = say(
                "single", "hidden single: the only place for {digit:a} in {unit} is {cell}, {why}"
            )
            said = say("single.there", "its only place there is {cell}, {why}") if why else said
            because, *seen = self._blockers(scene, spot, digit, empty)
            said = said(why=because)
        elif why:
            said = say("last-cell.there", "only {cell} is still empty there, so it is {digit}")
        else:
            said = say("last-cell", "only {cell} is still empty in {unit}, so it is {digit}")
        return [*why, said(cell=scene.name(spot), digit=values_in(digit), unit=self.unit), *seen]

    def _blockers(self, scene: Scene, spot: int, digit: int, empty: set[int]) -> list[Message]:
        """What is on the page that shuts the unit's other empty cells; then how, if not plain."""
        holding, used, left = scene.having(digit, range(len(scene.masks))), [], set(empty)
        placed = [s for s in holding if s != spot and self.stands(scene, s)]
        peers = {s: scene.notebook.barred(s, digit) for s in placed}
        while shut := {s: len(left & peers[s]) for s in placed if left & peers[s]}:
            used.append(max(shut, key=shut.__getitem__))
            left -= peers[used[-1]]
        struck = word("the candidates already struck")
        if not used:
            return [say("single.after", "after {struck}", struck=struck)]
        causes = (*self.causes(scene, used, digit), *[struck] * bool(left))
        because = say("single.because", "because of {causes: and }", causes=causes)
        return [because, *seen_by_variant(scene, used, empty)]

    def stands(self, scene: Scene, spot: int) -> bool:
        return is_written(scene, spot)

    def causes(self, scene: Scene, spots: list[int], digit: int) -> list[Message]:
        said = say("single.causes", "the {digit}{cells||s} at {cells}", digit=values_in(digit))
        return [said(cells=scene.names(spots))] if spots else []

    def _repeat(self, scene: Scene) -> list[Message]:
        """Two spots that hold one digit, or one whose every candidate would repeat."""
        settled: dict[int, int] = {}
        for spot in scene.spots:
            mask = scene.masks[spot]
            if not is_open(mask) and (twin := settled.setdefault(mask, spot)) != spot:
                return [self.twins(scene, twin, spot)(digit=values_in(mask))]
        for spot in scene.spots:
            if is_open(scene.masks[spot]) and not scene.masks[spot] & ~sum(settled):
                said = say("no-digit", "nothing is left for {cell} ({unit})", unit=scene.subject)
                return [said(cell=scene.name(spot))]
        return []

    def twins(self, scene: Scene, first: int, second: int) -> Message:
        cells = scene.listed((first, second))
        return say("twins", "{cells} are both {digit} ({unit})", cells=cells, unit=self.unit)

    def only_place(self, scene: Scene) -> Message:
        return say("only-place", "no other place in {unit}", unit=self.unit)

    def no_place(self, digit: int) -> Message:
        return say("no-place", "{unit} has no place for {digit:a}", unit=self.unit, digit=digit)

    def two_at_once(self, scene: Scene, spot: int) -> Message:
        said = say("two-at-once", "{cell} has to be {digits} at once ({unit})")
        return said(cell=scene.name(spot), unit=self.unit)


class Differ(Distinct):
    """Two cells that a move joins. They are no unit, even if only two digits can go in them."""

    whole = False


class NoRepeat(Reasoner):
    """A digit that is settled in one cell is struck from the others."""

    technique = "no repeat"
    routine = True

    def narrowed(self, known: Known) -> Sequence[int] | None:
        settled = [mask for mask in known if not mask & (mask - 1)]
        if len(set(settled)) < len(settled):
            return None
        free = ~sum(settled)
        return [mask & free if mask & (mask - 1) else mask for mask in known]


class OnlyPlace(Reasoner):
    """In a unit that must hold every digit, one with a single place goes there."""

    technique = "hidden single"

    def narrowed(self, known: Known) -> Sequence[int] | None:
        somewhere, once = once_only(known)
        if somewhere.bit_count() < len(known) or any((m & once).bit_count() > 1 for m in known):
            return None
        return [mask & once or mask for mask in known]

    @property
    def group(self) -> Distinct:
        return cast(Distinct, self.premises[0].condition)

    def briefly(self, scene: Scene) -> Message:
        # The chain may need only some of the strikes, but a reader sees the digit placed.
        whole = scene.but(strikes=self.look(scene.masks) or ()).only(dict(scene.strikes))
        return whole.because(self.group.only_place(scene))

    def reasons(self, scene: Scene) -> list[Message]:
        """A digit with no place in the unit, or two whose only place is the same."""
        somewhere, once = once_only(self.known(scene.masks))
        every, _ = once_only(self.known(scene.notebook.start))
        for digit in values_in(every & ~somewhere):
            return [self.group.no_place(digit)]
        spot = next(spot for spot in self.spots if is_open(scene.masks[spot] & once))
        return [self.group.two_at_once(scene, spot)(digits=values_in(scene.masks[spot] & once))]
