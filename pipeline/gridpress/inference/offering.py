"""What a person may choose from to give a drawing its meaning, the likeliest first.

The evidence only orders the lists and leaves nothing out, since a stored solution can be wrong.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from gridpress.formats.drawing.claims import claim
from gridpress.formats.drawing.keys import checked, meant, rule_names
from gridpress.inference.evidence import Evidence
from gridpress.inference.marks import assumed_groups, kinds_with_rules
from gridpress.inference.options import affirmed
from gridpress.inference.readings import readings_of
from gridpress.inference.stored import StoredSolution
from gridpress.kinds.colours import colour_of, name_of
from gridpress.kinds.groups import Group, groups_of
from gridpress.kinds.picking import place_of
from gridpress.model.clock import Clock
from gridpress.model.errors import InputError
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.puzzles import GENRES, find_rule, genre_of, normalise, variants_of
from gridpress.puzzles.registry import addable_to
from gridpress.rules.variants.base import NumberedRule

NAMED = "Named in the setter's text"
NAMED_IN_COLOUR = "Named with this colour in the setter's text"
OBEYED = "The stored solution obeys it"
BROKEN = "The stored solution breaks it"
CUSTOMARY = "Usually drawn like this"
FITS = "Reads every mark"
_WEIGHTS = {NAMED_IN_COLOUR: 6, NAMED: 4, OBEYED: 2, FITS: 2, CUSTOMARY: 1, BROKEN: -4}


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A rule or a genre that may be chosen."""

    name: str
    heading: str
    sentence: str
    key: str = ""  # under which `read-as` takes it
    numbered: bool = False  # whether it may be given a number, as in whispers:4
    number: int | None = None  # the one that the setter's text gives it, if not its usual one
    reasons: tuple[str, ...] = ()  # for it
    against: str = ""

    @property
    def weight(self) -> int:
        return sum(_WEIGHTS.get(reason, 0) for reason in (*self.reasons, self.against))


def ranked(offers: Iterable[Suggestion]) -> tuple[Suggestion, ...]:
    return tuple(sorted(offers, key=lambda offer: (-offer.weight, offer.heading.lower())))


def genre_offers(drawing: Puzzle) -> tuple[Suggestion, ...]:
    evidence = Evidence.of(drawing)
    fitting = [drawing] if drawing.genre else readings_of(drawing, Clock())
    readings = {reading.genre: reading for reading in fitting if not reading.unclaimed}
    offers = []
    for genre in GENRES.values():
        reading = readings.get(genre.name)
        grounds = {
            NAMED: evidence.naming(Puzzle(genre.name, drawing.grid)),
            FITS: reading,
            OBEYED: reading and evidence.bears_out(reading),
        }
        reasons = tuple(reason for reason, holds in grounds.items() if holds)
        offers.append(Suggestion(genre.name, genre.title, genre.goal, reasons=reasons))
    return ranked(offers)


def customary_groups(puzzle: Puzzle) -> Iterator[tuple[Group, str]]:
    """The clues that custom alone has read, with the rule that it gave them."""
    genre, puzzle = genre_of(puzzle), replace(puzzle, stated=False)
    sorts = {group.sort for group in groups_of(puzzle, genre)}
    for group in assumed_groups(puzzle):
        marks = tuple(group.kind.draw(group.clues, puzzle))
        places = tuple(map(place_of, group.clues))
        # A bare key would also reach the marks of this sort that custom has left alone.
        key = f"{group.key}@{','.join(places)}" if group.key in sorts else group.key
        rules = tuple(rule.name for rule in genre.variants if rule.reads is group.kind)
        colour = name_of(colour_of(marks[0])) if marks else ""
        yield Group(key, colour, places, rules, marks=marks), group.assumed


