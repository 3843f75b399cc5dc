"""The `info:` section. It has no field for a title, a date or rules, so those join its comment."""

import json
import re
from dataclasses import replace

from gridpress.model.errors import InputError
from gridpress.model.puzzle import About, Puzzle

_FIELDS = ("author", "source", "hard", "comment")
_PLAY = ("history", "time")  # a solver's progress
_COMMENT = re.compile(
    r"(?:Title: (?P<title>[^\n]*)\n?)?(?:Date: (?P<date>[^\n]*)\n?)?"
    r"(?P<notes>.*?)(?:^Rules: (?P<prose>.*))?",
    re.DOTALL | re.MULTILINE,
)


def read_info(text: str, puzzle: Puzzle) -> Puzzle:
    """`text` starts at the section's opening brace."""
    try:
        info, _ = json.JSONDecoder(strict=False).raw_decode(text)
    except (ValueError, RecursionError):
        raise InputError("the info: section is damaged or cut short; mend or remove it") from None
    held = info.pop("metadata", {})
    if not isinstance(held, dict) or not all(isinstance(held.get(key, ""), str) for key in _FIELDS):
        raise InputError("the metadata of the info: section must be text")
    author, source, hard, comment = (
        held.pop(key, "").encode(errors="replace").decode().strip() for key in _FIELDS
    )
    found = _COMMENT.fullmatch(comment)
    parts = {key: part.strip() for key, part in found.groupdict("").items()} if found else {}
    if source and not re.fullmatch(r"\S+[.:]\S+", source):
        parts["notes"], source = f"{parts['notes']}\nSource: {source}".strip(), ""
    parts |= {"author": author, "url": source, "difficulty": hard}
    strange = (f"the info key {key[:40]!r}" for key in (*info, *held) if key not in _PLAY)
    about = replace(puzzle.about, **{key: part for key, part in parts.items() if part})
    return replace(puzzle, about=about, unknown=(*puzzle.unknown, *strange))


def info_lines(about: About) -> list[str]:
    comment = "\n".join(
        label + text
        for label, text in (
            ("Title: ", " ".join((about.title or "").split())),
            ("Date: ", " ".join((about.date or "").split())),
            ("", about.notes),
            ("Rules: ", about.prose),
        )
        if text
    )
    values = about.author, about.url, about.difficulty, comment
    pairs = [
        f'  "{key}": {_quoted(text)}' for key, text in zip(_FIELDS, values, strict=True) if text
    ]
    return ["info:{", ' "metadata": {', ",\n".join(pairs), " }", "}"] if pairs else []


def _quoted(text: str) -> str:
    """The editor breaks lines at a slash, and counts brackets even inside a string."""
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub(r"[/{}\[\]\x85\u2028\u2029]", lambda char: f"\\u{ord(char[0]):04x}", quoted)
