"""Pointing and claiming as variant rules extend them: from a clue, into one, or by a move."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from math import prod
from operator import itemgetter

from gridpress.explain.steps import Deduction
from gridpress.explain.tables import Table
from gridpress.explain.toolkit import Toolkit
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

MOST_PLACES = 6  # of a digit, that a solver follows up one by one
MOST_LISTED = 4  # fillings
MOST_SETS = 8  # of one clue, that are tried against the rest of its unit
MOST_TRIED = 100  # fillings, to find their sets of digits

Links = tuple[Premise, ...]
Candidate = tuple[int, int]  # a spot, and the mask of one digit


class _Fillings(Argument):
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


def _needs(clue: Reasoner, known: Known, digits: int) -> bool:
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
        "If every way to fill a cage, line or dot uses some digit, no cell that sees all of that "
        "digit’s places there can hold it.",
    )
    weight = 2.5

    def __init__(
        self, clue: Argument, digit: int, targets: Mapping[Candidate, Mapping[int, Links]]
    ) -> None:
        super().__init__(clue.premises, clue.spots, digit, targets)
        self.clue, self.weight = clue, round(max(self.weight, clue.weight + 0.2), 2)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        own = tuple(known[self.spots.index(spot)] for spot in self.cells)
        return super().narrowed(known) if _needs(self.clue, own, self.digit) else known

    def reasons(self, scene: Scene) -> list[Message]:
        own = scene.but(premises=self.clue.premises)
        why = self.clue.told(own, lambda known: _needs(self.clue, known, self.digit))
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


def _found(reasoners: Iterable[Reasoner], masks: Masks) -> Deduction | None:
    for each in reasoners:
        if strikes := each.look(masks):
            return Deduction(each.technique, each.weight, strikes, each.premises, reasoner=each)
    return None


class Sightings:
    def __init__(self, kit: Toolkit) -> None:
        self.kit, self.notebook = kit, kit.notebook
        self._needed: dict[Argument, tuple[Known, list[int]]] = {}
        self._ruled_out: dict[Candidate, dict[Candidate, Links]] = {}
        self._claims: dict[tuple[Argument, Premise, int], Reasoner] = {}

    def finders(self) -> list[tuple[float, Callable[[Masks], Deduction | None]]]:
        if not any(premise.rule.heading for premise in self.notebook.premises):
            return []  # no variant rule
        return [
            (PointingFromClue.weight, lambda masks: _found(self._from_clues(masks), masks)),
            (ExtendedPointing.weight, lambda masks: _found(self._from_units(masks), masks)),
            (ClaimingForClue.weight, lambda masks: _found(self._into_clues(masks), masks)),
            (ClashingSets.weight, lambda masks: _found(self._clashing(masks), masks)),
        ]

    @cached_property
    def _cells(self) -> set[int]:
        book = self.notebook
        return {spot for spot in range(book.answer_size) if book.layer(spot).pencilled}

    @cached_property
    def _units(self) -> list[Premise]:
        return [unit for unit in self.kit.units if self._cells.issuperset(unit.spots)]

    @cached_property
    def _clues(self) -> list[Argument]:
        named = [each for each in self.kit.alone if isinstance(each, Argument) and each.lists_ways]
        tables = [
            _Fillings(each)
            for each in self.kit.singly
            if isinstance(each, Table) and each.premises[0].rule.reads and each.spots[1:]
        ]
        clues = [each for each in (*named, *tables) if self._cells.issuperset(each.spots)]
        return sorted(clues, key=lambda each: each.weight)

    def _from_clues(self, masks: Masks) -> Iterator[Reasoner]:
        for clue in self._clues:
            known = clue.known(masks)
            if self._needed.get(clue, ((),))[0] != known:
                self.kit.clock.check()
                somewhere, once = once_only(known)
                digits = (1 << value for value in values_in(somewhere & ~once))
                self._needed[clue] = known, [d for d in digits if _needs(clue, known, d)]
            for digit in self._needed[clue][1]:
                places = [spot for spot in clue.spots if masks[spot] & digit]
                if targets := self._targets(masks, places, digit, plain=True):
                    # The other digits that it needs in those same cells go in the same step.
                    for other in self._needed[clue][1]:
                        own = [spot for spot in clue.spots if masks[spot] & other]
                        if own == places and (more := self._targets(masks, own, other, plain=True)):
                            digit, targets = digit | other, targets | more
                    yield PointingFromClue(clue, digit, targets)

    def _from_units(self, masks: Masks) -> Iterator[Reasoner]:
        for unit, digit, places in self._few_places(masks):
            if targets := self._targets(masks, places, digit, plain=False):
                yield ExtendedPointing([unit], unit.spots, digit, targets)

    def _into_clues(self, masks: Masks) -> Iterator[Reasoner]:
        for unit, digit, places in self._few_places(masks):
            for clue in self._clues_at[places[0]]:
                if all(place in clue.spots for place in places):
                    if (key := (clue, unit, digit)) not in self._claims:
                        self._claims[key] = ClaimingForClue(*key)
                    yield self._claims[key]

    def _clashing(self, masks: Masks) -> Iterator[Reasoner]:
        for clue, clashes in self._clashes.items():
            self.kit.clock.check()
            if 1 < len(clue.digit_sets(clue.known(masks))) <= MOST_SETS:
                yield from clashes

    @cached_property
    def _clashes(self) -> dict[Argument, list[Reasoner]]:
        found: dict[Argument, list[Reasoner]] = {}
        # The sums that the rule of 45 leaves are no clues on the page.
        clues = [each for each in self._clues if {*each.spots} == {*each.premises[0].spots}]
        for unit in self._units:
            cells = set(unit.spots)
            near = [each for each in clues if len(cells.intersection(each.spots)) > 1]
            for clue in (each for each in near if cells.issuperset(each.spots)):
                others = (each for each in near if set(each.spots).isdisjoint(clue.spots))
                found.setdefault(clue, []).extend(
                    ClashingSets(clue, unit, o) for o in (None, *others)
                )
        return found

    @cached_property
    def _clues_at(self) -> list[list[Argument]]:
        spots = range(len(self.notebook.spots))
        return [[clue for clue in self._clues if spot in clue.spots] for spot in spots]

    def _few_places(self, masks: Masks) -> Iterator[tuple[Premise, int, list[int]]]:
        for unit in self._units:
            self.kit.clock.check()
            cells = [spot for spot in unit.spots if is_open(masks[spot])]
            for value in values_in(once_only([masks[spot] for spot in cells])[0]):
                places = [spot for spot in unit.spots if masks[spot] >> value & 1]
                if 1 < len(places) <= MOST_PLACES:
                    yield unit, 1 << value, places

    def _targets(
        self, masks: Masks, places: Sequence[int], digit: int, plain: bool
    ) -> dict[Candidate, dict[int, Links]]:
        """The candidates that every place rules out; if `plain`, only by seeing them."""
        each = [self._rules_out(place, digit) for place in places]
        common = set(each[0]).intersection(*each[1:])
        targets = {}
        for spot, struck in sorted(pair for pair in common if masks[pair[0]] & pair[1]):
            links = {p: own[spot, struck] for p, own in zip(places, each, strict=True)}
            shared = (g for g in self.kit.groups_at[spot] if set(places).issubset(g.spots))
            if struck == digit and (group := next(shared, None)):
                links = dict.fromkeys(places, (group,))
            seen = all(len(own) == 1 and own[0].condition.distinct for own in links.values())
            if seen or not plain:
                targets[spot, struck] = links
        return targets

    @cached_property
    def _pairs_at(self) -> list[list[Premise]]:
        pairs = (each for each in self.kit.others if len({*each.spots}) == len(each.spots) == 2)
        return self.notebook.by_spot(each for each in pairs if self._cells.issuperset(each.spots))

    def _seen_from(self, spot: int) -> Iterator[tuple[int, Premise]]:
        for group in self.kit.groups_at[spot]:
            yield from ((s, group) for s in group.spots if s != spot and s in self._cells)

    def _rules_out(self, spot: int, digit: int) -> dict[Candidate, Links]:
        """What a digit there would rule out at once, or through a cell that must match it."""
        if (spot, digit) in self._ruled_out:
            return self._ruled_out[spot, digit]
        start, (value,) = self.notebook.start, values_in(digit)
        found: dict[Candidate, Links] = {(spot, 1 << v): () for v in values_in(start[spot] ^ digit)}
        for other, group in self._seen_from(spot):
            found.setdefault((other, digit), (group,))
        for pair in self._pairs_at[spot]:
            first = pair.spots[0] == spot
            other, ordered = pair.spots[first], itemgetter(not first, first)
            rows = product([value], values_in(start[other]))
            wrong = [row[1] for row in rows if not pair.condition.holds(ordered(row))]
            for each in wrong:
                found.setdefault((other, 1 << each), (pair,))
            if set(values_in(start[other])).difference(wrong) == {value}:
                for beyond, group in self._seen_from(other):
                    found.setdefault((beyond, digit), (pair, group))
        self._ruled_out[spot, digit] = found
        return found
