"""In YAML a `#` after a space starts a comment, though in `Sudoku #2` nobody means one."""

import re

_NUMBERED = re.compile(r" (#[0-9{].*?)(?:\s+#(?![0-9{]).*)?\s*")
_UNCLEAR = re.compile(r" #[^\s#].*|\s+#\s*[0-9]+\s*|\s+#[0-9].*")


def lines_of(text: str) -> list[str]:
    """As YAML counts them."""
    return re.split("\r\n|[\n\r\x85\u2028\u2029]", text)


def whole_text(text: str, rest: str) -> str:
    """Unquoted text, with as much of the rest of its line as plainly belongs to it."""
    match = _NUMBERED.fullmatch(rest)
    return f"{text} {match[1]}".strip() if match else text


def may_be_text(rest: str) -> bool:
    """Whether the rest of a line is unlike a comment, which has a space and words after its `#`."""
    return bool(_UNCLEAR.fullmatch(rest))
