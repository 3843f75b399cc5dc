"""The names in a file, and the one way in which its XML is parsed."""

import re

from lxml import etree

from gridpress.model.errors import InputError

Element = etree._Element

ABOUT = {
    "name": "title",
    "author": "author",
    "description": "prose",
    "comment": "notes",
    "created": "date",
    "level": "difficulty",
    "sourceURL": "url",
}
"""The field of About for each element of a collection's heading."""

UNTITLED = "Untitled"  # the app files games under the collection's name, so it must have one


def parse(text: str) -> Element:
    """The root. Entities are never expanded, and nothing outside the text is ever opened."""
    if re.search("<!(?:DOCTYPE|ENTITY)", text, re.IGNORECASE):
        raise InputError("gridpress reads no XML with a DOCTYPE or entities; remove them")
    # The text is decoded already, whatever its declaration says.
    bare = re.sub(r"\A\s*<\?xml[^>]*>", lambda found: "\n" * found[0].count("\n"), text)
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        return etree.fromstring(bare.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        problem = re.sub(r",? line \d+, column \d+.*", "", " ".join(error.msg.split()))
        cause = f"this XML is damaged or cut short ({problem[:120]})"
        raise InputError(cause, f"line {error.lineno}") from None
