"""The lz-string compression, in its base64 flavour, which f-puzzles and SudokuPad links use.

The packages for it corrupt emoji, fail without padding and set no limit, hence this one. It works
on UTF-16 code units, as JavaScript does. Numbers stand in the stream lowest bit first.
"""

import re
from string import ascii_lowercase, ascii_uppercase, digits

from gridpress.model.errors import InputError

MAX_UNITS = 4_000_000  # the text can grow with the square of the link's length
_ALPHABET = f"{ascii_uppercase}{ascii_lowercase}{digits}+/"
_BITS = {ord(letter): f"{index:06b}" for index, letter in enumerate(_ALPHABET)}
_WIDTHS = (8, 16)  # of the new character that follows code 0 or code 1
_END = 2


def damaged(why: str) -> InputError:
    return InputError(f"this link is damaged: {why}; copy the whole link again")


def decompress(packed: str, limit: int = MAX_UNITS) -> str:
    """Raises InputError if the data is cut off, damaged, or would outgrow `limit` characters."""
    packed = packed.rstrip("=")
    if stray := re.search(r"[^A-Za-z0-9+/]", packed):
        raise damaged(f"{stray[0]!r} cannot stand at character {stray.start() + 1} of its data")
    if len(packed) > limit:
        raise _too_large(limit)
    bits = packed.translate(_BITS)[::-1]
    left = len(bits)

    def take(width: int) -> int:
        nonlocal left
        left -= width
        if left < 0:
            raise damaged("it is cut off")
        return int(bits[left : left + width], 2)

    table = [""] * (_END + 1)
    parts: list[str] = []
    size = 0
    while (code := take(len(table).bit_length())) != _END:
        if code < _END:
            table.append(chr(take(_WIDTHS[code])))
            part = table[-1]
        elif code < len(table):
            part = table[code]
        elif code == len(table) and parts:
            part = parts[-1] + parts[-1][0]
        else:
            raise damaged("its data does not unpack")
        if parts:
            table.append(parts[-1] + part[0])
        parts.append(part)
        if (size := size + len(part)) > limit:
            raise _too_large(limit)
    if "1" in bits[:left]:
        raise damaged("its data goes on after the end")
    return "".join(parts).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def compress(text: str) -> str:
    codes: dict[str, int] = {}
    unsent: set[str] = set()  # characters in the table that the reader has yet to meet
    chunks: list[str] = []
    known = _END + 1  # the size of the reader's table

    def put(number: int, width: int) -> None:
        chunks.append(f"{number:0{width}b}"[::-1])

    def send(part: str) -> None:
        nonlocal known
        width = known.bit_length()
        known += bool(chunks)
        if part in unsent:
            unsent.remove(part)
            wide = int(ord(part) > 0xFF)
            put(wide, width)
            put(ord(part), _WIDTHS[wide])
            known += 1
        else:
            put(codes[part], width)

    run = ""
    for unit in _units(text):
        if unit not in codes:
            codes[unit] = len(codes) + _END + 1
            unsent.add(unit)
        if run + unit in codes:
            run += unit
        else:
            send(run)
            codes[run + unit] = len(codes) + _END + 1
            run = unit
    if run:
        send(run)
    put(_END, known.bit_length())
    bits = "".join(chunks)
    bits += "0" * (6 - len(bits) % 6)
    packed = "".join(_ALPHABET[int(bits[i : i + 6], 2)] for i in range(0, len(bits), 6))
    return packed + "=" * (-len(packed) % 4)


def _units(text: str) -> list[str]:
    data = text.encode("utf-16-le", "surrogatepass")
    return [chr(low | high << 8) for low, high in zip(data[::2], data[1::2], strict=True)]


def _too_large(limit: int) -> InputError:
    return InputError(f"this link unpacks to over {limit:,} characters, which no puzzle needs")
