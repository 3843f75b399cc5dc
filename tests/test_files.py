"""Writing files when something goes wrong, and what becomes of the files that were there."""

import errno
import os
from pathlib import Path

import pytest

from gridpress import api
from gridpress.book.source import saving
from gridpress.model.files import append_whole, write_all

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX modes and limits")


def visible(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode(tmp_path, mode):
    for path in (files := [tmp_path / name for name in "abc"]):
        path.touch()
        path.chmod(mode)
    api.save("new", files[0])
    write_all(dict.fromkeys(files[1:], b"new"))
    assert {(p.read_bytes(), p.stat().st_mode & 0o777) for p in tmp_path.iterdir()} == {
        (b"new", mode)
    }


@pytest.mark.parametrize("failing", range(6))
def test_no_moment_has_files_of_two_versions(tmp_path, monkeypatch, failing):
    files = [tmp_path / name for name in ("book", "cover", "key")]
    write_all(dict.fromkeys(files, b"old"))
    before, moments, rename = visible(tmp_path), [], Path.replace

    def watched(self, target):
        moments.append(visible(tmp_path))  # what a kill would leave
        if len(moments) == failing + 1:
            raise PermissionError(errno.EACCES, "it is open in a viewer")
        return rename(self, target)

    monkeypatch.setattr(Path, "replace", watched)
    with pytest.raises(api.InputError, match="open in a viewer"):
        write_all(dict.fromkeys(files, b"new"))
    assert visible(tmp_path) == before and len(list(tmp_path.iterdir())) == 3
    for moment in moments:
        assert len({*moment.values()}) <= 1
        assert "book" not in moment or len(moment) == 3


@pytest.fixture
def small_disk(monkeypatch):
    """No file can grow past 1000 bytes."""
    resource = pytest.importorskip("resource")
    monkeypatch.setattr("sys.dont_write_bytecode", True)  # or an import would leave half a file

    def within(work):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, before[1]))
        try:
            work()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)

    return within


def test_a_failed_new_leaves_nothing(tmp_path, small_disk):
    with pytest.raises(api.InputError, match="cannot start a book"):
        small_disk(lambda: api.new_book(tmp_path / "shelf" / "book"))
    assert not list(tmp_path.iterdir())


def test_half_a_puzzle_is_never_added(tmp_path, small_disk):
    (path := tmp_path / "run.yaml").write_bytes(b"first")
    with pytest.raises(api.InputError, match="cannot write"):
        small_disk(lambda: append_whole(path, bytes(2000)))
    assert path.read_bytes() == b"first"


def test_a_run_writes_each_puzzle_once(tmp_path, monkeypatch):
    written = []
    for name in ("write_whole", "append_whole"):

        def spy(path, data, write=getattr(saving, name)):  # noqa: B008
            written.append(data)
            write(path, data)

        monkeypatch.setattr(saving, name, spy)
    api.generate("sudoku", 4, count=5, seed=1, output=(path := tmp_path / "run.yaml"))
    assert b"".join(written) == path.read_bytes() and len(list(api.read(path))) == 5


def test_a_file_that_is_changed_during_a_run_is_left_alone(tmp_path):
    path = tmp_path / "run.yaml"
    with pytest.raises(api.InputError, match="something else changed"):
        api.generate("sudoku", 4, count=2, output=path, on_puzzle=lambda *_: path.write_text("x"))
    assert path.read_text() == "x"
