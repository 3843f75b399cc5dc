"""Loads a template, ours by name or a user's by path, into measures in points and real fonts."""

import json
import os
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec
import yaml

from gridpress.draw.box import MM
from gridpress.draw.fonts import Face
from gridpress.draw.paint import Kit
from gridpress.draw.text import Style
from gridpress.model.comments import lines_of, whole_text
from gridpress.model.errors import InputError, unknown
from gridpress.model.files import Admit, admit_any
from gridpress.model.sheet import Weight
from gridpress.puzzles.wording import Language
from gridpress.templates import languages
from gridpress.templates.font_files import find_font
from gridpress.templates.phrases import check_rule_text, check_steps, check_words
from gridpress.templates.schema import Settings, trim_size

_HERE = Path(__file__).parent
_BASE = _HERE / "page.yaml"
_LEAST_ROOM = 60 * MM
_MOST_BYTES = 100_000
_NONE: Mapping[str, str] = {}


@dataclass(frozen=True, eq=False)
class Template:
    settings: Settings
    paper: tuple[float, float]
    styles: Mapping[str, Style]
    kit: Kit
    files: tuple[Path, ...]  # the template files that were read
    free_trim: bool = False  # whether its trim is merely ours, and nobody has chosen it

    @property
    def width(self) -> float:
        """Of the type area."""
        return self.paper[0] - (self.settings.margins.inside + self.settings.margins.outside) * MM

    @property
    def height(self) -> float:
        return self.paper[1] - (self.settings.margins.top + self.settings.margins.bottom) * MM

    @property
    def gap(self) -> float:
        """Between grids."""
        return self.settings.grid.gap * MM

    @property
    def beat(self) -> float:
        """One line of text: the unit of vertical space."""
        return self.styles["body"].leading

    @property
    def language(self) -> Language:
        return Language(self.settings.rule_text, self.settings.words, self.settings.steps)

    def say(self, key: str, **values: object) -> str:
        words = self.settings.words[key]
        for name, value in values.items():
            words = words.replace(f"{{{name}}}", str(value))
        return words

    def with_words(
        self, words: Mapping[str, str], rules: Mapping[str, str], steps: Mapping[str, str] = _NONE
    ) -> "Template":
        """With these texts in place of its own. Raises InputError for an unknown key."""
        check_words(words, page_words())
        check_rule_text(rules)
        check_steps(steps)
        old = self.settings
        return self._saying(
            {**old.words, **words}, {**old.rule_text, **rules}, {**old.steps, **steps}
        )

    def in_language(
        self, name: str | None, folder: Path = Path(), admit: Admit = admit_any
    ) -> "Template":
        """`name` is a code or a file. The template's own words outrank the language's."""
        if not name:
            return self
        words, rules, steps = map(
            languages.texts_of(name, folder, admit).__getitem__, languages.GROUPS
        )
        if not languages.is_ours(name):
            try:
                self.with_words(words, rules, steps)
            except InputError as error:
                raise InputError(error.cause, str(folder / name)) from error
        old, english = self.settings, page_words()
        own = {key: text for key, text in old.words.items() if text != english.get(key)}
        return self._saying(
            {**english, **words, **own}, {**rules, **old.rule_text}, {**steps, **old.steps}
        )

    def _saying(
        self, words: dict[str, str], rules: dict[str, str], steps: dict[str, str]
    ) -> "Template":
        settings = msgspec.structs.replace(self.settings, words=words, rule_text=rules, steps=steps)
        return replace(self, settings=settings, kit=_captioned(self.kit, settings))

    def forgiving(self, missing: set[str]) -> "Template":
        """One that prints a placeholder for a character that no font has, and notes it."""
        styles = {
            key: replace(style, face=Face(style.face.paths, missing))
            for key, style in self.styles.items()
        }
        regular, bold = (Face(face.paths, missing) for face in (self.kit.regular, self.kit.bold))
        return replace(self, styles=styles, kit=replace(self.kit, regular=regular, bold=bold))


def load(
    name: str | Path, *, folder: Path = Path(), trim: str | None = None, admit: Admit = admit_any
) -> Template:
    """`folder` is where a relative path starts; `trim` replaces the template's own.

    `admit` hears of each template and font that is not one of ours.
    """

    def admit_theirs(path: Path) -> None:
        if not Path(os.path.realpath(path)).is_relative_to(_HERE.resolve()):
            admit(path)

    path = _find(str(name), folder)
    tree, files = _read(path, (), admit_theirs)
    try:
        settings = msgspec.convert(tree, Settings, strict=False)
        check_rule_text(settings.rule_text)
        check_steps(settings.steps)
        template = _resolve(settings, trim_size(trim or settings.trim), files)
        return replace(template, free_trim=not trim and str(name) in our_templates())
    except msgspec.ValidationError as error:
        cause = str(error).replace("`$.", "`").replace("`", "'")
        raise InputError(f"this template is not valid: {cause}", str(path)) from error
    except InputError as error:
        raise InputError(error.cause, error.place or str(path)) from error


@cache
def page_words() -> dict[str, str]:
    return dict(_parse(_BASE)["words"])


