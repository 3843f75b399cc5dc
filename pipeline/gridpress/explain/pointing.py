"""Pointing and claiming as variant rules extend them: from a clue, into one, or by a move."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import prod

from gridpress.explain.tables import Table
from gridpress.model.message import Message, listed, say
from gridpress.model.reasoning import (
    Known,
    Masks,
    Premise,
    Reasoner,
    Scene,
    is_open,
    mask_of,
    once_only,
    values_in,
)
from gridpress.model.reasoning.arguments import Argument, fillings_of
from gridpress.model.reasoning.ideas import idea

MOST_LISTED = 4  # fillings
MOST_SETS = 8  # of one clue, that are tried against the rest of its unit
MOST_TRIED = 100  # fillings, to find their sets of digits

Links = tuple[Premise, ...]
Candidate = tuple[int, int]  # a spot, and the mask of one digit


class TableInWords(Argument):
    """A clue's table, with words for the ways that are left to fill it."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.premises)
        self.table, self.weight = table, table.weight

    def narrowed(self, known: Known) -> Sequence[int] | None:
        return self.table.narrowed(known)

    def digit_sets(self, known: Known) -> list[int]:
        if prod(map(int.bit_count, known)) > MOST_TRIED:
            return []
        rows = product(*map(values_in, known))
        return sorted({mask_of(row) for row in rows if self.table.live(tuple(1 << v for v in row))})

    def brief(self, known: Known) -> bool:
        return self.table.live(known).bit_count() <= MOST_LISTED

    def because(self, scene: Scene, known: Known) -> list[Message]:
        masks = dict(zip(self.spots, known, strict=True))
        rows = self.brief(known) and scene.but(masks=masks).fillings(self.spots)
        return [fillings_of(scene, self.spots, rows)] if rows else []


def _fillable(clue: Reasoner, masks: Masks) -> bool:
    return all(masks) and all(clue.narrowed(tuple(masks)) or (0,))


def must_hold(clue: Reasoner, known: Known, digits: int) -> bool:
    """Whether it cannot be filled without any one of the digits."""
    return not any(_fillable(clue, [m & ~(1 << v) for m in known]) for v in values_in(digits))


class _Pointing(Reasoner):
    """A digit is in one of a few places, and each of those would rule out the same candidates."""

    def __init__(
        self,
        source: Sequence[Premise],
        cells: Sequence[int],
        digit: int,
        targets: Mapping[Candidate, Mapping[int, Links]],
    ) -> None:
        """Each target has the places that rule it out, and the conditions by which they do."""
        links = (link for own in targets.values() for each in own.values() for link in each)
        super().__init__([*dict.fromkeys((*source, *links))])
        self.cells, self.digit, self.targets = cells, digit, targets

    def places(self, masks: Masks | Mapping[int, int]) -> list[int]:
        return [spot for spot in self.cells if masks[spot] & self.digit]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        masks = dict(zip(self.spots, known, strict=True))
        places = set(self.places(masks))
        for (spot, struck), links in self.targets.items():
            if places <= links.keys():
                masks[spot] &= ~struck
        return [*masks.values()]

    def rules_out(self, scene: Scene) -> list[Message]:
        lost, places = dict(scene.strikes), self.places(scene.masks)
        own = (each for (spot, mask), each in self.targets.items() if lost.get(spot, 0) & mask)
        links = dict.fromkeys(link for each in own for place in places for link in each[place])
        groups = [scene.about(link).subject for link in links if link.condition.distinct]
        asked = dict.fromkeys(scene.about(k).demand for k in links if not k.condition.distinct)
        said = say("sighting.either", "wherever {n|it is|they are}, {facts}")
        if groups:
            said = say("sighting.by", "wherever {n|it is|they are}, {facts} ({groups})")
        said = said(n=self.digit.bit_count(), facts=scene.facts)
        return [*asked, said(groups=listed(dict.fromkeys(groups)))]


class PointingFromClue(_Pointing):
    technique = idea(
        "pointing from a clue",
        "If every way to meet a clue uses some digit, no cell that sees all of that digit’s places "
        "there can hold it.",
    )
    weight = 2.5

    def __init__(
        self, clue: Argument, digit: int, targets: Mapping[Candidate, Mapping[int, Links]]
    ) -> None:
        super().__init__(clue.premises, clue.spots, digit, targets)
        self.clue, self.weight = clue, round(max(self.weight, clue.weight + 0.2), 2)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        own = tuple(known[self.spots.index(spot)] for spot in self.cells)
        return super().narrowed(known) if must_hold(self.clue, own, self.digit) else known

    def reasons(self, scene: Scene) -> list[Message]:
        own = scene.but(premises=self.clue.premises)
        why = self.clue.told(own, lambda known: must_hold(self.clue, known, self.digit))
        needs = say("sighting.needs", "so there must be {digit:a} in {places}")
        places = scene.listed(self.places(scene.masks), "or")
        if is_open(self.digit):
            needs = say("sighting.needs-all", "so {digit} must be among {places}")
            places = scene.listed(self.places(scene.masks))
        return [*why, needs(digit=values_in(self.digit), places=places), *self.rules_out(scene)]


