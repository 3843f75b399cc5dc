"""What a book holds, as plain values, and the error that lists all that is wrong with one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from gridpress.book.own.values import OwnPages
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.sheet import Sheet
from gridpress.templates.printers import USUAL_CONDITION
from gridpress.templates.template import Template

if TYPE_CHECKING:
    from gridpress.book.walkthrough.diagrams import Diagram, IllustratedWalkthrough

GRADING_SECONDS = 10.0
COVER_DESIGNS = ("cards", "band", "tiles")


class BookError(InputError):
    """`bad_input` is false when everything could be read, and only proofs failed.

    `of_cover` are those of the problems that were found by trying the cover ahead of its turn.
    """

    def __init__(
        self,
        problems: Sequence[InputError],
        bad_input: bool = True,
        of_cover: Sequence[InputError] = (),
    ) -> None:
        problems = [*problems, *of_cover]
        count = f"{len(problems)} problem{'s' if len(problems) > 1 else ''}"
        lines = [f"the book was not built ({count}):", *map(str, in_order_of_place(problems))]
        super().__init__("\n  ".join(lines))
        self.problems = tuple(problems)
        self.bad_input = bad_input
        self.of_cover = tuple(of_cover)

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can leave a worker. By default it would be made again from its text."""
        return type(self), (self.problems,), vars(self)


def in_order_of_place(problems: Sequence[InputError]) -> list[InputError]:
    """Each file's together and by line, as an editor goes through them."""

    def file_and_line(problem: InputError) -> tuple[str, int]:
        file, _, line = problem.place.rpartition(":")
        return (file, int(line)) if line.isdecimal() else (problem.place, 0)

    files: dict[str, list[InputError]] = {}
    for problem in problems:
        files.setdefault(file_and_line(problem)[0], []).append(problem)
    return [problem for each in files.values() for problem in sorted(each, key=file_and_line)]


@dataclass(frozen=True, slots=True)
class Item:
    source: str
    puzzle: Puzzle
    solution: Solution | None = None  # from the verifier, never from the source
    trusted: bool = False  # an unverified drawing, printed on the editor's word
    stars: int | None = None
    points: int | None = None  # in a contest
    link: str | None = None  # where it can be played online
    hints: tuple[str, ...] = ()  # its first steps
    hint_diagram: "Diagram | None" = None
    infer: bool = True  # whether a drawing's meaning may be worked out
    setter_rules: bool = True  # whether to print the sentences that no rule of ours accounts for
    own_solution: Sheet | None = None  # of a trusted puzzle: its setter's drawing, to be printed
    own_code: str = ""  # likewise its solution code
    code_reading: str = ""  # how that is read, if not in the genre's way
    heading: str = ""  # a pattern, such as "Puzzle {number}"

    @property
    def proved(self) -> Solution:
        if self.solution is None:
            raise ValueError(f"{self.source} reached the page without a proof")
        return self.solution


@dataclass(frozen=True, slots=True)
class LayoutChoices:
    """A section's own wishes, or else the book's. None leaves the choice to the template."""

    per_page: int | None = None
    solutions_per_page: int | None = None
    cell: float | None = None  # in millimetres
    solution_cell: float | None = None


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    example: Item | None
    puzzles: tuple[Item, ...]
    introduction: str = ""  # Markdown
    layout: LayoutChoices = LayoutChoices()
    source: str = ""
    by_difficulty: bool = False
    walkthrough: bool | str = False  # of the example: ours, or the author's Markdown
    illustrated: "IllustratedWalkthrough | None" = None  # ours, once it is worked out
    genre: str | None = None  # that a primer teaches
    by_stars: bool = False  # whether it is yet to be divided, once its puzzles are graded
    our_example: bool = False  # whether the editor left its choice to us
    genre_examples: tuple[Item, ...] = ()  # ours, for a section of mixed genres that has no example

    @property
    def examples(self) -> tuple[Item, ...]:
        return (self.example,) if self.example else self.genre_examples

    def items(self) -> Iterator[Item]:
        yield from self.examples
        yield from self.puzzles


@dataclass(frozen=True, slots=True)
class Imprint:
    """What the title page, the copyright page and the cover say."""

    subtitle: str = ""
    publisher: str = ""
    year: str = ""
    edition: str = ""
    isbn: str = ""
    copyright: str = ""  # replaces the usual notice
    blurb: str = ""  # Markdown, for the back cover


@dataclass(frozen=True, slots=True)
class CoverChoices:
    """A book's wishes for its cover. None leaves a colour to the template."""

    design: str = COVER_DESIGNS[0]
    front: Path | None = None  # the editor's art, for the front alone
    wrap: Path | None = None  # or for back, spine and front together
    lettering: bool = True  # whether our words go over the art
    badge: str = ""
    ground: str | None = None
    ink: str | None = None
    accent: str | None = None
    panel: str | None = None


@dataclass(frozen=True, slots=True)
class Book:
    title: str
    author: str | None
    template: Template
    sections: tuple[Section, ...]
    inputs: tuple[Path, ...]
    imprint: Imprint = Imprint()
    introduction: str = ""  # Markdown
    printer: str = "home"
    paper: str | None = None  # a stock that the printer offers, such as "cream"
    spine: float | None = None  # in inches, for a printer that publishes no formula
    qr: bool = False
    stars: bool = True  # whether our grade stands in where the author gave no difficulty
    grading_seconds: float = GRADING_SECONDS
    hints: int = 0  # steps for each puzzle
    pdfx: bool = False  # whether the print files are PDF/X-1a
    output_condition: str = USUAL_CONDITION  # the press that PDF/X files name
    cover: CoverChoices = CoverChoices()
    pages: tuple[OwnPages, ...] = ()
    primers: tuple[Section, ...] = ()  # its "How to play": each genre's example, and no puzzles
    how_to_play: str = ""  # Markdown, which opens the primers

    def items(self) -> Iterator[Item]:
        for section in (*self.primers, *self.sections):
            yield from section.items()

    def with_items(self, change: Callable[[Item], Item]) -> "Book":
        """`change` meets the items in the order of `items`."""
        return self.with_sections(
            lambda s: replace(
                s,
                example=s.example and change(s.example),
                genre_examples=(*map(change, s.genre_examples),),
                puzzles=(*map(change, s.puzzles),),
            )
        )

    def with_sections(self, change: Callable[[Section], Section]) -> "Book":
        """`change` meets the primers too."""
        primers = tuple(map(change, self.primers))
        return replace(self, primers=primers, sections=tuple(map(change, self.sections)))
