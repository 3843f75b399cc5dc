import os
import time
from dataclasses import dataclass, field, replace

import pytest

from gridpress import api
from gridpress.jobs import cache
from gridpress.jobs.cache import Cache, key_of, source_digest
from gridpress.model.clue import Compound
from gridpress.model.puzzle import About
from support import example

PUZZLE = example("doppelganger-4x4")
PROOF = replace(api.verify(PUZZLE), seconds=0)


def test_the_key_follows_all_that_a_verdict_depends_on(monkeypatch):
    key = key_of(PUZZLE)
    assert key_of(replace(PUZZLE, about=replace(PUZZLE.about, title="Another"))) == key
    changes = [
        {"clues": PUZZLE.clues[1:]},
        {"rules": ()},
        {"solution": (1,) * 16},
        {"drawn_answer": (1,) * 16},
        {"unknown": ("fog",)},
        {"stated": not PUZZLE.stated},
        {"about": About(prose="More rules.")},
    ]
    assert len({key, *(key_of(replace(PUZZLE, **change)) for change in changes)}) == 8
    monkeypatch.setattr(cache, "program", lambda: "another version")
    assert key_of(PUZZLE) != key


def test_an_edited_checkout_is_another_program(tmp_path):
    (tmp_path / "rules" / "variants").mkdir(parents=True)
    source = tmp_path / "rules" / "variants" / "sums.py"
    source.write_text("a = 1")
    before = source_digest(tmp_path)
    source.write_text("a = 2")
    assert source_digest(tmp_path) != before


def test_any_damage_is_ignored(tmp_path):
    kept = Cache(tmp_path)
    kept.put("key", PROOF)
    assert kept.get("key") == PROOF
    whole = (file := kept.folder / "key").read_bytes()
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            file.write_bytes(damaged)
            assert kept.get("key") is None
    (kept.folder / "other").write_bytes(whole)
    assert kept.get("other") is None


def test_a_cache_that_cannot_be_written_is_ignored(tmp_path):
    (tmp_path / "file").touch()
    kept = Cache(tmp_path / "file")
    kept.put("key", PROOF)
    assert kept.get("key") is None


@pytest.mark.parametrize("unknown", [(), ("fog",)])
def test_a_search_that_ran_out_of_time_is_not_kept(tmp_path, unknown):
    puzzle = replace(example("doppelganger-9x9"), unknown=unknown)
    Cache(tmp_path).put("key", api.verify(puzzle, timeout=1e-9))
    assert Cache(tmp_path).get("key") is None


@pytest.mark.parametrize("package", ["kinds", "puzzles", "genres", "a_new_one"])
def test_every_package_below_the_books_is_part_of_the_program(tmp_path, package):
    for name in package, "book":
        (tmp_path / name).mkdir()
    before = source_digest(tmp_path)
    (tmp_path / "book" / "cover.py").write_text("a = 1")
    assert source_digest(tmp_path) == before
    (tmp_path / package / "part.py").write_text("a = 1")
    assert source_digest(tmp_path) != before


def test_the_key_follows_every_part_of_a_typed_value():
    @dataclass(frozen=True)
    class Pointer(Compound):
        way: str = field(repr=False)

        def __str__(self):
            return self.way

    clues = [replace(PUZZLE.clues[0], value=Pointer(way)) for way in "<>"]
    assert len({key_of(replace(PUZZLE, clues=(clue,))) for clue in clues}) == 2


def test_pruning_spares_what_is_used_and_what_is_not_ours(tmp_path, monkeypatch):
    kept, (used, idle, new) = Cache(tmp_path), (letter * 64 for letter in "abc")
    for key in (used, idle, "notes"):
        kept.put(key, PROOF)
    kept.keep(f"{idle}_grade", [1])
    for path in tmp_path.glob("*/*"):
        os.utime(path, (0, 0))
    assert kept.get(used)
    kept.prune()
    assert {path.name for path in tmp_path.glob("*/*")} == {used, "notes"}

    monkeypatch.setattr(cache, "MOST_ENTRIES", 1)
    os.utime(kept.folder / used, (time.time() - 60,) * 2)
    kept.put(new, PROOF)
    kept.prune()
    assert (kept.folder / used).exists()  # it has looked today already
    os.utime(tmp_path / "pruned", (0, 0))
    kept.prune()
    assert {path.name for path in tmp_path.glob("*/*")} == {new, "notes"}
