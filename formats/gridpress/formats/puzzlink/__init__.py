"""puzz.link links, and those of the other sites that run the same editor."""

from collections.abc import Iterator
from dataclasses import replace

from gridpress.formats.base import Format, Hints
from gridpress.formats.puzzlink.body import Body
from gridpress.formats.puzzlink.link import Link, is_link, parse_link, saved_file
from gridpress.formats.puzzlink.table import row_for_genre, row_with_id
from gridpress.formats.puzzlink.variants import untold, variant_for
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import find_genre, normalise


def read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    for number, link in _links(text).items():
        try:
            yield (
                number,
                _saved(file) if (file := saved_file(link)) else _puzzle(parse_link(link), hints),
            )
        except InputError as error:
            yield number, error


def write(puzzle: Puzzle) -> str:
    row = row_for_genre(puzzle.genre)
    if row.implied:
        row.implied.check(puzzle.grid)
    body = "".join(block.write(puzzle) for block in row.blocks)
    flags = "".join(flag for flag, rule in row.flags.items() if rule in puzzle.rules)
    link = Link(row.ids[0], puzzle.grid, body, flags=flags)
    return replace(link, variant=variant_for(puzzle, _puzzle(link, Hints()))).on(row.site)


def _links(text: str) -> dict[int, str]:
    """Each link by its first line. A line that starts no link continues a wrapped one."""
    links: dict[int, list[str]] = {}
    current: list[str] = []
    for number, line in enumerate(text.splitlines(), 1):
        if is_link(line) or (line.strip() and not links):
            current = links[number] = []
        current.append(line)
    return {number: "".join(lines) for number, lines in links.items()} or {1: ""}


def _puzzle(link: Link, hints: Hints) -> Puzzle:
    row = row_with_id(link.id)
    if hints.genre and (wanted := find_genre(hints.genre).name) != row.genre:
        raise InputError(f"this link is a {row.genre} puzzle, not {wanted}")
    body = Body(link.body)
    rules = (*hints.rules, *(row.flags[flag] for flag in link.flags if flag in row.flags))
    puzzle = Puzzle(
        row.genre, link.grid, rules=rules, unknown=untold(link.variant, link.flags, row)
    )
    if row.implied:
        puzzle = row.implied.add(puzzle)
    for block in row.blocks:
        puzzle = block.read(body, puzzle)
    body.finish()
    stated = bool(hints.genre or hints.rules)
    return normalise(replace(puzzle, stated=stated, remarks=tuple(body.remarks)))


def _saved(file: str) -> Puzzle:
    from gridpress.formats.pzprv3.document import read_one

    try:
        return read_one(file)
    except InputError as error:
        raise InputError(f"in the file that this link holds, {error}") from None


FORMAT = Format("puzzlink", is_link, read, write, link=True)
