"""The manual holds together: links lead somewhere, and no page or option is left out."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from gridpress.cli.app import app_of

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").rglob("*.md"))


def prose(page):
    return re.sub(r"(?ms)^```.*?^```|^    .*?$", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each relative link, as its file and its anchor."""
    for link in re.findall(r'(?:\]\(|src=")([^)"\s]+)', prose(page)):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    for path, anchor in links(page):
        assert path.exists()
        assert not anchor or anchor in anchors(path)


def test_the_readme_or_the_table_of_genres_lists_every_page():
    listed = {path for page in (README, ROOT / "docs" / "genres.md") for path, _ in links(page)}
    assert set(PAGES) - listed == set()


def test_the_manual_names_every_command_and_option():
    manual = " ".join(page.read_text(encoding="utf-8") for page in (README, *PAGES))
    words = set(re.findall(r"gridpress \w+|(?<![\w-])--?[a-z][a-z-]*", manual))
    for name, command in get_command(app_of()).commands.items():
        assert f"gridpress {name}" in words
        for option in command.params:
            assert option.param_type_name == "argument" or words & set(option.opts)
