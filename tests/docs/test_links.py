import re

import pytest

from tests.docs.manual import BLOCK, PAGES, ROOT


def links(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", PAGES[page]))
    return [target for target in re.findall(r"\]\((.+?)\)", prose) if not target.startswith("https://")]


def anchors(path):
    """The headings, as GitHub turns them into fragments."""
    headings = re.findall(r"^#+ (.+)", BLOCK.sub("", path.read_text(encoding="utf-8")), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES)
def test_links_and_anchors_lead_somewhere(page):
    for link in links(page):
        file, _, anchor = link.partition("#")
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readmes_table_has_every_page():
    table = PAGES["README.md"].partition("## The manual")[2]
    assert [page for page in PAGES if f"]({page})" not in table] == ["README.md"]
