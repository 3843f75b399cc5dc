"""What an entry gives in place of a proof: the setter's own solution, and its code."""

from dataclasses import replace
from itertools import islice

from gridpress.book.contents import Item
from gridpress.book.source.report import Report, Values
from gridpress.formats import Hints, read
from gridpress.formats.yaml.nodes import Node
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Sheet
from gridpress.puzzles.sheets import sheet_of

KEYS = ("own-solution", "code", "code-reading")


def with_setters_answer(
    item: Item, own: Values, fields: dict[str, Node], hints: Hints, report: Report
) -> Item:
    """Raises InputError."""
    for key in KEYS:
        if own.get(key) and not item.trusted:
            raise fields[key].error(
                f"'{key}' is for a puzzle that is not proved; add 'trust: true'"
            )
    if own.get("code-reading") and not own.get("code"):
        raise fields["code-reading"].error("a code that is read in another way needs its 'code:'")
    report.texts += [(fields[key].place, own[key]) for key in KEYS[1:] if key in own]
    item = replace(item, own_code=own.get("code", ""), code_reading=own.get("code-reading", ""))
    wish: bool | Node = own.get("own-solution", False)
    if isinstance(wish, Node):
        return replace(item, own_solution=_drawing(wish, item.puzzle, hints, report))
    if wish and not (sheet := stored_answer(item.puzzle)):
        cause = "this puzzle holds no solution; give the link or the file of one here"
        raise fields["own-solution"].error(cause)
    return replace(item, own_solution=sheet) if wish else item


def stored_answer(puzzle: Puzzle) -> Sheet | None:
    """The fullest answer that its source holds. An answer check often covers only a part."""
    bare, unread = sheet_of(puzzle), puzzle.unread
    stored = [sheet_of(puzzle, puzzle.solution)] if puzzle.solution else []
    for marks in filter(None, (unread.check, unread.answer)):
        added = (replace(mark, answer=True) for mark in marks if mark not in bare.marks)
        stored.append(replace(bare, marks=(*bare.marks, *added)))
    return max(stored, key=lambda sheet: len(sheet.marks), default=None)


def _drawing(node: Node, puzzle: Puzzle, hints: Hints, report: Report) -> Sheet:
    """A second link or file, which shows the puzzle solved."""
    plain = Hints(folder=hints.folder, admit=hints.admit)
    entry, *others = islice(read(node.text().strip(), plain), 2)
    report.inputs += entry.files
    if entry.puzzle is None:
        raise node.error(f"cannot read the solution: {entry.error}")
    if others:
        raise node.error("this holds several puzzles, but only one solution belongs here")
    if entry.puzzle.grid != puzzle.grid:
        raise node.error(f"its grid is {entry.puzzle.grid}, but the puzzle's is {puzzle.grid}")
    return stored_answer(entry.puzzle) or sheet_of(entry.puzzle)
