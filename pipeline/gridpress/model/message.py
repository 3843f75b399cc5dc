"""A sentence as a key with arguments, so that it can be said in another language."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Message:
    """Declare it beside the code that says it, and call it to fill in its blanks.

    A blank may hold another message. Nothing ever reads the English back into data.
    """

    key: str
    english: str  # with blanks such as {number}
    blanks: Mapping[str, object] = field(default_factory=dict, hash=False)

    def __call__(self, **blanks: object) -> "Message":
        return Message(self.key, self.english, {**self.blanks, **blanks})

    def __str__(self) -> str:
        return self.said({})

    def said(self, texts: Mapping[str, str]) -> str:
        """In the words that `texts` has for each key, and otherwise in English."""

        def filled(blank: re.Match[str]) -> str:
            value = self.blanks.get(blank[1], blank[0])
            return value.said(texts) if isinstance(value, Message) else str(value)

        return BLANK.sub(filled, texts.get(self.key, self.english))


AND = Message("and", "and")
OR = Message("or", "or")


def joined(parts: Iterable[object], word: Message) -> Message:
    """The parts with a word between each two, such as "2 or 3"."""
    blanks = {str(index): part for index, part in enumerate(parts)}
    return Message("", " {word} ".join(f"{{{name}}}" for name in blanks), {**blanks, "word": word})
