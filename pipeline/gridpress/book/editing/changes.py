"""The changes that an editor can ask for. Each returns a few words on what it did."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from gridpress.book.editing.document import Clipping, Document, Route
from gridpress.book.editing.draft import MEANING, BookDraft, meaning_of, node_of
from gridpress.book.editing.files import BOOK, safe_name
from gridpress.book.editing.history import Stale
from gridpress.book.editing.listing import Slot
from gridpress.book.editing.outline import names_in
from gridpress.book.editing.pieces import lines_in
from gridpress.book.editing.spans import Value, as_read, plain
from gridpress.book.editing.texts import given_genre, reading, text_of, written_out
from gridpress.book.source import keys
from gridpress.book.source.forms import STARS
from gridpress.book.source.report import Report
from gridpress.formats import FORMATS
from gridpress.formats.reading import decoding, is_link
from gridpress.formats.reading.hints import recast_remark
from gridpress.formats.yaml.reader import ABOUT
from gridpress.model.errors import InputError, unknown
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import find_genre, genre_of
from gridpress.templates.schema import trim_size

Id = str | int
Values = Mapping[str, Value]

_LISTS = ("sections", "puzzles", "generate")
_OF_A_PUZZLE = (*ABOUT, *MEANING, "solution-code", *keys.ENTRY)
_ART = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".pdf")


def add(
    draft: BookDraft,
    text: str = "",
    files: Sequence[tuple[str, bytes]] = (),
    section: Id | None = None,
) -> str:
    """Links are listed as they are, and all else is kept as a file, byte for byte."""
    number = _section(draft, len(draft.book.sections) if section is None else section)
    sources = _pasted(draft, text) if text and text.strip() else []
    sources += [draft.new_file(name, _within_limit(data, name)) for name, data in files]
    if not sources:
        raise InputError("there is nothing to add; paste a link, or choose a file")
    if any(_would_change(draft, number, source) for source in sources):
        draft.hand_down(number)
    target = draft.book.sections[number]
    end = len(target.values["puzzles"].items()) if "puzzles" in target.values else 0
    draft.document.insert((*target.route, "puzzles"), end, [*map(Clipping.of, sources)])
    return f"add {_puzzles(sum(len(draft.reading(s, target.hints).entries) for s in sources))}"


def _pasted(draft: BookDraft, text: str) -> list[str]:
    data = _within_limit(text.encode(errors="replace"), "the pasted text")
    lines = [line.strip() for line in decoding.tidy(data.decode()).split("\n") if line.strip()]
    if all(re.fullmatch(r"https?://[!-~]+", line) for line in lines):
        return lines
    suffix = ".yaml" if FORMATS["yaml"].detect(text) and text.lstrip()[0] not in "[{" else ".txt"
    return [draft.new_file(f"pasted{suffix}", data)]


def _within_limit(data: bytes, name: str) -> bytes:
    if len(data) > decoding.MAX_BYTES:
        raise InputError(f"this is over the limit of {decoding.MAX_BYTES >> 20} MB", name[:100])
    return data


def _would_change(draft: BookDraft, number: int, source: str) -> bool:
    """Whether the section would force its genre or rules on a puzzle of another genre."""
    hints = draft.book.sections[number].hints
    if not (hints.genre or hints.rules or hints.read_as):
        return False
    free, bound = (draft.reading(source, each).entries for each in (draft.book.hints, hints))
    for own, there in zip(free, bound, strict=False):
        if own.puzzle and own.puzzle.genre not in (None, there.puzzle and there.puzzle.genre):
            if is_link(source) or not there.puzzle:
                return True
            if recast_remark(genre_of(own.puzzle), genre_of(there.puzzle)) in there.puzzle.remarks:
                return True
    return False


def remove(draft: BookDraft, ids: Sequence[str]) -> str:
    """From the book only: its file stays."""
    chosen = _singled_out(draft, ids)
    for number, slots in chosen.items():
        route = (*draft.book.sections[number].route, "puzzles")
        draft.document.splice(route, {}, {int(slot.route[-1]) for slot in slots})
    return f"remove {_puzzles(sum(map(len, chosen.values())))}"


def move(draft: BookDraft, ids: Sequence[str], section: Id, index: int) -> str:
    """`index`, from 0, is where the first of them stands afterwards."""
    number, places = _section(draft, section), {place_of(draft, id) for id in ids}
    slots = draft.book.sections[number].slots
    staying = [n for n in range(len(slots)) if (number, n) not in places]
    index = max(0, min(index, len(staying)))
    if index:  # the puzzle that they follow must end an entry under `puzzles`
        last, after = slots[staying[index - 1]], [slots[n].route for n in staying[index:][:1]]
        if last.generated or last.route in after:
            draft.single_out(number, [staying[index - 1]])
    moving: list[tuple[Clipping, Puzzle | None, dict[str, Value]]] = []
    for each, chosen in _singled_out(draft, ids).items():
        home = draft.book.sections[each]
        cut = draft.document.cut((*home.route, "puzzles"), {int(s.route[-1]) for s in chosen})
        moving += [(c, s.entry.puzzle, meaning_of(home)) for c, s in zip(cut, chosen, strict=True)]

    def changes(value: Value, puzzle: Puzzle | None) -> bool:
        hints = draft.book.sections[number].hints
        return bool(puzzle) and draft.reading(value, hints).entries[0].puzzle != puzzle

    if any(changes(clipping.value, puzzle) for clipping, puzzle, _ in moving):
        draft.hand_down(number)
    target = draft.book.sections[number]
    wanted = [slot.entry.puzzle for slot in target.slots]
    wanted[index:index] = [puzzle for _, puzzle, _ in moving]
    at = int(target.slots[index - 1].route[-1]) + 1 if index else 0
    draft.document.insert((*target.route, "puzzles"), at, [each[0] for each in moving])
    for n, (clipping, puzzle, said) in enumerate(moving, at):
        if changes(clipping.value, puzzle):
            draft.say((*target.route, "puzzles", n), said)
    draft.check(number, wanted)
    return f"move {_puzzles(len(moving))}"


def set_puzzle(draft: BookDraft, id: str, values: Values) -> str:
    """In its entry, unless it is the puzzle's own file that holds the value."""
    number, position = place_of(draft, id)
    section = draft.book.sections[number]
    old, values = section.slots[position], _cleaned(values)
    for key in values.keys() - set(_OF_A_PUZZLE):
        raise unknown("key", key, _OF_A_PUZZLE)
    if values.keys() & meaning_of(section).keys():  # the section's would outrank them
        draft.hand_down(number)
    slot = draft.book.sections[number].slots[position]
    rest = dict(values)
    if values.keys() <= set(ABOUT) and (own := _own_file(draft, slot)):
        was = own.data
        for key in values:
            if own.get((key,)) and not draft.document.get((*slot.route, key)):
                own.set((), key, rest.pop(key))
        draft.others[draft.files.short(own.name)] = was, own.data
    if any(v is not None or draft.document.get((*slot.route, k)) for k, v in rest.items()):
        draft.single_out(number, [position])
        route = draft.book.sections[number].slots[position].route
        draft.document.expand(route, "source")
        for key, value in rest.items():
            draft.document.set(route, key, value)
    probe = draft.book.sections[number].slots[position]
    if "difficulty" in values and values["difficulty"] is not None:
        STARS.read(node_of(values["difficulty"]))
    faults = [e for e in (probe.entry.error, *probe.listed.problems) if e]
    if faults and old.entry.puzzle and not old.listed.problems:
        raise InputError(faults[0].cause)
    return f"change the {_named(values)} of a puzzle"


