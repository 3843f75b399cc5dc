"""Typographic quotes for titles and names, which are typed with straight ones."""

import re

from gridpress.templates.template import Template

_ENGLISH = "“”‘’"
_START = r"(?<![^\s(\[{/–—\"'-])"
_MARKS = re.compile(
    r"(?P<elision>(?<=\w)'(?=\w)|(?<!\w)'(?=\d\d(?:s|\b)(?!')|(?:n|em|tis|twas|til)\b))"
    rf"|(?P<opening>{_START}[\"'](?=\S))|[\"']",
    re.IGNORECASE,
)


def curled(text: str, t: Template) -> str:
    """With the marks under `quotes` in the template's words: double ones, and then single."""
    marks = own if len(own := t.say("quotes").replace(" ", "")) == len(_ENGLISH) else _ENGLISH
    pairs, opened = {'"': marks[:2], "'": marks[2:]}, set[str]()

    def curl(found: re.Match[str]) -> str:
        sign = found[0]
        if found["opening"] and sign not in opened:
            opened.add(sign)
            return pairs[sign][0]
        if found["elision"] or (sign == "'" and sign not in opened):
            return "’"
        opened.discard(sign)
        return pairs[sign][1]

    return _MARKS.sub(curl, text)
