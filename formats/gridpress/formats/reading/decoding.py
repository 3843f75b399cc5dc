"""From a file, as people save it, to clean text."""

import codecs
import re
import stat
from pathlib import Path
from typing import BinaryIO

from gridpress.model.errors import InputError

MAX_BYTES = 64 * 1024 * 1024
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LETTERLESS = re.compile(r"^[\W\d_]+$")
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if not chr(code).isalpha()}
_PLAIN |= {ord(sign): ord("-") for sign in "‐‑‒–—−"} | {0x3000: 32, 0xA0: 32, ord("・"): ord(".")}
_PACKED = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive, and an old Office file


def load(path: Path, pipes: bool = False, fences: bool = False) -> str:
    """The text of a file, with its Markdown `fences` or without. Raises InputError."""
    try:
        return decode(load_bytes(path, pipes), fences)
    except InputError as error:
        raise InputError(error.cause, str(path)) from None


def load_bytes(path: Path, pipes: bool = False) -> bytes:
    """A pipe or a device may never end, so it is opened only with `pipes`. Raises InputError."""
    try:
        status = path.stat()
        if not (pipes or stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode)):
            raise InputError("this is a pipe or a device; save its content as a file")
        _check_size(status.st_size)
        with path.open("rb") as stream:
            return drain(stream)
    except InputError as error:
        raise InputError(error.cause, str(path)) from None
    except FileNotFoundError:
        raise InputError("there is no such file or folder", str(path)) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(f"cannot read this file: {reason}", str(path)[:200]) from None


def drain(stream: BinaryIO) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    _check_size(len(data))
    return data


def is_packed(data: bytes) -> bool:
    """Whether this may be a workbook."""
    return data.startswith(_PACKED)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"this is larger than the limit of {MAX_BYTES >> 20} MB; split it up")


def decode(data: bytes, fences: bool = False) -> str:
    return tidy(as_written(data)[0], fences)


def as_written(data: bytes) -> tuple[str, str]:
    """The text, with its byte order mark and line endings, and its encoding."""
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text and not text.startswith("%PDF-"):
            return text, encoding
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


def tidy(text: str, fences: bool = False) -> str:
    """One line ending, and none of the marks or Markdown fences that come with copied text."""
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    return re.sub(r"(?m)^```\w*[ \t]*$", "", text) if "```" in text and not fences else text


def plain_signs(text: str) -> str:
    """Full-width digits and long dashes as plain ones, except on lines of words."""
    if text.isascii():
        return text
    return "\n".join(
        line.translate(_PLAIN) if _LETTERLESS.match(line) else line for line in text.split("\n")
    )
