"""Damaged input in every format gives a puzzle or a clean error, and what reads can be used.

Set GRIDPRESS_FUZZ_ROUNDS for a longer campaign. A failure prints the input.
"""

import base64
import os
import random
import re
import zlib
from contextlib import suppress
from functools import cache
from urllib.parse import unquote

import pytest

from gridpress import api
from gridpress.formats import Hints, read, read_text
from gridpress.formats.reading import decoding
from gridpress.formats.registry import FORMATS
from gridpress.formats.sudoku_sites import lzstring
from gridpress.model.errors import InputError
from support import EXAMPLES

ROUNDS = int(os.environ.get("GRIDPRESS_FUZZ_ROUNDS", "30"))
VALUES = [
    *("null", "true", "[]", "{}", '""', '"x"', "[[]]", "[null]", '{"a":1}', '"R0C0"', "[1,2,3]"),
    *("-1", "0", "1", "2", "17", "0.5", "999", "1e999", "NaN", "9" * 30, "9" * 5000, "²", '"²"'),
    '"\\ud800"',
]
_VALUE = re.compile(r'"[^"]*"(?!:)|-?[0-9.]+|\[[^\[\]]*\]|\{[^{}]*\}|true|false|(?<=: ).+')


@cache
def samples(name):
    texts = []
    for entry in read(str(EXAMPLES)):
        with suppress(InputError):
            texts.append(FORMATS[name].write(entry.puzzle))
    return texts


def damaged(text, rng):
    at, to = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
    values = list(_VALUE.finditer(text))
    match rng.randrange(9):
        case 0:
            return text[:at]
        case 1:
            return text[:at] + text[at + rng.randint(1, 20) :]
        case 2:
            return text[:at] + chr(rng.randrange(256)) + text[at + 1 :]
        case 3:
            return text[:at] + text[to : to + 1] + text[at + 1 :]
        case 4:
            at, to = sorted((at, to))
            return (
                text[:at] + text[to : to + 1] + text[at + 1 : to] + text[at:][:1] + text[to + 1 :]
            )
        case 5:
            lines = text.split("\n")
            lines.insert(rng.randrange(len(lines)), rng.choice(lines))
            return "\n".join(lines)
        case _ if values:
            value = rng.choice(values)
            return text[: value.start()] + rng.choice(VALUES) + text[value.end() :]
    return text


def damaged_inside(link, rng):
    """Damage under the compression, which would otherwise catch nearly all of it."""
    if match := re.search(r"(?<=[#&]p=)[^&]+", link):
        text = zlib.decompress(base64.b64decode(match[0]), -15).decode()
        packed = base64.b64encode(zlib.compress(damaged(text, rng).encode(), 1, -15)).decode()
    elif match := re.search(r"N4[IS][^?&]+", link):
        packed = lzstring.compress(damaged(lzstring.decompress(unquote(match[0])), rng))
    else:
        return damaged(link, rng)
    return link[: match.start()] + packed + link[match.end() :]


def mutant(name, rng):
    text = rng.choice(samples(name))
    if FORMATS[name].link and rng.random() < 0.8:
        return damaged_inside(text, rng)
    for _ in range(rng.randint(1, 2)):
        text = damaged(text, rng)
    return text


def exercise(text, name, rng, folder):
    hints = Hints(format=rng.choice([name, None]), folder=folder)
    entries = list(read_text(text, "input", hints))
    assert entries
    for entry in entries:
        if entry.puzzle is None:
            assert entry.error.place.startswith("input")
            assert entry.error.cause
            continue
        with suppress(InputError):
            api.convert(entry.puzzle, rng.choice(list(FORMATS)), allow_loss=True).text.encode()
        if rng.random() < 0.2:
            with suppress(InputError):
                api.verify(entry.puzzle, timeout=0.05)
            with suppress(InputError):
                api.render(entry.puzzle, folder / rng.choice(["a.svg", "a.pdf"]), show="puzzle")


@pytest.mark.filterwarnings("ignore::UserWarning")  # such as for a title that fills a page
@pytest.mark.parametrize("name", FORMATS)
def test_damage_gives_only_clean_errors(name, tmp_path):
    for seed in range(ROUNDS):
        rng = random.Random(f"{name} {seed}")
        text = mutant(name, rng)
        print(ascii(text))
        exercise(text, name, rng, tmp_path)


def test_any_bytes_are_text_or_refused():
    rng = random.Random(1)
    for mark in (b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"\xff\xfe\0\0") * 20:
        with suppress(InputError):
            assert list(read_text(decoding.decode(mark + rng.randbytes(rng.randrange(40)))))
