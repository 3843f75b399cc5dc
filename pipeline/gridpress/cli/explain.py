"""gridpress explain"""

import json
import textwrap
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from gridpress import api
from gridpress.cli import options
from gridpress.cli.grade import answered, headline, record, status
from gridpress.cli.inputs import read_all, with_meanings
from gridpress.cli.terminal import plain, say


def explain(
    inputs: options.Inputs,
    as_json: options.Json = False,
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="FILE.pdf", help="Set the steps as pages with diagrams."),
    ] = None,
    template: Annotated[
        str | None, Option(metavar="NAME|FILE", help="The pages' measures and type.")
    ] = None,
    language: options.LanguageName = None,
    timeout: options.Timeout = options.TIMEOUT,
    jobs: options.Jobs = None,
    format: options.From = None,
    genre: options.GenreName = None,
    rules: options.Rules = None,
    read_as: options.Meanings = None,
    no_infer: options.NoInfer = False,
) -> None:
    """Show how a person solves each puzzle, step by step."""
    if output:
        options.ending(output, "pdf")
    elif template:
        raise api.InputError("--template is for pages; add -o FILE.pdf, or leave it out")
    entries = read_all(inputs, format, genre, rules, read_as)
    if not no_infer:
        entries = with_meanings(entries, timeout, jobs)
    work = partial(
        api.explain, timeout=timeout, diagrams=bool(output), infer=False, language=language
    )
    explained: list[api.Explanation] = []
    for source, found in answered("Explaining", work, entries, jobs, as_json):
        if as_json:
            steps = [asdict(step) for step in found.steps]
            notes = {"notes": found.notes} if found.notes else {}
            print(json.dumps({**record(source, found.grade), "steps": steps, **notes}), flush=True)
        elif not output:
            print("\n" * bool(explained) + plain(_text(source, found)), flush=True)
        explained.append(found)
    if output and explained:
        pdf = api.walkthrough_pdf(explained, template=template, language=language)
        api.save(pdf, output, inputs=entries)
        say(f"Wrote {output}")
    raise Exit(status(entries, len(explained)))


def _text(source: str, found: "api.Explanation") -> str:
    steps = (
        textwrap.fill(step.text, 96, initial_indent=f"{number:4}. ", subsequent_indent=" " * 6)
        for number, step in enumerate(found.steps, 1)
    )
    notes = [*found.notes, "so the setter may have meant a shorter way than these steps"]
    caveat = (f"  {note}" for note in notes if found.notes)
    return "\n".join([headline(source, found.grade), *caveat, *steps])
