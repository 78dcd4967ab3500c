"""Drawing questions and reading what they show."""

from pathlib import Path

from quizgen.authoring.bank import load_bank
from quizgen.drawing.variants import draw_variant
from quizgen.records.document import Listing, Paragraph, plain_text
from quizgen.rendering.wording import Wording
from tests.support import EXAMPLES, write_bank

BANKS = [EXAMPLES / "worked.yaml", Path(__file__).with_name("kinds.yaml"), EXAMPLES / "randomised.yaml"]
TEMPLATES = [template for bank in BANKS for template in load_bank(str(bank)).templates]


def example(name, **options):
    template = next(template for template in TEMPLATES if template.id == name)
    return draw_variant(template, "1", Wording(), **options)


def drawn(folder, question, language=None, **options):
    [template] = load_bank(str(write_bank(folder, question))).templates
    return draw_variant(template, "1", Wording(language), **options)


def lines(document):
    """Each paragraph's text, with math as LaTeX."""
    found = []
    for block in document:
        if isinstance(block, Paragraph):
            found.append(plain_text(block.content))
        elif isinstance(block, Listing):
            found += [line for item in block.items for line in lines(item)]
    return found
