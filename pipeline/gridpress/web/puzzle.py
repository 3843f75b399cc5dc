"""The view of one puzzle: its proof and rules, its walkthrough, its draft, and copies to take away.

Each part is worked out in a worker when it is first asked for, and kept for a while, so that its
pictures can be fetched one by one. Work stops when the tab that asked for it leaves.
"""

import asyncio
import re
from collections.abc import Callable, Coroutine, Hashable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any
from urllib.parse import quote, urlencode

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from gridpress import api
from gridpress.web.advice import plain, plain_notes

MOST_KEPT = 24
MOST_SECONDS = 600
MEDIA_TYPES = {"pdf": "application/pdf", "svg": "image/svg+xml", "png": "image/png"}


@dataclass(frozen=True, slots=True)
class PartRequest:
    puzzle: "api.Puzzle"
    meaning: Mapping[str, Any]  # what its entry says already
    infer: bool
    seconds: float  # with 0, nothing is proved
    options: Mapping[str, str]

    def proof(self) -> "api.Proof":
        return api.cached_proof(self.puzzle, self.seconds, infer=self.infer)


@dataclass(frozen=True, slots=True)
class ViewPart:
    facts: dict[str, Any]
    files: dict[str, bytes] = field(default_factory=dict)  # by the names that the facts use
    walkthrough: "api.ShownWalkthrough | None" = None


def _proof(wanted: PartRequest) -> ViewPart:
    proof = wanted.proof() if wanted.seconds else None
    puzzle = (proof and proof.puzzle) or wanted.puzzle
    shown, files = api.show_puzzle(puzzle, proof), dict[str, bytes]()

    def named(svg: bytes | None) -> str | None:
        if svg is None:
            return None
        files[name := f"{len(files)}.svg"] = svg
        return name

    def rules(every: Any) -> list[dict[str, Any]]:
        return [{**asdict(rule), "sample": named(rule.sample)} for rule in every]

    facts: dict[str, Any] = {
        "genre": shown.genre,
        "grids": [{"caption": text, "file": named(svg)} for text, svg in shown.grids.items()],
        "goal": shown.goal,
        "rules": rules(shown.rules),
        "colours": rules(shown.colours),
        "setterAdds": shown.setter_adds,
        "setterText": puzzle.about.prose,
        "setterNotes": puzzle.about.notes,
        "credits": shown.credits,
        "difficulty": puzzle.about.difficulty,
        "drawing": wanted.puzzle.may_mean_more or bool(wanted.meaning),
        "verdict": proof and proof.verdict,
    }
    if proof:
        facts |= {
            "notes": plain_notes(proof.notes),
            "guess": proof.guess,
            "outOfTime": proof.out_of_time,
            "codes": api.solution_codes(puzzle, proof.solution) if proof.solution else {},
            "offers": _offers(wanted, puzzle, proof),
        }
        if proof.verdict is api.Verdict.MISMATCH:
            facts["withoutStored"] = api.convert(puzzle, "yaml", solution=None).text
    return ViewPart(facts, files)


def _offers(wanted: PartRequest, puzzle: "api.Puzzle", proof: "api.Proof") -> list[dict[str, Any]]:
    """What the notes tell a terminal's user to confirm or add, as values for the puzzle's entry."""
    offers: list[dict[str, Any]] = []
    inferred = proof.inferred or {}
    reading: dict[str, Any] = {
        "genre": puzzle.genre,
        "rules": list(dict.fromkeys([*wanted.puzzle.rules, *inferred.get("rules", ())])),
        "read-as": {**wanted.meaning.get("read-as", {}), **inferred.get("read-as", {})},
    }
    if proof.guess:
        offers.append({"label": "Confirm this reading", "values": reading})
    for asked in filter(None, (api.Notice(note).suggests for note in proof.notes)):
        rules = list(asked.get("rules", ()))
        if rules and tuple(rules) != puzzle.assumed:
            label = f"Add the rule {rules[0]}"
        elif puzzle.genre and not proof.guess:
            label = "Its marks mean the usual" if rules else "Its text adds no rule"
            rules = list(puzzle.assumed)
        else:
            continue
        values = reading | {"rules": list(dict.fromkeys([*reading["rules"], *rules]))}
        offers.append({"label": label, "values": values})
    return [each | {"values": {k: v for k, v in each["values"].items() if v}} for each in offers]


def _walkthrough(wanted: PartRequest) -> ViewPart:
    try:
        shown = api.show_walkthrough(wanted.puzzle, wanted.seconds, infer=wanted.infer)
    except api.NotExplained as error:
        late = error.verdict is api.Verdict.TIMEOUT
        why = plain(str(error)) if late else "It is not proved to have just one solution."
        return ViewPart({"refusal": why, "outOfTime": late})
    steps = [asdict(step) for step in shown.steps]
    return ViewPart({"steps": steps, "key": shown.key, "grade": asdict(shown.grade)}, {}, shown)


def _draft(wanted: PartRequest) -> ViewPart:
    report = api.draft(wanted.puzzle, timeout=wanted.seconds, infer=wanted.infer)
    shown = api.show_draft(report)
    topics = [
        {
            "heading": topic.heading,
            "text": topic.text,
            "changes": [
                {"text": text, "puzzle": api.convert(fix.puzzle, "yaml").text}
                for text, fix in zip(topic.items, topic.changes, strict=True)
            ],
        }
        for topic in shown.topics
    ]
    facts = {
        "count": plain(shown.count),
        "key": shown.key,
        "topics": topics,
        "notes": plain_notes(report.notes),
        "outOfTime": bool(report.unknown),
    }
    return ViewPart(facts, {"draft.svg": shown.picture})


