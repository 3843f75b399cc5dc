"""gridpress formats"""

from typing import Annotated

from typer import Option


def formats(
    as_json: Annotated[
        bool, Option("--json", help="Print one line of JSON for each format.")
    ] = False,
) -> None:
    """Show what each format can hold."""
    import json

    from gridpress.formats.abilities import abilities

    holds = abilities()
    if as_json:
        print("\n".join(json.dumps({"format": name, "holds": holds[name]}) for name in holds))
        return
    features = list(holds["yaml"])
    width = max(map(len, features))
    print("".ljust(width), *(name.ljust(3) for name in holds), sep="  ")
    for feature in features:
        marks = (("yes" if holds[name][feature] else "-").ljust(len(name)) for name in holds)
        print("  ".join([feature.ljust(width), *marks]).rstrip())
