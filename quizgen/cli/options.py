"""Options that several commands share."""

import codecs
from collections.abc import Callable
from functools import wraps
from typing import Any

import click


def _known_encoding(_context: click.Context, _parameter: click.Parameter, name: str | None) -> str | None:
    if name is None:
        return None
    try:
        "text".encode(name)
    except (LookupError, ValueError):
        raise click.BadParameter(f"{name!r} is unknown. Examples: utf-8, cp1250, shift_jis.") from None
    return codecs.lookup(name).name.removesuffix("-sig")


def read_formats(_context: click.Context, _option: click.Parameter, text: str | None) -> list[str]:
    if text is None:
        return []
    from quizgen.exam.issuing.handouts import FORMATS

    formats = text.lower().replace(",", " ").split()
    if not formats or not set(formats) <= set(FORMATS):
        raise click.BadParameter(f"{text!r} is not a list of formats. Choose from {','.join(FORMATS)}.")
    return formats


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options for reading tables. The command receives them as `options: TableOptions`."""

    @click.option(
        "--encoding",
        metavar="NAME",
        callback=_known_encoding,
        help="The table's encoding, if it is not UTF-8, UTF-16 or Windows-1252.",
    )
    @click.option("--id-column", metavar="TITLE", help="The column of students' ids.")
    @click.option("--name-column", metavar="TITLE", help="The column of students' names.")
    @wraps(command)
    def with_options(
        encoding: str | None, id_column: str | None, name_column: str | None, **others: Any
    ) -> None:
        from quizgen.classfiles.tables import TableOptions

        command(options=TableOptions(encoding, id_column, name_column), **others)

    return with_options
