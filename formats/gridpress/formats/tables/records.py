"""Tables with one puzzle to a row. The other cells of the row say what is known about it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from gridpress.formats.base import Entry, Hints
from gridpress.formats.reading.links import HEAD
from gridpress.formats.reading.lists import has_links, is_link, read_list
from gridpress.formats.reading.running import failed, run
from gridpress.formats.registry import FORMATS, link_format
from gridpress.formats.tables.notes import lines_named, noted, renumbered
from gridpress.formats.tables.rows import TableRow
from gridpress.formats.tatham import rejoined
from gridpress.formats.tokens import solution_in
from gridpress.model.errors import InputError, abridged
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import find_genre, genre_of, normalise

_HEADINGS = {
    "puzzle": """puzzle quiz quizze question problem grid board sudoku given mission link
        puzzlelink puzzlestring puzzlink penpa sudokupad fpuzzle""",
    "url": "url source puzzleurl",
    "solution": "solution answer solved solutionstring",
    "title": "title name puzzlename puzzletitle",
    "author": "author setter constructor creator by",
    "date": "date published",
    "difficulty": "difficulty rating level grade",
    "notes": "note comment",
    "id": "id no nr number index puzzleid",
    "genre": "genre type puzzletype",
    "rules": "rule variant constraint",
    "clues": """furtherclue cage region room area thermometer thermo arrow wall top bottom left
        right mine""",
}
_MEANINGS = {word: meaning for meaning, words in _HEADINGS.items() for word in words.split()}
_ABOUT = ("title", "author", "date", "url", "difficulty", "notes")
_NO_VARIANT = frozenset({"", "-", "none", "classic", "standard", "normal"})
_ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+)?E\+?(?:1[5-9]|[2-9][0-9]|[0-9]{3})", re.IGNORECASE)
_LABELLED = re.compile(r"\[([^\[\]]*)\]\((\S+)\)")
_SHORT_LINE = re.compile(r"[0-4._]{16}")
CLUES = "further clues"  # a heading for what may change the puzzle
LOOK_AHEAD = 20  # rows, among which a table's header and first puzzle stand


@dataclass(slots=True)
class PuzzleRow:
    """One row's cells, each under its heading, which is empty if it has none."""

    number: int
    cells: list[tuple[str, str]]
    remarks: list[str] = field(default_factory=list)


def meaning_of(heading: str) -> str:
    word = re.sub(r"[\W_]", "", heading[:40].lower())
    return _MEANINGS.get(word) or _MEANINGS.get(word.removesuffix("s"), "")


def is_puzzle(cell: str) -> bool:
    """Generous, so that a mistyped puzzle is reported."""
    return _is_typed(cell) or _is_linked(cell)


def _is_typed(cell: str) -> bool:
    if _ROUNDED.fullmatch(cell) or _SHORT_LINE.fullmatch(cell):
        return True
    head = cell[:600]
    plain = len(re.findall(r"[0-9._*xX?#, \n-]", head))
    if "\n" in head:
        return 2 * plain > len(head)
    return (len(head) >= 30 and plain >= 0.9 * len(head)) or bool(
        re.fullmatch("[0-9A-P.]{256}", head)
    )


def _is_linked(cell: str) -> bool:
    return len(cell) > 8 and (has_links(cell) or bool(link_format(cell[:HEAD])))


def header_in(head: Sequence[TableRow], is_table: bool) -> TableRow | None:
    """The row that names the columns. `is_table` says that this cannot be a list among chat."""
    first = next((at for at, row in enumerate(head) if any(map(is_puzzle, row.cells))), None)
    for row in reversed(head[:first]):
        known = [meaning for meaning in map(meaning_of, row.filled) if meaning]
        if first is not None and not is_table and row.filled[1:] and not head[first].cells[1:]:
            continue  # a title with a comma in it, above a plain list
        if _is_header(row) and (first is not None or {"puzzle", "url"} & set(known)):
            return row
        # Alone on a line, "Sudoku" is a title.
        alone = len(row.filled) == 1 and (not is_table or row.filled[0].lower() == "sudoku")
        if first is not None and known and not alone and _is_over(row, head[first], is_table):
            return row
    above = [row for row in head[: first or 0] if row.filled]
    if first and above and is_table and 1 < len(above[-1].filled) >= len(head[first].filled):
        return above[-1] if all(re.match(r"[^\W\d]", c) for c in above[-1].filled) else None
    return None


