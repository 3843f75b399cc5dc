import shutil

import pytest

from compatibility.promises import RELEASED


@pytest.fixture
def books(tmp_path, monkeypatch):
    """A copy of the released book folder, as the working directory."""
    folder = shutil.copytree(RELEASED / "books", tmp_path / "books")
    monkeypatch.chdir(folder)
    return folder
