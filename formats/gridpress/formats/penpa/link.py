"""The wrapping of a Penpa+ link: URL parameters, compression, abbreviations and text escapes."""

import base64
import html
import re
import zlib
from urllib.parse import unquote

from gridpress.model.errors import InputError

HOME = "https://swaroopg92.github.io/penpa-edit/"
MAX_INFLATED = 16 * 2**20

_WORDS = {
    "9": "qa", "Q": "pu_q", "A": "pu_a", "G": "grid", "M": "edit_mode", "S": "surface",
    "L": "line", "E": "lineE", "W": "wall", "C": "cage", "N": "number", "Y": "symbol",
    "P": "special", "B": "board", "R": "command_redo", "U": "command_undo",
    "8": "command_replay", "1": "numberS", "F": "freeline", "2": "freelineE", "T": "thermo",
    "3": "arrows", "D": "direction", "0": "squareframe", "5": "polygon", "4": "deletelineE",
    "6": "killercages", "7": "nobulbthermo", "_": "__a",
}  # fmt: skip
_EXPANSIONS = {code: f'"{word}"' for code, word in _WORDS.items()} | {"O": "null", "Z": "z"}
_ABBREVIATION = re.compile(f"z([{''.join(_EXPANSIONS)}])")

# These look like percent-encoding, but only the first is.
_ESCAPES = {",": "%2C", "\n": "%2D", "&": "%2E", "=": "%2F"}


def damaged(what: str) -> InputError:
    return InputError(f"this Penpa+ link is damaged: {what}; copy the whole link again")


def unpack(link: str) -> tuple[list[str], str | None]:
    """The lines of a link's board, and the text of its answer check if it has one."""
    text = html.unescape(unquote(link.strip())) if "&amp;" in link else unquote(link.strip())
    text = re.sub(r"[\r\n]\s*", "", text)
    found = dict(re.findall(r"(?:^|[?#&])([pa])=([^&#]*)", text)[::-1])
    if not found.get("p"):
        raise InputError(
            "this Penpa+ link has no board (p=); copy the whole link, and in a shell put it "
            "in quotes, or it is cut at the first &"
        )
    if found["p"].startswith("http"):
        raise InputError("this Penpa+ link only points to another link; give the part after 'p='")
    board = _ABBREVIATION.sub(lambda code: _EXPANSIONS[code[1]], inflate(found["p"], "board"))
    return board.split("\n"), inflate(found["a"], "answer check") if found.get("a") else None


def pack(lines: list[str], check: str | None) -> str:
    # Older forks do not undo the escape, so it is used only where a `z` could be misread.
    board = _ABBREVIATION.sub(r"zZ\1", "\n".join(lines))
    return f"{HOME}#m=solve&p={_deflate(board)}" + (f"&a={_deflate(check)}" if check else "")


def inflate(data: str, what: str) -> str:
    data = data.replace(" ", "+").rstrip("=")
    inflater = zlib.decompressobj(-15)
    try:
        packed = base64.b64decode(data + "=" * (-len(data) % 4), validate=True)
        text = inflater.decompress(packed, MAX_INFLATED + 1)
    except (ValueError, zlib.error):
        raise damaged(f"its {what} is cut short or changed") from None
    if len(text) > MAX_INFLATED:
        raise InputError(f"this Penpa+ link's {what} unpacks to more than the limit of 16 MB")
    if not inflater.eof:
        raise damaged(f"its {what} is cut short")
    return text.decode("utf-8", "replace")


def _deflate(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode("utf-8", "replace"), 9, -15)).decode()


def to_field(text: str, *, rules: bool = False) -> str:
    """Plain text as a header field, which the app shows as HTML. Only rules hold line breaks."""
    text = html.escape(text if rules else " ".join(text.splitlines()), quote=False)
    text = re.sub("%(?=2[C-F])", "&#37;", text)
    return text.translate(str.maketrans(_ESCAPES if rules else {",": "%2C"}))


def from_field(field: str, *, rules: bool = False) -> str | None:
    for character, escape in _ESCAPES.items():
        if rules or character == ",":
            field = field.replace(escape, character)
    field = re.sub(r"<br\s*/?>|</(?:p|li|div)>", "\n" if rules else " ", field, flags=re.I)
    return html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", field)).strip() or None
