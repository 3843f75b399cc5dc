"""gridpress schema"""

from typing import Annotated, Literal

from typer import Argument


def schema(kind: Annotated[Literal["book", "puzzle"], Argument(metavar="book|puzzle")]) -> None:
    """Print a JSON Schema, for completion in your editor."""
    import json

    from gridpress.book.source.schemas import book_schema, puzzle_schema

    print(json.dumps(book_schema() if kind == "book" else puzzle_schema(), indent=2))