def _confined(scene: Scene, unit: Premise, digit: int) -> Message:
    places = scene.listed((spot for spot in unit.spots if scene.masks[spot] & digit), "or")
    said = say("sighting.confined", "the {digit} of {unit} is in {places}", places=places)
    return said(digit=values_in(digit), unit=scene.about(unit).subject)


class ExtendedPointing(_Pointing):
    technique = idea(
        "extended pointing",
        "Try a digit in each of its few places in a row, column or box. Whatever all of them rule "
        "out, by a chess move or any other rule, is ruled out.",
    )
    weight = 2.8

    def reasons(self, scene: Scene) -> list[Message]:
        return [_confined(scene, self.premises[0], self.digit), *self.rules_out(scene)]


class ClaimingForClue(Reasoner):
    technique = idea(
        "digit locked in a clue",
        "If all the places for a digit in a row, column or box lie in one cage, line or dot, keep "
        "only the ways to fill it that use the digit there.",
    )
    weight = 2.9

    def __init__(self, clue: Argument, unit: Premise, digit: int) -> None:
        super().__init__([*clue.premises, unit])
        self.clue, self.unit, self.digit = clue, unit, digit
        self.weight = round(max(self.weight, clue.weight + 0.3), 2)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        masks, spots = dict(zip(self.spots, known, strict=True)), self.clue.spots
        places = [spot for spot in self.unit.spots if masks[spot] & self.digit]
        if not set(places) <= set(spots):
            return known
        kept = [0] * len(spots)
        for place in places:
            left = self.clue.narrowed(tuple(self.digit if s == place else masks[s] for s in spots))
            if left and all(left):
                kept = [*map(int.__or__, kept, left)]
        return [*(masks | dict(zip(spots, kept, strict=True))).values()]

    def reasons(self, scene: Scene) -> list[Message]:
        asks = self.clue.asks(scene.but(premises=self.clue.premises))
        said = say("sighting.held", "wherever it is, the candidates left then show that {facts}")
        return [_confined(scene, self.unit, self.digit), *asks, said(facts=scene.facts)]


class ClashingSets(Reasoner):
    """A clue lies in one unit, where a set of its digits would leave a cell or a clue with none."""

    technique = idea(
        "clashing combinations",
        "A cage or line takes its digits away from the rest of its row, column or box. Rule out a "
        "combination that would leave nothing for another cell or clue there.",
    )
    weight = 3.1

    def __init__(self, clue: Argument, unit: Premise, other: Argument | None) -> None:
        super().__init__(
            [*dict.fromkeys((*clue.premises, *(other.premises if other else ()), unit))]
        )
        self.clue, self.unit, self.other = clue, unit, other
        self.rest = [spot for spot in unit.spots if spot not in clue.spots]

    def _clashes(self, masks: Mapping[int, int], digits: int) -> bool:
        if not (other := self.other):
            return any(not masks[spot] & ~digits for spot in self.rest)
        left = [masks[s] & ~digits if s in self.rest else masks[s] for s in other.spots]
        return not _fillable(other, left)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        masks = dict(zip(self.spots, known, strict=True))
        sets = self.clue.digit_sets(tuple(masks[spot] for spot in self.clue.spots))
        if not 0 < len(sets) <= MOST_SETS:
            return known
        used, _ = once_only([digits for digits in sets if not self._clashes(masks, digits)])
        lost = once_only(sets)[0] & ~used
        return [mask & ~lost if spot in self.clue.spots else mask for spot, mask in masks.items()]

    def reasons(self, scene: Scene) -> list[Message]:
        masks = {spot: scene.masks[spot] for spot in self.spots}
        sets = self.clue.digit_sets(self.clue.known(scene.masks))
        struck, _ = once_only([mask for _, mask in scene.strikes])
        unit, wrong = scene.about(self.unit).subject, [each for each in sets if each & struck]
        left = say(
            "clash.sets", "with the candidates left, {struck:a} there would mean {sets:, or }"
        )
        said = [
            *self.clue.asks(scene),
            left(struck=values_in(struck), sets=tuple(map(values_in, wrong))),
        ]
        if self.other:
            theirs = scene.but(premises=self.other.premises)
            clash = say("clash.clue", "with those taken in {unit}, {other} could not be filled")
            clash = clash(unit=unit, other=theirs.subject)
            return [*said, *self.other.asks(theirs), clash, scene.conclusion]
        for digits in wrong:
            cell = scene.name(next(spot for spot in self.rest if not masks[spot] & ~digits))
            clash = say(
                "clash.cell", "with {taken} taken in {unit}, nothing would be left for {cell}"
            )
            said.append(clash(taken=values_in(digits), unit=unit, cell=cell))
        return [*said, scene.conclusion]
