"""Fixtures for the page: a scratch book, a server on it, and Chromium showing it."""

import os
import shutil

import pytest

from support import EXAMPLES
from web.driver import Page, Server, find_chromium, start_chromium

BOOK = """\
# A comment that must outlive every change.
title: Scratch Book
author: The editors
sections:
  - title: First
    puzzles:
      - puzzles/sudoku.yaml
      - puzzles/hitori.yaml
  - title: Second
    puzzles:
      - puzzles/kurodoko.yaml
"""


@pytest.fixture
def folder(tmp_path):
    """A book of three of our own puzzles, in two sections."""
    folder = tmp_path / "book"
    (folder / "puzzles").mkdir(parents=True)
    for genre, size in (("sudoku", 9), ("hitori", 6), ("kurodoko", 7)):
        shutil.copy(EXAMPLES / f"{genre}-{size}x{size}.yaml", folder / "puzzles" / f"{genre}.yaml")
    (folder / "book.yaml").write_text(BOOK, encoding="utf-8")
    return folder


@pytest.fixture
def serve():
    """Starts servers that end with the test. A traceback from one fails it."""
    servers = []

    def start(folder, *options, named=True):
        servers.append(Server(folder, *options, named=named))
        return servers[-1]

    yield start
    outputs = [server.output for server in servers]
    for server in servers:
        server.kill()
    for output in outputs:
        assert "Traceback" not in output, output


@pytest.fixture
def server(serve, folder):
    return serve(folder)


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    if not find_chromium():
        reason = "The page's tests need chromium and chromedriver on the PATH"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    chromium = start_chromium(tmp_path_factory.mktemp("chromium"))
    yield chromium
    chromium.quit()


@pytest.fixture
def tab(chromium, serve, tmp_path):
    """A blank tab. A console error, or a request to another origin, fails the test.

    It asks for `serve` so that it closes before the servers do.
    """
    downloads = tmp_path / "downloads"
    downloads.mkdir()
    page = Page(chromium, downloads)
    page.faults()  # those of the test before
    yield page
    faults = page.faults()
    page.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def page(tab, server):
    """The page, open on the scratch book."""
    return tab.open(server)
