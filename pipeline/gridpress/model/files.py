"""Output files are written whole or not at all, and never over an input."""

import os
import re
import stat
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from gridpress.model.errors import InputError

Admit = Callable[[Path], None]
"""Told of a file or folder before it is read. It raises InputError to forbid that."""

_LEFTOVER = re.compile(r"\.(?P<name>.{1,50})\.[0-9a-f]{12}\.(?P<ending>part|old)")
_STALE_SECONDS = 3600  # a younger one may belong to a process that is still writing


def admit_any(path: Path) -> None:
    pass


def write_whole(path: Path, data: bytes, inputs: Iterable[Path] = ()) -> None:
    """For a name that the user gave, which may be a link, a pipe or a device."""
    with _writing(path):
        _spare_inputs(path, _identities(inputs))
        if path.exists() and not path.is_file():
            path.write_bytes(data)
        else:
            write_all({Path(os.path.realpath(path)) if path.is_symlink() else path: data})


def write_all(
    files: Mapping[Path, bytes], inputs: Sequence[Path] = (), durable: bool = False
) -> None:
    """Files that belong together. A symbolic link is replaced, and never written through.

    No system renames several files at once. So the old ones all leave before a new one comes,
    and the first leaves first and comes last: if it is there, so are the others of its version.
    `durable` is for what cannot be made again: it waits for the disk, so a power cut loses nothing.
    """
    drafts: dict[Path, Path] = {}
    old: dict[Path, Path] = {}
    read = _identities(inputs)
    folders = {each for path in files for each in _changing(path)} if durable else ()
    try:
        for path, data in files.items():
            with _writing(path):
                _spare_inputs(path, read)
                drafts[path] = _beside(path, "part")
                _draft(drafts[path], path, data, durable)
        if len(files) > 1:
            old = {path: _beside(path, "old") for path in files if os.path.lexists(path)}
        _exchange(drafts, old)
    finally:
        _remove(drafts.values())
    _remove(old.values())
    for folder in folders:
        sync_folder(folder)


def remove_leftovers(folder: Path) -> None:
    """What a kill left of `write_all`. An old file stays for as long as it is the only copy."""
    with suppress(OSError):
        paths = [*folder.iterdir()]
        present = {path.name[:50] for path in paths}
        for path in paths:
            ours = _LEFTOVER.fullmatch(path.name)
            if ours and (ours["ending"] == "part" or ours["name"] in present):
                found = path.lstat()
                age = time.time() - max(found.st_mtime, found.st_ctime)  # renaming sets the second
                if stat.S_ISREG(found.st_mode) and age > _STALE_SECONDS:
                    _remove([path])


def sync_folder(folder: Path) -> None:
    """A file's name is on the disk only once its folder is."""
    with suppress(OSError):  # Windows, and some file systems, have no way to ask
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _changing(path: Path) -> Iterator[Path]:
    """Its folder, and those above that will gain a new one."""
    for folder in path.parents:
        yield folder
        if os.path.exists(folder):  # noqa: PTH110 - Path's raises for a name that is too long
            return


def append_whole(path: Path, data: bytes) -> None:
    """Adds all of the data to the end of a file, or none."""
    with _writing(path), path.open("ab", buffering=0) as file:
        size = file.tell()
        try:
            while data:
                data = data[file.write(data) :]
        except BaseException:
            file.truncate(size)
            raise


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # the reader has had enough, which is no fault
        raise
    except OSError as error:
        raise InputError(f"cannot write this file: {error.strerror}", str(path)) from error


def _identities(paths: Iterable[Path]) -> set[tuple[int, int]]:
    """What tells files apart, under whatever names they go."""
    found = (path.stat() for path in paths if os.path.exists(path))  # noqa: PTH110
    return {(each.st_dev, each.st_ino) for each in found}


def _spare_inputs(path: Path, inputs: set[tuple[int, int]]) -> None:
    if not inputs.isdisjoint(_identities([path])):
        raise InputError("this file is an input; choose another name for the output", str(path))


def _beside(path: Path, ending: str) -> Path:
    """A hidden name that nobody can have foreseen, and so linked to another file."""
    return path.with_name(f".{path.name[:50]}.{os.urandom(6).hex()}.{ending}")


def _draft(draft: Path, path: Path, data: bytes, durable: bool) -> None:
    """It has the permissions of the file that it is to replace, before it has any content."""
    replaces = path.exists() and not path.is_symlink()
    if replaces and not path.is_file():
        raise InputError("this is not a plain file; choose another name for the output", str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        if replaces:
            with suppress(OSError):  # some file systems keep no permissions
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
        file.write(data)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def _exchange(drafts: Mapping[Path, Path], old: Mapping[Path, Path]) -> None:
    """After an error or Ctrl-C, the old files are back."""
    try:
        for path, aside in old.items():
            with _writing(path):
                path.replace(aside)
        for path, draft in reversed([*drafts.items()]):
            with _writing(path):
                draft.replace(path)
    except BaseException:
        if len(drafts) > 1:
            _remove(path for path, draft in drafts.items() if not draft.exists())
        for path, aside in reversed([*old.items()]):
            with suppress(OSError):
                aside.replace(path)
        raise


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
