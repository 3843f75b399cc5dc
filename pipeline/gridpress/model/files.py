"""Output files are written whole or not at all, and never over an input."""

import os
from collections.abc import Iterable
from pathlib import Path

from gridpress.model.errors import InputError


def write_whole(path: Path, data: bytes, inputs: Iterable[Path] = ()) -> None:
    if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
        raise InputError("this file is an input; choose another name for the output", str(path))
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_bytes(data)
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.getpid()}.part")
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write this file: {error.strerror}", str(path)) from error
