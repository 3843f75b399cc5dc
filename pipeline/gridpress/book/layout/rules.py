"""The rules that open a section, and what each of its puzzles has to add to them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gridpress.book import prose
from gridpress.book.contents import Item, Section
from gridpress.book.flow import Block
from gridpress.genres.wording import RuleText, Wording
from gridpress.templates.template import Template


@dataclass(frozen=True, slots=True)
class OwnRules:
    """What is printed above a grid."""

    full: Wording | None = None
    passages: tuple[RuleText, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.full or self.passages)

    def blocks(self, t: Template) -> list[Block]:
        full = prose.rules(self.full, t) if self.full else []
        return full + (prose.rules(Wording("", self.passages, ()), t) if self.passages else [])


class SectionRules:
    """They are the example's, or else those that most of the puzzles have."""

    def __init__(self, section: Section, t: Template) -> None:
        self.template = t
        self.items = [*filter(None, [section.example]), *section.puzzles]
        self.wordings = {id(i): prose.wording(i.puzzle, t) for i in self.items if _worded(i)}
        worded = [item for item in self.items if _worded(item)]
        self.model: Item | None = None
        if section.example and _worded(section.example):
            self.model = section.example
        elif worded:
            self.model = self._commonest(worded)

    def _commonest(self, items: Sequence[Item]) -> Item:
        """Of the commonest genre, one whose variants hold in most puzzles, so few are lifted."""
        genre = Counter(item.puzzle.genre for item in items).most_common(1)[0][0]
        kin = [(item, self.wordings[id(item)]) for item in items if item.puzzle.genre == genre]
        names = [frozenset(rule.name for rule in _split(wording)[1]) for _, wording in kin]
        texts = [tuple(wording.lines()) for _, wording in kin]
        sets, alike = Counter(names), Counter(texts)
        holds = {some: sum(n for other, n in sets.items() if some <= other) for some in sets}
        best = max(range(len(kin)), key=lambda i: (holds[names[i]], alike[texts[i]]))
        return kin[best][0]

    def blocks(self, t: Template) -> list[Block]:
        if self.model is None:
            return []
        blocks = prose.rules(self.wordings[id(self.model)], t)
        coded = {i.puzzle.genre: i.puzzle for i in self.items if i.puzzle.codes and i.puzzle.genre}
        for puzzle in coded.values():
            blocks += prose.code_reading(puzzle, t)
        credits = dict.fromkeys(c for wording in self.wordings.values() for c in wording.credits)
        return blocks + prose.text(" ".join(credits), "note", t, t.beat * 0.7)

    def own(self, item: Item) -> OwnRules:
        t = self.template
        if self.model is None or not _worded(item):
            words = item.puzzle.about.prose
            return OwnRules(passages=(RuleText("", t.say("rules"), words),) if words else ())
        own = self.wordings[id(item)]
        if item.puzzle.genre != self.model.puzzle.genre:
            return OwnRules(own)
        return difference(own, self.wordings[id(self.model)], t)


def difference(own: Wording, known: Wording, t: Template) -> OwnRules:
    """Of two wordings of one genre: the sentences and variants that are new, or no longer hold."""
    (base, variants), (old_base, old_variants) = _split(own), _split(known)
    fresh = [sentence for sentence in base if sentence not in old_base]
    if len(fresh) < sum(sentence not in base for sentence in old_base):
        return OwnRules(replace(own, credits=()))  # a basic rule is gone, which only all can show
    passages, old = [], {rule.name: _sentences(rule.text) for rule in old_variants}
    for rule in variants:
        now, then = _sentences(rule.text), old.get(rule.name, [])
        changed = [sentence for sentence in now if sentence not in then]
        if len(now) == len(then) > len(changed):
            fresh += changed
        else:
            passages.append(rule)
    if fresh:
        passages.insert(0, RuleText("", t.say("changed-rules"), " ".join(fresh)))
    names = {rule.name for rule in variants}
    if lifted := [rule.heading for rule in old_variants if rule.name not in names]:
        same = [rule.heading for rule in variants if rule not in passages]
        passages += [RuleText("", t.say("other-rules"), ", ".join(same))] if same else []
        passages.append(RuleText("", t.say("lifted-rules"), ", ".join(lifted)))
    return OwnRules(passages=tuple(passages))


def _split(wording: Wording) -> tuple[list[str], Sequence[RuleText]]:
    """The sentences of the genre's own rules, and the variants."""
    if any(item.heading for item in wording.items):
        base, variants = wording.items[0].text, wording.items[1:]
    else:
        base, variants = " ".join([wording.goal, *(item.text for item in wording.items)]), ()
    return _sentences(base), variants


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?。])\s+", text.strip())


def _worded(item: Item) -> bool:
    """Whether our wording is its rules. Of a puzzle taken on trust, its author knows better."""
    return item.puzzle.genre is not None and not (item.trusted and item.puzzle.about.prose)