def _is_header(row: TableRow) -> bool:
    known = sum(bool(meaning_of(cell)) for cell in row.filled)
    return known > 1 and not any(map(is_puzzle, row.filled))


def _is_over(row: TableRow, first: TableRow, is_table: bool) -> bool:
    pairs = zip(row.cells, first.cells, strict=False)
    if any(meaning_of(name) in ("puzzle", "url") and is_puzzle(cell) for name, cell in pairs):
        return True
    return is_table and len(row.filled) >= len(first.filled)


def lacks_only_a_header(head: Sequence[TableRow]) -> bool:
    """Whether rows hold one-line sudoku after something else, such as a number."""
    if any(_is_linked(cell) for row in head for cell in row.cells):
        return False
    # Unlike a list of clues or a wide grid's row, it has nothing between its cells.
    places = [
        at
        for row in head
        for at, cell in enumerate(row.cells)
        if _is_typed(cell) and not re.search(r"[\s,]", cell)
    ]
    return any(places) and not any(is_puzzle(c.split(" ")[0]) for r in head for c in r.cells[:1])


def records_of(rows: Iterable[TableRow], header: TableRow | None) -> Iterator[PuzzleRow]:
    for row in rows:
        if not row.filled or row.number == (header and header.number):
            continue
        if header and row.number > header.number and _is_header(row):
            header = row  # of a further table
            continue
        row = TableRow(row.number, rejoined(row.cells))
        names = header.cells if header and row.number > header.number else []
        record = PuzzleRow(row.number, [])
        if names and any(row.cells[len(names) :]):
            record.remarks.append("this row has more cells than the header, so none has a name")
            names = []
        if not row.cells[0].startswith("#") or any(map(is_puzzle, row.cells[1:])):
            padded = [*names, *[""] * len(row.cells)]
            record.cells = [pair for pair in zip(padded, row.cells, strict=False) if pair[1]]
        yield record


def read_records(records: Iterable[PuzzleRow], name: str, hints: Hints) -> Iterator[Entry]:
    """A row without a puzzle, or a column without a use, is noted once."""
    last: Entry | None = None
    skipped: list[int] = []
    unused: set[str] = set()
    for record in records:
        entries = _entries(record, f"{name}:{record.number}", hints, unused)
        skipped += [] if entries else [record.number]
        for entry in entries:
            if last:
                yield last
            last, skipped = noted(entry, _passed_over(skipped)), []
    if last:
        yield noted(last, _passed_over(skipped))


def _passed_over(numbers: list[int]) -> list[str]:
    return [f"no puzzle is on {lines_named(numbers)}; passed over"] if numbers else []


def _entries(record: PuzzleRow, source: str, hints: Hints, unused: set[str]) -> list[Entry]:
    puzzles, rest = _sorted_cells(record)
    entries = []
    for cell in puzzles:
        try:
            for entry in _read(cell, rest, source, hints):
                found = entry.puzzle and _described(entry.puzzle, rest, _is_linked(cell), unused)
                entries.append(noted(replace(entry, puzzle=found), record.remarks))
        except InputError as error:
            entries.append(failed(source, error))
    return entries


def _sorted_cells(record: PuzzleRow) -> tuple[list[str], list[tuple[str, str]]]:
    """The cells that are puzzles, and the others with their headings."""
    cells: list[tuple[str, str]] = []
    for heading, cell in record.cells:
        if (link := _LABELLED.fullmatch(cell)) and _is_linked(link[2]):
            cells.append(("link", link[2]))
            cells += [(heading, link[1])] if meaning_of(heading) == "title" else []
        else:
            cells.append((heading, link[1] if link and meaning_of(heading) in _ABOUT else cell))
    meant = [(meaning_of(heading), cell) for heading, cell in cells]
    found = [at for at, (m, cell) in enumerate(meant) if m in ("puzzle", "") and is_puzzle(cell)]
    found = found or [at for at, (m, c) in enumerate(meant) if m != "solution" and _is_linked(c)]
    found = found or [at for at, (m, c) in enumerate(meant) if _is_damaged(m, c)][:1]
    for at in found[1:]:
        answer, first = cells[at][1], cells[found[0]][1]
        if not meant[at][0] and len(answer) == len(first) and re.fullmatch("[1-9]+", answer):
            cells[at] = ("solution", answer)
            found.remove(at)
    return [cells[at][1] for at in found], [c for at, c in enumerate(cells) if at not in found]


