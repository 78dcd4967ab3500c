"""All that a reader or a screen reader gets from a PDF or a page."""

from html.parser import HTMLParser

from pypdf import PdfReader

_SPOKEN = ("alt", "title", "placeholder", "aria-label")


def pdf_words(path):
    reader = PdfReader(path)
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    alts = [str(one["/Alt"]) for one in objects if isinstance(one, dict) and "/Alt" in one]
    return " ".join([reader.metadata.title or "", *(page.extract_text() for page in reader.pages), *alts])


def page_words(path):
    parser = _Page()
    parser.feed(path.read_text(encoding="utf-8"))
    return " ".join(parser.texts)


class _Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts = []

    def handle_starttag(self, tag, attrs):
        self.texts += [value for name, value in attrs if name in _SPOKEN and value]

    def handle_data(self, data):
        if self.cdata_elem not in ("script", "style"):
            self.texts.append(data)