def set_puzzles(draft: BookDraft, ids: Sequence[str], values: Values) -> str:
    for id in dict.fromkeys(ids):
        set_puzzle(draft, id, values)
    return f"change the {_named(values)} of {_puzzles(len(set(ids)))}"


def replace_puzzle(draft: BookDraft, id: str, text: str) -> str:
    """In its own YAML file if it has one. A link is never changed: a new file takes its place."""
    number, position = place_of(draft, id)
    section = draft.book.sections[number]
    source, *more = _pasted(draft, text) if text.strip() else [""]
    entry, *others = draft.reading(source, draft.book.hints).entries
    if more or others:
        raise InputError("this holds several puzzles, but only one belongs here")
    if entry.error:
        raise InputError(entry.error.cause)
    if draft.reading(source, section.hints).entries[0].puzzle != entry.puzzle:
        draft.hand_down(number)
    slot = draft.book.sections[number].slots[position]
    fields = plain(slot.node) if isinstance(slot.node.value, dict) and not slot.generated else {}
    dropped = {key: None for key in fields if key not in ("source", *ABOUT, *keys.ENTRY)}
    own = _own_file(draft, slot) if source.endswith(".yaml") else None
    new = Document(text.encode(), source).get(()) if source.endswith(".yaml") else None
    if isinstance(new, dict) and "source" not in new and own and not own.get(("source",)):
        was = own.data
        for key, value in (new | {key: None for key in own.get(()) if key not in new}).items():
            own.set((), key, value)
        draft.discard([source])
        draft.others[draft.files.short(own.name)] = was, own.data
        _update(draft.document, slot.route, dropped)
        return "change a puzzle"
    if isinstance(new, dict) and "source" not in new and fields and "source" not in fields:
        draft.discard([source])  # it is written out in the book file, and stays there
        for key, value in (new | {key: None for key in dropped if key not in new}).items():
            draft.document.set(slot.route, key, value)
        return "change a puzzle"
    draft.single_out(number, [position])
    route = draft.book.sections[number].slots[position].route
    listed = draft.document.get(route)
    origin = listed.get("source") if isinstance(listed, dict) else listed
    if origin and source.endswith(".yaml"):
        draft.discard([source])
        noted = f"# Changed from {' '.join(origin.split())}\n{text}"
        source = draft.new_file("changed.yaml", noted.encode())
    draft.document.expand(route, "source")
    _update(draft.document, route, {"source": source, **dropped})
    return "change a puzzle"


