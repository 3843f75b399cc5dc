"""puzz.link links, and those of the other sites that run the same editor."""

from collections.abc import Iterator
from dataclasses import replace

from gridpress.formats.base import Format, Hints
from gridpress.formats.codecs import compose, genre_to_write, names_of, no_form
from gridpress.formats.puzzlink.blocks import LinkBlock
from gridpress.formats.puzzlink.body import Body
from gridpress.formats.puzzlink.link import Link, is_link, parse_link, saved_file
from gridpress.formats.puzzlink.site import (
    blank,
    flags_for,
    genre_with_id,
    id_for,
    obstacles,
    variant_for,
)
from gridpress.formats.puzzlink.table import CODECS
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import find_genre, normalise

_SITE = "https://puzz.link/p"


def read(text: str, hints: Hints) -> Iterator[tuple[int, Puzzle | InputError]]:
    for number, link in _links(text).items():
        try:
            file = saved_file(link)
            yield number, _saved(file) if file else _puzzle(parse_link(link), hints)
        except InputError as error:
            yield number, error


def write(puzzle: Puzzle) -> str:
    genre = genre_to_write(puzzle, "puzzlink", "puzz.link")
    blocks = _blocks(genre)
    body = "".join(block.write(puzzle) for block in blocks)
    heading = max(block.heading for block in blocks)
    size = Grid.of(puzzle.grid.rows - heading, puzzle.grid.cols - heading)
    link = Link(id_for(puzzle), size, body, flags=flags_for(puzzle))
    link = replace(link, variant=variant_for(puzzle, _puzzle(link, Hints())))
    return link.on(genre.known_as.get("puzzlink-site", _SITE))


def _blocks(genre: Genre) -> list[LinkBlock]:
    codecs, left = compose(genre, CODECS, names_of(genre, "puzzlink-form"))
    if not codecs:
        raise no_form("puzz.link", genre, left[0])
    return [codec.block for codec in codecs]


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
    genre = genre_with_id(link.id)
    if hints.genre and (wanted := find_genre(hints.genre).name) != genre.name:
        raise InputError(f"this link is a {genre.name} puzzle, not {wanted}")
    blocks, body = _blocks(genre), Body(link.body, flags=link.flags)
    heading = max(block.heading for block in blocks)
    grid = Grid.of(link.grid.rows + heading, link.grid.cols + heading)
    puzzle = blank(genre, grid, link.variant, link.flags, link.id)
    for block in blocks:
        puzzle = block.read(body, puzzle)
    body.finish()
    stated = bool(hints.genre or hints.rules)
    rules, remarks = (*hints.rules, *puzzle.rules), (*puzzle.remarks, *body.remarks)
    return normalise(replace(puzzle, rules=rules, stated=stated, remarks=remarks))


def _saved(file: str) -> Puzzle:
    from gridpress.formats.pzprv3.document import read_one

    try:
        return read_one(file)
    except InputError as error:
        raise InputError(f"in the file that this link holds, {error}") from None


FORMAT = Format("puzzlink", is_link, read, write, link=True, obstacles=obstacles)
