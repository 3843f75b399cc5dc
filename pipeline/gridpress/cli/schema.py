"""gridpress schema"""

import json
from typing import Annotated, Literal

from typer import Argument

from gridpress import api


def schema(kind: Annotated[Literal["book", "puzzle"], Argument(metavar="book|puzzle")]) -> None:
    """Print a JSON Schema, for completion in your editor."""
    print(json.dumps(api.schema(kind), indent=2))
