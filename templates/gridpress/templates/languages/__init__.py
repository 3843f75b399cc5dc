"""Language files: `words`, `rule-text` and `steps` for a whole book, by a code such as `de`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml

from gridpress.model.errors import InputError, unknown
from gridpress.model.files import Admit

Texts = Mapping[str, Mapping[str, str]]

ENGLISH = "en"
GROUPS = ("words", "rule-text", "steps")
_HERE = Path(__file__).parent
_MOST_BYTES = 2_000_000
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def names() -> list[str]:
    return sorted({ENGLISH, *(path.stem for path in _HERE.glob("*.yaml"))})


def is_ours(name: str) -> bool:
    return not Path(name).suffix and len(Path(name).parts) == 1


def texts_of(name: str, folder: Path, admit: Admit) -> Texts:
    """Raises InputError. The keys of a file that is not ours are for the caller to check."""
    if is_ours(name):
        return _ours(name.lower())
    admit(folder / name)
    return _read(folder / name)


@cache
def english_steps() -> Mapping[str, str]:
    """Every sentence that a walkthrough may say. `scripts/sentences` lists them from the source."""
    return _read(_HERE / f"{ENGLISH}.yaml")["steps"]


@cache
def _ours(code: str) -> Texts:
    if code not in names():
        raise unknown("language", code, names())
    return {group: {} for group in GROUPS} if code == ENGLISH else _read(_HERE / f"{code}.yaml")


def _read(path: Path) -> Texts:
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise InputError("this file is too large to be a language", str(path))
        tree = yaml.load(path.read_bytes(), _LOADER)
    except OSError as error:
        raise InputError(f"cannot read this language: {error.strerror}", str(path)) from error
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or "it is not UTF-8 text"
        place = f"{path}:{mark.line + 1}" if mark else str(path)
        raise InputError(f"this language is not valid YAML: {cause}", place) from error
    if not isinstance(tree, dict):
        raise InputError(f"a language file holds {', '.join(GROUPS)}", str(path))
    for group, texts in tree.items():
        if group not in GROUPS:
            raise unknown("key", str(group), GROUPS, str(path))
        if not isinstance(texts, dict) or not all(isinstance(t, str) for t in texts.values()):
            raise InputError(f"under '{group}', give one text for each key", str(path))
    return {group: tree.get(group, {}) for group in GROUPS}
