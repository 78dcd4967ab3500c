"""Joined PDFs, read back by another library than the one that joined them."""

from io import BytesIO

import typst
from pypdf import PdfReader

from quizgen.rendering.pdf.joining import join_pdfs


def joined(*sources, fresh_sheets=False):
    documents = {source: typst.compile(source.encode(), ignore_system_fonts=True) for source in set(sources)}
    join_pdfs(map(documents.get, sources), out := BytesIO(), fresh_sheets=fresh_sheets)
    return out.getvalue()


def pages(data):
    return PdfReader(BytesIO(data), strict=True).pages


def test_many_papers_keep_their_order_and_each_starts_a_sheet():
    data = joined(*["Ann", "Bob #pagebreak() More"] * 60, fresh_sheets=True)
    assert [page.extract_text().strip() for page in pages(data)] == ["Ann", "", "Bob", "More"] * 60
    assert len({tuple(page.mediabox) for page in pages(data)}) == 1


def test_a_font_that_papers_share_is_stored_once():
    assert joined(*["Ann"] * 120).count(b"/FontFile") == 1


def test_the_same_papers_give_the_same_bytes():
    assert joined("Ann", "Bob") == joined("Ann", "Bob")


def test_links_survive_and_their_text_is_not_taken_for_a_reference():
    source = '#link("https://a.example/ 4 0 R (x")[Out] #link(<end>)[In] #pagebreak() End <end>'
    _, first, second = pages(joined("Ann", source))
    assert first["/Annots"][0].get_object()["/A"]["/URI"] == "https://a.example/ 4 0 R (x"
    assert second.extract_text().strip() == "End"
