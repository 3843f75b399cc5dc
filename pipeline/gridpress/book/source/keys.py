"""Every key of a book file. The reader and the JSON Schema both work from these tables.

To add a key, add its row, and use its value in `reader.py`, `outline.py` or `entries.py`.
A key of IMPRINT, LAYOUT or INHERITED goes by itself to the field of that name in `contents.py`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gridpress.book import typefaces
from gridpress.book.contents import COVER_DESIGNS
from gridpress.book.own.values import PLACES, SIDES, STYLES
from gridpress.book.source.forms import (
    COLOUR,
    FLAG,
    HEADING,
    ISBN,
    LINE,
    SCALAR,
    SEED,
    STARS,
    TEXT,
    Schema,
    ValueForm,
    choice,
    count_among,
    kept,
    number,
    or_auto,
    or_flag,
)
from gridpress.generate.symmetry import SYMMETRIES
from gridpress.templates import printers


@dataclass(frozen=True, slots=True)
class Key:
    form: ValueForm
    about: str


Keys = dict[str, Key]


def among(values: Mapping[str, Any], table: Keys) -> dict[str, Any]:
    """The values of one table's keys, under the names of their fields."""
    return {key.replace("-", "_"): value for key, value in values.items() if key in table}


def ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def one_or_more(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "array", "items": schema}]}


_CELL = or_auto(number(2, 50, "millimetres"))
_AMOUNT: Schema = {"type": ["integer", "string"], "pattern": "^[0-9]+( *[-–] *[0-9]+)?$"}
_INTRODUCTION = Key(kept(SCALAR), "Markdown, or the path of a .md or .txt file.")
_DEFINE = Key(kept(ref("define")), "Rules of your own, each given by a formula.")
_WALKTHROUGH = Key(
    or_flag(kept(SCALAR), True, False),
    "How to solve the example: true for our steps, or your own Markdown, or its file.",
)