class RuleOffers:
    """For a drawing that has a genre."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.genre, self.said = puzzle, genre_of(puzzle), affirmed(puzzle)
        self.stored = StoredSolution(puzzle, puzzle.solution) if puzzle.solution else None
        own = tuple(clue for clue in puzzle.clues if not clue.rules)
        self.bare = replace(puzzle, clues=own, solution=None, unclaimed=(), decoration=())

    def of_group(self, group: Group, usual: str = "") -> Iterator[Suggestion]:
        """`usual` is the rule that custom has given these marks, if any."""
        for name in group.rules:
            rule = find_rule(self.genre, name)
            number = self._number(rule, group.colour)
            read = self._read(group, usual, name if number is None else f"{name}:{number}")
            if read or rule.numbered:
                customary = name == usual or (group.colour in rule.colours and not group.stands_in)
                offer = self._offer(rule, read, customary, group.colour)
                # A number that a clue shows is kept, so there is none to ask for if all show one.
                shown = read and all(clue.value is not None for clue in read.read_by(name))
                numbered = rule.numbered and (number is not None or not shown)
                yield replace(offer, key=group.key, numbered=numbered, number=number)

    def as_stand_ins(self, group: Group) -> Iterator[Group]:
        """The same marks under each kind that can take them all by place, as odd takes a tint."""
        marks = set(group.marks)
        for kind, every in self._stand_ins.items():
            own = [found for found in every if marks.issuperset(found.marks)]
            if marks == {mark for found in own for mark in found.marks}:
                places = ",".join(clue.place for found in own for clue in found.clues)
                readers = (rule.name for rule in self.genre.variants if rule.reads is kind)
                if rules := tuple(name for name in readers if name not in group.rules):
                    yield replace(group, key=f"{kind.key}@{places}", rules=rules, stands_in=True)

    @cached_property
    def _stand_ins(self) -> dict[ClueKind, list[Found]]:
        marks, grid = self.puzzle.unclaimed, self.puzzle.grid
        return {kind: [*kind.stand_ins(marks, grid)] for kind in kinds_with_rules(self.puzzle)}

    def unmarked(self) -> Iterator[Suggestion]:
        """The rules that have no clues. Of those that make a hybrid, only the ones in question."""
        wanted = {each.rule for each in self.said} | set(self.puzzle.rules)
        hybrids = (rule for rule in addable_to(self.genre) if rule.name in wanted)
        for rule in {rule.name: rule for rule in (*hybrids, *self.genre.variants)}.values():
            with suppress(InputError):
                if not rule.reads:
                    ruled = replace(self.puzzle, rules=(*self.puzzle.rules, rule.name))
                    yield self._offer(rule, normalise(replace(ruled, solution=None)))

    def _number(self, rule: Rule, colour: str) -> int | None:
        usual = rule.usual(self.puzzle.grid.rows) if isinstance(rule, NumberedRule) else None
        named = (each for each in self.said if each.rule == rule.name and rule.numbered)
        values = (each.value for each in named if colour in each.colours or not each.colours)
        return next((value for value in values if value not in (None, usual)), None)

    def _read(self, group: Group, usual: str, meaning: str) -> Puzzle | None:
        """The puzzle with no other variant's clues than these; None if the rule reads none."""
        try:
            if usual:
                clues = (meant(clue, (meaning,)) for clue in self.puzzle.read_by(usual))
                return normalise(replace(self.bare, clues=(*self.bare.clues, *clues)))
            read_as = checked({group.key: (meaning,)}, self.genre)
            read = normalise(claim(replace(self.bare, unclaimed=group.marks), read_as))
        except InputError:
            return None
        (name,) = rule_names((meaning,))
        return read if any(rule.name == name for rule in variants_of(read)) else None

    def _offer(
        self, rule: Rule, read: Puzzle | None, customary: bool = False, colour: str = ""
    ) -> Suggestion:
        named = [each for each in self.said if each.rule == rule.name]
        reasons, against = [NAMED] * bool(named), ""
        if read and self.stored and (conditions := [*rule.conditions(read)]):
            if not self.stored.obeys(conditions):
                against = BROKEN
            elif self.stored.decides(conditions):
                reasons.append(OBEYED)
        if any(colour in each.colours for each in named):
            reasons[0] = NAMED_IN_COLOUR
        reasons += [CUSTOMARY] * customary
        sentence = rule.text(read or self.bare)
        heading = rule.heading or rule.name.replace("-", " ").capitalize()
        return Suggestion(rule.name, heading, sentence, reasons=tuple(reasons), against=against)