def edit_text(
    draft: BookDraft, id: str, text: str, genre: str | None, was: Values, also: Sequence[str] = ()
) -> str:
    """`was` has the `text` and `genre` that the editing began from. `also` get the genre too."""
    number, position = place_of(draft, id)
    section = draft.book.sections[number]
    slot, genre = section.slots[position], find_genre(genre).name if genre else None
    before = {"text": text_of(slot, section, draft.files), "genre": given_genre(slot, section)}
    if was != before:
        raise Stale
    if not text.strip():
        raise InputError("there is no text; to take the puzzle out of the book, remove it")
    entry, *others = reading(slot, section, draft.book.hints, text, genre)
    if others and (genre or isinstance(slot.node.value, dict)):
        raise InputError("this holds several puzzles, but only one belongs here")
    if slot.entry.puzzle and entry.error:
        raise InputError(entry.error.cause)
    for other in also:
        set_puzzle(draft, other, {"genre": genre})
    if genre != before["genre"]:
        draft.hand_down(number)
    draft.single_out(number, [position])
    slot = draft.book.sections[number].slots[position]
    if text != before["text"]:
        _rewrite(draft, slot, text)
    if genre != before["genre"]:
        draft.document.expand(slot.route, "source")
        rules = {} if written_out(slot) else {"rules": None, "read-as": None}
        _update(draft.document, slot.route, {"genre": genre, **rules})
    return f"change the {'genre' if text == before['text'] else 'text'} of a puzzle"


def _rewrite(draft: BookDraft, slot: Slot, text: str) -> None:
    """Where its text stands, if that is this puzzle's alone; or else in a new file."""
    data, fields = _within_limit(text.encode(errors="replace"), "the text"), written_out(slot)
    if name := _own_name(draft, slot):
        old = draft.files.read(name)
        if any(lines_in(old)):  # a workbook is no text
            if name in draft.others:  # it was singled out just now
                draft.files.write(name, data)
                old = None
            draft.others[name] = old, data
            return
    with suppress(InputError):
        new = Document(data, "").get(()) if fields and FORMATS["yaml"].detect(text) else None
        if isinstance(new, dict):
            for key, value in (new | {key: None for key in fields if key not in new}).items():
                draft.document.set(slot.route, key, value)
            return
    source, *more = _pasted(draft, text)
    source = draft.new_file("pasted.txt", data) if more else source
    draft.document.expand(slot.route, "source")
    _update(draft.document, slot.route, {"source": source, **dict.fromkeys(fields)})


def _own_name(draft: BookDraft, slot: Slot) -> str | None:
    """The file that holds this puzzle alone, unless the book has another use for it."""
    path = next(iter(slot.entry.files), None)
    if not path or draft.lister.is_generated(path) or draft.files.outside(path):
        return None
    name = draft.files.short(path)
    uses = sum(path in s.entry.files for section in draft.book.sections for s in section.slots)
    hidden = any(part.startswith(".") for part in Path(name).parts)
    free = uses == 1 and not hidden and name not in (BOOK, *names_in(draft.document.root))
    return name if free else None