def our_templates() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_HERE.glob("*.yaml"))}


def _find(name: str, folder: Path) -> Path:
    ours = our_templates()
    if name in ours:
        return ours[name]
    if Path(name).suffix or len(Path(name).parts) > 1:
        return folder / name
    raise unknown("template", name, ours)


def _read(
    path: Path, children: tuple[Path, ...], admit: Admit
) -> tuple[dict[str, Any], tuple[Path, ...]]:
    """A file's settings laid over those that it extends, and all the files concerned."""
    admit(path)
    real = Path(os.path.realpath(path))  # unlike `resolve`, it bears links that run in a circle
    if real in children:
        raise InputError("this template extends itself; change its 'extends'", str(path))
    tree = _parse(path)
    _place_fonts(tree, path.parent, admit)
    if path == _BASE:
        return tree, (path,)
    parent = _find(str(tree.pop("extends", _BASE.stem)), path.parent)
    base, files = _read(parent, (*children, real), admit)
    if isinstance(own := tree.get("type"), dict) and (stray := own.keys() - base["type"]):
        raise unknown("key under 'type':", min(stray), base["type"], str(path))
    if isinstance(own := tree.get("words"), dict):
        try:
            check_words(own, page_words())
        except InputError as error:
            raise InputError(error.cause, str(path)) from error
    if stray := tree.keys() - base:
        raise unknown("key", min(stray), [*base, "extends"], str(path))
    if isinstance(tree.get("fallback"), list):
        tree["fallback"] = [*base["fallback"], *tree["fallback"]]
    return _merge(base, tree), (*files, path)


def _parse(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise InputError("this file is too large to be a template", str(path))
        data = path.read_bytes()
        if _has_aliases(data):
            raise InputError("a template may not use YAML aliases; write them out", str(path))
        tree = deepcopy(_tree(data))
    except OSError as error:
        raise InputError(f"cannot read this template: {error.strerror}", str(path)) from error
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or "it is not UTF-8 text, or is nested too deeply"
        place = f"{path}:{mark.line + 1}" if mark else str(path)
        raise InputError(f"this template is not valid YAML: {cause}", place) from error
    if not isinstance(tree, dict):
        raise InputError("a template holds keys and values, such as 'trim: a5'", str(path))
    return tree


@lru_cache(maxsize=32)  # most of a template's loading is parsing the ones that it extends
def _has_aliases(data: bytes) -> bool:
    return any(isinstance(token, yaml.AliasToken) for token in yaml.scan(data))


@lru_cache(maxsize=32)
def _tree(data: bytes) -> object:
    """Scalars stay text until the schema reads them. Words keep an ending like `#{number}`."""
    root = yaml.compose(data, yaml.BaseLoader)
    lines = lines_of(data.decode(json.detect_encoding(data)))
    for key, table in root.value if isinstance(root, yaml.MappingNode) else ():
        if key.value in languages.GROUPS and isinstance(table, yaml.MappingNode):
            for _, text in table.value:
                if isinstance(text, yaml.ScalarNode) and not text.style:
                    rest = lines[text.end_mark.line][text.end_mark.column :]
                    text.value = whole_text(text.value, rest)
    return root and yaml.BaseLoader("").construct_document(root)


def _place_fonts(tree: dict[str, Any], folder: Path, admit: Admit) -> None:
    """Font files are looked for beside the template that names them, then among ours."""

    def place(name: object) -> object:
        # The schema reports whatever is not a name.
        return find_font(name, folder, admit) if isinstance(name, str) else name

    if isinstance(tree.get("fonts"), dict):
        tree["fonts"] = {key: place(name) for key, name in tree["fonts"].items()}
    if isinstance(tree.get("fallback"), list):
        tree["fallback"] = [place(name) for name in tree["fallback"]]


def _merge(base: Any, own: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    return base | {key: _merge(base.get(key), value) for key, value in own.items()}


def _captioned(kit: Kit, settings: Settings) -> Kit:
    captions = tuple(pair for pair in settings.words.items() if pair[0].startswith("caption-"))
    return replace(kit, captions=captions)


def _resolve(settings: Settings, paper: tuple[float, float], files: tuple[Path, ...]) -> Template:
    faces = {
        key: Face(tuple(map(Path, (file, *settings.fallback))))
        for key, file in settings.fonts.items()
    }
    styles = {}
    for key, spec in settings.type.items():
        if spec.font not in faces:
            raise unknown("font", spec.font, faces)
        face = faces[spec.font]
        styles[key] = Style(
            face, spec.size, spec.leading, spec.colour, spec.tracking, spec.capitals
        )
    grid = settings.grid
    weights = {Weight.FINE: grid.fine, Weight.MEDIUM: grid.medium, Weight.HEAVY: grid.heavy}
    kit = Kit(faces["digits"], faces["bold-digits"], weights, grid.colour, grid.least_type)
    template = Template(settings, paper, styles, _captioned(kit, settings), files)
    if min(template.width, template.height) < max(_LEAST_ROOM, 3 * template.gap):
        raise InputError("the margins and gap leave too little room; reduce them or enlarge 'trim'")
    return template
