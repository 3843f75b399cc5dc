"""gridpress draft"""

import json
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from typer import Exit, Option

from gridpress import api
from gridpress.cli import options
from gridpress.cli.inputs import complaint, names_in, read_as_in, worked
from gridpress.cli.render import numbered
from gridpress.cli.terminal import BAD_INPUT, FAILED, WELL, plain, say


def draft(
    inputs: options.Inputs,
    as_json: options.Json = False,
    limit: Annotated[
        int, Option(metavar="N", min=1, help="Count the solutions up to this many.")
    ] = 1000,
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="FILE", help="Also draw it, as .pdf, .svg or .png."),
    ] = None,
    template: Annotated[
        str | None, Option(metavar="NAME|FILE", help="The picture's measures and type.")
    ] = None,
    watch: Annotated[bool, Option("--watch", help="Look again whenever a file is saved.")] = False,
    timeout: options.Timeout = options.TIMEOUT,
    jobs: options.Jobs = None,
    format: options.From = None,
    genre: options.GenreName = None,
    rules: options.Rules = None,
    read_as: options.Meanings = None,
    no_infer: options.NoInfer = False,
) -> None:
    """Count an unfinished puzzle's solutions, show what is forced, and suggest fixes."""
    if output:
        options.ending(output, "pdf", "svg", "png")
    elif template:
        raise api.InputError("--template is for the picture; add -o FILE, or leave it out")
    hints: dict[str, Any] = {"format": format, "genre": genre, "rules": names_in(rules)}
    hints["read_as"] = read_as_in(read_as or ())
    work = partial(api.draft, limit=limit, timeout=timeout, infer=not no_infer)
    rounds = api.watch_inputs(inputs, **hints) if watch else [api.read_all(inputs, **hints)]
    try:
        for entries in rounds:
            reports = _told(entries, work, jobs, as_json)
            try:
                if output and reports:
                    _draw(reports, output, template, entries)
            except api.InputError as error:
                if not watch:
                    raise
                say(f"error: {error}")
            if watch:
                say("Watching for changes. Ctrl-C stops.")
    except KeyboardInterrupt:
        say("Stopped.")
        raise Exit(130) from None
    if len(reports) < len(entries):
        raise Exit(BAD_INPUT)
    raise Exit(WELL if all(each.verdict is api.Verdict.UNIQUE for each in reports) else FAILED)


def _told(
    entries: Sequence["api.Entry"],
    work: Callable[["api.Puzzle"], "api.DraftReport"],
    jobs: int | None,
    as_json: bool,
) -> list["api.DraftReport"]:
    reports: list[api.DraftReport] = []
    puzzles = [entry.puzzle for entry in entries if entry.puzzle]
    with closing(worked("Examining", work, puzzles, jobs)) as results:
        for entry in entries:
            report = next(results) if entry.puzzle else None
            if as_json:
                print(f"{json.dumps(_record(entry, report))}\n", end="", flush=True)
            elif report:
                text = plain(f"{entry.source}: {api.draft_text(report)}")
                print("\n" * bool(reports) + f"{text}\n", end="", flush=True)
            else:
                say(f"error: {complaint(entry)}")
            reports += filter(None, [report])
    return reports


def _draw(
    reports: Sequence["api.DraftReport"],
    output: Path,
    template: str | None,
    entries: Sequence["api.Entry"],
) -> None:
    kind = options.ending(output, "pdf", "svg", "png")
    pages = api.draft_pictures(reports, kind, template=template)
    for warning in pages.warnings:
        say(f"warning: {warning}")
    for path, data in zip(numbered(output, len(pages.files)), pages.files, strict=True):
        api.save(data, path, inputs=entries)
        say(f"Wrote {path}")


def _record(entry: "api.Entry", report: "api.DraftReport | None") -> dict[str, object]:
    if report is None:
        return {
            "source": entry.source,
            "verdict": api.Verdict.UNREADABLE,
            "count": None,
            "exact": False,
            "values": {},
            "spare": [],
            "fixes": [],
            "notes": [complaint(entry)],
        }
    record: dict[str, object] = {
        "source": entry.source,
        "verdict": report.verdict,
        "count": report.count,
        "exact": report.exact,
        "values": report.values,
        "spare": [fix.places[0] for fix in report.spare],
        "fixes": list(map(_change, report.fixes)),
        "smallest": report.smallest,
        "symmetry": report.symmetry,
        "forced": report.forced,
        "clash": report.clash and asdict(report.clash),
        "mends": list(map(_change, report.mends)),
        "logic": report.logic and asdict(report.logic),
        "unknown": report.unknown,
        "notes": report.notes,
        "seconds": round(report.seconds, 6),
    }
    return record | ({"inferred": report.inferred} if report.inferred else {})


def _change(fix: "api.Fix") -> dict[str, object]:
    file = api.convert(fix.puzzle, "yaml", allow_loss=True).text
    return {"text": fix.text, "puzzle": file, "places": fix.places, "symmetric": fix.symmetric}
