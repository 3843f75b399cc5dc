"""A build's files are written together: every one is ready on the disk before any is replaced."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from gridpress.model.errors import InputError


def write_all(files: Mapping[Path, bytes], inputs: Sequence[Path]) -> None:
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            _check(path, inputs)
            target = path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = target.with_name(f".{target.name}.{os.getpid()}.part")
            drafts[path].write_bytes(data)
        for path, draft in drafts.items():
            draft.replace(path.resolve())
    except OSError as error:
        raise InputError(f"cannot write this file: {error.strerror}", str(path)) from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _check(path: Path, inputs: Sequence[Path]) -> None:
    if not path.exists():
        return
    if not path.is_file():
        raise InputError("this is not a plain file; choose another name for the output", str(path))
    if any(os.path.exists(source) and path.samefile(source) for source in inputs):  # noqa: PTH110
        raise InputError("this file is an input; choose another name for the output", str(path))
