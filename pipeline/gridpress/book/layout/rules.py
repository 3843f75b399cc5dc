"""The rules that open a section, and what each of its puzzles has to add to them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gridpress.book.contents import Book, Item, Section
from gridpress.book.layout import key, prose
from gridpress.book.layout.flow import Block, spaced
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import values_of, variants_of
from gridpress.puzzles.colour_key import key_of
from gridpress.puzzles.wording import RuleText, Wording
from gridpress.templates.template import Template


@dataclass(frozen=True, slots=True)
class OwnRules:
    """What is printed above a grid."""

    full: Wording | None = None
    passages: tuple[RuleText, ...] = ()
    colours: tuple[Puzzle, str] | None = None  # if a key is needed: with the setter's printed words

    def __bool__(self) -> bool:
        return bool(self.full or self.passages or self.colours)

    def blocks(self, t: Template) -> list[Block]:
        full = prose.rules(self.full, t) if self.full else []
        colours = key.blocks(*self.colours, t) if self.colours else []
        return full + prose.passages(self.passages, t) + colours


class SectionRules:
    """Each genre's rules, stated once. A puzzle then says only how its own differ."""

    def __init__(self, section: Section, t: Template) -> None:
        self.genres = {
            genre: GenreRules(
                next((i for i in section.examples if i.puzzle.genre == genre), None),
                [item for item in section.puzzles if item.puzzle.genre == genre],
                t,
            )
            for genre in dict.fromkeys(
                item.puzzle.genre for item in (section.example, *section.puzzles) if item
            )
        }
        self.mixed = len(self.genres) > 1

    def blocks(
        self, t: Template, pictures: Mapping[str | None, list[Block]] | None = None
    ) -> list[Block]:
        """`pictures` are the genres' examples, each of which stays with its rules."""
        each = []
        for genre, rules in self.genres.items():
            words, picture = rules.blocks(t, self.mixed), (pictures or {}).get(genre, [])
            each.append([replace(b, keep=True) for b in words] + picture if picture else words)
        return [block for blocks in each for block in spaced(blocks, t.beat)]

    def own(self, item: Item) -> OwnRules:
        return self.genres[item.puzzle.genre].own(item)

    def for_example(self, example: Item) -> list[Block]:
        return self.genres[example.puzzle.genre].for_example(example)


def rules_for(section: Section, book: Book, t: Template) -> SectionRules:
    """With a "How to play", a genre's rules are those of the whole book, wherever it stands."""
    if not book.primers:
        return SectionRules(section, t)
    everything = [item for each in book.sections for item in each.puzzles]
    rules = SectionRules(section, t)
    for primer in book.primers:
        kin = [item for item in everything if item.puzzle.genre == primer.genre]
        if primer is section or primer.genre in rules.genres:
            rules.genres |= {primer.genre: GenreRules(primer.example, kin, t, primer=True)}
    return rules