def _own_file(draft: BookDraft, slot: Slot) -> Document | None:
    """As `_own_name`, if that file is YAML."""
    if (name := _own_name(draft, slot)) and name.lower().endswith((".yaml", ".yml")):
        with suppress(InputError):
            own = Document(draft.files.read(name) or b"", str(slot.entry.files[0]))
            if isinstance(own.root.value, dict) and not FORMATS["pzl"].detect(own.text):
                return own
    return None


def add_section(draft: BookDraft, title: str = "") -> str:
    _with_sections(draft)
    section = Clipping.of({"title": title.strip() or "New section"})
    count = len(draft.book.sections) if draft.document.get(("sections",)) else 0
    draft.document.insert(("sections",), count, [section])
    return "add a section"


def remove_section(draft: BookDraft, section: Id) -> str:
    """With its puzzles, whose files stay."""
    number = _section(draft, section)
    if draft.book.sections[number].route:
        draft.document.splice(("sections",), {}, {number})
        if not draft.document.get(("sections",)):
            draft.document.set((), "sections", None)
    else:
        _update(draft.document, (), dict.fromkeys(keys.CONTENT))
    return "remove a section"


def move_section(draft: BookDraft, section: Id, index: int) -> str:
    number = _section(draft, section)
    index = max(0, min(index, len(draft.book.sections) - 1))
    if index != number:
        draft.document.move(("sections",), number, index)
    return "move a section"


def split_section(draft: BookDraft, section: Id, titles: Sequence[str]) -> str:
    """Each puzzle has one of `titles`, and goes to a section of that name. The first's is this."""
    number, names = _section(draft, section), [str(title).strip() for title in titles]
    if len(names) != len(draft.book.sections[number].slots) or not (names and all(names)):
        raise InputError("give a title for each puzzle of the section")
    first, *others = dict.fromkeys(names)
    set_section(draft, section, {"title": first})
    for index, title in enumerate(others, number + 1):
        add_section(draft, title)
        last = len(draft.book.sections)
        ids = [f"{number + 1}.{n}" for n, name in enumerate(names, 1) if name == title]
        move(draft, ids, last, 0)
        move_section(draft, last, index)
        names = [name for name in names if name != title]
    return "split a section"


def set_section(draft: BookDraft, section: Id, values: Values) -> str:
    number, values = _section(draft, section), _checked(draft, values, keys.SECTION)
    if not draft.book.sections[number].route:
        if not any(v is not None for key, v in values.items() if key not in keys.CONTENT):
            values = {key: value for key, value in values.items() if key in keys.CONTENT}
        else:
            _with_sections(draft)
            if not draft.document.get(("sections",)):
                add_section(draft)
    _update_checked(draft, draft.book.sections[number].route, values)
    return f"change the {_named(values)} of a section"


def set_book(draft: BookDraft, values: Values) -> str:
    values = _checked(draft, values, keys.BOOK)
    if "title" in values and values["title"] is None:
        raise InputError("a book needs a title")
    if values.get("trim"):
        trim_size(str(values["trim"]))
    if draft.book.sections[0].route:
        for key in (key for key in ("sections-by", "genre", "rules", "sort") if values.get(key)):
            raise InputError(f"'{key}' is for a book that has no sections of its own")
    if isinstance(values.get("cover"), Mapping):
        values["cover"] = _checked(draft, values["cover"], keys.COVER)
    _update_checked(draft, (), values)
    return f"change the book's {_named(values)}"


def save_file(draft: BookDraft, name: str, data: bytes, cover: str | None = None) -> str:
    """Art, beside the book file. With `cover`, it becomes the `front` or the `wrap` as well."""
    name = safe_name(name)
    if Path(name).suffix.lower() not in _ART:
        raise InputError("art is a PNG, JPEG, TIFF or PDF file", name)
    if cover not in (None, "front", "wrap"):
        raise unknown("part of the cover", str(cover), ("front", "wrap"))
    old = draft.files.read(name)
    if old != _within_limit(data, name):
        if old is not None and not cover:
            raise InputError("the book's folder has another file of this name; rename yours", name)
        name = draft.new_file(name, data, "")
    if cover:
        _update(draft.document, (), {"cover": {"front": None, "wrap": None, cover: name}})
    return f"add {name}"


