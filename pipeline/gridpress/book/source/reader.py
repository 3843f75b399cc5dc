"""Reads a book file and the puzzles that it lists, noting every problem rather than the first."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gridpress.book.contents import GRADING_SECONDS, Book, Imprint, Item, LayoutChoices, Section
from gridpress.book.own.reading import OwnPagesReader
from gridpress.book.own.texts import MarkdownReader
from gridpress.book.quotes import curled
from gridpress.book.source import keys
from gridpress.book.source.bounds import Bounds
from gridpress.book.source.cover import cover_choices
from gridpress.book.source.entries import Entries
from gridpress.book.source.examples import Examples
from gridpress.book.source.forms import left_empty, looks_like_path, names_file
from gridpress.book.source.generated import GeneratedPuzzles
from gridpress.book.source.report import Report, Values
from gridpress.book.source.sections import by_genre, title_for
from gridpress.book.typefaces import with_own_fonts
from gridpress.draw.direction import right_to_left
from gridpress.draw.fonts import file_and_style
from gridpress.formats import Hints
from gridpress.formats.reading import decoding
from gridpress.formats.yaml.nodes import Node, document
from gridpress.formats.yaml.own_rules import defined_in
from gridpress.formats.yaml.reader import hints_in, keys_of
from gridpress.formats.yaml.texts import Notes, with_whole_texts
from gridpress.generate.run import RunOptions
from gridpress.jobs.cache import Cache
from gridpress.model.errors import InputError
from gridpress.model.files import admit_any
from gridpress.model.rule import Rule
from gridpress.puzzles import GENRES
from gridpress.templates.languages import GROUPS, is_ours
from gridpress.templates.printers import USUAL_CONDITION
from gridpress.templates.printers import printer as find_printer
from gridpress.templates.schema import trim_size
from gridpress.templates.template import Template, load

Fields = dict[str, Node]

_DEFAULT_TEMPLATE = "classic"
_TITLES = ("title", "subtitle", "author", "publisher", "edition", "copyright")
_TEACHING = ("example", "walkthrough")
_PRINTED = ("title", "author", *keys.IMPRINT)


class BookReader:
    """The book that `read` returns lacks whatever is in the report's problems.

    `printer` and `template` come from the command line, and outrank the file's. `with_meanings`
    works out the genres of drawings, which must be known before sections and examples are chosen.
    """

    def __init__(
        self,
        path: Path,
        report: Report,
        printer: str | None = None,
        template: str | None = None,
        options: RunOptions | None = None,
        confined: bool = False,
        with_meanings: Callable[[list[Item]], list[Item]] = list,
        cache: Cache | None = None,
    ) -> None:
        self.path, self.report = path, report
        self.printer, self.template = printer, template
        self.bounds = Bounds(path.parent, report, confined)
        self.entries = Entries(path, report)
        self.generated = GeneratedPuzzles(path, report, self.bounds, options or RunOptions())
        self.examples = Examples(options or RunOptions(), cache, report.warnings)
        self.with_meanings = with_meanings
        self.markdown = MarkdownReader(self.bounds, report, self.entries, with_meanings)
        self.stars = True
        self.taught = False  # whether the rules stand in one "How to play"
        self.wishes: Values = {}  # the book's, which a section or an entry may overrule
        self.defined: tuple[Rule, ...] = ()
        self.top = Node("", 1, str(path))

    def read(self) -> Book | None:
        self.report.inputs.append(self.path)
        with self.report.noting(self.top):
            self.bounds.admit(self.path, pipes=True)
            root = document(decoding.load(self.path, pipes=True), str(self.path))
            notes: Notes = []
            root = with_whole_texts(root, notes)
            self.report.warnings += [f"{node.place}: {note}" for node, note in notes]
            fields = root.fields()
            listed = fields.keys() & {"sections", "puzzles", "generate"}
            if not listed and keys_of(GENRES.values()) & (fields.keys() - keys.BOOK.keys()):
                raise root.error("this is a puzzle, not a book; use gridpress render")
            values = self._values(fields, keys.BOOK)
            self.wishes = keys.among(values, keys.INHERITED)
            with self.report.noting(root):
                self.defined = tuple(defined_in(values))
            if "title" not in fields:
                self.report.problems.append(root.error("a book needs a 'title:'"))
            elif right_to_left(values.get("title", "")):
                said = "this title runs from right to left, but the book is bound on the left"
                self.report.warnings.append(f"{fields['title'].place}: {said}")
            template = self._template(fields, values)
            template = with_own_fonts(
                template, values.get("fonts"), self.path.parent, self.bounds.admit, self.report
            )
            template = self._worded(template, values, fields.get("language", root))
            values["blurb"] = self._markdown(values.get("blurb"))
            values |= {key: curled(values[key], template) for key in _TITLES if key in values}
            self.stars = values.get("stars", True)
            lead = values.get("how-to-play", values.get("sections-by") == "stars")
            self.taught = lead is not False
            if template.settings.contest:
                for key in (key for key in ("how-to-play", "sections-by") if values.get(key)):
                    self._fault(fields[key], f"a contest takes no '{key}'; leave it out")
            if "sections" in values and "sections-by" in values:
                self._fault(fields["sections-by"], "give 'sections' or 'sections-by', not both")
            sections = self._sections(root, values, template)
            lessons = self._lessons(root, values, sections, template) if self.taught else ()
            own = OwnPagesReader(
                self.path.parent, self.bounds, self.report, template, self._markdown
            )
            return Book(
                title=values.get("title", ""),
                author=values.get("author"),
                template=template,
                imprint=Imprint(**keys.among(values, keys.IMPRINT)),
                introduction=self._markdown(values.get("introduction")),
                printer=self._printer(fields, values, template),
                paper=values.get("paper", "").lower() or None,
                spine=values.get("spine"),
                qr=values.get("qr", False),
                stars=self.stars,
                grading_seconds=values.get("grading-seconds", GRADING_SECONDS),
                hints=values.get("hints", 0),
                sections=_without_examples(sections, lessons),
                lessons=lessons,
                how_to_play=self._markdown(lead if isinstance(lead, Node) else None),
                pdfx=values.get("pdfx", False),
                output_condition=values.get("output-condition", USUAL_CONDITION),
                cover=cover_choices(values.get("cover"), self.path.parent, self.bounds),
                pages=own.read(values.get("pages")),
                inputs=tuple(dict.fromkeys(self.report.inputs)),
            )
        return None

    def _values(self, fields: Fields, known: keys.Keys) -> Values:
        values = self.report.values(fields, known)
        printed = (key for key in _PRINTED if isinstance(values.get(key), str))
        self.report.texts += [(fields[key].place, values[key]) for key in printed]
        if "copyright" in values:
            self._warn_if_path(fields["copyright"], values["copyright"], "give the notice itself")
        return values

    def _warn_if_path(self, node: Node, text: str, advice: str) -> None:
        if looks_like_path(text, self.path.parent):
            said = f"'{text[:60]}' looks like a file's name, but prints as those words; {advice}"
            self.report.warnings.append(f"{node.place}: {said}")

    def _markdown(self, node: Node | None) -> str:
        if node is not None:
            with self.report.noting(node):
                text, folder = node.text().strip(), self.path.parent
                hints = Hints(folder=folder, admit=self.bounds.admit, defined=self.defined)
                if not names_file(text, folder):
                    self._warn_if_path(node, text, "only a .md or .txt file is read")
                    return self.markdown.in_node(node, hints)
                self.report.inputs.append(path := folder / text)
                try:
                    return self.markdown.in_file(path, hints)
                except InputError as error:
                    raise node.error(f"{path}: {error.cause}") from None
        return ""

    def _template(self, fields: Fields, values: Values) -> Template:
        """After a problem, the default: reading goes on, so as to find the other problems."""
        trim = None
        with self.report.noting(fields.get("trim", self.top)):
            trim = values["trim"] if "trim" in values and trim_size(values["trim"]) else None
        name = self.template or values.get("template", _DEFAULT_TEMPLATE)
        folder = Path() if self.template else self.path.parent
        if Path(name).suffix:
            self.report.inputs.append(folder / name)
        with self.report.noting(self.top if self.template else fields.get("template", self.top)):
            admit = admit_any if self.template else self.bounds.admit
            template = load(name, folder=folder, trim=trim, admit=admit)
            fonts = (*template.settings.fonts.values(), *template.settings.fallback)
            self.report.inputs += [
                *template.files,
                *(file_and_style(Path(font))[0] for font in fonts),
            ]
            return template
        return load(_DEFAULT_TEMPLATE)

    def _worded(self, template: Template, values: Values, language: Node) -> Template:
        """One replacement at a time, so that each wrong one is reported with its line."""
        if name := values.get("language"):
            with self.report.noting(language):
                self.report.inputs += [] if is_ours(name) else [self.path.parent / name]
                template = template.in_language(name, self.path.parent, self.bounds.admit)
        for group in (group for group in GROUPS if group in values):
            with self.report.noting(values[group]):
                for key, node in values[group].fields().items():
                    with self.report.noting(node):
                        one = {key: node.text().strip()}
                        template = template.with_words(*(one if g == group else {} for g in GROUPS))
                        self.report.texts.append((node.place, one[key]))
                for key, node in left_empty(values[group]).items():
                    try:
                        one = {key: ""}
                        template = template.with_words(*(one if g == group else {} for g in GROUPS))
                    except InputError as error:  # only a warning, as such books are in print
                        said = f"{error.cause}; the usual text is printed"
                        self.report.warnings.append(f"{node.place}: {said}")
        return template

    def _printer(self, fields: Fields, values: Values, template: Template) -> str:
        name: str = self.printer or values.get("printer", "home")
        printer = find_printer(name)
        with self.report.noting(fields.get("trim") or fields.get("printer", self.top)):
            if warning := printer.check_trim(template.paper):
                self.report.warnings.append(warning)
        with self.report.noting(fields.get("paper", self.top)):
            printer.stock(values.get("paper", "").lower())
        return name

    def _sections(self, root: Node, values: Values, template: Template) -> tuple[Section, ...]:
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
                self._fault(values["sections"], "list at least one section here")
            for node in values["sections"].items():
                with self.report.noting(node):
                    own = self._values(node.fields(), keys.SECTION)
                    for key in (key for key in _TEACHING if self.taught and key in own):
                        cause = f"with 'how-to-play', move '{key}' to the top of the book"
                        self._fault(node.fields()[key], cause)
                    found.append((self._section(node, own, layout), own))
        given = [item for section, _ in found for item in section.items()]
        return tuple(
            self._completed(
                section, section.puzzles, given, template, self.taught or _declined(own)
            )
            for section, own in found
        )

    def _completed(
        self, section: Section, puzzles: Sequence[Item], given: list[Item], t: Template, bare: bool
    ) -> Section:
        """With a title, and unless it is to stay `bare` an example, which joins those `given`."""
        if not bare:
            section = self.examples.given_to(section, puzzles, given, not self.report.problems)
            given += filter(None, [section.example])
        if section.walkthrough and not section.example:
            self.report.warnings.append(f"{section.source}: no example, so no walkthrough")
        return replace(section, title=curled(section.title, t) or title_for(puzzles, t))

    def _lessons(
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
                if example := self._example(one, self._hints(values), self.wishes):
                    if (genre := example.puzzle.genre) in own or genre not in genres:
                        raise node.error("give at most one example for each genre of the book")
                    walk = self._walkthrough(one)
                    own[genre] = replace(genres[genre], example=example, walkthrough=walk)
                    given.append(example)
        ours = wish.get("walkthrough") is True if own else self._walkthrough(wish) is True
        lessons = []
        for genre, part in genres.items():
            if genre or genre in own:
                lesson = own.get(genre) or replace(part, walkthrough=ours)
                lesson = replace(lesson, puzzles=(), genre=genre)
                lessons.append(self._completed(lesson, part.puzzles, given, t, _declined(values)))
        if given and not lessons:
            said = "no puzzle has a genre, so there is no 'how-to-play'"
            self.report.warnings.append(f"{root.place}: {said}")
        return tuple(lessons)

    def _hints(self, values: Values) -> Hints:
        outer = Hints(folder=self.path.parent, admit=self.bounds.admit, defined=self.defined)
        return hints_in(values, outer)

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
        introduction = self._markdown(values.get("introduction"))
        hints = self._hints(values)
        wishes = self.wishes | keys.among(values, keys.INHERITED)
        example = self._example(values, hints, wishes)
        listed = []
        if "puzzles" in values:
            listed = self.with_meanings(self.entries.items(values["puzzles"], hints, wishes))
        if "generate" in values:
            made = self.generated.items(values["generate"], hints, self.stars)
            listed += [replace(item, **wishes) for item in made]
        puzzles = tuple(item for item in listed if not example or item.puzzle != example.puzzle)
        if (
            not puzzles
            and len(self.report.problems) == before
            and (listed or "generate" not in values)
        ):
            advice = "besides the example" if listed else "under 'puzzles:'"
            self._fault(node, f"list at least one puzzle {advice}")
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
        return self._markdown(wish)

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


def _without_examples(
    sections: Sequence[Section], lessons: Sequence[Section]
) -> tuple[Section, ...]:
    """A folder of puzzles may hold the example too."""
    shown = [lesson.example.puzzle for lesson in lessons if lesson.example]
    return tuple(
        replace(s, puzzles=tuple(i for i in s.puzzles if i.puzzle not in shown) or s.puzzles)
        for s in sections
    )


def _declined(values: Values) -> bool:
    return "example" in values and values["example"].value in ("none", "None")
