"""gridpress for programs. These names and the command line are all that is kept stable.

Each name is imported when it is first used, so nobody waits for a part that they do not need.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    "api.answers": "solution_codes to_json to_text",
    "api.asking": "Meanings meanings",
    "api.batches": "for_each",
    "api.books": "PrinterInfo build new_book preflight printers schema watch",
    "api.cached": "cached_proof cached_stars",
    "api.catalogue": "FormatInfo GenreInfo RuleInfo formats genres look_up rules",
    "api.checking": "Checked Mistake check",
    "api.converting": "Converted conversions convert format_for join save",
    "api.drafting": "draft draft_pictures draft_text watch_inputs",
    "api.editing": "books_under open_book start_book",
    "api.explaining": "Explanation Step explain grade walkthrough_pdf",
    "api.generating": "Makeable generate makeable",
    "api.grids": "SavedGrids grid_files grid_output render_grids save_grids",
    "api.previewing": "BookChoices book_choices page_picture page_sizes",
    "api.reading": "load load_text read read_all read_text",
    "api.rendering": "Printout render render_bytes",
    "api.showing": "show_draft show_puzzle show_walkthrough",
    "book.bare.grid": "BareGrid",
    "book.build": "BookError Built",
    "book.editing.folder": "BookFolder",
    "book.editing.history": "Stale",
    "book.editing.outline": "BookOutline OutlinePuzzle OutlineSection",
    "book.press": "Finding",
    "book.screen": "ShownDraft ShownPuzzle ShownWalkthrough",
    "drafting.report": "Clash DraftReport Fix Logic",
    "explain": "Grade NotExplained",
    "formats.base": "Entry Loss",
    "generate.run": "NotGenerated",
    "inference": "verify with_meaning",
    "jobs.worker": "Worker",
    "model.errors": "InputError",
    "model.notices": "Notice",
    "model.proof": "DEFAULT_TIMEOUT Proof Verdict",
    "model.puzzle": "Puzzle Solution",
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names.split()}

if TYPE_CHECKING:  # the same names, for type checkers and editors
    from gridpress.api.answers import solution_codes as solution_codes
    from gridpress.api.answers import to_json as to_json
    from gridpress.api.answers import to_text as to_text
    from gridpress.api.asking import Meanings as Meanings
    from gridpress.api.asking import meanings as meanings
    from gridpress.api.batches import for_each as for_each
    from gridpress.api.books import PrinterInfo as PrinterInfo
    from gridpress.api.books import build as build
    from gridpress.api.books import new_book as new_book
    from gridpress.api.books import preflight as preflight
    from gridpress.api.books import printers as printers
    from gridpress.api.books import schema as schema
    from gridpress.api.books import watch as watch
    from gridpress.api.cached import cached_proof as cached_proof
    from gridpress.api.cached import cached_stars as cached_stars
    from gridpress.api.catalogue import FormatInfo as FormatInfo
    from gridpress.api.catalogue import GenreInfo as GenreInfo
    from gridpress.api.catalogue import RuleInfo as RuleInfo
    from gridpress.api.catalogue import formats as formats
    from gridpress.api.catalogue import genres as genres
    from gridpress.api.catalogue import look_up as look_up
    from gridpress.api.catalogue import rules as rules
    from gridpress.api.checking import Checked as Checked
    from gridpress.api.checking import Mistake as Mistake
    from gridpress.api.checking import check as check
    from gridpress.api.converting import Converted as Converted
    from gridpress.api.converting import conversions as conversions
    from gridpress.api.converting import convert as convert
    from gridpress.api.converting import format_for as format_for
    from gridpress.api.converting import join as join
    from gridpress.api.converting import save as save
    from gridpress.api.drafting import draft as draft
    from gridpress.api.drafting import draft_pictures as draft_pictures
    from gridpress.api.drafting import draft_text as draft_text
    from gridpress.api.drafting import watch_inputs as watch_inputs
    from gridpress.api.editing import books_under as books_under
    from gridpress.api.editing import open_book as open_book
    from gridpress.api.editing import start_book as start_book
    from gridpress.api.explaining import Explanation as Explanation
    from gridpress.api.explaining import Step as Step
    from gridpress.api.explaining import explain as explain
    from gridpress.api.explaining import grade as grade
    from gridpress.api.explaining import walkthrough_pdf as walkthrough_pdf
    from gridpress.api.generating import Makeable as Makeable
    from gridpress.api.generating import generate as generate
    from gridpress.api.generating import makeable as makeable
    from gridpress.api.grids import SavedGrids as SavedGrids
    from gridpress.api.grids import grid_files as grid_files
    from gridpress.api.grids import grid_output as grid_output
    from gridpress.api.grids import render_grids as render_grids
    from gridpress.api.grids import save_grids as save_grids
    from gridpress.api.previewing import BookChoices as BookChoices
    from gridpress.api.previewing import book_choices as book_choices
    from gridpress.api.previewing import page_picture as page_picture
    from gridpress.api.previewing import page_sizes as page_sizes
    from gridpress.api.reading import load as load
    from gridpress.api.reading import load_text as load_text
    from gridpress.api.reading import read as read
    from gridpress.api.reading import read_all as read_all
    from gridpress.api.reading import read_text as read_text
    from gridpress.api.rendering import Printout as Printout
    from gridpress.api.rendering import render as render
    from gridpress.api.rendering import render_bytes as render_bytes
    from gridpress.api.showing import show_draft as show_draft
    from gridpress.api.showing import show_puzzle as show_puzzle
    from gridpress.api.showing import show_walkthrough as show_walkthrough
    from gridpress.book.bare.grid import BareGrid as BareGrid
    from gridpress.book.build import BookError as BookError
    from gridpress.book.build import Built as Built
    from gridpress.book.editing.folder import BookFolder as BookFolder
    from gridpress.book.editing.history import Stale as Stale
    from gridpress.book.editing.outline import BookOutline as BookOutline
    from gridpress.book.editing.outline import OutlinePuzzle as OutlinePuzzle
    from gridpress.book.editing.outline import OutlineSection as OutlineSection
    from gridpress.book.press import Finding as Finding
    from gridpress.book.screen import ShownDraft as ShownDraft
    from gridpress.book.screen import ShownPuzzle as ShownPuzzle
    from gridpress.book.screen import ShownWalkthrough as ShownWalkthrough
    from gridpress.drafting.report import Clash as Clash
    from gridpress.drafting.report import DraftReport as DraftReport
    from gridpress.drafting.report import Fix as Fix
    from gridpress.drafting.report import Logic as Logic
    from gridpress.explain import Grade as Grade
    from gridpress.explain import NotExplained as NotExplained
    from gridpress.formats.base import Entry as Entry
    from gridpress.formats.base import Loss as Loss
    from gridpress.generate.run import NotGenerated as NotGenerated
    from gridpress.inference import verify as verify
    from gridpress.inference import with_meaning as with_meaning
    from gridpress.jobs.worker import Worker as Worker
    from gridpress.model.errors import InputError as InputError
    from gridpress.model.notices import Notice as Notice
    from gridpress.model.proof import DEFAULT_TIMEOUT as DEFAULT_TIMEOUT
    from gridpress.model.proof import Proof as Proof
    from gridpress.model.proof import Verdict as Verdict
    from gridpress.model.puzzle import Puzzle as Puzzle
    from gridpress.model.puzzle import Solution as Solution
else:
    __all__ = sorted(_HOME_OF)

    def __getattr__(name):
        if name not in _HOME_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"gridpress.{_HOME_OF[name]}"), name)
        return globals()[name]

    def __dir__():
        return __all__
