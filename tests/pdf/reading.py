"""Making PDFs through `generate`, and reading them back."""

import unicodedata
from pathlib import Path

from pypdf import PdfReader

from tests.generate.exams import OUT, bank
from tests.support import run, write


def generate(*arguments, status=0):
    """With the default formats."""
    if not Path("bank.yaml").exists():
        bank()
    return run("generate", "bank.yaml", *arguments, status=status)


def named(**names):
    rows = "".join(f'{id},"{name}"\n' for id, name in names.items())
    return write(Path("class.csv"), f"student,name\n{rows}")


def pages(path):
    """Each page's text, with italic letters as plain ones and single spaces."""
    texts = (page.extract_text() for page in PdfReader(OUT / path).pages)
    return [" ".join(unicodedata.normalize("NFKC", text).replace("\u200b", "").split()) for text in texts]


def text(path):
    return " ".join(pages(path))


def structure(path):
    """The tags, as pairs of a kind and its alternative text."""
    found, waiting = [], [PdfReader(OUT / path).root_object["/StructTreeRoot"]]
    while waiting:
        node = waiting.pop().get_object()
        if isinstance(node, list):
            waiting += node
        elif isinstance(node, dict) and "/K" in node:
            found.append((node.get("/S"), node.get("/Alt")))
            waiting.append(node["/K"])
    return found
