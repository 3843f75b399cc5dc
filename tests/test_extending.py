"""docs/extending.md, followed word for word in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from gridpress import api
from gridpress.puzzles import GENRES
from support import ROOT

PAGE = (ROOT / "docs" / "extending.md").read_text(encoding="utf-8")
ROOTS = ("pipeline", "formats", "templates")
# The real scripts would install the copy. These run it with the interpreter at hand.
SCRIPTS = {"gridpress": "-m gridpress.cli", "test": "-m pytest -q -p no:cacheprovider"}


def copy_project(folder):
    for name in (*ROOTS, "benchmarks", "tests/conformance"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "pyproject.toml", folder)
    for path in (ROOT / "tests").glob("*.py"):
        if not path.name.startswith("test_"):
            shutil.copy(path, folder / "tests")
    (folder / "scripts").mkdir()
    for name, arguments in SCRIPTS.items():
        script = folder / "scripts" / name
        script.write_text(f'#!/bin/sh\nexec "{sys.executable}" {arguments} "$@"\n')
        script.chmod(0o755)


def patch(path, diff):
    lines = diff.splitlines(keepends=True)
    before = "".join(line[1:] for line in lines if line[0] != "+")
    text = path.read_text(encoding="utf-8")
    assert text.count(before) == 1, f"{path.name} no longer has {before!r}"
    path.write_text(text.replace(before, "".join(line[1:] for line in lines)), encoding="utf-8")


@pytest.mark.skipif(os.name == "nt", reason="the page's commands are for a Unix shell")
def test_following_the_page_gives_working_genres_and_rules(tmp_path):
    copy_project(tmp_path)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(str(tmp_path / r) for r in ROOTS)}
    printed, path = "", None
    for words, language, block in re.findall(r"(?s)(.*?)```(\w+)\n(.*?)```", PAGE):
        if named := re.search(r"`([\w/]+\.py)`:\s*\Z", words):
            path = tmp_path / named[1]
        if language == "python":
            assert not path.exists()
            path.write_text(block, encoding="utf-8")
        elif language == "diff":
            patch(path, block)
        else:
            done = subprocess.run(
                ["sh", "-ec", block], cwd=tmp_path, env=environment, capture_output=True, text=True
            )
            assert done.returncode == 0, block + done.stdout + done.stderr
            printed += done.stdout
    for words in ("Two mines never touch", "both engines agree", "penpa-edit", "alone"):
        assert words in printed
    assert "corners-make-ten" in printed
    assert int(re.search(r"(\d+) passed", printed)[1]) > 50
    assert (tmp_path / "mines.pdf").read_bytes().startswith(b"%PDF")


def test_every_path_that_the_page_names_exists():
    prose = re.sub(r"(?s)```.*?```", "", PAGE)
    for name in re.findall(r"`((?:kinds|rules|model|generate)/[a-z_/.]*)`", prose):
        assert (ROOT / "pipeline" / "gridpress" / name).exists()


def test_a_genre_without_an_example_breaks_no_listing(monkeypatch):
    unfinished = {
        "star-battle": replace(GENRES["star-battle"], example=""),
        "masyu": GENRES["masyu"],
    }
    monkeypatch.setattr("gridpress.api.catalogue.GENRES", unfinished)
    monkeypatch.setattr("gridpress.formats.abilities.GENRES", unfinished)
    assert all([*each.genres] == ["masyu"] for each in api.formats())
    assert [each.name for each in api.genres() if not each.example] == ["star-battle"]
