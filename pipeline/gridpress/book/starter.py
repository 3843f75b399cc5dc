"""Starts a book: a commented book file and a few puzzles, in a folder that has none of them."""

from pathlib import Path

from gridpress import templates
from gridpress.model.errors import InputError

_STARTER = Path(templates.__file__).parent / "starter"


def start(folder: Path, extras: dict[str, str]) -> Path:
    """Gives the book file. `extras` are further files, by name. Nothing is ever overwritten."""
    files = {
        folder / path.relative_to(_STARTER): path.read_bytes()
        for path in sorted(_STARTER.rglob("*.yaml"))
    }
    files |= {folder / name: text.encode() for name, text in extras.items()}
    try:
        for path in files:
            if path.exists() or path.is_symlink():
                raise InputError("this file exists already; choose another folder", str(path))
        for parent in {path.parent for path in files}:
            parent.mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            with path.open("xb") as file:
                file.write(data)
    except OSError as error:
        raise InputError(f"cannot start a book here: {error.strerror}", str(folder)) from error
    return folder / "book.yaml"
