"""gridpress formats"""

import json
from collections.abc import Mapping, Sequence
from typing import Annotated

from typer import Option

from gridpress import api

PAGE = 80
MOST_ROWS = 25  # under one heading, so that it stays in sight


def formats(
    as_json: Annotated[
        bool, Option("--json", help="Print one line of JSON for each format.")
    ] = False,
) -> None:
    """Show what each format can hold."""
    every = api.formats()
    if as_json:
        for each in every:
            print(json.dumps({"format": each.name, "holds": {**each.genres, **each.features}}))
        return
    width = max(map(len, [*every[0].genres, *every[0].features])) + 2
    step = max(4, min(7, (PAGE - width - len(every[-1].name)) // (len(every) - 1)))
    heading = [" " * width + line for line in _staggered([each.name for each in every], step)]
    blocks: list[str] = []
    for columns in ([each.genres for each in every], [each.features for each in every]):
        rows = [what.ljust(width) + _marks(what, columns, step) for what in columns[0]]
        pages = -(-len(rows) // MOST_ROWS)
        size = -(-len(rows) // pages)
        blocks += ("\n".join(heading + rows[at : at + size]) for at in range(0, len(rows), size))
    print("\n\n".join(blocks))


def _marks(what: str, columns: Sequence[Mapping[str, bool]], step: int) -> str:
    return "".join(("yes" if holds[what] else "-").ljust(step) for holds in columns).rstrip()


def _staggered(names: Sequence[str], step: int) -> list[str]:
    """Each name starts over its column. One too long for it goes higher, with a line down."""
    lines: list[str] = []  # from the bottom up
    for index, name in reversed(list(enumerate(names))):
        start = index * step
        end = start + len(name)
        level = next(at for at, line in enumerate([*lines, ""]) if not line[: end + 1].strip())
        lines += [""] * (level + 1 - len(lines))
        for at, text in enumerate([*"|" * level, name]):
            lines[at] = " " * start + text + lines[at][start + len(text) :]
    return lines[::-1]
