"""The product's own wording for students, in an exam's language. The English is in `quizgen.english`."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from quizgen.english import FIELD, section
from quizgen.records.document import Inline, Inlines
from quizgen.records.paper import Language


@lru_cache(maxsize=4096)
def _pieces(template: str) -> list[str]:
    """Text at the even positions, the names of fields at the odd ones."""
    return FIELD.split(template)


@lru_cache(maxsize=4096)
def fields_of(template: str) -> list[str]:
    return list(dict.fromkeys(_pieces(template)[1::2]))


@lru_cache(maxsize=4096)
def _format_string(template: str) -> str:
    """The template for `str.format`, with every brace that is no field's made literal."""
    return "".join(
        f"{{{piece}}}" if index % 2 else piece.replace("{", "{{").replace("}", "}}")
        for index, piece in enumerate(_pieces(template))
    )


@lru_cache(maxsize=4096)
def _english(key: str) -> str:
    name, _, entry = key.partition(".")
    return section(name)[entry]


def fill(template: str, fields: Mapping[str, object]) -> str:
    """A field that isn't given is left empty."""
    try:
        return _format_string(template).format_map(fields)
    except KeyError:
        return _format_string(template).format_map(defaultdict(str, fields))


class Wording:
    """The wording and the decimal mark of one exam."""

    def __init__(self, language: Language | None = None) -> None:
        self.language = language or Language()

    def template(self, key: str) -> str:
        strings = self.language.strings
        return strings[key] if key in strings else _english(key)

    def text(self, key: str, /, **fields: object) -> str:
        template = self.template(key)
        return fill(template, fields) if "{" in template else template

    def inlines(self, key: str, /, **fields: str | Inlines) -> Inlines:
        """Like `text`, where a field may hold math or other formatting."""
        content: list[Inline] = []
        for index, piece in enumerate(_pieces(self.template(key))):
            value = fields.get(piece, "") if index % 2 else piece
            for node in (value,) if isinstance(value, str) else value:
                if type(node) is str and content and type(content[-1]) is str:
                    content[-1] += node
                elif node:
                    content.append(node)
        return tuple(content)

    def number(self, text: str) -> str:
        """A number written with a decimal point, in this exam's notation."""
        return text.replace(".", self.language.decimal)
