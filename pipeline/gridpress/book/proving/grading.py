"""What a proved book learns from solving its puzzles: stars, their order, hints, walkthroughs."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from math import inf
from typing import Any

from gridpress.book.contents import Book, Item, Section
from gridpress.book.proving.proofs import Prover
from gridpress.book.walkthrough import hints
from gridpress.book.walkthrough.diagrams import illustrate
from gridpress.explain import NotExplained, explain, grade
from gridpress.jobs.cache import key_of
from gridpress.jobs.workers import in_order
from gridpress.model.errors import InputError
from gridpress.model.notices import advised, chained, warning_at
from gridpress.model.puzzle import Puzzle
from gridpress.templates.template import Template

Work = Callable[[Puzzle, float], list[Any]]


@dataclass(slots=True)
class Grader:
    """It shares the prover's cache and cores, and adds to its warnings and failures."""

    prover: Prover

    def solve(self, book: Book) -> Book:
        if book.template.settings.contest:
            if book.hints or any(section.walkthrough for section in book.sections):
                self.prover.warnings.append("a contest prints no hints and no walkthroughs")
            book = replace(book, stars=False, hints=0)
            book = replace(
                book, sections=(*(replace(s, walkthrough=False) for s in book.sections),)
            )
        proved = [(s, item) for s in book.sections for item in s.puzzles if item.solution]
        ungraded = [
            item
            for s, item in proved
            if not item.stars and (book.stars or s.by_difficulty or s.by_stars)
        ]
        grades = self.grades(ungraded, book.grading_seconds)
        hinted = [item for _, item in proved if book.hints]
        advice: str = advised("it has no hint", "raise --timeout")
        language = book.template.language
        find = partial(hints.found, count=book.hints, language=language)
        tag = "_hints" + sha256(ascii((book.hints, language.of_steps)).encode()).hexdigest()[:16]
        found = self._each("Finding hints", find, tag, hinted, self.prover.timeout, advice)

        def rank(item: Item) -> Sequence[float]:
            return grades.get(id(item), (item.stars or inf, 0))

        def finished(item: Item) -> Item:
            stars = grades[id(item)][0] if book.stars and id(item) in grades else item.stars
            if hint := found.get(id(item)):
                diagram = hints.diagram_in(hint, item.puzzle)
                item = replace(item, hints=tuple(hint[0]), hint_diagram=diagram)
            return replace(item, stars=stars)

        sections = []
        for section in book.sections:
            items = list(section.puzzles)
            if section.by_difficulty:
                items.sort(key=lambda item: tuple(rank(item)))
            section = replace(section, puzzles=tuple(map(finished, items)))
            stars = [rank(item)[0] for item in items]
            sections += _by_stars(section, stars, book.template) if section.by_stars else [section]
        return replace(book, sections=tuple(sections)).with_sections(self._walked)

    def grades(self, items: Sequence[Item], seconds: float) -> dict[int, list[Any]]:
        """Stars and score, by the item's id."""
        advice = "it has no stars; give it a 'difficulty', or raise 'grading-seconds'"
        return self._each("Grading", _grade, "_grade", items, seconds, advice)

    def _walked(self, section: Section) -> Section:
        if section.walkthrough is not True or section.example is None:
            return section
        try:
            illustrated = illustrate(explain(section.example.puzzle, self.prover.timeout))
        except NotExplained as refusal:
            cause = f"no walkthrough: {refusal}"
            self.prover.failures.append(InputError(cause, section.example.source))
            return section
        return replace(section, illustrated=illustrated)

    def _each(
        self, doing: str, work: Work, tag: str, items: Sequence[Item], seconds: float, advice: str
    ) -> dict[int, list[Any]]:
        """Results by the item's id. One that runs out of time has none, and is not cached."""
        prover, cache = self.prover, self.prover.cache
        keys = {id(item): key_of(item.puzzle) + tag for item in items}
        found = {at: kept for at, key in keys.items() if cache and (kept := cache.recall(key))}
        wanted = [item for item in items if id(item) not in found]
        puzzles = [item.puzzle for item in wanted]
        with closing(in_order(partial(_tried, work, seconds), puzzles, prover.jobs)) as results:
            for done, (item, result) in enumerate(zip(wanted, results, strict=True), 1):
                prover.progress(doing, done, len(wanted))
                if result is None:
                    said = chained(f"{seconds:g} s ran out", advice, between=", so ")
                    prover.warnings.append(warning_at(item.source, said))
                    continue
                found[id(item)] = result
                if cache:
                    cache.keep(keys[id(item)], result)
        return found


def _by_stars(whole: Section, stars: Sequence[float], t: Template) -> list[Section]:
    """The easiest first, which keeps the example. Puzzles that have no stars come last."""
    parts: list[Section] = []
    for count in sorted(set(stars)):
        puzzles = tuple(i for i, own in zip(whole.puzzles, stars, strict=True) if own == count)
        title = t.say("unrated" if count == inf else f"stars-{count}")
        part = replace(whole, title=title, puzzles=puzzles, by_stars=False)
        parts.append(replace(part, example=None, walkthrough=False) if parts else part)
    return parts


def _tried(work: Work, seconds: float, puzzle: Puzzle) -> list[Any] | None:
    try:
        return work(puzzle, seconds)
    except NotExplained:  # the puzzle is proved, so only time can have failed
        return None


def _grade(puzzle: Puzzle, seconds: float) -> list[Any]:
    found = grade(puzzle, seconds)
    return [found.difficulty, found.score]