def _with_sections(draft: BookDraft) -> None:
    """A book that is one list becomes a book of one section, unless the list is empty."""
    values, document = draft.book.values, draft.document
    if "sections" in values:
        return
    taught = values.get("how-to-play", values.get("sections-by") == "stars") is not False
    if taught and "how-to-play" not in values:
        document.set((), "how-to-play", True)
    for key in ("sections-by", *(key for key in _LISTS if not document.get((key,)))):
        document.set((), key, None)
    staying = ("example", "walkthrough") if taught else ()
    if moving := [key for key in document.get(()) if key in keys.CONTENT and key not in staying]:
        document.nest(moving, "sections")


def _update(document: Document, route: Route, values: Values) -> None:
    """A mapping is merged into the one that is there, and None takes a key away."""
    for key, value in sorted(values.items(), key=lambda pair: pair[1] is None):
        if isinstance(value, Mapping):
            if isinstance(document.get((*route, key)), dict):
                _update(document, (*route, *as_read({key: ""})), value)
                if document.get((*route, key)):
                    continue
            value = {k: v for k, v in value.items() if v is not None} or None
        document.set(route, key, value)


def _update_checked(draft: BookDraft, route: Route, values: Values) -> None:
    known = {problem.cause for problem in draft.book.problems}
    _update(draft.document, route, values)
    for problem in draft.book.problems:
        if problem.cause not in known:
            raise InputError(problem.cause)


def _cleaned(values: Values) -> dict[str, Value]:
    """A field that is left empty takes its key away."""
    if not isinstance(values, Mapping) or not values:
        raise InputError("say what to change")
    return {
        key: None if value in ([], {}) or (isinstance(value, str) and not value.strip()) else value
        for key, value in values.items()
    }


def _checked(draft: BookDraft, values: Values, table: keys.Keys) -> dict[str, Value]:
    report, values = Report(), _cleaned(values)
    for key in values:
        if key not in table or key in _LISTS:
            raise unknown("setting", key, table.keys() - _LISTS)
    given = {key: node_of(value) for key, value in values.items() if value is not None}
    report.values(given, table)
    for problem in report.problems:
        raise InputError(problem.cause)
    for key in given.keys() - {"title", "subtitle", "author"}:
        for name in names_in(given[key]):
            draft.files.admit(draft.files.folder / name)
    return values


def _section(draft: BookDraft, id: Id) -> int:
    if str(id) not in map(str, range(1, len(draft.book.sections) + 1)):
        raise InputError(f"there is no section {str(id)[:20]}")
    number = int(id) - 1
    draft.book.sections[number].node.fields()
    return number


def place_of(draft: BookDraft, id: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([1-9][0-9]{0,8})\.([1-9][0-9]{0,8})", str(id)):
        number, position = int(found[1]) - 1, int(found[2]) - 1
        with suppress(IndexError):
            draft.book.sections[number].slots[position]
            return number, position
    raise InputError(f"there is no puzzle {str(id)[:20]}")


def _singled_out(draft: BookDraft, ids: Sequence[str]) -> dict[int, list[Slot]]:
    """By section, in the book's order, and each with an entry of its own."""
    chosen: dict[int, list[int]] = {}
    for number, position in sorted({place_of(draft, id) for id in ids}):
        chosen.setdefault(number, []).append(position)
    for number, positions in chosen.items():
        draft.single_out(number, positions)
    return {n: [draft.book.sections[n].slots[p] for p in each] for n, each in chosen.items()}


def _puzzles(count: int) -> str:
    return "a puzzle" if count == 1 else f"{count} puzzles"


def _named(values: Values) -> str:
    names = {"meaning" if key in MEANING else key.replace("-", " ") for key in values}
    return " and ".join(sorted(names)) if 0 < len(names) < 3 else "settings"


ARGUMENTS: dict[str, type | tuple[type, ...]] = {  # they may come straight from a request
    **dict.fromkeys(("text", "title", "name"), str),
    **dict.fromkeys(("ids", "files", "also", "titles"), (list, tuple)),
    "genre": (str, type(None)),
    "index": int,
    "data": bytes,
}
CHANGES: dict[str, Callable[..., str]] = {
    change.__name__: change
    for change in (
        *(add, remove, move, set_puzzle, set_puzzles, replace_puzzle, edit_text),
        *(add_section, remove_section, move_section, split_section, set_section),
        *(set_book, save_file),
    )
}
