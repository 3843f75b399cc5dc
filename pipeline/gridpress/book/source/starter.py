"""Starts a book: a commented book file and a few puzzles, in a folder that has none of them."""

import json
from contextlib import ExitStack
from pathlib import Path

from gridpress import templates
from gridpress.book.source.schemas import book_schema, puzzle_schema
from gridpress.model.errors import InputError

_STARTER = Path(templates.__file__).parent / "starter"


def start(folder: Path) -> Path:
    """Gives the book file. Nothing is ever overwritten."""
    files = {
        folder / path.relative_to(_STARTER): path.read_bytes()
        for path in sorted(_STARTER.rglob("*.yaml"))
    }
    for kind, schema in (("book", book_schema()), ("puzzle", puzzle_schema())):
        files[folder / f"{kind}.schema.json"] = f"{json.dumps(schema, indent=2)}\n".encode()
    try:
        for path in files:
            if path.exists() or path.is_symlink():
                raise InputError("this file exists already; choose another folder", str(path))
        _write(files)
    except OSError as error:
        raise InputError(f"cannot start a book here: {error.strerror}", str(folder)) from error
    return folder / "book.yaml"


def _write(files: dict[Path, bytes]) -> None:
    """If one fails, all that was made is taken away again, folders too."""
    with ExitStack() as undo:
        for path, data in files.items():
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(data)
        undo.pop_all()
