"""Reads a book's sections, and its "How to play": their puzzles, examples and walkthroughs."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from gridpress.book.contents import Item, LayoutChoices, Section
from gridpress.book.source import keys
from gridpress.book.source.entries import Entries
from gridpress.book.source.examples import Examples
from gridpress.book.source.generated import GeneratedPuzzles
from gridpress.book.source.report import Report, Values
from gridpress.book.source.sections import by_genre, title_for, titled
from gridpress.formats import Hints
from gridpress.formats.yaml.nodes import Node
from gridpress.formats.yaml.reader import hints_in
from gridpress.model.errors import InputError
from gridpress.model.notices import Notice, warning_at
from gridpress.templates.template import Template

_TEACHING = ("example", "walkthrough")

Sections = tuple[Section, ...]


@dataclass(slots=True)
class OutlineReader:
    report: Report
    outer: Hints  # the book's, which a section adds to
    entries: Entries
    generated: GeneratedPuzzles
    examples: Examples
    with_meanings: Callable[[list[Item]], list[Item]]
    markdown: Callable[[Node | None], str]
    stars: bool = True
    taught: bool = False  # whether the rules stand in one "How to play"
    template: Template = field(init=False)
    shown: set[str | None] = field(default_factory=set)  # the genres that have had an example
    wishes: Values = field(default_factory=dict)  # which a section or an entry may overrule

    def read(self, root: Node, values: Values, template: Template) -> tuple[Sections, Sections]:
        """The sections, and the parts of "How to play"."""
        fields, self.template = root.fields(), template
        self.wishes, self.stars = keys.among(values, keys.INHERITED), values.get("stars", True)
        self.taught = values.get("how-to-play", values.get("sections-by") == "stars") is not False
        if template.settings.contest:
            for key in (key for key in ("how-to-play", "sections-by") if values.get(key)):
                self._fault(fields[key], f"a contest takes no '{key}'; leave it out")
        if "sections" in values and "sections-by" in values:
            self._fault(fields["sections-by"], "give 'sections' or 'sections-by', not both")
        sections = titled(self._sections(root, values), template)
        primers = self._primers(root, values, sections, template) if self.taught else ()
        return _without_examples(sections, primers), primers

    def _sections(self, root: Node, values: Values) -> Sections:
        layout = LayoutChoices(**keys.among(values, keys.LAYOUT))
        found: list[tuple[Section, Values]] = []
        if self.taught:
            values = {key: value for key, value in values.items() if key not in _TEACHING}
        if "sections" not in values:
            with self.report.noting(root):
                found = [(part, values) for part in self._divided(root, values, layout)]
        else:
            for key in (key for key in keys.CONTENT if key in values):
                self._fault(values[key], f"move '{key}' into one of the sections")
            if not values["sections"].items():
                self._fault(values["sections"], _empty("list at least one section here"))
            for node in values["sections"].items():
                with self.report.noting(node):
                    own = self.report.printed(node.fields(), keys.SECTION)
                    for key in (key for key in _TEACHING if self.taught and key in own):
                        cause = f"with 'how-to-play', move '{key}' to the top of the book"
                        self._fault(node.fields()[key], cause)
                    found.append((self._section(node, own, layout), own))
        if self.report.left_out and not (found := [each for each in found if each[0].puzzles]):
            self._fault(root, _empty("every puzzle is left out"))
        given = [item for section, _ in found for item in section.items()]
        return tuple(
            self._completed(section, section.puzzles, given, self.taught or _declined(own))
            for section, own in found
        )

    def _completed(
        self, section: Section, puzzles: Sequence[Item], given: list[Item], bare: bool
    ) -> Section:
        """Unless it is to stay `bare`, with an example, which joins those `given`."""
        make, t = not self.report.problems, self.template
        if not bare:
            section = self.examples.given_to(section, puzzles, given, t, make)
            mixed = len({item.puzzle.genre for item in section.puzzles}) > 1
            if mixed and not (section.example or t.settings.contest):
                new = (p for p in by_genre(section) if p.puzzles[0].puzzle.genre not in self.shown)
                parts = (self.examples.given_to(p, p.puzzles, given, t, make) for p in new)
                examples = tuple(part.example for part in parts if part.example)
                section = replace(section, genre_examples=examples)
            given += section.examples
        self.shown.update(example.puzzle.genre for example in section.examples)
        if section.walkthrough and not section.example:
            self.report.warnings.append(warning_at(section.source, "no example, so no walkthrough"))
        return section

    def _primers(
        self, root: Node, values: Values, sections: Sequence[Section], t: Template
    ) -> tuple[Section, ...]:
        """One for each genre. The book's `example` may list one for each, too."""
        given = [item for section in sections for item in section.puzzles]
        parts = list(by_genre(Section("", None, tuple(given), source=root.place)))
        genres = {part.puzzles[0].puzzle.genre: part for part in parts}
        wish = {key: values[key] for key in ("walkthrough",) if key in values}
        entries = values["example"].items() if "example" in values else []
        own: dict[str | None, Section] = {}
        for node in [] if _declined(values) else entries:
            with self.report.noting(node):
                one = wish | {"example": node}
                if example := self._example(one, hints_in(values, self.outer), self.wishes):
                    if (genre := example.puzzle.genre) in own or genre not in genres:
                        raise node.error("give at most one example for each genre of the book")
                    walk = self._walkthrough(one)
                    own[genre] = replace(genres[genre], example=example, walkthrough=walk)
                    given.append(example)
        ours = wish.get("walkthrough") is True if own else self._walkthrough(wish) is True
        primers = []
        for genre, part in genres.items():
            if genre or genre in own:
                primer = own.get(genre) or replace(part, walkthrough=ours)
                primer = replace(primer, title=title_for(part.puzzles, t), puzzles=(), genre=genre)
                primers.append(self._completed(primer, part.puzzles, given, _declined(values)))
        if given and not primers:
            said = "no puzzle has a genre, so there is no 'how-to-play'"
            self.report.warnings.append(warning_at(root.place, said))
        return tuple(primers)

    def _divided(self, root: Node, values: Values, layout: LayoutChoices) -> list[Section]:
        whole = self._section(root, {k: v for k, v in values.items() if k in keys.CONTENT}, layout)
        if values.get("sections-by") == "stars":
            return [replace(whole, by_stars=True)]
        parts = list(by_genre(whole))
        if whole.example and parts and not any(part.example for part in parts):
            self._fault(values["example"], "none of the puzzles is of this example's genre")
            parts[0] = replace(parts[0], example=whole.example)  # so that it is still checked
        return parts

    def _section(self, node: Node, values: Values, layout: LayoutChoices) -> Section:
        before = len(self.report.problems)
        introduction = self.markdown(values.get("introduction"))
        hints = hints_in(values, self.outer)
        wishes = self.wishes | keys.among(values, keys.INHERITED)
        example = self._example(values, hints, wishes)
        listed, out, problems = [], self.report.left_out, self.report.problems

        def kept(items: list[Item]) -> list[Item]:
            problems[before:] = [each for each in problems[before:] if each.place not in out]
            return [item for item in items if item.source not in out]

        if "puzzles" in values:
            listed = self.with_meanings(kept(self.entries.items(values["puzzles"], hints, wishes)))
        if "generate" in values:
            made = self.generated.items(values["generate"], hints, self.stars)
            listed += [replace(item, **wishes) for item in kept(made)]
        puzzles = tuple(item for item in listed if not example or item.puzzle != example.puzzle)
        if (
            not (puzzles or out)
            and len(problems) == before
            and (listed or "generate" not in values)
        ):
            bare = _empty("list at least one puzzle under 'puzzles:'")
            self._fault(node, "list at least one puzzle besides the example" if listed else bare)
        layout = replace(layout, **keys.among(values, keys.LAYOUT))
        return Section(
            values.get("title", ""),
            example,
            puzzles,
            introduction,
            layout,
            node.place,
            by_difficulty=values.get("sort") == "difficulty",
            walkthrough=self._walkthrough(values),
        )

    def _walkthrough(self, values: Values) -> bool | str:
        """The example's own entry outranks its section."""
        wish: bool | Node = values.get("walkthrough", False)
        named = "example" in values and not _declined(values)
        for entry in values["example"].items() if named else ():
            if isinstance(entry.value, dict) and (own := entry.fields().get("walkthrough")):
                with suppress(InputError):  # reported when the entry was read
                    wish = keys.ENTRY["walkthrough"].form.read(own)
        if isinstance(wish, bool):
            return wish
        if not named:
            self._fault(wish, "your own walkthrough needs your own 'example'")
        return self.markdown(wish)

    def _example(self, values: Values, hints: Hints, wishes: Values) -> Item | None:
        if "example" not in values or _declined(values):
            return None
        examples = self.entries.items(values["example"], hints, wishes, example=True)
        if examples[1:]:
            self._fault(values["example"], "an example is one puzzle, not several")
        if any(example.trusted for example in examples):
            self._fault(values["example"], "an example shows its solution, so it takes no 'trust'")
        return next(iter(self.with_meanings(examples[:1])), None)

    def _fault(self, node: Node, cause: str) -> None:
        self.report.problems.append(node.error(cause))


def _empty(cause: str) -> Notice:
    return Notice(cause, plain="there are no puzzles here yet", setting="puzzles")


def _without_examples(
    sections: Sequence[Section], primers: Sequence[Section]
) -> tuple[Section, ...]:
    """A folder of puzzles may hold the example too."""
    shown = [primer.example.puzzle for primer in primers if primer.example]
    return tuple(
        replace(s, puzzles=tuple(i for i in s.puzzles if i.puzzle not in shown) or s.puzzles)
        for s in sections
    )


def _declined(values: Values) -> bool:
    return "example" in values and values["example"].value in ("none", "None")
