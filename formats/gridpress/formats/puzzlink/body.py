"""The body of a link, read from left to right. It is never padded, and no character is skipped."""

from dataclasses import dataclass, field

from gridpress.model.errors import InputError

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


@dataclass(slots=True)
class Body:
    text: str
    at: int = 0
    remarks: list[str] = field(default_factory=list)
    flags: str = ""  # the link's, as some choose an older spelling

    @property
    def rest(self) -> str:
        return self.text[self.at :]

    @property
    def finished(self) -> bool:
        # A link often ends a sentence or stands in brackets or quotes.
        return not self.rest.removesuffix("%22").strip("/.,;!)]")

    def take(self) -> str:
        if self.at >= len(self.text):
            raise InputError(
                "the puzzle is cut short: the link ends before its grid is full; "
                "copy the whole link again (chat programs drop a final '.')"
            )
        self.at += 1
        return self.text[self.at - 1]

    def number(self, width: int, base: int) -> int:
        value = 0
        for _ in range(width):
            digit = DIGITS.find(self.take(), 0, base)
            if digit < 0:
                raise self.stray()
            value = value * base + digit
        return value

    def stray(self) -> InputError:
        """The error for the character just taken."""
        return InputError(
            f"the link is damaged: {self.text[self.at - 1]!r} cannot stand at position {self.at} "
            "of its clues; copy the link again"
        )

    def finish(self) -> None:
        if not self.finished:
            raise InputError(
                f"the link goes on with {self.rest[:20]!r} after its grid is full; "
                "check its size, or copy the link again"
            )
