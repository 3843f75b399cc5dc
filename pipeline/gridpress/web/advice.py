"""Notes and errors, which are worded for a terminal, as sentences for the page.

Advice about an option is dropped, as the page has a control in its place.
"""

import re
from collections.abc import Iterable

_READING = r"--(?:read-as|rules) [^\s;]+(?: --(?:read-as|rules) [^\s;]+)*"
_FOR_A_FILE = ("to say what they mean, fill this in", "read-as:\n", "or on the command line:")
_QUOTED = re.compile(r'(“[^”]*”|".*")')
_ADVICE = re.compile(
    r"(?:;|, or|\.) (?:raise|try fewer|try|see|use|pass|name one with|name the genre with|"
    r"(?:if not, )?confirm with|add a rule with|read it with|to read it as [^;]*, use|"
    r"if that is meant, add [^;]*, or pass) --[a-z][^;]*"
)


def plain(text: str) -> str:
    """A setter's words, which stand in quotation marks, are left as they are."""
    parts = _QUOTED.split(text)
    parts[::2] = map(_without_options, parts[::2])
    text = "".join(parts).strip()
    first = text.partition(" ")[0]
    if first.isalpha() and first != "gridpress":  # not a file's name, or a cell's
        text = text[0].upper() + text[1:]
    return text if not text or text.rstrip('”"').endswith((".", "?", "!")) else f"{text}."


def plain_notes(notes: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(plain(note) for note in notes if not note.startswith(_FOR_A_FILE)))


def _without_options(text: str) -> str:
    text = text.replace("the usual; confirm with --rules ", "the usual; they were read by --rules ")
    text = re.sub(rf"; confirm with (?={_READING})", ": ", text)
    return re.sub(_READING, _reading, _ADVICE.sub("", text))


def _reading(options: re.Match[str]) -> str:
    """What `--read-as lines=renban --rules anti-king` says."""
    said = []
    for option, value in re.findall(r"--(\S+) (\S+)", options[0]):
        if option == "rules":
            said.append(f"the rule{'s' * (',' in value)} {value.replace(',', ', ')}")
        else:
            marks, _, meaning = value.rpartition("=")
            sort, _, pick = marks.partition("@")
            which = f"{pick} {sort}" if re.fullmatch("[a-z-]+", pick) else f"{sort} ({pick})"
            said.append(f"{which if pick else sort} as {meaning.replace('+', ' and ')}")
    return ", ".join(said)