class GenreRules:
    """They are those that most of its puzzles have, whatever the example has."""

    def __init__(
        self, example: Item | None, puzzles: Sequence[Item], t: Template, primer: bool = False
    ) -> None:
        self.template = t
        self.items = [*filter(None, [example]), *puzzles]
        worded = [item for item in self.items if _worded(item)]
        self.wordings = {id(i): prose.wording(i.puzzle, t, totals=False) for i in worded}
        models = [item for item in puzzles if _worded(item)] or worded
        self.model = self._commonest(models) if models else None
        self.stated = self._mostly(self.model, models) if self.model else Wording("", (), ())
        self.added = {id(item): added_by_setter(item, t) for item in self.items}
        alike = set(self.added.values())
        self.added_to_all = alike.pop() if len(alike) == 1 else ()
        self.occasional = self._occasional(models) if primer and self.model else []

    def _occasional(self, items: Sequence[Item]) -> list[RuleText]:
        """Variants that several puzzles add in the same words, which a primer states for them."""
        base = {rule.name for rule in _split(self.stated)[1]}
        added = [
            rule
            for item in items
            for rule in _split(self.wordings[id(item)])[1]
            if rule.name in {each.name for each in variants_of(item.puzzle)} - base
        ]
        counts = Counter(rule.text for rule in added)
        commonest = {r.name: r for r in sorted(added, key=lambda rule: counts[rule.text])}
        return [rule for rule in commonest.values() if counts[rule.text] > 1]

    def _commonest(self, items: Sequence[Item]) -> Item:
        """One whose variants hold in most puzzles, so that few are lifted."""
        kin = [(item, self.wordings[id(item)]) for item in items]
        names = [frozenset(rule.name for rule in _split(wording)[1]) for _, wording in kin]
        texts = [tuple(wording.lines()) for _, wording in kin]
        sets, alike = Counter(names), Counter(texts)
        holds = {some: sum(n for other, n in sets.items() if some <= other) for some in sets}
        if max(holds.values()) * 2 <= len(kin):  # then only its genre's own rules will be stated
            bases = [tuple(_split(wording)[0]) for _, wording in kin]
            return kin[bases.index(Counter(bases).most_common(1)[0][0])][0]
        best = max(range(len(kin)), key=lambda i: (holds[names[i]], alike[texts[i]]))
        return kin[best][0]

    def _mostly(self, model: Item, items: Sequence[Item]) -> Wording:
        """The model's rules, without the variants that most puzzles lack."""
        counts = Counter(rule.name for i in items for rule in _split(self.wordings[id(i)])[1])
        wording = self.wordings[id(model)]
        rare = [rule for rule in _split(wording)[1] if counts[rule.name] * 2 <= len(items)]
        return replace(wording, items=tuple(rule for rule in wording.items if rule not in rare))

    def blocks(self, t: Template, named: bool) -> list[Block]:
        if self.model is None:
            return []
        t = prose.under_name(self.model.puzzle, t) if named else t
        blocks = prose.rules(self.stated, t)
        blocks += prose.passages(self.added_to_all, t)
        if self.occasional:
            lead = prose.text(t.say("some-add"), "note", t, t.beat * 0.7)
            blocks += [replace(block, keep=True) for block in lead]
            blocks += prose.passages(self.occasional, t)
        coded = {i.puzzle.genre: i.puzzle for i in self.items if i.puzzle.codes and i.puzzle.genre}
        for puzzle in coded.values():
            blocks += prose.code_reading(puzzle, t)
        return blocks

    def own(self, item: Item) -> OwnRules:
        printed = " ".join(passage.text for passage in self.added[id(item)])
        if self.model is None or not _worded(item):
            printed = item.puzzle.about.prose or ""
        colours = (item.puzzle, printed) if key_of(item.puzzle, printed) else None
        return replace(self._words(item), colours=colours)

    def _words(self, item: Item) -> OwnRules:
        t = self.template
        if self.model is None or not _worded(item):
            words = item.puzzle.about.prose
            return OwnRules(passages=(RuleText("", t.say("rules"), words),) if words else ())
        own, added = self.wordings[id(item)], () if self.added_to_all else self.added[id(item)]
        changes = difference(own, self.stated, t, self._briefly(item, self.model))
        return replace(changes, passages=(*self._by_name(changes.passages), *added))

    def _by_name(self, passages: Sequence[RuleText]) -> list[RuleText]:
        """Those that the primer has stated are only named."""
        stated, also = {rule.text for rule in self.occasional}, self.template.say("other-rules")
        if not any(rule.text in stated for rule in passages):
            return list(passages)
        names = [rule.text for rule in passages if not rule.name and rule.heading == also]
        names += [rule.heading for rule in passages if rule.text in stated]
        rest = (rule for rule in passages if rule.text not in stated and rule.text not in names)
        return [RuleText("", also, ", ".join(names)), *rest]

    def _briefly(self, item: Item, model: Item) -> dict[str, str]:
        """A short form of the item's goal, if only its range of digits is new."""
        now, then = values_of(item.puzzle), values_of(model.puzzle)
        goal = _split(self.wordings[id(item)])[0][0]
        brief = self.template.say("digit-range", first=now[0], last=now[-1])
        return {} if now == then or item.puzzle.letters else {goal: brief}

    def for_example(self, example: Item) -> list[Block]:
        """Its differences, so headed that they cannot be taken for the section's rules."""
        t, own, resized = self.template, self.own(example), self._resized(example.puzzle)
        own = replace(own, passages=tuple(p for p in own.passages if p.name not in resized))
        heading = t.say("example-rules")
        if not own:
            return []
        if [rule.name for rule in own.passages] == ["changed-rules"] and not own.colours:
            return prose.passage(heading, own.passages[0].text, t)
        label = [replace(block, keep=True) for block in prose.text(heading, "label", t)]
        return [*label, *own.blocks(t)]

    def _resized(self, example: Puzzle) -> set[str]:
        """Stated variants that change only with the digits, which the example's note gives."""
        if self.model is None or values_of(example) == values_of(model := self.model.puzzle):
            return set()
        stated = {rule.name for rule in self.stated.items}
        rules = (rule for rule in variants_of(example) if rule.name in stated)
        return {rule.name for rule in rules if rule.messages(example) == rule.messages(model)}


def added_by_setter(item: Item, t: Template) -> tuple[RuleText, ...]:
    """Nothing if the entry leaves it out, or if the setter's whole text is printed anyway."""
    return prose.added(item.puzzle, t) if item.setter_rules and _worded(item) else ()


def difference(own: Wording, known: Wording, t: Template, brief: dict[str, str]) -> OwnRules:
    """Of two wordings of one genre: the sentences and variants that are new, or no longer hold."""
    (base, variants), (old_base, old_variants) = _split(own), _split(known)
    fresh = [brief.get(sentence, sentence) for sentence in base if sentence not in old_base]
    if len(fresh) < sum(sentence not in base for sentence in old_base):
        return OwnRules(replace(own, credits=()))  # a basic rule is gone, which only all can show
    passages, old = [], {rule.name: rule.parts for rule in old_variants}
    for rule in variants:
        now, then = rule.parts, old.get(rule.name, ())
        changed = [sentence for sentence in now if sentence not in then]
        if len(now) == len(then) > len(changed):
            fresh += changed
        else:
            passages.append(rule)
    if fresh:
        passages.insert(0, RuleText("changed-rules", t.say("changed-rules"), " ".join(fresh)))
    names = {rule.name for rule in variants}
    if lifted := [rule.heading for rule in old_variants if rule.name not in names]:
        same = [rule.heading for rule in variants if rule not in passages]
        passages += [RuleText("", t.say("other-rules"), ", ".join(same))] if same else []
        passages.append(RuleText("", t.say("lifted-rules"), ", ".join(lifted)))
    return OwnRules(passages=tuple(passages))


def _split(wording: Wording) -> tuple[list[str], Sequence[RuleText]]:
    """The messages of the genre's own rules, and the variants. A message is never taken apart."""
    if any(item.heading for item in wording.items):
        return list(wording.items[0].parts), wording.items[1:]
    return [wording.goal, *(part for item in wording.items for part in item.parts)], ()


def _worded(item: Item) -> bool:
    """Whether our wording is its rules. Of a puzzle taken on trust, its author knows better."""
    return item.puzzle.genre is not None and not (item.trusted and item.puzzle.about.prose)
