"""A whole file: `v:`, the header, the genre, the size, a flag, the blocks, and then `info:`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gridpress.formats.codecs import as_entered, compose, genre_to_write, names_of, no_form
from gridpress.formats.puzzlink.site import blank, flags_for, genre_with_id, id_for, variant_for
from gridpress.formats.pzprv3.blocks import FileBlock
from gridpress.formats.pzprv3.info import info_lines, read_info
from gridpress.formats.pzprv3.lines import FileLines, number
from gridpress.formats.pzprv3.table import ANSWER, PUZZLE
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import Grid
from gridpress.model.puzzle import About, Puzzle
from gridpress.puzzles import normalise

_HEADER = re.compile(
    r"^[ \t]*(?:v:[^\n/]{0,400}[\n/]\s*)?pzprv3(?:\.[0-9]+)?[ \t]*(?P<end>[\n/]|\Z)", re.I | re.M
)
_HEADERS = ("pzprv3", "pzprv3.1", "pzprv3.2")
_INFO = re.compile(r"^[ \t]*info:\s*(?=\{)", re.M)
_PLAY = re.compile(r"history:|TrialData|https?:")  # a solver's progress, or the puzzle's own link


def read_all(text: str) -> Iterator[tuple[int, Puzzle | InputError]]:
    """Each file of a text in which several may follow one another."""
    headers = list(_HEADER.finditer(text))
    if not headers:
        raise InputError("a pzprv3 file starts with a line that says pzprv3")
    above = text[: headers[0].start()]
    title = " ".join(re.sub(r"(?m)^\s*#.*", "", above).split())
    line = above.count("\n") + 1
    for header, end in zip(headers, [*(h.start() for h in headers[1:]), None], strict=True):
        part = text[header.start() : end]
        try:
            one_line = header["end"] == "/"
            yield line, read_one(part.replace("/", "\n") if one_line else part, line, title)
        except InputError as error:
            yield line, InputError(error.cause) if one_line else error
        line, title = line + part.count("\n"), ""


def read_one(text: str, first: int = 1, title: str = "") -> Puzzle:
    """`first` is the number of the text's first line."""
    board, *info = _INFO.split(text, maxsplit=1)
    lines = FileLines(board, first)
    try:
        puzzle = replace(_board(lines), about=About(title or None))
    except InputError as error:
        raise InputError(error.cause, f"line {lines.number}") from None
    return as_entered(normalise(read_info(info[0], puzzle) if info else puzzle))


def write(puzzle: Puzzle) -> str:
    genre = genre_to_write(puzzle, "puzzlink", "puzz.link")
    blocks = list(_blocks(genre))
    heading = max(block.heading for block in blocks)
    sides = [puzzle.grid.rows, *([] if any(b.square for b in blocks) else [puzzle.grid.cols])]
    lines = [
        _HEADERS[max(block.revised for block in blocks)],
        genre.known_as.get("pzprv3") or id_for(puzzle),
        *(str(side - heading) for side in sides),
        *_flag_lines(genre, flags_for(puzzle)),
        *(line for block in blocks for line in block.write(puzzle)),
    ]
    variant = variant_for(puzzle, read_one("\n".join(lines)))
    above = [] if variant is None else [f"v:{variant}"]
    return "\n".join([*above, *lines, *info_lines(puzzle.about)]) + "\n"


def _flag_names(genre: Genre) -> dict[str, str]:
    """Some files spell a link's flag out, as words like `e=country_empty` say."""
    return dict(word.split("=") for word in names_of(genre, "pzprv3-flags"))


def _flag_lines(genre: Genre, flags: str) -> list[str]:
    """Flags that are spelt out share one line, which stays even if it is blank."""
    names = _flag_names(genre)
    return [",".join(names[flag] for flag in flags)] if names else [*flags]


def _blocks(genre: Genre) -> dict[FileBlock, bool]:
    """Each block in order, and whether a file must have it."""
    codecs, left = compose(genre, PUZZLE + ANSWER, names_of(genre, "pzprv3-form"))
    for part in left:
        if part in genre.layers or not any(codec in PUZZLE for codec in codecs):
            raise no_form("pzprv3", genre, part)
    return {codec.block: codec in PUZZLE for codec in codecs}


def _board(lines: FileLines) -> Puzzle:
    variant = lines.take()[2:] if lines.next.lower().startswith("v:") else None
    header = lines.take().lower()
    if header not in _HEADERS:
        raise InputError(f"gridpress reads pzprv3 to pzprv3.2 files, not '{header[:20]}'")
    lines.revised = _HEADERS.index(header)
    genre = genre_with_id(lines.take().lower())
    blocks = _blocks(genre)
    heading = max(block.heading for block in blocks)
    rows = number(lines.take())
    cols = rows if any(block.square for block in blocks) else number(lines.take())
    flagged = re.fullmatch("[A-Za-z]", lines.next) and not any(b.lettered for b in blocks)
    flags = lines.take().lower() if flagged else ""
    if lines.next in (letters := {name: flag for flag, name in _flag_names(genre).items()}):
        flags += letters[lines.take()]
    puzzle = blank(genre, Grid.of(rows + heading, cols + heading), variant, flags)
    for block, needed in blocks.items():
        if needed or _goes_on(lines):
            puzzle = block.read(lines, puzzle)
    if _goes_on(lines):
        raise InputError(
            f"the file goes on with '{lines.take()[:20]}' after its grids are full; check its size"
        )
    return puzzle


def _goes_on(lines: FileLines) -> bool:
    return bool(lines.next) and not _PLAY.match(lines.next)
