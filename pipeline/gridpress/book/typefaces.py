"""A book file's `fonts`: the publisher's own, laid over those of the template."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from gridpress.draw.fonts import Face, file_and_style, load_font
from gridpress.formats.yaml.nodes import Node
from gridpress.model.errors import InputError
from gridpress.model.files import Admit
from gridpress.templates.font_files import find_font
from gridpress.templates.template import Template

if TYPE_CHECKING:  # the table of keys imports this module, and the report imports that
    from gridpress.book.source.report import Report

ROLES = {
    "regular": "For text.",
    "bold": "For bold text, and for headings if they have no font of their own.",
    "italic": "For italic text and notes.",
    "bold-italic": "For text that is both.",
    "headings": "For titles, headings and labels.",
    "digits": "For the digits and letters in grids.",
    "bold-digits": "For those that are bold, such as givens; by default, the font of digits.",
}
_FILE = {"type": "string"}
SCHEMA = {
    "type": "object",
    "additionalProperties": False,
    "properties": {
        **{role: {**_FILE, "description": about} for role, about in ROLES.items()},
        "fallback": {
            "anyOf": [_FILE, {"type": "array", "items": _FILE}],
            "description": "For the characters that the others lack.",
        },
    },
}
_HEADING_FONTS = ("bold", "label")


def with_own_fonts(
    template: Template, node: Node | None, folder: Path, admit: Admit, report: "Report"
) -> Template:
    """Every font is opened now, so that each fault is reported with its line."""
    if node is None:
        return template
    found: dict[str, list[str]] = {}
    with report.noting(node):
        for role, value in node.fields([*ROLES, "fallback"]).items():
            for each in value.items() if role == "fallback" else [value]:
                with report.noting(each):
                    found[role] = [*found.get(role, ()), _font(each, folder, admit, report)]
    fallback = found.pop("fallback", [])
    return _with_fonts(template, {role: fonts[0] for role, fonts in found.items()}, fallback)


def _font(node: Node, folder: Path, admit: Admit, report: "Report") -> str:
    name = node.text().strip()
    report.inputs.append(folder / file_and_style(Path(name))[0])
    try:
        load_font(Path(font := find_font(name, folder, admit, "book file")))
    except InputError as error:
        raise node.error(f"{name[:80]}: {error.cause}") from None
    return font


def _with_fonts(template: Template, own: Mapping[str, str], fallback: Sequence[str]) -> Template:
    """`own` gives the font for some of the ROLES. `fallback` follows the template's list."""
    old = template.settings
    own = {"bold-digits": own["digits"], **own} if "digits" in own else own
    fonts = old.fonts | {"text" if role == "regular" else role: own[role] for role in own}
    specs = {
        key: msgspec.structs.replace(spec, font="headings")
        if "headings" in own and spec.font in _HEADING_FONTS
        else spec
        for key, spec in old.type.items()
    }
    fallback = (*old.fallback, *fallback)
    faces = {key: Face(tuple(map(Path, (file, *fallback)))) for key, file in fonts.items()}
    return replace(
        template,
        settings=msgspec.structs.replace(old, fonts=fonts, fallback=fallback, type=specs),
        styles={key: replace(template.styles[key], face=faces[specs[key].font]) for key in specs},
        kit=replace(template.kit, regular=faces["digits"], bold=faces["bold-digits"]),
    )