def _is_damaged(meaning: str, cell: str) -> bool:
    """Whether a cell that is no puzzle was meant for one, unlike "to come"."""
    if meaning in ("puzzle", "url"):
        return bool(re.search(r"[0-9./]", cell))
    return not meaning and (is_link(cell) or len(re.findall("[0-9.]", cell)) > 12)


def _read(cell: str, rest: list[tuple[str, str]], source: str, hints: Hints) -> Iterator[Entry]:
    if _ROUNDED.fullmatch(cell):
        raise InputError(
            f"a spreadsheet has rounded this puzzle to the number {cell}, and its digits are "
            "lost; format the column as text, then paste or import the puzzles again"
        )
    linked = _is_linked(cell) or is_link(cell)
    for heading, value in rest:
        if meaning_of(heading) == "genre":
            try:
                hints = replace(hints, genre=find_genre(value).name)
            except InputError:
                if not linked and heading.lower() == "genre":
                    raise
    if linked:
        entries = list(read_list(cell, source, hints))
    else:
        entries = list(run(FORMATS["text"], cell.removeprefix("'"), source, hints))
    if not entries:
        raise InputError(f"'{cell[:40]}' is no puzzle")
    for entry in entries:
        yield renumbered(entry, source, lambda number: f"row {number}")


def _described(
    puzzle: Puzzle, cells: list[tuple[str, str]], linked: bool, unused: set[str]
) -> Puzzle:
    said: dict[str, str] = {}
    notes, skipped = [puzzle.about.notes], []
    for heading, cell in cells:
        meaning = meaning_of(heading)
        if meaning == "puzzle" and not cell.isdigit():
            meaning = "title"  # beside the puzzle itself, "Puzzle" heads its name
        if meaning == "solution":
            puzzle = _solved(puzzle, cell)
        elif meaning in ("id", "notes") or not heading:
            notes.append(f"{heading}: {cell}" if meaning == "id" else cell)
        elif meaning in _ABOUT and meaning not in said:
            said[meaning] = cell
        elif meaning == "genre" and _names_genre(cell):
            continue
        elif meaning in ("genre", "rules", "clues") and not linked:
            puzzle = _ruled(puzzle, heading, cell)
        elif heading not in unused:
            skipped.append(f"'{heading[:30]}'")
            unused.add(heading)
    remarks = list(puzzle.remarks)
    if skipped:
        remarks.append(f"gridpress has no use for {abridged(skipped, 10)}; passed over throughout")
    if "" not in unused and any(not heading for heading, _ in cells):
        remarks.append("cells that have no heading were kept as their puzzles' notes")
        unused.add("")
    about = replace(puzzle.about, **{**said, "notes": "\n".join(filter(None, notes)) or None})
    return replace(puzzle, about=about, remarks=tuple(remarks))


def _names_genre(cell: str) -> bool:
    with suppress(InputError):
        return bool(find_genre(cell))
    return False


def _ruled(puzzle: Puzzle, heading: str, cell: str) -> Puzzle:
    """A cell that may change the puzzle is understood, or else it bars the proof."""
    if cell.lower() in _NO_VARIANT:
        return puzzle
    if meaning_of(heading) != "clues":
        with suppress(InputError):
            names = filter(None, map(str.strip, re.split("[,;+]", cell)))
            return normalise(replace(puzzle, rules=(*puzzle.rules, *names)))
    fact = f"'{cell[:40]}' under '{heading[:30]}', which a table cannot give; use a puzzle file"
    return replace(puzzle, unknown=(*puzzle.unknown, fact))


def _solved(puzzle: Puzzle, cell: str) -> Puzzle:
    rows, width = cell.removeprefix("'").split("\n"), puzzle.grid.cols
    signs = rows[0].replace(",", " ").split()
    signs = signs if len(signs) == len(puzzle.grid.cells) else list("".join(signs))
    if len(rows) == 1 and len(signs) == len(puzzle.grid.cells):
        rows = [" ".join(signs[at : at + width]) for at in range(0, len(signs), width)]
    try:
        genre_of(puzzle)
        if _ROUNDED.fullmatch(cell):
            raise InputError("a spreadsheet has rounded it; format the column as text")
        return replace(puzzle, solution=solution_in(rows, puzzle))
    except InputError as error:
        remark = f"the solution in this row cannot be read, and was left out: {error.cause}"
        return replace(puzzle, remarks=(*puzzle.remarks, remark))
