"""gridpress genres"""

from typing import Annotated

from typer import Argument, Option


def genres(
    name: Annotated[
        str | None, Argument(metavar="[NAME]", help="A genre or a variant rule, for its text.")
    ] = None,
    as_json: Annotated[
        bool, Option("--json", help="Print one line of JSON for each genre or rule.")
    ] = False,
) -> None:
    """List the genres and variant rules, or explain one."""
    import json

    from gridpress.cli import catalogue

    found = catalogue.everything() if name is None else catalogue.named(name)
    if as_json:
        print("\n".join(json.dumps(entry._asdict()) for entry in found))
    elif name is None:
        print(catalogue.listing(found))
    else:
        print("\n\n".join(map(catalogue.explanation, found)))
