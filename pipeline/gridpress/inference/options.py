"""What each group of marks may mean, and which rules may hold unmarked, by the evidence."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from gridpress.formats.drawing.keys import rule_names
from gridpress.inference.marks import MarkGroup, stand_ins_among
from gridpress.inference.stored import StoredSolution
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.model.sheet import Fill, Shape
from gridpress.puzzles import find_rule, genre_of, normalise, variants_of
from gridpress.puzzles.prose import Mention, mentions
from gridpress.puzzles.registry import addable_to
from gridpress.rules.variants.base import NumberedRule

PLAIN = ("black", "grey", "white")
# Setters and `name_of` draw the borders between colours in different places.
_ALIKE = (
    {"purple", "pink"},
    {"purple", "blue"},
    {"pink", "red"},
    {"red", "orange", "brown"},
    {"orange", "yellow", "brown"},
    {"green", "turquoise"},
    {"blue", "turquoise"},
    {"grey", "black"},
    {"grey", "white"},
)


class Ground(IntEnum):
    """Why marks are taken to have a meaning, from the weakest reason up."""

    NONE = 0
    SOLUTION = 1  # the stored one obeys it, and not by chance
    LOOK = 2
    WORDS = 3
    WORDS_AND_COLOUR = 4


@dataclass(frozen=True, slots=True)
class MarkMeaning:
    group: MarkGroup
    meaning: tuple[str, ...]  # as `read-as` takes it
    ground: Ground

    @property
    def is_news(self) -> bool:
        return self.meaning != (self.group.assumed,)


class Options:
    """With `stored`, whatever that solution breaks is left out."""

    def __init__(
        self, puzzle: Puzzle, said: Sequence[Mention], stored: StoredSolution | None
    ) -> None:
        self.puzzle, self.said, self.stored = puzzle, said, stored
        self.genre = genre_of(puzzle)
        self._bare = replace(puzzle, solution=None, unclaimed=())
        self._sets: dict[object, int] = {}  # the number of the set that each look is
        kinds = {rule.name: rule.reads for rule in self.genre.variants if rule.reads}
        meant = dict.fromkeys(kinds[each.rule] for each in said if each.rule in kinds)
        self.stand_ins = [
            group
            for group in stand_ins_among(puzzle.unclaimed, meant, puzzle)
            if any(kinds.get(each.rule) is group.kind and _speaks_of(each, group) for each in said)
        ]

    def of(self, group: MarkGroup, others: Sequence[MarkGroup]) -> list[MarkMeaning]:
        """The meanings with the best ground, and after them any that can only be rivals."""
        readers = [rule for rule in self.genre.variants if rule.reads is group.kind]
        alike = (o for o in others if o.kind is group.kind and o.called == group.called)
        drawn = [other.colour for other in alike]
        for ground, meanings in self._by_ground(group, readers, set(drawn)):
            if fitting := self._fitting(group, meanings, ground):
                break
        else:
            return []
        if fitting[1:] and ground >= Ground.WORDS:
            # One line may have two rules. Where there are other lines, each may have its own.
            both = self._fitting(group, [self._together(fitting)], ground)
            if ground is Ground.WORDS_AND_COLOUR or not drawn[1:]:
                fitting = list(dict.fromkeys(both + fitting))
            elif self.stored:
                fitting = list(dict.fromkeys(fitting + both))
        options = [MarkMeaning(group, meaning, ground) for meaning in fitting]
        if ground is Ground.LOOK and group.colour in PLAIN and not self.stored:
            rest = [(rule.name,) for rule in readers if (rule.name,) not in fitting]
            if not group.kind.default_rule:  # a plain line is the look of nothing much
                options += [MarkMeaning(group, m, Ground.NONE) for m in self._fitting(group, rest)]
        return options

    def _by_ground(
        self, group: MarkGroup, readers: Sequence[Rule], drawn: set[str]
    ) -> Iterator[tuple[Ground, Sequence[tuple[str, ...]]]]:
        by_name = {rule.name: rule for rule in readers}
        named = [each for each in self.said if each.rule in by_name]
        if group.called:
            named = [each for each in named if _speaks_of(each, group)]
        else:
            named = [each for each in named if not self._is_of_stand_ins(each, group)]

        def meanings(these: Iterable[Mention]) -> list[tuple[str, ...]]:
            some = list(these)
            # A heading may name the rule, and the next sentence give its number.
            valued = {each.rule for each in some if each.value is not None}
            some = [each for each in some if each.value is not None or each.rule not in valued]
            found = (self._meaning(each, by_name[each.rule], group) for each in some)
            # Dutch whispers print more plainly than whispers that each carry a 4.
            return sorted(found, key=lambda meaning: ":" in meaning[0])

        yield Ground.WORDS_AND_COLOUR, meanings(m for m in named if group.colour in m.colours)
        # A rule that the text gives to other marks that are there is not the rule of these.
        free = [each for each in named if drawn.isdisjoint(each.colours) or group.assumed]
        yield Ground.WORDS_AND_COLOUR, meanings(m for m in free if _alike(group.colour, m.colours))
        if drawn != {group.colour}:  # where all look alike, every rule in the text may be theirs
            yield Ground.WORDS, meanings(m for m in free if group.colour in by_name[m.rule].colours)
        yield Ground.WORDS, meanings(m for m in free if not m.colours or group.assumed)
        yield Ground.WORDS, meanings(m for m in named if _alike(group.colour, m.colours))
        if group.called:
            return
        meant = meanings(m for m in named if m in free or group.colour in m.colours)
        if meant and not any(self._clues(group, meaning) for meaning in meant):
            return  # its rule cannot read it as it is drawn, and no other may stand in
        if self.stored:
            yield Ground.WORDS, meanings(named)
        usual = [rule for rule in readers if group.colour in rule.colours]
        if not usual and _is_usual(group):
            usual = [rule for rule in readers if rule.name == group.kind.default_rule]
        yield Ground.LOOK, [(rule.name,) for rule in usual]
        every = [(rule.name,) for rule in readers]
        if self.stored:
            yield Ground.SOLUTION, every
            numbers = range(self.puzzle.grid.rows, 1, -1)  # the strictest first
            numbered = [rule.name for rule in readers if rule.numbered and not rule.own_value]
            yield Ground.SOLUTION, [(f"{name}:{n}",) for name in numbered for n in numbers]
        elif not group.assumed:
            yield Ground.NONE, every

    def _is_of_stand_ins(self, mention: Mention, group: MarkGroup) -> bool:
        """Such as words about squares, where the drawing has both those and circles."""
        forms = {mark.form for mark in group.marks if isinstance(mark, Shape)}
        others = (each for each in self.stand_ins if each.kind is group.kind)
        return forms.isdisjoint(mention.marks) and any(_speaks_of(mention, o) for o in others)

    def _fitting(
        self, group: MarkGroup, meanings: Iterable[tuple[str, ...]], ground: Ground = Ground.NONE
    ) -> list[tuple[str, ...]]:
        return [each for each in dict.fromkeys(meanings) if self._fits(group, each, ground)]

    def _meaning(self, mention: Mention, rule: Rule, group: MarkGroup) -> tuple[str, ...]:
        if rule.numbered and rule.own_value:  # its number only names a set of marks
            look = group.called, group.colour
            return (f"{rule.name}:{self._sets.setdefault(look, len(self._sets) + 1)}",)
        usual = rule.usual(self.puzzle.grid.rows) if isinstance(rule, NumberedRule) else None
        numbered = rule.numbered and mention.value not in (None, usual)
        return (f"{rule.name}:{mention.value}" if numbered else rule.name,)

    def _together(self, meanings: Sequence[tuple[str, ...]]) -> tuple[str, ...]:
        """Dutch whispers are whispers of 4, so words that fit both state one rule."""
        kept: dict[type, str] = {}
        for meaning in meanings:
            for name, rule in zip(meaning, self._rules(meaning), strict=True):
                if not any(isinstance(rule, k) or issubclass(k, type(rule)) for k in kept):
                    kept[type(rule)] = name
        return tuple(kept.values())

    def _rules(self, meaning: tuple[str, ...]) -> list[Rule]:
        return [find_rule(self.genre, name) for name in rule_names(meaning)]

    def _clues(self, group: MarkGroup, meaning: tuple[str, ...]) -> list[Clue] | None:
        return group.clues_as(meaning, self._rules(meaning), self.puzzle)

    def _beside(self, rules: Sequence[Rule]) -> Iterator[Clue]:
        """The other clues that these rules look at, whether or not they have a meaning yet."""
        kinds = {self.genre.kinds.get(name) for rule in rules for name in rule.looks_at}
        for kind in kinds - {rule.reads for rule in rules}:
            if kind and kind.default_rule:
                yield from self.puzzle.of_kind(kind.name)
                for found in kind.find(self.puzzle.unclaimed, self.puzzle.grid):
                    yield from found.clues

    def _fits(self, group: MarkGroup, meaning: tuple[str, ...], ground: Ground) -> bool:
        rules, clues = self._rules(meaning), self._clues(group, meaning)
        if clues is None or len(set(rules)) < len(rules):
            return False
        own = (clue for clue in self._bare.clues if not clue.rules)
        alone = _normalised(replace(self._bare, clues=(*own, *self._beside(rules), *clues)))
        if alone is None or set(alone.doubts) - set(self.puzzle.doubts):
            return False
        if self.stored is None:
            return True
        test = self.stored.bears_out if ground is Ground.SOLUTION else self.stored.obeys
        return test([each for rule in rules for each in rule.conditions(alone)])

    def unmarked(self, reading: Puzzle) -> tuple[list[str], list[str]]:
        """Of the rules with no clues that the reading lacks: those named, and those borne out."""
        named, borne_out = [], []
        in_force, mentioned = variants_of(reading), {each.rule for each in self.said}
        drawn = any(any(rule.draw(reading)) for rule in in_force)
        for rule in self.genre.variants:
            if rule.reads or rule in in_force or not (self.stored or rule.name in mentioned):
                continue
            ruled = _normalised(replace(reading, rules=(*reading.rules, rule.name), solution=None))
            # With one diagonal drawn, words about "the diagonal" are about that one.
            if ruled is None or (drawn and any(rule.draw(ruled))):
                continue
            conditions = [*rule.conditions(ruled)] if self.stored else []
            if rule.name in mentioned and (not self.stored or self.stored.obeys(conditions)):
                named.append(rule.name)
            elif self.stored and self.stored.bears_out(conditions):
                borne_out.append(rule.name)
        return named, borne_out


def affirmed(puzzle: Puzzle) -> list[Mention]:
    """The rules that its title and rules text speak of, and do not deny."""
    return [each for each in mentions(puzzle) if not each.negated]


def layer_rules(genre: Genre, said: Sequence[Mention]) -> tuple[str, ...]:
    """The rules that the words speak of, and that change the genre, as by adding a layer."""
    names = {each.rule for each in said} - {rule.name for rule in genre.variants if rule.reads}
    named = [rule for rule in addable_to(genre) if rule.name in names] if names else []
    implied = (name for rule in named if rule.reads for name in rule.implies)
    return tuple(dict.fromkeys((*(rule.name for rule in named if not rule.reads), *implied)))


def shown_rules(puzzle: Puzzle, said: Sequence[Mention]) -> tuple[str, ...]:
    """The named rules with no clues whose picture is in the drawing, such as Windoku's windows."""
    names = {each.rule for each in said} - set(puzzle.rules)
    rules = (r for r in genre_of(puzzle).variants if r.name in names and not r.reads)
    marks = puzzle.drawn or puzzle.unclaimed
    ruled = {rule: replace(puzzle, rules=(*puzzle.rules, rule.name)) for rule in rules}
    return tuple(rule.name for rule, each in ruled.items() if any(rule.find(marks, each)))


def _normalised(puzzle: Puzzle) -> Puzzle | None:
    try:
        return normalise(puzzle)
    except InputError:
        return None


def _speaks_of(mention: Mention, stand_ins: MarkGroup) -> bool:
    """A "shaded circle" is no shaded cell, but a "blue cell" is one."""
    if mention.in_title:
        return False
    if "shade" in stand_ins.called:
        return bool(mention.marks or mention.colours) and {*mention.marks} <= {*stand_ins.called}
    return not {*mention.marks}.isdisjoint(stand_ins.called)


def _alike(colour: str, named: Iterable[str]) -> bool:
    return any({colour, other} <= alike for other in named for alike in _ALIKE)


def _is_usual(group: MarkGroup) -> bool:
    """Setters use colour to say that a mark is not the usual one. A tinted cell has no shape."""
    tinted = all(isinstance(mark, Fill) for mark in group.marks)
    return bool(group.assumed) or (group.colour in PLAIN and not tinted)
