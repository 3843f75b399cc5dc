"""From a file, as people save it, to clean text."""

import codecs
import os
import re
from pathlib import Path
from typing import BinaryIO

from gridpress.model.errors import InputError

MAX_BYTES = 64 * 1024 * 1024
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def load(path: Path) -> str:
    """The text of a file. Raises InputError."""
    try:
        with path.open("rb") as stream:
            _check_size(os.fstat(stream.fileno()).st_size)
            return drain(stream)
    except InputError as error:
        raise InputError(error.cause, str(path)) from None
    except FileNotFoundError:
        raise InputError("there is no such file or folder", str(path)) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(f"cannot read this file: {reason}", str(path)[:200]) from None


def drain(stream: BinaryIO) -> str:
    data = stream.read(MAX_BYTES + 1)
    _check_size(len(data))
    return decode(data)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"this is larger than the limit of {MAX_BYTES >> 20} MB; split it up")


def decode(data: bytes) -> str:
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text and not text.startswith("%PDF-"):
            return tidy(text)
    raise InputError("this is not a text file; save the puzzle as plain text in UTF-8")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # Without a mark, UTF-16 shows by the zero in every other byte.
    head = data[:400]
    for start, encoding in enumerate(("utf-16-be", "utf-16-le")):
        if head[start::2].count(0) > len(head) / 4:
            return [encoding]
    return ["utf-8", "cp1252"]


def tidy(text: str) -> str:
    """One line ending, and none of the marks or Markdown fences that come with copied text."""
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    return re.sub(r"(?m)^```\w*[ \t]*$", "", text) if "```" in text else text
