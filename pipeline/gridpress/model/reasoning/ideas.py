"""What a technique teaches: one general sentence, which a reader can use in other puzzles."""

from gridpress.model.message import Message

_IDEAS: dict[str, tuple[Message, Message]] = {}


def idea(technique: str, lesson: str) -> str:
    """Declares a technique beside its reasoner, and gives its name back. Call it on import."""
    key = "idea." + technique.lower().replace(" ", "-")
    told = Message(f"{key}.name", technique[0].upper() + technique[1:]), Message(key, lesson)
    if _IDEAS.setdefault(technique, told) != told:
        raise ValueError(f"the technique '{technique}' is declared twice, in different words")
    return technique


def lesson_of(technique: str) -> tuple[Message, Message] | None:
    """Its heading and its sentence. None for a technique that only applies a printed rule."""
    return _IDEAS.get(technique)


def every_lesson() -> list[tuple[Message, Message]]:
    """Of the techniques whose modules have been imported."""
    return list(_IDEAS.values())