def _copies(wanted: PartRequest) -> ViewPart:
    proof = wanted.proof() if wanted.seconds else None
    puzzle = (proof and proof.puzzle) or wanted.puzzle
    solution = proof.solution if proof and "solved" in wanted.options else None
    copies: list[dict[str, Any]] = []
    for name, copy in api.conversions(puzzle, solution=solution).items():
        if isinstance(copy, api.InputError):
            copies.append({"format": name, "refusal": plain(copy.cause)})
        else:
            losses = [{"what": loss.what, "serious": loss.serious} for loss in copy.losses]
            copies.append({"format": name, "text": copy.text, "losses": losses})
    return ViewPart({"copies": copies, "proved": bool(proof and proof.solution)})


def _grid(wanted: PartRequest) -> ViewPart:
    proof = wanted.proof() if wanted.seconds else None
    kind: Any = wanted.options.get("format", "pdf")
    (grid,) = api.render_grids(
        (proof and proof.puzzle) or wanted.puzzle,
        kind,
        width=wanted.options.get("width"),
        show="both" if proof and proof.solution else "puzzle",
        timeout=wanted.seconds,
        infer=False,
    )
    names = {p: f"{grid.name}{f'-{p}' * (p != 'puzzle')}.{kind}" for p in grid.pictures}
    facts = {
        "names": names,
        "size": f"{grid.width:.0f} × {grid.height:.0f} mm, with cells of {grid.cell:.1f} mm",
        "warnings": plain_notes(each.replace(grid.name, "it", 1) for each in grid.warnings),
    }
    return ViewPart(facts, {names[part]: data for part, data in grid.pictures.items()})


PARTS: dict[str, Callable[[PartRequest], ViewPart]] = {
    "proof": _proof,
    "walkthrough": _walkthrough,
    "draft": _draft,
    "copies": _copies,
    "grid": _grid,
}
_kept: dict[tuple[Hashable, ...], ViewPart] = {}  # by the puzzle's content, so never out of date
_drawing = ThreadPoolExecutor(1)  # fonts are read as they are needed, which two threads may not do


async def _part(request: Request) -> ViewPart:
    desk, name = request.app.state.desk, request.path_params["part"]
    if name not in PARTS:
        raise HTTPException(404, "A puzzle has no such part.")
    entry = await desk.puzzle(request.path_params["key"])
    if entry.puzzle is None:
        raise api.InputError(f"This puzzle could not be read: {entry.error}")
    options, infer = dict(request.query_params), entry.infer and not entry.trust
    wanted = PartRequest(entry.puzzle, entry.meaning, infer, _seconds(options), options)
    key = (entry.key, name, *sorted(options.items()))
    found = _kept.pop(key, None)
    if found is None:
        found = await while_wanted(request, desk.run(PARTS[name], wanted, urgent=True))
        if wanted.seconds > api.DEFAULT_TIMEOUT:  # shorter tries may now find a cached proof
            for old in [each for each in _kept if each[0] == entry.key]:
                del _kept[old]
            if not found.facts.get("outOfTime"):
                desk.cards.check_again(entry.key)
    _kept[key] = found
    if len(_kept) > MOST_KEPT:
        del _kept[next(iter(_kept))]
    return found


def _seconds(options: Mapping[str, str]) -> float:
    given = options.get("seconds", f"{api.DEFAULT_TIMEOUT:.0f}")
    if not re.fullmatch("[0-9]{1,3}", given) or int(given) > MOST_SECONDS:
        raise api.InputError(f"give from 0 to {MOST_SECONDS} seconds")
    return int(given)


async def while_wanted(request: Request, work: Coroutine[Any, Any, ViewPart]) -> ViewPart:
    async def left() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working = asyncio.create_task(work)
    leaving = asyncio.create_task(left())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise api.InputError("Cancelled.")
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


async def part(request: Request) -> Response:
    """Its facts. Each file that they name is at `files`, with that name in place of the `*`."""
    try:
        found = await _part(request)
    except api.InputError as error:
        raise api.InputError(plain(error.cause)) from error
    key, name = request.path_params["key"], request.path_params["part"]
    files = f"/puzzle/{quote(key)}/{name}/*?{urlencode(request.query_params)}".rstrip("?")
    return JSONResponse(found.facts | {"files": files})


async def file(request: Request) -> Response:
    found, name = await _part(request), request.path_params["name"]
    data = found.files.get(name)
    step = re.fullmatch(r"([0-9]{1,6})\.svg", name)
    if found.walkthrough and step and int(step[1]) <= len(found.walkthrough.steps):
        # To draw one takes less time than to send the walkthrough to a worker.
        draw = partial(found.walkthrough.picture, int(step[1]))
        data = await asyncio.get_running_loop().run_in_executor(_drawing, draw)
    if data is None:
        raise HTTPException(404, "This puzzle has no such picture.")
    kept = {"Cache-Control": "private, max-age=3600"} if found.walkthrough else {}
    return Response(data, headers=kept, media_type=MEDIA_TYPES[name.rpartition(".")[2]])


ROUTES = [Route("/api/puzzle/{key}/{part}", part), Route("/puzzle/{key}/{part}/{name}", file)]
