"""The forms of a book file's values. Each has a reader, and a JSON Schema that says the same."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gridpress.book.layout import headings
from gridpress.book.source.difficulty import MOST, stars_asked
from gridpress.formats.yaml.nodes import Node
from gridpress.model.errors import unknown

Schema = dict[str, Any]

AUTO = "auto"
_COLOUR = "^#[0-9a-fA-F]{6}$"
SCALAR: Schema = {"type": ["string", "number", "boolean"]}  # to us, `title: 1984` is text


@dataclass(frozen=True, slots=True)
class ValueForm:
    read: Callable[[Node], Any]  # raises InputError
    schema: Schema


def kept(schema: Schema) -> ValueForm:
    """For a value that needs its neighbours to be understood: it stays a Node."""
    return ValueForm(lambda node: node, schema)


def choice(what: str, names: Iterable[str]) -> ValueForm:
    known = {name.lower(): name for name in names}

    def read(node: Node) -> str:
        if (name := node.text().strip().lower()) not in known:
            raise unknown(what, name, known.values(), node.place)
        return known[name]

    return ValueForm(read, {"enum": list(known.values())})


def number(least: float, most: float, unit: str, *, whole: bool = False) -> ValueForm:
    digits = r"[0-9]{1,9}" if whole else r"[0-9]{0,9}\.?[0-9]{1,9}"

    def read(node: Node) -> float:
        text = node.text().strip()
        if not re.fullmatch(digits, text) or not least <= float(text) <= most:
            sort = f"a {'whole ' * whole}number of {unit}"
            raise node.error(f"'{text[:20]}' is not {sort} from {least:g} to {most:g}")
        return int(text) if whole else float(text)

    return ValueForm(
        read, {"type": "integer" if whole else "number", "minimum": least, "maximum": most}
    )


def count_among(*counts: int) -> ValueForm:
    names = choice("count", map(str, counts))
    return ValueForm(lambda node: int(names.read(node)), {"enum": list(counts)})


def or_auto(form: ValueForm) -> ValueForm:
    """`auto` reads as None."""
    return ValueForm(
        lambda node: None if node.text().strip().lower() == AUTO else form.read(node),
        {"anyOf": [form.schema, {"const": AUTO}]},
    )


def _flag(node: Node) -> bool:
    text = node.text().strip().lower()
    if text not in ("true", "yes", "false", "no"):
        raise node.error(f"write true or false here, not '{text[:20]}'")
    return text in ("true", "yes")


def or_flag(form: ValueForm, true: object, false: object) -> ValueForm:
    """What `true` and `false` stand for, beside the values of another form."""

    def read(node: Node) -> object:
        if node.text().strip().lower() in ("true", "yes", "false", "no"):
            return true if _flag(node) else false
        return form.read(node)

    return ValueForm(read, {"anyOf": [form.schema, FLAG.schema]})


def _seed(node: Node) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text := node.text().strip()):
        raise node.error(f"'{text[:20]}' is not a seed: a whole number of at most 18 digits")
    return int(text)


def _isbn(node: Node) -> str:
    text = re.sub(r"(?i)^isbn(?:-1[03])?:? *", "", node.text().strip())
    digits = re.sub("[ ‐‑–-]", "", text)
    if not re.fullmatch(r"97[89][0-9]{10}", digits):
        raise node.error(f"'{text[:30]}' is not an ISBN: it has 13 digits, and starts 978 or 979")
    if sum(int(digit) * (3 if n % 2 else 1) for n, digit in enumerate(digits)) % 10:
        raise node.error(f"the check digit of ISBN {text[:30]} does not fit; a digit is mistyped")
    return text


def _stars(node: Node) -> int:
    return stars_asked(node.text(), node.place)


def _colour(node: Node) -> str:
    if not re.fullmatch(_COLOUR, text := node.text().strip()):
        raise node.error('write a colour in quotes, like "#17384f"')
    return text.lower()


def left_empty(node: Node) -> dict[str, Node]:
    """The keys of a mapping that `fields` passes over."""
    fields = node.value if isinstance(node.value, dict) else {}
    return {key: value for key, value in fields.items() if value.value == ""}


def names_file(text: str, folder: Path) -> bool:
    """Whether to read a file in place of this text. A sentence may end in `notes.txt`."""
    if text.lower().endswith(".txt"):
        return looks_like_path(text, folder)
    return "\n" not in text and text.lower().endswith((".md", ".markdown"))


def looks_like_path(text: str, folder: Path) -> bool:
    """One word with an ending, like `intro.mdd`, or the name of a file, with its ending or not."""
    if re.fullmatch(r"(?!www\.|https?:)[\w./\\:~-]*[\w-][.,] ?(md|txt)\.?", text, re.IGNORECASE):
        return True
    if re.fullmatch(r"(?!www\.|https?:)[\w./\\:~-]+\.[A-Za-z]\w{0,8}", text):
        return True
    names = (text, f"{text}.md", f"{text}.txt") if text and "\n" not in text else ()
    return any(os.path.isfile(folder / n) for n in names)  # noqa: PTH113 - Path's refuses long text


TEXT = ValueForm(lambda node: node.text().strip(), SCALAR)
LINE = ValueForm(lambda node: " ".join(node.text().split()), SCALAR)
FLAG = ValueForm(_flag, {"enum": [True, False, "yes", "no"]})
SEED = ValueForm(_seed, {"type": "integer", "minimum": 0})
COLOUR = ValueForm(_colour, {"type": "string", "pattern": _COLOUR})
HEADING = ValueForm(lambda node: headings.checked(LINE.read(node)), {"type": "string"})
STARS = ValueForm(_stars, {"type": ["number", "string"], "minimum": 1, "maximum": MOST})
ISBN = ValueForm(_isbn, {"type": ["string", "integer"]})
