"""What the compatibility tests share. Like them, it knows only the public surface."""

import inspect
import json
import re
from contextlib import redirect_stderr, redirect_stdout
from importlib.metadata import entry_points
from io import StringIO
from pathlib import Path
from unittest.mock import patch

import pypdfium2
import yaml

from gridpress import api

RELEASED = Path(__file__).parent / "released"
ABOUT = ("title", "author", "date", "url", "difficulty", "notes", "prose")

(_COMMAND,) = entry_points(group="console_scripts", name="gridpress")


def run(*arguments):
    """The installed command, in this process: its exit status, standard output and error."""
    out, err = StringIO(), StringIO()
    argv = ["gridpress", *map(str, arguments)]
    with patch("sys.argv", argv), redirect_stdout(out), redirect_stderr(err):
        try:
            status = _COMMAND.load()()
        except SystemExit as stop:
            status = stop.code
    return status or 0, out.getvalue(), err.getvalue()


def succeed(*arguments):
    """The standard output of a command that must exit with 0."""
    status, out, err = run(*arguments)
    assert status == 0, err
    return out


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def stored(name):
    return yaml.load((RELEASED / name).read_text(encoding="utf-8"), yaml.CSafeLoader)


def check_signature(name, signature):
    """`signature` is like `puzzle to * allow_loss=False`."""
    now = inspect.signature(getattr(api, name)).parameters
    positional, _, keywords = (part.split() for part in signature.partition("*"))
    released = dict(word.partition("=")[::2] for word in positional + keywords)
    by_place = [p.name for p in now.values() if p.kind is p.POSITIONAL_OR_KEYWORD]
    assert by_place[: len(positional)] == list(released)[: len(positional)]
    for argument, default in released.items():
        assert not default or repr(now[argument].default) == default, argument
    required = {
        p.name
        for p in now.values()
        if p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    }
    assert required <= released.keys()


def keys_of(puzzle):
    """All that a puzzle holds, as the keys of its puzzle file."""
    return yaml.load(api.convert(puzzle, "yaml").text, yaml.CSafeLoader)


def facts_of(puzzle):
    """What a program may rely on of a puzzle and its proof."""
    proof = api.verify(puzzle)
    facts = {
        "genre": puzzle.genre,
        "size": [puzzle.grid.rows, puzzle.grid.cols],
        "rules": sorted(puzzle.rules),
        **{name: getattr(puzzle.about, name) for name in ABOUT},
        "verdict": str(proof.verdict),
        "answer": proof.solution and json.loads(json.dumps(api.to_json(puzzle, proof.solution))),
        "codes": proof.solution and api.solution_codes(puzzle, proof.solution),
    }
    return {name: fact for name, fact in facts.items() if fact}


def pages_of(pdf):
    with pypdfium2.PdfDocument(pdf) as pages:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def squeezed(text):
    """Without what typesetting may change: capitals, spaces, and hyphens at the ends of lines."""
    return re.sub(r"[\s\x02\ufffe-]", "", text).lower()


def printed(*pdfs):
    return squeezed("".join(page for pdf in pdfs for page in pages_of(pdf)))


def inches_of(pdf):
    with pypdfium2.PdfDocument(pdf) as pages:
        return tuple(round(side / 72, 2) for side in pages[0].get_size())
