"""Whole pages: Jinja templates that extend `base.html`, which needs no network and no other file."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from typing import TYPE_CHECKING

from markupsafe import Markup

from quizgen.rendering.charset import displayable
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.html.math_font import font_address
from quizgen.rendering.wording import Wording

if TYPE_CHECKING:
    from jinja2 import Environment

_THIS_PACKAGE = "quizgen.rendering.html"


def render_page(package: str, template: str, wording: Wording, writer: HtmlWriter, **values: object) -> str:
    """Fill a template from the `templates` folder of a package.

    Besides `values` it can call `words(key, **fields)`, `blocks(document)` and `inlines(content)`.
    """
    page = _environment(package).get_template(template)
    return page.render(
        values,
        language=wording.language.tag,
        words=wording.text,
        blocks=lambda document: Markup(writer.blocks(document)),
        inlines=lambda content: Markup(writer.inlines(content)),
    )


@cache
def _environment(package: str) -> "Environment":
    from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader(_THIS_PACKAGE)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.globals.update(font_address=font_address, script_hash=_script_hash)
    environment.filters["displayable"] = lambda html: Markup(displayable(html, "utf-8"))
    return environment


def _script_hash(script: str) -> str:
    return b64encode(sha256(script.encode()).digest()).decode()