INHERITED: Keys = {  # from the book to its sections, and from those to their entries
    "infer": Key(FLAG, "Whether to work out a drawing's genre, and what its marks mean."),
    "setter-rules": Key(FLAG, "Whether to print a setter's sentences that no rule accounts for."),
    "heading": Key(HEADING, "A pattern for each puzzle's heading, such as: Puzzle {number}"),
}
IMPRINT: Keys = {
    "subtitle": Key(LINE, "For the title page and the cover."),
    "publisher": Key(LINE, "For the title page and the copyright page."),
    "year": Key(LINE, "The year of the copyright notice."),
    "edition": Key(LINE, "Such as: First edition."),
    "isbn": Key(ISBN, "Thirteen digits, printed with the hyphens that you give."),
    "copyright": Key(TEXT, "Replaces the usual copyright notice."),
    "blurb": Key(kept(SCALAR), "For the back cover: Markdown, or the path of a .md or .txt file."),
}
COVER: Keys = {
    "design": Key(choice("design", COVER_DESIGNS), "Which of our designs."),
    "front": Key(LINE, "The path of your art for the front: PNG, JPEG, TIFF or PDF."),
    "wrap": Key(LINE, "The path of your art for back, spine and front together."),
    "lettering": Key(FLAG, "Whether our title, blurb and spine text go over your art."),
    "badge": Key(LINE, "A few words in a disc on the front, such as: 100 puzzles."),
    "ground": Key(COLOUR, "The main colour."),
    "ink": Key(COLOUR, "Of the type on the ground."),
    "accent": Key(COLOUR, "The second colour."),
    "panel": Key(COLOUR, "A pale colour, behind grids and the blurb."),
}
LAYOUT: Keys = {
    "per-page": Key(or_auto(count_among(1, 2, 4, 6)), "Puzzles to a page."),
    "solutions-per-page": Key(
        or_auto(number(1, 12, "solutions", whole=True)), "Solutions to a page."
    ),
    "cell": Key(_CELL, "The side of a puzzle's cell, in millimetres."),
    "solution-cell": Key(_CELL, "The side of a solution's cell, in millimetres."),
}
CONTENT: Keys = {
    "puzzles": Key(kept(one_or_more(ref("entry"))), "Links, files, folders, globs or puzzles."),
    "generate": Key(kept(one_or_more(ref("request"))), "Puzzles to make, and save with the book."),
    "example": Key(kept(ref("entry")), "One puzzle to print beside its solution, or none."),
    "walkthrough": _WALKTHROUGH,
    "sort": Key(choice("order", ("listed", "difficulty")), "The order of the puzzles."),
    "genre": Key(kept(ref("genre")), "The genre of puzzles that name none."),
    "rules": Key(kept(ref("rules")), "Variant rules to add to every puzzle."),
    "read-as": Key(kept(ref("read-as")), "What the marks of drawings mean."),
}
SECTION: Keys = {
    "title": Key(LINE, "By default, the names of its genres."),
    "introduction": _INTRODUCTION,
    "define": _DEFINE,
    **INHERITED,
    **CONTENT,
    **LAYOUT,
}
OWN_PAGES: Keys = {  # of an entry under `pages`, for `own/reading.py`
    "text": _INTRODUCTION,
    "pdf": Key(LINE, "The path of a PDF whose pages to insert."),
    "range": Key(LINE, "Which of its pages, like 2-4. By default, all."),
    "fit": Key(FLAG, "Whether to scale a PDF's page that is not of the book's size."),
    "flatten": Key(FLAG, "Whether to print a PDF's pages as pictures, which any printer takes."),
    "title": Key(LINE, "The heading of the text, and the name in the contents."),
    "contents": Key(or_flag(LINE, True, False), "Whether the contents list it, or by what name."),
    "at": Key(choice("place", PLACES), "Where in the book. By default, the back."),
    "before": Key(LINE, "The title or number of the section that it precedes."),
    "after": Key(LINE, "The title or number of the section that it follows."),
    "side": Key(choice("side", SIDES), "The page on which it opens. By default, a right one."),
    "style": Key(choice("style", STYLES), "How the text is set."),
    "numbered": Key(FLAG, "Whether its pages show their numbers."),
}
BOOK: Keys = {
    "title": Key(LINE, "The book's title."),
    "author": Key(LINE, "For the title page and the cover."),
    **IMPRINT,
    "introduction": _INTRODUCTION,
    "printer": Key(choice("printer", printers.names()), "Whose requirements the files meet."),
    "paper": Key(LINE, "A stock that the printer offers, such as cream."),
    "spine": Key(number(0.01, 4, "inches"), "The spine's width in inches, from the printer."),
    "pdfx": Key(FLAG, "Whether the print files are PDF/X-1a. For IngramSpark they always are."),
    "output-condition": Key(
        choice("output condition", printers.CONDITIONS), "The kind of press that PDF/X files name."
    ),
    "cover": Key(kept(ref("cover")), "The cover's design, colours and art."),
    "trim": Key(LINE, "The page size: inches like 6x9, or a4, a5 or letter."),
    "template": Key(
        LINE,
        "classic, before-after, large-print, kids, worksheet, contest, or the path of your own.",
    ),
    "fonts": Key(kept(typefaces.SCHEMA), "Font files of your own, in place of the template's."),
    "qr": Key(FLAG, "Whether each puzzle has a QR code that opens it online."),
    "stars": Key(FLAG, "Whether a puzzle with no difficulty gets stars from our grade."),
    "grading-seconds": Key(number(0.001, 3600, "seconds"), "The time for grading each puzzle."),
    "hints": Key(
        or_flag(number(1, 20, "steps", whole=True), 2, 0),
        "How many of each puzzle's first steps to print as hints; true is 2.",
    ),
    "words": Key(kept(ref("words")), "Fixed words to replace, by their keys in the template."),
    "rule-text": Key(kept(ref("rule-text")), "Rule text to replace, by keys such as masyu.goal."),
    "language": Key(LINE, "en, de, or the path of a language file of your own."),
    "steps": Key(
        kept(ref("steps")), "Sentences of walkthroughs and hints to replace, by their keys."
    ),
    "pages": Key(kept(one_or_more(ref("pages"))), "Pages of your own: text, or from a PDF."),
    "sections": Key(kept(one_or_more(ref("section"))), "Without it, each genre is a section."),
    "sections-by": Key(choice("division", ("genre", "stars")), "How to divide one list."),
    "how-to-play": Key(
        or_flag(kept(SCALAR), True, False),
        "Whether all the rules stand once, at the front; or Markdown to open that part.",
    ),
    "define": _DEFINE,
    **INHERITED,
    **CONTENT,
    "example": Key(
        kept(one_or_more(ref("entry"))), "A puzzle to print beside its solution, or none."
    ),
    **LAYOUT,
}
ENTRY: Keys = {  # besides those of a puzzle file
    "trust": Key(FLAG, "Print this puzzle even if it is unverified."),
    "own-solution": Key(
        or_flag(kept(SCALAR), True, False),
        "With trust: true prints the solution that it holds; or the link or file of a drawing.",
    ),
    "code": Key(LINE, "With trust: the setter's solution code."),
    "code-reading": Key(LINE, "How that code is read, if not in the genre's way."),
    **INHERITED,
    "points": Key(number(0, 9999, "points", whole=True), "What it is worth in a contest."),
    "walkthrough": _WALKTHROUGH,
}
REQUEST: Keys = {  # under `generate`, for `generated.py`
    "genre": Key(kept(ref("genre")), "By default, the section's."),
    "size": Key(kept(one_or_more(SCALAR)), "Like 9, or 6x8 for 6 rows."),
    "count": Key(number(1, 9999, "puzzles", whole=True), "How many puzzles."),
    "difficulty": Key(STARS, "1 to 5, or a word such as easy. By default, whatever comes."),
    "seed": Key(SEED, "Another seed gives other puzzles."),
    "rules": Key(kept(ref("rules")), "Variant rules, besides the section's."),
    "symmetry": Key(choice("symmetry", SYMMETRIES), "By default, the genre's usual one."),
    "givens": Key(ValueForm(LINE.read, _AMOUNT), "How many given digits, like 45 or 45-50."),
    "clues": Key(
        kept({"anyOf": [SCALAR, {"type": "object", "additionalProperties": _AMOUNT}]}),
        "How many of the genre's clues, like 20-25, or of each rule's, like {arrow: 6}.",
    ),
    "mask": Key(LINE, "The path of a text or image file that shows which cells hold clues."),
    "every-clue": Key(FLAG, "Keep the clues that could be spared."),
    "total": Key(FLAG, "Give the total, such as of mines."),
    "each": Key(number(1, 99, "objects", whole=True), "How many in each unit, such as of stars."),
    "layout": Key(kept(ref("layout")), "Of a sudoku, such as jigsaw, windoku or samurai."),
    "letters": Key(LINE, "Letters for a sudoku's digits, or a word to hide."),
    "picture": Key(LINE, "The path of an image for the answer to show."),
    "solution-code": Key(kept(one_or_more(SCALAR)), "Like: row 2, column 5."),
    "points": ENTRY["points"],
}
