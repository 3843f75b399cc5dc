"""Reads a book file and the puzzles that it lists, noting every problem rather than the first."""

from collections.abc import Callable
from pathlib import Path

from gridpress.book.contents import GRADING_SECONDS, Book, Imprint, Item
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
from gridpress.book.source.outline import OutlineReader
from gridpress.book.source.report import Report, Values
from gridpress.book.typefaces import with_own_fonts
from gridpress.draw.direction import right_to_left
from gridpress.draw.fonts import file_and_style
from gridpress.formats import Hints
from gridpress.formats.reading import decoding
from gridpress.formats.yaml.nodes import Node, document
from gridpress.formats.yaml.own_rules import defined_in
from gridpress.formats.yaml.reader import keys_of
from gridpress.formats.yaml.texts import Notes, with_whole_texts
from gridpress.generate.run import RunOptions
from gridpress.jobs.cache import Cache
from gridpress.model.errors import InputError
from gridpress.model.files import admit_any
from gridpress.model.notices import Notice, warning_at
from gridpress.model.rule import Rule
from gridpress.puzzles import GENRES
from gridpress.templates.languages import GROUPS, is_ours
from gridpress.templates.phrases import check_dispensable
from gridpress.templates.printers import USUAL_CONDITION
from gridpress.templates.printers import printer as find_printer
from gridpress.templates.schema import trim_size
from gridpress.templates.template import Template, load, page_words

Fields = dict[str, Node]

_DEFAULT_TEMPLATE = "classic"
_NO_TITLE = Notice("a book needs a 'title:'", plain="the book needs a title", setting="title")
_TITLES = ("title", "subtitle", "author", "publisher", "edition", "copyright")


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
        self.defined: tuple[Rule, ...] = ()
        self.top = Node("", 1, str(path))

    def read(self) -> Book | None:
        self.report.inputs.append(self.path)
        with self.report.noting(self.top):
            self.bounds.admit(self.path, pipes=True)
            root = document(decoding.load(self.path, pipes=True), str(self.path))
            notes: Notes = []
            root = with_whole_texts(root, notes)
            self.report.warnings += [warning_at(node.place, note) for node, note in notes]
            if isinstance(root.value, str):
                wanted = f"'title: My Puzzles' and 'puzzles: {self.path.name}'"
                raise root.error(
                    f"this is no book file; if it holds puzzles, write one with {wanted}"
                )
            fields = root.fields()
            listed = fields.keys() & {"sections", "puzzles", "generate"}
            if not listed and keys_of(GENRES.values()) & (fields.keys() - keys.BOOK.keys()):
                raise root.error("this is a puzzle, not a book; use gridpress render")
            values = self.report.printed(fields, keys.BOOK)
            if "copyright" in values:
                self._warn_if_path(
                    fields["copyright"], values["copyright"], "give the notice itself"
                )
            with self.report.noting(root):
                self.defined = tuple(defined_in(values))
            if "title" not in fields:
                self.report.problems.append(root.error(_NO_TITLE))
            elif right_to_left(values.get("title", "")):
                said = "this title runs from right to left, but the book is bound on the left"
                self.report.warnings.append(warning_at(fields["title"].place, said))
            template = self._template(fields, values)
            template = with_own_fonts(
                template, values.get("fonts"), self.path.parent, self.bounds.admit, self.report
            )
            template = self._worded(template, values, fields.get("language", root))
            values["blurb"] = self._markdown(values.get("blurb"))
            values |= {key: curled(values[key], template) for key in _TITLES if key in values}
            outer = Hints(folder=self.path.parent, admit=self.bounds.admit, defined=self.defined)
            outline = OutlineReader(
                self.report,
                outer,
                self.entries,
                self.generated,
                self.examples,
                self.with_meanings,
                self._markdown,
            )
            sections, primers = outline.read(root, values, template)
            lead = values.get("how-to-play")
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
                stars=values.get("stars", True),
                grading_seconds=values.get("grading-seconds", GRADING_SECONDS),
                hints=values.get("hints", 0),
                sections=sections,
                primers=primers,
                how_to_play=self._markdown(lead if isinstance(lead, Node) else None),
                pdfx=values.get("pdfx", False),
                output_condition=values.get("output-condition", USUAL_CONDITION),
                cover=cover_choices(values.get("cover"), self.path.parent, self.bounds),
                pages=own.read(values.get("pages")),
                inputs=tuple(dict.fromkeys(self.report.inputs)),
            )
        return None

    def _warn_if_path(self, node: Node, text: str, advice: str) -> None:
        if looks_like_path(text, self.path.parent):
            said = f"'{text[:60]}' looks like a file's name, but prints as those words; {advice}"
            self.report.warnings.append(warning_at(node.place, said))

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
                own = values[group].fields()
                for key in sorted(own, key=lambda key: key != "quotes"):  # the rest take its marks
                    with self.report.noting(node := own[key]):
                        text = node.text().strip()
                        one = {key: text if key == "quotes" else curled(text, template)}
                        template = template.with_words(*(one if g == group else {} for g in GROUPS))
                        self.report.texts.append((node.place, one[key]))
                for key, node in left_empty(values[group]).items():
                    try:
                        one = {key: ""}
                        bare = template.with_words(*(one if g == group else {} for g in GROUPS))
                        if group == "words":
                            check_dispensable(key, page_words())
                        template = bare
                    except InputError as error:  # only a warning, as such books are in print
                        said = f"{error.cause}; the usual text is printed"
                        self.report.warnings.append(warning_at(node.place, said))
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
